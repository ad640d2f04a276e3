// Sentences that more than one view says. `me` is the viewer's own seat.

/** @import { CodeTerms, Direction, Next, Outcome, Phrase, RaceTerms, Room, Seat, Square } from "#protocol/types.js" */
/** @import { Verdict } from "#table/audit.js" */
/** @import { Position } from "#table/outlook.js" */
import { commas, or, say, sentences } from "#protocol/words.js";
import { routesOf } from "#table/outlook.js";
import { isRace, otherSeat, SEATS } from "#table/room.js";
import { shownName } from "#ui/names.js";

const LAST_MINUTES = 5;

export const LETTERS = ["A", "B"];
/** @type {Map<Phrase, string>} */
export const PHRASES = new Map([
  ["hello", say("talk-hello")],
  ["good_luck", say("talk-good-luck")],
  ["nice_move", say("talk-nice-move")],
  ["wow", say("talk-wow")],
  ["hooray", say("talk-hooray")],
  ["good_game", say("talk-good-game")],
]);

/** A time as "2:05". @param {number} milliseconds @param {number} [longest] the seconds beyond which whole hours are enough */
export function clockTime(milliseconds, longest = 3600) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds > longest) return say("common-hours", { count: Math.floor(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** The time to a deadline of days, as in "2 days 4 hours left". @param {number} milliseconds */
export function describeTimeLeft(milliseconds) {
  const minutes = Math.ceil(milliseconds / 60_000);
  if (minutes <= LAST_MINUTES) return say("time-left", { time: clockTime(milliseconds) });
  const days = Math.floor(minutes / (24 * 60));
  const hours = Math.floor(minutes / 60) % 24;
  const [large, small] = [
    days && say("common-days", { count: days }),
    hours && say("common-hours", { count: hours }),
    !days && minutes % 60 && say("common-minutes", { count: minutes % 60 }),
  ].filter(Boolean);
  return say("time-left", { time: small ? say("days-two-units", { large, small }) : large });
}

/**
 * A player's name, with their letter if both have the same.
 * @param {{ players: { name: string }[] }} room @param {Seat} seat
 */
export function nameOf({ players }, seat) {
  const [name, other] = [seat, otherSeat(seat)].map((it) =>
    shownName(players[it]?.name ?? "", say("player-unnamed", { ship: LETTERS[it] })),
  );
  return name === other ? `${name} ${LETTERS[seat]}` : name;
}

/** For words that stand both inside a line and alone. @param {string} words */
export function capitalised(words) {
  return words.replace(/\p{L}/u, (first) => first.toUpperCase());
}

/** @param {Direction} way */
export function describeDirection(way) {
  return say("common-direction", { way });
}

/** Lists where a ship may sail, as "up, down or left". @param {Next} next */
export function describeDirections({ directions = [] }) {
  return or(directions.map(describeDirection));
}

/** Names a square by its row and column, counted from 1. @param {Square} square */
export function describeSquare([row, column]) {
  return say("board-square", { row: row + 1, column: column + 1 });
}

/** What closing `target` would do to both ships. @param {Position} position @param {Square} target */
export function describeLaunch(position, target) {
  const before = routesOf(position);
  const after = routesOf(position, target);
  if (!before || !after) return say("refusal-launch-last-way");
  const effect = (/** @type {Seat} */ seat) => {
    const ship = LETTERS[seat];
    const moves = after[seat].length;
    return before[seat].length === moves
      ? say("aim-same-way", { ship, moves })
      : say("aim-longer-way", { ship, moves, before: before[seat].length });
  };
  return sentences(...SEATS.map(effect));
}

/** @param {number} seconds */
export function describeLength(seconds) {
  return seconds % 60 === 0
    ? say("common-minutes", { count: seconds / 60 })
    : say("common-seconds", { count: seconds });
}

/** The terms, to stand alone. @param {RaceTerms} terms */
export function describeRace(terms) {
  return capitalised(termsInSentence(terms));
}

/** @param {RaceTerms} terms */
export function termsInSentence({ from, to, goal, rules, turn_seconds, turn_days, bank_seconds }) {
  const facts = [
    say("terms-levels-and-rules", { levels: say("terms-levels", { count: to - from + 1, from, to }), rules }),
    say("terms-first-to", { is_crossing: goal === "crossing" }),
    turn_seconds && say("terms-each-turn", { time: say("common-seconds", { count: turn_seconds }) }),
    turn_days && say("terms-each-turn", { time: say("common-days", { count: turn_days }) }),
    bank_seconds && say("terms-each-bank", { time: describeLength(bank_seconds) }),
  ];
  return commas(facts);
}

/** @param {Omit<CodeTerms, "turns">} terms */
export function describeCode({ length, symbols }) {
  return say("terms-code", { length, symbols });
}

/** @param {Room} room @param {Outcome} result @param {Seat} [me] */
export function describeOutcome(room, { winner, reason, score = [0, 0] }, me) {
  const withoutWinner = reason === "abandoned" ? say("ending-called-off") : say("ending-over");
  if (room.guesses) {
    const is_you = me === 0;
    const name = nameOf(room, 0);
    if (winner !== undefined) return say("ending-found-code", { is_you, name, count: room.guesses.length });
    if (reason === "played") return say("ending-out-of-turns", { is_you, name });
    return reason === "resigned" ? say("ending-gave-up", { is_you, name }) : withoutWinner;
  }
  if (winner === undefined)
    return reason === "played" ? say("ending-draw", { score: score[0] }) : withoutWinner;
  const is_you = me === winner;
  const name = nameOf(room, winner);
  const how = howLost(room, reason, otherSeat(winner), me);
  if (how) return sentences(how, say("ending-wins-match", { is_you, name }));
  const won = score[winner];
  const lost = score[otherSeat(winner)];
  const spare = isRace(room) ? room.terms.to - room.level : 0;
  return spare > 0
    ? say("ending-wins-early", { is_you, name, won, lost, spare })
    : say("ending-wins-by", { is_you, name, won, lost });
}

/**
 * How a match was lost, unless that was on the board.
 * @param {Room} room @param {Outcome["reason"]} reason @param {Seat} loser @param {Seat | undefined} me
 */
function howLost(room, reason, loser, me) {
  const is_you = me === loser;
  const name = nameOf(room, loser);
  const hasOnlyBanks = isRace(room) && room.terms.bank_seconds && !room.terms.turn_seconds;
  switch (reason) {
    case "resigned":
      return say("ending-gave-up", { is_you, name });
    case "timeout":
      return hasOnlyBanks
        ? say("ending-out-of-bank", { is_you, name })
        : say("ending-out-of-time", { is_you, name });
    case "forfeit":
      return room.tournament
        ? say("ending-left-tournament", { is_you, name })
        : say("ending-stayed-away", { is_you, name });
  }
}

/** @param {Room} room @param {Verdict | undefined} verdict */
export function describeVerdict(room, verdict) {
  if (!verdict) return say("verdict-checking");
  if (verdict.kind === "foul") return say("verdict-foul", { why: verdict.why });
  if (verdict.kind === "unchecked") return say("verdict-unchecked");
  const is_code = room.guesses !== undefined;
  return verdict.kind === "fair" ? say("verdict-fair", { is_code }) : say("verdict-consistent", { is_code });
}

/**
 * What closing the page means in a game by days.
 * @param {{ isLinkTemporary: boolean, isInvitedOnly: boolean }} table
 */
export function describeClosing({ isLinkTemporary, isInvitedOnly }) {
  if (isLinkTemporary) return say("days-closing-temporary");
  return isInvitedOnly ? say("days-closing-hosted") : say("days-closing");
}

/** The score over rematches, with this match if it is over. @param {Room} room */
export function describeSeries(room) {
  const [first, second] = SEATS.map((seat) => nameOf(room, seat));
  const wins = SEATS.map((seat) => (room.series?.[seat] ?? 0) + Number(room.result?.winner === seat));
  return say("ending-series", { first, first_wins: wins[0], second, second_wins: wins[1] });
}
