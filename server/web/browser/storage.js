// What the browser keeps: a name, seats, tournaments and progress for all its tabs, and for each tab the seat that it holds.
// A browser may refuse to keep anything. Then a game lasts as long as its tab, and its salt with it.

/** @import { SavedEntry } from "../table/entrant.js" */
/** @import { Fact } from "../table/progress.js" */
/** @import { SavedSeat } from "../table/saved-seat.js" */
import { FACT_FORMAT, isFact, Progress } from "../table/progress.js";
import { SEAT_FORMAT } from "../table/saved-seat.js";

/** What is kept of a tournament, by one's part in it. @typedef {{ player: SavedEntry, organiser: { code: string, title: string, token: string } }} Roles */

const NAME_KEY = "missile-crisis/name";
const AUTO_KEY = "missile-crisis/auto";
const NUMBER_KEY = "missile-crisis/number";
const ENDING_KEY = "missile-crisis/ending/";
const TAB_KEY = "missile-crisis/tab";
const SEAT_KEY = "missile-crisis/seat/";
const FACT_KEY = "missile-crisis/progress/";
const TOURNAMENT_KEY = "missile-crisis/tournament/";
const TOURNAMENT_FORMAT = 1;
/** As long as a server keeps a room, unless it is told otherwise. */
const KEEP_SEATS_FOR = 30 * 24 * 3600_000;

export function storedName() {
  return attempt(() => localStorage.getItem(NAME_KEY)) ?? "";
}

/** @param {string} name */
export function storeName(name) {
  attempt(() => localStorage.setItem(NAME_KEY, name));
}

/** Whether the game throws for the player. */
export function storedAuto() {
  return attempt(() => localStorage.getItem(AUTO_KEY)) !== "off";
}

/** @param {boolean} isOn */
export function storeAuto(isOn) {
  attempt(() => localStorage.setItem(AUTO_KEY, isOn ? "on" : "off"));
}

/** From 0 to 1, and the same on every visit. */
export function storedNumber() {
  const stored = Number(attempt(() => localStorage.getItem(NUMBER_KEY)));
  const number = stored > 0 && stored < 1 ? stored : Math.random();
  attempt(() => localStorage.setItem(NUMBER_KEY, `${number}`));
  return number;
}

/** The latest first. @returns {SavedSeat[]} */
export function storedSeats() {
  return seatIds()
    .flatMap((id) => readSeat(id) ?? [])
    .sort((one, other) => (other.keptAt ?? 0) - (one.keptAt ?? 0));
}

/** The ids of those that are damaged or of another format. Only the player removes them. */
export function unreadableSeats() {
  return seatIds().filter((id) => !readSeat(id));
}

/**
 * How its game ended while the player was away. It is kept apart, as a change to a seat means that a tab has used it.
 * @param {SavedSeat} savedSeat
 */
export function storedEnding({ id, room }) {
  const stored = attempt(() => JSON.parse(localStorage[ENDING_KEY + id]));
  return stored?.room === room ? stored.ending : undefined;
}

/** @param {SavedSeat} savedSeat @param {string} ending */
export function storeEnding({ id, room }, ending) {
  attempt(() => localStorage.setItem(ENDING_KEY + id, JSON.stringify({ room, ending })));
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

/** @param {{ id: string }} savedSeat */
export function dropSeat({ id }) {
  attempt(() => [SEAT_KEY, ENDING_KEY].forEach((key) => localStorage.removeItem(key + id)));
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
    .filter(({ keptAt = Infinity }) => keptAt < Date.now() - KEEP_SEATS_FOR)
    .forEach(dropSeat);
  storedTournaments()
    .filter(({ keptAt }) => keptAt < Date.now() - KEEP_SEATS_FOR)
    .forEach(({ role, code }) => dropTournament(role, code));
}

/** @template {keyof Roles} R @param {R} role @param {string} code @returns {(Roles[R] & { keptAt: number }) | undefined} */
export function storedTournament(role, code) {
  const it = attempt(() => JSON.parse(localStorage[`${TOURNAMENT_KEY}${role}/${code}`]));
  const isWhole = it?.code === code && [it.title, it.token, role === "player" ? it.name : ""].every(isText);
  return isWhole && it.format === TOURNAMENT_FORMAT ? it : undefined;
}

/** The latest first. */
export function storedTournaments() {
  const ofRole = (/** @type {keyof Roles} */ role) =>
    keysFrom(`${TOURNAMENT_KEY}${role}/`).flatMap((key) => {
      const it = storedTournament(role, key.slice(key.lastIndexOf("/") + 1));
      return it ? [{ role, code: it.code, title: it.title, keptAt: it.keptAt }] : [];
    });
  return [...ofRole("organiser"), ...ofRole("player")].sort((one, other) => other.keptAt - one.keptAt);
}

/** Says whether it was kept. @template {keyof Roles} R @param {R} role @param {Roles[R]} it */
export function storeTournament(role, it) {
  const text = JSON.stringify({ ...it, format: TOURNAMENT_FORMAT, keptAt: Date.now() });
  const isKept = attempt(() => (localStorage[`${TOURNAMENT_KEY}${role}/${it.code}`] = text)) !== undefined;
  // An older copy might not know that its salt has been shown.
  if (!isKept) dropTournament(role, it.code);
  return isKept;
}

/** @param {keyof Roles} role @param {string} code */
export function dropTournament(role, code) {
  attempt(() => localStorage.removeItem(`${TOURNAMENT_KEY}${role}/${code}`));
}

/** @param {Map<string, Fact>} unstored by id, those that the browser has refused to keep */
export function storedProgress(unstored) {
  const read = keysFrom(FACT_KEY).map((key) => ({ key, it: attempt(() => JSON.parse(localStorage[key])) }));
  const unreadable = read.filter(({ it }) => !isFact(it)).map(({ key }) => key);
  return new Progress([...read.map(({ it }) => it).filter(isFact), ...unstored.values()], unreadable);
}

/**
 * Each fact has its own key and is written once, so that no tab can undo another's. Says whether the key is there.
 * @param {string} id @param {Fact} fact
 */
export function storeFact(id, fact) {
  const [key, text] = [FACT_KEY + id, JSON.stringify({ format: FACT_FORMAT, ...fact })];
  attempt(() => key in localStorage || localStorage.setItem(key, text));
  return attempt(() => key in localStorage) ?? false;
}

/** @param {string | null} key */
export function isProgressKey(key) {
  return key?.startsWith(FACT_KEY);
}

function seatIds() {
  return keysFrom(SEAT_KEY).map((key) => key.slice(SEAT_KEY.length));
}

/** @param {string} start */
function keysFrom(start) {
  return attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [];
}

/** @param {string} id @returns {SavedSeat | undefined} */
function readSeat(id) {
  const it = attempt(() => JSON.parse(localStorage[SEAT_KEY + id]));
  const isWhole = it?.id === id && [it.name, it.room, it.token, it.salt, it.opponent ?? ""].every(isText);
  return isWhole && it.format === SEAT_FORMAT ? it : undefined;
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
