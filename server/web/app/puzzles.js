// Puzzles: the endless run that suits the player's rating, and the puzzle of a day.

/** @import { Problem, Report } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { Download } from "#browser/download.js";
import { askStudy } from "#browser/study.js";
import { dailyResult, dateOf, firstTry, missEntry } from "#table/daily.js";
import { localDay } from "#table/progress.js";
import { attemptEntry, dayEntry } from "#table/study-facts.js";
import { Attempt } from "#ui/attempt.js";
import { calendarView } from "#views/study/calendar.js";
import { dailyView, puzzlesView } from "#views/study/puzzles.js";
import { askForReport } from "#app/study.js";

/** One puzzle, from its name to the rating that it leads to. */
class Puzzle {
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

  /** @param {number} now */
  tick(now) {
    this.name ??= this.before.value?.next;
    if (!this.name) return Infinity;
    const { mistake } = this;
    this.download ??= mistake
      ? askStudy("problem", { moment: mistake.moment, orders: mistake.orders })
      : new Download(`puzzles/${this.name}`);
    if (!this.download?.value) return Infinity;
    this.attempt ??= new Attempt(this.download.value, (outcome) => {
      this.noteFirstTry(outcome === "right");
      this.judged?.(outcome);
    });
    return this.attempt.tick(now);
  }

  close() {
    for (const it of [this.before, this.download, this.attempt]) it?.close();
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

  get dialog() {
    return this.attempt?.practice;
  }

  set dialog(_) {
    this.attempt?.stopPractice();
  }

  /** Goes to the next puzzle. One that was never tried counts as not solved. */
  goOn() {
    this.puzzle.noteFirstTry(false);
    this.#prepare();
    if (!this.#coming) return;
    this.puzzle.close();
    this.puzzle = this.#coming;
    this.#coming = undefined;
    // The server may be back since these were given up.
    for (const it of [this.puzzle.before, this.puzzle.download]) if (it?.problem) it.start();
  }

  /** @param {number} now */
  tick(now) {
    const wakeAt = this.puzzle.tick(now);
    this.#prepare();
    this.#coming?.tick(now);
    return wakeAt;
  }

  close() {
    this.puzzle.close();
    this.#coming?.close();
  }

  view() {
    return puzzlesView(this);
  }

  #prepare() {
    if (this.puzzle.after) this.#coming ??= new Puzzle(this.app, this.puzzle.after);
  }
}

export class DailyPuzzle {
  today = localDay(new Date());
  /** What came of trying to share. @type {string | undefined} */
  shareNote;
  /** @type {unknown} */
  #dialog;

  /** @param {App} app @param {number} [chosenDay] is today, if it is left out */
  constructor(app, chosenDay) {
    this.app = app;
    this.isChosen = chosenDay !== undefined;
    this.day = chosenDay ?? this.today.day;
    this.isToday = this.day === this.today.day;
    /** Whether an earlier visit made the first try. */
    this.wasTried = firstTry(app.progress, this.day) !== undefined;
    this.puzzle = new Puzzle(app, askForReport(app.progress), dateOf(this.day), (outcome) => {
      const entry =
        outcome === "wrong"
          ? missEntry(app.progress, this.day)
          : this.isToday && dayEntry(this.today, outcome === "right");
      if (entry) app.note(...entry);
    });
  }

  get attempt() {
    return this.puzzle.attempt;
  }

  get dialog() {
    return this.#dialog ?? this.attempt?.practice;
  }

  set dialog(name) {
    if (!name) this.attempt?.stopPractice();
    this.#dialog = name;
    this.shareNote = undefined;
  }

  /** What is shared. */
  get result() {
    const { progress } = this.app;
    const streak = this.isToday ? progress.streak(this.today) : 0;
    return { day: this.day, streak, ...dailyResult(progress, this.day, !!this.attempt?.found) };
  }

  /** @param {number} now */
  tick(now) {
    return this.day > this.today.day ? Infinity : this.puzzle.tick(now);
  }

  close() {
    this.puzzle.close();
    this.puzzle.after?.close();
  }

  view() {
    return dailyView(this);
  }
}

export class Calendar {
  monthsBack = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** @param {number} day */
  choose(day) {
    this.app.covers.open({ name: "puzzle", code: dateOf(day) });
  }

  view() {
    return calendarView(this);
  }
}
