// A player's progress: the scores and the past games.

/** @import { Child } from "#browser/dom.js" */
/** @import { Progress } from "#table/progress.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { localDay } from "#table/progress.js";
import { shownName } from "#ui/names.js";
import { count } from "#ui/text.js";
import { EMBLEMS } from "#views/emblems.js";
import { nameTag, sheet, storageWarning } from "#views/parts.js";
import { describeScore, pastGame } from "#views/past-games.js";
import { codeOfDifficulty, DIFFICULTIES, difficultyName } from "#views/setup.js";

const PAST_GAMES_SHOWN = 20;

/** @param {Navigation} app */
export function scoresView(app) {
  const { progress } = app;
  const friends = progress.friends.map((name) =>
    scoreRow(nameTag(shownName(name)), describeScore(progress, name)),
  );
  const bests = DIFFICULTIES.flatMap((difficulty) => {
    const best = progress.best(codeOfDifficulty(difficulty));
    return best ? [scoreRow(`Difficulty ${difficultyName(difficulty)}`, count(best, "turn"))] : [];
  });
  const games = progress.races.slice(0, PAST_GAMES_SHOWN).map((race) => pastGame(app, race));
  const unreadable = progress.unreadable.join(", ");
  const part = (/** @type {string} */ title, /** @type {string} */ list, /** @type {Child[]} */ rows) => [
    el("h2", title),
    rows.length > 0 ? el(list, rows) : el("p.dim", "None yet."),
  ];
  return sheet(
    app,
    "Scores and reviews",
    tallies(progress),
    storageWarning(app),
    unreadable && el("p.small.alarm", `Kept but not counted, as damaged or newer: ${unreadable}.`),
    part("Against friends", "ul.scores", friends),
    part("Bests in Mastermind", "ul.scores", bests),
    part("Past games", "ul.games", games),
    !app.isInvitedOnly && recordPicker("Replay a saved record", (file) => app.replay(file)),
    !app.isInvitedOnly && recordPicker("Review a saved record", (file) => app.review(file)),
  );
}

/** @param {Progress} progress */
function tallies(progress) {
  const tally = (/** @type {Child} */ emblem, /** @type {number} */ figure, /** @type {string} */ words) =>
    el("li", emblem, el("b", figure), words);
  return el(
    "ul.tallies",
    tally(EMBLEMS.tournament, progress.races.filter((it) => it.outcome === "won").length, "Matches won"),
    tally(EMBLEMS.voyage, progress.beaten.size, "Captains beaten"),
    tally(EMBLEMS.puzzle, progress.streak(localDay(new Date())), "Puzzle streak"),
  );
}

/** @param {Child} name @param {string} score */
function scoreRow(name, score) {
  return el("li", el("strong", name), " ", el("span", score));
}

/** @param {string} label @param {(file: File) => void} open */
function recordPicker(label, open) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    target.files?.[0] && open(target.files[0]);
  return el("label.file", label, el("input", { type: "file", onchange }));
}
