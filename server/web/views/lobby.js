// The first screen: ways to start, games to go back to, and the server's listed rooms.

/** @import { Progress } from "#table/progress.js" */
/** @import { Row } from "#ui/rows.js" */
/** @import { LobbyScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { and, say, sayWith } from "#protocol/words.js";
import { localDay } from "#table/progress.js";
import { shownName } from "#ui/names.js";
import { describeCode, describeRace } from "#ui/text.js";
import { EMBLEMS } from "#views/emblems.js";
import { codeForm } from "#views/invite.js";
import { languageSwitch } from "#views/language.js";
import { lastGameView, ownGamesView } from "#views/own-games.js";
import { button, gameRow, heading, nameField, nameTag, storageWarning, toast } from "#views/parts.js";
import { fleet, seascape } from "#views/seascape.js";
import {
  computerDialog,
  computerRace,
  friendDialog,
  gameCards,
  mastermindDialog,
  pairDialog,
} from "#views/setup.js";
import { soundSwitch } from "#views/sound.js";
import { ownTournamentsView, tournamentDialog } from "#views/tournament/setup.js";

/** @param {LobbyScreen} lobby @param {number} now */
export function lobbyView(lobby, now) {
  const { app } = lobby;
  const cover = seascape(
    "header.cover",
    heading(el("span.seat0", "Missile"), " ", el("span.seat1", "Crisis")),
    el("p", say("page-description")),
    fleet(),
    languageSwitch(),
    soundSwitch(),
  );
  const links = el(
    "div.links",
    button(say("menu-lesson"), () => app.open("lesson"), { class: "quiet" }),
    button(say("home-progress"), () => app.open("scores"), { class: "quiet" }),
  );
  const menu = el(
    "div.menu",
    storageWarning(app),
    ownGamesView(lobby, now),
    !app.isInvitedOnly && el("div.stack", gameCards(app.choices), computerStart(lobby)),
    el(
      "div.stack",
      el("div.fields", nameField(app), codeForm(app)),
      app.isInvitedOnly ? forGuests(lobby) : starts(lobby),
      links,
    ),
    ownTournamentsView(lobby),
    lastGameView(lobby),
    !app.isInvitedOnly && listedGames(lobby),
  );
  return [el("main.lobby", { key: "lobby" }, cover, menu), toast(lobby.problem), lobby.dialog?.(lobby) ?? ""];
}

/** @param {LobbyScreen} lobby */
function computerStart(lobby) {
  const { app } = lobby;
  const play = () => app.play({ opening: computerRace(app.choices) }, true);
  return el(
    "div.play-now",
    button([EMBLEMS.computer, say("menu-computer")], play, { class: "primary large" }),
    button(say("home-strength"), () => (lobby.dialog = computerDialog)),
  );
}

/** @param {LobbyScreen} lobby */
function starts(lobby) {
  const { app } = lobby;
  const { rules } = app.choices;
  const beaten = app.progress.beaten.size;
  const voyage = beaten > 0 ? say("home-voyage-beaten", { beaten }) : say("home-voyage-about");
  return el(
    "div.starts",
    start("friend", say("home-friend"), say("waiting-invite-title"), () => (lobby.dialog = friendDialog)),
    start("quick", say("menu-quick"), say("home-quick-about"), () =>
      app.play({ opening: { type: "seek", rules } }),
    ),
    puzzleStarts(lobby),
    start("voyage", say("menu-voyage"), voyage, () => app.open("voyage")),
    start(
      "mastermind",
      say("game-mastermind"),
      say("game-mastermind-about"),
      () => (lobby.dialog = mastermindDialog),
    ),
    start("shared", say("home-pair"), say("home-pair-about"), () => (lobby.dialog = pairDialog)),
    start(
      "tournament",
      say("tournament-name"),
      say("home-tournament-about"),
      () => (lobby.dialog = tournamentDialog),
    ),
    start("watch", say("menu-watch"), say("home-watch-about"), () => app.watchBest()),
  );
}

/** What a visitor to a friend's own computer can start. @param {LobbyScreen} lobby */
function forGuests(lobby) {
  const words = say("home-by-invitation");
  return el("div.starts", el("p.small.dim", words), puzzleStarts(lobby));
}

/** @param {LobbyScreen} lobby */
function puzzleStarts({ app }) {
  return [
    start("puzzle", say("home-puzzle"), puzzleStanding(app.progress), () => app.open("puzzle")),
    start("puzzles", say("menu-puzzles"), say("home-puzzles-about"), () => app.open("puzzles")),
  ];
}

/** @param {Progress} progress */
function puzzleStanding(progress) {
  const today = localDay(new Date());
  const isSolved = progress.puzzles.get(today.day)?.isSolved;
  const streak = progress.streak(today);
  if (isSolved === false) return say("home-puzzle-tomorrow");
  if (isSolved) return say("home-puzzle-solved", { streak });
  return streak > 0 ? say("home-puzzle-new", { streak }) : say("menu-puzzle-about");
}

/** @param {keyof typeof EMBLEMS} emblem @param {string} title @param {string} more @param {() => unknown} action */
function start(emblem, title, more, action) {
  return button([EMBLEMS[emblem], el("span", el("strong", title), " ", el("small", more))], action);
}

/** @param {LobbyScreen} lobby */
function listedGames(lobby) {
  const rows = lobby.rows?.map((it) => listedGame(lobby, it));
  return el(
    "section.stack",
    el("h2", say("lobby-here")),
    rows?.length ? el("ul.games", rows) : el("p.dim", rows ? say("lobby-empty-start") : say("lobby-looking")),
    lobby.hasMore && button(say("lobby-more"), () => lobby.showMore()),
  );
}

/** @param {LobbyScreen} lobby @param {Row} row */
function listedGame({ app }, { listing, goneAt }) {
  const { room, phase, players } = listing;
  const shown = players.map((player) => shownName(player.name));
  const names = and(shown);
  const [first, last] = shown.map((name) => nameTag(name));
  const nameTags = last ? sayWith("list-and", { first, last }) : first;
  const what =
    listing.game === "mastermind"
      ? say("past-mastermind", { terms: describeCode(listing.terms) })
      : describeRace(listing.terms);
  const isOff = goneAt !== undefined;
  const go =
    phase === "waiting"
      ? button(say("menu-join"), () => app.play({ room }), {
          class: "primary",
          "aria-label": say("lobby-join", { names }),
          isOff,
        })
      : button(say("menu-watch"), () => app.visit(room), {
          "aria-label": say("lobby-watch", { names }),
          isOff,
        });
  return gameRow(room, nameTags, isOff ? say("lobby-gone") : what, go);
}
