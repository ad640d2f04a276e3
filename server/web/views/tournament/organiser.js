// The organiser's controls, and every player.

/** @import { Control, Standing, Standings } from "#protocol/types.js" */
/** @import { OrganiserScreen } from "#ui/screens.js" */
import { shortUrl, tournamentUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { commas, say } from "#protocol/words.js";
import { shownName, worded } from "#ui/names.js";
import { describeContest, describeOrderOfTies, describeTiebreak } from "#ui/standings.js";
import { field } from "#views/forms.js";
import { linkBox } from "#views/invite.js";
import { button, nameTag, statusLine } from "#views/parts.js";
import { seascape } from "#views/seascape.js";
import { askFirst, changePlayer, showOwnLink } from "#views/tournament/organiser-dialogs.js";
import {
  csvLink,
  isTied,
  resultsButton,
  standingRow,
  timerView,
  tournamentSheet,
} from "#views/tournament/parts.js";
import { podiumView } from "#views/tournament/podium.js";

const ADDED_SECONDS = 120;
/** How many players are listed. The rest are found by name. */
const ROWS_SHOWN = 100;

/** @param {OrganiserScreen} screen @param {number} now */
export function organiserView(screen, now) {
  return tournamentSheet(screen, "controls-of", (standings) => [
    el(
      "section.stack",
      standings.phase === "finished" ? afterwards(screen, standings) : running(screen, standings, now),
      button(say("organiser-link"), () => showOwnLink(screen), { class: "quiet" }),
    ),
    roster(screen, standings),
  ]);
}

/** @param {OrganiserScreen} screen @param {Standings} standings @param {number} now */
function running(screen, { phase, seconds, open, made_up_names, terms, entrants }, now) {
  const { tournament } = screen;
  const isOff = tournament.isOffline;
  const control = (/** @type {string} */ label, /** @type {Control} */ action, kind = "") =>
    button(label, () => tournament.control(action), { class: kind, isOff });
  const askAboutNames = () =>
    askFirst(
      screen,
      "make_up_names",
      say("organiser-names-question"),
      say("organiser-names-cost"),
      say("organiser-names-yes"),
    );
  const askToEnd = () =>
    askFirst(
      screen,
      "end",
      say("organiser-end-question"),
      say("organiser-end-cost"),
      say("organiser-end-yes"),
    );
  const addTime = () => tournament.control("add_time", { seconds: ADDED_SECONDS, after: seconds });
  return [
    seascape(
      "div.code-and-time",
      el("p.timer.gold", el("span", say("tournament-code")), " ", el("b", nameTag(tournament.code))),
      timerView(tournament, now),
    ),
    phase === "waiting" && control(say("terms-start"), "start", entrants > 0 ? "primary large" : "large"),
    phase === "playing" && control(say("replay-pause"), "pause", "large"),
    phase === "paused" && control(say("menu-resume"), "resume", "primary large"),
    el(
      "div.buttons",
      projectorButton(screen, entrants === 0 ? "primary" : undefined),
      button(say("organiser-add-time"), addTime, { isOff }),
      open
        ? control(say("organiser-close-door"), "close_door")
        : control(say("organiser-open-door"), "open_door"),
      button(made_up_names ? say("organiser-names-done") : say("organiser-names"), askAboutNames, {
        isOff: isOff || made_up_names,
      }),
    ),
    el("p.small.dim", !open && el("span.gold", say("door-closed"), " "), describeContest(terms)),
    !tournament.isTimeUp(now) &&
      linkBox(shortUrl(tournament.code), say("organiser-players-link"), (note) => screen.showNote(note), ""),
    button(say("organiser-end"), askToEnd, { class: "ending-it", isOff }),
  ];
}

/** @param {OrganiserScreen} screen @param {Standings} standings */
function afterwards(screen, standings) {
  const { report } = screen;
  const isUnderWay = report && !report.value && !report.problem;
  const usual = isUnderWay ? say("results-reviewing") : say("results-report-about");
  const news = report?.value ? say("results-downloaded", { file: report.value }) : report?.trouble;
  return [
    podiumView(standings),
    button(say("results-download-report"), () => screen.saveReport(), {
      class: "primary",
      isOff: !!isUnderWay,
    }),
    statusLine(report?.problem ? "small alarm" : "small dim", news ?? usual),
    csvLink(standings.tournament, "lesser"),
    el("div.buttons", resultsButton(screen), projectorButton(screen)),
  ];
}

/** @param {OrganiserScreen} screen @param {string} [kind] */
function projectorButton({ tournament }, kind) {
  const open = () => window.open(`${tournamentUrl(tournament.code)}#projector`, "_blank", "noopener");
  return button(say("organiser-projector"), open, { class: kind });
}

/** @param {OrganiserScreen} screen @param {Standings} standings */
function roster(screen, standings) {
  const { players, entrants, phase } = standings;
  const sought = screen.search.trim().toLowerCase();
  const found = players.filter((it) =>
    [it.name, it.entered_as ?? ""]
      .flatMap((name) => name && [name, worded(name)])
      .join(" ")
      .toLowerCase()
      .includes(sought),
  );
  // Ranks change with every game, and a row must stay under the pointer.
  if (phase !== "finished") found.sort((one, other) => one.player - other.player);

  return el(
    "section.stack",
    el("h2", { "aria-live": "polite" }, say("standings-players", { count: entrants })),
    rehearsalView(screen, standings),
    field(say("organiser-search"), screen.search, (text) => (screen.search = text)),
    entrants === 0 && phase !== "finished" && el("p.dim", say("organiser-projector-tip")),
    el(
      "ol.rows.standings.roster",
      { "aria-label": say("organiser-players") },
      found.slice(0, ROWS_SHOWN).map((it) => rosterRow(screen, it, standings)),
    ),
    entrants > 0 && found.length === 0 && el("p.dim", say("organiser-not-found")),
    found.length > ROWS_SHOWN && el("p.dim", say("standings-more", { count: found.length - ROWS_SHOWN })),
    phase !== "waiting" && el("p.small.dim", describeOrderOfTies(standings)),
  );
}

/** @param {OrganiserScreen} screen @param {Standing} row @param {Standings} standings */
function rosterRow(screen, row, standings) {
  const { player, name, entered_as, present } = row;
  const facts = commas([
    entered_as && say("organiser-entered-as", { name: shownName(entered_as) }),
    !present && standings.phase !== "finished" && say("standings-away"),
    isTied(row, standings) && describeTiebreak(row, standings),
  ]);
  const change = button(say("organiser-change"), () => changePlayer(screen, row), {
    class: "quiet",
    "aria-label": say("organiser-change-player", { name: shownName(name) }),
  });
  return standingRow(
    row,
    standings,
    { key: player },
    facts && el("small.dim", { title: facts }, facts),
    change,
  );
}

/** Pretend children, with whom a teacher tries it all out. @param {OrganiserScreen} screen @param {Standings} standings */
function rehearsalView(screen, { phase, entrants, pretend }) {
  const { tournament } = screen;
  const isOff = tournament.isOffline;
  if (pretend === undefined)
    return (
      phase === "waiting" &&
      entrants === 0 &&
      button(say("rehearsal-start"), () => tournament.control("rehearse"), { isOff })
    );
  const dismiss = () =>
    askFirst(
      screen,
      "send_away",
      say("organiser-dismiss-question"),
      say("organiser-dismiss-cost"),
      say("organiser-dismiss-yes"),
    );
  return el(
    "div.stack",
    el("p.gold", say("rehearsal-advice", { is_waiting: phase === "waiting" })),
    pretend > 0 && phase !== "finished" && button(say("rehearsal-dismiss"), dismiss, { isOff }),
  );
}
