// What more than one view says about a tournament.

/** @import { CodeTerms, RaceTerms, Standing, Standings } from "#protocol/types.js" */
/** @import { Tournament } from "#table/tournament.js" */
import { count, describeCode, describeRace, span } from "#ui/text.js";

export const NOT_A_PASS = "A pass has ten letters and digits, and no vowel. Check yours, and try again.";

/** @type {Partial<Record<Intl.LDMLPluralRule, string>>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Tiebreak[]} */
const CODE_TIEBREAKS = [
  {
    field: "tiebreak",
    words: (it) => `${count(it, "guess")} on codes found`,
    rule: "fewer guesses on codes found",
  },
  { field: "second_tiebreak", words: (it) => `${it} on others`, rule: "more guesses tried on others" },
];
/** @type {Tiebreak[]} */
const RACE_TIEBREAKS = [
  { field: "tiebreak", words: (it) => `${count(it, "level")} won`, rule: "more levels won" },
  {
    field: "second_tiebreak",
    words: (it) => `opponents have ${count(it, "point")}`,
    rule: "the player whose opponents have more points",
  },
];

/** @param {number} rank */
export function ordinal(rank) {
  return `${rank}${ORDINAL_ENDINGS[ORDINALS.select(rank)] ?? "th"}`;
}

/** @param {Standing} place @param {Standings} standings */
export function describeRank({ player, rank, points, played }, { players, entrants }) {
  if (played === 0) return "No points yet";
  const joint = players.some((it) => it.rank === rank && it.player !== player) ? "joint " : "";
  return `${joint}${ordinal(rank)} of ${entrants}, with ${count(points, "point")}`;
}

/** @param {RaceTerms | CodeTerms} terms */
export function describeContest(terms) {
  return "rules" in terms
    ? `${describeRace(terms)}. A win is 2 points, and a draw 1.`
    : `Mastermind with ${describeCode(terms)}. Each code found is 1 point.`;
}

/** @typedef {{ field: "tiebreak" | "second_tiebreak", words: (figure: number) => string, rule: string }} Tiebreak */

/** What ranks equal points, in order. @param {Standings} standings */
export function tiebreaksOf({ terms }) {
  if (!("rules" in terms)) return CODE_TIEBREAKS;
  // In a race of one level, the levels won would only repeat the points.
  return terms.from < terms.to ? RACE_TIEBREAKS : RACE_TIEBREAKS.slice(1);
}

/** @param {Standing} row @param {Standings} standings */
export function describeTiebreak(row, standings) {
  return tiebreaksOf(standings)
    .map(({ field, words }) => words(row[field] ?? 0))
    .join(", ");
}

/** @param {Standings} standings */
export function describeOrderOfTies(standings) {
  const rules = tiebreaksOf(standings).map((it) => it.rule);
  return `Ties go to ${rules.join(", then to ")}.`;
}

/**
 * The timer in figures, and what they mean.
 * @param {Tournament} tournament @param {number} now @returns {[figures: string, words: string]}
 */
export function describeTimer(tournament, now) {
  const left = tournament.timeLeft(now);
  const closing = tournament.closingLeft(now);
  const figures = span(closing ?? left, Infinity);
  if (tournament.phase === "finished") return ["", "Finished"];
  if (tournament.phase === "waiting") return [figures, "Not started"];
  if (tournament.phase === "paused") return [figures, "Paused"];
  return [figures, left > 0 ? "Time left" : "Time is up. Last games"];
}
