// What stays the same all through a level: land, beaches, islands and water, worked out from the board.

/** @import { View } from "#browser/dom.js" */
/** @import { Square } from "#protocol/types.js" */
import { el } from "#browser/dom.js";
import { CLOSED, isCoast, LAND, squaresOf, straitOf, WATER } from "#table/room.js";
import { path } from "#views/art.js";

/** Across and down, in hundredths of a square. @typedef {[x: number, y: number]} Point */

const TILE = "m-35-47h70q12 0 12 12v70q0 12-12 12h-70q-12 0-12-12v-70q0-12 12-12z";
const RIPPLE = "m-22 14q7-9 14 0t14 0";
/** More than a projector shows at once. */
const SEAS_KEPT = 40;
/** @type {Map<string, View>} */
const drawn = new Map();

/** A board's terrain, which is worked out only once. @param {string[]} board */
export function terrain(board) {
  const open = board.map((row) => row.replaceAll(CLOSED, WATER));
  const key = open.join();
  const view = drawn.get(key) ?? drawTerrain(open);
  if (drawn.size > SEAS_KEPT) drawn.clear();
  drawn.set(key, view);
  return view;
}

/** @param {string[]} board */
function drawTerrain(board) {
  const water = squaresOf(board, WATER);
  const islands = islandsOf(board);
  const random = randomFrom(islands.flat().reduce((seed, it) => (31 * seed + it) % 9973, board.length));
  const coast = coastOf(board);
  const shores = islands.map((it) => ring(centreOf(it), 46));
  /** @param {string} kind @param {Point[][]} outlines @param {number} outset @param {number} roughness */
  const layer = (kind, outlines, outset, roughness) =>
    path(kind, outlines.map((it) => curve(it, () => outset + roughness * random())).join(""));
  const tiles = (/** @type {number} */ parity) => water.filter((it) => (it[0] + it[1]) % 2 === parity);
  const ripples = () => water.filter(() => random() < 0.14);
  const palms = islands.map(([row, column]) => /** @type {Point} */ ([100 * column, 100 * row - 3]));
  return el(
    "g.terrain",
    path("land", "M-9000-9000H9000V9000H-9000z"),
    inland(board, random),
    layer("meadow", [coast], 62, 50),
    layer("beach", [coast], 30, 20),
    layer("shallows", [coast], 6, 14),
    layer("shelf", [coast], -14, 12),
    layer("water", [coast], -40, 18),
    layer("shelf", shores, 20, 12),
    onSquares("tiles", tiles(0), TILE),
    onSquares("tiles light", tiles(1), TILE),
    layer("shallows", shores, 6, 7),
    layer("beach", shores, -4, 9),
    layer("meadow", shores, -20, 10),
    trees(palms),
    harbours(board),
    onSquares("waves", ripples(), RIPPLE),
    onSquares("waves late", ripples(), RIPPLE),
  );
}

/**
 * The coast, clockwise. It runs by the outer corners of the water, so that every square of water is whole.
 * @param {string[]} board @returns {Point[]}
 */
function coastOf(board) {
  const [level, middle] = straitOf(board);
  /** A quarter, from a harbour to the strait, which is its origin. @type {Point[]} */
  const quarter = [
    [44, -100 * level - 48],
    [52, -100 * level + 44],
  ];
  for (let x = 120; x < 100 * level - 50; x += 70) quarter.push([x, -100 * level + 46]);
  for (let row = level - 1; row > 0; row--) {
    if (row === level - 1) quarter.push([100 * row + 54, -100 * row - 52]);
    quarter.push([100 * row + 54, -100 * row + 52]);
    if (row > 1) quarter.push([100 * row - 14, -100 * row + 84]);
  }
  quarter.push([56, -42]);
  const half = [...quarter, ...quarter.map(([x, y]) => [x, -y]).reverse()];
  return [1, -1].flatMap((side) =>
    half.map(([x, y]) => /** @type {Point} */ ([100 * middle + side * x, 100 * level + side * y])),
  );
}

/** Hills, woods and peaks, as far out as any stage shows. @param {string[]} board @param {() => number} random */
function inland(board, random) {
  const [level, middle] = straitOf(board);
  /** @type {(around: Point, reach: number) => Point} */
  const near = ([x, y], reach) => [x + reach * (2 * random() - 1), y + 0.6 * reach * (2 * random() - 1)];
  const scatter = (/** @type {number} */ howMany) =>
    Array.from({ length: howMany }, () => near([100 * middle, 100 * level], 200 * level + 150));
  const isInland = (/** @type {Point} */ [x, y]) => {
    const down = Math.abs(y - 100 * level);
    return Math.abs(x - 100 * middle) > Math.min(down, 100 * level - 80) + 210 || down > 100 * level + 130;
  };
  const hills = scatter(3 * level + 4).map((it) => curve(ring(it, 90), () => 130 * random()));
  const woods = scatter(10 * level).flatMap((it) => Array.from({ length: 9 }, () => near(it, 95)));
  const peaks = scatter(3 * level).filter(isInland);
  return el(
    "g.inland",
    path("hills", hills.join("")),
    trees(woods.filter(isInland)),
    atPoints("peaks", peaks, "m-75 35l50-85 24 34 20-22 56 73q-75 20-150 0z"),
    atPoints("peaks lit", peaks, "m-75 35l50-85 6 40-14 18 8 35q-26-1-50-8zm94-73l4 34-14-4-10-8z"),
  );
}

/** @param {Point[]} points */
function trees(points) {
  return el(
    "g.trees",
    atPoints("shadows", points, "m5 7h0"),
    atPoints("crowns", points, "h0"),
    atPoints("tops", points, "m-5-6h0"),
  );
}

/** Each seat's village, with roofs of its colour. @param {string[]} board */
function harbours(board) {
  const [level, middle] = straitOf(board);
  return [-1, 1].map((side, seat) => {
    /** @type {Point[]} */
    const houses = [-165, -118, 122, 170].map((x, n) => [
      100 * middle + x,
      100 * level + side * (100 * level + 22 + 9 * (n % 2)),
    ]);
    return el(
      `g.seat${seat}`,
      atPoints("cabin", houses, "m-13 0h26v16h-26z"),
      atPoints("solid", houses, "m-18 1l8-16h20l8 16z"),
    );
  });
}

/** A rounded square, clockwise. @param {Point} centre @param {number} radius @returns {Point[]} */
function ring([x, y], radius) {
  return Array.from({ length: 8 }, (_, n) => {
    const reach = radius * (n % 2 ? 1.12 : 1);
    return [x + reach * Math.cos((n * Math.PI) / 4), y + reach * Math.sin((n * Math.PI) / 4)];
  });
}

/** A smooth closed path by clockwise points, each moved outwards. @param {Point[]} points @param {() => number} outset */
function curve(points, outset) {
  const moved = points.map(([x, y], n) => {
    const [before, after] = [n + points.length - 1, n + 1].map((it) => points[it % points.length]);
    const along = Math.atan2(after[1] - before[1], after[0] - before[0]);
    const by = outset();
    return [x + by * Math.sin(along), y - by * Math.cos(along)];
  });
  const midway = (/** @type {number} */ n) =>
    moved[n].map((it, axis) => Math.round((it + moved[(n + 1) % moved.length][axis]) / 2));
  const bends = moved.map((it, n) => `Q${it.map(Math.round)} ${midway(n)}`);
  return `M${midway(moved.length - 1)}${bends.join("")}z`;
}

/** Numbers from 0 to 1 that follow from a seed, so that everyone sees the same coast. @param {number} seed */
function randomFrom(seed) {
  seed *= 9973;
  return () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;
}

/** One shape in many places, as one element. @param {string} kind @param {Point[]} points @param {string} shape */
function atPoints(kind, points, shape) {
  return path(kind, points.map((it) => `M${it.map(Math.round)}${shape}`).join(""));
}

/** One shape on each of these squares. @param {string} kind @param {Square[]} squares @param {string} shape */
export function onSquares(kind, squares, shape) {
  return atPoints(kind, squares.map(centreOf), shape);
}

/** @param {string[]} board */
export function islandsOf(board) {
  return squaresOf(board, LAND).filter((it) => !isCoast(board, it));
}

/** @param {Square} square @returns {Point} */
export function centreOf([row, column]) {
  return [100 * column, 100 * row];
}
