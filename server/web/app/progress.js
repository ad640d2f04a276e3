// The screen of a player's progress, from which it is also saved to a file and merged.

/** @import { App } from "#app/app.js" */
/** @import { Facts } from "#browser/progress-file.js" */
import { saveFile } from "#browser/save-file.js";
import { storedFacts, storeMerged } from "#browser/storage.js";
import {
  MAX_FILE_BYTES,
  newsIn,
  readProgressFile,
  TOO_LARGE,
  writeProgressFile,
} from "#browser/progress-file.js";
import { and, say } from "#protocol/words.js";
import { dateOf } from "#table/daily.js";
import { FACT_FORMAT, isFact, localDay } from "#table/progress.js";
import { progressView } from "#views/progress.js";
import { askForReport } from "#app/study.js";

export class ProgressScreen {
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
    if (this.#reported !== this.app.progress) {
      this.#reported = this.app.progress;
      this.download.close();
      this.download = askForReport(this.#reported);
    }
    return Infinity;
  }

  view() {
    return progressView(this);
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
  ].flatMap((it) => it || []);
  return parts.length > 0 ? say("transfer-added", { things: and(parts) }) : say("transfer-nothing-new");
}
