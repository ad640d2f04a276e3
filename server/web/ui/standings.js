// What more than one view says about a tournament.

/** @import { CodeTerms, RaceTerms, Standing, Standings, Terms } from "#protocol/types.js" */
/** @import { Tournament } from "#table/tournament.js" */
import { commas, say } from "#protocol/words.js";
import { shownName } from "#ui/names.js";
import { clockTime, describeCode, describeRace } from "#ui/text.js";

/** The titles that nobody typed, as they are stored and sent. */
export const USUAL_TITLES = {
  islands: "Islands tournament",
  classic: "Classic tournament",
  mastermind: "Mastermind tournament",
};
export const MAX_TITLE_LENGTH = 80;
const REHEARSAL_MARK = "Rehearsal: ";

/** A title for the screen. One that nobody typed is in the reader's language. @param {string} title @returns {string} */
export function describeTitle(title) {
  if (title.startsWith(REHEARSAL_MARK))
    return say("common-title-rehearsal", { title: describeTitle(title.slice(REHEARSAL_MARK.length)) });
  const game = Object.entries(USUAL_TITLES).find(([, usual]) => usual === title)?.[0];
  return game
    ? say("common-title-usual", { game })
    : shownName(title, say("tournament-name"), MAX_TITLE_LENGTH);
}

/** @param {number} rank */
export function ordinal(rank) {
  return say("standings-ordinal", { rank });
}

/** The viewer's own rank, once they have played. @param {Standing} place @param {Standings} standings */
export function describeRank({ player, rank, points }, { players, entrants, phase }) {
  const isShared = players.some((it) => it.rank === rank && it.player !== player);
  return say("player-rank", {
    is_over: phase === "finished",
    is_shared: isShared,
    place: ordinal(rank),
    entrants,
    points,
  });
}

/** @param {RaceTerms | CodeTerms} terms */
export function describeContest(terms) {
  return "rules" in terms
    ? say("contest-race", { terms: describeRace(terms) })
    : say("contest-code", { terms: describeCode(terms) });
}

/** The figures that rank equal points, in order. @param {Standing} row @param {Standings} standings */
export function tiebreaksOf({ tiebreak, second_tiebreak = 0 }, { terms }) {
  return isOneLevel(terms) ? [second_tiebreak] : [tiebreak, second_tiebreak];
}

/** @param {Standing} row @param {Standings} standings */
export function describeTiebreak({ tiebreak: count, second_tiebreak: second = 0 }, { terms }) {
  if (!("rules" in terms))
    return commas([say("tiebreak-guesses", { count }), say("tiebreak-tries", { count: second })]);
  return commas([
    !isOneLevel(terms) && say("tiebreak-levels", { count }),
    say("tiebreak-opponents", { count: second }),
  ]);
}

/** @param {Standings} standings */
export function describeOrderOfTies({ terms }) {
  return "rules" in terms
    ? say("tiebreak-race-order", { has_levels: !isOneLevel(terms) })
    : say("tiebreak-code-order");
}

/** Whether it is a race of one level, in which the levels won would only repeat the points. @param {Terms} terms */
function isOneLevel(terms) {
  return "rules" in terms && terms.from === terms.to;
}

/**
 * The timer in figures, and what they mean.
 * @param {Tournament} tournament @param {number} now @returns {[figures: string, words: string]}
 */
export function describeTimer(tournament, now) {
  const left = tournament.timeLeft(now);
  const closing = tournament.closingLeft(now);
  const figures = clockTime(closing ?? left, Infinity);
  if (tournament.phase === "finished") return ["", say("timer-finished")];
  if (tournament.phase === "waiting") return [figures, say("timer-waiting")];
  if (tournament.phase === "paused") return [figures, say("tournament-paused-title")];
  return [figures, left > 0 ? say("timer-playing") : say("timer-closing")];
}
