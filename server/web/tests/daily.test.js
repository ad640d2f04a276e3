import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyResult, dayOf, gradeOf, missEntry, sharedText } from "#table/daily.js";
import { Progress } from "#table/progress.js";
import { dayEntry } from "#table/study-facts.js";

test("a result is shared in the form that the terminal uses", () => {
  const day = dayOf("2027-01-01");
  assert.equal(
    sharedText({ day, misses: 2, isSolved: true, streak: 4 }),
    "Missile Crisis 2027-01-01 ★★★★★☆☆\n🟥🟥🟩\nStreak: 4 days",
  );
  const shown = sharedText({ day, misses: 9, isSolved: false, streak: 1 });
  assert.deepEqual(shown.split("\n").slice(1), [`${"🟥".repeat(9)}⬛`]);
});

test("only a real date names a day, whose grade is its place in the week", () => {
  for (const date of ["", "2027-02-30", "2027-13-01", "1969-12-31"]) assert.equal(dayOf(date), undefined);
  assert.deepEqual(["2027-01-03", "2027-01-04"].map(dayOf).map(gradeOf), [7, 1]);
});

test("wrong tries count until the result is settled", () => {
  const day = dayOf("2027-01-01");
  const facts = new Map();
  for (let tries = 0; tries < 3; tries++) facts.set(...missEntry(new Progress(facts), day));
  facts.set(...dayEntry({ day }, true));
  assert.equal(missEntry(new Progress(facts), day), undefined);
  assert.deepEqual(dailyResult(new Progress(facts), day, false), { misses: 3, isSolved: true });
});
