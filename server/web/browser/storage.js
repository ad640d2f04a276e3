// What the browser keeps: a name and seats for all its tabs, and for each tab the seat that it holds.
// A browser may refuse to keep anything. Then a game lasts as long as its tab, and its salt with it.

/** @import { Ticket } from "../table/ticket.js" */
import { TICKET_FORMAT } from "../table/ticket.js";

const NAME_KEY = "missile-crisis/name";
const TAB_KEY = "missile-crisis/tab";
const SEAT_KEY = "missile-crisis/seat/";
/** As long as a server keeps a room, unless it is told otherwise. */
const KEEP_SEATS_FOR = 30 * 24 * 3600_000;

export function storedName() {
  return attempt(() => localStorage.getItem(NAME_KEY)) ?? "";
}

/** @param {string} name */
export function storeName(name) {
  attempt(() => localStorage.setItem(NAME_KEY, name));
}

/** The latest first. One of another format is left for the page that wrote it. @returns {Ticket[]} */
export function storedSeats() {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(SEAT_KEY))) ?? [];
  return keys
    .map((key) => attempt(() => JSON.parse(localStorage[key])))
    .filter(
      (it) => it?.format === TICKET_FORMAT && [it.id, it.name, it.room, it.token, it.salt].every(isText),
    )
    .sort((one, other) => other.keptAt - one.keptAt);
}

/** Says whether it was kept. @param {Ticket} ticket */
export function storeSeat(ticket) {
  const isKept = attempt(() => {
    localStorage.setItem(SEAT_KEY + ticket.id, JSON.stringify({ ...ticket, keptAt: Date.now() }));
    sessionStorage.setItem(TAB_KEY, ticket.id);
    return true;
  });
  // An older copy might not know that its salt has been shown.
  if (!isKept) dropSeat(ticket);
  return isKept ?? false;
}

/** @param {Ticket} ticket */
export function dropSeat(ticket) {
  attempt(() => localStorage.removeItem(SEAT_KEY + ticket.id));
}

/** Changes whenever any tab stores or drops that seat. @param {Ticket} ticket */
export function seatStamp(ticket) {
  return attempt(() => localStorage.getItem(SEAT_KEY + ticket.id));
}

export function seatOfThisTab() {
  const id = attempt(() => sessionStorage.getItem(TAB_KEY));
  return storedSeats().find((ticket) => ticket.id === id);
}

export function dropOldSeats() {
  storedSeats()
    .filter(({ keptAt = 0 }) => keptAt < Date.now() - KEEP_SEATS_FOR)
    .forEach(dropSeat);
}

/** @param {unknown} value */
function isText(value) {
  return typeof value === "string";
}

/** @template T @param {() => T} job */
function attempt(job) {
  try {
    return job();
  } catch {
    return undefined;
  }
}
