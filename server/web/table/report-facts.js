// The facts that a report needs. Years of play must fit in the server's 1 MiB, so old ones are left out.

/** @import { Fact, Progress } from "#table/progress.js" */

/** A rating has long forgotten anything older. */
const ATTEMPTS = 6000;
const PLAYS = 500;
const MISTAKES = 300;

/** They hold no opponent's name, and no position. @param {Progress} progress */
export function factsToReport({ facts }) {
  const attempts = oldestFirst(facts, "attempt");
  // The next puzzle of a grade follows the last one that was tried, however long ago.
  const numbered = attempts.filter(([, it]) => /^\d-\d+$/.test(it.puzzle));
  const lastOfEachGrade = new Map(numbered.map((entry) => [entry[1].puzzle[0], entry])).values();
  const latest = new Map(attempts.map(([, it]) => [it.puzzle, it]));
  const mistakes = oldestFirst(facts, "mistake").filter(([id]) => !latest.get(id)?.isSolved);
  const plays = oldestFirst(facts, "play").slice(-PLAYS);
  const reviewed = new Set(plays.map(([, it]) => `${it.room}/${it.seat}`));
  const races = oldestFirst(facts, "race").filter(([, it]) => reviewed.has(`${it.room}/${it.seat}`));
  const sent = [
    ...lastOfEachGrade,
    ...attempts.slice(-ATTEMPTS),
    ...mistakes.slice(-MISTAKES),
    ...plays,
    ...races,
  ];
  const unsent = { format: undefined, isMerged: undefined, opponent: undefined, moment: undefined };
  return Object.fromEntries(sent.map(([id, fact]) => [id, { ...fact, ...unsent }]));
}

/**
 * @template {"attempt" | "mistake" | "play" | "race"} K
 * @param {Map<string, Fact>} facts @param {K} kind @returns {[string, Extract<Fact, { kind: K }>][]}
 */
function oldestFirst(facts, kind) {
  const entries = /** @type {[string, any][]} */ ([...facts].filter(([, it]) => it.kind === kind));
  return entries.sort(([, one], [, other]) => one.at - other.at);
}
