// Each side's chance to win the level, and how it has moved.

/** @import { Child } from "#browser/dom.js" */
/** @import { RaceRoom } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
import { el, unspoken } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { SEATS } from "#table/room.js";
import { LETTERS, nameOf } from "#ui/text.js";
import { spoken } from "#views/parts.js";

/** The graph has room for at least this many chances, so that the first few are not stretched across it. */
const FEWEST_SHOWN = 12;
/** The graph grows to hold the greatest lead so far, from this many points. */
const LEAST_RANGE = 15;

/**
 * Gives nothing for a player, or once the match is over. A screen reader finds it, but is not told each change.
 * @param {Table} table @param {RaceRoom} room
 */
export function oddsView({ odds, savedSeat, transcript }, room) {
  if (savedSeat || room.result) return undefined;
  const known = odds.filter(({ level, seq }) => level === room.level && seq <= room.seq);
  const won = room.next ? undefined : transcript.events.find((it) => it.seq === room.seq);
  const chances = known.map((it) => it.of_a);
  if (won?.type === "level_won") chances.push(100 - 100 * won.seat);
  const ofA = chances.at(-1);
  const isExact = won?.type === "level_won" || known.at(-1)?.exact;
  const [a, b] = SEATS.map((seat) =>
    el(
      `strong.seat${seat}`,
      unspoken("small", LETTERS[seat]),
      spoken(nameOf(room, seat)),
      ofA === undefined ? " –" : ` ${seat ? 100 - ofA : ofA}%`,
    ),
  );
  return el(
    "section.odds",
    { "aria-label": say("odds-title"), "--share": (ofA ?? 50) / 100 },
    el("p", a, el("span.small.dim", ` ${say("odds-label", { is_exact: !!isExact })} `), b),
    el("div.odds-bar"),
    levelGraph(chances, nameOf(room, 0)),
  );
}

/** @param {number[]} chances @param {string} name */
function levelGraph(chances, name) {
  const label = chances.length
    ? say("odds-graph", { name, first: chances[0], least: Math.min(...chances), most: Math.max(...chances) })
    : say("odds-none");
  const range = Math.max(LEAST_RANGE, ...chances.map((it) => Math.abs(it - 50)));
  return chanceGraph(chances, { label, range, width: Math.max(FEWEST_SHOWN, chances.length - 1) });
}

/**
 * A's chances, above the middle while A leads and below it while B does.
 * @param {number[]} chances
 * @param {{ label: string, range: number, width: number }} frame It holds a lead of `range` points, and `width` steps.
 * @param {Child[]} [marks]
 */
export function chanceGraph(chances, { label, range, width }, marks) {
  const line = chances.map((it, place) => `${place},${((50 - it) / range / 1.1).toFixed(3)}`).join(" ");
  // Each half shows only its own side of the same shape.
  const half = (/** @type {number} */ seat) =>
    unspoken(
      `svg.seat${seat}`,
      { viewBox: `0 ${seat - 1} ${width} 1`, preserveAspectRatio: "none" },
      el("polygon", { points: `0,0 ${line} ${Math.max(0, chances.length - 1)},0` }),
      el("polyline", { points: line }),
    );
  return el("div.odds-graph", { role: "img", "aria-label": label }, SEATS.map(half), marks);
}
