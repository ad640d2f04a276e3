// How a table takes in what the server says.

/** @import { Message, Player, Room, RoomEvent, Seat, Seated } from "#protocol/types.js" */
/** @import { Exit, Table } from "#table/table.js" */
import { same } from "#protocol/json.js";
import { say } from "#protocol/words.js";
import {
  agreeIfImplied,
  countHint,
  giveUpSeat,
  keepProposalCurrent,
  requestEntry,
  requestRematch,
  restoreHostsTerms,
} from "#table/actions.js";
import { FALSE_BOARD, hasTrueBoard, isTrueStart } from "#table/boards.js";
import { leaveIfUnplayable, TAMPERED } from "#table/called-off.js";
import { noteMissed } from "#table/days.js";
import { followOtherDevice, takeUpSeat } from "#table/moving.js";
import { receiveRefusal } from "#table/refusals.js";
import { REQUEST_ID } from "#table/requests.js";
import { applyEvent, changed, isRace, otherSeat, SEATS } from "#table/room.js";
import { receiveRooms, SEARCH_EVERY } from "#table/search.js";
import { stopWith } from "#table/table.js";
import { announceLesson, isInLesson, noteFuel } from "#table/teaching.js";
import { reachVerdict } from "#table/timing.js";
import { readRecord } from "#table/transcript.js";

/** @type {Exit} */
export const ELSEWHERE = { to: "elsewhere", note: say("moving-opened-elsewhere") };
/** The most events that a table takes in: twice what a server lets a room have. */
const MAX_EVENTS = 40_000;
const MAX_ODDS = 500;
const PAUSE_AFTER_LEVEL = 1800;

/** @param {Table} table @param {Message} message @param {number} now */
export function receive(table, message, now) {
  if (table.link === "over") return;
  switch (message.type) {
    case "welcome":
      table.store = message.store;
      table.isInvitedOnly = message.invited_only === true;
      table.isLinkTemporary = message.temporary === true;
      return requestEntry(table);
    case "rooms":
      return receiveRooms(table, message.rooms);
    case "seated":
      return receiveSeat(table, message);
    case "snapshot":
      return receiveSnapshot(table, message, now);
    case "refused":
      return receiveRefusal(table, message, now);
    case "record":
      return receiveRecord(table, message.text);
    case "hint":
      if (!table.unanswered.delete(REQUEST_ID.hint)) return;
      table.hint = message;
      return countHint(table);
    case "odds": {
      table.unanswered.delete(REQUEST_ID.odds);
      const from = message.odds[0]?.seq ?? Infinity;
      table.odds = [...table.odds.filter((it) => it.seq < from), ...message.odds].slice(-MAX_ODDS);
      return;
    }
    case "presence":
      return notePresence(table, message.seat, message, now);
    case "lesson":
      table.isTakingLesson[message.seat] = message.taking;
      return;
    case "renamed":
      table.room &&= {
        ...table.room,
        players: changed(table.room.players, message.seat, (it) => ({ ...it, name: message.name })),
      };
      return;
    case "watchers":
      table.watchers = message.count;
      return;
    case "clock":
      table.isClockStopped = message.stopped === true;
      return startClock(table, message.seconds_left, now);
    case "banks":
      table.banks = { ...message, at: now };
      return;
    case "rematch_offered":
      if (message.seat === table.seat) table.unanswered.delete(REQUEST_ID.action);
      table.rematchOffered = message.seat;
      return;
    case "rematch_lapsed":
      if (table.hasStandingOffer) {
        table.unanswered.delete(REQUEST_ID.action);
        table.saveSeat({ nextSalt: undefined });
      }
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
      table.banks &&= { millis: SEATS.map((seat) => table.bankLeft(seat, now) ?? 0), at: now };
      return loseLink(table);
    default:
      if ("seq" in message) receiveEvent(table, message, now);
  }
}

/**
 * Notes a lost connection. Unanswered requests are dropped, as the next snapshot shows which were taken.
 * @param {Table} table
 */
export function loseLink(table) {
  if (table.link === "up" || table.link === "entering") table.link = "lost";
  table.unanswered.clear();
  // Only a server that has stopped is known to have stopped its clock.
  if (table.link === "stopped") table.turnEnds = undefined;
}

/** @param {Table} table @param {Seated} seated */
function receiveSeat(table, { room, seat, token }) {
  const { savedSeat, store } = table;
  if (!savedSeat) return;
  table.isStoreWrong = false;
  if (savedSeat.seat === undefined || (savedSeat.room === room && savedSeat.seat === seat)) {
    table.code = room;
    return table.saveSeat({ room, seat, token, store });
  }
  // Any other seat needs a salt that has not been shown, and only asking to move makes one.
  if (!savedSeat.nextSalt && !savedSeat.isLinked) return giveUpSeat(table, TAMPERED);
  table.moveTo(room, { seat, token, store, salt: savedSeat.nextSalt ?? table.random() });
}

/** @param {Table} table @param {Room} room @param {number} now */
function receiveSnapshot(table, room, now) {
  const hasWaited = table.room !== undefined;
  table.unanswered.delete(REQUEST_ID.entry);
  table.room = room;
  table.code = room.room;
  table.link = "up";
  table.lastEventAt = now;
  table.searchAt = now + SEARCH_EVERY;
  table.hint = undefined;
  table.watchers = room.watchers ?? 0;
  table.rematchOffered = room.rematch_offered;
  for (const seat of SEATS) notePresence(table, seat, room.players[seat] ?? { present: true }, now);
  table.isTakingLesson = SEATS.map((seat) => room.players[seat]?.taking_lesson === true);
  table.isClockStopped = room.clock_stopped === true;
  startClock(table, room.seconds_left, now);
  table.banks = room.banks && { ...room.banks, at: now };

  takeUpSeat(table, room);
  if (leaveIfUnplayable(table, room, hasWaited)) return;

  if (!hasTrueBoard(room)) return giveUpSeat(table, FALSE_BOARD);
  noteOpponent(table, room);
  noteMissed(table, room);
  table.transcript.begin(room);
  if (!table.transcript.isComplete(room)) table.request(REQUEST_ID.record, { type: "record" });
  reachVerdict(table);
  agreeIfImplied(table);
  restoreHostsTerms(table, room);
  keepProposalCurrent(table);
  noteFuel(table);
  // The server knows of a lesson only from this connection.
  if (isInLesson(table)) announceLesson(table);
  catchUpWithNextRoom(table, room);
}

/** @param {Table} table @param {RoomEvent} event @param {number} now */
function receiveEvent(table, event, now) {
  if (!table.room) return;
  if (event.seq !== table.room.seq + 1 || event.seq > MAX_EVENTS || table.room.result) {
    return table.end(stopWith(say("trouble-out-of-order-page")));
  }
  const lastLevel = table.room.level;
  const room = applyEvent(table.room, event);
  table.room = room;
  table.lastEventAt = now;
  table.hint = undefined;
  table.unanswered.delete(REQUEST_ID.hint);
  // A deadline of days is for the whole turn, and the server tells each new one.
  if (!table.isByDays || !room.next) startClock(table, (room.next && table.turnSeconds) || undefined, now);
  if (table.isHidden) noteMissed(table, room);
  else if (event.type === "rolled" && event.seat !== table.seat) table.missed = undefined;
  table.transcript.note(event);
  if (answersAction(event, table)) table.unanswered.delete(REQUEST_ID.action);
  if (event.type === "level_won") table.hold(PAUSE_AFTER_LEVEL, now);

  if (leaveIfUnplayable(table, room, true)) return;

  if (event.type === "level_started" && isRace(room)) {
    const due = lastLevel === undefined ? room.terms.from : lastLevel + 1;
    if (!isTrueStart(room, event, due)) return giveUpSeat(table, FALSE_BOARD);
  }
  if (event.type === "joined" || event.type === "vacated") {
    table.awaySince[event.seat] = undefined;
    noteOpponent(table, room);
    agreeIfImplied(table);
  }
  if (event.type === "proposed" && event.seat === table.seat) {
    if (same(table.draft, event.terms)) table.draft = undefined;
    keepProposalCurrent(table);
  }
  noteFuel(table);
  reachVerdict(table);
}

/** @param {RoomEvent} event @param {Table} table */
function answersAction(event, table) {
  const isOwn = "seat" in event && table.plays(event.seat);
  return ["proposed", "rolled", "moved", "launched"].includes(event.type)
    ? isOwn
    : ["guessed", "finished"].includes(event.type);
}

/** @param {Table} table @param {string} text */
function receiveRecord(table, text) {
  const { room } = table;
  const record = readRecord(text);
  // The record may be that of the room before a rematch.
  if (!room || (record && record.header.room !== room.room)) return;
  const wasAsked = table.unanswered.delete(REQUEST_ID.record);
  if (wasAsked && record) table.transcript.merge(record, room);
  reachVerdict(table);
}

/** Follows a rematch that may have begun while this table was away. @param {Table} table @param {Room} room */
function catchUpWithNextRoom(table, room) {
  const { savedSeat } = table;
  if (savedSeat?.nextSalt && room.result) requestRematch(table, savedSeat.nextSalt);
  else if (savedSeat?.isLinked && room.next_room) followOtherDevice(table, room.next_room);
  if (!savedSeat && room.next_room) table.end({ to: "watch", room: room.next_room });
}

/** @param {Table} table @param {Room} room */
function noteOpponent(table, room) {
  // A tournament's names are never stored, as its organiser may hide them later.
  if (table.seat === undefined || room.tournament) return;
  table.saveSeat({ opponent: room.players[otherSeat(table.seat)]?.name });
}

/**
 * @param {Table} table @param {Seat} seat
 * @param {Pick<Player, "present" | "away_seconds" | "claim_seconds">} player @param {number} now
 */
function notePresence(table, seat, { present, away_seconds = 0, claim_seconds }, now) {
  table.awaySince[seat] = present ? undefined : now - away_seconds * 1000;
  table.claimAt[seat] = claim_seconds === undefined ? undefined : now + claim_seconds * 1000;
}

/** @param {Table} table @param {number | undefined} seconds those left, if there is a clock @param {number} now */
function startClock(table, seconds, now) {
  table.turnEnds = seconds === undefined || table.isClockStopped ? undefined : now + seconds * 1000;
}
