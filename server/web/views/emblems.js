// The pictures on the first screen's choices, each in a square of 100 by 100 around the origin.

import { el } from "#browser/dom.js";
import { path, picture, ship, sights, star, trophy } from "#views/art.js";

const PEGS = ["#ff7589", "#ffd05c", "#6ee2d6", "#b9a2ff"].map((fill, n) =>
  el("circle", { cx: n % 2 ? 23 : -23, cy: n < 2 ? -23 : 23, r: 19, fill }),
);

export const EMBLEMS = {
  computer: picture(path("stroke", "M-36-20h72v56h-72zM0-20v-18M-14 0v6m28-6v6M-10 21h20")),
  friend: picture(ship(0)),
  quick: picture(path("solid", "M14-48l-48 56h28l-10 40 50-58h-29z"), "gold"),
  voyage: picture(path("stroke", "M0-22a10 10 0 1 1 .1 0v62M-18-8h36M-36 12q4 28 36 28t36-28"), "seat1"),
  puzzles: picture(el("g", { transform: "scale(1.1)" }, sights()), "gold"),
  puzzle: picture(el("g", { transform: "scale(1.4)" }, star()), "gold"),
  mastermind: picture(PEGS),
  shared: picture([
    path("stroke seat0", "M-36-20h70m-18-18l18 18-18 18"),
    path("stroke seat1", "M36 22h-70m18-18l-18 18 18 18"),
  ]),
  tournament: picture(trophy(), "gold"),
  watch: picture([path("stroke", "M-44 0q44-56 88 0-44 56-88 0z"), el("circle.solid", { r: 13 })], "seat1"),
};
