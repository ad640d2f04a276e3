// A player's progress: the rating, the play, the scores and the past games.

/** @import { Child } from "#browser/dom.js" */
/** @import { Download } from "#browser/download.js" */
/** @import { Report } from "#protocol/types.js" */
/** @import { Progress } from "#table/progress.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { localDay } from "#table/progress.js";
import { shownName } from "#ui/names.js";
import { count } from "#ui/text.js";
import { EMBLEMS } from "#views/emblems.js";
import { button, nameTag, sheet, storageWarning } from "#views/parts.js";
import { describeScore, pastGame } from "#views/past-games.js";
import { codeOfDifficulty, DIFFICULTIES, difficultyName } from "#views/setup.js";
import { trendView } from "#views/trend.js";

const PAST_GAMES_SHOWN = 20;

/**
 * @typedef {object} ProgressScreen
 * @property {Navigation} app
 * @property {Download<Report>} download
 * @property {{ words: string, isProblem?: boolean }} [news]
 * @property {() => void} save
 * @property {(file: File) => unknown} merge
 */

/** @param {ProgressScreen} screen */
export function progressView(screen) {
  const { app, download, news } = screen;
  const { progress } = app;
  const friends = progress.friends.map((name) =>
    scoreRow(nameTag(shownName(name)), describeScore(progress, name)),
  );
  const bests = DIFFICULTIES.flatMap((difficulty) => {
    const best = progress.best(codeOfDifficulty(difficulty));
    return best ? [scoreRow(`Difficulty ${difficultyName(difficulty)}`, count(best, "turn"))] : [];
  });
  const games = progress.ownRaces.slice(0, PAST_GAMES_SHOWN).map((race) => pastGame(app, race));
  const unreadable =
    progress.unreadable.slice(0, 3).join(", ") + (progress.unreadable.length > 3 ? " and more" : "");
  const part = (/** @type {string} */ title, /** @type {string} */ list, /** @type {Child[]} */ rows) => [
    el("h2", title),
    rows.length > 0 ? el(list, rows) : el("p.dim", "None yet."),
  ];
  return sheet(
    app,
    "Progress",
    tallies(progress),
    storageWarning(app),
    unreadable && el("p.small.alarm", `Kept but not counted, as damaged or newer: ${unreadable}.`),
    download.value ? reportView(download.value, progress) : reportStandIn(download),
    part("Against friends", "ul.scores", friends),
    part("Bests in Mastermind", "ul.scores", bests),
    el("h2", "Take it with you"),
    el("p.small.dim", "Save it here, and merge the file on another device or in the terminal."),
    button("Save my progress", () => screen.save()),
    filePicker("Merge saved progress", (file) => screen.merge(file)),
    el("p.transfer", { role: "status", class: news?.isProblem ? "alarm" : "good" }, news?.words),
    part("Past games on this page", "ul.games", games),
    !app.isInvitedOnly && filePicker("Replay a saved record", (file) => app.replay(file)),
    !app.isInvitedOnly && filePicker("Review a saved record", (file) => app.review(file)),
  );
}

/** @param {Progress} progress */
function tallies(progress) {
  const tally = (/** @type {Child} */ emblem, /** @type {number} */ figure, /** @type {string} */ words) =>
    el("li", emblem, el("b", figure), words);
  return el(
    "ul.tallies",
    tally(EMBLEMS.tournament, progress.races.filter((it) => it.outcome === "won").length, "Matches won"),
    tally(EMBLEMS.voyage, progress.beaten.size, `Captains beaten, ${count(progress.starred.size, "star")}`),
    tally(EMBLEMS.puzzle, progress.streak(localDay(new Date())), "Puzzle streak"),
  );
}

/** @param {Report} report @param {Progress} progress */
function reportView({ ratings, is_settled, qualities, missed, due }, { facts }) {
  // A report leaves out the oldest attempts.
  const tries = [...facts.values()].flatMap((it) =>
    it.kind === "attempt" && it.rating ? [it.isSolved] : [],
  );
  const solved = `${tries.filter(Boolean).length} of ${tries.length} solved.${is_settled ? "" : " Still settling."}`;
  const best = `From ${count(qualities.length, "review")}. Your best is ${Math.max(...qualities.map((it) => it.value))}.`;
  const noPlay = "Play Islands with no hints, then open the review. Each review adds to this.";
  return el(
    "div.report",
    el(
      "section.rating",
      el("h2", "Puzzle rating"),
      ratings.length > 0
        ? [el("p", el("b", ratings.at(-1)?.value)), trendView(ratings, 100), el("p.small.dim", solved)]
        : el("p.dim", "Try a puzzle, and your rating starts here."),
      due > 0 && el("p.gold", `Puzzles will bring back ${count(due, "turn")} from your own games.`),
    ),
    el(
      "section.quality",
      el("h2", "Your play"),
      qualities.length > 0
        ? [
            el("p", el("b", qualities.at(-1)?.value), " out of 100 last time"),
            trendView(qualities, 20),
            el("p.small.dim", best),
          ]
        : el("p.dim", noPlay),
    ),
    missed &&
      el("section.missed", el("h2", "Work on this"), el("strong.gold", missed.title), el("p", missed.text)),
  );
}

/** @param {Download<Report>} download */
function reportStandIn(download) {
  const trouble = download.problem ?? download.delay;
  const words = trouble
    ? `Your rating and your play cannot be shown for now. ${trouble}`
    : "Working out your rating…";
  const again = download.problem && button("Try again", () => download.start());
  return el("div.report", el("section.missed", el("p.dim", { role: "status" }, words), again));
}

/** @param {Child} name @param {string} score */
function scoreRow(name, score) {
  return el("li", el("strong", name), " ", el("span", score));
}

/** @param {string} label @param {(file: File) => void} open */
function filePicker(label, open) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (target.files?.[0]) open(target.files[0]);
    // The same file can then be chosen again.
    target.value = "";
  };
  return el("label.file", label, el("input", { type: "file", onchange }));
}
