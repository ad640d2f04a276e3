// A player's progress: the rating, the play, the scores and the past games.

/** @import { Child } from "#browser/dom.js" */
/** @import { Download } from "#browser/download.js" */
/** @import { Report } from "#protocol/types.js" */
/** @import { Progress } from "#table/progress.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { commas, heard, say, sayWith, sentences } from "#protocol/words.js";
import { localDay } from "#table/progress.js";
import { shownName } from "#ui/names.js";
import { EMBLEMS } from "#views/emblems.js";
import { button, nameTag, sheet, storageWarning } from "#views/parts.js";
import { pastGame } from "#views/past-games.js";
import { CLASSIC_CODE, codeOfDifficulty, DIFFICULTIES } from "#views/setup.js";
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
  const friends = progress.friends.map((name) => {
    const { won, lost, drawn } = progress.scoreAgainst(name);
    return scoreRow(nameTag(shownName(name)), say("progress-score", { won, lost, drawn }));
  });
  const bests = DIFFICULTIES.flatMap((difficulty) => {
    const best = progress.best(codeOfDifficulty(difficulty));
    const title = say("progress-code", { is_classic: difficulty === CLASSIC_CODE, difficulty });
    return best ? [scoreRow(title, say("code-turns", { turns: best }))] : [];
  });
  const games = progress.ownRaces.slice(0, PAST_GAMES_SHOWN).map((race) => pastGame(app, race));
  const { unreadable } = progress;
  const part = (/** @type {string} */ title, /** @type {string} */ list, /** @type {Child[]} */ rows) => [
    el("h2", title),
    rows.length > 0 ? el(list, rows) : el("p.dim", say("progress-none")),
  ];
  return sheet(
    app,
    say("menu-progress"),
    tallies(progress),
    storageWarning(app),
    unreadable.length > 0 &&
      el(
        "p.small.alarm",
        say("progress-unreadable", {
          facts: commas(unreadable.slice(0, 3)),
          has_more: unreadable.length > 3,
        }),
      ),
    download.value ? reportView(download.value, progress) : reportStandIn(download),
    part(say("progress-against-friends"), "ul.scores", friends),
    part(say("progress-bests"), "ul.scores", bests),
    el("h2", say("transfer-title")),
    el("p.small.dim", say("transfer-about")),
    button(say("transfer-save"), () => screen.save()),
    filePicker(say("transfer-merge"), (file) => screen.merge(file)),
    el("p.transfer", { role: "status", class: news?.isProblem ? "alarm" : "good" }, news?.words),
    part(say("progress-past-games"), "ul.games", games),
    !app.isInvitedOnly && filePicker(say("progress-replay-file"), (file) => app.replay(file)),
    !app.isInvitedOnly && filePicker(say("progress-review-file"), (file) => app.review(file)),
  );
}

/** @param {Progress} progress */
function tallies(progress) {
  const tally = (/** @type {Child} */ emblem, /** @type {number} */ figure, /** @type {string} */ words) =>
    el("li", emblem, el("b", figure), words);
  return el(
    "ul.tallies",
    tally(
      EMBLEMS.tournament,
      progress.races.filter((it) => it.outcome === "won").length,
      say("progress-matches-won"),
    ),
    tally(EMBLEMS.voyage, progress.beaten.size, say("progress-captains", { stars: progress.starred.size })),
    tally(EMBLEMS.puzzle, progress.streak(localDay(new Date())), say("progress-streak")),
  );
}

/** @param {Report} report @param {Progress} progress */
function reportView({ ratings, is_settled, qualities, missed, due }, { facts }) {
  // A report leaves out the oldest attempts.
  const tries = [...facts.values()].flatMap((it) =>
    it.kind === "attempt" && it.rating ? [it.isSolved] : [],
  );
  const solved = say("progress-solved", {
    solved: `${tries.filter(Boolean).length}`,
    tried: `${tries.length}`,
    is_settled,
  });
  const best = say("progress-reviewed", {
    reviews: qualities.length,
    best: Math.max(...qualities.map((it) => it.value)),
  });
  return el(
    "div.report",
    el(
      "section.rating",
      el("h2", say("progress-rating")),
      ratings.length > 0
        ? [el("p", el("b", ratings.at(-1)?.value)), trendView(ratings, 100), el("p.small.dim", solved)]
        : el("p.dim", say("progress-no-rating")),
      due > 0 && el("p.gold", say("progress-due", { turns: due })),
    ),
    el(
      "section.quality",
      el("h2", say("progress-play")),
      qualities.length > 0
        ? [
            el("p", sayWith("progress-last-play", { quality: el("b", qualities.at(-1)?.value) })),
            trendView(qualities, 20),
            el("p.small.dim", best),
          ]
        : el("p.dim", say("progress-no-play")),
    ),
    missed &&
      el(
        "section.missed",
        el("h2", say("progress-work-on")),
        el("strong.gold", heard(missed.title_words, missed.title)),
        el("p", heard(missed.text_words, missed.text)),
      ),
  );
}

/** @param {Download<Report>} download */
function reportStandIn(download) {
  const trouble = download.problem ?? download.delay;
  const words = trouble ? sentences(say("progress-no-report"), trouble) : say("progress-working");
  const again = download.problem && button(say("page-try-again"), () => download.start());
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
