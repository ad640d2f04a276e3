// A player's tallies, and the server's report on their puzzles and their play.

/** @import { Download } from "#browser/download.js" */
/** @import { Figure, Report } from "#protocol/types.js" */
/** @import { Progress } from "#table/progress.js" */
import { el } from "#browser/dom.js";
import { LOCALE, say, sayWith, sentences } from "#protocol/words.js";
import { localDay } from "#table/progress.js";
import { EMBLEMS } from "#views/art.js";
import { retryButton, statusLine } from "#views/parts.js";

const MOST_POINTS = 80;

/** @param {Progress} progress */
export function tallies(progress) {
  const won = progress.races.filter((it) => it.outcome === "won");
  return el(
    "ul.tallies",
    el("li", EMBLEMS.tournament, el("b", won.length), say("progress-matches-won")),
    el(
      "li",
      EMBLEMS.voyage,
      el("b", progress.beaten.size),
      say("progress-captains", { stars: progress.starred.size }),
    ),
    el("li", EMBLEMS.puzzle, el("b", progress.streak(localDay(new Date()))), say("progress-streak")),
  );
}

/** @param {Report} report @param {Progress} progress */
export function ratingReport({ ratings, is_settled, qualities, missed, due }, { facts }) {
  // A report leaves out the oldest attempts.
  const tries = [...facts.values()].flatMap((it) =>
    it.kind === "attempt" && it.rating ? [it.isSolved] : [],
  );
  const solved = say("progress-solved", {
    solved: `${tries.filter(Boolean).length}`,
    tried: `${tries.length}`,
    is_settled,
  });
  const best = say("progress-reviewed", {
    reviews: qualities.length,
    best: Math.max(...qualities.map((it) => it.value)),
  });
  return [
    el(
      "section.rating",
      el("h2", say("progress-rating")),
      ratings.length > 0
        ? [el("p", el("b", ratings.at(-1)?.value)), trendView(ratings, 100), el("p.small.dim", solved)]
        : el("p.dim", say("progress-no-rating")),
      due > 0 && el("p.gold", say("progress-due", { turns: due })),
    ),
    el(
      "section.quality",
      el("h2", say("progress-play")),
      qualities.length > 0
        ? [
            el("p", sayWith("progress-last-play", { quality: el("b", qualities.at(-1)?.value) })),
            trendView(qualities, 20),
            el("p.small.dim", best),
          ]
        : el("p.dim", say("progress-no-play")),
    ),
    missed &&
      el(
        "section.missed",
        el("h2", say("progress-work-on")),
        el("strong.gold", missed.title),
        el("p", missed.text),
      ),
  ];
}

/** @param {Download<Report>} download */
export function reportStandIn(download) {
  const trouble = download.problem ?? download.delay;
  const words = trouble ? sentences(say("progress-no-report"), trouble) : say("progress-working");
  return el("section.missed", statusLine("dim", words), retryButton(download));
}

/** A figure over time, the latest at the right. The scale is of whole `step`s, and holds every figure. @param {Figure[]} figures at least one @param {number} step */
function trendView(figures, step) {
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
    date: describeDate(figures[0]),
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
    el(
      "div.dates",
      el("span", describeDate(figures[0])),
      el("span", describeDate(figures[figures.length - 1])),
    ),
  );
}

/** @param {Figure} figure */
function describeDate({ at }) {
  return new Date(at).toLocaleDateString(LOCALE, { day: "numeric", month: "short", year: "numeric" });
}
