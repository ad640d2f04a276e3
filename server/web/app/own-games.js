// The games that this browser has a seat in, and which of them have ended while the player was away.

/** @import { SavedSeat } from "../table/saved-seat.js" */
/** @import { OwnGame } from "../ui/screens.js" */
import { roomUrl } from "../browser/address.js";
import { storedEnding, storedSeats, storeEnding, unreadableSeats } from "../browser/storage.js";
import { readRecord } from "../table/transcript.js";

/** A server hands out only so many records. */
const MAX_ASKED = 8;
const ASKING_LIMIT = 10_000;

/** The latest first. @returns {OwnGame[]} */
export function ownGames() {
  const unfinished = storedSeats().filter((savedSeat) => !savedSeat.verdict);
  return [
    ...unfinished.map((savedSeat) => ({ id: savedSeat.id, savedSeat, ending: storedEnding(savedSeat) })),
    ...unreadableSeats().map((id) => ({ id })),
  ];
}

/**
 * By their records, as entering a room would tell the other player that this one is back.
 * @param {OwnGame[]} games @param {AbortSignal} signal @param {() => void} changed
 */
export async function findEndings(games, signal, changed) {
  for (const game of games.filter((it) => it.savedSeat && !it.ending).slice(0, MAX_ASKED)) {
    if (signal.aborted || !game.savedSeat) return;
    game.ending = await fetchEnding(game.savedSeat).catch(() => undefined);
    if (!game.ending) continue;
    storeEnding(game.savedSeat, game.ending);
    changed();
  }
}

/** @param {SavedSeat} savedSeat @returns {Promise<OwnGame["ending"]>} */
async function fetchEnding({ room = "", seat }) {
  const response = await fetch(`${roomUrl(room)}/record`, { signal: AbortSignal.timeout(ASKING_LIMIT) });
  if (response.status === 404) return "gone";
  const last = readRecord(await response.text())?.events.at(-1);
  if (last?.type !== "finished") return undefined;
  if (last.winner === undefined || seat === undefined) return "over";
  return last.winner === seat ? "won" : "lost";
}
