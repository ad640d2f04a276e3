// The lesson: a few tiny problems, one after another.

/** @import { Problem } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { Download } from "#browser/download.js";
import { Attempt } from "#ui/attempt.js";
import { lessonView } from "#views/study/lesson.js";

export class Lesson {
  /** @type {Download<Problem[]>} */
  download = new Download("lessons");
  /** @type {Attempt | undefined} */
  attempt;

  /**
   * @param {App} app @param {() => void} [startGame] starts the game that the lesson came before
   * @param {number} [step] counts from 1
   */
  constructor(app, startGame, step) {
    this.app = app;
    this.startGame = startGame;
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

  /** @param {number} now */
  tick(now) {
    const problems = this.download.value;
    if (!problems) return Infinity;
    this.step = Math.min(this.step, problems.length);
    this.attempt ??= new Attempt(problems[this.step - 1]);
    return this.attempt.tick(now);
  }

  close() {
    this.attempt?.close();
  }

  view() {
    return lessonView(this);
  }
}
