// How a table takes in what the server says.

/** @import { Message, Player, Room, RoomEvent, Seat, Seated } from "../protocol/types.js" */
/** @import { Exit, Table } from "./table.js" */
import { requestRematch, requestEntry, leave, propose } from "./actions.js";
import { receiveRefusal } from "./refusals.js";
import { checkCommitments, stopWith, TAMPERED } from "./commitments.js";
import { applyEvent, otherSeat } from "./room.js";
import { REQUEST_ID } from "./table.js";
import { reachVerdict } from "./timing.js";
import { readRecord, Transcript } from "./transcript.js";

/** @type {Exit} */
export const ELSEWHERE = { to: "elsewhere", note: "This game was opened somewhere else, and goes on there." };
/** Twice what a server lets a room have. */
const MAX_EVENTS = 40_000;
const PAUSE_AFTER_LEVEL = 1800;

/** @param {Table} table @param {Message} message @param {number} now */
export function receive(table, message, now) {
  if (table.link === "over") return;
  switch (message.type) {
    case "welcome":
      return requestEntry(table);
    case "seated":
      return receiveSeat(table, message);
    case "snapshot":
      return receiveSnapshot(table, message, now);
    case "refused":
      return receiveRefusal(table, message, now);
    case "record":
      return receiveRecord(table, message.text);
    case "presence":
      table.awaySince[message.seat] = awaySince(message, now);
      return;
    case "watchers":
      table.watchers = message.count;
      return;
    case "clock":
      table.turnEnds = now + message.seconds_left * 1000;
      return;
    case "rematch_offered":
      if (message.seat === table.seat) table.unanswered.delete(REQUEST_ID.action);
      table.rematchOffered = message.seat;
      return;
    case "rematch_lapsed":
      table.rematchOffered = undefined;
      return;
    case "next_room":
      // The server moves the players itself.
      if (!table.savedSeat) table.end({ to: "watch", room: message.room });
      return;
    case "replaced":
      return table.end(ELSEWHERE);
    case "stopping":
      table.link = "stopped";
      return loseLink(table);
    default:
      if ("seq" in message) receiveEvent(table, message, now);
  }
}

/** Whatever was unanswered may have been taken. The next snapshot tells. @param {Table} table */
export function loseLink(table) {
  if (table.link === "up" || table.link === "entering") table.link = "lost";
  table.unanswered.clear();
  table.turnEnds = undefined;
}

/** @param {Table} table @param {Seated} seated */
function receiveSeat(table, { room, seat, token }) {
  const { savedSeat } = table;
  if (!savedSeat) return;
  if (savedSeat.seat === undefined || (savedSeat.room === room && savedSeat.seat === seat)) {
    table.code = room;
    return table.saveSeat({ room, seat, token });
  }
  // Any other seat needs a salt that has not been shown, and only asking for a rematch makes one.
  if (!savedSeat.nextSalt) return giveUpSeat(table, TAMPERED);
  table.room = table.commitments = table.verdict = table.rematchOffered = undefined;
  [table.code, table.link, table.transcript] = [room, "entering", new Transcript()];
  table.unanswered.clear();
  table.saveSeat({ room, seat, token, salt: savedSeat.nextSalt, nextSalt: undefined, verdict: undefined });
}

/** @param {Table} table @param {Room} room @param {number} now */
function receiveSnapshot(table, room, now) {
  const hasWaited = table.room !== undefined;
  table.unanswered.delete(REQUEST_ID.entry);
  [table.room, table.code, table.link, table.lastEventAt] = [room, room.room, "up", now];
  [table.watchers, table.rematchOffered] = [room.watchers ?? 0, room.rematch_offered];
  table.awaySince = room.players.map((player) => awaySince(player, now));
  table.turnEnds = room.seconds_left === undefined ? undefined : now + room.seconds_left * 1000;

  const exit = checkCommitments(table, room, hasWaited);
  if (exit) return giveUpSeat(table, exit);
  noteOpponent(table, room);
  table.transcript.begin(room);
  if (!table.transcript.isComplete(room)) table.request(REQUEST_ID.record, { type: "record" });
  reachVerdict(table);
  catchUpWithRematch(table, room);
}

/** @param {Table} table @param {RoomEvent} event @param {number} now */
function receiveEvent(table, event, now) {
  if (!table.room) return;
  if (event.seq !== table.room.seq + 1 || event.seq > MAX_EVENTS || table.room.result) {
    return table.end(stopWith("The server lost count of the game. Load the page again to catch up."));
  }
  const room = applyEvent(table.room, event);
  const seconds = room.game === "missile_crisis" && room.next ? room.terms.turn_seconds : 0;
  [table.room, table.lastEventAt] = [room, now];
  table.turnEnds = seconds > 0 ? now + seconds * 1000 : undefined;
  table.transcript.note(event);
  if (answersAction(event, table.seat)) table.unanswered.delete(REQUEST_ID.action);
  if (event.type === "level_won") table.hold(PAUSE_AFTER_LEVEL, now);

  const exit = checkCommitments(table, room, true);
  if (exit) return giveUpSeat(table, exit);
  if (event.type === "joined" || event.type === "vacated") {
    table.awaySince[event.seat] = undefined;
    noteOpponent(table, room);
  }
  reachVerdict(table);
}

/** @param {RoomEvent} event @param {Seat | undefined} seat */
function answersAction(event, seat) {
  const isOwn = "seat" in event && event.seat === seat;
  return ["proposed", "rolled", "moved", "launched"].includes(event.type)
    ? isOwn
    : ["guessed", "finished"].includes(event.type);
}

/** @param {Table} table @param {string} text */
function receiveRecord(table, text) {
  const [{ room }, record] = [table, readRecord(text)];
  // It may have been asked for before a move to a rematch.
  if (!room || (record && record.header.room !== room.room)) return;
  if (table.unanswered.delete(REQUEST_ID.record) && record) table.transcript.merge(record, room);
  reachVerdict(table);
}

/**
 * Asking for a rematch was a yes to its terms, and a finished room's rematch may have begun meanwhile.
 * @param {Table} table @param {Room} room
 */
function catchUpWithRematch(table, room) {
  const { savedSeat, seat } = table;
  if (savedSeat?.nextSalt) return requestRematch(table, savedSeat.nextSalt);
  if (seat === undefined)
    return room.next_room ? table.end({ to: "watch", room: room.next_room }) : undefined;
  if (room.series && room.game === "missile_crisis" && !room.players[seat].proposal)
    propose(table, room.terms);
}

/** @param {Table} table @param {Exit} exit */
function giveUpSeat(table, exit) {
  leave(table);
  table.forgetSeat();
  table.end(exit);
}

/** @param {Table} table @param {Room} room */
function noteOpponent(table, room) {
  if (table.seat !== undefined) table.saveSeat({ opponent: room.players[otherSeat(table.seat)]?.name });
}

/** @param {Pick<Player, "present" | "away_seconds">} player @param {number} now */
function awaySince({ present, away_seconds = 0 }, now) {
  return present ? undefined : now - away_seconds * 1000;
}
