// Where a player goes from a room that can no longer be played in, as it was called off or its dice were changed.

/** @import { Room } from "#protocol/types.js" */
/** @import { Exit, Table } from "#table/table.js" */
import { same } from "#protocol/json.js";
import { say } from "#protocol/words.js";
import { giveUpSeat, joinAfresh } from "#table/actions.js";
import { commitmentsOf, hashOf } from "#table/dice.js";
import { followOtherDevice, sealOf } from "#table/moving.js";
import { REQUEST_ID } from "#table/requests.js";
import { isRace, otherSeat } from "#table/room.js";
import { stopWith } from "#table/table.js";

export const TAMPERED = stopWith(say("foul-tampered"));

/** @param {Table} table @param {Room} room */
function goOnFrom(table, room) {
  const cause = whyCalledOff(table, room) ?? "unknown";
  const again = startAgain(table);
  const stop = (/** @type {string} */ note) => giveUpSeat(table, stopWith(note));
  if (room.tournament) return stop(whyNotCounted(table, room));
  const isReopenedElsewhere = table.savedSeat?.isLinked && table.seat === 0 && !table.savedSeat.nextSalt;
  if (room.next_room && isReopenedElsewhere) return followOtherDevice(table, room.next_room);
  if (room.series) return stop(say("called-off-rematch", { cause }));
  // Someone who never accepted may have walked away, and should not keep others waiting again.
  if (table.isQuick && cause === "unknown" && room.result && !table.commitments)
    return stop(say("called-off-unaccepted"));
  if (again) return mayReopen(table, room) ? reopen(table) : giveUpSeat(table, again);
  if (room.next_room) return joinAfresh(table, room.next_room);
  stop(say("called-off-because", { cause }));
}

/** A new room like this one, if this player asked for it. @param {Table} table @returns {Exit | undefined} */
export function startAgain({ savedSeat, isQuick }) {
  const note = isQuick ? say("called-off-search-goes-on") : say("called-off-new-invite");
  const { opening, terms } = savedSeat ?? {};
  if (opening?.type === "create" && opening.game === "missile_crisis" && terms)
    return { to: "again", opening: { ...opening, terms }, note };
  return opening && { to: "again", opening, note };
}

/** Whether this player lost the game, or kept it from beginning, by not being there. @param {Table} table */
export function wasMissed({ room, seat }) {
  if (!room?.result || seat === undefined) return false;
  const { reason, winner, cause, by } = room.result;
  if (reason === "timeout" || reason === "forfeit") return winner === otherSeat(seat);
  return cause === "not_agreed" ? !room.players[seat].proposal : cause === "silent" && by === seat;
}

/** Why a tournament's game does not count. @param {Table} table @param {Room} room */
function whyNotCounted(table, { guesses, result }) {
  if (wasMissed(table)) return say("called-off-you-missed");
  return guesses || result?.by === table.seat
    ? say("called-off-not-counted")
    : say("called-off-other-missed");
}

/** Why the room was called off, as the catalogue names it, if the server has said. @param {Table} table @param {Room} room */
function whyCalledOff({ seat }, { result, series }) {
  const isOwnDoing = result?.by === seat;
  switch (result?.cause) {
    case "left":
      if (isOwnDoing) return "you_left";
      return result.by === 0 && !series ? "host_left" : "other_left";
    case "silent":
      return isOwnDoing ? "you_silent" : "other_silent";
    case "not_agreed":
      return "not_agreed";
  }
}

/** @param {Table} table @param {Room} room */
function mayReopen(table, room) {
  return table.isHost && room.phase !== "agreeing";
}

/** Asks for a new room that the same link leads to. Its fresh salt is stored first. @param {Table} table */
function reopen(table) {
  const nextSalt = table.savedSeat?.nextSalt ?? table.random();
  table.room = undefined;
  table.link = "entering";
  table.saveSeat({ nextSalt });
  table.request(REQUEST_ID.reopening, { type: "reopen", pledge: hashOf(nextSalt) });
}

/**
 * Notes what fixes the dice, and leaves a room in which that has changed or that was called off.
 * @param {Table} table @param {Room} room
 * @param {boolean} hasWaited Whether the table has seen this room before.
 * @returns {boolean | undefined} Whether the player has left.
 */
export function leaveIfUnplayable(table, room, hasWaited) {
  const { savedSeat, seat, isQuick, isPledgedElsewhere } = table;
  if (!savedSeat) return noteCommitmentsAsSpectator(table, room);

  const seen = commitmentsOf(room);
  const hasStarted = isRace(room);
  const hasDice = room.game === "missile_crisis";
  // A link whose seal did not fit has left no commitments.
  const isSealBroken = !table.commitments && sealOf(savedSeat) !== undefined;
  if (!hasDice && !isSealBroken && !(savedSeat.isLinked && room.guesses?.length)) table.commitments ??= seen;
  const noted = table.commitments;
  const isOwnPledgeKept =
    !hasDice || isPledgedElsewhere || (seat !== undefined && seen.pledges[seat] === hashOf(savedSeat.salt));
  const hasChanged = noted ? !same(noted, seen) : isSealBroken || (hasStarted && !isPledgedElsewhere);
  const isCalledOff = room.result?.reason === "abandoned" && !hasStarted;
  // A guest can leave just as the host's salt is on its way, which spends it through nobody's fault.
  const hasGuestGone =
    hasChanged && !hasStarted && (noted ? noted.commitment === seen.commitment : room.phase === "waiting");
  // The server pairs players only when one asks, so whoever is left waiting must ask again.
  const hasLostPlace = isQuick && room.phase === "waiting" && hasWaited;

  if (isCalledOff || hasGuestGone || hasLostPlace) goOnFrom(table, room);
  else if (hasChanged || !isOwnPledgeKept) giveUpSeat(table, TAMPERED);
  else return false;
  return true;
}

/** @param {Table} table @param {Room} room @returns {undefined} */
function noteCommitmentsAsSpectator(table, room) {
  const seen = commitmentsOf(room);
  const isStillSecret = room.phase === "agreeing" && room.players.some((it) => it.pledge && !it.salt);
  if (isStillSecret || room.guesses?.length === 0) table.commitments = seen;
  // One guest may have made way for another while this spectator was away.
  if (table.commitments?.commitment === seen.commitment && !same(table.commitments, seen))
    table.commitments = undefined;
}
