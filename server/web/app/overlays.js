// Screens that cover the lobby or a table, which goes on beneath them, and have a state of their own.

/** @import { View } from "#browser/dom.js" */
/** @import { CodeRoom } from "#protocol/types.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { App } from "#app/app.js" */
import { Download } from "#browser/download.js";
import { codeReviewView } from "#views/mastermind.js";
import { resultsView } from "#views/tournament/results.js";
import { askCoach } from "#app/coach.js";

/**
 * @typedef {object} Overlay
 * @property {(now: number) => View | (View | string)[]} view
 * @property {Download<unknown>} [download]
 * @property {Attempt} [attempt] The problem on show.
 * @property {boolean} [hasNames] Whether its download holds names that an organiser may change.
 * @property {unknown} [dialog] What is open within it, and is the first thing that Back closes.
 * @property {number} [linkedStep] The step that its address names.
 * @property {(now: number) => number} [tick] Does what is due, and gives the time of the next thing.
 * @property {() => void} [close]
 * @property {() => Overlay | undefined} [successor] What takes its place, once that is known.
 */

export class CodeReview {
  /** @param {App} app @param {CodeRoom} room */
  constructor(app, room) {
    this.app = app;
    this.room = room;
    this.download = askCoach("story", room);
  }

  view() {
    return codeReviewView(this.app, this.room, this.download);
  }
}

export class Results {
  hasNames = true;

  /** @param {App} app @param {string} code @param {number} [player] */
  constructor(app, code, player) {
    this.app = app;
    this.player = player;
    this.download = new Download(`tournaments/${encodeURIComponent(code)}/results`);
  }

  view() {
    return resultsView(this.app, this.download, this.player);
  }
}

/**
 * @template T
 * @param {"record" | "review" | "replay"} what @param {string | File} source a room's code, or a record
 * @param {(text: string) => T} [read]
 */
export function downloadOfGame(what, source, read) {
  return typeof source === "string"
    ? new Download(`rooms/${encodeURIComponent(source)}/${what}`, undefined, read)
    : new Download(what, source, read);
}
