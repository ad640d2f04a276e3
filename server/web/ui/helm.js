// The orders that a player gives at a moment, with the gestures of a race. Each goes to the server, and is kept until that answers.

/** @import { Download } from "#browser/download.js" */
/** @import { Direction, Moment, Order, Square } from "#protocol/types.js" */
import { happeningsOf, sceneAfter } from "#table/line.js";
import { isAt, isCoast, nearestTo, stepFrom, straitOf, targetsOf } from "#table/room.js";

/** An answer that comes sooner needs no word about waiting. */
const SLOW_AFTER = 400;

/** @template Answer */
export class Helm {
  /** @type {{ aim?: Square }} */
  ui = {};
  /** @type {Order[]} */
  orders = [];
  /** @type {Download<Answer> | undefined} */
  asking;
  isSlow = false;
  /** Whether the latest gesture was to sail where the ship cannot. */
  hasBumped = false;
  /** A double tap would spend a try on an order that was not meant. */
  sailsOnce = true;
  /** @type {number | undefined} */
  #askedAt;

  /** @param {Moment} start @param {(orders: Order[]) => Download<Answer>} ask */
  constructor(start, ask) {
    this.start = start;
    /** Where the next order is given. */
    this.moment = start;
    this.ask = ask;
  }

  get scene() {
    return sceneAfter(this.start, happeningsOf(this.start, this.orders));
  }

  get race() {
    return this.moment.race;
  }

  get next() {
    return this.asking ? undefined : this.moment.next;
  }

  get targets() {
    return targetsOf({ board: this.race.board, next: this.next });
  }

  get mayLaunch() {
    return this.targets.some((target) => isAt(target, this.ui.aim));
  }

  /** @param {Direction} direction */
  maySteer(direction) {
    return this.ui.aim !== undefined || (this.next?.directions?.includes(direction) ?? false);
  }

  /** Moves the sights if they are up, or else sails. @param {Direction} direction */
  steer(direction) {
    if (this.ui.aim) {
      const square = stepFrom(this.ui.aim, direction);
      if (!isCoast(this.race.board, square)) this.ui.aim = square;
    } else if (this.maySteer(direction)) this.give({ sail: direction });
    else this.hasBumped = !this.asking;
  }

  /** Puts the sights away, or up on the strait, which gives nothing away. */
  toggleSights() {
    this.hasBumped = false;
    this.ui.aim = this.ui.aim || this.asking ? undefined : straitOf(this.race.board);
  }

  /** @param {Square} point */
  aimNear(point) {
    this.ui.aim = nearestTo(this.targets, point);
  }

  launch() {
    if (this.ui.aim && this.mayLaunch) this.give({ launch: this.ui.aim });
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
    this.hasBumped = false;
    this.ui.aim = undefined;
  }
}
