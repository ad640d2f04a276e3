// Small drawings. Each fills a square of 100 by 100 around the origin, and takes its colour from its place.

/** @import { Child, View } from "#browser/dom.js" */
/** @import { Direction, Seat } from "#protocol/types.js" */
/** @import { Captain } from "#ui/screens.js" */
import { el, unspoken } from "#browser/dom.js";
import { LETTERS } from "#ui/text.js";

/** For each face, its pips among the nine places. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TURNS = { U: 0, R: 90, D: 180, L: 270 };

/** A drawing by itself. The words beside it say what it means. @param {Child} parts @param {string} [kind] */
export function picture(parts, kind) {
  return unspoken("svg.picture", { class: kind, viewBox: "-50 -50 100 100" }, parts);
}

/** @param {string} kind its classes @param {string} d */
export function path(kind, d) {
  return el("path", { class: kind, d });
}

/** A ship from the side. @param {Seat} seat */
export function ship(seat) {
  return el(
    `g.ship.seat${seat}`,
    path("solid", "M13-47h2l15 5-15 5v12h-2z"),
    path("cabin", "M-4-2v-13h6v-9q0-3 3-3h17q3 0 3 3l2 9h4v13zm-30 0v-5l-9-9 2-3 12 8h9q6 1 7 9z"),
    path("ink", "M6-22h4v5h-4zm6 0h4v5h-4zm6 0h4v5h-4z"),
    path("solid", "M-47-3h72l24-5q-4 26-17 42h-66q-10-14-13-37z"),
    path("shade", "M-41 21h81q-3 7-8 13h-66q-4-5-7-13z"),
    el("text", { y: 23 }, LETTERS[seat]),
    path("foam", "M-49 36q7-7 14 0t14 0 14 0 14 0 14 0 14 0 14 0"),
  );
}

/** A ship from above, with its bow up. */
export function hull() {
  return [
    path("foam", "M-14-56q-26 30-26 84m54-84q26 30 26 84"),
    path("solid outlined", "M0-60C20-42 30-20 30 6q0 26-8 42q-22 8-44 0q-8-16-8-42C-30-20-20-42 0-60z"),
    path("shade", "M0-60C20-42 30-20 30 6q0 26-8 42l-8 2q14-60-14-110z"),
    path("cabin outlined", "M-2-47h4v10a7 7 0 1 1-4 0zM-11 35h22v8h-22z"),
  ];
}

export function star() {
  return el(
    "g.star",
    path("solid", "M0-34l10 21 23 3-17 16 4 23-20-11-20 11 4-23-17-16 23-3z"),
    path("shade", "M0 0v-34l10 21zl33-10-17 16zl20 29-20-11zl-20 29 4-23zl-33-10 23-3z"),
  );
}

export function trophy() {
  return el(
    "g",
    path("stroke", "M-26-30h-14q0 26 22 28m44-28h14q0 26-22 28"),
    path("solid", "M-28-44h56q2 48-22 56v16h12q6 0 6 16h-48q0-16 6-16h12v-16q-24-8-22-56z"),
    path("shade", "M12-44h16q2 48-22 56v16h12q6 0 6 16h-24v-32q14-16 12-56z"),
  );
}

/** @param {Direction} direction */
export function arrow(direction) {
  return el("path.stroke", { d: "M0 23v-45m-19 18l19-19 19 19", transform: `rotate(${TURNS[direction]})` });
}

export function rocket() {
  return el(
    "g",
    path("solid", "M0-44q17 15 14 50l13 15v13l-18-8h-18l-18 8v-13l13-15q-3-35 14-50z"),
    path("shade", "M0-19a6 6 0 1 0 .1 0zM-14 6h28l-5 20h-18z"),
    path("solid flame", "M-7 30h14q0 10-7 19q-7-9-7-19z"),
  );
}

export function sights() {
  return path("stroke", "M0-28a28 28 0 1 0 .1 0zm0-16v28m0 32v28m-44-44h28m32 0h28");
}

/** @param {number} face 0 before the first throw */
export function die(face) {
  const pip = (/** @type {number} */ at) =>
    el("circle", { cx: ((at % 3) - 1) * 24, cy: (Math.floor(at / 3) - 1) * 24 - 1, r: 8.5 });
  return el(
    "g.die",
    el("rect.side", { x: -46, y: -40, width: 92, height: 92, rx: 20 }),
    el("rect", { x: -46, y: -46, width: 92, height: 90, rx: 20 }),
    PIPS[face - 1]?.map(pip) ?? el("text", { y: 20 }, "?"),
  );
}

/** @type {WeakMap<Captain, View>} */
const faces = new WeakMap();

/** A captain's face, from the pixels that the server gives. It is drawn only once. @param {Captain} captain */
export function faceView(captain) {
  const view = faces.get(captain) ?? drawFace(captain.face);
  faces.set(captain, view);
  return view;
}

/** @param {Captain["face"]} face */
function drawFace({ rows, inks }) {
  const paths = Object.entries(inks).map(([letter, fill]) => {
    const squares = rows.flatMap((row, y) =>
      [...row].map((it, x) => (it === letter ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return el("path", { fill, d: squares.join("") });
  });
  return unspoken("svg.portrait", { viewBox: "-1 -2 14 14" }, paths);
}

const PEGS = ["#ff7589", "#ffd05c", "#6ee2d6", "#b9a2ff"].map((fill, n) =>
  el("circle", { cx: n % 2 ? 23 : -23, cy: n < 2 ? -23 : 23, r: 19, fill }),
);

/** The pictures on the first screen's choices. */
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
