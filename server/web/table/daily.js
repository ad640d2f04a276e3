// The daily puzzle's name, its grade, its result, and the text that shares it. A day is counted from 1970.

/** @import { Progress } from "#table/progress.js" */
/** @import { FactEntry } from "#table/study-facts.js" */
import { say } from "#protocol/words.js";
import { DAY } from "#table/progress.js";

export const GRADES = 7;
/** The most wrong tries at one puzzle that are kept. */
const MOST_MISSES = 9;

/** @param {number} day */
export function dateOf(day) {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** Nothing, if the calendar has no such date. @param {string} date */
export function dayOf(date) {
  const day = Date.parse(date) / DAY;
  return day >= 0 && dateOf(day) === date ? day : undefined;
}

/** The day's place in the week, from 1 for Monday. 1970 began on a Thursday. @param {number} day */
export function gradeOf(day) {
  return ((day + 3) % GRADES) + 1;
}

/** @param {number} grade */
export function starsOf(grade) {
  return "★".repeat(grade) + "☆".repeat(GRADES - grade);
}

/** Whether the first try solved it, if there has been one. @param {Progress} progress @param {number} day */
export function firstTry({ facts }, day) {
  const fact = facts.get(`attempt/${dateOf(day)}`);
  return fact?.kind === "attempt" ? fact.isSolved : undefined;
}

/**
 * Whether it was solved, once no later visit can change that: it ended on its own day, or the first try was right.
 * @param {Progress} progress @param {number} day
 */
function settled(progress, day) {
  return progress.puzzles.get(day)?.isSolved ?? (firstTry(progress, day) || undefined);
}

/** @param {Progress} progress @param {number} day */
function missesOf({ facts }, day) {
  return [...Array(MOST_MISSES).keys()].filter((miss) => facts.has(`miss/${dateOf(day)}/${miss}`)).length;
}

/** A wrong try, unless the result is settled. @param {Progress} progress @param {number} day @returns {FactEntry | undefined} */
export function missEntry(progress, day) {
  const misses = missesOf(progress, day);
  if (settled(progress, day) !== undefined || misses === MOST_MISSES) return undefined;
  return [`miss/${dateOf(day)}/${misses}`, { kind: "miss" }];
}

/** @param {Progress} progress @param {number} day @param {boolean} isFound is false if the answer was shown */
export function dailyResult(progress, day, isFound) {
  const isSolved = settled(progress, day) ?? isFound;
  // A past day's answer that was shown first counts as a miss.
  const least = Number(isSolved && firstTry(progress, day) === false);
  return { misses: Math.max(missesOf(progress, day), least), isSolved };
}

/** @param {{ day: number, misses: number, isSolved: boolean, streak: number }} result */
export function sharedText({ day, misses, isSolved, streak }) {
  const lines = [
    `Missile Crisis ${dateOf(day)} ${starsOf(gradeOf(day))}`,
    "🟥".repeat(misses) + (isSolved ? "🟩" : "⬛"),
  ];
  if (streak > 1) lines.push(say("puzzle-streak", { days: streak }));
  return lines.join("\n");
}
