// The daily puzzle, and the streak.

/** @import { PuzzleScreen } from "../ui/screens.js" */
import { el } from "../browser/dom.js";
import { DAY } from "../table/progress.js";
import { count, LETTERS } from "../ui/text.js";
import { overlayBar, sheet, waitingView } from "./overlay.js";
import { answerButton, onwardButton, problemView } from "./problem.js";

/** @param {PuzzleScreen} puzzle */
export function puzzleView({ app, attempt, download, day }) {
  const [title, back] = ["Daily puzzle", () => app.back()];
  if (!attempt) return sheet(title, back, waitingView(download, "Finding today's puzzle…"));

  const [wasSolved, streak] = [app.progress.puzzles.get(day), app.progress.streak(day)];
  const stake =
    wasSolved === undefined
      ? streak > 0 && " “Show me” would end your streak."
      : ` You have ${wasSolved ? "solved" : "seen"} this one.`;
  const standing = wasSolved ? `Streak: ${count(streak, "day")}.` : "You saw the answer, so no streak today.";
  return problemView(attempt, {
    key: "puzzle",
    bar: overlayBar(title, back, answerButton(attempt)),
    task: `You are ship ${LETTERS[attempt.problem.next.seat]}. Find the one best order.${stake || ""}`,
    more: el("p.gold", {}, `${standing} ${describeNextPuzzle((day + 1) * DAY - Date.now())}`),
    onward: onwardButton("Done", back),
  });
}

/** @param {number} milliseconds */
function describeNextPuzzle(milliseconds) {
  const minutes = Math.ceil(milliseconds / 60_000);
  if (minutes <= 0) return "The next puzzle is ready.";
  const wait = minutes < 60 ? count(minutes, "minute") : count(Math.round(minutes / 60), "hour");
  return `The next puzzle comes in ${wait}.`;
}
