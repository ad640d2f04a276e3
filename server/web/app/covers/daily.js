// The puzzle of a day, with its streak and the sharing of its result.

/** @import { CoverRequest } from "#browser/address.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { App } from "#app/app.js" */
import { canShare, copyText, share } from "#browser/device.js";
import { el } from "#browser/dom.js";
import { askForReport } from "#browser/study.js";
import { say } from "#protocol/words.js";
import { dailyResult, dateOf, dayOf, firstTry, gradeOf, missEntry, sharedText } from "#table/daily.js";
import { localDay } from "#table/progress.js";
import { dayEntry } from "#table/study-facts.js";
import { button, coverBar, dialog, question, sheet, statusLine } from "#views/parts.js";
import { onwardButton } from "#views/study/parts.js";
import { answerButton, problemView } from "#views/study/problem.js";
import { describeDay } from "#app/covers/calendar.js";
import { gradeStars, Puzzle } from "#app/covers/puzzles.js";

export class DailyPuzzle {
  today = localDay(new Date());

  /** @param {App} app @param {CoverRequest} request with no date for today's */
  constructor(app, { code = "" }) {
    const chosenDay = dayOf(code);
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

  /** The streak that this puzzle bears on. */
  get #streak() {
    return this.isToday ? this.app.progress.streak(this.today) : 0;
  }

  tick() {
    if (this.day <= this.today.day) this.puzzle.prepare();
  }

  close() {
    this.puzzle.close();
    this.puzzle.after?.close();
  }

  view() {
    const { app, puzzle, attempt, day, isChosen } = this;
    const title = this.isToday ? say("home-puzzle") : describeDay(day, { day: "numeric", month: "short" });
    if (day > this.today.day) return sheet(app, title, el("p.waiting", say("puzzle-not-out")));
    if (!attempt) return puzzle.waitingView(title);

    const pastDays =
      !isChosen && button(say("puzzle-past-days"), () => app.open("calendar"), { class: "quiet" });
    const weekday = !attempt.watched && `${describeDay(day, { weekday: "long" })} `;
    return problemView(app, attempt, {
      key: `daily ${day}`,
      bar: coverBar(app, title, answerButton(attempt, () => this.#showAnswer(attempt)) || pastDays),
      standing: puzzle.standingView(
        el("span", weekday, gradeStars(gradeOf(day))),
        puzzle.ratingView(),
        el("span", this.#describeStreak(attempt)),
      ),
      aside: pastDays,
      onward: [
        button(say("puzzle-share"), () => this.#share(attempt)),
        isChosen
          ? onwardButton(say("button-done"), () => app.back(), attempt)
          : onwardButton(say("puzzle-more"), () => app.open("puzzles"), attempt),
      ],
    });
  }

  /** Asks first, if that would end a streak. @param {Attempt} attempt */
  #showAnswer(attempt) {
    const { app } = this;
    if (this.#streak === 0 || app.progress.puzzles.has(this.day)) return attempt.giveUp();
    const cost = say("puzzle-answer-cost", { days: this.#streak });
    app.dialog = () =>
      question(app, say("puzzle-show-answer"), cost, say("puzzle-keep-trying"), say("puzzle-yes-show"), () =>
        attempt.giveUp(),
      );
  }

  /** @param {Attempt} attempt */
  #describeStreak({ isOver }) {
    const wasSolved = this.isToday ? this.app.progress.puzzles.get(this.day)?.isSolved : undefined;
    if (wasSolved === undefined) return this.wasTried && !isOver && say("puzzle-tried");
    if (!isOver) return say("puzzle-known", { is_solved: wasSolved });
    return wasSolved ? say("puzzle-streak", { days: this.#streak }) : say("puzzle-no-streak");
  }

  /** @param {Attempt} attempt */
  #share({ found }) {
    const { app, day } = this;
    const text = sharedText({ day, streak: this.#streak, ...dailyResult(app.progress, day, !!found) });
    let note = say("puzzle-no-spoiler");
    const copy = () => (note = copyText(text) ? say("puzzle-copied") : say("puzzle-copy-by-hand"));
    const send = async () => {
      if (!(await share({ text }))) note = say("puzzle-not-sent");
    };
    app.dialog = () =>
      dialog(
        app,
        say("puzzle-share-title"),
        el("textarea.shared", { readonly: true, rows: 4, value: text, "aria-label": say("puzzle-result") }),
        statusLine("small dim", note),
        el(
          "div.buttons",
          canShare() && button(say("button-send"), send, { class: "primary" }),
          button(say("button-copy"), copy, { class: !canShare() && "primary", autofocus: true }),
        ),
      );
  }
}
