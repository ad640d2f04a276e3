// What a table makes of a refusal.

/** @import { Refusal } from "../protocol.js" */
/** @import { Parting, Table } from "./table.js" */
import { stopFor } from "./review.js";
import { ASKED } from "./table.js";
import { conclude } from "./timing.js";

const RETRY_AFTER = 2000;
const PASSING = ["too_fast", "server_full", "unavailable"];
const ONLY_LATE = ["stale", "not_your_turn"];
const SEAT_GONE = ["no_such_room", "bad_token", "room_full"];

/** @param {Table} table @param {Refusal} refusal @param {number} now */
export function takeRefusal(table, refusal, now) {
  const id = refusal.id ?? (table.link === "up" ? ASKED.action : ASKED.entry);
  const asked = table.unanswered.get(id);
  if (isPassing(refusal)) {
    if (asked) asked.retryAt = now + RETRY_AFTER;
    return;
  }
  table.unanswered.delete(id);
  if (id === ASKED.action) table.hold(RETRY_AFTER / 2, now);
  if (id === ASKED.record) conclude(table);
  // The result stays on show, though its room is gone.
  if (table.verdict) return;
  // With no `id`, it is news to a spectator that the players have agreed on rules that the page does not know.
  if (id === ASKED.entry || (refusal.id === undefined && refusal.reason === "unsupported_rules")) {
    if (SEAT_GONE.includes(refusal.reason) || table.seat === undefined) table.forgetSeat();
    table.part(turnedAway(table, refusal));
  }
}

/** Whether the same request may succeed later. @param {Refusal} refusal */
export function isPassing({ reason }) {
  return PASSING.includes(reason);
}

/** Whether a person should be told, as the table does not deal with it. @param {Refusal} refusal */
export function isWorthTelling({ id, reason }) {
  return id === ASKED.talk || (id === ASKED.action && ![...PASSING, ...ONLY_LATE].includes(reason));
}

/** @param {Table} table @param {Refusal} refusal @returns {Parting} */
function turnedAway({ code: room, seat }, { reason, message, phase }) {
  if (room && reason === "room_full" && phase !== "finished") {
    return { to: "watch", room, note: "That game has all its players, so you are watching." };
  }
  if (room && reason === "bad_token") {
    return { to: "watch", room, note: "You were away for too long, so your seat was freed." };
  }
  return stopFor(reason === "no_such_room" && seat !== undefined ? "That game is no longer here." : message);
}
