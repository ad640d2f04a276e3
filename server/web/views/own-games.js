// The first screen's list of games to go back to.

/** @import { LobbyScreen, OwnGame } from "../ui/screens.js" */
/** @import { SavedSeat } from "../table/saved-seat.js" */
import { el } from "../browser/dom.js";
import { shownName } from "../ui/names.js";
import { button, dialog, gameRow } from "./parts.js";

const ENDINGS = { won: "You won", lost: "You lost", over: "It is over", gone: "No longer here" };

/** @param {LobbyScreen} lobby */
export function ownGamesView(lobby) {
  const rows = lobby.ownGames.map((game) => ownGame(lobby, game));
  return rows.length > 0 && el("section.stack", {}, el("h2", {}, "Your games"), el("ul.games.own", {}, rows));
}

/** @param {LobbyScreen} lobby */
export function removeDialog(lobby) {
  const game = lobby.removing;
  if (!game) return undefined;
  const dismiss = () => (lobby.removing = undefined);
  return dialog(
    "Remove this game?",
    dismiss,
    el("p", {}, `${ownGameTitle(game.savedSeat)}. You cannot come back to it.`),
    el(
      "div.buttons",
      {},
      button("Keep it", dismiss, { autofocus: true }),
      button("Yes, remove", () => lobby.remove(game), { class: "alarm" }),
    ),
  );
}

/** @param {LobbyScreen} lobby @param {OwnGame} game */
function ownGame(lobby, game) {
  const { id, savedSeat, ending } = game;
  const title = ownGameTitle(savedSeat);
  const name = savedSeat ? `${title}, game ${savedSeat.room}` : title;
  const remove = button("×", () => (lobby.removing = game), {
    class: "quiet",
    "aria-label": `Remove: ${name}`,
  });
  if (!savedSeat) return gameRow(id, title, "It is damaged, or needs a newer page.", remove);

  const verb = ending ? "See it" : "Go on";
  const go = button(verb, () => lobby.app.resume(savedSeat), {
    class: ending ? undefined : "primary",
    "aria-label": `${verb}: ${name}`,
    isOff: ending === "gone",
  });
  const when = new Date(savedSeat.keptAt ?? 0).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
  return gameRow(id, title, `${ending ? ENDINGS[ending] : when}. Game ${savedSeat.room}`, go, remove);
}

/** @param {SavedSeat | undefined} savedSeat */
function ownGameTitle(savedSeat) {
  if (!savedSeat) return "Cannot be read";
  const { opening, opponent } = savedSeat;
  if (opening?.type === "create" && opening.game === "mastermind") return "Mastermind";
  return opponent ? `Against ${shownName(opponent)}` : "Waiting for a friend";
}
