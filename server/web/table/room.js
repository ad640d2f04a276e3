// A room as its events change it. What may happen is the server's business, and comes in `next`.

/** @import { Direction, RaceRoom, Room, RoomEvent, Seat, Square } from "#protocol/types.js" */

/** @type {Seat[]} */
export const SEATS = [0, 1];
export const LAND = "#";
export const WATER = "~";
export const CLOSED = "x";
export const OUTSIDE = " ";
/** @type {Record<Direction, Square>} */
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** @param {Room} before @param {RoomEvent} event @returns {Room} */
export function applyEvent(before, event) {
  /** @type {Room} */
  const room = { ...before, seq: event.seq, next: event.next };
  const [host] = room.players;
  switch (event.type) {
    case "joined":
      return {
        ...room,
        phase: "agreeing",
        players: [host, { name: event.name, present: true, pledge: event.pledge }],
      };
    case "vacated":
      return { ...room, phase: "waiting", players: [{ ...host, proposal: undefined }] };
    case "proposed": {
      const shown = { proposal: event.terms, salt: event.salt };
      return { ...room, players: changed(room.players, event.seat, (player) => ({ ...player, ...shown })) };
    }
    case "level_started": {
      if (room.game !== "missile_crisis") return room;
      const { level, board, missiles } = event;
      const terms = host.proposal ?? room.terms;
      const paths = event.carriers.map((harbour) => [harbour]);
      return { score: [0, 0], throw: 0, ...room, phase: "playing", terms, level, board, missiles, paths };
    }
    case "rolled":
      return { ...room, throw: event.throw };
    case "moved":
      return { ...room, paths: changed(room.paths ?? [], event.seat, (path) => [...path, event.to]) };
    case "launched":
      return {
        ...room,
        board: withClosed(room.board ?? [], event.target),
        missiles: changed(room.missiles ?? [], event.seat, (left) => left - 1),
      };
    case "level_won":
      return { ...room, score: event.score };
    case "guessed":
      return { ...room, guesses: [...(room.guesses ?? []), event] };
    case "finished":
      return { ...room, phase: "finished", result: event };
    default:
      return room;
  }
}

/** @param {string[]} board @param {Square} square */
export function withClosed(board, [row, column]) {
  return changed(board, row, (line) => changed([...line], column, () => CLOSED).join(""));
}

/** Whether a race has begun here. @param {Room | undefined} room @returns {room is RaceRoom} */
export function isRace(room) {
  return room?.game === "missile_crisis" && room.board !== undefined;
}

/** @param {Seat} seat @returns {Seat} */
export function otherSeat(seat) {
  return seat === 0 ? 1 : 0;
}

/** @param {{ paths: Square[][] }} race @param {Seat} seat */
export function carrierOf({ paths }, seat) {
  return paths[seat][paths[seat].length - 1];
}

/** @param {Square} square @param {Direction} direction @returns {Square} */
export function stepFrom([row, column], direction) {
  return [row + STEPS[direction][0], column + STEPS[direction][1]];
}

/** @param {string[]} board @param {string} terrain @returns {Square[]} */
export function squaresOf(board, terrain) {
  return board.flatMap((line, row) =>
    [...line].flatMap((shown, column) => (shown === terrain ? [/** @type {Square} */ ([row, column])] : [])),
  );
}

/**
 * Whether a square is on the rim of the hourglass. Any other land is an island.
 * @param {string[]} board @param {Square} square
 */
export function isCoast(board, [row, column]) {
  const inset = Math.min(row, board.length - 1 - row);
  return inset === 0 || column === inset || column === board.length + 1 - inset;
}

/** @param {Square} one @param {Square | undefined} other */
export function isAt(one, other) {
  return one[0] === other?.[0] && one[1] === other[1];
}

/** @param {Square[]} squares @param {Square} point need not be whole */
export function nearestTo(squares, [row, column]) {
  return sortedBy(squares, (it) => Math.hypot(it[0] - row, it[1] - column))[0];
}

/** The square of the strait. @param {string[]} board @returns {Square} */
export function straitOf(board) {
  return [(board.length - 1) / 2, (board[0].length - 1) / 2];
}

/** Where the awaited seat may launch. @param {Pick<RaceRoom, "board" | "next">} room */
export function targetsOf({ board, next }) {
  const protectedSquares = next?.protected;
  return protectedSquares
    ? squaresOf(board, WATER).filter((at) => protectedSquares.every((it) => !isAt(it, at)))
    : [];
}

/** @template T @param {T[]} list @param {number} place @param {(item: T) => T} change */
export function changed(list, place, change) {
  return list.map((item, at) => (at === place ? change(item) : item));
}

/** A copy of a list, with the lowest score first. `false` is lower than `true`. @template T @param {T[]} list @param {(item: T) => number | boolean} score */
export function sortedBy(list, score) {
  return [...list].sort((one, other) => Number(score(one)) - Number(score(other)));
}
