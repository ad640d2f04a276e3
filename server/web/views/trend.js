// A figure as it has moved over time, the latest at the right.

/** @import { Figure } from "#protocol/types.js" */
import { el } from "#browser/dom.js";
import { LOCALE, say } from "#protocol/words.js";

const MOST_POINTS = 80;

/** The scale is of whole `step`s, and holds every figure. @param {Figure[]} figures at least one @param {number} step */
export function trendView(figures, step) {
  const values = figures.map((it) => it.value);
  const top = Math.max(Math.ceil(Math.max(...values) / step), 1) * step;
  const foot = Math.floor(Math.max(Math.min(...values) - 1, 0) / step) * step;
  const gaps = Math.max(Math.min(values.length, MOST_POINTS) - 1, 1);
  const points = Array.from({ length: gaps + 1 }, (_, place) => {
    const value = values[Math.round((place / gaps) * (values.length - 1))];
    return `${((place / gaps) * 100).toFixed(1)},${(((top - value) / (top - foot)) * 100).toFixed(1)}`;
  }).join(" ");
  const label = say("progress-trend", {
    first: `${values[0]}`,
    date: dateOf(figures[0]),
    last: `${values.at(-1)}`,
  });
  return el(
    "div.trend",
    { role: "img", "aria-label": label },
    el("div.scale", el("span", top), el("span", foot)),
    el(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      el("polygon", { points: `0,100 ${points} 100,100` }),
      el("polyline", { points }),
    ),
    el("div.dates", el("span", dateOf(figures[0])), el("span", dateOf(figures[figures.length - 1]))),
  );
}

/** @param {Figure} figure */
function dateOf({ at }) {
  return new Date(at).toLocaleDateString(LOCALE, { day: "numeric", month: "short", year: "numeric" });
}
