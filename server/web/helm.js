// A player's hand in a race: throwing, sailing and aiming. A key and its button do the same.

/** @import { Direction, RaceRoom, Seat, Square } from "./protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Table } from "./table/table.js" */
import { launch, sail, throwDie } from "./table/actions.js";
import { carrierOf, distance, isRace, otherSeat, stepFrom, targetsOf, WATER, CLOSED } from "./table/room.js";
import { waysInWords } from "./words.js";

export class Helm {
  /** @param {Table} table @param {Scene} scene @param {number} now */
  constructor(table, scene, now) {
    this.table = table;
    this.scene = scene;
    this.now = now;
    /** Nothing can be done while the last level is still on show. */
    this.next = scene.moment ? undefined : table.awaited;
    this.race = this.next && isRace(table.room) ? table.room : undefined;
    this.targets = this.race ? targetsOf(this.race) : [];
  }

  get mayThrow() {
    return this.next?.action === "roll";
  }

  get mayLaunch() {
    const { aim } = this.scene;
    return aim !== undefined && this.targets.some((target) => distance(target, aim) === 0);
  }

  /** @param {Direction} direction */
  maySteer(direction) {
    return this.scene.aim !== undefined || (this.next?.directions?.includes(direction) ?? false);
  }

  throw() {
    if (this.mayThrow) throwDie(this.table);
  }

  /** Moves the sights if they are up, or else the carrier. @param {Direction} direction */
  steer(direction) {
    const { scene, next, race } = this;
    if (!next?.directions || !race) return;
    if (scene.aim) {
      const [row, column] = stepFrom(scene.aim, direction);
      if ([WATER, CLOSED].includes(race.board[row]?.[column])) scene.aim = [row, column];
    } else if (this.maySteer(direction)) {
      scene.note = undefined;
      sail(this.table, direction);
    } else {
      scene.tell(`There is no water that way, so go ${waysInWords(next.directions)}.`, this.now);
    }
  }

  /** Puts the sights up, in front of the other carrier, or away. */
  toggleSights() {
    const { scene, next, race } = this;
    if (scene.aim || !next || !race) scene.aim = undefined;
    else this.aimNear(aheadOfRival(race, next.seat));
  }

  /**
   * A finger is wider than a square of a large board, so the nearest target is taken.
   * @param {Square} point
   */
  aimNear(point) {
    this.scene.aim = [...this.targets].sort((a, b) => distance(a, point) - distance(b, point))[0];
  }

  launch() {
    if (!this.scene.aim || !this.mayLaunch) return;
    launch(this.table, this.scene.aim);
    this.scene.aim = undefined;
  }
}

/** @param {RaceRoom} race @param {Seat} seat @returns {Square} */
function aheadOfRival(race, seat) {
  const [row, column] = carrierOf(race, otherSeat(seat));
  return [row + Math.sign((race.board.length - 1) / 2 - row), column];
}
