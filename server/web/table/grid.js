// The Mastermind player's grid: the numbers that they have not crossed out, place by place.

/** @import { Table } from "#table/table.js" */
import { same } from "#protocol/json.js";
import { countHint } from "#table/actions.js";

/** @typedef {{ length: number, symbols: number }} Size */

/** @param {number} length */
export function oneTo(length) {
  return Array.from({ length }, (_, index) => index + 1);
}

/** For each place, the numbers that are left. @param {Table} table @param {Size} size */
export function gridOf({ crossed, savedSeat }, { length, symbols }) {
  const cells = new Set(savedSeat?.crossedCells?.map(String));
  return oneTo(length).map((place) =>
    oneTo(symbols).filter((number) => !crossed.includes(number) && !cells.has(`${place},${number}`)),
  );
}

/**
 * Crosses a number out of one place, which counts from 0, or brings it back there.
 * @param {Table} table @param {Size} size @param {number} place @param {number} number
 */
export function toggleCell(table, size, place, number) {
  const grid = gridOf(table, size);
  const left = grid[place];
  grid[place] = left.includes(number) ? left.filter((it) => it !== number) : [...left, number];
  setGrid(table, size, grid);
}

/**
 * Takes the coach's grid. That counts as a hint, if it changes anything.
 * @param {Table} table @param {Size} size @param {number[][]} grid
 */
export function fillGrid(table, size, grid) {
  if (same(grid, gridOf(table, size))) return;
  setGrid(table, size, grid);
  countHint(table);
}

/**
 * Stores a grid. A number that is left in no place is crossed out as a whole.
 * @param {Table} table @param {Size} size @param {number[][]} grid
 */
function setGrid(table, { symbols }, grid) {
  const numbers = oneTo(symbols);
  const crossed = numbers.filter((number) => !grid.flat().includes(number));
  const crossedCells = grid.flatMap((left, place) =>
    numbers.filter((it) => !left.includes(it) && !crossed.includes(it)).map((it) => [place + 1, it]),
  );
  table.saveSeat({ crossed, crossedCells });
}
