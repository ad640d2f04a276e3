// A player who has no game: at the door, before the start, between games, and at the end.

/** @import { Place, Standings } from "#protocol/types.js" */
/** @import { SavedEntry } from "#table/entrant.js" */
/** @import { CompetitorScreen, DoorScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { linkOfPass } from "#table/private-link.js";
import { shownName } from "#ui/names.js";
import { describeContest, describeRank } from "#ui/standings.js";
import { CODE_TYPING, field, form, nameField } from "#views/forms.js";
import { moveButton } from "#views/moving.js";
import { button, nameTag, statusLine } from "#views/parts.js";
import { vista } from "#views/seascape.js";
import { liveBoard } from "#views/tournament/live.js";
import {
  lessonButton,
  resultsButton,
  standingsList,
  timerView,
  tournamentSheet,
} from "#views/tournament/parts.js";
import { podiumView } from "#views/tournament/podium.js";

/** @param {CompetitorScreen} screen @param {number} now */
export function betweenGamesView(screen, now) {
  const { app, entrant, tournament } = screen;
  const { place, warning, isMissed } = entrant;
  const isOver = tournament.phase === "finished";
  return tournamentSheet(screen, isOver ? "over" : "between", (standings) => {
    const card = place && ownCard(place, standings, warning);
    const list = standingsList(standings, place);
    if (isOver) return [podiumView(standings), card, resultsButton(screen, "primary", place?.player), list];
    return [
      vista(timerView(tournament, now)),
      statusLine("headline", describeWait(screen, standings, now)),
      isMissed &&
        button(say("own-go-on"), () => entrant.goOn(now), {
          class: "primary large",
          shortcut: "P",
          isOff: tournament.isOffline,
        }),
      card,
      pastimes(screen, standings),
      tournament.takesEntries(now) &&
        button(say("player-someone-else"), () => app.showDoor(tournament.code), { class: "quiet" }),
      place && moveButton(app, () => entrant.linkToPlace()),
      list,
    ];
  });
}

/** @param {CompetitorScreen} screen @param {Standings} standings @param {number} now */
function describeWait({ tournament, entrant: { place, isMissed } }, { phase, game }, now) {
  if (tournament.isOffline) return say("tournament-offline");
  if (isMissed) return say("player-missed");
  if (phase === "waiting") return say("player-in");
  if (phase === "paused") return say("tournament-paused");
  if (!tournament.isPairing(now)) return say("tournament-closing");
  if (game !== "mastermind") return say("player-unpaired");
  const wait = (place?.wait_seconds ?? 0) * 1000;
  if (wait >= tournament.timeLeft(now)) return say("player-no-more-codes");
  return wait > 0 ? say("player-next-code-in", { seconds: wait / 1000 }) : say("player-next-code");
}

/** @param {Place} place @param {Standings} standings @param {string | undefined} warning */
function ownCard(place, standings, warning) {
  const isOver = standings.phase === "finished";
  return el(
    "section.own-card",
    el("strong", nameTag(shownName(place.name))),
    place.played > 0
      ? el("p.gold", describeRank(place, standings))
      : el("p.small.dim", isOver ? say("player-no-game") : describeContest(standings.terms)),
    warning && el("p.small.alarm", warning),
    el("p.small.dim", describeLastGame(place, standings)),
  );
}

/** @param {Place} place @param {Standings} standings */
function describeLastGame({ game: last }, { phase, game }) {
  if (last?.points === undefined) return last && phase === "finished" && say("player-last-uncounted");
  if (game === "mastermind") return last.points > 0 ? say("player-last-found") : say("player-last-missed");
  const { points, opponent } = last;
  return opponent
    ? say("player-last-game-against", { points, opponent: shownName(opponent) })
    : say("player-last-game", { points });
}

/** @param {CompetitorScreen} screen @param {Standings} standings */
function pastimes(screen, { phase, rooms, terms }) {
  const { app, entrant, tournament } = screen;
  const { isWatching } = entrant;
  const board = tournament.closest ? liveBoard(tournament.closest, "large") : el("p.dim", say("live-none"));
  const first =
    phase === "waiting"
      ? lessonButton(screen, terms, app.progress.hasSeenLesson ? undefined : "primary")
      : button(
          isWatching ? say("player-stop-watching") : say("player-watch"),
          () => entrant.watch(!isWatching),
          { isOff: !isWatching && rooms.length === 0 },
        );
  const puzzle = button(say("player-puzzle"), () => app.open("puzzle"));
  return [el("div.buttons", first, puzzle), isWatching && el("div.watched", { "data-reveal": true }, board)];
}

/** @param {DoorScreen} screen @param {number} now */
export function doorView(screen, now) {
  const { app, tournament, notice, isOrganiser } = screen;
  return tournamentSheet(screen, "door", (standings) => [
    notice && el("p.lead.alarm", { role: "alert" }, notice),
    el(
      "section.stack",
      standings.phase === "finished"
        ? [
            el("p.headline", say("door-ended")),
            podiumView(standings),
            placeButtons(screen, standings),
            resultsButton(screen),
          ]
        : wayIn(screen, standings, now),
    ),
    isOrganiser && button(say("door-controls"), () => app.visitTournament(tournament.code, "#organiser")),
    standings.entrants > 0 && standingsList(standings),
  ]);
}

/** @param {DoorScreen} screen @param {Standings} standings @param {number} now */
function wayIn(screen, standings, now) {
  const { app, tournament, places, name } = screen;
  const { terms, made_up_names } = standings;
  const isOpen = tournament.takesEntries(now);
  const entering = form(
    () => screen.enter(),
    nameField(app, name, (it) => (screen.name = it)),
    made_up_names && el("p.small.dim", say("door-made-up")),
    el("button.large", { class: places.length === 0 && "primary" }, say("door-enter")),
  );
  return [
    vista(timerView(tournament, now)),
    el("p.lead.dim", describeContest(terms)),
    placeButtons(screen, standings),
    isOpen && places.length > 0 && el("h2", say("door-someone-else")),
    isOpen
      ? entering
      : statusLine("headline", tournament.isTimeUp(now) ? say("door-too-late") : say("refusal-door-closed")),
    passForm(screen),
    lessonButton(screen, terms),
  ];
}

/** The way in for a player whose place the organiser has given back. @param {DoorScreen} screen */
function passForm(screen) {
  const { app, typedPass, tournament } = screen;
  if (typedPass === undefined)
    return button(say("pass-offer"), () => (screen.typedPass = ""), { class: "quiet" });
  const enter = () => {
    const link = linkOfPass(tournament.code, typedPass);
    if ("problem" in link) screen.showNote(link.problem);
    else app.enterBy(link);
  };
  const input = field(say("pass-label"), typedPass, (it) => (screen.typedPass = it), CODE_TYPING);
  return form(enter, input, el("button.primary", say("pass-use")));
}

/** @param {DoorScreen} screen @param {Standings} standings */
function placeButtons({ app, places }, standings) {
  const buttons = places.map((place) => {
    const name = nameOfPlace(place, standings);
    const is_named = name !== "";
    const label =
      standings.phase === "finished"
        ? say("door-see-result", { is_named, name })
        : say("door-go-on", { is_named, name });
    return button(label, () => app.compete(place), { class: "primary large" });
  });
  return buttons.length > 0 && el("div.stack", buttons);
}

/**
 * A place's name in the standings. The stored name is the last resort, as it may have been hidden since.
 * @param {SavedEntry} place @param {Standings} standings
 */
function nameOfPlace({ player, name }, { players, entrants, made_up_names }) {
  const row = players.find((it) => (player === undefined ? it.name === name : it.player === player));
  const mayBeFurtherDown = entrants > players.length && !made_up_names;
  return row || mayBeFurtherDown ? shownName(row?.name ?? name) : "";
}
