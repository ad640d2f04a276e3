// The organiser's controls, and every player.

/** @import { Control, Standing, Standings } from "#protocol/types.js" */
/** @import { OrganiserScreen } from "#ui/screens.js" */
import { publicUrl, shortUrl, tournamentUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { nameProblem, shownName, tidyName } from "#ui/names.js";
import { describeContest, describeOrderOfTies, describeTiebreak } from "#ui/standings.js";
import { count } from "#ui/text.js";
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
      button("Your own link", () => (screen.dialog = { kind: "link" }), { class: "quiet" }),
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
      el("p.timer.gold", el("span", "Code"), " ", el("b", nameTag(tournament.code))),
      timerView(tournament, now),
    ),
    phase === "waiting" && control("Start", "start", entrants > 0 ? "primary large" : "large"),
    phase === "playing" && control("Pause", "pause", "large"),
    phase === "paused" && control("Resume", "resume", "primary large"),
    el(
      "div.buttons",
      projectorButton(screen, entrants === 0 ? "primary" : undefined),
      button("Add 2 minutes", addTime, { isOff }),
      open ? control("Close the door", "close_door") : control("Open the door", "open_door"),
      button(made_up_names ? "Names made up" : "Make up names", askAboutNames, {
        isOff: isOff || made_up_names,
      }),
    ),
    el("p.small.dim", !open && el("span.gold", "No new player can enter. "), describeContest(terms)),
    !tournament.isTimeUp(now) &&
      linkBox(shortUrl(tournament.code), "Link for players", (note) => notes.showNote(note), ""),
    button("End the tournament", () => (screen.dialog = { kind: "end" }), { class: "ending-it", isOff }),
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
  return button("Open the projector", open, { class: kind });
}

/** @param {OrganiserScreen} screen @param {Standings} standings */
function roster(screen, standings) {
  const { players, entrants, phase } = standings;
  const sought = screen.search.trim().toLowerCase();
  const found = players.filter((it) => `${it.name} ${it.entered_as ?? ""}`.toLowerCase().includes(sought));
  // Ranks change with every game, and a row must stay under the pointer.
  if (phase !== "finished") found.sort((one, other) => one.player - other.player);

  return el(
    "section.stack",
    el("h2", { "aria-live": "polite" }, count(entrants, "player")),
    rehearsalView(screen, standings),
    field("Find a name", screen.search, (text) => (screen.search = text), {}),
    entrants === 0 &&
      phase !== "finished" &&
      el("p.dim", "Open the projector to show the code. Players appear here as they enter."),
    el(
      "ol.standings.roster",
      { "aria-label": "Players" },
      found.slice(0, ROWS_SHOWN).map((it) => rosterRow(screen, it, standings)),
    ),
    entrants > 0 && found.length === 0 && el("p.dim", "Nobody has that name."),
    found.length > ROWS_SHOWN && el("p.dim", `and ${found.length - ROWS_SHOWN} more`),
    phase !== "waiting" && el("p.small.dim", describeOrderOfTies(standings)),
  );
}

/** @param {OrganiserScreen} screen @param {Standing} row @param {Standings} standings */
function rosterRow(screen, row, standings) {
  const { player, name, entered_as, present } = row;
  const facts = [
    entered_as && `entered as ${shownName(entered_as)}`,
    !present && standings.phase !== "finished" && "away",
    isTied(row, standings) && describeTiebreak(row, standings),
  ].filter(Boolean);
  const change = button("Change", () => (screen.dialog = { kind: "rename", player, typed: name }), {
    class: "quiet",
    "aria-label": `Change ${shownName(name)}`,
  });
  return el(
    "li",
    { key: player, class: medalOf(row) },
    standingCells(
      row,
      standings,
      facts.length > 0 && el("small.dim", { title: facts.join(", ") }, facts.join(", ")),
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
    const cost = isOff ? "You can do this once the connection is back." : effect;
    return questionDialog(screen, title, cost, ["No", yes], action, { isOff });
  };
  switch (open?.kind) {
    case "end": {
      const cost = "Games in play will not count, and it cannot be started again.";
      return confirm("End the tournament?", cost, "Yes, end it", () => tournament.control("end"));
    }
    case "names": {
      const effect =
        "Every player, now and later, gets a name such as Brave Otter. You still see the names that they gave.";
      return confirm("Make up names?", effect, "Yes, make them up", () =>
        tournament.control("make_up_names"),
      );
    }
    case "send away": {
      const cost =
        "They leave the standings. Once a rehearsal has started, a real class needs a new tournament.";
      const sendAway = () => tournament.control("send_away");
      return confirm("Send the pretend class away?", cost, "Yes, send them away", sendAway);
    }
    case "remove": {
      const again = tournament.standings?.open ? " They can enter afresh while the door is open." : "";
      const cost = `They leave the standings, and lose any game that they are playing.${again}`;
      const remove = () => tournament.control("remove", { player: open.player });
      return confirm(`Remove ${named(open.player)}?`, cost, "Yes, remove", remove);
    }
    case "give back": {
      const effect =
        "You get a pass with which they go on, with their points, on another device. Their old device is shut out.";
      const title = `Give ${named(open.player)} their place back?`;
      return confirm(title, effect, "Yes, make a pass", () => screen.giveBack(open.player));
    }
    case "pass":
      return dialog(
        screen,
        `Pass for ${named(open.player)}`,
        el(
          "p",
          el("strong.alarm", "Show it to this player only."),
          " They scan it, or choose “I have a pass” at the door.",
        ),
        tournament.link !== "up" &&
          el("p.alarm", { role: "alert" }, "Keep this open until the connection is back."),
        el("p.room-code.pass", nameTag(`${open.pass.slice(0, 5)} ${open.pass.slice(5)}`)),
        open.view(),
      );
    case "rename":
      return renameDialog(screen, open, named(open.player));
    case "link":
      return ownLinkDialog(screen);
    case "forget": {
      const cost = "The tournament goes on. Only a copy of your own link can bring the controls back.";
      return questionDialog(screen, "Forget the controls?", cost, ["No", "Yes, forget them"], () =>
        screen.forget(),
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
      field("New name", draft.typed, (text) => (draft.typed = text), typing),
      problem && el("p.small.alarm", { role: "alert" }, problem),
      el(
        "div.buttons",
        el("button.primary", { "aria-disabled": isOff }, "Rename"),
        button("Remove", () => (screen.dialog = { kind: "remove", player })),
      ),
      button(
        "Give their place back on another device",
        () => (screen.dialog = { kind: "give back", player }),
        { class: "quiet" },
      ),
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
    "Your own link",
    el(
      "p",
      "It brings these controls back on any device. Whoever has it can run the tournament, so keep it from the class.",
    ),
    el("div.secret-link", linkBox(link, "Organiser's link", tell)),
    button("Forget it on this device", () => (screen.dialog = { kind: "forget" }), { class: "quiet" }),
  );
}
