// What a person can do at a table. An action that is not awaited does nothing.

/** @import { Direction, Phrase, RaceTerms, Request, Room, Square } from "#protocol/types.js" */
/** @import { Exit, Table } from "#table/table.js" */
import { same } from "#protocol/json.js";
import { say } from "#protocol/words.js";
import { commitmentsOf, hashOf } from "#table/dice.js";
import { REQUEST_ID } from "#table/requests.js";
import { isAt, isRace, otherSeat, targetsOf } from "#table/room.js";

/** @param {Table} table */
export function requestEntry(table) {
  const request = entryRequest(table);
  // The seat is saved first, so that neither a lost answer nor a reload loses it.
  if (request?.type === "join") table.saveSeat();
  if (request) table.request(REQUEST_ID.entry, request);
}

/** @param {Table} table @returns {Request | undefined} */
function entryRequest({ savedSeat, code: room }) {
  if (!savedSeat) return room ? { type: "watch", room } : undefined;
  const { seat, isLinked, token, salt, opening } = savedSeat;
  if (room && (seat !== undefined || isLinked)) return { type: "resume", room, token };
  if (room) return { type: "join", room, token, pledge: hashOf(salt) };
  const hasDice = opening?.type !== "create" || opening.game === "missile_crisis";
  return opening && { ...opening, pledge: hasDice ? hashOf(salt) : undefined };
}

/**
 * Leaves for the free seat of another room, with a salt and a token that nobody has seen.
 * @param {Table} table @param {string} [room] With none, the quick match is asked for again.
 */
export function joinAfresh(table, room) {
  table.send({ type: "leave" });
  table.moveTo(room, { seat: undefined, salt: table.random(), token: table.random(), isLinked: undefined });
  requestEntry(table);
}

/** @param {Table} table */
export function throwDie(table) {
  const { room, awaited } = table;
  if (room && awaited?.action === "roll") table.act({ type: "roll", after: room.seq });
}

/** @param {Table} table @param {Direction} direction */
export function sail(table, direction) {
  const { room, awaited } = table;
  if (!room || !awaited?.directions?.includes(direction)) return;
  table.act({ type: "move", after: room.seq, direction });
}

/** @param {Table} table @param {Square} target */
export function launch(table, target) {
  const { room, awaited } = table;
  if (!awaited || !isRace(room) || !targetsOf(room).some((it) => isAt(it, target))) return;
  table.act({ type: "launch", after: room.seq, target });
}

/** @param {Table} table */
export function askForHint(table) {
  const { room, awaited } = table;
  if (!room || !table.hasHints || !awaited?.directions || table.isHintComing) return;
  table.request(REQUEST_ID.hint, { type: "hint", after: room.seq });
}

/** @param {Table} table @param {number[]} code */
export function sendGuess(table, code) {
  const { room, awaited } = table;
  if (room?.game !== "mastermind" || awaited?.action !== "guess") return;
  const { length, symbols } = room.terms;
  if (code.length !== length || code.some((number) => number < 1 || number > symbols)) return;
  table.act({ type: "guess", after: room.seq, code });
}

/** @param {Table} table @param {number} number */
export function toggleCrossed(table, number) {
  const { crossed } = table;
  table.saveSeat({
    crossed: crossed.includes(number) ? crossed.filter((it) => it !== number) : [...crossed, number],
  });
}

/** @param {Table} table */
export function countHint(table) {
  table.saveSeat({ hints: (table.savedSeat?.hints ?? 0) + 1 });
}

/** @param {Table} table */
export function resign(table) {
  if (table.link === "up" && table.room?.phase === "playing") table.act({ type: "resign" });
}

/** @param {Table} table @param {number} now */
export function claim(table, now) {
  if (table.mayClaim(now)) table.act({ type: "claim" });
}

/** Says a phrase. Its answer is not awaited, and it is never sent again. @param {Table} table @param {Phrase} phrase */
export function talk(table, phrase) {
  if (table.link === "up") table.send({ type: "say", phrase, id: REQUEST_ID.talk });
}

/** @param {Table} table */
export function offerRematch(table, freshSalt = table.random()) {
  if (!table.savedSeat || !table.mayRematch) return;
  const nextSalt = table.savedSeat.nextSalt ?? freshSalt;
  table.saveSeat({ nextSalt });
  requestRematch(table, nextSalt);
}

/**
 * Takes an offer back. Its salt is kept until the server agrees, as the other player may have said yes meanwhile.
 * @param {Table} table
 */
export function withdrawRematch(table) {
  if (table.mayWithdrawRematch) table.act({ type: "withdraw_rematch" });
}

/** @param {Table} table @param {string} salt */
export function requestRematch(table, salt) {
  table.act({ type: "rematch", pledge: hashOf(salt) });
}

/**
 * Closes the table. The server is told nothing of a game by days, or of one that awaits another device.
 * @param {Table} table
 */
export function leave(table) {
  if (table.absence === "days" || table.lacksSalt) table.link = "over";
  else leaveRoom(table);
}

/**
 * Leaves the room. Before play this gives the seat up. In play the seat is kept, to come back to.
 * @param {Table} table
 */
function leaveRoom(table) {
  const { room, link } = table;
  if (link === "up") table.send({ type: "leave" });
  const isInPlay = room?.phase === "playing" && room.guesses?.length !== 0;
  // With no link, or an answer still to come, play may have begun unseen.
  const mayBeInPlay = !table.isReady && !room?.result;
  if (link !== "over" && !isInPlay && !mayBeInPlay) table.forgetSeat();
  table.link = "over";
}

/** Gives up the seat of a game by days that has not begun. @param {Table} table */
export function callOff(table) {
  if (table.mayCallOff && table.link === "up")
    giveUpSeat(table, { to: "stop", note: say("called-off-by-you") });
}

/** @param {Table} table @param {Exit} exit */
export function giveUpSeat(table, exit) {
  leaveRoom(table);
  table.forgetSeat();
  table.end(exit);
}

/**
 * Proposes terms for a race. A proposal is also a yes, and stands until another takes its place.
 * @param {Table} table @param {RaceTerms} terms
 */
export function propose(table, terms) {
  const { room, savedSeat } = table;
  if (!savedSeat || room?.phase !== "agreeing" || !table.isReady || table.lacksSalt) return;
  const publicSalt = table.isPledgedElsewhere ? table.ownPlayer?.salt : undefined;
  // A salt is spent once it is sent, so what it was shown against is stored first. One that is public seals nothing.
  if (!publicSalt) table.commitments ??= commitmentsOf(room);
  table.saveSeat(table.isHost ? { terms } : {});
  table.act({ type: "agree", terms, salt: publicSalt ?? savedSeat.salt });
}

/** @param {Table} table @param {RaceTerms} terms */
export function editTerms(table, terms) {
  table.draft = terms;
  if (table.isHost) table.saveSeat({ terms });
  keepProposalCurrent(table);
}

/**
 * Brings back the host's own terms, which a reopened room or a reloaded page would lose.
 * @param {Table} table @param {Room} room
 */
export function restoreHostsTerms(table, room) {
  const terms = table.savedSeat?.terms;
  if (!table.isHost || room.series || room.players[0].proposal || same(terms, room.terms)) return;
  table.draft ??= terms;
}

/**
 * Sends the changes of a player who is ready, or they could be started on the old terms. A change that would itself
 * start the match waits for their word.
 * @param {Table} table
 */
export function keepProposalCurrent(table) {
  const { room, seat, draft } = table;
  if (!room || seat === undefined || !draft) return;
  const [own, theirs] = [seat, otherSeat(seat)].map((it) => room.players[it]?.proposal);
  if (own && !same(own, draft) && !same(theirs, draft)) propose(table, draft);
}

/**
 * Agrees for a player who came to a quick match, a tournament or a captain, as coming is a yes.
 * @param {Table} table
 */
export function agreeIfImplied(table) {
  const { room, seat } = table;
  if (room?.game !== "missile_crisis" || seat === undefined || room.players[seat]?.proposal) return;
  if (table.isHidden) return;
  if (room.quick || room.tournament || room.captain || (table.startsAtOnce && !room.series))
    propose(table, room.terms);
}

/**
 * Notes whether the page is out of sight. Once it is back, it agrees to what it held back.
 * @param {Table} table @param {boolean} isHidden
 */
export function setHidden(table, isHidden) {
  const isBack = table.isHidden && !isHidden;
  table.isHidden = isHidden;
  if (isBack) agreeIfImplied(table);
}
