// A puzzle of the endless run, or of a day.

/** @import { Attempt } from "#ui/attempt.js" */
/** @import { Navigation } from "#ui/screens.js" */
/** @import { DailyScreen, Puzzle, PuzzlesScreen } from "#ui/study.js" */
import { canShare, copyFrom, share } from "#browser/device.js";
import { el } from "#browser/dom.js";
import { say, sentences } from "#protocol/words.js";
import { gradeOf, GRADES, sharedText, starsOf } from "#table/daily.js";
import { localDay } from "#table/progress.js";
import { LETTERS } from "#ui/text.js";
import { button, dialog, overlayBar, questionDialog, sheet, waitingView } from "#views/parts.js";
import { describeDay } from "#views/study/calendar.js";
import { onwardButton } from "#views/study/parts.js";
import { answerButton, problemView } from "#views/study/problem.js";

/** @type {[string, string]} */
const LABELS = [say("study-tab-worse"), say("study-tab-best")];

/** @param {PuzzlesScreen} screen */
export function puzzlesView(screen) {
  const { app, puzzle } = screen;
  const { attempt, name = "", mistake, download } = puzzle;
  if (!attempt) {
    // A stored mistake that the server cannot use would otherwise bar the way for ever.
    const skip = mistake && download?.problem && button(say("puzzle-skip"), () => screen.goOn());
    return sheet(
      app,
      say("menu-puzzles"),
      waitingView(download ?? puzzle.before, say("puzzle-finding-any")),
      skip,
    );
  }
  const origin = mistake ? say("puzzle-own-game", { days: daysSince(mistake.at) }) : stars(parseInt(name));
  return problemView(app, attempt, {
    key: `puzzle ${name}`,
    bar: overlayBar(app, say("menu-puzzles"), answerButton(attempt)),
    task: [taskOf(attempt)],
    standing: el("p.standing-line", origin, !mistake && ratingOf(puzzle), riskOf(app, puzzle)),
    labels: mistake ? [say("study-tab-own"), say("study-tab-better")] : LABELS,
    onward: [onwardButton(say("button-next"), () => screen.goOn(), attempt)],
  });
}

/** @param {DailyScreen} daily */
export function dailyView(daily) {
  const { app, puzzle, today, day, isToday, isChosen } = daily;
  const { attempt } = puzzle;
  const title = isToday ? say("home-puzzle") : describeDay(day, { day: "numeric", month: "short" });
  if (day > today.day) return sheet(app, title, el("p.waiting", say("puzzle-not-out")));
  if (!attempt)
    return sheet(app, title, waitingView(puzzle.download ?? puzzle.before, say("puzzle-finding-any")));

  const streak = app.progress.streak(today);
  const isAtStake = isToday && streak > 0 && !app.progress.puzzles.has(day);
  const show = () => attempt.giveUp();
  const pastDays =
    !isChosen && button(say("puzzle-past-days"), () => app.open("calendar"), { class: "quiet" });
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
      button(say("puzzle-share"), () => (daily.dialog = "share")),
      isChosen
        ? onwardButton(say("button-done"), () => app.back(), attempt)
        : onwardButton(say("puzzle-more"), () => app.open("puzzles"), attempt),
    ],
  });
  if (daily.dialog === "share") return [main, shareDialog(daily)];
  if (daily.dialog !== "answer") return [main];
  const cost = say("puzzle-answer-cost", { days: streak });
  return [
    main,
    questionDialog(
      daily,
      say("puzzle-show-answer"),
      cost,
      [say("puzzle-keep-trying"), say("puzzle-yes-show")],
      show,
    ),
  ];
}

/** @param {Attempt} attempt */
function taskOf({ problem }) {
  return sentences(say("study-you-are", { ship: LETTERS[problem.next.seat] }), say("menu-puzzle-about"));
}

/** @param {number} grade */
function stars(grade) {
  return el(
    "span.gold",
    { role: "img", "aria-label": say("puzzle-grade", { grade, grades: GRADES }) },
    starsOf(grade),
  );
}

/** Nothing, until the server has said what the rating is now. @param {Puzzle} puzzle */
function ratingOf({ before, after = before, attempt }) {
  if (!after.value) return undefined;
  const { rating } = after.value;
  // Only the first try moves it, so a later one is not shown beside the loss.
  const isLaterTry = attempt?.isOver && attempt.wrong.length > 0;
  const change = isLaterTry ? 0 : rating - (before.value?.rating ?? rating);
  const [tone, sign] = change > 0 ? ["good", "+"] : ["alarm", "−"];
  const moved = change !== 0 && [" ", el("b", { class: tone, dir: "ltr" }, sign + Math.abs(change))];
  return el("span", say("puzzle-rating-short", { rating: `${rating}` }), moved);
}

/** @param {Navigation} app @param {Puzzle} puzzle */
function riskOf({ progress }, { after }) {
  return after && progress.isAtRisk && el("span.alarm", say("puzzle-not-saved"));
}

/** @param {DailyScreen} daily @param {Attempt} attempt */
function streakOf({ app: { progress }, today, isToday, wasTried }, { isOver }) {
  const wasSolved = isToday ? progress.puzzles.get(today.day)?.isSolved : undefined;
  if (wasSolved === undefined) return wasTried && !isOver && say("puzzle-tried");
  if (!isOver) return say("puzzle-known", { is_solved: wasSolved });
  return wasSolved ? say("puzzle-streak", { days: progress.streak(today) }) : say("puzzle-no-streak");
}

/** @param {number} at */
function daysSince(at) {
  return Math.max(0, localDay(new Date()).day - localDay(new Date(at)).day);
}

/** @param {DailyScreen} daily */
function shareDialog(daily) {
  const text = sharedText(daily.result);
  const copy = () => {
    const field = document.querySelector("textarea");
    daily.shareNote = field && copyFrom(field) ? say("puzzle-copied") : say("puzzle-copy-by-hand");
  };
  const send = async () => {
    if (!(await share({ text }))) daily.shareNote = say("puzzle-not-sent");
  };
  return dialog(
    daily,
    say("puzzle-share-title"),
    el("textarea.shared", { readonly: true, rows: 4, value: text, "aria-label": say("puzzle-result") }),
    el("p.small.dim", { role: "status" }, daily.shareNote ?? say("puzzle-no-spoiler")),
    el(
      "div.buttons",
      canShare() && button(say("button-send"), send, { class: "primary" }),
      button(say("button-copy"), copy, { class: !canShare() && "primary", autofocus: true }),
    ),
  );
}
