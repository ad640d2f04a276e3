// A seat that more than one device may play. Each checks the dice as far as it, or its link, saw them sealed.

/** @import { Opening, Room } from "#protocol/types.js" */
/** @import { PrivateLink } from "#table/private-link.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
/** @import { Table } from "#table/table.js" */
import { requestEntry } from "#table/actions.js";
import { commitmentsOf, hashOfCommitments } from "#table/dice.js";
import { newSavedSeat } from "#table/saved-seat.js";

/**
 * The seat that a link opens. One that this device has already keeps all that it has noted.
 * @param {PrivateLink} link @param {SavedSeat[]} own @param {string} name @param {() => string} random
 * @returns {SavedSeat}
 */
export function seatOfLink({ code, token, seal }, own, name, random) {
  const known = own.find((it) => it.token === token);
  const savedSeat = known ?? { ...newSavedSeat(name, { room: code }, random), token };
  return { ...savedSeat, isLinked: true, linkSeal: seal ?? savedSeat.linkSeal };
}

/** Whether the seat can go to another device, which it can once its salt is no secret. @param {Table} table */
export function mayMove({ savedSeat, seat, room, commitments, exit, ownPlayer }) {
  if (!savedSeat || seat === undefined || exit) return false;
  if (!room) return !savedSeat.verdict && (commitments !== undefined || savedSeat.isLinked === true);
  return !room.result && (room.game === "mastermind" || ownPlayer?.salt !== undefined);
}

/** Makes a link to the seat, which needs no server. @param {Table} table @returns {PrivateLink} */
export function linkToSeat(table) {
  table.saveSeat({ isLinked: true });
  return {
    kind: "seat",
    code: table.code ?? "",
    token: table.savedSeat?.token ?? "",
    seal: sealOf(table.savedSeat),
  };
}

/** What this device can vouch for in a seat's room. @param {SavedSeat | undefined} savedSeat */
export function sealOf(savedSeat) {
  const { room, seals, linkSeal } = savedSeat ?? {};
  if (room && seals) return { room, hash: hashOfCommitments(seals) };
  return linkSeal?.room === room ? linkSeal : undefined;
}

/**
 * Takes from a snapshot what the other device knew, and notes the commitments if the link vouches for them.
 * @param {Table} table @param {Room} room
 */
export function takeUpSeat(table, room) {
  const { savedSeat, seat } = table;
  if (!savedSeat?.isLinked || seat === undefined) return;
  const seen = commitmentsOf(room);
  if (sealOf(savedSeat)?.hash === hashOfCommitments(seen)) table.commitments ??= seen;
  // A link does not say whether the other device gave hints, so the match earns no star.
  if (room.captain && savedSeat.linkSeal?.room === room.room) table.saveSeat({ hints: savedSeat.hints || 1 });
  const name = table.ownPlayer?.name ?? savedSeat.name;
  // A tournament's names are never stored.
  table.saveSeat(room.tournament ? {} : { name, opening: savedSeat.opening ?? openingOf(room, seat) });
}

/** Goes on to the rematch or the reopened room that the other device went to. @param {Table} table @param {string} room */
export function followOtherDevice(table, room) {
  table.send({ type: "leave" });
  table.moveTo(room, { seat: undefined, salt: table.savedSeat?.nextSalt ?? table.random() });
  requestEntry(table);
}

/** How this player would have asked for the room, if they made it. @param {Room} room @param {number} seat */
function openingOf({ game, terms, opponent, captain, series, quick }, seat) {
  const isMaker = opponent !== undefined || (seat === 0 && !series && !quick);
  return isMaker ? /** @type {Opening} */ ({ type: "create", game, terms, opponent, captain }) : undefined;
}
