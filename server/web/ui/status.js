// What a race tells a player: who is acting, what they can do, and what taking too long costs.

/** @import { Advice, Next, RaceRoom, RaceTerms, Room, Square } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { TableUi } from "#ui/table.js" */
import { say, sentences } from "#protocol/words.js";
import { fuelLeft } from "#table/outlook.js";
import { isAt, straitOf } from "#table/room.js";
import { fuelWarning } from "#table/teaching.js";
import {
  describeClosing,
  describeDirection,
  describeDirections,
  describeLaunch,
  describeSquare,
  nameOf,
} from "#ui/text.js";

const CLAIM_AFTER_SECONDS = 60;

/** The rules of time that apply under these terms. @param {Room} room @param {RaceTerms} terms */
export function timeRules({ opponent, tournament }, { turn_seconds, turn_days, bank_seconds }) {
  const isClockFirst = [turn_seconds, bank_seconds].some((it) => it && it <= CLAIM_AFTER_SECONDS);
  return [
    turn_seconds > 0 && say("rules-clock", { count: turn_seconds }),
    !!bank_seconds && say("rules-bank"),
    !opponent && !tournament && (turn_days ? say("days-rule-page") : !isClockFirst && say("rules-claim")),
  ];
}

/** @param {TableUi} ui @param {RaceRoom} room @param {number} now @returns {[text: string, tone: string]} */
export function raceStatus({ table, wonLevel, controls: { aim, target } }, room, now) {
  const { next } = room;
  if (!next || wonLevel) return ["", "dim"];
  if (table.link !== "up") return [say("turn-no-link"), "dim"];
  if (table.hint) return [describeHint(table.hint), "good long"];
  if (table.isHintComing) return [say("hint-coming"), "good"];
  if (target)
    return [
      say("aim-at", { square: describeSquare(target), effect: describeLaunch(room, target) }),
      "gold long",
    ];
  if (aim) return noTargetStatus(room.board, aim);
  return table.plays(next.seat) ? ownTurn(table, room, next) : othersTurn(table, room, next, now);
}

/** @param {Table} table @param {RaceRoom} room @param {Next} next @returns {[string, string]} */
function ownTurn(table, room, next) {
  const name = nameOf(room, next.seat);
  const tone = `seat${next.seat}`;
  const is_you = !table.isShared;
  if (table.isSailingHome)
    return [is_you ? say("turn-sailing-home") : say("turn-sailing-home-for", { name }), "good"];
  if (next.directions) {
    const fuel = fuelWarning(table);
    const move = fuel === undefined ? ownMove(next, fuelLeft(room, next.seat)) : describeFuel(fuel);
    if (table.isShared) return [say("talk-said", { name, phrase: move }), `${tone} long`];
    return [move, fuel === undefined ? "gold" : "gold long"];
  }
  if (table.isAuto) return [say("turn-throwing-for", { is_you, name }), "dim"];
  return [say("turn-throw", { is_you, name }), tone];
}

/** @param {Table} table @param {RaceRoom} room @param {Next} next @param {number} now @returns {[string, string]} */
function othersTurn(table, room, next, now) {
  const name = nameOf(room, next.seat);
  if (table.isByDays && table.savedSeat) return [describeClosing(table), "dim"];
  if (table.mayClaim(now)) return [say("turn-still-away"), "gold"];
  const claimLeft = table.claimLeft(now);
  // The wait is told in tens of seconds, as a screen reader says each change.
  const promise = !!claimLeft && say("turn-claim-soon", { count: 10 * Math.ceil(claimLeft / 10_000) });
  if (table.awaySince[next.seat] !== undefined && !table.isByDays)
    return [sentences(say("player-is-away", { name }), promise), "dim"];
  if (!next.directions) return [say("turn-other-throws", { name }), "dim"];
  return [
    next.orders ? say("turn-other-orders", { name }) : say("turn-other-six", { name }),
    `seat${next.seat}`,
  ];
}

/** @param {number} left */
function describeFuel(left) {
  return left > 0 ? say("turn-fuel-low", { count: left }) : say("turn-fuel-gone");
}

/** @param {Advice} hint */
function describeHint({ order, reason }) {
  const advice =
    "sail" in order
      ? say("turn-sail", { directions: describeDirection(order.sail) })
      : say("hint-launch-here");
  return sentences(advice, reason);
}

/** For sights that are on nothing that can be hit. @param {string[]} board @param {Square} aim @returns {[string, string]} */
export function noTargetStatus(board, aim) {
  return isAt(aim, straitOf(board))
    ? [say("aim-how-touch"), "gold"]
    : [say("aim-cannot-hit", { square: describeSquare(aim) }), "dim"];
}

/** @param {Next} next @param {number | undefined} fuel */
function ownMove(next, fuel) {
  const directions = describeDirections(next);
  return sentences(
    next.orders ? say("turn-orders", { count: next.orders, has_fuel: fuel !== 0 }) : say("turn-six"),
    next.protected ? say("turn-sail-or-missile", { directions }) : say("turn-sail", { directions }),
  );
}
