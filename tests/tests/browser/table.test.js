// The page's table, with no browser: a real record is told to it, truly and with lies.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { offerRematch, propose } from "../../../server/web/table/actions.js";
import { hear, loseLink } from "../../../server/web/table/hearing.js";
import { sha256 } from "../../../server/web/table/sha256.js";
import { ASKED, Table } from "../../../server/web/table/table.js";
import { tick } from "../../../server/web/table/timing.js";

const RACE = "../../../client/src/files/format-1/records/2026-12-25_QPNFM2_A.jsonl";
const MASTERMIND = "../../fuzz/seeds/records/mastermind";
const OTHER = "ab".repeat(32);

function read(path) {
  const text = readFileSync(new URL(path, import.meta.url), "utf8");
  const [header, ...events] = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { text, header, events };
}

/** Seat 0 of the record's room, once it has shown its salt. Gives the events that are still to come. */
function sitDown(path = RACE) {
  const { text, header, events } = read(path);
  const salt = events.find((it) => it.type === "proposed" && it.seat === 0)?.salt ?? OTHER;
  const table = new Table({ room: header.room, seat: 0, token: OTHER, salt });
  const players = [{ name: header.name, pledge: header.pledge, present: true }];
  const start = path === RACE ? { phase: "waiting" } : { phase: "playing", guesses: [] };
  hear(table, { type: "snapshot", ...header, ...start, seq: 0, players }, 0);
  if (path === RACE) hear(table, events.shift(), 0);
  propose(table, header.terms);
  return { table, events, text };
}

function tell(table, messages) {
  messages.forEach((message) => hear(table, message, 0));
  return table;
}

/** The table after it has missed the whole of play, and has asked for the record. */
function comeBackAtTheEnd() {
  const [{ table, text }, witness] = [sitDown(), sitDown()];
  loseLink(table);
  hear(table, { ...tell(witness.table, witness.events).room, type: "snapshot" }, 0);
  return { table, text };
}

const first = (events, type) => events.find((it) => it.type === type);

test("SHA-256 agrees with Node's at every length round a block", () => {
  for (let length = 0; length <= 200; length++) {
    const bytes = Array.from({ length }, (_, n) => (n * 151 + length) % 256);
    assert.equal(sha256(bytes), createHash("sha256").update(Buffer.from(bytes)).digest("hex"));
  }
});

test("true games are fair", () => {
  for (const { table, events } of [sitDown(), sitDown(MASTERMIND)]) {
    assert.deepEqual(tell(table, events).verdict, { kind: "fair" });
  }
});

test("the seals are stored before the salt is sent", () => {
  const [kept, sent] = sitDown().table.chores.slice(-2);
  assert.equal(kept.keep.seals.commitment, read(RACE).header.commitment);
  assert.equal(sent.send.salt, kept.keep.salt);
});

for (const [path, why, lie] of [
  [RACE, /secret/, (events) => (events.at(-1).secret = OTHER)],
  [RACE, /salt/, (events) => (first(events, "proposed").salt = OTHER)],
  [RACE, /salt/, (events) => delete first(events, "proposed").salt],
  [RACE, /Throw 1 was not/, (events) => (first(events, "rolled").die = 6)],
  [RACE, /wrong player/, (events) => (first(events, "rolled").seat = 1)],
  [RACE, /left out/, (events) => Object.assign(first(events, "rolled"), { throw: 2, die: 1 })],
  [MASTERMIND, /code is not/, (events) => events.at(-1).code.reverse()],
  [MASTERMIND, /guess 1/, (events) => (events[0].misplaced = 1)],
]) {
  test(`caught: ${lie}`, () => {
    const { table, events } = sitDown(path);
    lie(events);
    assert.match(tell(table, events).verdict.why, why);
  });
}

test("missed throws are fetched and checked", () => {
  for (const [die, kind] of [
    [2, "fair"],
    [3, "foul"],
  ]) {
    const { table, text } = comeBackAtTheEnd();
    assert.equal(table.verdict, undefined);
    hear(table, { type: "record", text: text.replace('"die":2', `"die":${die}`) }, 0);
    assert.equal(table.verdict.kind, kind);
  }
});

test("a record that is held back, refused or unreadable leaves the game unchecked", () => {
  for (const withhold of [
    (table) => tick(table, 20_000),
    (table) => hear(table, { type: "refused", reason: "not_now", id: ASKED.record }, 0),
    (table) => hear(table, { type: "record", text: "{" }, 0),
  ]) {
    const { table } = comeBackAtTheEnd();
    withhold(table);
    assert.equal(table.verdict.kind, "unchecked");
  }
});

test("a past that is told in two ways is caught", () => {
  const { table, text } = comeBackAtTheEnd();
  hear(table, { type: "record", text: text.replace('"name":"Bo"', '"name":"Cy"') }, 0);
  assert.match(table.verdict.why, /two different ways/);
});

test("a salt that has been shown is never used against another pledge, room or seat", () => {
  for (const message of [
    { type: "joined", seat: 1, name: "Cy", pledge: OTHER, seq: 2 },
    { type: "seated", room: "OTHER2", seat: 0, token: OTHER },
    { type: "seated", room: "QPNFM2", seat: 1, token: OTHER },
  ]) {
    const table = tell(sitDown().table, [message]);
    assert.equal(table.link, "over");
    assert.ok(table.chores.at(-1).forget);
  }
});

test("a rematch has a fresh salt, which is stored before it is pledged", () => {
  const { table, events } = sitDown();
  offerRematch(tell(table, events), OTHER);
  const [kept, sent] = table.chores.slice(-2);
  assert.deepEqual([kept.keep.nextSalt, sent.send.type], [OTHER, "rematch"]);
  hear(table, { type: "seated", room: "OTHER2", seat: 1, token: OTHER }, 0);
  assert.deepEqual([table.ticket.salt, table.ticket.seals], [OTHER, undefined]);
});

test("the win can be claimed once the other player has been away for a minute", () => {
  const { table, events } = sitDown();
  tell(table, [...events.slice(0, 3), { type: "presence", seat: 1, present: false, away_seconds: 10 }]);
  assert.deepEqual([table.mayClaim(49_000), table.mayClaim(50_000)], [false, true]);
});
