// What a player needs to come back to a seat, and to check the dice afterwards.

/** @import { Opening, RaceTerms, Seat } from "#protocol/types.js" */
/** @import { Verdict } from "#table/audit.js" */
/** @import { Commitments, Seal } from "#table/dice.js" */

/**
 * A seat, as it is stored.
 * @typedef {object} SavedSeat
 * @property {number} format
 * @property {string} id The seat's key in storage, which stays through every rematch.
 * @property {string} name
 * @property {string} token The server replaces it for whoever makes a room.
 * @property {string} salt
 * @property {Opening} [opening] How the room was asked for, if not by its code.
 * @property {string} [room]
 * @property {Seat} [seat] Absent until the server has given it.
 * @property {string} [store] The id of the store that let it in last. Only that store can say that it is gone.
 * @property {RaceTerms} [terms] The host's own choice, which outlasts a guest who goes.
 * @property {string} [opponent]
 * @property {Commitments} [seals] The commitments, as seen before the salt was shown.
 * @property {boolean} [isLinked] Whether a private link to it was made or opened, so that another device may play it too.
 * @property {Seal} [linkSeal] The seal in the link that was opened.
 * @property {number} [seen] Only in a game by days: the last event that this device has shown.
 * @property {string} [nextSalt] The salt that is pledged for a rematch or a reopened room, and not shown yet.
 * @property {Verdict} [verdict] The check of the dice, once the game is over.
 * @property {number[]} [crossed] The numbers that a Mastermind player has crossed out.
 * @property {number[][]} [crossedCells] What else they have crossed out of the grid: a place, from 1, and a number.
 * @property {number} [hints] The hints in this room, with each step of the coach's.
 * @property {number} [keptAt] When it was last stored, in milliseconds since 1970.
 */

export const SEAT_FORMAT = 3;

/**
 * Whether a refusal comes from the store that held a seat or a place.
 * @param {{ store?: string }} saved @param {string | undefined} store
 */
export function isHeldBy(saved, store) {
  return saved.store !== undefined && saved.store === store;
}

/**
 * @param {string} name @param {{ opening: Opening } | { room: string }} place
 * @param {() => string} random gives 32 fresh bytes
 * @returns {SavedSeat}
 */
export function newSavedSeat(name, place, random) {
  return {
    format: SEAT_FORMAT,
    id: random().slice(0, 16),
    name,
    token: random(),
    salt: random(),
    ...place,
  };
}

/** Whether a room was made for two at one device. @param {Opening | undefined} opening */
export function isOfPair(opening) {
  return opening?.type === "create" && opening.opponent === "keyboard";
}
