// The review of a finished race, and the player's tries at its moments.

/** @import { Download } from "#browser/download.js" */
/** @import { Review, Room, Seat } from "#protocol/types.js" */
/** @import { Highlight } from "#ui/study.js" */
/** @import { App } from "#app/app.js" */
import { say } from "#protocol/words.js";
import { applyEvent } from "#table/room.js";
import { reviewEntries } from "#table/study-facts.js";
import { readRecord } from "#table/transcript.js";
import { Attempt } from "#ui/attempt.js";
import { sheet, waitingView } from "#views/parts.js";
import { reviewView } from "#views/study/review.js";
import { CodeReview, downloadOfGame } from "#app/overlays.js";

export class MatchReview {
  hasNames = true;
  /** The place in `highlights` of the one on show. @type {number | undefined} */
  shown;
  /** The tries at each moment, by its `seq`. @type {Map<number, Attempt>} */
  attempts = new Map();
  #isNoted = false;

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
    if (this.attempt?.practice) this.attempt.stopPractice();
    else this.shown = undefined;
  }

  /** The mistakes and then the finds, the viewer's own first. @returns {Highlight[]} */
  get highlights() {
    const { mistakes = [], finds = [] } = this.download.value ?? {};
    const isOwn = (/** @type {Highlight} */ it) => Number(it.problem.next.seat === this.me);
    return [...mistakes, ...finds].sort((one, other) => isOwn(other) - isOwn(one));
  }

  get attempt() {
    return this.shown === undefined ? undefined : this.attempts.get(this.highlights[this.shown]?.seq);
  }

  /** @param {number} place */
  show(place) {
    const { seq, problem, played } = this.highlights[place];
    const attempt = this.attempts.get(seq) ?? new Attempt(problem);
    this.attempts.set(seq, attempt);
    this.shown = place;
    // A find has no question to ask.
    if (!played) attempt.giveUp();
    if (attempt.isOver) attempt.watch(attempt.answer);
  }

  /** @param {number} now */
  tick(now) {
    const review = this.download.value;
    if (review && this.me !== undefined && !this.#isNoted) {
      this.#isNoted = true;
      for (const entry of reviewEntries(review, this.me, Date.now())) this.app.note(...entry);
    }
    return this.attempt?.tick(now) ?? Infinity;
  }

  close() {
    for (const attempt of this.attempts.values()) attempt.close();
  }

  view() {
    return reviewView(this);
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
    return sheet(this.app, say("ending-review"), waitingView(this.download, say("waiting-finding")));
  }
}
