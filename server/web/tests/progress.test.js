import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { storedProgress, storeFact } from "../browser/storage.js";
import { factOfRace } from "../table/progress.js";

const SAMPLE = new URL("../../../tests/samples/page-progress-1.json", import.meta.url);

function openSample(more = {}) {
  const stored = { ...JSON.parse(readFileSync(SAMPLE, "utf8")), ...more };
  const storage = Object.assign(Object.create({ setItem: (key, text) => (storage[key] = text) }), stored);
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return storedProgress(new Map());
}

test("the first format opens whole", () => {
  const progress = openSample();
  assert.deepEqual([progress.unreadable, progress.hasSeenLesson, [...progress.beaten]], [[], true, ["pip"]]);
  assert.deepEqual(progress.friends, ["Ada"]);
  assert.deepEqual(progress.scoreAgainst("Ada"), { won: 0, lost: 1, drawn: 0 });
  assert.deepEqual(
    [6, 4].map((symbols) => progress.best({ length: 4, symbols })),
    [5, undefined],
  );
});

test("a streak stands until a day is missed or its answer is seen", () => {
  const progress = openSample();
  assert.deepEqual(
    [20811, 20812, 20813].map((day) => progress.streak(day)),
    [2, 2, 0],
  );
  storeFact("puzzle/20812", { kind: "puzzle", day: 20812, isSolved: false });
  storeFact("puzzle/20812", { kind: "puzzle", day: 20812, isSolved: true });
  assert.equal(storedProgress(new Map()).streak(20812), 0);
});

test("what cannot be read is named and kept, and the rest counts", () => {
  const key = "missile-crisis/progress/lesson";
  for (const text of ["{", "null", '{"format":2,"kind":"lesson"}', '{"format":1,"kind":"race"}']) {
    const progress = openSample({ [key]: text });
    storeFact("lesson", { kind: "lesson" });
    assert.deepEqual([progress.unreadable, progress.races.length, localStorage[key]], [[key], 2, text]);
  }
});

test("a captain counts only on the voyage's terms, and a game that was called off never", () => {
  const opening = { type: "create", opponent: "computer", captain: "pip" };
  const seat = { room: "KQ7M2X", seat: 0, opponent: "Pip Puddle", opening };
  const fact = (to, result) => factOfRace(seat, { rules: "islands", from: 6, to }, result, 0);
  assert.deepEqual(
    [8, 6].map((to) => fact(to, { winner: 0, reason: "played" }).captain),
    ["pip", undefined],
  );
  assert.equal(fact(8, { reason: "abandoned" }), undefined);
});
