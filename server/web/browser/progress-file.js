// Progress on its way to another device. The file is the terminal's `progress.json`, and tests/cases/merges.json holds
// both to one way of merging.

import { say } from "#protocol/words.js";
import { FACT_FORMAT } from "#table/progress.js";

/** By id, facts of any kind, even unknown. @typedef {Map<string, any>} Facts */

export const MAX_FILE_BYTES = 64 << 20;
export const TOO_LARGE = say("transfer-too-large");
const NOT_PROGRESS = say("transfer-not-progress");
const DAMAGED = say("transfer-damaged");
/** Every format has one of these, and no other file of the game's has. */
const FIELDS = ["facts", "has_seen_lesson", "beaten", "solved", "puzzle"];
/** The longest streak that is believed of a file in format 1. */
const MAX_STREAK = 36_525;

/** The text of a file. It leaves out what only this browser's storage needs. @param {Facts} facts */
export function writeProgressFile(facts) {
  const bare = [...facts].map(([id, fact]) => [id, { ...fact, format: undefined, isMerged: undefined }]);
  return `${JSON.stringify({ format: FACT_FORMAT, facts: Object.fromEntries(bare) })}\n`;
}

/** The facts in a file of any format, or why it cannot be used. @param {Uint8Array} bytes @returns {Facts | string} */
export function readProgressFile(bytes) {
  const text = decode(bytes);
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return FIELDS.some((field) => text.includes(`"${field}"`)) ? DAMAGED : NOT_PROGRESS;
  }
  if (!Number.isInteger(file?.format) || file.format < 1 || !FIELDS.some((field) => field in file))
    return NOT_PROGRESS;
  if (file.format > FACT_FORMAT) return say("file-newer");
  const { facts = {}, beaten = [], solved = {}, shown = [] } = file;
  const isWhole =
    [facts, solved].every((it) => it?.constructor === Object) &&
    [beaten, shown].every(Array.isArray) &&
    Object.values(facts).every((it) => typeof it?.kind === "string");
  return isWhole ? new Map([...earlierFacts(file), ...Object.entries(facts)]) : DAMAGED;
}

/** The facts that `own` lacks. A day that either has solved counts as solved. @param {Facts} own @param {Facts} other */
export function newsIn(own, other) {
  const isSolved = (/** @type {any} */ it) => it?.kind === "puzzle" && it.isSolved === true;
  return new Map([...other].filter(([id, it]) => !own.has(id) || (isSolved(it) && !isSolved(own.get(id)))));
}

/** UTF-8, or UTF-16 as Windows may have saved it. @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  const encoding =
    first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/^\ufeff+|\ufffd$/g, "");
}

/** What the terminal's formats 1 and 2 had in place of facts. @param {any} file @returns {Facts} */
function earlierFacts({ has_seen_lesson, beaten = [], solved = {}, shown = [], puzzle }) {
  const facts = new Map();
  const noteDay = (
    /** @type {unknown} */ day,
    /** @type {unknown} */ zone,
    /** @type {boolean} */ isSolved,
  ) => {
    const id = `puzzle/${day}`;
    if (Number.isInteger(day) && !facts.has(id)) facts.set(id, { kind: "puzzle", day, zone, isSolved });
  };
  if (has_seen_lesson) facts.set("lesson", { kind: "lesson" });
  for (const captain of beaten) facts.set(`captain/${captain}`, { kind: "captain", captain });
  for (const [day, zone] of Object.entries(solved)) noteDay(Number(day), zone, true);
  const last = puzzle?.last_solved ?? -1;
  for (let ago = 0; ago < Math.min(puzzle?.streak, MAX_STREAK, last + 1); ago++) noteDay(last - ago, 0, true);
  for (const day of [puzzle?.last_answer_shown, ...shown]) noteDay(day, 0, false);
  return facts;
}
