// What a table does by itself, when the time has come.

/** @import { Table } from "./table.js" */
import { throwDie } from "./actions.js";
import { audit } from "./audit.js";
import { searchIfDue } from "./quick-match.js";
import { REQUEST_ID } from "./table.js";

const AUTO_PAUSE = 300;
/** How long a server that is there has, to give a finished room's record. */
const RECORD_LIMIT = 20_000;

/** @param {Table} table @param {number} now */
export function tick(table, now) {
  if (table.link === "over") return;
  for (const [id, { request, retryAt = Infinity, delay }] of table.unanswered) {
    if (retryAt <= now) table.request(id, request, delay);
  }
  if (table.link === "up" && table.room?.result && table.lastEventAt + RECORD_LIMIT <= now) {
    table.unanswered.delete(REQUEST_ID.record);
    reachVerdict(table);
  }
  searchIfDue(table, now);
  if (autoThrowAt(table) <= now) throwDie(table);
}

/** `Infinity` if no throw is due. @param {Table} table */
export function autoThrowAt(table) {
  const isDue = table.isAuto && table.awaited?.action === "roll";
  return isDue ? Math.max(table.heldUntil, table.lastEventAt + AUTO_PAUSE) : Infinity;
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
