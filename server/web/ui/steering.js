// The gestures of a race: an arrow sails, or moves the sights once a missile is out. A key and its button do the same.

/** @import { Direction, Next, Order, Race, Square } from "#protocol/types.js" */
/** @import { TableUi } from "#ui/table.js" */
import { say } from "#protocol/words.js";
import { launch, sail } from "#table/actions.js";
import { fuelLeft } from "#table/outlook.js";
import { isAt, isCoast, isRace, nearestTo, stepFrom, straitOf, targetsOf } from "#table/room.js";
import { describeDirections } from "#ui/text.js";

/** What a table's controls and a problem's helm have in common. Each says what is awaited, and where an order goes. */
export class Steering {
  /** The square that the sights are on, while they are up. @type {Square | undefined} */
  aim;
  /** Whether a run of taps on an arrow sails more than once. */
  sailsRepeatedly = true;

  /** The race, and what the player can do in it now. @returns {{ race: Race, next: Next } | undefined} */
  get turn() {
    return undefined;
  }

  /** @type {(order: Order) => void} */
  give() {}

  /** Answers an attempt to sail where the ship cannot. */
  bump() {}

  get next() {
    return this.turn?.next;
  }

  get targets() {
    return this.turn ? targetsOf({ board: this.turn.race.board, next: this.next }) : [];
  }

  /** The square that the sights are on, if a missile can be launched at it. */
  get target() {
    return this.aim && this.targets.find((it) => isAt(it, this.aim));
  }

  /** @param {Square | undefined} square */
  aimAt(square) {
    this.aim = square;
  }

  /** @param {Direction} direction */
  maySteer(direction) {
    return this.aim !== undefined || !!this.next?.directions?.includes(direction);
  }

  /** Moves the sights if they are up, or else sails. @param {Direction} direction */
  steer(direction) {
    const { turn, aim } = this;
    if (!turn?.next.directions) return;
    if (aim) {
      const square = stepFrom(aim, direction);
      if (!isCoast(turn.race.board, square)) this.aimAt(square);
    } else if (this.maySteer(direction)) this.give({ sail: direction });
    else this.bump();
  }

  /** Puts the sights away, or up on the strait, which is between both oceans and so gives nothing away. */
  toggleSights() {
    this.aimAt(this.aim ? undefined : this.turn && straitOf(this.turn.race.board));
  }

  /** Aims at the nearest target, as a finger is wider than a square of a large board. @param {Square} point */
  aimNear(point) {
    this.aimAt(nearestTo(this.targets, point));
  }

  launch() {
    if (this.target) this.give({ launch: this.target });
    this.aim = undefined;
  }
}

/** A player's controls at a table. */
export class Controls extends Steering {
  /** @param {TableUi} ui */
  constructor(ui) {
    super();
    this.ui = ui;
  }

  /** Nothing, while the last level is still on show. */
  get turn() {
    const { room, awaited } = this.ui.table;
    return awaited && isRace(room) && !this.ui.wonLevel ? { race: room, next: awaited } : undefined;
  }

  /** @param {Order} order */
  give(order) {
    if ("launch" in order) return launch(this.ui.table, order.launch);
    this.ui.note = undefined;
    sail(this.ui.table, order.sail);
  }

  bump() {
    if (!this.turn) return;
    const { race, next } = this.turn;
    const has_fuel = fuelLeft(race, next.seat) !== 0;
    this.ui.showNote(say("turn-cannot-sail", { has_fuel, directions: describeDirections(next) }));
  }

  /** @param {Square | undefined} square */
  aimAt(square) {
    this.aim = square;
    this.ui.table.hint = undefined;
  }
}
