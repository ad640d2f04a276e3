import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "#protocol/json.js";
import { addMessages, and, decimal, heard, or, say } from "#protocol/words.js";
import { worded } from "#ui/names.js";

test("numbers choose their plurals, and lists are joined", () => {
  const seconds = [1, 0, 1_234_567].map((count) => say("common-seconds", { count }));
  assert.deepEqual(seconds, ["1 second", "0 seconds", "1,234,567 seconds"]);
  assert.deepEqual([and([]), and([1]), or([1, 2]), and([1, 2, 3])], ["", "1", "1 or 2", "1, 2 and 3"]);
  assert.equal(decimal(1999.96), "2,000.0");
});

test("a server's English stands in for a message that the page lacks", () => {
  const list = (last) => ({ id: "list-or", args: { first: "a", last } });
  assert.equal(heard(list({ id: "common-days", args: { count: 2 } }), "English"), "a or 2 days");
  for (const words of [undefined, { id: "toString" }, { id: "list-or" }, list({ id: "newer" })])
    assert.equal(heard(words, "English"), "English");
});

test("a server's sentences are translated as they are read, at any depth", () => {
  const days = { id: "common-days", args: { count: 2 } };
  const tips = [days, { id: "newer" }, null].map((text_words) => ({ text: "English", text_words }));
  const texts = parse(JSON.stringify({ tips })).tips.map((it) => it.text);
  assert.deepEqual(texts, ["2 days", "English", "English"]);
});

test("only a made-up name is translated, and English shows every name as it is", () => {
  const cases = JSON.parse(readFileSync(new URL("../../../tests/cases/made-up-names.json", import.meta.url)));
  for (const [name] of cases) assert.equal(worded(name), name);
  const known = { $: "name", variants: { other: [] }, default: "other" };
  for (const key of ["Friend", "Easy_computer", "Dozy_Dot"]) known.variants[key] = ["?"];
  for (const key of ["Sailor", "Player", "Computer"]) known.variants[key] = ["?"];
  addMessages({ "common-name-whole": [known], "common-name-pretend": ["?"], "common-name-made-up": ["?"] });
  for (const [name, isMadeUp] of cases) assert.equal(worded(name) !== name, isMadeUp, name);
});
