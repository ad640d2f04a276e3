// What a table makes of a refusal.

/** @import { Refusal } from "#protocol/types.js" */
/** @import { Exit, Table } from "#table/table.js" */
import { say } from "#protocol/words.js";
import { giveUpSeat } from "#table/actions.js";
import { startAgain } from "#table/called-off.js";
import { isPassing, REQUEST_ID } from "#table/requests.js";
import { isHeldBy } from "#table/saved-seat.js";
import { stopWith } from "#table/table.js";
import { reachVerdict } from "#table/timing.js";

/** How long automatic throwing waits after a refused action. */
const REFUSAL_PAUSE = 1000;
const ONLY_LATE = ["stale", "not_your_turn"];
const SEAT_GONE = ["no_such_room", "bad_token", "room_full"];

/** @param {Table} table @param {Refusal} refusal @param {number} now */
export function receiveRefusal(table, refusal, now) {
  if (refusal.tournament && table.seat === undefined)
    return table.end({ to: "tournament", code: refusal.tournament });
  const id = refusal.id ?? (table.link === "up" ? REQUEST_ID.action : REQUEST_ID.entry);
  if (isPassing(refusal)) {
    // A server that cannot store may stay so, and the player must know why nothing happens.
    const isBrief =
      id === REQUEST_ID.record ||
      id === REQUEST_ID.lesson ||
      (id === REQUEST_ID.action && refusal.reason === "too_fast");
    return table.putOff(id, now, isBrief ? undefined : refusal.message);
  }
  table.unanswered.delete(id);
  if (id === REQUEST_ID.action) table.hold(REFUSAL_PAUSE, now);
  if (id === REQUEST_ID.record) reachVerdict(table);
  const again = startAgain(table);
  // Another guest has just sat down, and must not play against a salt that was shown.
  if (id === REQUEST_ID.reopening && again) {
    table.link = "up";
    return giveUpSeat(table, again);
  }
  // The result stays on show, though its room is gone.
  if (table.verdict) return;
  const isSeatRefused =
    id === REQUEST_ID.entry && table.seat !== undefined && SEAT_GONE.includes(refusal.reason);
  if (isSeatRefused && table.savedSeat && !isHeldBy(table.savedSeat, table.store)) {
    // The seat is asked for again on the next connection, which may be to the right store.
    table.isStoreWrong = true;
    return;
  }
  // A refusal with no `id` may tell a spectator that the players have agreed on rules that the page does not know.
  if (id === REQUEST_ID.entry || (refusal.id === undefined && refusal.reason === "unsupported_rules")) {
    if (SEAT_GONE.includes(refusal.reason) || table.seat === undefined) table.forgetSeat();
    // Somebody else was quicker to the seat that a quick match had found.
    const isSearch = table.isQuick && table.seat === undefined && SEAT_GONE.includes(refusal.reason);
    table.end(isSearch && again ? again : exitForRefusal(table, refusal));
  }
}

/** Whether a person should be told, as the table does not deal with it. @param {Refusal} refusal */
export function isWorthTelling(refusal) {
  const { id, reason } = refusal;
  const isOrderOrHint = id === REQUEST_ID.action || id === REQUEST_ID.hint;
  return id === REQUEST_ID.talk || (isOrderOrHint && !isPassing(refusal) && !ONLY_LATE.includes(reason));
}

/** @param {Table} table @param {Refusal} refusal @returns {Exit} */
function exitForRefusal({ code: room, seat, savedSeat }, { reason, message, phase }) {
  if (savedSeat?.isLinked && seat === undefined && SEAT_GONE.includes(reason))
    return stopWith(say("moving-link-dead"));
  if (room && reason === "room_full" && phase !== "finished") {
    return { to: "watch", room, note: say("trouble-full") };
  }
  if (room && reason === "bad_token") {
    return { to: "watch", room, note: say("trouble-seat-freed-watching") };
  }
  return stopWith(reason === "no_such_room" && seat !== undefined ? say("trouble-expired") : message);
}
