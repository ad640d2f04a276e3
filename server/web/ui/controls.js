// A player's controls in a race: throwing, sailing and aiming. A key and its button do the same.

/** @import { Direction, Square } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { TableUi } from "#ui/table.js" */
import { say } from "#protocol/words.js";
import { launch, sail } from "#table/actions.js";
import { fuelLeft } from "#table/outlook.js";
import { isAt, isCoast, isRace, nearestTo, stepFrom, straitOf, targetsOf } from "#table/room.js";
import { describeDirections } from "#ui/text.js";

export class Controls {
  /** @param {Table} table @param {TableUi} ui @param {number} now */
  constructor(table, ui, now) {
    this.table = table;
    this.ui = ui;
    this.now = now;
    /** What the player can do now. Nothing, while the last level is still on show. */
    this.next = ui.wonLevel ? undefined : table.awaited;
    this.race = this.next && isRace(table.room) ? table.room : undefined;
    this.targets = this.race ? targetsOf(this.race) : [];
  }

  get mayThrow() {
    return this.next?.action === "roll";
  }

  get mayLaunch() {
    return this.targets.some((target) => isAt(target, this.ui.aim));
  }

  /** @param {Direction} direction */
  maySteer(direction) {
    return this.ui.aim !== undefined || (this.next?.directions?.includes(direction) ?? false);
  }

  /** Moves the sights if they are up, or else the carrier. @param {Direction} direction */
  steer(direction) {
    const { ui, next, race } = this;
    if (!next?.directions || !race) return;
    if (ui.aim) {
      const square = stepFrom(ui.aim, direction);
      if (!isCoast(race.board, square)) {
        ui.aim = square;
        this.table.hint = undefined;
      }
    } else if (this.maySteer(direction)) {
      ui.note = undefined;
      sail(this.table, direction);
    } else {
      const has_fuel = fuelLeft(race, next.seat) !== 0;
      ui.showNote(say("turn-cannot-sail", { has_fuel, directions: describeDirections(next.directions) }));
    }
  }

  /** Puts the sights away, or up on the strait, which is between both oceans and so gives nothing away. */
  toggleSights() {
    const { ui, next, race } = this;
    ui.aim = ui.aim || !next || !race ? undefined : straitOf(race.board);
    this.table.hint = undefined;
  }

  /**
   * Aims at the nearest target, as a finger is wider than a square of a large board.
   * @param {Square} point
   */
  aimNear(point) {
    this.table.hint = undefined;
    this.ui.aim = nearestTo(this.targets, point);
  }

  launch() {
    if (this.ui.aim) launch(this.table, this.ui.aim);
    this.ui.aim = undefined;
  }
}
