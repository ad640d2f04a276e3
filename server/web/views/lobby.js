// The first screen: ways to start, games to go back to, and the server's listed rooms.

/** @import { LobbyScreen } from "../ui/screens.js" */
/** @import { Row } from "../ui/rows.js" */
/** @import { Position } from "../table/outlook.js" */
import { el } from "../browser/dom.js";
import { shownName } from "../ui/names.js";
import { describeCode, describeRace } from "../ui/text.js";
import { boardView } from "./board.js";
import { codeForm } from "./invite.js";
import { ownGamesView, removeDialog } from "./own-games.js";
import { button, gameRow, heading, nameField, toast } from "./parts.js";
import { setupDialog } from "./setup.js";

/** @type {Position} */
const COVER = {
  board: ["####~####", " #~~~~~# ", "  #~~~#  ", "   #~#   ", "  #~~~#  ", " #~~~~~# ", "####~####"],
  // prettier-ignore
  paths: [[[0, 4], [1, 4], [1, 3]], [[6, 4], [5, 4], [4, 4]]],
  terms: { goal: "strait" },
};

/** @param {LobbyScreen} lobby */
export function lobbyView(lobby) {
  const { app } = lobby;
  const cover = el(
    "header.cover",
    {},
    heading(el("span.seat0", {}, "Missile"), " ", el("span.seat1", {}, "Crisis")),
    el("p.dim", {}, "Two ships, one strait. Who gets there first?"),
    boardView(COVER, "Two ships race to a star in a narrow strait."),
  );
  const menu = el(
    "div.menu.stack",
    {},
    nameField(app),
    el(
      "div.starts",
      {},
      start("New game", "Invite a friend", () => (lobby.dialog = "friend"), "primary"),
      start("Quick match", "Play whoever is here", () => app.play({ opening: { type: "quick_match" } })),
      start("Computer", "Easy, normal or hard", () => (lobby.dialog = "computer")),
      start("Mastermind", "Find the hidden code", () => (lobby.dialog = "mastermind")),
    ),
    codeForm(app),
    ownGamesView(lobby),
    listedGames(lobby),
  );
  return [
    el("main.lobby", { key: "lobby" }, cover, menu),
    toast(lobby.problem, undefined),
    setupDialog(lobby) ?? removeDialog(lobby) ?? "",
  ];
}

/** @param {string} title @param {string} more @param {() => unknown} action @param {string} [kind] */
function start(title, more, action, kind) {
  return button([el("strong", {}, title), " ", el("small", {}, more)], action, { class: kind });
}

/** @param {LobbyScreen} lobby */
function listedGames(lobby) {
  const { rows, hasMore } = lobby;
  return el(
    "section.stack",
    {},
    el("h2", {}, "Games here"),
    rows?.length
      ? el(
          "ul.games",
          {},
          rows.map((it) => listedGame(lobby, it)),
        )
      : el("p.dim", {}, rows ? "None yet. Start one!" : "Looking…"),
    hasMore && button("More games", () => lobby.showMore()),
  );
}

/** @param {LobbyScreen} lobby @param {Row} row */
function listedGame({ app }, { listing, goneAt }) {
  const { room, phase, players } = listing;
  const names = players.map((player) => shownName(player.name)).join(" and ");
  const what =
    listing.game === "mastermind"
      ? `Mastermind, ${describeCode(listing.terms)}`
      : describeRace(listing.terms);
  const isOff = goneAt !== undefined;
  const go =
    phase === "waiting"
      ? button("Join", () => app.play({ room }), { class: "primary", "aria-label": `Join ${names}`, isOff })
      : button("Watch", () => app.visit(room), { "aria-label": `Watch ${names}`, isOff });
  return gameRow(room, names, isOff ? "No longer in the list." : what, go);
}
