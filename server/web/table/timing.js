// What a table does by itself, when the time has come.

/** @import { Table } from "#table/table.js" */
import { sail, throwDie } from "#table/actions.js";
import { audit } from "#table/audit.js";
import { noteSeen } from "#table/days.js";
import { courseOf } from "#table/outlook.js";
import { REQUEST_ID } from "#table/requests.js";
import { isRace } from "#table/room.js";
import { searchIfDue } from "#table/search.js";

const AUTO_PAUSE = 300;
const SAILING_HOME_PAUSE = 120;
/** How long a connected server has to give a finished room's record. */
const RECORD_LIMIT = 20_000;

/** @param {Table} table @param {number} now */
export function tick(table, now) {
  if (table.link === "over") return;
  table.sendRetries(now);
  if (table.link === "up" && table.room?.result && table.lastEventAt + RECORD_LIMIT <= now) {
    table.unanswered.delete(REQUEST_ID.record);
    reachVerdict(table);
  }
  noteSeen(table);
  searchIfDue(table, now);
  if (autoPlayAt(table) <= now) throwOrSail(table);
}

/** When the table next throws or sails by itself, or `Infinity`. @param {Table} table */
export function autoPlayAt(table) {
  if (!table.awaited || !table.isAutomatic) return Infinity;
  const pause = table.isSailingHome ? SAILING_HOME_PAUSE : AUTO_PAUSE;
  return Math.max(table.heldUntil, table.lastEventAt + pause);
}

/** @param {Table} table */
function throwOrSail(table) {
  const { room, awaited } = table;
  const course = awaited?.directions && isRace(room) && courseOf(room, awaited.seat);
  return course ? sail(table, course) : throwDie(table);
}

/** Checks a finished room, once every event is here or there is no hope of that. @param {Table} table */
export function reachVerdict(table) {
  const { room, transcript, savedSeat } = table;
  if (!room?.result || table.verdict) return;
  if (table.unanswered.has(REQUEST_ID.record) && !transcript.isComplete(room)) return;
  // A reload loses the events that were seen, and must not clear a server that they convicted.
  const earlier = savedSeat?.verdict?.kind === "foul" ? savedSeat.verdict : undefined;
  table.verdict = earlier ?? audit(room, room.result, transcript, table.commitments);
  table.saveSeat({ verdict: table.verdict });
}
