// What a race tells each person at the table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Table } from "#table/table.js";
import { raceStatus, timeRules } from "#ui/status.js";
import { TableUi } from "#ui/table.js";

// Node cannot measure a name.
globalThis.OffscreenCanvas = class {
  getContext() {}
};

const TERMS = { from: 1, to: 1, goal: "strait", rules: "classic", turn_seconds: 0 };
const ROOM = {
  game: "missile_crisis",
  phase: "playing",
  players: [{ name: "Ada" }, { name: "Bo" }],
  terms: TERMS,
  board: ["##~##", " #~# ", "##~##"],
  paths: [[[0, 2]], [[2, 2]]],
};

/** A table with Auto on, for the player in `seat`, or else for a spectator. */
function tableOf(seat, room) {
  const table = new Table(seat === undefined ? "KQ7M2X" : { seat }, () => "");
  return Object.assign(table, { link: "up", isAuto: true, room: { ...ROOM, ...room } });
}

function statusOf(seat, room) {
  const table = tableOf(seat, room);
  return raceStatus(new TableUi(table), table.room, 0)[0];
}

test("only the player whose turn it is hears that it is played for them", () => {
  const toThrow = { next: { seat: 0, action: "roll" } };
  const toSailHome = { missiles: [0, 0], next: { seat: 0, action: "order", orders: 1, directions: ["D"] } };
  assert.equal(statusOf(0, toThrow), "Throwing for you...");
  assert.match(statusOf(0, toSailHome), /Sailing for you/);
  for (const other of [1, undefined]) {
    assert.equal(statusOf(other, toThrow), "Ada to throw.");
    assert.equal(statusOf(other, toSailHome), "Ada is giving orders.");
  }
  assert.equal(statusOf(1, { ...toThrow, opponent: "keyboard" }), "Throwing for Ada...");
  assert.match(statusOf(1, { ...toSailHome, opponent: "keyboard" }), /Sailing home for Ada/);
});

test("a claim is promised only where no clock would run out first", () => {
  const promises = (terms, room) =>
    /claim/.test(timeRules({ ...ROOM, ...room }, { ...TERMS, ...terms }).join());
  for (const terms of [{}, { turn_seconds: 120 }, { bank_seconds: 180 }]) assert.ok(promises(terms));
  for (const terms of [{ turn_seconds: 20 }, { turn_seconds: 60 }, { bank_seconds: 60 }, { turn_days: 1 }]) {
    assert.ok(!promises(terms));
    // The banner for a lost connection and the question before leaving both go by this.
    assert.notEqual(tableOf(0, { terms: { ...TERMS, ...terms } }).absence, "claim");
  }
  for (const room of [{ opponent: "computer" }, { tournament: "KQ7M2X" }]) assert.ok(!promises({}, room));
  assert.match(timeRules(ROOM, { ...TERMS, turn_seconds: 20 }).join(), /20 seconds/);
});

test("every phrase has six seconds in sight, whatever else is said or noted", () => {
  const table = tableOf(0);
  const ui = new TableUi(table);
  const shownAt = (now) => {
    ui.tick(now);
    return ui.talk.shown.map((it) => it.text);
  };
  for (const phrase of ["hello", "wow", "hooray", "good_game"])
    ui.receive({ type: "said", seat: 1, phrase }, 0);
  ui.showNote("There is no water that way.");
  table.isHidden = true;
  shownAt(0);
  table.isHidden = false;
  for (const now of [60_000, 65_999])
    assert.deepEqual(shownAt(now), ["Bo: Hello!", "Bo: Wow!", "Bo: Hooray!"]);
  for (const now of [66_000, 71_999]) assert.deepEqual(shownAt(now), ["Bo: Good game!"]);
  assert.deepEqual(shownAt(72_000), []);
});
