// A player's progress, which is also saved to a file and merged from here.

/** @import { Child } from "#browser/dom.js" */
/** @import { Facts } from "#browser/progress-file.js" */
/** @import { App } from "#app/app.js" */
import { saveFile } from "#browser/device.js";
import { el } from "#browser/dom.js";
import {
  MAX_FILE_BYTES,
  newsIn,
  readProgressFile,
  TOO_LARGE,
  writeProgressFile,
} from "#browser/progress-file.js";
import { storedFacts, storeMerged } from "#browser/storage.js";
import { askForReport } from "#browser/study.js";
import { and, commas, say } from "#protocol/words.js";
import { dateOf } from "#table/daily.js";
import { FACT_FORMAT, isFact, localDay } from "#table/progress.js";
import { shownName } from "#ui/names.js";
import { pastGame } from "#views/own-games.js";
import { button, listOr, nameTag, sheet, statusLine, storageWarning } from "#views/parts.js";
import { CLASSIC_CODE, codeOfDifficulty, DIFFICULTIES } from "#views/setup.js";
import { ratingReport, reportStandIn, tallies } from "#views/study/report.js";

const PAST_GAMES_SHOWN = 20;

export class ProgressCover {
  /** What saving or merging has just done. @type {{ words: string, isProblem?: boolean } | undefined} */
  news;
  #reported;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.#reported = app.progress;
    this.download = askForReport(app.progress);
  }

  save() {
    const name = `missile-crisis-progress-${dateOf(localDay(new Date()).day)}.json`;
    saveFile(name, new Blob([writeProgressFile(this.#facts)], { type: "application/json" }));
    this.news = { words: say("results-downloaded", { file: name }) };
  }

  /** @param {File} file */
  async merge(file) {
    const read = (/** @type {ArrayBuffer} */ bytes) => readProgressFile(new Uint8Array(bytes));
    const facts =
      file.size > MAX_FILE_BYTES
        ? TOO_LARGE
        : await file.arrayBuffer().then(read, () => say("transfer-unopened"));
    const added = typeof facts === "string" ? facts : mergeFacts(this.#facts, facts);
    this.app.update(() => {
      this.news =
        typeof added === "string"
          ? { words: say("transfer-not-merged", { why: added }), isProblem: true }
          : { words: describeAdded(added) };
      if (typeof added !== "string") this.app.keepStorage();
      this.app.readProgress();
    });
  }

  /** Asks for the report again if the facts have changed. */
  tick() {
    if (this.#reported === this.app.progress) return;
    this.#reported = this.app.progress;
    this.download.close();
    this.download = askForReport(this.#reported);
  }

  view() {
    const { app, download, news } = this;
    const { progress } = app;
    const { unreadable } = progress;
    const friends = progress.friends.map((name) => {
      const { won, lost, drawn } = progress.scoreAgainst(name);
      return scoreRow(nameTag(shownName(name)), say("progress-score", { won, lost, drawn }));
    });
    const bests = DIFFICULTIES.flatMap((difficulty) => {
      const turns = progress.best(codeOfDifficulty(difficulty));
      const title = say("progress-code", { is_classic: difficulty === CLASSIC_CODE, difficulty });
      return turns ? scoreRow(title, say("code-turns", { turns })) : [];
    });
    const games = progress.ownRaces.slice(0, PAST_GAMES_SHOWN).map((race) => pastGame(app, race));
    const none = say("progress-none");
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
      el("div.report", download.value ? ratingReport(download.value, progress) : reportStandIn(download)),
      el("h2", say("progress-against-friends")),
      listOr("ul.rows.scores", friends, none),
      el("h2", say("progress-bests")),
      listOr("ul.rows.scores", bests, none),
      el("h2", say("transfer-title")),
      el("p.small.dim", say("transfer-about")),
      button(say("transfer-save"), () => this.save()),
      filePicker(say("transfer-merge"), (file) => this.merge(file)),
      statusLine(news?.isProblem ? "alarm" : "good", news?.words),
      el("h2", say("progress-past-games")),
      listOr("ul.rows.games", games, none),
      !app.isInvitedOnly && [
        filePicker(say("progress-replay-file"), (file) => app.open("replay", { file })),
        filePicker(say("progress-review-file"), (file) => app.open("review", { file })),
      ],
    );
  }

  /** Those that the browser has refused to keep are among them. @returns {Facts} */
  get #facts() {
    return new Map([...this.app.progress.facts, ...storedFacts()]);
  }
}

/** Stores what is new, and gives it, or why it cannot. @param {Facts} own @param {Facts} other */
export function mergeFacts(own, other) {
  const news = newsIn(own, other);
  return storeMerged(news) ? news : say("transfer-no-room");
}

/** @param {Facts} facts */
export function describeAdded(facts) {
  const kinds = [...facts.values()].map((it) => isFact({ ...it, format: FACT_FORMAT }) && it.kind);
  const games = kinds.filter((it) => it === "race" || it === "code").length;
  const puzzles = kinds.filter((it) => it === "attempt").length;
  const others = facts.size - games - puzzles;
  const parts = [
    games > 0 && say("standings-games", { count: games }),
    puzzles > 0 && say("transfer-puzzles", { puzzles }),
    others > 0 && say("transfer-others", { others, is_alone: games + puzzles === 0 }),
  ].filter((it) => it !== false);
  return parts.length > 0 ? say("transfer-added", { things: and(parts) }) : say("transfer-nothing-new");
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
