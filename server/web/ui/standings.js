// What more than one view says about a tournament.

/** @import { CodeTerms, RaceTerms, Standing, Standings } from "#protocol/types.js" */
/** @import { Tournament } from "#table/tournament.js" */
import { commas, say } from "#protocol/words.js";
import { shownTitle } from "#ui/names.js";
import { describeCode, describeRace, span } from "#ui/text.js";

/** The titles that nobody typed, as they are stored and sent. */
export const USUAL_TITLES = {
  islands: "Islands tournament",
  classic: "Classic tournament",
  mastermind: "Mastermind tournament",
};
const REHEARSAL_MARK = "Rehearsal: ";

/** @type {Tiebreak[]} */
const CODE_TIEBREAKS = [
  { field: "tiebreak", words: (count) => say("tiebreak-guesses", { count }) },
  { field: "second_tiebreak", words: (count) => say("tiebreak-tries", { count }) },
];
/** @type {Tiebreak[]} */
const RACE_TIEBREAKS = [
  { field: "tiebreak", words: (count) => say("tiebreak-levels", { count }) },
  { field: "second_tiebreak", words: (count) => say("tiebreak-opponents", { count }) },
];

/** A title for the screen. One that nobody typed is in the reader's language. @param {string} title @returns {string} */
export function describeTitle(title) {
  if (title.startsWith(REHEARSAL_MARK))
    return say("common-title-rehearsal", { title: describeTitle(title.slice(REHEARSAL_MARK.length)) });
  const game = Object.entries(USUAL_TITLES).find(([, usual]) => usual === title)?.[0];
  return game ? say("common-title-usual", { game }) : shownTitle(title);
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

/** @typedef {{ field: "tiebreak" | "second_tiebreak", words: (figure: number) => string}} Tiebreak */

/** What ranks equal points, in order. @param {Standings} standings */
export function tiebreaksOf({ terms }) {
  if (!("rules" in terms)) return CODE_TIEBREAKS;
  // In a race of one level, the levels won would only repeat the points.
  return terms.from < terms.to ? RACE_TIEBREAKS : RACE_TIEBREAKS.slice(1);
}

/** @param {Standing} row @param {Standings} standings */
export function describeTiebreak(row, standings) {
  return commas(tiebreaksOf(standings).map(({ field, words }) => words(row[field] ?? 0)));
}

/** @param {Standings} standings */
export function describeOrderOfTies(standings) {
  if (!("rules" in standings.terms)) return say("tiebreak-code-order");
  return say("tiebreak-race-order", { has_levels: tiebreaksOf(standings).length > 1 });
}

/**
 * The timer in figures, and what they mean.
 * @param {Tournament} tournament @param {number} now @returns {[figures: string, words: string]}
 */
export function describeTimer(tournament, now) {
  const left = tournament.timeLeft(now);
  const closing = tournament.closingLeft(now);
  const figures = span(closing ?? left, Infinity);
  if (tournament.phase === "finished") return ["", say("timer-finished")];
  if (tournament.phase === "waiting") return [figures, say("timer-waiting")];
  if (tournament.phase === "paused") return [figures, say("tournament-paused-title")];
  return [figures, left > 0 ? say("timer-playing") : say("timer-closing")];
}
