// Play against the computer from a moment to the end of its level. It counts for nothing.

/** @import { Moment, Order, Practice as Answer } from "#protocol/types.js" */
import { randomHex } from "#browser/device.js";
import { askStudy } from "#browser/study.js";
import { Helm } from "#ui/helm.js";
import { Playback } from "#ui/playback.js";

/** The time to read a passage. It is short, as the words stay on show. */
const READING = 150;

export class Practice {
  /** Absent once the level is over. @type {Helm<Answer> | undefined} */
  helm;
  /** What followed the latest order. @type {Playback | undefined} */
  playback;

  /** @param {Moment} moment @param {Order[]} orders those that it begins with */
  constructor({ terms, race, next }, orders) {
    this.start = { terms, race, next };
    this.orders = orders;
    this.restart();
  }

  get isOver() {
    return !this.helm && !this.playback?.isPlaying;
  }

  get isWon() {
    const last = this.playback?.happenings.at(-1);
    return this.isOver && last?.type === "moved" && last.seat === this.start.next.seat;
  }

  restart() {
    this.playback = undefined;
    this.helm = helmAt(this.start);
    if (this.orders.length > 0) this.helm.give(...this.orders);
  }

  /** @param {number} now */
  tick(now) {
    const { helm } = this;
    const answer = helm?.takeAnswer(now);
    if (helm && answer) {
      this.playback = new Playback(helm.start, answer.line, helm.orders.length, READING);
      const isTurnUnfinished = answer.moment && this.playback.happenings.length === helm.orders.length;
      if (isTurnUnfinished || !this.playback.isPlaying) this.playback.stopAt(this.playback.lastStep);
      this.helm = answer.moment && helmAt(answer.moment);
    }
    return this.playback?.tick(now) ?? Infinity;
  }

  close() {
    this.helm?.close();
  }
}

/** @param {Moment} moment @returns {Helm<Answer>} */
function helmAt(moment) {
  return new Helm(moment, (orders) => {
    const seed = parseInt(randomHex().slice(0, 8), 16);
    return askStudy("practice", { moment, orders, seed });
  });
}
