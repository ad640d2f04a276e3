// The orders that a player gives at a moment, with the gestures of a race. Each goes to the server, and is kept until that answers.

/** @import { Download } from "#browser/download.js" */
/** @import { Moment, Order, Square } from "#protocol/types.js" */
import { happeningsOf, sceneAfter } from "#table/line.js";
import { Steering } from "#ui/steering.js";

/** An answer that comes sooner needs no word about waiting. */
const SLOW_AFTER = 400;

/** @template Answer */
export class Helm extends Steering {
  /** @type {Order[]} */
  orders = [];
  /** @type {Download<Answer> | undefined} */
  asking;
  isSlow = false;
  /** Whether the latest gesture was to sail where the ship cannot. */
  hasBumped = false;
  /** A double tap would spend a try on an order that was not meant. */
  sailsRepeatedly = false;
  /** @type {number | undefined} */
  #askedAt;

  /** @param {Moment} start @param {(orders: Order[]) => Download<Answer>} ask */
  constructor(start, ask) {
    super();
    this.start = start;
    /** Where the next order is given. */
    this.moment = start;
    this.ask = ask;
  }

  get scene() {
    return sceneAfter(this.start, happeningsOf(this.start, this.orders));
  }

  get turn() {
    return this.asking ? undefined : this.moment;
  }

  bump() {
    this.hasBumped = true;
  }

  /** @param {Square | undefined} square */
  aimAt(square) {
    this.aim = square;
    this.hasBumped = false;
  }

  /** @param {Order[]} orders */
  give(...orders) {
    this.close();
    this.orders.push(...orders);
    this.asking = this.ask(this.orders);
  }

  /** Takes back the turn's orders. */
  reset() {
    this.close();
    this.orders = [];
    this.moment = this.start;
  }

  /** Gives the server's answer, once. @param {number} now */
  takeAnswer(now) {
    if (!this.asking) return undefined;
    this.#askedAt ??= now;
    this.isSlow = now - this.#askedAt > SLOW_AFTER;
    const answer = this.asking.value;
    if (answer) this.close();
    return answer;
  }

  close() {
    this.asking?.close();
    this.asking = undefined;
    this.#askedAt = undefined;
    this.isSlow = false;
    this.aimAt(undefined);
  }
}
