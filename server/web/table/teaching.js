// When a newcomer is taught: the lesson before play, and fuel once it matters.

/** @import { Table } from "#table/table.js" */
import { RULE_SETS } from "#protocol/rules.js";
import { fuelLeft } from "#table/outlook.js";
import { REQUEST_ID } from "#table/requests.js";
import { isRace } from "#table/room.js";

/** The moves of fuel from which it is low. */
export const LOW_FUEL = 5;

/** Whether the match cannot begin without this guest's word, and nothing limits the time to give it. @param {Table} table */
function hasTimeForLesson({ room, seat, ownPlayer }) {
  const isInvited = seat === 1 && !room?.series && !room?.quick && !room?.tournament;
  return room?.phase === "agreeing" && isInvited && !ownPlayer?.proposal;
}

/** Whether this player is a guest who can take the lesson now, and whose rules it teaches. @param {Table} table */
export function offersLesson(table) {
  const terms = table.termsShown;
  return hasTimeForLesson(table) && table.isReady && !!terms && !!RULE_SETS[terms.rules].missiles;
}

/** Whether the lesson is open, and may stay so. @param {Table} table */
export function isInLesson(table) {
  return table.isLessonOpen && hasTimeForLesson(table);
}

/** Notes whether the lesson lies over the table, and tells the room. @param {Table} table @param {boolean} isOpen */
export function setLessonOpen(table, isOpen) {
  if (table.isLessonOpen === isOpen) return;
  table.isLessonOpen = isOpen;
  announceLesson(table);
}

/** @param {Table} table */
export function announceLesson(table) {
  if (table.link === "up" && hasTimeForLesson(table))
    table.request(REQUEST_ID.lesson, { type: "lesson", taking: table.isLessonOpen });
}

/** The fuel that this player is warned of while they choose this order, if any. @param {Table} table */
export function fuelWarning({ fuelTold }) {
  return fuelTold?.seq ? fuelTold.left : undefined;
}

/** Warns once at a table that fuel is low, and once that it is gone. @param {Table} table */
export function noteFuel(table) {
  const { room, fuelTold } = table;
  if (fuelTold && fuelTold.seq !== room?.seq) fuelTold.seq = undefined;
  if (!isRace(room) || !room.next?.orders || !table.plays(room.next.seat) || table.isSailingHome) return;
  const left = fuelLeft(room, room.next.seat) ?? Infinity;
  if (fuelTold ? left === 0 && fuelTold.left > 0 : left <= LOW_FUEL) table.fuelTold = { left, seq: room.seq };
}
