// The chances through a match, with the step that each of its turns that mattered made.

/** @import { Chance, Find, Mistake } from "#protocol/types.js" */
import { el } from "#browser/dom.js";
import { commas, say } from "#protocol/words.js";
import { chanceGraph } from "#views/odds.js";

/** A mistake, or a find, which has no `played` and no `cost`. @typedef {Find & Partial<Mistake>} Highlight */

/** Numbers that are nearer than this share of the graph stand one above another. */
const CROWDED = 0.08;
/** The share of the graph that a level needs for more than its number. */
const ROOM_FOR_A_WORD = 0.25;

/** @param {Chance[]} chances @param {string} name A's @param {Highlight[]} highlights */
export function matchGraph(chances, name, highlights) {
  const width = Math.max(1, chances.length - 1);
  const starts = chances.flatMap((it, place) => (it.level === chances[place - 1]?.level ? [] : [place]));
  const levels = starts.map((place, number) => {
    const isWide = ((starts[number + 1] ?? width) - place) / width >= ROOM_FOR_A_WORD;
    const { level } = chances[place];
    return el("span.level-start", { "--at": place / width }, isWide ? say("side-level", { level }) : level);
  });
  const told = starts.map((place) =>
    say("review-graph-began", { chance: chances[place].of_a, level: chances[place].level }),
  );
  const label = say("review-graph-told", { name, levels: commas(told), last: chances.at(-1)?.of_a ?? 50 });
  const ofA = chances.map((it) => it.of_a);
  return chanceGraph(ofA, { label, range: 50, width }, [...levels, ...marks(chances, highlights, width)]);
}

/** @param {Chance[]} chances @param {Highlight[]} highlights @param {number} width */
function marks(chances, highlights, width) {
  const most = Math.max(...highlights.map((it) => it.cost ?? 0));
  /** @type {{ at: number, lane: number }[]} */
  const taken = [];
  return highlights.flatMap(({ seq, cost, problem }, number) => {
    const place = chances.findIndex((it) => it.seq >= seq);
    if (place < 1) return [];
    const ends = [chances[place - 1].of_a, chances[place].of_a];
    const at = (place - 0.5) / width;
    let lane = 0;
    while (taken.some((it) => it.lane === lane && Math.abs(it.at - at) < CROWDED)) lane++;
    taken.push({ at, lane });
    const kind = cost === undefined ? "find" : cost === most ? "costliest" : "";
    const where = { class: kind, "--at": at, "--low": Math.min(...ends), "--high": Math.max(...ends) };
    return [
      el("span.drop", where),
      el(`b.number.seat${problem.next.seat}`, { class: kind, "--at": at, "--lane": lane }, number + 1),
    ];
  });
}
