// What puzzles and reviews leave in a player's progress. The ids and facts are those of crates/progress.

/** @import { Review, Seat } from "#protocol/types.js" */
/** @import { Fact, LocalDay } from "#table/progress.js" */
import { ordersOf } from "#table/line.js";
import { DAY } from "#table/progress.js";

/** @typedef {[id: string, fact: Fact]} FactEntry */

/** How many of a match's mistakes come back as puzzles. */
const MISTAKES_KEPT = 2;

/**
 * The first whole try at a puzzle, or that its answer was shown. A rated puzzle counts once, and a mistake once a day.
 * @param {string} puzzle @param {number | undefined} rating @param {boolean} isSolved @param {number} at
 * @returns {FactEntry}
 */
export function attemptEntry(puzzle, rating, isSolved, at) {
  const day = rating === undefined ? `/${Math.floor(at / DAY)}` : "";
  return [`attempt/${puzzle}${day}`, { kind: "attempt", puzzle, rating, isSolved, at }];
}

/** Today's puzzle, solved or shown. @param {LocalDay} today @param {boolean} isSolved @returns {FactEntry} */
export function dayEntry(today, isSolved) {
  return [`puzzle/${today.day}`, { kind: "puzzle", ...today, isSolved }];
}

/**
 * How `seat` played in a match of their own, and their costliest mistakes.
 * @param {Review} review @param {Seat} seat @param {number} at @returns {FactEntry[]}
 */
export function reviewEntries({ room, mistakes, quality: qualities, missed }, seat, at) {
  const own = mistakes.filter((it) => it.problem.next.seat === seat).slice(0, MISTAKES_KEPT);
  /** @type {FactEntry[]} */
  const entries = own.map(({ seq, played, problem: { terms, race, next } }) => [
    `mistake/${room}/${seq}`,
    { kind: "mistake", at, moment: { terms, race, next }, orders: ordersOf(played) },
  ]);
  const quality = qualities[seat];
  if (typeof quality === "number")
    entries.push([
      `play/${room}/${seat}`,
      { kind: "play", room, seat, at, quality, missed: missed[seat]?.idea },
    ]);
  return entries;
}
