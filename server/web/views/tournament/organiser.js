// The organiser's controls, and every player.

/** @import { Control, Standing, Standings } from "#protocol/types.js" */
/** @import { OrganiserScreen } from "#ui/screens.js" */
import { publicUrl, shortUrl, tournamentUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { commas, say, sentences } from "#protocol/words.js";
import { nameProblem, shownName, tidyName, worded } from "#ui/names.js";
import { describeContest, describeOrderOfTies, describeTiebreak } from "#ui/standings.js";
import { linkBox } from "#views/invite.js";
import { button, dialog, field, form, nameTag, questionDialog } from "#views/parts.js";
import { seascape } from "#views/seascape.js";
import {
  isTied,
  medalOf,
  resultsButton,
  standingCells,
  timerView,
  tournamentSheet,
} from "#views/tournament/parts.js";
import { podiumView } from "#views/tournament/podium.js";
import { csvLink } from "#views/tournament/results.js";
import { rehearsalView, reportView } from "#views/tournament/teacher.js";

const ADDED_SECONDS = 120;
/** How many players are listed. The rest are found by name. */
const ROWS_SHOWN = 100;

/** @param {OrganiserScreen} screen @param {number} now */
export function organiserView(screen, now) {
  const page = tournamentSheet(screen, "controls-of", (standings) => [
    el(
      "section.stack",
      standings.phase === "finished" ? afterwards(screen, standings) : running(screen, standings, now),
      button(say("organiser-link"), () => (screen.dialog = { kind: "link" }), { class: "quiet" }),
    ),
    roster(screen, standings),
  ]);
  return [...page, organiserDialog(screen) ?? ""];
}

/** @param {OrganiserScreen} screen @param {Standings} standings @param {number} now */
function running(screen, { phase, seconds, open, made_up_names, terms, entrants }, now) {
  const { tournament, notes } = screen;
  const isOff = tournament.link !== "up";
  const control = (/** @type {string} */ label, /** @type {Control} */ action, kind = "") =>
    button(label, () => tournament.control(action), { class: kind, isOff });
  const askAboutNames = () => (screen.dialog = { kind: "names" });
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
      linkBox(shortUrl(tournament.code), say("organiser-players-link"), (note) => notes.showNote(note), ""),
    button(say("organiser-end"), () => (screen.dialog = { kind: "end" }), { class: "ending-it", isOff }),
  ];
}

/** @param {OrganiserScreen} screen @param {Standings} standings */
function afterwards(screen, standings) {
  return [
    podiumView(standings),
    ...reportView(screen),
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
    field(say("organiser-search"), screen.search, (text) => (screen.search = text), {}),
    entrants === 0 && phase !== "finished" && el("p.dim", say("organiser-projector-tip")),
    el(
      "ol.standings.roster",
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
  const facts = [
    entered_as && say("organiser-entered-as", { name: shownName(entered_as) }),
    !present && standings.phase !== "finished" && say("standings-away"),
    isTied(row, standings) && describeTiebreak(row, standings),
  ].flatMap((it) => it || []);
  const change = button(
    say("organiser-change"),
    () => (screen.dialog = { kind: "rename", player, typed: worded(name) }),
    { class: "quiet", "aria-label": say("organiser-change-player", { name: shownName(name) }) },
  );
  return el(
    "li",
    { key: player, class: medalOf(row) },
    standingCells(
      row,
      standings,
      facts.length > 0 && el("small.dim", { title: commas(facts) }, commas(facts)),
    ),
    change,
  );
}

/** @param {OrganiserScreen} screen */
function organiserDialog(screen) {
  const { dialog: open, tournament } = screen;
  const named = (/** @type {number} */ player) =>
    shownName(tournament.standings?.players.find((it) => it.player === player)?.name ?? "");

  /** @param {string} title @param {string} effect @param {string} yes @param {() => void} action */
  const confirm = (title, effect, yes, action) => {
    const isOff = tournament.link !== "up";
    const cost = isOff ? say("organiser-offline") : effect;
    return questionDialog(screen, title, cost, [say("answer-no"), yes], action, { isOff });
  };
  switch (open?.kind) {
    case "end": {
      const cost = say("organiser-end-cost");
      return confirm(say("organiser-end-question"), cost, say("organiser-end-yes"), () =>
        tournament.control("end"),
      );
    }
    case "names": {
      const effect = say("organiser-names-cost");
      return confirm(say("organiser-names-question"), effect, say("organiser-names-yes"), () =>
        tournament.control("make_up_names"),
      );
    }
    case "send away": {
      const cost = say("organiser-dismiss-cost");
      const sendAway = () => tournament.control("send_away");
      return confirm(say("organiser-dismiss-question"), cost, say("organiser-dismiss-yes"), sendAway);
    }
    case "remove": {
      const cost = sentences(
        say("organiser-remove-cost"),
        tournament.standings?.open && say("organiser-remove-open"),
      );
      const remove = () => tournament.control("remove", { player: open.player });
      return confirm(
        say("organiser-remove-question", { name: named(open.player) }),
        cost,
        say("answer-remove"),
        remove,
      );
    }
    case "give back": {
      const effect = say("organiser-give-back-effect");
      const title = say("organiser-give-back-question", { name: named(open.player) });
      return confirm(title, effect, say("organiser-give-back-yes"), () => screen.giveBack(open.player));
    }
    case "pass":
      return dialog(
        screen,
        say("organiser-pass", { name: named(open.player) }),
        el("p", el("strong.alarm", say("organiser-pass-warning")), " ", say("organiser-pass-how")),
        tournament.link !== "up" && el("p.alarm", { role: "alert" }, say("organiser-pass-offline")),
        el("p.room-code.pass", nameTag(`${open.pass.slice(0, 5)} ${open.pass.slice(5)}`)),
        open.view(),
      );
    case "rename":
      return renameDialog(screen, open, named(open.player));
    case "link":
      return ownLinkDialog(screen);
    case "forget": {
      const cost = sentences(say("player-game-resumed"), say("organiser-forget-cost"));
      return questionDialog(
        screen,
        say("organiser-forget-question"),
        cost,
        [say("answer-no"), say("organiser-forget-yes")],
        () => screen.forget(),
      );
    }
  }
}

/** @param {OrganiserScreen} screen @param {{ player: number, typed: string }} draft @param {string} current */
function renameDialog(screen, draft, current) {
  const { player } = draft;
  const name = tidyName(draft.typed);
  const problem = nameProblem(draft.typed);
  const isOff = !name || screen.tournament.link !== "up";
  const rename = () => {
    if (isOff) return;
    screen.tournament.control("rename", { player, name });
    screen.dialog = undefined;
  };
  const typing = { maxlength: 24, autocomplete: "off", autofocus: true };
  return dialog(
    screen,
    current,
    form(
      rename,
      field(say("organiser-new-name"), draft.typed, (text) => (draft.typed = text), typing),
      problem && el("p.small.alarm", { role: "alert" }, problem),
      el(
        "div.buttons",
        el("button.primary", { "aria-disabled": isOff }, say("organiser-rename")),
        button(say("organiser-remove"), () => (screen.dialog = { kind: "remove", player })),
      ),
      button(say("organiser-give-back"), () => (screen.dialog = { kind: "give back", player }), {
        class: "quiet",
      }),
    ),
  );
}

/** @param {OrganiserScreen} screen */
function ownLinkDialog(screen) {
  const link = `${publicUrl(tournamentUrl(screen.tournament.code))}#organiser=${screen.token}`;
  const tell = (/** @type {string} */ note) => {
    screen.dialog = undefined;
    screen.notes.showNote(note);
  };
  return dialog(
    screen,
    say("organiser-link"),
    el("p", say("organiser-link-warning")),
    el("div.secret-link", linkBox(link, say("organiser-link-label"), tell)),
    button(say("organiser-forget"), () => (screen.dialog = { kind: "forget" }), { class: "quiet" }),
  );
}
