// The first screen: ways to start, games to go back to, and the server's listed rooms.

/** @import { Progress } from "#table/progress.js" */
/** @import { Row } from "#ui/rows.js" */
/** @import { LobbyScreen, Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { and, say, sayWith } from "#protocol/words.js";
import { localDay } from "#table/progress.js";
import { shownName } from "#ui/names.js";
import { describeCode, describeRace } from "#ui/text.js";
import { EMBLEMS } from "#views/art.js";
import { nameField } from "#views/forms.js";
import { codeForm } from "#views/invite.js";
import { lastGameView, ownGamesView, ownTournamentsView } from "#views/own-games.js";
import { button, gameRow, heading, listOr, nameTag, section, storageWarning, toast } from "#views/parts.js";
import { fleet, seascape } from "#views/seascape.js";
import {
  computerDialog,
  computerRace,
  friendDialog,
  gameCards,
  mastermindDialog,
  pairDialog,
} from "#views/setup.js";
import { languageSwitch, soundSwitch } from "#views/switches.js";
import { tournamentDialog } from "#views/tournament/setup.js";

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
  const playComputer = () => app.play({ opening: computerRace(app.choices) }, true);
  const playNow = el(
    "div.play-now",
    button([EMBLEMS.computer, say("menu-computer")], playComputer, { class: "primary large" }),
    button(say("home-strength"), () => (app.dialog = computerDialog)),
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
    !app.isInvitedOnly && el("div.stack", gameCards(app.choices), playNow),
    el("div.stack", el("div.fields", nameField(app), codeForm(app)), el("div.starts", starts(app)), links),
    ownTournamentsView(lobby),
    lastGameView(lobby),
    !app.isInvitedOnly && listedGames(lobby),
  );
  return [el("main.lobby", { key: "lobby" }, cover, menu), toast(lobby.problem)];
}

/** The ways to start. A visitor to a friend's own computer has only the puzzles. @param {Navigation} app */
function starts(app) {
  const puzzles = [
    start("puzzle", say("home-puzzle"), puzzleStanding(app.progress), () => app.open("puzzle")),
    start("puzzles", say("menu-puzzles"), say("home-puzzles-about"), () => app.open("puzzles")),
  ];
  if (app.isInvitedOnly) return [el("p.small.dim", say("home-by-invitation")), puzzles];
  const { rules } = app.choices;
  const beaten = app.progress.beaten.size;
  const voyage = beaten > 0 ? say("home-voyage-beaten", { beaten }) : say("home-voyage-about");
  return [
    start("friend", say("home-friend"), say("waiting-invite-title"), () => (app.dialog = friendDialog)),
    start("quick", say("menu-quick"), say("home-quick-about"), () =>
      app.play({ opening: { type: "seek", rules } }),
    ),
    puzzles,
    start("voyage", say("menu-voyage"), voyage, () => app.open("voyage")),
    start(
      "mastermind",
      say("game-mastermind"),
      say("game-mastermind-about"),
      () => (app.dialog = mastermindDialog),
    ),
    start("shared", say("home-pair"), say("home-pair-about"), () => (app.dialog = pairDialog)),
    start(
      "tournament",
      say("tournament-name"),
      say("home-tournament-about"),
      () => (app.dialog = tournamentDialog),
    ),
    start("watch", say("menu-watch"), say("home-watch-about"), () => app.watchBest()),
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
  return section(
    say("lobby-here"),
    listOr("ul.rows.games", rows ?? [], rows ? say("lobby-empty-start") : say("lobby-looking")),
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
