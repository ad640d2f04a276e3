// The first screen's games and tournaments to go back to, and a finished game as a row of a list.

/** @import { Child } from "#browser/dom.js" */
/** @import { RaceFact } from "#table/progress.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
/** @import { LobbyScreen, Navigation, OwnGame } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { commas, LOCALE, say, sayWith, sentences } from "#protocol/words.js";
import { isTurnOf } from "#table/days.js";
import { otherSeat, sortedBy } from "#table/room.js";
import { isHeldBy, isOfPair } from "#table/saved-seat.js";
import { shownName } from "#ui/names.js";
import { describeTitle } from "#ui/standings.js";
import { describeTimeLeft, nameOf } from "#ui/text.js";
import { button, gameRow, nameTag, question, section } from "#views/parts.js";

const GAMES_SHOWN = 3;
const TOURNAMENTS_SHOWN = 4;

/** Those that await this player come first, the most urgent at the top. @param {LobbyScreen} lobby @param {number} now */
export function ownGamesView(lobby, now) {
  const { ownGames, showsAll } = lobby;
  const games = sortedBy(ownGames, (it) => (isOwnTurn(it) ? -1 / (it.look?.room.seconds_left ?? 1e9) : 0));
  const rows = games.slice(0, showsAll.games ? Infinity : GAMES_SHOWN).map((it) => ownGame(lobby, it, now));
  const more =
    rows.length < games.length &&
    button(say("own-games-all", { count: games.length }), () => (showsAll.games = true), { class: "quiet" });
  return ownList(say("own-games"), rows, more, "unfinished");
}

/** @param {LobbyScreen} lobby */
export function ownTournamentsView(lobby) {
  const { app, ownTournaments, showsAll } = lobby;
  const rows = ownTournaments.slice(0, showsAll.tournaments ? Infinity : TOURNAMENTS_SHOWN).map((it) => {
    const { role, code } = it;
    const title = describeTitle(it.title);
    const [fragment, cost] =
      role === "organiser" ? ["#organiser", say("organiser-forget-cost")] : ["", say("own-forget-places")];
    return gameRow(
      role + code,
      nameTag(title),
      sayWith("own-role", { role, code: nameTag(code) }),
      button(say("own-open"), () => app.visitTournament(code, fragment), {
        "aria-label": say("own-open-as", { title, role }),
      }),
      removeButton(
        app,
        say("own-forget-as", { title, role }),
        say("own-forget-tournament"),
        say("own-cost", { title, cost }),
        say("answer-forget"),
        () => lobby.forget(it),
      ),
    );
  });
  const more =
    rows.length < ownTournaments.length &&
    button(say("own-older-tournaments"), () => (showsAll.tournaments = true));
  return ownList(say("own-tournaments"), rows, more);
}

/** @param {LobbyScreen} lobby */
export function lastGameView({ app, ownGames }) {
  const [last] = app.progress.ownRaces;
  const isShown = last && !ownGames.some((it) => it.savedSeat?.room === last.room);
  return isShown && ownList(say("own-last-game"), [pastGame(app, last)]);
}

/** @param {string} title @param {Child[]} rows @param {Child} [more] @param {string} [kind] */
function ownList(title, rows, more, kind) {
  return rows.length > 0 && section(title, el("ul.rows.games.own", { class: kind }, rows), more);
}

/**
 * A row's cross, which asks first.
 * @param {Navigation} app @param {string} label @param {string} title @param {string} cost @param {string} yes @param {() => void} remove
 */
function removeButton(app, label, title, cost, yes, remove) {
  const ask = () => question(app, title, cost, say("ask-call-off-no"), yes, remove);
  return button("×", () => (app.dialog = ask), { class: "quiet", "aria-label": label });
}

/** A row's button, whose label also says which game it is about. @param {string} title @param {string} about @param {() => void} action @param {string | false} [kind] */
function rowButton(title, about, action, kind) {
  return button(title, action, { class: kind, "aria-label": say("pick-row", { title, about }) });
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
  const left = seconds_left !== undefined && describeTimeLeft(at + seconds_left * 1000 - now);
  return [
    commas([turn, left]),
    say("own-score", { level: room.level ?? 0, own: score[seat], other: score[otherSeat(seat)] }),
  ];
}

/** @param {LobbyScreen} lobby @param {OwnGame} game @param {number} now */
function ownGame(lobby, game, now) {
  const { app, store } = lobby;
  const { id, savedSeat, ending, lackedBy } = game;
  const opponent = opponentOf(game);
  const title = opponent ? say("own-against", { opponent }) : titleOf(game);
  const code = savedSeat?.room ?? "";
  const about = savedSeat ? say("own-game-with-code", { title, code }) : title;
  const remove = removeButton(
    app,
    say("pick-row", { title: say("organiser-remove"), about }),
    say("own-remove-question"),
    say("own-cost", { title, cost: say("saved-forget-cost") }),
    say("answer-remove"),
    () => lobby.remove(game),
  );
  if (!savedSeat) return gameRow(id, title, say("own-damaged"), remove);

  const isLacked = !ending && lackedBy !== undefined && lackedBy === store;
  const isExpired = isLacked && isHeldBy(savedSeat, store);
  const verb = ending ? say("own-see") : isLacked ? say("own-try") : say("own-go-on");
  const isDue = !ending && !isLacked && (!isByDays(game) || isOwnTurn(game));
  const [standing, detail] = describeGame(game, savedSeat, now);
  const lack = isExpired ? say("own-expired") : say("own-elsewhere");
  const lines = [
    el("span", { class: isDue && "gold" }, isLacked ? lack : standing),
    `${detail} · `,
    nameTag(code),
  ];
  // The seat of a game that never began would lead to another game.
  const go =
    !isExpired &&
    ending !== "unplayed" &&
    rowButton(verb, about, () => app.resume(savedSeat), isDue && "primary");
  return gameRow(id, opponent ? against(opponent) : title, lines, go, remove);
}

/** @param {OwnGame} game */
function opponentOf({ savedSeat, look }) {
  const { opening, opponent, seat = 0 } = savedSeat ?? {};
  if (look && look.room.phase !== "waiting") return nameOf(look.room, otherSeat(seat));
  return opponent && !isOfPair(opening) && shownName(opponent);
}

/** The title of a game with no opponent. @param {OwnGame} game */
function titleOf({ savedSeat, ending }) {
  if (!savedSeat) return say("own-unreadable");
  const { opening } = savedSeat;
  if (opening?.type === "create" && opening.game === "mastermind") return say("game-mastermind");
  if (isOfPair(opening)) return say("home-pair");
  return ending ? say("own-invitation") : say("own-waiting");
}

/** @param {Navigation} app @param {RaceFact} race */
export function pastGame(app, { room: code, seat: me, at, outcome, opponent }) {
  const title = opponent ? say("own-against", { opponent: shownName(opponent) }) : say("past-in-tournament");
  const about = say("own-game-with-code", { title, code });
  return gameRow(
    `${code} ${me}`,
    opponent ? against(shownName(opponent)) : title,
    sentences(say("past-ending", { ending: outcome }), describeTime(at)),
    rowButton(say("past-replay"), about, () => app.open("replay", { code })),
    rowButton(say("ending-review"), about, () => app.open("review", { code, me }), "review"),
  );
}

/** @param {string} shown a name */
function against(shown) {
  return sayWith("own-against", { opponent: nameTag(shown) });
}

/** @param {number} at in milliseconds since 1970 */
function describeTime(at) {
  return new Date(at).toLocaleString(LOCALE, {
    hourCycle: "h23",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
}
