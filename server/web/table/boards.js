// Checks each board against the rules, the commitment and the salts, which are all public. docs/rules.md has the draw.

/** @import { RaceRoom, Room, RoomEvent, Square } from "#protocol/types.js" */
import { same } from "#protocol/json.js";
import { RULE_SETS } from "#protocol/rules.js";
import { say } from "#protocol/words.js";
import { hashOf, NO_SALT } from "#table/dice.js";
import { shortestRoute } from "#table/outlook.js";
import { CLOSED, isAt, isRace, LAND, OUTSIDE, SEATS, squaresOf, WATER } from "#table/room.js";
import { stopWith } from "#table/table.js";

export const FALSE_BOARD = stopWith(say("foul-false-board"));
const ISLANDS_LABEL = [..."missile-crisis islands"].map((it) => it.charCodeAt(0).toString(16)).join("");

/** Whether a snapshot's board is its level's own, but for closed water. @param {Room} room */
export function hasTrueBoard(room) {
  if (!isRace(room)) return true;
  const opened = room.board.map((row) => row.replaceAll(CLOSED, WATER));
  return same(opened, levelStart(room, room.level)?.board);
}

/**
 * Whether `event` is the true start of level `due`, under the terms that `room` has agreed.
 * @param {RaceRoom} room @param {Extract<RoomEvent, { type: "level_started" }>} event @param {number} due
 */
export function isTrueStart(room, { level, board, carriers, missiles }, due) {
  return same({ level, board, carriers, missiles }, levelStart(room, due));
}

/** @param {RaceRoom} room @param {number} level */
function levelStart({ terms, commitment, players }, level) {
  if (!Number.isInteger(level) || level < 1 || level > 10) return undefined;
  const rules = RULE_SETS[terms.rules];
  const seed = commitment + SEATS.map((seat) => players[seat]?.salt ?? NO_SALT).join("");
  const board = hourglass(level, drawIslands(seed, level, rules.islands?.(level) ?? 0));
  const carriers = [0, 2 * level].map((row) => [row, level + 1]);
  return { level, board, carriers, missiles: rules.missiles && SEATS.map(() => rules.missiles?.(level)) };
}

/**
 * Draws the islands of A's ocean.
 * @param {string} seed The commitment and both salts, in hex. @param {number} level @param {number} howMany
 */
export function drawIslands(seed, level, howMany) {
  if (howMany === 0) return [];
  const hex = (/** @type {number} */ number, /** @type {number} */ bytes) =>
    number.toString(16).padStart(2 * bytes, "0");
  for (let counter = 0; ; counter++) {
    const sites = squaresOf(hourglass(level, []), WATER).filter(
      ([row, column]) => row >= 1 && row <= level - 2 && !isAt([row, column], [1, level + 1]),
    );
    const numbers = hashOf(ISLANDS_LABEL + seed + hex(level, 1) + hex(counter, 4)).match(/.{8}/g) ?? [];
    const islands = numbers
      .slice(0, howMany)
      .flatMap((it) => sites.splice(parseInt(it, 16) % sites.length, 1));
    const board = hourglass(level, islands);
    const hasRouteWithout = (/** @type {Square} */ site) =>
      shortestRoute(
        (it) => it[0] <= level && board[it[0]]?.[it[1]] === WATER && !isAt(it, site),
        [0, level + 1],
        [level, level + 1],
      );
    if (sites.every(hasRouteWithout)) return islands;
  }
}

/** @param {number} level @param {Square[]} islands The islands of A's ocean, which B's mirrors. */
function hourglass(level, islands) {
  const width = 2 * level + 3;
  return Array.from({ length: 2 * level + 1 }, (_, row) => {
    const inset = Math.min(row, 2 * level - row);
    const terrainAt = (/** @type {number} */ column) => {
      const fromEdge = Math.min(column, width - 1 - column);
      if (fromEdge < inset) return OUTSIDE;
      const isShore = inset === 0 ? column !== level + 1 : fromEdge === inset;
      return isShore || islands.some((it) => isAt(it, [inset, column])) ? LAND : WATER;
    };
    return Array.from({ length: width }, (_, column) => terrainAt(column)).join("");
  });
}
