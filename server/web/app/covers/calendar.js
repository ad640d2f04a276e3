// The daily puzzles of a month, with a mark on those that were tried.

/** @import { App } from "#app/app.js" */
/** @import { Cover } from "#app/covers.js" */
import { el, unspoken } from "#browser/dom.js";
import { IS_RIGHT_TO_LEFT, LOCALE, say } from "#protocol/words.js";
import { dateOf, gradeOf } from "#table/daily.js";
import { oneTo } from "#table/grid.js";
import { DAY, localDay } from "#table/progress.js";
import { button, sheet, stepButton } from "#views/parts.js";

/** Day 4 of 1970 was a Monday. */
const WEEK = [4, 5, 6, 7, 8, 9, 10];
/** Some languages have no short names for the days, and a phone has no room for their long ones. */
const HAS_SHORT_DAYS = WEEK.every((day) => describeDay(day, { weekday: "short" }).length <= 4);
const WEEKDAYS = WEEK.map((day) => describeDay(day, { weekday: HAS_SHORT_DAYS ? "short" : "narrow" }));
const [EARLIER, LATER] = IS_RIGHT_TO_LEFT ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];

/** @param {App} app @returns {Cover} */
export function calendarCover(app) {
  let monthsBack = 0;
  const view = () => {
    const now = new Date();
    const [first, end] = [0, 1].map(
      (later) => Date.UTC(now.getFullYear(), now.getMonth() - monthsBack + later) / DAY,
    );
    return sheet(
      app,
      say("puzzle-past-days"),
      el(
        "div.line-steps.month",
        stepButton("‹", say("puzzle-month-earlier"), EARLIER, () => monthsBack++, first <= 0),
        el("h2", { "aria-live": "polite" }, describeDay(first, { month: "long", year: "numeric" })),
        stepButton("›", say("puzzle-month-later"), LATER, () => monthsBack--, monthsBack === 0),
      ),
      el(
        "div.calendar",
        WEEKDAYS.map((name) => unspoken("small.dim", name)),
        oneTo(end - first).map((number) => dayButton(app, number, first + number - 1, localDay(now).day)),
      ),
      el("p.small.dim.lead", say("puzzle-calendar-key")),
      el("p.small.dim.lead", say("puzzle-only-today")),
    );
  };
  return { view };
}

/** @param {App} app @param {number} number in its month @param {number} day @param {number} today */
function dayButton(app, number, day, today) {
  const { facts, puzzles } = app.progress;
  const tries = [facts.get(`attempt/${dateOf(day)}`), puzzles.get(day)].filter((it) => it !== undefined);
  const isSolved = tries.some((it) => "isSolved" in it && it.isSolved);
  const [sign, mark] = isSolved ? ["✓", "solved"] : tries.length > 0 ? ["•", "tried"] : ["", "new"];
  return button([number, el("small", sign)], () => app.open("puzzle", { code: dateOf(day) }), {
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
