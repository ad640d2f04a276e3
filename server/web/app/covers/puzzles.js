// One puzzle, and the endless run of those that suit the player's rating.

/** @import { Child } from "#browser/dom.js" */
/** @import { Problem, Report } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { el } from "#browser/dom.js";
import { Download } from "#browser/download.js";
import { askForReport, askStudy } from "#browser/study.js";
import { say } from "#protocol/words.js";
import { GRADES, starsOf } from "#table/daily.js";
import { localDay } from "#table/progress.js";
import { attemptEntry } from "#table/study-facts.js";
import { Attempt } from "#ui/attempt.js";
import { button, coverBar, waitingSheet } from "#views/parts.js";
import { onwardButton } from "#views/study/parts.js";
import { answerButton, problemView } from "#views/study/problem.js";

/** One puzzle, from its name to the rating that it leads to. */
export class Puzzle {
  /** @type {Download<Problem> | undefined} */
  download;
  /** @type {Attempt | undefined} */
  attempt;
  /** The report that counts the first try. @type {Download<Report> | undefined} */
  after;

  /**
   * @param {App} app @param {Download<Report>} before
   * @param {string} [name] is the report's choice, if it is left out
   * @param {Attempt["judged"]} [judged]
   */
  constructor(app, before, name, judged) {
    this.app = app;
    this.before = before;
    this.name = name;
    this.judged = judged;
  }

  /** The player's own mistake, if that is the puzzle. */
  get mistake() {
    const fact = this.app.progress.facts.get(this.name ?? "");
    return fact?.kind === "mistake" ? fact : undefined;
  }

  /** @param {boolean} isSolved */
  noteFirstTry(isSolved) {
    if (this.after || !this.name) return;
    this.app.note(...attemptEntry(this.name, this.download?.value?.rating, isSolved, Date.now()));
    this.after = askForReport(this.app.progress);
  }

  /** Fetches the puzzle once its name is known, and then begins the attempt. */
  prepare() {
    this.name ??= this.before.value?.next;
    if (!this.name) return;
    const { mistake } = this;
    this.download ??= mistake
      ? askStudy("problem", { moment: mistake.moment, orders: mistake.orders })
      : new Download(`puzzles/${this.name}`);
    if (!this.download?.value) return;
    this.attempt ??= new Attempt(this.download.value, (outcome) => {
      this.noteFirstTry(outcome === "right");
      this.judged?.(outcome);
    });
  }

  close() {
    for (const it of [this.before, this.download, this.attempt]) it?.close();
  }

  /** What is on show until it has come. @param {string} title @param {Child} [more] */
  waitingView(title, more) {
    return waitingSheet(this.app, title, this.download ?? this.before, say("puzzle-finding-any"), more);
  }

  /** The player's rating, once the server has said what it is now. */
  ratingView() {
    const { before, after = before, attempt } = this;
    if (!after.value) return undefined;
    const { rating } = after.value;
    // Only the first try moves it, so a later one is not shown beside the loss.
    const isLaterTry = attempt?.isOver && attempt.wrong.length > 0;
    const change = isLaterTry ? 0 : rating - (before.value?.rating ?? rating);
    const [tone, sign] = change > 0 ? ["good", "+"] : ["alarm", "−"];
    const moved = change !== 0 && [" ", el("b", { class: tone, dir: "ltr" }, sign + Math.abs(change))];
    return el("span", say("puzzle-rating-short", { rating: `${rating}` }), moved);
  }

  /** A line of facts about the puzzle, with a warning if its try could not be stored. @param {Child[]} facts */
  standingView(...facts) {
    const isLost = this.after && this.app.progress.isAtRisk;
    return el("p.standing-line", facts, isLost && el("span.alarm", say("puzzle-not-saved")));
  }
}

export class Puzzles {
  /** The next one, which is fetched while this one is still on show. @type {Puzzle | undefined} */
  #coming;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.puzzle = new Puzzle(app, askForReport(app.progress));
  }

  get attempt() {
    return this.puzzle.attempt;
  }

  /** Goes to the next puzzle. One that was never tried counts as not solved. */
  goOn() {
    this.puzzle.noteFirstTry(false);
    this.tick();
    if (!this.#coming) return;
    this.puzzle.close();
    this.puzzle = this.#coming;
    this.#coming = undefined;
    // The server may be back since these were given up.
    for (const it of [this.puzzle.before, this.puzzle.download]) if (it?.problem) it.start();
  }

  tick() {
    this.puzzle.prepare();
    if (this.puzzle.after) this.#coming ??= new Puzzle(this.app, this.puzzle.after);
    this.#coming?.prepare();
  }

  close() {
    this.puzzle.close();
    this.#coming?.close();
  }

  view() {
    const { app, puzzle, attempt } = this;
    const { name = "", mistake, download } = puzzle;
    const title = say("menu-puzzles");
    const goOn = () => this.goOn();
    // A stored mistake that the server cannot use would otherwise bar the way for ever.
    if (!attempt)
      return puzzle.waitingView(title, mistake && download?.problem && button(say("puzzle-skip"), goOn));
    const facts = mistake
      ? say("puzzle-own-game", { days: daysSince(mistake.at) })
      : [gradeStars(parseInt(name)), puzzle.ratingView()];
    return problemView(app, attempt, {
      key: `puzzle ${name}`,
      bar: coverBar(app, title, answerButton(attempt)),
      standing: puzzle.standingView(facts),
      labels: mistake && [say("study-tab-own"), say("study-tab-better")],
      onward: onwardButton(say("button-next"), goOn, attempt),
    });
  }
}

/** @param {number} grade */
export function gradeStars(grade) {
  return el(
    "span.gold",
    { role: "img", "aria-label": say("puzzle-grade", { grade, grades: GRADES }) },
    starsOf(grade),
  );
}

/** @param {number} at */
function daysSince(at) {
  return Math.max(0, localDay(new Date()).day - localDay(new Date(at)).day);
}
