// A player's controls in a race: throwing, sailing and aiming. A key and its button do the same.

/** @import { Direction, RaceRoom, Seat, Square } from "../protocol/types.js" */
/** @import { TableUi } from "./table.js" */
/** @import { Table } from "../table/table.js" */
import { launch, sail, throwDie } from "../table/actions.js";
import { carrierOf, distance, isRace, otherSeat, stepFrom, targetsOf, WATER, CLOSED } from "../table/room.js";
import { describeDirections } from "./text.js";

export class Controls {
  /** @param {Table} table @param {TableUi} ui @param {number} now */
  constructor(table, ui, now) {
    this.table = table;
    this.ui = ui;
    this.now = now;
    /** Nothing can be done while the last level is still on show. */
    this.next = ui.wonLevel ? undefined : table.awaited;
    this.race = this.next && isRace(table.room) ? table.room : undefined;
    this.targets = this.race ? targetsOf(this.race) : [];
  }

  get mayThrow() {
    return this.next?.action === "roll";
  }

  get mayLaunch() {
    const { aim } = this.ui;
    return aim !== undefined && this.targets.some((target) => distance(target, aim) === 0);
  }

  /** @param {Direction} direction */
  maySteer(direction) {
    return this.ui.aim !== undefined || (this.next?.directions?.includes(direction) ?? false);
  }

  throw() {
    if (this.mayThrow) throwDie(this.table);
  }

  /** Moves the sights if they are up, or else the carrier. @param {Direction} direction */
  steer(direction) {
    const { ui, next, race } = this;
    if (!next?.directions || !race) return;
    if (ui.aim) {
      const [row, column] = stepFrom(ui.aim, direction);
      if ([WATER, CLOSED].includes(race.board[row]?.[column])) ui.aim = [row, column];
    } else if (this.maySteer(direction)) {
      ui.note = undefined;
      sail(this.table, direction);
    } else {
      ui.showNote(`There is no water that way, so go ${describeDirections(next.directions)}.`, this.now);
    }
  }

  /** Puts the sights up, in front of the other carrier, or away. */
  toggleSights() {
    const { ui, next, race } = this;
    if (ui.aim || !next || !race) ui.aim = undefined;
    else this.aimNear(aheadOfOpponent(race, next.seat));
  }

  /**
   * A finger is wider than a square of a large board, so the nearest target is taken.
   * @param {Square} point
   */
  aimNear(point) {
    this.ui.aim = [...this.targets].sort((a, b) => distance(a, point) - distance(b, point))[0];
  }

  launch() {
    if (!this.ui.aim || !this.mayLaunch) return;
    launch(this.table, this.ui.aim);
    this.ui.aim = undefined;
  }
}

/** @param {RaceRoom} race @param {Seat} seat @returns {Square} */
function aheadOfOpponent(race, seat) {
  const [row, column] = carrierOf(race, otherSeat(seat));
  return [row + Math.sign((race.board.length - 1) / 2 - row), column];
}
