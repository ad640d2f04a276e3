// A line that is played out on the board. Step 0 is the moment itself, each happening is a step, and the ending is the last.

/** @import { Happening, Line, Moment } from "#protocol/types.js" */
import { isMotionReduced } from "#browser/device.js";
import { say } from "#protocol/words.js";
import { sceneAfter } from "#table/line.js";

/** How long each kind of step stays on show. @type {Partial<Record<Happening["type"], number>>} */
const PAUSES = { rolled: 350, moved: 500, launched: 1100 };
/** The extra time to read a passage, or to see the moment. */
const READING = 900;

export class Playback {
  isPlaying = !isMotionReduced();
  /** @type {number | undefined} */
  #steppedAt;

  /** @param {Moment} moment @param {Line} line @param {number} step @param {number} reading */
  constructor(moment, line, step = 0, reading = READING) {
    this.moment = moment;
    this.line = line;
    this.step = step;
    this.reading = reading;
    this.happenings = line.passages.flatMap((it) => it.happenings);
    this.lastStep = this.happenings.length + 1;
    let end = 0;
    /** The step at which each passage ends. */
    this.ends = line.passages.map((it) => (end += it.happenings.length));
  }

  get scene() {
    return sceneAfter(this.moment, this.happenings.slice(0, this.step));
  }

  get isOver() {
    return this.step === this.lastStep;
  }

  /** The passages that have begun. */
  get told() {
    return this.line.passages.filter((_, place) => (this.ends[place - 1] ?? 0) < this.step);
  }

  get caption() {
    if (this.isOver) return this.line.ending;
    return this.told.at(-1)?.text ?? say("study-before-turn");
  }

  forward() {
    this.stopAt(this.ends.find((end) => end > this.step) ?? this.lastStep);
  }

  back() {
    this.stopAt(this.ends.findLast((end) => end < this.step) ?? 0);
  }

  /** @param {number} step */
  stopAt(step) {
    this.step = step;
    this.isPlaying = false;
  }

  /** Takes the step that is due, and gives the time of the next. @param {number} now */
  tick(now) {
    this.#steppedAt ??= now;
    if (this.isPlaying && now >= this.#steppedAt + this.#pause) {
      this.step++;
      this.#steppedAt = now;
    }
    this.isPlaying &&= !this.isOver;
    return this.isPlaying ? this.#steppedAt + this.#pause : Infinity;
  }

  get #pause() {
    const last = this.happenings[this.step - 1];
    if (!last) return 2 * this.reading;
    return (PAUSES[last.type] ?? 0) + (this.ends.includes(this.step) ? this.reading : 0);
  }
}
