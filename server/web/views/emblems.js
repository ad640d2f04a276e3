// The pictures on the first screen's choices, each in a square of 100 by 100 around the origin.

import { el } from "#browser/dom.js";
import { picture, ship, sights, star, trophy } from "#views/art.js";

const line = (/** @type {string} */ d) => el("path.stroke", { d });
const solid = (/** @type {string} */ d) => el("path.solid", { d });
const peg = (/** @type {string} */ fill, /** @type {number} */ n) =>
  el("circle", { cx: n % 2 ? 23 : -23, cy: n < 2 ? -23 : 23, r: 19, fill });

export const EMBLEMS = {
  computer: picture("", line("M-36-20h72v56h-72zM0-20v-18M-14 0v6m28-6v6M-10 21h20")),
  friend: picture("", ship(0)),
  quick: picture("gold", solid("M14-48l-48 56h28l-10 40 50-58h-29z")),
  voyage: picture("seat1", line("M0-22a10 10 0 1 1 .1 0v62M-18-8h36M-36 12q4 28 36 28t36-28")),
  puzzles: picture("gold", el("g", { transform: "scale(1.1)" }, sights())),
  puzzle: picture("gold", el("g", { transform: "scale(1.4)" }, star())),
  mastermind: picture("", ...["#ff7589", "#ffd05c", "#6ee2d6", "#b9a2ff"].map(peg)),
  shared: picture(
    "seat0",
    line("M-36-20h70m-18-18l18 18-18 18"),
    el("g.seat1", line("M36 22h-70m18-18l-18 18 18 18")),
  ),
  tournament: picture("gold", trophy()),
  watch: picture("seat1", line("M-44 0q44-56 88 0-44 56-88 0z"), el("circle.solid", { r: 13 })),
};
