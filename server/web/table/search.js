// The search for a quick match. The server pairs players only as one asks, so whoever waits looks at its list.

/** @import { Listing } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
import { say } from "#protocol/words.js";
import { giveUpSeat, joinAfresh } from "#table/actions.js";
import { REQUEST_ID } from "#table/requests.js";

export const SEARCH_EVERY = 3000;
/** How long the host of a listed game has to propose terms. */
const HOST_ANSWERS_WITHIN = 30_000;

/** @param {Table} table @param {number} now */
export function searchIfDue(table, now) {
  const opening = table.savedSeat?.opening;
  // Whoever came next would be paired with a player who is not there.
  if (table.isSearching && table.isHidden && table.link === "up" && opening)
    return giveUpSeat(table, { to: "again", opening, note: say("search-waited") });
  if (!table.isReady) return;
  if (table.code && isHostSilent(table) && now >= table.lastEventAt + HOST_ANSWERS_WITHIN) {
    table.passedOver.push(table.code);
    return joinAfresh(table);
  }
  if (!table.isSearching || now < table.searchAt) return;
  table.searchAt = now + SEARCH_EVERY;
  table.send({ type: "rooms", id: REQUEST_ID.search });
}

/** Whether a quick match has led to somebody's listed game, whose terms are still to be agreed. @param {Table} table */
export function hasFoundListedGame({ isQuick, room }) {
  return isQuick && room?.phase === "agreeing" && !room.quick && !room.series;
}

/** @param {Table} table */
function isHostSilent(table) {
  return hasFoundListedGame(table) && (!table.room?.players[0].proposal || table.awaySince[0] !== undefined);
}

/** @param {Table} table @param {Listing[]} rooms */
export function receiveRooms(table, rooms) {
  const { code: own, rulesSought, passedOver } = table;
  if (!table.isSearching || !own) return;
  const free = rooms
    .flatMap((it) => (it.game === "missile_crisis" && !it.terms.turn_days ? it : []))
    .filter((it) => it.phase === "waiting" && it.players[0].present && !passedOver.includes(it.room));
  table.otherSought = free.find((it) => it.quick && it.terms.rules !== rulesSought)?.terms.rules;
  // Of two who wait, only one may move.
  const found = free.find((it) => it.terms.rules === rulesSought && (!it.quick || it.room < own));
  if (found) joinAfresh(table, found.room);
}
