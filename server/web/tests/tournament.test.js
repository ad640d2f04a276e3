import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { storedTournament, storedTournaments } from "../browser/storage.js";
import { Tournament } from "../table/tournament.js";
import { describeRank } from "../ui/tournament-text.js";

const SAMPLE = new URL("../../../tests/samples/page-tournaments-1.json", import.meta.url);

test("the first stored format opens whole", () => {
  const stored = JSON.parse(readFileSync(SAMPLE, "utf8"));
  Object.defineProperty(globalThis, "localStorage", { value: stored, configurable: true });
  const opened = storedTournaments().map(({ role, code }) => storedTournament(role, code));
  assert.equal(opened.length, 2);
  assert.deepEqual(new Set(opened), new Set(Object.values(stored).map((it) => JSON.parse(it))));
});

test("the large board stays long enough to be followed, and small ones keep their places", () => {
  const tournament = new Tournament("KQ7M2X");
  const show = (rooms, closest, now) => {
    tournament.receive({ type: "boards", games: [...rooms].map((room) => ({ room })), closest }, now);
    return [tournament.closest, ...tournament.games].map((it) => it?.room ?? "-").join("");
  };
  assert.equal(show("abcd", "b", 0), "bacd");
  assert.equal(show("bcd", "d", 9000), "b-cd");
  assert.equal(show("bcde", "d", 10_000), "dbce");
  assert.equal(show("bce", "e", 11_000), "ebc-");
});

test("a rank that is shared is called joint", () => {
  const players = [1, 2, 2].map((rank, player) => ({ player, rank, points: 2, played: 1 }));
  const said = players.map((it) => describeRank(it, { players, entrants: 3 }).split(" of ")[0]);
  assert.deepEqual(said, ["1st", "joint 2nd", "joint 2nd"]);
});
