// What a person can do at a table. An action that is not awaited does nothing.

/** @import { Direction, RaceTerms, Square } from "../protocol.js" */
/** @import { Table } from "./table.js" */
import { hashOf, sealsOf } from "./dice.js";
import { distance, isRace, targetsOf } from "./room.js";
import { ASKED } from "./table.js";

/** @param {Table} table */
export function askToEnter(table) {
  const { ticket, code: room } = table;
  if (!ticket) {
    if (room) table.ask(ASKED.entry, { type: "watch", room });
  } else if (room && ticket.seat !== undefined) {
    table.ask(ASKED.entry, { type: "resume", room, token: ticket.token });
  } else if (room) {
    // Kept first, so that neither a lost answer nor a reload loses the seat.
    table.keepSeat();
    table.ask(ASKED.entry, { type: "join", room, token: ticket.token, pledge: hashOf(ticket.salt) });
  } else if (ticket.opening) {
    const hasDice = ticket.opening.type === "quick_match" || ticket.opening.game === "missile_crisis";
    table.ask(ASKED.entry, { ...ticket.opening, pledge: hasDice ? hashOf(ticket.salt) : undefined });
  }
}

/** @param {Table} table @param {RaceTerms} terms */
export function propose(table, terms) {
  const { room, ticket } = table;
  if (!ticket || room?.phase !== "agreeing" || !table.isReady) return;
  // A salt is spent once it is sent, so what it was shown against is stored first.
  table.seals ??= sealsOf(room);
  table.keepSeat();
  table.ask(ASKED.action, { type: "agree", terms, salt: ticket.salt });
}

/** @param {Table} table */
export function throwDie(table) {
  const { room, awaited } = table;
  if (room && awaited?.action === "roll") table.ask(ASKED.action, { type: "roll", after: room.seq });
}

/** @param {Table} table @param {Direction} direction */
export function sail(table, direction) {
  const { room, awaited } = table;
  if (!room || !awaited?.directions?.includes(direction)) return;
  table.ask(ASKED.action, { type: "move", after: room.seq, direction });
}

/** @param {Table} table @param {Square} target */
export function launch(table, target) {
  const { room, awaited } = table;
  if (!awaited || !isRace(room) || !targetsOf(room).some((it) => distance(it, target) === 0)) return;
  table.ask(ASKED.action, { type: "launch", after: room.seq, target });
}

/** @param {Table} table @param {number[]} code */
export function tryCode(table, code) {
  const { room, awaited } = table;
  if (room?.game !== "mastermind" || awaited?.action !== "guess") return;
  const { length, symbols } = room.terms;
  if (code.length !== length || code.some((number) => number < 1 || number > symbols)) return;
  table.ask(ASKED.action, { type: "guess", after: room.seq, code });
}

/** @param {Table} table */
export function resign(table) {
  if (table.link === "up" && table.room?.phase === "playing") table.ask(ASKED.action, { type: "resign" });
}

/** @param {Table} table @param {number} now */
export function claim(table, now) {
  if (table.mayClaim(now)) table.ask(ASKED.action, { type: "claim" });
}

/** A phrase is not worth waiting for, or sending again. @param {Table} table @param {string} phrase */
export function say(table, phrase) {
  if (table.link === "up") table.chores.push({ send: { type: "say", phrase, id: ASKED.talk } });
}

/** @param {Table} table @param {string} freshSalt */
export function offerRematch(table, freshSalt) {
  if (!table.ticket || !table.verdict || !isRace(table.room)) return;
  if (!table.isReady || table.rematchOffered === table.seat) return;
  const nextSalt = table.ticket.nextSalt ?? freshSalt;
  table.keepSeat({ nextSalt });
  askForRematch(table, nextSalt);
}

/** @param {Table} table @param {string} salt */
export function askForRematch(table, salt) {
  table.ask(ASKED.action, { type: "rematch", pledge: hashOf(salt) });
}

/** Before play this gives the seat up. In play the seat is kept, to come back to. @param {Table} table */
export function leave(table) {
  const { room, link } = table;
  if (link === "up") table.chores.push({ send: { type: "leave" } });
  const isWorthKeeping = !room || (room.phase === "playing" && room.guesses?.length !== 0);
  if (link !== "over" && !isWorthKeeping) table.forgetSeat();
  table.link = "over";
}
