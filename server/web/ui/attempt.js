// A player's tries at one problem: in the lesson, a puzzle or a review. The server judges each.

/** @import { Advice, Problem, Verdict } from "#protocol/types.js" */
import { askStudy } from "#browser/study.js";
import { same } from "#protocol/json.js";
import { ordersOf } from "#table/line.js";
import { Helm } from "#ui/helm.js";
import { Playback } from "#ui/playback.js";
import { Practice } from "#ui/practice.js";

/** How long a verdict is new. */
const FRESH_FOR = 500;

export class Attempt {
  /** @type {Advice[]} */
  wrong = [];
  /** @type {Advice | undefined} */
  found;
  hasGivenUp = false;
  /** The turn whose line is on the board. @type {{ advice: Advice, playback: Playback } | undefined} */
  watched;
  /** @type {Practice | undefined} */
  practice;
  /** Whether the verdict has only just come, so that a key that was pressed twice was not meant for it. */
  isFresh = false;
  #judgedAt = -Infinity;

  /**
   * @param {Problem} problem
   * @param {(outcome: "right" | "wrong" | "shown") => void} [judged] hears of each whole try, and of giving up
   */
  constructor(problem, judged) {
    this.problem = problem;
    this.judged = judged;
    /** @type {Helm<Verdict>} */
    this.helm = new Helm(problem, (orders) => askStudy("verdict", { problem, orders }));
  }

  get isOver() {
    return this.found !== undefined || this.hasGivenUp;
  }

  /** The turn that was found, or else the best. */
  get answer() {
    return this.found ?? this.problem.best;
  }

  tryAgain() {
    this.watched = undefined;
    this.helm.reset();
  }

  giveUp() {
    if (this.isOver) return;
    this.hasGivenUp = true;
    this.helm.reset();
    this.watch(this.answer);
    this.judged?.("shown");
  }

  /** Plays a turn's line out. @param {Advice} advice */
  watch(advice, step = 0) {
    const line = advice.line ?? { passages: [], ending: "" };
    this.watched = { advice, playback: new Playback(this.problem, line, step) };
  }

  /** Goes on from the turn that is on the board, or else from the moment itself. */
  playOn() {
    this.helm.reset();
    this.practice = new Practice(this.problem, this.watched ? ordersOf(this.watched.advice) : []);
  }

  stopPractice() {
    this.practice?.close();
    this.practice = undefined;
  }

  /** Does what is due, and gives the time of the next thing. @param {number} now */
  tick(now) {
    if (this.practice) return this.practice.tick(now);
    const verdict = this.helm.takeAnswer(now);
    if (verdict?.verdict === "unfinished") this.helm.moment = verdict;
    else if (verdict) {
      this.#take(verdict, verdict.verdict);
      this.#judgedAt = now;
    }
    this.isFresh = now < this.#judgedAt + FRESH_FOR;
    return this.watched?.playback.tick(now) ?? Infinity;
  }

  close() {
    this.helm.close();
    this.stopPractice();
  }

  /** @param {Advice} advice @param {"right" | "wrong"} outcome */
  #take(advice, outcome) {
    const { best, prompt } = this.problem;
    // The problem's own line has the same dice as the worse turn's.
    const turn = same(ordersOf(advice), ordersOf(best)) ? best : advice;
    if (outcome === "right") this.found = turn;
    else this.wrong.push(turn);
    // A lesson plays no line out, and goes straight back to its question.
    if (!prompt) this.watch(turn, ordersOf(turn).length);
    else if (outcome === "wrong") this.helm.reset();
    this.judged?.(outcome);
  }
}
