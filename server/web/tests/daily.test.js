import assert from "node:assert/strict";
import { test } from "node:test";
import { dayOf, gradeOf, sharedText } from "#table/daily.js";

test("a result is shared in the form that the terminal uses", () => {
  const day = dayOf("2027-01-01");
  assert.equal(
    sharedText({ day, wrongTries: 2, isSolved: true, streak: 4 }),
    "Missile Crisis 2027-01-01 ★★★★★☆☆\n🟥🟥🟩\nStreak: 4 days",
  );
  const shown = sharedText({ day, wrongTries: 12, isSolved: false, streak: 1 });
  assert.deepEqual(shown.split("\n").slice(1), [`${"🟥".repeat(9)}⬛`]);
});

test("only a real date names a day, whose grade is its place in the week", () => {
  for (const date of ["", "2027-02-30", "2027-13-01", "1969-12-31"]) assert.equal(dayOf(date), undefined);
  assert.deepEqual(["2027-01-03", "2027-01-04"].map(dayOf).map(gradeOf), [7, 1]);
});
