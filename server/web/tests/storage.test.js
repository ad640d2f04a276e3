import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { storedChoices, storedSeats, storedTournaments, storePlace, storeSeat } from "#browser/storage.js";

/** Makes a sample the browser's storage, which is then full: no value may grow. Gives its values. */
function fillStorage(sample) {
  const stored = JSON.parse(
    readFileSync(new URL(`../../../tests/samples/${sample}.json`, import.meta.url), "utf8"),
  );
  const values = Object.values(stored).map((it) => JSON.parse(it));
  const localStorage = Object.setPrototypeOf(stored, {
    removeItem: (key) => delete stored[key],
    setItem(key, text) {
      if (text.length > (stored[key]?.length ?? 0)) throw new Error("The storage is full.");
      stored[key] = text;
    },
  });
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  return values;
}

test("every stored format opens whole", () => {
  for (const sample of [1, 2, 3].flatMap((format) => [
    `page-seats-${format}`,
    `page-tournaments-${format}`,
  ])) {
    const values = fillStorage(sample);
    const opened = [...storedSeats(), ...storedTournaments("organiser"), ...storedTournaments("player")];
    assert.deepEqual(new Set(opened), new Set(values), sample);
  }
});

test("full storage keeps the older copy of a seat, unless its salt has been shown since", () => {
  const [seat] = fillStorage("page-seats-2");
  assert.equal(storeSeat({ ...seat, hints: 1 }), false);
  assert.deepEqual(storedSeats(), [seat]);
  storeSeat({ ...seat, hints: 1, seals: { ...seat.seals, commitment: "d".repeat(64) } });
  assert.deepEqual(storedSeats(), []);
});

test("full storage keeps a player's place, without a salt that has been used", () => {
  const [, place] = fillStorage("page-tournaments-2");
  const seat = { salt: place.nextSalt, token: place.token };
  assert.equal(storePlace({ ...place, nextSalt: undefined, seat }), false);
  const kept = storedTournaments("player").find((it) => it.id === place.id);
  assert.deepEqual([kept.token, kept.nextSalt], [place.token, undefined]);
});

test("stored choices open whole", () => {
  const [choices] = fillStorage("page-choices-1");
  assert.deepEqual(storedChoices(), choices);
});
