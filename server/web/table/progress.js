// What a player has done. Only facts are stored, each once; scores, streaks and bests are worked out from them.

/** @import { Outcome, RaceTerms, Room, Seat } from "../protocol/types.js" */
/** @import { SavedSeat } from "./saved-seat.js" */
import { ruleSetOf } from "../protocol/rules.js";
import { otherSeat } from "./room.js";

/**
 * These are the stored forms.
 * @typedef {object} RaceFact
 * @property {"race"} kind
 * @property {string} room
 * @property {Seat} seat
 * @property {number} at In milliseconds since 1970.
 * @property {"won" | "lost" | "drawn"} outcome
 * @property {string} opponent
 * @property {boolean} isFriend
 * @property {string} [captain] If it was a match of the voyage.
 * @typedef {{ kind: "code", length: number, symbols: number, turns: number }} CodeFact
 * @typedef {{ kind: "puzzle", day: number, isSolved: boolean }} PuzzleFact `day` is counted from 1970, in UTC.
 * @typedef {RaceFact | CodeFact | PuzzleFact | { kind: "lesson" }} Fact
 */

export const FACT_FORMAT = 1;
export const DAY = 24 * 3600_000;
/** The type of each field that a kind must have. @type {Record<string, Record<string, string>>} */
const FACT_FIELDS = {
  race: {
    room: "string",
    seat: "number",
    at: "number",
    outcome: "string",
    opponent: "string",
    isFriend: "boolean",
  },
  code: { length: "number", symbols: "number", turns: "number" },
  puzzle: { day: "number", isSolved: "boolean" },
  lesson: {},
};

/** @param {any} it @returns {it is Fact} */
export function isFact(it) {
  if (it?.format !== FACT_FORMAT || !Object.hasOwn(FACT_FIELDS, it.kind)) return false;
  return Object.entries(FACT_FIELDS[it.kind]).every(([name, type]) => typeof it[name] === type);
}

/** A code may be drawn again for another room, but a commitment is not. @param {string} commitment @param {Seat} seat */
export function gameId(commitment, seat) {
  return `game/${commitment.slice(0, 16)}/${seat}`;
}

/** What a finished room is to a player, if it counts. @param {Room} room @param {SavedSeat} savedSeat @param {number} at @returns {Fact | undefined} */
export function factOfRoom(room, savedSeat, at) {
  const { result, guesses = [] } = room;
  if (!result || savedSeat.seat === undefined) return undefined;
  if (room.game === "missile_crisis") {
    const opponent = room.players[otherSeat(savedSeat.seat)]?.name;
    return factOfRace({ ...savedSeat, opponent }, room.terms, result, at);
  }
  const { length, symbols } = room.terms;
  return result.winner === undefined ? undefined : { kind: "code", length, symbols, turns: guesses.length };
}

/** @param {SavedSeat} savedSeat @param {RaceTerms} terms @param {Outcome} result @param {number} at @returns {RaceFact | undefined} */
export function factOfRace({ room, seat, opponent, opening }, terms, { winner, reason }, at) {
  if (!room || !opponent || seat === undefined || (winner === undefined && reason !== "played"))
    return undefined;
  const outcome = winner === undefined ? "drawn" : winner === seat ? "won" : "lost";
  const made = opening?.type === "create" ? opening : undefined;
  const captain = isVoyage(terms) ? made?.captain : undefined;
  return { kind: "race", room, seat, at, outcome, opponent, isFriend: !made?.opponent, captain };
}

/** @param {RaceTerms} terms */
function isVoyage({ rules, from, to }) {
  const { levels } = ruleSetOf("islands");
  return rules === "islands" && from === levels.from && to === levels.to;
}

export class Progress {
  /** @param {Fact[]} facts @param {string[]} unreadable the keys of those that cannot be used */
  constructor(facts, unreadable = []) {
    this.unreadable = unreadable;
    /** The latest first. */
    this.races = facts.filter((it) => it.kind === "race").sort((one, other) => other.at - one.at);
    this.codes = facts.filter((it) => it.kind === "code");
    /** Whether it was solved, for each day whose puzzle is over. */
    this.puzzles = new Map(facts.filter((it) => it.kind === "puzzle").map((it) => [it.day, it.isSolved]));
    this.hasSeenLesson = facts.some((it) => it.kind === "lesson");
    this.beaten = new Set(this.races.flatMap((it) => (it.outcome === "won" && it.captain) || []));
  }

  /** It stands until today's puzzle is missed. @param {number} today */
  streak(today) {
    const last = this.puzzles.has(today) ? today : today - 1;
    let days = 0;
    while (this.puzzles.get(last - days)) days++;
    return days;
  }

  /** The one played last comes first. */
  get friends() {
    return [...new Set(this.races.filter((it) => it.isFriend).map((it) => it.opponent))];
  }

  /** @param {string} friend */
  scoreAgainst(friend) {
    const score = { won: 0, lost: 0, drawn: 0 };
    for (const it of this.races) if (it.isFriend && it.opponent === friend) score[it.outcome]++;
    return score;
  }

  /** The fewest turns in which such a code was found. @param {{ length: number, symbols: number }} terms */
  best({ length, symbols }) {
    const found = this.codes.filter((it) => it.length === length && it.symbols === symbols);
    return found.length > 0 ? Math.min(...found.map((it) => it.turns)) : undefined;
  }
}
