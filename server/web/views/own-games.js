// The first screen's games to go back to.

/** @import { SavedSeat } from "#table/saved-seat.js" */
/** @import { LobbyScreen, OwnGame } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { commas, say } from "#protocol/words.js";
import { isTurnOf } from "#table/days.js";
import { otherSeat } from "#table/room.js";
import { isHeldBy } from "#table/saved-seat.js";
import { shownName } from "#ui/names.js";
import { describeTimeLeft, nameOf } from "#ui/text.js";
import { button, gameRow, nameTag, questionDialog } from "#views/parts.js";
import { against, describeTime, pastGame } from "#views/past-games.js";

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
    button(say("own-games-all", { count: games.length }), () => (lobby.showsEveryGame = true), {
      class: "quiet",
    });
  return (
    rows.length > 0 &&
    el("section.stack.unfinished", el("h2", say("own-games")), el("ul.games.own", rows), more)
  );
}

/** @param {LobbyScreen} lobby */
export function lastGameView({ app, ownGames }) {
  const [last] = app.progress.ownRaces;
  const isShown = last && !ownGames.some((it) => it.savedSeat?.room === last.room);
  return (
    isShown && el("section.stack", el("h2", say("own-last-game")), el("ul.games.own", pastGame(app, last)))
  );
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
  if (ending) return [say("past-ending", { ending }), time];
  if (!look) return [level ? say("own-level", { level }) : say("own-unfinished"), time];
  const { room, at } = look;
  const { phase, seconds_left, score } = room;
  if (phase === "waiting") return [say("own-nobody"), time];
  const isYou = isTurnOf(room, seat);
  const name = nameOf(room, otherSeat(seat));
  if (!score) return [say("own-turn-to-agree", { is_you: isYou, name }), time];
  const turn = say("turn-whose", { is_you: isYou, name });
  const left = seconds_left === undefined ? [] : [describeTimeLeft(at + seconds_left * 1000 - now)];
  return [
    commas([turn, ...left]),
    say("own-score", { level: room.level ?? 0, own: score[seat], other: score[otherSeat(seat)] }),
  ];
}

/** @param {LobbyScreen} lobby @param {OwnGame} game @param {number} now */
function ownGame(lobby, game, now) {
  const { id, savedSeat, ending } = game;
  const opponent = opponentOf(game);
  const title = opponent ? say("own-against", { opponent }) : titleOf(game);
  const name = savedSeat ? say("own-game-with-code", { title, code: savedSeat.room ?? "" }) : title;
  const question = () =>
    questionDialog(
      lobby,
      say("own-remove-question"),
      say("own-cost", { title, cost: say("saved-forget-cost") }),
      [say("ask-call-off-no"), say("answer-remove")],
      () => lobby.remove(game),
    );
  const remove = button("×", () => (lobby.dialog = question), {
    class: "quiet",
    "aria-label": say("pick-row", { title: say("organiser-remove"), about: name }),
  });
  if (!savedSeat) return gameRow(id, title, say("own-damaged"), remove);

  const isLacked = !ending && game.lackedBy !== undefined && game.lackedBy === lobby.store;
  const isExpired = isLacked && isHeldBy(savedSeat, lobby.store);
  const verb = ending ? say("own-see") : isLacked ? say("own-try") : say("own-go-on");
  const isDue = !ending && !isLacked && (!isByDays(game) || isOwnTurn(game));
  const go = button(verb, () => lobby.app.resume(savedSeat), {
    class: isDue && "primary",
    "aria-label": say("pick-row", { title: verb, about: name }),
  });
  const [standing, detail] = describeGame(game, savedSeat, now);
  const lack = isExpired ? say("own-expired") : say("own-elsewhere");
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
  if (!savedSeat) return say("own-unreadable");
  const { opening } = savedSeat;
  if (opening?.type === "create" && opening.game === "mastermind") return say("game-mastermind");
  if (opening?.type === "create" && opening.opponent === "keyboard") return say("home-pair");
  return ending ? say("own-invitation") : say("own-waiting");
}
