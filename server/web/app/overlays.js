// Screens that cover the lobby or a table, which goes on beneath them, and have a state of their own.

/** @import { View } from "#browser/dom.js" */
/** @import { CodeRoom, Mistake, Problem, Review, Room, Seat } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { Download } from "#browser/download.js";
import { DAY, localDay } from "#table/progress.js";
import { applyEvent } from "#table/room.js";
import { readRecord } from "#table/transcript.js";
import { Attempt } from "#ui/attempt.js";
import { codeReviewView } from "#views/mastermind.js";
import { sheet, waitingView } from "#views/parts.js";
import { lessonView, puzzleView } from "#views/problem.js";
import { reviewView } from "#views/review.js";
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

export class Lesson {
  step = 0;
  /** @type {Download<Problem[]>} */
  download = new Download("lessons");
  /** @type {Attempt[]} */
  #attempts = [];

  /** @param {App} app @param {() => void} [startGame] starts the game that the lesson came before */
  constructor(app, startGame) {
    this.app = app;
    this.startGame = startGame;
  }

  get attempt() {
    const problem = this.download.value?.[this.step];
    return problem && (this.#attempts[this.step] ??= new Attempt(problem, { points: true }));
  }

  finish() {
    this.app.note("lesson", { kind: "lesson" });
    this.app.back();
    this.startGame?.();
  }

  view() {
    return lessonView(this);
  }
}

export class Puzzle {
  today = localDay(new Date());
  /** Asks whether the answer is worth the streak. @type {"answer" | undefined} */
  dialog;
  /** @type {Attempt | undefined} */
  #attempt;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const date = new Date(this.today.day * DAY).toISOString().slice(0, 10);
    /** @type {Download<Problem>} */
    this.download = new Download(`puzzles/${date}`);
  }

  get attempt() {
    const { app, today, download } = this;
    const ended = (/** @type {boolean} */ isSolved) =>
      app.note(`puzzle/${today.day}`, { kind: "puzzle", ...today, isSolved });
    return download.value && (this.#attempt ??= new Attempt(download.value, { ended }));
  }

  view() {
    return puzzleView(this);
  }
}

export class MatchReview {
  hasNames = true;
  /** The mistake on show. @type {number | undefined} */
  shown;
  /** The tries at each mistake, by its `seq`. @type {Map<number, Attempt>} */
  #attempts = new Map();

  /** @param {App} app @param {string | File} source a room's code, or a record @param {Seat} [me] */
  constructor(app, source, me) {
    this.app = app;
    this.source = source;
    this.me = me;
    /** @type {Download<Review>} */
    this.download = downloadOfGame("review", source);
  }

  get dialog() {
    return this.shown !== undefined;
  }

  set dialog(_) {
    this.shown = undefined;
  }

  /** The mistakes, the viewer's own first. */
  get mistakes() {
    const isOwn = (/** @type {Mistake} */ it) => Number(it.problem.next.seat === this.me);
    return (this.download.value?.mistakes ?? []).toSorted((one, other) => isOwn(other) - isOwn(one));
  }

  get attempt() {
    const mistake = this.shown === undefined ? undefined : this.mistakes[this.shown];
    return mistake && this.attemptAt(mistake);
  }

  /** @param {Mistake} mistake */
  attemptAt({ seq, problem }) {
    const attempt = this.#attempts.get(seq) ?? new Attempt(problem);
    this.#attempts.set(seq, attempt);
    return attempt;
  }

  view() {
    return reviewView(this);
  }
}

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

/** Stands in for the review of a room, until its record has said which game was played there. */
export class AnyReview {
  /** @param {App} app @param {string} code */
  constructor(app, code) {
    this.app = app;
    this.code = code;
    this.download = downloadOfGame("record", code, (text) => readRecord(text) ?? false);
  }

  successor() {
    const record = this.download.value;
    if (record === undefined) return undefined;
    const start = /** @type {Room} */ ({ ...(record && record.header), players: /** @type {{}} */ ([]) });
    const room = record && record.events.reduce(applyEvent, start);
    const hasStory = room && room.game === "mastermind" && room.result && room.guesses;
    return hasStory ? new CodeReview(this.app, room) : new MatchReview(this.app, this.code);
  }

  view() {
    return sheet(this.app, "Review", waitingView(this.download, "Finding the game…"));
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
