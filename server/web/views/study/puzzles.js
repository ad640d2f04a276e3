// A puzzle of the endless run, or of a day.

/** @import { Attempt } from "#ui/attempt.js" */
/** @import { Navigation } from "#ui/screens.js" */
/** @import { DailyScreen, Puzzle, PuzzlesScreen } from "#ui/study.js" */
import { canShare, copyFrom, share } from "#browser/device.js";
import { el } from "#browser/dom.js";
import { gradeOf, GRADES, sharedText, starsOf } from "#table/daily.js";
import { localDay } from "#table/progress.js";
import { count, LETTERS } from "#ui/text.js";
import { button, dialog, overlayBar, questionDialog, sheet, waitingView } from "#views/parts.js";
import { describeDay } from "#views/study/calendar.js";
import { onwardButton } from "#views/study/parts.js";
import { answerButton, problemView } from "#views/study/problem.js";

/** @type {[string, string]} */
const LABELS = ["A worse turn", "The best turn"];

/** @param {PuzzlesScreen} screen */
export function puzzlesView(screen) {
  const { app, puzzle } = screen;
  const { attempt, name = "", mistake, download } = puzzle;
  if (!attempt) {
    // A stored mistake that the server cannot use would otherwise bar the way for ever.
    const skip = mistake && download?.problem && button("Skip this one", () => screen.goOn());
    return sheet(app, "Puzzles", waitingView(download ?? puzzle.before, "Finding a puzzle for you…"), skip);
  }
  const origin = mistake ? `From your own game, ${describeAge(mistake.at)}.` : stars(parseInt(name));
  return problemView(app, attempt, {
    key: `puzzle ${name}`,
    bar: overlayBar(app, "Puzzles", answerButton(attempt)),
    task: [taskOf(attempt)],
    standing: el("p.standing-line", origin, !mistake && ratingOf(puzzle), riskOf(app, puzzle)),
    labels: mistake ? ["What you played", "The better turn"] : LABELS,
    onward: [onwardButton("Next", () => screen.goOn(), attempt)],
  });
}

/** @param {DailyScreen} daily */
export function dailyView(daily) {
  const { app, puzzle, today, day, isToday, isChosen } = daily;
  const { attempt } = puzzle;
  const title = isToday ? "Daily puzzle" : describeDay(day, { day: "numeric", month: "short" });
  if (day > today.day) return sheet(app, title, el("p.waiting", "That day's puzzle is not out yet."));
  if (!attempt)
    return sheet(app, title, waitingView(puzzle.download ?? puzzle.before, "Finding the puzzle…"));

  const streak = app.progress.streak(today);
  const isAtStake = isToday && streak > 0 && !app.progress.puzzles.has(day);
  const show = () => attempt.giveUp();
  const pastDays = !isChosen && button("Past days", () => app.open("calendar"), { class: "quiet" });
  const main = problemView(app, attempt, {
    key: `daily ${day}`,
    bar: overlayBar(
      app,
      title,
      answerButton(attempt, isAtStake ? () => (daily.dialog = "answer") : show) || pastDays,
    ),
    task: [taskOf(attempt)],
    standing: el(
      "p.standing-line",
      el("span", !attempt.watched && `${describeDay(day, { weekday: "long" })} `, stars(gradeOf(day))),
      ratingOf(puzzle),
      el("span", streakOf(daily, attempt)),
      riskOf(app, puzzle),
    ),
    aside: pastDays,
    labels: LABELS,
    onward: [
      button("Share", () => (daily.dialog = "share")),
      isChosen
        ? onwardButton("Done", () => app.back(), attempt)
        : onwardButton("More puzzles", () => app.open("puzzles"), attempt),
    ],
  });
  if (daily.dialog === "share") return [main, shareDialog(daily)];
  if (daily.dialog !== "answer") return [main];
  const cost = `That ends your streak of ${count(streak, "day")}. You may try as often as you like.`;
  return [main, questionDialog(daily, "See the answer?", cost, ["Keep trying", "Yes, show me"], show)];
}

/** @param {Attempt} attempt */
function taskOf({ problem }) {
  return `You are ship ${LETTERS[problem.next.seat]}. Find the best turn.`;
}

/** @param {number} grade */
function stars(grade) {
  return el("span.gold", { role: "img", "aria-label": `Difficulty ${grade} of ${GRADES}.` }, starsOf(grade));
}

/** Nothing, until the server has said what the rating is now. @param {Puzzle} puzzle */
function ratingOf({ before, after = before, attempt }) {
  if (!after.value) return undefined;
  const { rating } = after.value;
  // Only the first try moves it, so a later one is not shown beside the loss.
  const isLaterTry = attempt?.isOver && attempt.wrong.length > 0;
  const change = isLaterTry ? 0 : rating - (before.value?.rating ?? rating);
  const moved = change > 0 ? el("b.good", ` +${change}`) : change < 0 && el("b.alarm", ` −${-change}`);
  return el("span", `Your rating: ${rating}`, moved);
}

/** @param {Navigation} app @param {Puzzle} puzzle */
function riskOf({ progress }, { after }) {
  return after && progress.isAtRisk && el("span.alarm", "This browser is not saving it.");
}

/** @param {DailyScreen} daily @param {Attempt} attempt */
function streakOf({ app: { progress }, today, isToday, wasTried }, { isOver }) {
  const wasSolved = isToday ? progress.puzzles.get(today.day)?.isSolved : undefined;
  if (wasSolved === undefined) return wasTried && !isOver && "You have tried this one.";
  if (!isOver) return `You have ${wasSolved ? "solved" : "seen"} this one.`;
  return wasSolved ? `Streak: ${count(progress.streak(today), "day")}` : "No streak today";
}

/** @param {number} at */
function describeAge(at) {
  const days = localDay(new Date()).day - localDay(new Date(at)).day;
  return days > 0 ? `${count(days, "day")} ago` : "today";
}

/** @param {DailyScreen} daily */
function shareDialog(daily) {
  const text = sharedText(daily.result);
  const copy = () => {
    const field = document.querySelector("textarea");
    daily.shareNote = field && copyFrom(field) ? "Copied." : "It is selected. Copy it by hand.";
  };
  const send = async () => {
    if (!(await share({ text }))) daily.shareNote = "It could not be sent. Copy it instead.";
  };
  return dialog(
    daily,
    "Share your result",
    el("textarea.shared", { readonly: true, rows: 4, value: text, "aria-label": "Your result" }),
    el("p.small.dim", { role: "status" }, daily.shareNote ?? "It does not give the answer away."),
    el(
      "div.buttons",
      canShare() && button("Send", send, { class: "primary" }),
      button("Copy", copy, { class: !canShare() && "primary", autofocus: true }),
    ),
  );
}
