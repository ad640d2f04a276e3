// The check of a finished room. Each `wrong...` function gives what is wrong, or nothing.

/** @import { CodeTerms, Guess, Outcome, Room, RoomEvent } from "#protocol/types.js" */
/** @import { Commitments } from "#table/dice.js" */
/** @import { Transcript } from "#table/transcript.js" */
import { same } from "#protocol/json.js";
import { say } from "#protocol/words.js";
import { isTrueStart } from "#table/boards.js";
import { commitmentsOf, draw, hashOf } from "#table/dice.js";
import { isRace } from "#table/room.js";

/**
 * `consistent` is for a spectator, or a second device, that came too late to see the commitments.
 * @typedef {{ kind: "fair" | "consistent" | "unchecked" } | { kind: "foul", why: string }} Verdict
 */

const DIE_SIDES = 6;
// prettier-ignore
const KNOWN_EVENTS = [
  "joined", "vacated", "proposed", "level_started", "rolled", "moved", "launched", "level_won", "guessed", "finished",
];
const KNOWN_ENDINGS = ["played", "resigned", "timeout", "forfeit", "abandoned"];

/**
 * @param {Room} room @param {Outcome} result @param {Transcript} transcript
 * @param {Commitments | undefined} commitments as they were seen before play
 * @returns {Verdict}
 */
export function audit(room, result, transcript, commitments) {
  const { events } = transcript;
  const isKnown =
    events.every((it) => KNOWN_EVENTS.includes(it.type)) && KNOWN_ENDINGS.includes(result.reason);
  const isCheckable = isKnown && transcript.isComplete(room);
  // What was seen is checked with or without the rest, so that holding the record back hides nothing.
  const why =
    transcript.contradiction ??
    wrongCommitment(room, result, commitments) ??
    (room.game === "mastermind" ? wrongCode(room.terms, result, events) : wrongThrow(room, result, events)) ??
    (isCheckable
      ? (wrongEnding(room, result, events) ?? wrongThrower(events) ?? wrongBoard(room, events))
      : undefined);
  if (why) return { kind: "foul", why };
  if (!isCheckable) return { kind: "unchecked" };
  return { kind: commitments ? "fair" : "consistent" };
}

/** @param {Room} room @param {Outcome} result @param {Commitments | undefined} commitments */
function wrongCommitment(room, { secret }, commitments) {
  if (commitments && !same(commitments, commitmentsOf(room))) return say("foul-commitments");
  return hashOf(secret) === room.commitment ? undefined : say("common-foul-other-secret");
}

/** @param {Room} room @param {Outcome} result @param {RoomEvent[]} events */
function wrongThrow({ players, board }, { secret }, events) {
  const throws = events.filter((event) => event.type === "rolled");
  const isPledged = players.every(({ salt, pledge }) =>
    salt === undefined ? !pledge : hashOf(salt) === pledge,
  );
  if (board && !isPledged) return say("foul-salt");
  const salts = players.map((player) => player.salt);
  const wrong = throws.find((it) => it.die !== draw(secret, salts, it.throw, DIE_SIDES));
  return wrong && say("foul-throw", { number: wrong.throw });
}

/**
 * Checks every board, as some levels may have begun while the player was away.
 * @param {Room} room @param {RoomEvent[]} events
 */
function wrongBoard(room, events) {
  const starts = events.filter((event) => event.type === "level_started");
  const wrong = isRace(room) && starts.find((it, place) => !isTrueStart(room, it, room.terms.from + place));
  return wrong ? say("foul-board", { level: wrong.level }) : undefined;
}

/**
 * Checks who got each throw. True dice are no use if one can be skipped, or dealt to the other player.
 * @param {RoomEvent[]} events
 */
function wrongThrower(events) {
  let levels = 0;
  let throws = 0;
  let thrower = 0;
  for (const event of events) {
    if (event.type === "level_started") {
      thrower = levels % 2;
      levels++;
    }
    if (event.type !== "rolled") continue;
    throws++;
    if (event.throw !== throws) return say("foul-throw-missing", { number: throws });
    if (event.seat !== thrower) return say("foul-thrower", { number: throws });
    thrower = 1 - thrower;
  }
  return undefined;
}

/** @param {Room} room @param {Outcome} result @param {RoomEvent[]} events */
function wrongEnding(room, result, events) {
  const summary = (/** @type {Outcome} */ it) => [it.reason, it.winner, it.secret, it.score, it.code];
  const last = events.at(-1);
  const isThisGame =
    last?.type === "finished" && last.seq === room.seq && same(summary(last), summary(result));
  return isThisGame ? undefined : say("foul-record");
}

/** @param {CodeTerms} terms @param {Outcome} result @param {RoomEvent[]} events */
function wrongCode({ length, symbols }, result, events) {
  const code = Array.from({ length }, (_, place) => draw(result.secret, [], place + 1, symbols));
  if (!same(code, result.code)) return say("foul-code");
  const wrong = events.filter((event) => event.type === "guessed").find((it) => !isTrueAnswer(it, code));
  return wrong && say("foul-answer");
}

/** @param {Guess} guess @param {number[]} code */
function isTrueAnswer(guess, code) {
  const exact = code.filter((number, place) => number === guess.code[place]).length;
  let common = 0;
  for (const number of new Set(code)) {
    const times = [code, guess.code].map((list) => list.filter((it) => it === number).length);
    common += Math.min(...times);
  }
  return guess.exact === exact && guess.misplaced === common - exact;
}
