// The hourglass, as the server sent it. A square is 100 units wide, around its row and column times 100.

/** @import { Child, Props } from "#browser/dom.js" */
/** @import { Order, Seat, Square } from "#protocol/types.js" */
/** @import { Position } from "#table/outlook.js" */
/** @import { Steering } from "#ui/steering.js" */
/** @import { TableUi } from "#ui/table.js" */
import { el } from "#browser/dom.js";
import { say, sentences } from "#protocol/words.js";
import { goalOf, routesOf } from "#table/outlook.js";
import { carrierOf, CLOSED, isAt, otherSeat, SEATS, squaresOf, stepFrom, straitOf } from "#table/room.js";
import { describeSquare, LETTERS } from "#ui/text.js";
import { arrow, hull, path, rocket, sights, star } from "#views/art.js";
import { centreOf, islandsOf, onSquares, terrain } from "#views/terrain.js";

/**
 * An order to point out. `from` is where the ship will be by then, if it has to sail first.
 * @typedef {{ seat: Seat, order: Order, kind: "good" | "bad" | "tried", from?: Square }} Mark
 */

const PATCH = el("rect", { x: -45, y: -45, width: 90, height: 90, rx: 22 });
/** The marks of a way differ in shape too: a dot for A, and a diamond for B. */
const WAY_MARKS = ["m-15 0a15 15 0 1 0 0-.1z", "m-19 0l19-19 19 19-19 19z"];
const CLOSED_WATER = [
  el("circle.boom", { r: 39 }),
  el("circle.floats", { r: 39 }),
  path("stroke", "M-15-15l30 30m0-30l-30 30"),
];
/** The lines of the sights reach the edges, so that they show round a finger. */
const CROSSHAIRS = [path("hairs", "M-4000 0H4000M0-4000V4000"), PATCH, sights()];
/** How many of a ship's last moves still have foam on them. */
const FRESH_WAKE = 2;
/** The level from which a thumb hides the square that it aims at. */
const SPYGLASS_FROM = 6;

/**
 * The land reaches far beyond the view box, to fill an element of any shape.
 * @param {Position & { next?: { seat: Seat } }} position @param {string} description
 * @param {{ controls?: Steering, missile?: TableUi["missile"], marks?: Mark[], ringed?: Square[], pointer?: Square }} [live]
 */
export function boardView(
  position,
  description,
  { controls, missile, marks = [], ringed = [], pointer } = {},
) {
  const { board } = position;
  const [level, middle] = straitOf(board);
  const width = Math.max(400, 200 * level - 30);
  const aim = controls?.aim;
  const point = (/** @type {PointerEvent} */ event) =>
    aim && event.buttons > 0 && controls.aimNear(pointOf(event, board));
  const props = {
    key: level,
    class: aim && "aiming",
    viewBox: `${100 * middle - width / 2} -70 ${width} ${200 * level + 140}`,
    role: "img",
    "aria-label": description,
    onpointerdown: point,
    onpointermove: aim && point,
  };
  const closed = squaresOf(board, CLOSED).filter((it) => !isAt(it, missile?.target));
  const scene = [
    terrain(board),
    SEATS.map((seat) => wake(position.paths[seat], seat)),
    el("g", ways(position, controls?.target)),
    el("g", controls && !aim && moveArrows(controls)),
    el("g", stars(position)),
    onSquares("ringed", ringed, "m-52-52h104v104h-104z"),
    SEATS.map((seat) => carrier(position, seat)),
    SEATS.map((seat) => coveredStar(position, seat)),
    el(
      "g",
      closed.map((it) => placed(it, { class: "closed" }, CLOSED_WATER)),
    ),
    el(
      "g",
      marks.map((mark) => orderMark(position, mark)),
    ),
    missile && flight(missile),
    aim && placed(aim, { class: controls.target ? "sights on-target" : "sights" }, CROSSHAIRS),
  ];
  return el(
    "svg.board",
    props,
    el("rect.extent", { width: 200 * middle, height: 200 * level }),
    scene,
    aim && level >= SPYGLASS_FROM && spyglass(scene, aim, level),
    pointer && placed(pointer, { class: "pointer" }, el("circle", { r: 75 })),
  );
}

/**
 * A close view of the sights, on the land beside the strait, where it hides no water.
 * @param {Child[]} scene @param {Square} aim @param {number} level
 */
function spyglass(scene, [row, column], level) {
  const radius = 37 * level;
  const view = `scale(${radius / 165}) translate(${-100 * column} ${-100 * row})`;
  return el(
    "g.spyglass",
    { transform: `translate(${130 + radius} ${100 * level})` },
    el("clipPath", { id: "lens" }, el("circle", { r: radius })),
    el("g", { "clip-path": "url(#lens)" }, el("g", { transform: view }, scene)),
    el("circle.rim", { r: radius }),
  );
}

/** @param {Square[]} squares @param {Seat} seat */
function wake(squares, seat) {
  const points = squares.map(centreOf);
  return el(
    `g.seat${seat}`,
    el("polyline.wake", { points: points.join(" ") }),
    el("polyline.wake.fresh", { key: squares.length, points: points.slice(-1 - FRESH_WAKE).join(" ") }),
    el("polyline.track", { points: points.join(" ") }),
  );
}

/**
 * Each ship's shortest way, once `target` is closed. Without missiles it would only be a straight line.
 * @param {Position} position @param {Square | undefined} target
 */
function ways(position, target) {
  const routes = position.missiles && routesOf(position, target);
  return (
    routes && SEATS.map((seat) => onSquares(`way seat${seat}`, routes[seat].slice(0, -1), WAY_MARKS[seat]))
  );
}

/** @param {Position} position @param {Mark} mark */
function orderMark(position, { seat, order, kind, from = carrierOf(position, seat) }) {
  const props = { class: `order-mark ${kind}` };
  const grade = el(
    "g.grade",
    el("circle", { r: 27 }),
    path("stroke", kind === "good" ? "M-12 1l8 9 16-19" : "M-10-10l20 20m0-20l-20 20"),
  );
  if ("launch" in order) return placed(order.launch, props, PATCH, sights(), grade);
  return placed(stepFrom(from, order.sail), props, PATCH, arrow(order.sail), grade);
}

/** @param {Steering} controls */
function moveArrows(controls) {
  const { turn } = controls;
  return turn?.next.directions?.map((way) => {
    const props = { key: way, class: "move-arrow", onclick: () => controls.steer(way) };
    return placed(stepFrom(carrierOf(turn.race, turn.next.seat), way), props, PATCH, arrow(way));
  });
}

/** The goals' stars, but for one that a ship is on, which would show round its hull. @param {Position} position */
function stars(position) {
  const goals = SEATS.map((seat) => goalOf(position, seat));
  const isShared = isAt(goals[0], goals[1]);
  return (isShared ? [goals[0]] : goals).map(
    (goal, seat) =>
      SEATS.every((it) => !isAt(carrierOf(position, it), goal)) &&
      placed(goal, { class: isShared ? "goal" : `goal seat${seat}` }, el("circle.glow", { r: 48 }), star()),
  );
}

/**
 * A seat's star, in the corner of its square, if the other ship is on it.
 * @param {Position} position @param {Seat} seat
 */
function coveredStar(position, seat) {
  const goal = goalOf(position, seat);
  const other = otherSeat(seat);
  const isCovered = isAt(carrierOf(position, other), goal) && !isAt(goalOf(position, other), goal);
  const small = el("g", { transform: "translate(-27 -27) scale(.55)" }, star());
  return isCovered && placed(goal, { class: `goal seat${seat}` }, small);
}

/** @param {Position & { next?: { seat: Seat } }} position @param {Seat} seat */
function carrier(position, seat) {
  const isSharing = isAt(carrierOf(position, 0), carrierOf(position, 1));
  // On a large board a ship is broader, to be seen on a phone. It stays in its square, and so hides nothing in the next.
  const size = Math.min(1.15, 0.7 + position.board.length / 40);
  const length = Math.min(isSharing ? 0.7 : 1, 0.82 / size);
  const transform = isSharing ? `translate(${[-20, 20][seat]} 0) scale(.7)` : `scale(${size})`;
  const body = el("g", { transform: `scale(1 ${length})` }, hull());
  const ship = el(
    `g.ship.seat${seat}`,
    { transform },
    position.next?.seat === seat && el("circle.glow", { r: 58 * length }),
    el("g.hull", { "--heading": `${headingOf(position.paths[seat], seat)}deg` }, body),
    el("text", { y: 16 }, LETTERS[seat]),
  );
  return placed(carrierOf(position, seat), { class: "carrier" }, ship);
}

/** Degrees from up, summed over every turn, so that a ship swings the short way round. @param {Square[]} path @param {Seat} seat */
function headingOf(path, seat) {
  return path.slice(1).reduce((heading, to, n) => {
    const turn = bearing(path[n], to) - heading;
    return heading + turn - 360 * Math.round(turn / 360);
  }, [180, 0][seat]);
}

/** @param {Square} from @param {Square} to */
function bearing(from, to) {
  return (Math.atan2(to[1] - from[1], from[0] - to[0]) * 180) / Math.PI;
}

/** A missile, its splash, and the water that it closes. @param {NonNullable<TableUi["missile"]>} missile */
function flight({ seq, seat, from, target }) {
  const course = {
    "--down": target[0] - from[0],
    "--across": target[1] - from[1],
    "--turn": `${bearing(from, target)}deg`,
  };
  return placed(
    target,
    { key: seq, class: `flight seat${seat}` },
    el("g.closed", CLOSED_WATER),
    el("circle.splash", { r: 150 }),
    el("g.blast", star(), el("circle", { r: 17 })),
    el("g.missile", course, path("smoke", "M-8 40h16l-8 130z"), rocket()),
  );
}

/** @param {Square} square @param {Props} props @param {Child[]} children */
function placed([row, column], props, ...children) {
  return el("g.placed", { "--row": row, "--column": column, ...props }, children);
}

/**
 * Where a pointer is, in squares and not rounded. An older Firefox leaves the stretch of a tall stage out of `getScreenCTM`.
 * @param {PointerEvent} event @param {string[]} board @returns {Square}
 */
function pointOf({ currentTarget, clientX, clientY }, board) {
  const { x, y, width, height } = /** @type {SVGSVGElement} */ (
    currentTarget
  ).children[0].getBoundingClientRect();
  return [((clientY - y) / height) * (board.length - 1), ((clientX - x) / width) * (board[0].length - 1)];
}

/** The board in words. @param {Position} position @param {(seat: Seat) => string} shipName */
export function describeBoard(position, shipName) {
  const routes = position.missiles && routesOf(position);
  const ships = SEATS.map((seat) => {
    const [square, goal] = [carrierOf(position, seat), goalOf(position, seat)].map(describeSquare);
    const ship = shipName(seat);
    return routes
      ? say("board-ship-and-way", { ship, square, goal, count: routes[seat].length })
      : say("board-ship-and-star", { ship, square, goal });
  });
  const closed = squaresOf(position.board, CLOSED).map(describeSquare);
  const islands = islandsOf(position.board).map(describeSquare);
  return sentences(
    say("board-size", { count: position.board.length }),
    ...ships,
    islands.length > 0 && say("board-islands", { count: islands.length, squares: islands.join("; ") }),
    closed.length > 0 && say("board-closed", { count: closed.length, squares: closed.join("; ") }),
  );
}
