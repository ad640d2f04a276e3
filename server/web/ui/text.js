// Sentences that more than one view says. `me` is the viewer's own seat.

/** @import { CodeTerms, Direction, Ending, Guess, Outcome, Phrase, Player, RaceTerms, Room, Seat, Square } from "#protocol/types.js" */
/** @import { Verdict } from "#table/audit.js" */
/** @import { Position } from "#table/outlook.js" */
import { RULE_SETS } from "#protocol/rules.js";
import { routesOf } from "#table/outlook.js";
import { isRace, otherSeat, SEATS } from "#table/room.js";
import { shownName } from "#ui/names.js";

export const BUSY = "The server is busy. Trying again…";
export const NO_SERVER_YET = "The server is not there yet. Still trying…";
export const CONNECTION_LOST = "The connection is lost. Trying again…";

const LAST_MINUTES = 5;

export const LETTERS = ["A", "B"];
/** @type {Record<Direction, string>} */
export const DIRECTION_NAMES = { U: "up", D: "down", L: "left", R: "right" };
/** @type {Partial<Record<Ending, string>>} */
const WAYS_TO_LOSE = { resigned: "gave up", timeout: "ran out of time", forfeit: "stayed away" };
/** @type {Map<Phrase, string>} */
export const PHRASES = new Map([
  ["hello", "Hello!"],
  ["good_luck", "Good luck!"],
  ["nice_move", "Nice move!"],
  ["wow", "Wow!"],
  ["hooray", "Hooray!"],
  ["good_game", "Good game!"],
]);
/** @param {string | undefined} delay why an answer is late, if it is */
export function describeDelay(delay) {
  return delay && `${delay} Trying again…`;
}

/** @param {string} what "game" or "tournament" */
export function describeWrongStore(what) {
  return `This server does not have your ${what}. Was it started from another folder? This browser keeps your place, and goes on when the right server is back.`;
}

/** @param {number} howMany @param {string} thing */
export function count(howMany, thing) {
  return `${howMany.toLocaleString("en")} ${thing}${howMany === 1 ? "" : /[sx]$/.test(thing) ? "es" : "s"}`;
}

/** @param {number} milliseconds @param {number} [longest] the seconds beyond which whole hours are enough */
export function span(milliseconds, longest = 3600) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds > longest) return count(Math.floor(seconds / 3600), "hour");
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** The time to a deadline of days, as in "2 days 4 hours left". @param {number} milliseconds */
export function describeTimeLeft(milliseconds) {
  const minutes = Math.ceil(milliseconds / 60_000);
  if (minutes <= LAST_MINUTES) return `${span(milliseconds)} left`;
  const days = Math.floor(minutes / (24 * 60));
  const hours = Math.floor(minutes / 60) % 24;
  const parts = [
    days && count(days, "day"),
    hours && count(hours, "hour"),
    !days && minutes % 60 && count(minutes % 60, "minute"),
  ];
  return `${parts.filter(Boolean).join(" ")} left`;
}

/**
 * A player's name, with their letter if both have the same.
 * @param {{ players: Player[] }} room @param {Seat} seat
 */
export function nameOf({ players }, seat) {
  const [name, other] = [seat, otherSeat(seat)].map((it) =>
    shownName(players[it]?.name ?? "", `Player ${LETTERS[it]}`),
  );
  return name === other ? `${name} ${LETTERS[seat]}` : name;
}

/** @param {Room} room @param {Seat} seat @param {Seat | undefined} me */
export function who(room, seat, me) {
  return seat === me ? "You" : nameOf(room, seat);
}

/** @param {Room} room @param {Seat} seat @param {Seat | undefined} me */
export function wins(room, seat, me) {
  return seat === me ? "You win" : `${nameOf(room, seat)} wins`;
}

/** Lists directions as "up, down or left". @param {Direction[]} directions */
export function describeDirections(directions) {
  const names = directions.map((way) => DIRECTION_NAMES[way]);
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
}

/** Names a square by its row and column, counted from 1. @param {Square} square */
export function describeSquare([row, column]) {
  return `row ${row + 1}, column ${column + 1}`;
}

/** What closing `target` would do to both ships. @param {Position} position @param {Square} target */
export function describeLaunch(position, target) {
  const before = routesOf(position);
  const after = routesOf(position, target);
  if (!before || !after) return "That would leave a ship with no way to its goal.";
  const effect = (/** @type {Seat} */ seat) => {
    const was = before[seat].length;
    const now = after[seat].length;
    return was === now ? `still needs ${count(now, "move")}` : `needs ${now} moves, not ${was}`;
  };
  return SEATS.map((seat) => `${LETTERS[seat]} ${effect(seat)}.`).join(" ");
}

/** @param {number} seconds */
export function describeLength(seconds) {
  return seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");
}

/** @param {RaceTerms} terms */
export function describeRace({ from, to, goal, rules, turn_seconds, turn_days, bank_seconds }) {
  const levels = from === to ? `Level ${from}` : `Levels ${from} to ${to}`;
  const limit = turn_days ? count(turn_days, "day") : turn_seconds > 0 && count(turn_seconds, "second");
  const clock = limit ? `, ${limit} a turn` : "";
  const bank = bank_seconds ? `, ${describeLength(bank_seconds)} each for the match` : "";
  return `${levels}${RULE_SETS[rules].afterLevels}, first to ${goal === "crossing" ? "cross" : "reach"} the strait${clock}${bank}`;
}

/** @param {Omit<CodeTerms, "turns">} terms */
export function describeCode({ length, symbols }) {
  return length * symbols === 1 ? "just the number 1" : `${count(length, "number")} from 1 to ${symbols}`;
}

/** @param {Room} room @param {Outcome} result @param {Seat | undefined} me */
export function describeOutcome(room, { winner, reason, score = [0, 0] }, me) {
  const withoutWinner = reason === "abandoned" ? "The game was called off." : "The game is over.";
  if (room.guesses) {
    const player = who(room, 0, me);
    if (winner !== undefined) return `${player} found the code in ${count(room.guesses.length, "turn")}!`;
    if (reason === "played") return `${player} ran out of turns.`;
    return reason === "resigned" ? `${player} gave up.` : withoutWinner;
  }
  if (winner === undefined) return reason === "played" ? `It is a draw, ${score[0]} all.` : withoutWinner;
  const win = `${wins(room, winner, me)} the match`;
  const loser = otherSeat(winner);
  // An organiser may have removed them.
  const how = room.tournament && reason === "forfeit" ? "left the game" : WAYS_TO_LOSE[reason];
  if (how) return `${who(room, loser, me)} ${how}. ${win}.`;
  const left = isRace(room) ? room.terms.to - room.level : 0;
  return `${win}, ${score[winner]} to ${score[loser]}${left > 0 ? `, with ${count(left, "level")} to spare` : ""}.`;
}

/** @param {Room} room @param {Verdict | undefined} verdict */
export function describeVerdict(room, verdict) {
  if (!verdict) return "Checking…";
  if (verdict.kind === "foul") return `Warning: this game was not fair. ${verdict.why}`;
  if (verdict.kind === "unchecked")
    return "Warning: this game could not be checked, as its record is missing or needs a newer page.";
  if (room.guesses && verdict.kind === "consistent")
    return "Every answer adds up, but this device did not see the start.";
  if (room.guesses) return "Checked: the code never changed.";
  if (verdict.kind === "fair") return "Every throw was checked: the dice were fair.";
  return "Every throw adds up, but this device did not see the start.";
}

/** @param {Guess} guess */
export function describeGuess({ code, exact, misplaced }) {
  return `${code.join(" ")}: ${exact} in the right place, ${misplaced} in the wrong place.`;
}

/**
 * What closing the page means in a game by days.
 * @param {{ isLinkTemporary: boolean, isInvitedOnly: boolean }} table
 */
export function describeClosing({ isLinkTemporary, isInvitedOnly }) {
  if (isLinkTemporary)
    return "This address will not last. Before you go, save your link from “Another device”.";
  return isInvitedOnly
    ? "You can close this page, and come back while your friend has the game open."
    : "You can close this page, and come back for your turn.";
}

/** The score over rematches, with this match if it is over. @param {Room} room */
export function describeSeries(room) {
  const wins = (/** @type {Seat} */ seat) =>
    `${nameOf(room, seat)} ${(room.series?.[seat] ?? 0) + Number(room.result?.winner === seat)}`;
  return `Matches won: ${wins(0)}, ${wins(1)}.`;
}
