// A captain's seat, and their face from the pixels that the server gives.

/** @import { View } from "#browser/dom.js" */
/** @import { Room, Seat } from "#protocol/types.js" */
/** @import { Captain } from "#ui/screens.js" */
import { el } from "#browser/dom.js";

/**
 * Whether the captain sits there. A rematch swaps the seats, and a person of the same name has a pledge.
 * @param {Captain} captain @param {Room} room @param {Seat} seat
 */
export function sitsIn(captain, { players }, seat) {
  return players[seat]?.name === captain.name && !players[seat].pledge;
}

/** @type {WeakMap<Captain, View>} */
const drawn = new WeakMap();

/** The name beside it says who it is. @param {Captain} captain */
export function faceView(captain) {
  const view = drawn.get(captain) ?? draw(captain.face);
  drawn.set(captain, view);
  return view;
}

/** @param {Captain["face"]} face */
function draw({ rows, inks }) {
  const paths = Object.entries(inks).map(([letter, fill]) => {
    const squares = rows.flatMap((row, y) =>
      [...row].map((it, x) => (it === letter ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return el("path", { fill, d: squares.join("") });
  });
  return el("svg.portrait", { viewBox: "-1 -2 14 14", "aria-hidden": true }, paths);
}
