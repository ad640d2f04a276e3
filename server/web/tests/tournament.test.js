import assert from "node:assert/strict";
import { test } from "node:test";
import { Tournament } from "#table/tournament.js";
import { describeRank, describeTiebreak } from "#ui/standings.js";

test("the large board stays long enough to be followed, and small ones keep their places", () => {
  const tournament = new Tournament({ type: "follow", tournament: "KQ7M2X" });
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
  assert.deepEqual(said, ["You are 1st", "You are joint 2nd", "You are joint 2nd"]);
});

test("a tiebreak names the figures that decide", () => {
  const row = { tiebreak: 3, second_tiebreak: 8 };
  const said = [
    { rules: "islands", from: 6, to: 6 },
    { rules: "islands", from: 6, to: 8 },
    { length: 4 },
  ].map((terms) => describeTiebreak(row, { terms }));
  assert.deepEqual(said, [
    "opponents with 8 points",
    "3 levels, opponents with 8 points",
    "3 guesses, 8 other tries",
  ]);
});
