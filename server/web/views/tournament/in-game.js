// What a tournament adds to a player's table.

/** @import { Entrant } from "#table/entrant.js" */
import { el } from "#browser/dom.js";
import { say, sentences } from "#protocol/words.js";
import { describeRank, describeTimer, ordinal } from "#ui/standings.js";
import { button, statusLine } from "#views/parts.js";

/** A line under the heading. @param {Entrant} entrant @param {number} now */
export function tournamentLine({ tournament, place, table }, now) {
  const [figures] = describeTimer(tournament, now);
  const line = (/** @type {string} */ text, tone = "dim") => el("p.tournament-line", { class: tone }, text);
  const isOver = table?.room?.result !== undefined;
  if (tournament.phase === "finished") return line(say("caption-over"));
  if (tournament.phase === "paused")
    return line(isOver ? say("tournament-paused-title") : say("caption-clocks-stopped"), "gold");
  if (!tournament.isPairing(now))
    return line(isOver ? say("caption-time-up") : say("caption-closing", { left: figures }), "alarm");
  const rank = place?.played ? [ordinal(place.rank), say("standings-points", { count: place.points })] : [];
  return line([say("time-left", { time: figures }), ...rank].join(" · "));
}

/** The points that a game has won, once the tournament has counted it. @param {Entrant} entrant */
export function pointsWon({ game, place, tournament: { standings } }) {
  const isCounted = game?.points !== undefined && place && standings;
  const gain = !!game?.points && say("player-gain", { points: game.points });
  return statusLine("points-won", isCounted && sentences(gain, describeRank(place, standings)));
}

/** The way on to the next game, in place of a rematch. @param {Entrant} entrant @param {number} now */
export function onwardActions(entrant, now) {
  const { readyAt, isMissed, tournament, table } = entrant;
  const countdown =
    readyAt < Infinity && say("player-going-on", { seconds: Math.max(1, Math.ceil((readyAt - now) / 1000)) });
  const words = isMissed && tournament.phase !== "finished" ? say("player-there") : countdown;
  const onward = button(say("own-go-on"), () => entrant.goOn(now), {
    class: "primary again",
    shortcut: "P",
    isOff: tournament.isOffline || !table?.verdict,
  });
  return el("div.status.actions", { key: "actions" }, onward, el("p.dim.onward", words));
}
