// The first screen: ways to start, games to go back to, and the server's listed rooms.

/** @import { Progress } from "#table/progress.js" */
/** @import { Row } from "#ui/rows.js" */
/** @import { LobbyScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { localDay } from "#table/progress.js";
import { shownName } from "#ui/names.js";
import { count, describeCode, describeRace } from "#ui/text.js";
import { EMBLEMS } from "#views/emblems.js";
import { codeForm } from "#views/invite.js";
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
    el("p", "Two ships, one strait. Who gets there first?"),
    fleet(),
    soundSwitch(),
  );
  const links = el(
    "div.links",
    button("How to play", () => app.open("lesson"), { class: "quiet" }),
    button("Progress and reviews", () => app.open("scores"), { class: "quiet" }),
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
    button([EMBLEMS.computer, "Play the computer"], play, { class: "primary large" }),
    button("Strength and terms", () => (lobby.dialog = computerDialog)),
  );
}

/** @param {LobbyScreen} lobby */
function starts(lobby) {
  const { app } = lobby;
  const { rules } = app.choices;
  const beaten = app.progress.beaten.size;
  const voyage = beaten > 0 ? `${count(beaten, "captain")} beaten` : "Beat the captains";
  return el(
    "div.starts",
    start("friend", "New game", "Invite a friend", () => (lobby.dialog = friendDialog)),
    start("quick", "Quick match", "Play whoever is here", () =>
      app.play({ opening: { type: "seek", rules } }),
    ),
    puzzleStarts(lobby),
    start("voyage", "Voyage", voyage, () => app.open("voyage")),
    start("mastermind", "Mastermind", "Find the hidden code", () => (lobby.dialog = mastermindDialog)),
    start("shared", "Two at one device", "Take turns", () => (lobby.dialog = pairDialog)),
    start("tournament", "Tournament", "For a whole class", () => (lobby.dialog = tournamentDialog)),
    start("watch", "Watch", "The best live game", () => app.watchBest()),
  );
}

/** What a visitor to a friend's own computer can start. @param {LobbyScreen} lobby */
function forGuests(lobby) {
  const words = "Games here are by invitation. Open your friend's link, or type its code.";
  return el("div.starts", el("p.small.dim", words), puzzleStarts(lobby));
}

/** @param {LobbyScreen} lobby */
function puzzleStarts({ app }) {
  return [
    start("puzzle", "Daily puzzle", puzzleStanding(app.progress), () => app.open("puzzle")),
    start("puzzles", "Puzzles", "At your level", () => app.open("puzzles")),
  ];
}

/** @param {Progress} progress */
function puzzleStanding(progress) {
  const today = localDay(new Date());
  const isSolved = progress.puzzles.get(today.day)?.isSolved;
  const streak = progress.streak(today);
  if (isSolved === false) return "A new one tomorrow";
  if (isSolved) return `Solved. Streak: ${streak}`;
  return streak > 0 ? `New! Streak: ${streak}` : "Find the best turn";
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
    el("h2", "Games here"),
    rows?.length ? el("ul.games", rows) : el("p.dim", rows ? "None yet. Start one!" : "Looking…"),
    lobby.hasMore && button("More games", () => lobby.showMore()),
  );
}

/** @param {LobbyScreen} lobby @param {Row} row */
function listedGame({ app }, { listing, goneAt }) {
  const { room, phase, players } = listing;
  const names = players.map((player) => shownName(player.name)).join(" and ");
  const nameTags = players.flatMap((player, seat) => [seat > 0 && " and ", nameTag(shownName(player.name))]);
  const what =
    listing.game === "mastermind"
      ? `Mastermind, ${describeCode(listing.terms)}`
      : describeRace(listing.terms);
  const isOff = goneAt !== undefined;
  const go =
    phase === "waiting"
      ? button("Join", () => app.play({ room }), { class: "primary", "aria-label": `Join ${names}`, isOff })
      : button("Watch", () => app.visit(room), { "aria-label": `Watch ${names}`, isOff });
  return gameRow(room, nameTags, isOff ? "No longer in the list." : what, go);
}
