// The lesson: a few tiny problems, one after another.

/** @import { CoverRequest } from "#browser/address.js" */
/** @import { Problem } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { el } from "#browser/dom.js";
import { Download } from "#browser/download.js";
import { say } from "#protocol/words.js";
import { carrierOf, stepFrom } from "#table/room.js";
import { Attempt } from "#ui/attempt.js";
import { describeSquare } from "#ui/text.js";
import { button, coverBar, spoken, waitingView } from "#views/parts.js";
import { buttonRow, helmButtons, helmNote, marksOf, onwardButton, studyView } from "#views/study/parts.js";

const TRIES_BEFORE_POINTING = 2;

export class Lesson {
  /** @type {Download<Problem[]>} */
  download = new Download("lessons");
  /** @type {Attempt | undefined} */
  attempt;

  /** @param {App} app @param {CoverRequest} request */
  constructor(app, { step, startGame }) {
    this.app = app;
    this.startGame = startGame;
    /** Counts from 1. */
    this.step = step || 1;
  }

  get linkedStep() {
    return this.step > 1 ? this.step : undefined;
  }

  goOn() {
    this.step++;
    this.attempt = undefined;
  }

  finish() {
    this.app.note("lesson", { kind: "lesson" });
    this.app.back();
    this.startGame?.();
  }

  tick() {
    const problems = this.download.value;
    if (!problems) return;
    this.step = Math.min(this.step, problems.length);
    this.attempt ??= new Attempt(problems[this.step - 1]);
  }

  view() {
    const { app, attempt, download, step, startGame } = this;
    const steps = download.value?.length ?? 0;
    const finish = () => this.finish();
    const skip = startGame && button(say("lesson-skip"), finish, { class: "quiet", shortcut: "S" });
    if (!attempt) {
      const bar = coverBar(app, say("lesson-short-title"), skip);
      return el("main.sheet.stack", { key: "lesson" }, bar, waitingView(download, say("lesson-working")));
    }

    const { helm, found, problem, wrong } = attempt;
    const bar = coverBar(app, say("lesson-step", { step, steps }), skip);
    const parts = { key: `lesson ${step}`, kind: "lesson", bar, scene: helm.scene };
    if (found) {
      const words = el("p", el("strong.good", `✓ ${say("study-right")}`), ` ${found.reason}`);
      const last = startGame ? say("lesson-now-play") : say("button-done");
      const onward =
        step < steps
          ? onwardButton(say("button-next"), () => this.goOn(), attempt)
          : onwardButton(last, finish, attempt);
      return studyView({ ...parts, isSolved: true }, words, buttonRow(onward));
    }

    const { order } = problem.best;
    const answer =
      "sail" in order ? stepFrom(carrierOf(problem.race, problem.next.seat), order.sail) : order.launch;
    const pointer = wrong.length >= TRIES_BEFORE_POINTING ? answer : undefined;
    const advice = pointer
      ? [say("lesson-ring"), spoken(" ", say("lesson-ring-at", { square: describeSquare(pointer) }))]
      : wrong.at(-1)?.reason;
    const slip =
      wrong.length > 0 &&
      el("p.slip", { key: wrong.length }, el("span.alarm", say("study-wrong"), " "), advice);
    const marks = helm.asking ? [] : wrong.flatMap((turn) => marksOf(problem, turn, "tried"));
    return studyView(
      { ...parts, helm, marks, pointer },
      [el("p.task", problem.prompt), helmNote(helm) || slip],
      helmButtons(helm),
    );
  }
}
