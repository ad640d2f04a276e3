import assert from "node:assert/strict";
import { test } from "node:test";
import { Tournament } from "#table/tournament.js";
import { doorView } from "#views/tournament/between-games.js";
import { organiserView } from "#views/tournament/organiser.js";
import { projectorView } from "#views/tournament/projector.js";

globalThis.location = new URL("http://game.test/");
globalThis.OffscreenCanvas = class {
  getContext() {}
};
globalThis.navigator ??= {};
globalThis.document = { querySelector: () => null };

const terms = { from: 1, to: 1, rules: "classic", goal: "strait", turn_seconds: 0 };
const row = (player, name, rank) => ({ player, name, rank, points: 4 - rank, played: 1, present: true });

function screenWith(changes) {
  const tournament = new Tournament({ type: "follow", tournament: "KQ7M2X" });
  const standings = { type: "standings", tournament: "KQ7M2X", title: "5b", terms, seconds: 600, open: true };
  const players = [row(2, "Bo", 1), row(1, "Ada", 2)];
  tournament.receive(
    { ...standings, phase: "playing", seconds_left: 9, entrants: 2, players, ...changes },
    0,
  );
  return { app: { defaultName: "Sailor 1" }, tournament, places: [], name: "", search: "" };
}

test("nobody is invited once the time is up, until more is added", () => {
  const invitations = [
    [doorView, "Enter the tournament"],
    [projectorView, "QR code"],
    [organiserView, "Link for players"],
  ];
  for (const [view, words] of invitations) {
    const invites = (changes, now) => JSON.stringify(view(screenWith(changes), now)).includes(words);
    assert.ok(invites({}, 8000) && invites({ phase: "paused" }, 9000), words);
    assert.ok(!invites({}, 9000) && !invites({ phase: "paused", seconds_left: 0 }, 0), words);
  }
});

test("the organiser's rows keep the order of entry, and even a few can be searched", () => {
  const rows = (screen) => JSON.stringify(organiserView(screen, 0)).match(/(?<=Change \W*)(Ada|Bo)/g);
  assert.deepEqual(rows(screenWith({})), ["Ada", "Bo"]);
  assert.deepEqual(rows({ ...screenWith({}), search: " bO" }), ["Bo"]);
  assert.deepEqual(rows(screenWith({ phase: "finished" })), ["Bo", "Ada"]);
});
