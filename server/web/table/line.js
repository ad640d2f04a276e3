// What orders and happenings make of a moment, for a board to show.

/** @import { Advice, Happening, Moment, Order, Seat, Square } from "#protocol/types.js" */
/** @import { Position } from "#table/outlook.js" */
import { carrierOf, changed, stepFrom, withClosed } from "#table/room.js";

/**
 * A position, and the missile that has just led to it.
 * @typedef {{ position: Position, missile?: { seq: number, seat: Seat, from: Square, target: Square } }} Scene
 */

/** @param {Advice} advice */
export function ordersOf({ order, then }) {
  return then ? [order, then] : [order];
}

/** What the orders of a moment's player would do. @param {Moment} moment @param {Order[]} orders @returns {Happening[]} */
export function happeningsOf({ race, next: { seat } }, orders) {
  let to = carrierOf(race, seat);
  return orders.map((order) => {
    if ("launch" in order) return { type: "launched", seat, target: order.launch };
    to = stepFrom(to, order.sail);
    return { type: "moved", seat, direction: order.sail, to };
  });
}

/** @param {Moment} moment @param {Happening[]} happenings @returns {Scene} */
export function sceneAfter({ race, terms }, happenings) {
  return happenings.reduce(sceneWith, { position: { ...race, terms } });
}

/** @param {Scene} scene @param {Happening} it @returns {Scene} */
function sceneWith({ position }, it) {
  if (it.type === "moved")
    return { position: { ...position, paths: changed(position.paths, it.seat, (path) => [...path, it.to]) } };
  if (it.type !== "launched") return { position };
  const { seat, target } = it;
  const missiles = changed(position.missiles ?? [], seat, (left) => left - 1);
  return {
    position: { ...position, board: withClosed(position.board, target), missiles },
    // A square is closed only once, so it tells one flight from another.
    missile: { seq: 100 * target[0] + target[1], seat, from: carrierOf(position, seat), target },
  };
}
