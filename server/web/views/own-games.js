// The first screen's games to go back to.

/** @import { SavedSeat } from "#table/saved-seat.js" */
/** @import { LobbyScreen, OwnGame } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { isTurnOf } from "#table/days.js";
import { otherSeat } from "#table/room.js";
import { isHeldBy } from "#table/saved-seat.js";
import { shownName } from "#ui/names.js";
import { describeTimeLeft, nameOf } from "#ui/text.js";
import { button, gameRow, nameTag, questionDialog } from "#views/parts.js";
import { against, describeTime, ENDINGS, pastGame } from "#views/past-games.js";

const ROWS_SHOWN = 3;

/** Those that await this player come first, the most urgent at the top. @param {LobbyScreen} lobby @param {number} now */
export function ownGamesView(lobby, now) {
  const urgency = (/** @type {OwnGame} */ it) =>
    isOwnTurn(it) ? 1 / (it.look?.room.seconds_left ?? 1e9) : 0;
  const games = [...lobby.ownGames].sort((one, other) => urgency(other) - urgency(one));
  const rows = games
    .slice(0, lobby.showsEveryGame ? undefined : ROWS_SHOWN)
    .map((it) => ownGame(lobby, it, now));
  const more =
    rows.length < games.length &&
    button(`All your ${games.length} games`, () => (lobby.showsEveryGame = true), { class: "quiet" });
  return (
    rows.length > 0 && el("section.stack.unfinished", el("h2", "Your games"), el("ul.games.own", rows), more)
  );
}

/** @param {LobbyScreen} lobby */
export function lastGameView({ app, ownGames }) {
  const [last] = app.progress.ownRaces;
  const isShown = last && !ownGames.some((it) => it.savedSeat?.room === last.room);
  return isShown && el("section.stack", el("h2", "Your last game"), el("ul.games.own", pastGame(app, last)));
}

/** @param {OwnGame} game */
export function isByDays({ savedSeat }) {
  return savedSeat?.seen !== undefined;
}

/** @param {OwnGame} game */
function isOwnTurn({ look, savedSeat, ending }) {
  return (
    !ending && look !== undefined && savedSeat?.seat !== undefined && isTurnOf(look.room, savedSeat.seat)
  );
}

/** How a game stands, and what tells it from another with the same friend. @param {OwnGame} game @param {SavedSeat} savedSeat @param {number} now */
function describeGame({ look, level, ending }, { seat = 0, keptAt = 0 }, now) {
  const time = describeTime(keptAt);
  if (ending) return [`${ENDINGS[ending]}.`, time];
  if (!look) return [level ? `At level ${level}` : "Unfinished", time];
  const { room, at } = look;
  const { phase, seconds_left, score } = room;
  if (phase === "waiting") return ["Nobody has come yet", time];
  const turn = isTurnOf(room, seat) ? "Your turn" : `${nameOf(room, otherSeat(seat))}'s turn`;
  if (!score) return [`${turn} to say yes`, time];
  const left = seconds_left === undefined ? "" : `, ${describeTimeLeft(at + seconds_left * 1000 - now)}`;
  return [turn + left, `Level ${room.level}, ${score[seat]}–${score[otherSeat(seat)]}`];
}

/** @param {LobbyScreen} lobby @param {OwnGame} game @param {number} now */
function ownGame(lobby, game, now) {
  const { id, savedSeat, ending } = game;
  const opponent = opponentOf(game);
  const title = opponent ? `Against ${opponent}` : titleOf(game);
  const name = savedSeat ? `${title}, game ${savedSeat.room}` : title;
  const question = () =>
    questionDialog(
      lobby,
      "Remove this game?",
      `${title}. You cannot come back to it.`,
      ["Keep it", "Yes, remove"],
      () => lobby.remove(game),
    );
  const remove = button("×", () => (lobby.dialog = question), {
    class: "quiet",
    "aria-label": `Remove: ${name}`,
  });
  if (!savedSeat) return gameRow(id, title, "It is damaged, or needs a newer page.", remove);

  const isLacked = !ending && game.lackedBy !== undefined && game.lackedBy === lobby.store;
  const isExpired = isLacked && isHeldBy(savedSeat, lobby.store);
  const verb = ending ? "See it" : isLacked ? "Try it" : "Go on";
  const isDue = !ending && !isLacked && (!isByDays(game) || isOwnTurn(game));
  const go = button(verb, () => lobby.app.resume(savedSeat), {
    class: isDue && "primary",
    "aria-label": `${verb}: ${name}`,
  });
  const [standing, detail] = describeGame(game, savedSeat, now);
  const lack = isExpired ? "Expired, and deleted" : "Not on this server";
  const lines = [
    el("span", { class: isDue && "gold" }, isLacked ? lack : standing),
    `${detail} · `,
    nameTag(savedSeat.room ?? ""),
  ];
  // The seat of a game that never began would lead to another game.
  const isOpen = !isExpired && ending !== "unplayed";
  return gameRow(id, opponent ? against(opponent) : title, lines, isOpen && go, remove);
}

/** @param {OwnGame} game */
function opponentOf({ savedSeat, look }) {
  if (!savedSeat) return undefined;
  const { opening, opponent, seat = 0 } = savedSeat;
  if (look && look.room.phase !== "waiting") return nameOf(look.room, otherSeat(seat));
  const isShared = opening?.type === "create" && "opponent" in opening && opening.opponent === "keyboard";
  return opponent && !isShared ? shownName(opponent) : undefined;
}

/** The title of a game with no opponent. @param {OwnGame} game */
function titleOf({ savedSeat, ending }) {
  if (!savedSeat) return "Cannot be read";
  const { opening } = savedSeat;
  if (opening?.type === "create" && opening.game === "mastermind") return "Mastermind";
  if (opening?.type === "create" && opening.opponent === "keyboard") return "Two at one device";
  return ending ? "An invitation" : "Waiting for a friend";
}
