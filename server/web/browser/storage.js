// What the browser keeps: a name, seats, tournaments and progress for all its tabs, and for each tab the seat that it holds.
// Nothing here is dropped for its age. A browser may refuse to keep anything.
// Then a game lasts as long as its tab, and its salt with it.

/** @import { SavedEntry } from "#table/entrant.js" */
/** @import { Fact } from "#table/progress.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
import { same } from "#protocol/json.js";
import { FACT_FORMAT, isFact, Progress } from "#table/progress.js";
import { SEAT_FORMAT } from "#table/saved-seat.js";

/** @typedef {{ code: string, title: string, token: string, store?: string, id?: undefined }} OrganisersKey */
/**
 * What is kept of a tournament, by one's part in it.
 * @typedef {{ player: SavedEntry, organiser: OrganisersKey }} Roles
 */
/**
 * `lackedBy` is a store that had no such room.
 * @typedef {{ ending?: "won" | "lost" | "over" | "unplayed", lackedBy?: string }} Ending
 */
/** @typedef {{ code: string, id?: string }} TournamentName */

const NAME_KEY = "missile-crisis/name";
const AUTO_KEY = "missile-crisis/auto";
const SOUND_KEY = "missile-crisis/sound";
const CHOICES_KEY = "missile-crisis/choices";
const CHOICES_FORMAT = 1;
const NUMBER_KEY = "missile-crisis/number";
const ENDING_KEY = "missile-crisis/ending/";
const TAB_KEY = "missile-crisis/tab";
const TAB_PLACE_KEY = "missile-crisis/tab-place";
const SEAT_KEY = "missile-crisis/seat/";
const FACT_KEY = "missile-crisis/progress/";
const TOURNAMENT_KEY = "missile-crisis/tournament/";
const TOURNAMENT_FORMAT = 3;

const shared = guarded(() => localStorage);
const ofTab = guarded(() => sessionStorage);

export function storedName() {
  return shared.get(NAME_KEY) ?? "";
}

/** @param {string} name */
export function storeName(name) {
  shared.set(NAME_KEY, name);
}

/** Whether the game throws for the player. */
export function storedAuto() {
  return shared.get(AUTO_KEY) !== "off";
}

/** @param {boolean} isOn */
export function storeAuto(isOn) {
  shared.set(AUTO_KEY, isOn ? "on" : "off");
}

export function storedSound() {
  return shared.get(SOUND_KEY) !== "off";
}

/** @param {boolean} isOn */
export function storeSound(isOn) {
  shared.set(SOUND_KEY, isOn ? "on" : "off");
}

/** What was chosen last time. The caller checks each value. @returns {Record<string, any>} */
export function storedChoices() {
  const stored = read(CHOICES_KEY);
  return stored?.format === CHOICES_FORMAT ? stored : {};
}

/** @param {{ difficulty?: number, strength?: string, pair?: string[], isCoachOn?: boolean }} changes */
export function storeChoices(changes) {
  write(CHOICES_KEY, { ...storedChoices(), ...changes, format: CHOICES_FORMAT });
}

/** This browser's random number, from 0 to 1, which is the same on every visit. */
export function storedNumber() {
  const stored = Number(shared.get(NUMBER_KEY));
  const number = stored > 0 && stored < 1 ? stored : Math.random();
  shared.set(NUMBER_KEY, `${number}`);
  return number;
}

/** The readable seats, the latest first. @returns {SavedSeat[]} */
export function storedSeats() {
  return seatIds()
    .flatMap((id) => readSeat(id) ?? [])
    .sort((one, other) => (other.keptAt ?? 0) - (one.keptAt ?? 0));
}

/** The ids of the seats that are damaged or of another format. Only the player removes them. */
export function unreadableSeats() {
  return seatIds().filter((id) => !readSeat(id));
}

/**
 * How a seat's game ended while the player was away. It is kept apart, as a change to a seat means that a tab has used it.
 * @param {SavedSeat} savedSeat @returns {Ending}
 */
export function storedEnding({ id, room }) {
  const stored = read(ENDING_KEY + id);
  // Earlier releases stored "gone" on the word of any server, so it proves nothing.
  return stored?.room === room && stored.ending !== "gone" ? stored : {};
}

/** @param {SavedSeat} savedSeat @param {Ending} ending */
export function storeEnding({ id, room }, ending) {
  write(ENDING_KEY + id, { room, ...ending });
}

/** Stores a seat as this tab's. Says whether it was kept. @param {SavedSeat} savedSeat */
export function storeSeat(savedSeat) {
  ofTab.set(TAB_KEY, savedSeat.id);
  if (write(SEAT_KEY + savedSeat.id, { ...savedSeat, format: SEAT_FORMAT, keptAt: Date.now() })) return true;
  // An older copy still opens the seat, unless it does not know that its salt has been shown.
  if (!same(readSeat(savedSeat.id)?.seals, savedSeat.seals)) dropSeat(savedSeat);
  return false;
}

/** @param {{ id: string }} savedSeat */
export function dropSeat({ id }) {
  shared.remove(SEAT_KEY + id);
  shared.remove(ENDING_KEY + id);
}

/** A value that changes whenever any tab stores or drops that seat. @param {SavedSeat | undefined} savedSeat */
export function seatStamp(savedSeat) {
  return savedSeat && shared.get(SEAT_KEY + savedSeat.id);
}

export function seatOfThisTab() {
  const id = ofTab.get(TAB_KEY);
  return storedSeats().find((savedSeat) => savedSeat.id === id);
}

/**
 * The places or the organiser's keys, the latest first.
 * @template {keyof Roles} R @param {R} role @returns {(Roles[R] & { keptAt: number })[]}
 */
export function storedTournaments(role) {
  return keysFrom(`${TOURNAMENT_KEY}${role}/`)
    .flatMap((key) => {
      const [code, id] = key.split("/").slice(3);
      return storedTournament(role, { code, id }) ?? [];
    })
    .sort((one, other) => other.keptAt - one.keptAt);
}

/**
 * @template {keyof Roles} R @param {R} role @param {TournamentName} name
 * @returns {(Roles[R] & { keptAt: number }) | undefined}
 */
export function storedTournament(role, name) {
  const it = read(tournamentKey(role, name));
  const isWhole =
    it?.code === name.code && [it.title, it.token, role === "player" ? it.name : ""].every(isText);
  return isWhole && [1, 2, TOURNAMENT_FORMAT].includes(it.format) ? it : undefined;
}

/** Says whether it was kept. @template {keyof Roles} R @param {R} role @param {Roles[R]} it */
export function storeTournament(role, it) {
  return write(tournamentKey(role, it), { ...it, format: TOURNAMENT_FORMAT, keptAt: Date.now() });
}

/** Stores a player's place as this tab's. Says whether it was kept. @param {SavedEntry} entry */
export function storePlace(entry) {
  ofTab.set(TAB_PLACE_KEY, tournamentKey("player", entry));
  if (storeTournament("player", entry)) return true;
  // An older copy keeps its token, but not a salt that may have been shown since.
  const older = storedTournament("player", entry);
  if (older && !same([older.nextSalt, older.seat?.seals], [entry.nextSalt, entry.seat?.seals]))
    storeTournament("player", { ...older, nextSalt: undefined, seat: undefined });
  return false;
}

/** @param {string} code */
export function placeOfThisTab(code) {
  const key = ofTab.get(TAB_PLACE_KEY);
  return storedTournaments("player").find((it) => it.code === code && tournamentKey("player", it) === key);
}

/** Parts this tab from its player, as whoever uses it next may be someone else. */
export function releasePlaceOfThisTab() {
  ofTab.remove(TAB_PLACE_KEY);
}

/** @param {keyof Roles} role @param {TournamentName} name */
export function dropTournament(role, name) {
  shared.remove(tournamentKey(role, name));
}

/** @param {Map<string, Fact>} unstored by id, those that the browser has refused to keep */
export function storedProgress(unstored) {
  const stored = keysFrom(FACT_KEY).map((key) => ({ key, it: read(key) }));
  const unreadable = stored.filter(({ it }) => !isFact(it)).map(({ key }) => key);
  const facts = new Map(unstored);
  for (const { key, it } of stored) if (isFact(it)) facts.set(key.slice(FACT_KEY.length), it);
  // Every visit stores a number, so a browser that has none refuses to store.
  return new Progress(facts, unreadable, unstored.size > 0 || keysFrom(NUMBER_KEY).length === 0);
}

/**
 * Stores a fact under its own key, once, so that no tab can undo another's. Says whether the key is there.
 * @param {string} id @param {Fact} fact
 */
export function storeFact(id, fact) {
  const key = FACT_KEY + id;
  return attempt(() => key in localStorage) || write(key, { format: FACT_FORMAT, ...fact });
}

/** By id, the stored facts that a file can carry, which may be of kinds that this page does not know. */
export function storedFacts() {
  const stored = new Map(keysFrom(FACT_KEY).map((key) => [key.slice(FACT_KEY.length), read(key)]));
  return new Map([...stored].filter(([, it]) => isText(it?.kind) && it.format <= FACT_FORMAT));
}

/**
 * Stores all these facts or none, so that a file cannot take the room that a seat needs. Says whether they were kept.
 * @param {Map<string, object>} facts
 */
export function storeMerged(facts) {
  const before = [...facts.keys()].map((id) => ({ key: FACT_KEY + id, text: shared.get(FACT_KEY + id) }));
  if ([...facts].every(([id, it]) => write(FACT_KEY + id, { ...it, format: FACT_FORMAT, isMerged: true })))
    return true;
  for (const { key, text } of before) if (!text) shared.remove(key);
  for (const { key, text } of before) if (text) shared.set(key, text);
  return false;
}

/** Asks the browser not to clear what is stored. It may say no, and over plain HTTP it cannot be asked. */
export function askForLastingStorage() {
  attempt(() => navigator.storage.persist().catch(() => false));
}

/** @param {string | null} key */
export function isProgressKey(key) {
  return key?.startsWith(FACT_KEY);
}

/** @param {keyof Roles} role @param {TournamentName} name */
function tournamentKey(role, { code, id }) {
  return `${TOURNAMENT_KEY}${role}/${code}${id ? `/${id}` : ""}`;
}

/** Nothing, if the key is missing or its JSON is damaged. @param {string} key @returns {any} */
function read(key) {
  return attempt(() => JSON.parse(localStorage[key]));
}

/** Says whether it was kept. @param {string} key @param {object} value */
function write(key, value) {
  return shared.set(key, JSON.stringify(value));
}

/** A storage that never throws. Even naming one does, where it is blocked. @param {() => Storage} storage */
function guarded(storage) {
  return {
    /** @param {string} key */
    get: (key) => attempt(() => storage().getItem(key)),
    /** Says whether it was kept. @param {string} key @param {string} text */
    set(key, text) {
      try {
        storage().setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
    /** @param {string} key */
    remove: (key) => attempt(() => storage().removeItem(key)),
  };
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
  const it = read(SEAT_KEY + id);
  const isWhole = it?.id === id && [it.name, it.room, it.token, it.salt, it.opponent ?? ""].every(isText);
  return isWhole && [1, 2, SEAT_FORMAT].includes(it.format) ? it : undefined;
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
