// Reads what a server sends. A newer one may send notices and listings that this page cannot read.

/** @import { Message } from "../protocol.js" */
import { parse } from "./json.js";

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isSeat = (value) => value === 0 || value === 1;
/** @type {Check} */
const isString = (value) => typeof value === "string";
/** @type {Check} */
const isCount = (value) => Number.isInteger(value) && value >= 0;

/** @type {Map<string, Check>} */
const NOTICES = new Map([
  ["presence", (it) => isSeat(it.seat) && typeof it.present === "boolean" && isCount(it.away_seconds ?? 0)],
  ["watchers", (it) => isCount(it.count)],
  ["clock", (it) => isCount(it.seconds_left)],
  ["rematch_offered", (it) => isSeat(it.seat)],
  ["next_room", (it) => isString(it.room)],
  ["said", (it) => isSeat(it.seat ?? 0) && isString(it.phrase)],
  ["rooms", (it) => Array.isArray(it.rooms)],
]);

/** Nothing, if it is a notice that cannot be read. @param {string} text @returns {Message | undefined} */
export function readMessage(text) {
  const message = parse(text);
  return NOTICES.get(message.type)?.(message) === false ? undefined : message;
}
