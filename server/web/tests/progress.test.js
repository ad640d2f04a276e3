import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { storedProgress, storeFact } from "#browser/storage.js";
import { factOfRace, localDay, Progress } from "#table/progress.js";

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
    [20811, 20812, 20813].map((day) => progress.streak({ day })),
    [2, 2, 0],
  );
  storeFact("puzzle/20812", { kind: "puzzle", day: 20812, isSolved: false });
  storeFact("puzzle/20812", { kind: "puzzle", day: 20812, isSolved: true });
  assert.equal(storedProgress(new Map()).streak({ day: 20812 }), 0);
});

test("what cannot be read is named and kept, and the rest counts", () => {
  const key = "missile-crisis/progress/lesson";
  for (const text of ["{", "null", '{"format":4,"kind":"lesson"}', '{"format":1,"kind":"race"}']) {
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

/** The streak at the last moment, after solving at each of the others. A moment is a time zone and a time there. */
function streakAfter(...moments) {
  const days = moments.map((moment) => {
    const [zone, time] = moment.split(" ");
    process.env.TZ = zone;
    return localDay(new Date(`2027-03-${time}`));
  });
  const today = days.pop();
  const facts = days.map((day, index) => [`puzzle/${index}`, { kind: "puzzle", isSolved: true, ...day }]);
  return new Progress(new Map(facts)).streak(today);
}

test("a streak goes by the player's own dates, wherever they travel and whatever their clock does", () => {
  const la = "America/Los_Angeles";
  const sydney = "Australia/Sydney";
  assert.equal(streakAfter(`${la} 01T15:00`, `${la} 02T18:00`, `${la} 03T23:59`), 2);
  assert.equal(streakAfter(`${la} 01T15:00`, `${la} 03T00:01`), 0);
  // Flying to Sydney skips a date, and flying back repeats one.
  assert.equal(streakAfter(`${la} 01T22:00`, `${sydney} 03T08:00`, `${sydney} 04T08:00`), 2);
  assert.equal(streakAfter(`${sydney} 02T08:00`, `${sydney} 03T08:00`, `${la} 02T20:00`), 2);
  // Summer time begins on the 14th, and excuses no day.
  assert.equal(streakAfter(`${la} 13T12:00`, `${la} 15T12:00`), 0);
  // The clock jumped ahead, and was put right.
  assert.equal(streakAfter(`${la} 01T12:00`, `${la} 25T12:00`, `${la} 02T12:00`, `${la} 03T12:00`), 2);
});

test("a streak in UTC's days goes on east of Greenwich, where yesterday morning had an earlier date", () => {
  assert.equal(openSample().streak({ day: 20813, zone: 660 }), 2);
});

test("the second format opens whole, beside the first", () => {
  const progress = openSample(JSON.parse(readFileSync(new URL("page-progress-2.json", SAMPLE), "utf8")));
  assert.deepEqual([progress.unreadable, progress.races.length, progress.friends], [[], 3, ["Ada"]]);
  assert.equal(progress.streak({ day: 20813, zone: -480 }), 3);
});

test("the third format opens whole, beside the first", () => {
  const progress = openSample(JSON.parse(readFileSync(new URL("page-progress-3.json", SAMPLE), "utf8")));
  assert.deepEqual([progress.unreadable, progress.races[0].hasHints, progress.beaten.size], [[], true, 2]);
  assert.deepEqual(
    ["attempt/3-17", "play/JWKM24/1", "mistake/JWKM24/41"].map((id) => progress.facts.get(id).kind),
    ["attempt", "play", "mistake"],
  );
});
