// The careful client's part: notes what fixes the dice, and gives a reason to leave if that changes.

/** @import { Room } from "../protocol.js" */
/** @import { Parting, Table } from "./table.js" */
import { hashOf, sealsOf } from "./dice.js";
import { same } from "./json.js";
import { isRace } from "./room.js";

/** @type {Parting} */
export const TAMPERED = {
  to: "stop",
  note: "Warning: the server changed what fixes the dice, so this game is not fair and you have left it.",
};

/**
 * @param {Table} table @param {Room} room
 * @param {boolean} hasWaited Whether the table has seen this room before.
 * @returns {Parting | undefined}
 */
export function review(table, room, hasWaited) {
  const { ticket, seat, isQuick } = table;
  if (!ticket) return reviewAsWatcher(table, room);

  const seen = sealsOf(room);
  const [hasStarted, hasDice] = [isRace(room), room.game === "missile_crisis"];
  if (!hasDice) table.seals ??= seen;
  const noted = table.seals;
  const isOwnPledgeKept = !hasDice || (seat !== undefined && seen.pledges[seat] === hashOf(ticket.salt));
  const hasChanged = noted ? !same(noted, seen) : hasStarted;
  const isCalledOff = room.result?.reason === "abandoned" && !hasStarted;
  // A guest can leave just as the host's salt is on its way, which spends it through nobody's fault.
  const hasGuestGone = hasChanged && !hasStarted && noted?.commitment === seen.commitment;
  // The server pairs players only when one asks, so whoever is left waiting must ask again.
  const hasLostPlace = isQuick && room.phase === "waiting" && hasWaited;

  if (isCalledOff && room.series) return stopFor("The other player has left, so there is no rematch.");
  // Someone who never accepted may have walked away, and should not keep others waiting again.
  if (isCalledOff && isQuick && !noted) return stopFor("That match was not accepted in time.");
  if (isCalledOff || hasGuestGone || hasLostPlace) {
    if (!ticket.opening) return stopFor("The host has left, so this game has ended. Ask for a new link.");
    const note = isQuick
      ? "That match did not start, so the search goes on."
      : "Your friend left, so here is a new link.";
    return { to: "open", opening: ticket.opening, note };
  }
  return hasChanged || !isOwnPledgeKept ? TAMPERED : undefined;
}

/** @param {Table} table @param {Room} room @returns {undefined} */
function reviewAsWatcher(table, room) {
  const seen = sealsOf(room);
  const isStillSecret = room.phase === "agreeing" && room.players.some((it) => it.pledge && !it.salt);
  if (isStillSecret || room.guesses?.length === 0) table.seals = seen;
  // One guest may have made way for another while this spectator was away.
  if (table.seals?.commitment === seen.commitment && !same(table.seals, seen)) table.seals = undefined;
}

/** @param {string} note @returns {Parting} */
export function stopFor(note) {
  return { to: "stop", note };
}
