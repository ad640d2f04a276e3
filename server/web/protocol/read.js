// Reads what a server sends. A page can outlast an upgrade of its server, and then meet what it cannot read.

/** @import { Message } from "#protocol/types.js" */
import { parse } from "#protocol/json.js";
import { RULE_SETS } from "#protocol/rules.js";

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isSeat = (value) => value === 0 || value === 1;
/** @type {Check} */
const isString = (value) => typeof value === "string";
/** @type {Check} */
const isCount = (value) => Number.isInteger(value) && value >= 0;

/** The check of each game's terms. @type {Map<string, Check>} */
const TERMS = new Map([
  [
    "missile_crisis",
    (it) =>
      [it.from, it.to, it.turn_seconds, it.turn_days ?? 0].every(isCount) &&
      ["strait", "crossing"].includes(it.goal) &&
      Object.hasOwn(RULE_SETS, it.rules),
  ],
  ["mastermind", (it) => [it.length, it.symbols].every(isCount)],
]);

/** @type {Check} */
const isListing = (it) =>
  isString(it?.room) &&
  Array.isArray(it.players) &&
  it.players.every((/** @type {any} */ player) => isString(player?.name)) &&
  TERMS.get(it.game)?.(it.terms ?? {}) === true;

/** The check of each type of notice. @type {Map<string, Check>} */
const NOTICES = new Map([
  [
    "presence",
    (it) =>
      isSeat(it.seat) &&
      typeof it.present === "boolean" &&
      [it.away_seconds ?? 0, it.claim_seconds ?? 0].every(isCount),
  ],
  ["lesson", (it) => isSeat(it.seat) && typeof it.taking === "boolean"],
  ["renamed", (it) => isSeat(it.seat) && isString(it.name)],
  ["watchers", (it) => isCount(it.count)],
  ["clock", (it) => isCount(it.seconds_left)],
  ["banks", (it) => it.millis?.length === 2 && it.millis.every(isCount) && isSeat(it.running ?? 0)],
  ["rematch_offered", (it) => isSeat(it.seat)],
  ["next_room", (it) => isString(it.room)],
  ["said", (it) => isSeat(it.seat ?? 0) && isString(it.phrase)],
  [
    "hint",
    (it) =>
      isString(it.reason) && (/^[UDLR]$/.test(it.order?.sail) || it.order?.launch?.every?.(isCount) === true),
  ],
  ["odds", (it) => it.odds?.every?.((/** @type {any} */ one) => isCount(one?.of_a)) === true],
  ["rooms", (it) => Array.isArray(it.rooms)],
]);

/**
 * Parses a message, and leaves out a notice or a listing that cannot be read.
 * @param {string} text @returns {Message | undefined}
 */
export function readMessage(text) {
  const message = parse(text);
  if (NOTICES.get(message.type)?.(message) === false) return undefined;
  return message.type === "rooms" ? { ...message, rooms: message.rooms.filter(isListing) } : message;
}
