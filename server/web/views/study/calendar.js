// The daily puzzles of a month, with a mark on those that were tried.

/** @import { CalendarScreen } from "#ui/study.js" */
import { el } from "#browser/dom.js";
import { IS_RIGHT_TO_LEFT, LOCALE, say } from "#protocol/words.js";
import { dateOf, gradeOf } from "#table/daily.js";
import { DAY, localDay } from "#table/progress.js";
import { button, sheet } from "#views/parts.js";

/** Day 4 of 1970 was a Monday. */
const WEEK = [4, 5, 6, 7, 8, 9, 10];
/** Some languages have no short names for the days, and a phone has no room for their long ones. */
const HAS_SHORT_DAYS = WEEK.every((day) => describeDay(day, { weekday: "short" }).length <= 4);
const WEEKDAYS = WEEK.map((day) => describeDay(day, { weekday: HAS_SHORT_DAYS ? "short" : "narrow" }));
const [EARLIER, LATER] = IS_RIGHT_TO_LEFT ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];

/** @param {CalendarScreen} calendar */
export function calendarView(calendar) {
  const { app, monthsBack } = calendar;
  const now = new Date();
  const [first, end] = [0, 1].map(
    (later) => Date.UTC(now.getFullYear(), now.getMonth() - monthsBack + later) / DAY,
  );
  const today = localDay(now).day;
  /** @param {string} sign @param {string} label @param {string} keys @param {number} by @param {boolean} isOff */
  const turn = (sign, label, keys, by, isOff) =>
    button(sign, () => (calendar.monthsBack += by), {
      "aria-label": label,
      "aria-keyshortcuts": keys,
      "data-repeatable": true,
      isOff,
    });
  return sheet(
    app,
    say("puzzle-past-days"),
    el(
      "div.line-steps.month",
      turn("‹", say("puzzle-month-earlier"), EARLIER, 1, first <= 0),
      el("h2", { "aria-live": "polite" }, describeDay(first, { month: "long", year: "numeric" })),
      turn("›", say("puzzle-month-later"), LATER, -1, monthsBack === 0),
    ),
    el(
      "div.calendar",
      WEEKDAYS.map((name) => el("small.dim", { "aria-hidden": true }, name)),
      Array.from({ length: end - first }, (_, place) => dayButton(calendar, first + place, today)),
    ),
    el("p.small.dim.lead", say("puzzle-calendar-key")),
    el("p.small.dim.lead", say("puzzle-only-today")),
  );
}

/** @param {CalendarScreen} calendar @param {number} day @param {number} today */
function dayButton(calendar, day, today) {
  const { facts, puzzles } = calendar.app.progress;
  const tries = [facts.get(`attempt/${dateOf(day)}`), puzzles.get(day)].filter((it) => it !== undefined);
  const isSolved = tries.some((it) => "isSolved" in it && it.isSolved);
  const [sign, mark] = isSolved ? ["✓", "solved"] : tries.length > 0 ? ["•", "tried"] : ["", "new"];
  const number = new Date(day * DAY).getUTCDate();
  return button([number, el("small", sign)], () => calendar.choose(day), {
    class: day === today ? "primary" : isSolved && "good",
    "--weekday": gradeOf(day),
    "aria-label": say("puzzle-day", {
      mark,
      date: describeDay(day, { weekday: "long", day: "numeric", month: "long" }),
    }),
    "aria-current": day === today ? "date" : undefined,
    isOff: day > today,
  });
}

/** @param {number} day @param {Intl.DateTimeFormatOptions} parts */
export function describeDay(day, parts) {
  return new Date(day * DAY).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });
}
