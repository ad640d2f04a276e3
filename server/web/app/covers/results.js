// Every player's games in a tournament, each of which leads to its review and its replay.

/** @import { CoverRequest } from "#browser/address.js" */
/** @import { Child, Props } from "#browser/dom.js" */
/** @import { Results } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { coverUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { Download } from "#browser/download.js";
import { commas, say, sayWith, sentences } from "#protocol/words.js";
import { shownName } from "#ui/names.js";
import { describeOrderOfTies, describeTiebreak, describeTitle } from "#ui/standings.js";
import { downloadedSheet, nameTag } from "#views/parts.js";
import { vista } from "#views/seascape.js";
import { csvLink, standingRow } from "#views/tournament/parts.js";

const RESULTS_SHOWN = 100;
/** The word for each game's outcome, by its points. */
const OUTCOMES = {
  missile_crisis: [say("past-lost"), say("past-drew"), say("past-won")],
  mastermind: [say("results-missed"), say("results-found")],
};

/** @param {App} app @param {CoverRequest} request */
export function resultsCover(app, { code = "", me }) {
  /** @type {Download<Results>} */
  const download = new Download(`tournaments/${encodeURIComponent(code)}/results`);
  return downloadedSheet(app, say("results-title"), download, say("results-fetching"), (results) => {
    const { players } = results;
    const own = players.findIndex((it) => it.player === me);
    const rows = players.slice(0, RESULTS_SHOWN).map((_, place) => resultRow(app, results, place, me));
    return [
      vista(el("p.headline", nameTag(describeTitle(results.title)))),
      csvLink(results.tournament),
      el("p.small.dim.lead", sentences(describeOrderOfTies(results), say("results-tip"))),
      own >= 0 &&
        el("ol.rows.standings", { "aria-label": say("own-games") }, resultRow(app, results, own, me)),
      el("h2", say("standings-players", { count: players.length })),
      el("ol.rows.standings", rows),
      players.length > rows.length && el("p.dim", say("results-rest")),
    ];
  });
}

/** @param {App} app @param {Results} results @param {number} place @param {number | undefined} me */
function resultRow(app, results, place, me) {
  const row = results.players[place];
  const games = results.games[place].map(({ room, opponent, points = 0 }) => {
    const outcome = OUTCOMES[results.game][points];
    const words = opponent
      ? sayWith("results-against", { outcome, opponent: nameTag(shownName(opponent)) })
      : outcome;
    return el(
      "span.game-links",
      coverLink(app, "review", room, { class: points > 0 && "good" }, words),
      coverLink(app, "replay", room, { "aria-label": say("results-replay", { code: room }) }, "►"),
    );
  });
  const facts = el(
    "small.dim",
    commas([say("standings-games", { count: row.played }), describeTiebreak(row, results)]),
  );
  return standingRow(
    row,
    { phase: "finished" },
    { class: row.player === me && "own" },
    facts,
    el("div.played", games),
  );
}

/**
 * A link on which a plain click covers the results, so that Back returns to them.
 * @param {App} app @param {"review" | "replay"} name @param {string} code @param {Props} props @param {Child} words
 */
function coverLink(app, name, code, props, words) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.open(name, { code });
  };
  return el("a", { href: coverUrl({ name, code }), onclick, ...props }, words);
}
