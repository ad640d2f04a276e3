// What the browser keeps: a name and seats for all its tabs, and for each tab the seat that it holds.
// A browser may refuse to keep anything. Then a game lasts as long as its tab, and its salt with it.

/** @import { SavedSeat } from "../table/saved-seat.js" */
import { SEAT_FORMAT } from "../table/saved-seat.js";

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

/** The latest first. One of another format is left for the page that wrote it. @returns {SavedSeat[]} */
export function storedSeats() {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(SEAT_KEY))) ?? [];
  return keys
    .map((key) => attempt(() => JSON.parse(localStorage[key])))
    .filter((it) => it?.format === SEAT_FORMAT && [it.id, it.name, it.room, it.token, it.salt].every(isText))
    .sort((one, other) => other.keptAt - one.keptAt);
}

/** Says whether it was kept. @param {SavedSeat} savedSeat */
export function storeSeat(savedSeat) {
  const isKept = attempt(() => {
    localStorage.setItem(SEAT_KEY + savedSeat.id, JSON.stringify({ ...savedSeat, keptAt: Date.now() }));
    sessionStorage.setItem(TAB_KEY, savedSeat.id);
    return true;
  });
  // An older copy might not know that its salt has been shown.
  if (!isKept) dropSeat(savedSeat);
  return isKept ?? false;
}

/** @param {SavedSeat} savedSeat */
export function dropSeat(savedSeat) {
  attempt(() => localStorage.removeItem(SEAT_KEY + savedSeat.id));
}

/** Changes whenever any tab stores or drops that seat. @param {SavedSeat} savedSeat */
export function seatStamp(savedSeat) {
  return attempt(() => localStorage.getItem(SEAT_KEY + savedSeat.id));
}

export function seatOfThisTab() {
  const id = attempt(() => sessionStorage.getItem(TAB_KEY));
  return storedSeats().find((savedSeat) => savedSeat.id === id);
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
