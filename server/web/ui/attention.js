// What in a game deserves a sound, a word in the tab's title, or a screen that stays on.

/** @import { Sound } from "#browser/sound.js" */
/** @import { Table } from "#table/table.js" */
/** @import { Tournament } from "#table/tournament.js" */
/** @import { Attempt } from "#ui/attempt.js" */
import { say } from "#protocol/words.js";
import { isTurnOf } from "#table/days.js";
import { isRace, otherSeat } from "#table/room.js";

/** @typedef {{ table?: Table, tournament?: Tournament, isUnattended?: boolean }} Stage What a screen may have on show. */
/** @typedef {ReturnType<typeof lookAt>} Look */

/** The last seconds of a player's clock, each of which ticks. */
const HURRY_SECONDS = 5;

/** The facts whose changes are heard. @param {Stage} stage @param {number} now @param {Attempt} [attempt] */
export function lookAt({ table, tournament, isUnattended }, now, attempt) {
  const room = table?.exit ? undefined : table?.room;
  const race = isRace(room) ? room : undefined;
  const phase = tournament?.standings?.phase;
  const isInPlay = phase ? phase !== "finished" : room !== undefined && !room.result && !table?.isByDays;
  return {
    code: room?.room,
    players: room?.players.length ?? 0,
    throws: race?.throw ?? room?.guesses?.length ?? 0,
    missiles: race?.missiles && race.missiles[0] + race.missiles[1],
    levels: race ? race.score[0] + race.score[1] : 0,
    ending: room?.result && endingSound(room.result.winner, table?.me, race !== undefined),
    call: table && room && table.link === "up" ? callOf(table) : undefined,
    secondsLeft: table?.link === "up" ? secondsLeft(table, now) : undefined,
    phase,
    isLive: isUnattended || isInPlay,
    attempt,
    isSolved: attempt?.found !== undefined,
  };
}

/** @param {number | undefined} winner @param {number | undefined} me @param {boolean} isOfRace @returns {Sound} */
function endingSound(winner, me, isOfRace) {
  // Mastermind has no winner when it is lost.
  if (winner === undefined) return isOfRace ? "level" : "loss";
  return me === undefined || me === winner ? "win" : "loss";
}

/** @param {Look} before @param {Look} after @returns {Sound[]} */
export function soundsBetween(before, after) {
  if (before.phase && before.phase !== "finished" && after.phase === "finished") return ["win"];
  if (after.attempt === before.attempt && after.isSolved && !before.isSolved) return ["level"];
  // A tournament deals its games unasked.
  if (after.code !== before.code) return after.code && before.phase ? ["friend"] : [];
  if (after.ending) return before.ending ? [] : [after.ending];
  if (after.levels > before.levels) return ["level"];
  if (after.players > before.players) return ["friend"];
  /** @type {[Sound, boolean][]} */
  const heard = [
    ["throw", after.throws > before.throws],
    ["launch", Number(after.missiles) < Number(before.missiles)],
    ["turn", after.call !== undefined && before.call === undefined],
    ["hurry", Number(after.secondsLeft) <= HURRY_SECONDS && after.secondsLeft !== before.secondsLeft],
  ];
  return heard.flatMap(([sound, isHeard]) => (isHeard ? [sound] : []));
}

/** What the other player is waiting for this one to do by hand, if anything. @param {Table} table */
function callOf({ room, me, isAutomatic, rematchOffered }) {
  if (me === undefined || room?.game !== "missile_crisis") return undefined;
  if (rematchOffered === otherSeat(me)) return say("headline-rematch");
  if (!isTurnOf(room, me)) return undefined;
  if (room.phase === "agreeing")
    return room.opponent || room.tournament ? undefined : say("headline-friend-here");
  return isAutomatic ? undefined : say("turn-whose", { is_you: true, name: "" });
}

/** The whole seconds that this player has left to act, if a clock is running. @param {Table} table @param {number} now */
function secondsLeft(table, now) {
  const seat = table.room?.next?.seat;
  if (seat === undefined || !table.isOnTheClock || table.isClockStopped) return undefined;
  const left = Math.min((table.turnEnds ?? Infinity) - now, table.bankLeft(seat, now) ?? Infinity);
  return left > 0 ? Math.ceil(left / 1000) : undefined;
}
