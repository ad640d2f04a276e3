// A player who has no game: at the door, before the start, between games, and at the end.

/** @import { Place, Standings } from "#protocol/types.js" */
/** @import { SavedEntry } from "#table/entrant.js" */
/** @import { CompetitorScreen, DoorScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { readPass, tokenOfPass } from "#table/private-link.js";
import { shownName } from "#ui/names.js";
import { describeContest, describeRank, NOT_A_PASS } from "#ui/standings.js";
import { count } from "#ui/text.js";
import { moveButton } from "#views/moving.js";
import { button, field, form, nameField, nameTag, placeholderView } from "#views/parts.js";
import {
  lessonButton,
  liveBoard,
  resultsButton,
  standingsList,
  timerAtSea,
  tournamentSheet,
} from "#views/tournament/parts.js";
import { podiumView } from "#views/tournament/podium.js";

/** @param {CompetitorScreen} screen @param {number} now */
export function betweenGamesView(screen, now) {
  const { place, warning } = screen.entrant;
  const isOver = screen.tournament.phase === "finished";
  return tournamentSheet(screen, isOver ? "over" : "between", (standings) => [
    isOver ? podiumView(standings) : waitingForGame(screen, standings, now),
    place && ownCard(place, standings, warning),
    isOver ? resultsButton(screen, "primary", place?.player) : pastimes(screen, standings),
    !isOver &&
      standings.open &&
      !screen.tournament.isTimeUp(now) &&
      button("Someone else on this device", () => screen.app.showDoor(standings.tournament), {
        class: "quiet",
      }),
    !isOver && place && moveButton(screen.app, () => screen.entrant.linkToPlace()),
    standingsList(standings, place),
  ]);
}

/** @param {CompetitorScreen} screen */
export function elsewhereView(screen) {
  const words = "Your place has moved to another tab or device, and you play on there.";
  const playHere = button("Play here instead", () => screen.playHere(), { class: "primary" });
  return [placeholderView(screen.app, "elsewhere", words, playHere)];
}

/** @param {CompetitorScreen} screen @param {Standings} standings @param {number} now */
function waitingForGame(screen, standings, now) {
  return [
    timerAtSea(screen.tournament, now),
    el("p.headline", { role: "status" }, describeWait(screen, standings, now)),
    screen.entrant.isMissed &&
      button("Go on", () => screen.entrant.goOn(now), {
        class: "primary large",
        shortcut: "P",
        isOff: screen.tournament.link !== "up",
      }),
  ];
}

/** @param {CompetitorScreen} screen @param {Standings} standings @param {number} now */
function describeWait({ tournament, entrant: { place, isMissed } }, { phase, game }, now) {
  if (tournament.link !== "up") return "Waiting for the connection. Your points are safe.";
  if (isMissed) return "Are you there? You get no game until you go on.";
  if (phase === "waiting") return "You are in! Waiting for the start.";
  if (phase === "paused") return "The organiser has paused the tournament.";
  if (!tournament.isPairing(now)) return "Time is up. The last games are finishing.";
  if (game !== "mastermind") return "Looking for an opponent…";
  const wait = (place?.wait_seconds ?? 0) * 1000;
  if (wait >= tournament.timeLeft(now)) return "Time will be up before your next code.";
  return wait > 0 ? `Your next code comes in ${count(wait / 1000, "second")}.` : "Here comes your code…";
}

/** @param {Place} place @param {Standings} standings @param {string | undefined} warning */
function ownCard(place, standings, warning) {
  const isOver = standings.phase === "finished";
  return el(
    "section.own-card",
    el("strong", nameTag(shownName(place.name))),
    place.played > 0
      ? el("p.gold", `You ${isOver ? "finished" : "are"} ${describeRank(place, standings)}.`)
      : el("p.small.dim", isOver ? "You finished no game." : describeContest(standings.terms)),
    warning && el("p.small.alarm", warning),
    el("p.small.dim", describeLastGame(place, standings)),
  );
}

/** @param {Place} place @param {Standings} standings */
function describeLastGame({ game: last }, { phase, game }) {
  if (last?.points === undefined)
    return last && phase === "finished" && "Your last game was not played to its end, so it did not count.";
  if (game === "mastermind")
    return last.points > 0 ? "You found your last code." : "You did not find your last code.";
  const against = last.opponent ? ` against ${shownName(last.opponent)}` : "";
  return `You ${["lost", "drew", "won"][last.points]} your last game${against}.`;
}

/** @param {CompetitorScreen} screen @param {Standings} standings */
function pastimes(screen, { phase, rooms, terms }) {
  const { app, entrant, tournament } = screen;
  const { isWatching } = entrant;
  const board = tournament.closest
    ? liveBoard(tournament.closest, "large")
    : el("p.dim", "No game is on just now.");
  const first =
    phase === "waiting"
      ? lessonButton(screen, terms, app.progress.hasSeenLesson ? undefined : "primary")
      : button(isWatching ? "Stop watching" : "Watch a game", () => entrant.watch(!isWatching), {
          isOff: !isWatching && rooms.length === 0,
        });
  const puzzle = button("Solve a puzzle", () => app.open("puzzle"));
  return [el("div.buttons", first, puzzle), isWatching && el("div.watched", { "data-reveal": true }, board)];
}

/** @param {DoorScreen} screen @param {number} now */
export function doorView(screen, now) {
  const { app, tournament, notice, isOrganiser } = screen;
  return tournamentSheet(screen, "door", (standings) => [
    notice && el("p.lead.alarm", { role: "alert" }, notice),
    el(
      "section.stack",
      standings.phase === "finished" ? ended(screen, standings) : wayIn(screen, standings, now),
    ),
    isOrganiser && button("Open the controls", () => app.visitTournament(tournament.code, "#organiser")),
    standings.entrants > 0 && standingsList(standings),
  ]);
}

/** @param {DoorScreen} screen @param {Standings} standings */
function ended(screen, standings) {
  return [
    el("p.headline", "This tournament has ended."),
    podiumView(standings),
    placeButtons(screen, standings),
    resultsButton(screen),
  ];
}

/** @param {DoorScreen} screen @param {Standings} standings @param {number} now */
function wayIn(screen, standings, now) {
  const { terms, made_up_names } = standings;
  const isTimeUp = screen.tournament.isTimeUp(now);
  const open = standings.open && !isTimeUp;
  const isFirst = screen.places.length === 0;
  const closed = isTimeUp
    ? "Time is up, so no new game will begin."
    : "The organiser has closed the door to new players. Ask them to open it.";
  const entering = form(
    () => screen.enter(),
    nameField(screen),
    made_up_names && el("p.small.dim", "Only the organiser will see it. You will play under a made-up name."),
    el("button.large", { class: isFirst && "primary" }, "Enter the tournament"),
  );
  return [
    timerAtSea(screen.tournament, now),
    el("p.lead.dim", describeContest(terms)),
    placeButtons(screen, standings),
    open && !isFirst && el("h2", "Someone else?"),
    open ? entering : el("p.headline", { role: "status" }, closed),
    passForm(screen),
    lessonButton(screen, terms),
  ];
}

/** The way in for a player whose place the organiser has given back. @param {DoorScreen} screen */
function passForm(screen) {
  const { app, typedPass, tournament } = screen;
  if (typedPass === undefined)
    return button("I have a pass", () => (screen.typedPass = ""), { class: "quiet" });
  const { code } = tournament;
  const pass = readPass(typedPass);
  const enter = () => {
    if (pass) app.enterBy({ kind: "place", code, token: tokenOfPass(code, pass) });
    else screen.notes.showNote(NOT_A_PASS);
  };
  const typing = { autocapitalize: "characters", autocomplete: "off" };
  const input = field("Your pass", typedPass, (it) => (screen.typedPass = it), typing);
  return form(enter, input, el("button.primary", "Use it"));
}

/** @param {DoorScreen} screen @param {Standings} standings */
function placeButtons(screen, standings) {
  const verb = standings.phase === "finished" ? "See your result as" : "Go on as";
  const buttons = screen.places.map((place) =>
    button(`${verb} ${nameOfPlace(place, standings)}`, () => screen.goOnAs(place), {
      class: "primary large",
    }),
  );
  return buttons.length > 0 && el("div.stack", buttons);
}

/**
 * A place's name in the standings. The stored name is the last resort, as it may have been hidden since.
 * @param {SavedEntry} place @param {Standings} standings
 */
function nameOfPlace({ player, name }, { players, entrants, made_up_names }) {
  const row = players.find((it) => (player === undefined ? it.name === name : it.player === player));
  const mayBeFurtherDown = entrants > players.length && !made_up_names;
  return row || mayBeFurtherDown ? shownName(row?.name ?? name) : "before";
}
