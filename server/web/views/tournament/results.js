// Every player's games, each of which leads to its review and its replay.

/** @import { Download } from "#browser/download.js" */
/** @import { Results, Standing, TournamentGame } from "#protocol/types.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { roomUrl, tournamentUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { commas, say, sayWith, sentences } from "#protocol/words.js";
import { shownName } from "#ui/names.js";
import { describeOrderOfTies, describeTiebreak, describeTitle } from "#ui/standings.js";
import { nameTag, sheet, waitingView } from "#views/parts.js";
import { fleet, seascape } from "#views/seascape.js";
import { medalOf, standingCells } from "#views/tournament/parts.js";

const RESULTS_SHOWN = 100;
/** The word for each game's outcome, by its points. */
const OUTCOMES = {
  missile_crisis: [say("past-lost"), say("past-drew"), say("past-won")],
  mastermind: [say("results-missed"), say("results-found")],
};

/** @param {Navigation} app @param {Download<Results>} download @param {number} [player] the viewer, if they played */
export function resultsView(app, download, player) {
  const results = download.value;
  if (!results) return sheet(app, say("results-title"), waitingView(download, say("results-fetching")));
  const { players, games } = results;
  const own = players.findIndex((it) => it.player === player);
  const rowAt = (/** @type {number} */ place) =>
    resultRow(app, results, players[place], games[place], place === own);
  const rows = players.slice(0, RESULTS_SHOWN).map((_, place) => rowAt(place));
  return sheet(
    app,
    say("results-title"),
    seascape("div.vista", el("p.headline", nameTag(describeTitle(results.title))), fleet()),
    csvLink(results.tournament),
    el("p.small.dim.lead", sentences(describeOrderOfTies(results), say("results-tip"))),
    own >= 0 && el("ol.standings", { "aria-label": say("own-games") }, rowAt(own)),
    el("h2", say("standings-players", { count: players.length })),
    el("ol.standings", rows),
    players.length > rows.length && el("p.dim", say("results-rest")),
  );
}

/** @param {string} code @param {string} [kind] */
export function csvLink(code, kind) {
  const props = { href: `${tournamentUrl(code)}/results.csv`, download: `results-${code}.csv` };
  return el("a.download", { ...props, class: kind }, say("results-download"));
}

/** @param {Navigation} app @param {Results} results @param {Standing} row @param {TournamentGame[]} games @param {boolean} isOwn */
function resultRow(app, results, row, games, isOwn) {
  /** @param {"review" | "replay"} name @param {string} room */
  const leadingTo = (name, room) => ({
    href: `${roomUrl(room)}#${name}`,
    // A plain click covers the results, so that Back returns to them.
    onclick: (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      app[name](room);
    },
  });
  const link = (/** @type {TournamentGame} */ { room, opponent, points = 0 }) =>
    el(
      "span.game-links",
      el(
        "a",
        { ...leadingTo("review", room), class: points > 0 && "good" },
        opponent
          ? sayWith("results-against", {
              outcome: OUTCOMES[results.game][points],
              opponent: nameTag(shownName(opponent)),
            })
          : OUTCOMES[results.game][points],
      ),
      el("a", { ...leadingTo("replay", room), "aria-label": say("results-replay", { code: room }) }, "►"),
    );
  const facts = el(
    "small.dim",
    commas([say("standings-games", { count: row.played }), describeTiebreak(row, results)]),
  );
  return el(
    "li",
    { class: `${medalOf(row)} ${isOwn ? "own" : ""}` },
    standingCells(row, { phase: "finished" }, facts),
    el("div.played", games.map(link)),
  );
}
