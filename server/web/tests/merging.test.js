import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { storedFacts, storedProgress, storeFact } from "#browser/storage.js";
import { readProgressFile, writeProgressFile } from "#browser/progress-file.js";
import { factOfRace, Progress } from "#table/progress.js";
import { factsToReport } from "#table/report-facts.js";
import { describeAdded, mergeFacts } from "#app/covers/progress.js";

const CASES = JSON.parse(readFileSync(new URL("../../../tests/cases/merges.json", import.meta.url), "utf8"));

function storeOnly(facts, mostKeys = Infinity) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (!(key in storage) && Object.keys(storage).length >= mostKeys) throw new Error("full");
      storage[key] = text;
    },
  });
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  for (const [id, fact] of Object.entries(facts)) storeFact(id, fact);
}

function merge(bytes) {
  const facts = readProgressFile(bytes);
  const added = typeof facts === "string" ? facts : mergeFacts(storedFacts(), facts);
  return typeof added === "string" ? added : describeAdded(added);
}

for (const { name, own, file, text = JSON.stringify(file, null, 2), says, refused, facts = own } of CASES) {
  test(`merging: ${name}`, () => {
    const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const wide = () => Buffer.from(windows, "utf16le");
    for (const bytes of [Buffer.from(text), Buffer.from(windows), wide(), wide().swap16()]) {
      storeOnly(own);
      assert.deepEqual(
        [merge(bytes), merge(bytes)],
        [refused ?? says, refused ?? "Nothing in that file is new here."],
      );
      assert.deepEqual(JSON.parse(writeProgressFile(storedFacts())), { format: 3, facts });
    }
  });
}

test("a file that does not fit changes nothing, and a merged race is not offered for review", () => {
  const { own, file } = CASES[0];
  const bytes = Buffer.from(JSON.stringify(file));
  storeOnly(own, 3);
  assert.match(merge(bytes), /no room/);
  assert.deepEqual([...storedFacts().keys()], ["lesson"]);
  storeOnly(own);
  merge(bytes);
  const { races, ownRaces } = storedProgress(new Map());
  assert.deepEqual([races.length, ownRaces.length], [1, 0]);
});

test("only a win with no hints earns the star", () => {
  const win = (captain, hints) => {
    const seat = { room: "KQ7M2X", seat: 0, opponent: "X", hints, opening: { type: "create", captain } };
    return [captain, factOfRace(seat, { rules: "islands", from: 6, to: 8 }, { winner: 0 }, 0)];
  };
  const progress = new Progress(
    new Map([win("pip"), win("dot", 1), ["old", { kind: "captain", captain: "bo" }]]),
  );
  assert.deepEqual(
    [[...progress.beaten], [...progress.starred]],
    [
      ["pip", "dot", "bo"],
      ["pip", "bo"],
    ],
  );
});

test("years of play fit in a question, with the last puzzle of each grade", () => {
  const facts = new Map();
  const orders = Array(2).fill({ launch: [10, 10] });
  for (let number = 1; number <= 20_000; number++) {
    const at = 1_798_761_600_000 + number;
    const puzzle = `${number < 9 ? 1 : 7}-${number}`;
    const game = { room: `${100_000 + number}`, seat: 0, at };
    facts.set(`attempt/${puzzle}`, { kind: "attempt", puzzle, rating: 1500, isSolved: false, at });
    facts.set(`mistake/${game.room}/100`, { kind: "mistake", at, moment: {}, orders });
    facts.set(`play/${game.room}/0`, { kind: "play", ...game, quality: 100, missed: "wasted_launch" });
    const race = {
      kind: "race",
      ...game,
      outcome: "drawn",
      opponent: "Ada",
      isFriend: false,
      hasHints: true,
    };
    facts.set(`game/0000000000${game.room}/0`, race);
  }
  const question = JSON.stringify(factsToReport(new Progress(facts)));
  assert.ok(question.length < 1_000_000 && question.includes("attempt/1-8") && !question.includes("Ada"));
});
