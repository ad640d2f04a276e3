// What a player has done. Only facts are stored, each once; scores, streaks and bests are worked out from them.

/** @import { Idea, Moment, Order, Outcome, RaceTerms, Room, Seat } from "#protocol/types.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
import { RULE_SETS } from "#protocol/rules.js";
import { otherSeat } from "#table/room.js";

/**
 * The facts, as they are stored.
 * @typedef {object} RaceFact
 * @property {"race"} kind
 * @property {string} room
 * @property {Seat} seat
 * @property {number} at In milliseconds since 1970.
 * @property {"won" | "lost" | "drawn"} outcome
 * @property {string} opponent Empty in a tournament, whose organiser may hide a name later.
 * @property {boolean} isFriend
 * @property {string} [captain] If it was a match of the voyage.
 * @property {boolean} [hasHints]
 * @property {boolean} [isMerged] Whether it came in a file, so that this server may not have its room. No file says this.
 * @typedef {{ kind: "captain", captain: string }} CaptainFact
 * @typedef {{ kind: "code", length: number, symbols: number, turns: number }} CodeFact
 * @typedef {{ kind: "puzzle", isSolved: boolean } & LocalDay} PuzzleFact
 * @typedef {{ kind: "attempt", puzzle: string, rating?: number, isSolved: boolean, at: number }} AttemptFact
 * @typedef {{ kind: "play", room: string, seat: Seat, at: number, quality: number, missed?: Idea }} PlayFact
 * @typedef {{ kind: "mistake", at: number, moment: Moment, orders: Order[] }} MistakeFact
 * @typedef {AttemptFact | PlayFact | MistakeFact | PuzzleFact | { kind: "lesson" | "miss" }} StudyFact
 * @typedef {RaceFact | CaptainFact | CodeFact | StudyFact} Fact
 */

/**
 * The player's own date.
 * @typedef {object} LocalDay
 * @property {number} day Counted from 1970.
 * @property {number} [zone] Minutes east of UTC. Format 1 has none, and its days are UTC's.
 */

export const FACT_FORMAT = 3;
export const DAY = 24 * 3600_000;
/** The minutes by which summer time moves a zone. A change that small is no journey. */
const SUMMER_TIME = 60;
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
  miss: {},
  captain: { captain: "string" },
  attempt: { puzzle: "string", isSolved: "boolean", at: "number" },
  play: { room: "string", seat: "number", at: "number", quality: "number" },
  mistake: { at: "number", moment: "object", orders: "object" },
};

/** @param {any} it @returns {it is Fact} */
export function isFact(it) {
  if (![1, 2, FACT_FORMAT].includes(it?.format) || !Object.hasOwn(FACT_FIELDS, it.kind)) return false;
  return Object.entries(FACT_FIELDS[it.kind]).every(([name, type]) => typeof it[name] === type);
}

/** @param {Date} date @returns {LocalDay} */
export function localDay(date) {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
  return { day, zone: -date.getTimezoneOffset() };
}

/**
 * The id of a game's fact. It uses the commitment, as a code may be drawn again for another room.
 * @param {string} commitment @param {Seat} seat
 */
export function gameId(commitment, seat) {
  return `game/${commitment.slice(0, 16)}/${seat}`;
}

/**
 * What a finished room is to a player, if it counts.
 * @param {Room} room @param {SavedSeat} savedSeat @param {number} at @returns {Fact | undefined}
 */
export function factOfRoom(room, savedSeat, at) {
  const { result, guesses = [] } = room;
  if (!result || savedSeat.seat === undefined) return undefined;
  if (room.game === "missile_crisis") {
    const opponent = room.tournament ? "" : room.players[otherSeat(savedSeat.seat)]?.name;
    return factOfRace({ ...savedSeat, opponent }, room.terms, result, at);
  }
  const { length, symbols } = room.terms;
  return result.winner === undefined ? undefined : { kind: "code", length, symbols, turns: guesses.length };
}

/**
 * @param {SavedSeat} savedSeat @param {RaceTerms} terms @param {Outcome} result @param {number} at
 * @returns {RaceFact | undefined}
 */
export function factOfRace({ room, seat, opponent, opening, hints }, terms, { winner, reason }, at) {
  if (!room || opponent === undefined || seat === undefined || (winner === undefined && reason !== "played"))
    return undefined;
  const made = opening?.type === "create" ? opening : undefined;
  return {
    kind: "race",
    room,
    seat,
    at,
    outcome: winner === undefined ? "drawn" : winner === seat ? "won" : "lost",
    opponent,
    isFriend: opponent !== "" && !made?.opponent,
    captain: isVoyage(terms) ? made?.captain : undefined,
    hasHints: hints ? true : undefined,
  };
}

/** @param {RaceTerms} terms */
function isVoyage({ rules, from, to }) {
  const { levels } = RULE_SETS.islands;
  return rules === "islands" && from === levels.from && to === levels.to;
}

export class Progress {
  /**
   * @param {Map<string, Fact>} byId @param {string[]} unreadable the keys of those that cannot be used
   * @param {boolean} isAtRisk whether the browser refuses to store it
   */
  constructor(byId, unreadable = [], isAtRisk = false) {
    const facts = [...byId.values()];
    /** Every fact, by its id. */
    this.facts = byId;
    this.isAtRisk = isAtRisk;
    this.unreadable = unreadable;
    /** The races, the latest first. */
    this.races = facts.filter((it) => it.kind === "race").sort((one, other) => other.at - one.at);
    this.codes = facts.filter((it) => it.kind === "code");
    /** By day, the puzzles that were solved or shown. */
    this.puzzles = new Map(facts.filter((it) => it.kind === "puzzle").map((it) => [it.day, it]));
    this.hasSeenLesson = facts.some((it) => it.kind === "lesson");
    /** The races that were played on this page, and so can be reviewed. */
    this.ownRaces = this.races.filter((it) => !it.isMerged);
    /** The captains who were beaten. @type {Set<string>} */
    this.beaten = new Set();
    /** Those who were beaten with no hints. @type {Set<string>} */
    this.starred = new Set();
    for (const it of facts) {
      const isWin = it.kind === "captain" || (it.kind === "race" && it.outcome === "won");
      if (!isWin || !it.captain) continue;
      this.beaten.add(it.captain);
      if (it.kind === "captain" || !it.hasHints) this.starred.add(it.captain);
    }
  }

  /** The days in a row that were solved. It stands until today's puzzle is missed. @param {LocalDay} today */
  streak(today) {
    let { day } = today;
    // After a journey west, or a clock that was put back, the latest day is still to come.
    while (this.puzzles.get(day + 1)?.isSolved) day++;
    let puzzle = this.puzzles.get(day) ?? this.#puzzleBefore(today);
    let days = 0;
    for (; puzzle?.isSolved; puzzle = this.#puzzleBefore(puzzle)) days++;
    return days;
  }

  /** The day before, or the one before that if a journey east may have skipped a date. @param {LocalDay} later */
  #puzzleBefore({ day, zone = 0 }) {
    const earlier = this.puzzles.get(day - 2);
    const hasGoneEast = earlier !== undefined && zone - (earlier.zone ?? 0) > SUMMER_TIME;
    return this.puzzles.get(day - 1) ?? (hasGoneEast ? earlier : undefined);
  }

  /** The friends' names, starting with the one who was played last. */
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
