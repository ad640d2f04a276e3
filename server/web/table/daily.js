// The daily puzzle's name, its grade, and the text that shares a result. A day is counted from 1970.

import { DAY } from "#table/progress.js";

export const GRADES = 7;
const MOST_SQUARES = 9;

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

/** @param {{ day: number, wrongTries: number, isSolved: boolean, streak: number }} result */
export function sharedText({ day, wrongTries, isSolved, streak }) {
  const lines = [
    `Missile Crisis ${dateOf(day)} ${starsOf(gradeOf(day))}`,
    "🟥".repeat(Math.min(wrongTries, MOST_SQUARES)) + (isSolved ? "🟩" : "⬛"),
  ];
  if (streak > 1) lines.push(`Streak: ${streak} days`);
  return lines.join("\n");
}
