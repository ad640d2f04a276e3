// What a race tells a player: who is acting, what they can do, and what taking too long costs.

/** @import { Advice, Next, RaceRoom, RaceTerms, Room, Square } from "#protocol/types.js" */
/** @import { Controls } from "#ui/controls.js" */
import { fuelLeft } from "#table/outlook.js";
import { isAt, straitOf } from "#table/room.js";
import { fuelWarning } from "#table/teaching.js";
import {
  describeClosing,
  count,
  describeDirections,
  describeLaunch,
  describeSquare,
  DIRECTION_NAMES,
  nameOf,
} from "#ui/text.js";

const CLAIM_AFTER_SECONDS = 60;
const CLAIM_RULE =
  "If a player is away and keeps the other waiting for a minute, the other may claim the win.";
const DAYS_RULE =
  "Take your turn when it suits you, and close the page in between. If a turn is not finished in time, that player loses the match.";
const BANK_RULE = "Your time bank runs down while it is your turn. If it runs out, you lose the match.";

/** The rules of time that apply under these terms. @param {Room} room @param {RaceTerms} terms */
export function timeRules({ opponent, tournament }, { turn_seconds, turn_days, bank_seconds }) {
  const isClockFirst = [turn_seconds, bank_seconds].some((it) => it && it <= CLAIM_AFTER_SECONDS);
  const clockRule = `The clock gives ${count(turn_seconds, "second")} for each throw or move. If it runs out, that player loses the match.`;
  return [
    turn_seconds > 0 && clockRule,
    !!bank_seconds && BANK_RULE,
    !opponent && !tournament && (turn_days ? DAYS_RULE : !isClockFirst && CLAIM_RULE),
  ].filter((it) => it !== false);
}

/** @param {Controls} controls @param {RaceRoom} room @returns {[text: string, tone: string]} */
export function raceStatus(controls, room) {
  const { table, ui } = controls;
  const { next } = room;
  if (!next || ui.wonLevel) return ["", "dim"];
  if (table.link !== "up") return ["Waiting for the connection…", "dim"];
  if (table.hint) return [describeHint(table.hint), "good long"];
  if (table.isHintComing) return ["Thinking of a hint…", "good"];
  if (ui.aim) return aimStatus(controls, room, ui.aim);
  return table.plays(next.seat) ? ownTurn(controls, room, next) : othersTurn(controls, room, next);
}

/** @param {Controls} controls @param {RaceRoom} room @param {Next} next @returns {[string, string]} */
function ownTurn({ table }, room, next) {
  const name = nameOf(room, next.seat);
  const tone = `seat${next.seat}`;
  const whom = table.isShared ? name : "you";
  if (table.isSailingHome) return [`No missile can matter now. Sailing home for ${whom}…`, "good"];
  if (next.directions) {
    const fuel = fuelWarning(table);
    const move = fuel === undefined ? ownMove(next, fuelLeft(room, next.seat)) : describeFuel(fuel);
    if (table.isShared) return [`${name}: ${move}`, `${tone} long`];
    return [move, fuel === undefined ? "gold" : "gold long"];
  }
  if (table.isAuto) return [`Throwing for ${whom}…`, "dim"];
  return [table.isShared ? `${name}, throw the die!` : "Your turn. Throw the die!", tone];
}

/** @param {Controls} controls @param {RaceRoom} room @param {Next} next @returns {[string, string]} */
function othersTurn({ table, now }, room, next) {
  const name = nameOf(room, next.seat);
  if (table.isByDays && table.savedSeat) return [describeClosing(table), "dim"];
  if (table.mayClaim(now)) return ["The other player is still away.", "gold"];
  const claimLeft = table.claimLeft(now);
  // The wait is told in tens of seconds, as a screen reader says each change.
  const promise = claimLeft
    ? ` In under ${10 * Math.ceil(claimLeft / 10_000)} seconds you can claim the win.`
    : "";
  if (table.awaySince[next.seat] !== undefined && !table.isByDays)
    return [`${name} is away.${promise}`, "dim"];
  if (!next.directions) return [`${name} to throw.`, "dim"];
  return [next.orders ? `${name} is giving orders.` : `${name} has a six!`, `seat${next.seat}`];
}

/** @param {number} left */
function describeFuel(left) {
  return left > 0
    ? `Fuel is low! After ${count(left, "more move")} you can only take a shortest way to the star.`
    : "Your fuel is gone. You can still sail, but only by a shortest way to the star.";
}

/** @param {Advice} hint */
function describeHint({ order, reason }) {
  return `${"sail" in order ? `Sail ${DIRECTION_NAMES[order.sail]}` : "Launch here"}. ${reason}`;
}

/** @param {Controls} controls @param {RaceRoom} room @param {Square} aim @returns {[string, string]} */
function aimStatus(controls, room, aim) {
  if (controls.mayLaunch) return [`At ${describeSquare(aim)}: ${describeLaunch(room, aim)}`, "gold long"];
  return noTargetStatus(room.board, aim);
}

/** For sights that are on nothing that can be hit. @param {string[]} board @param {Square} aim @returns {[string, string]} */
export function noTargetStatus(board, aim) {
  return isAt(aim, straitOf(board))
    ? ["Point at the water to close, then launch.", "gold"]
    : [`You cannot hit ${describeSquare(aim)}.`, "dim"];
}

/** @param {Next} next @param {number | undefined} fuel */
function ownMove({ orders, directions = [], protected: protectedSquares }, fuel) {
  const missile = protectedSquares ? ", or use a missile" : "";
  const have = orders ? `You have ${count(orders, "order")}${fuel === 0 ? " and no fuel" : ""}.` : "A six!";
  return `${have} Sail ${describeDirections(directions)}${missile}.`;
}
