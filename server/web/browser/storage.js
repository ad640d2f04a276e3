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
 * @typedef {{ ending?: "won" | "lost" | "over" | "unplayed", lackedBy?: string }} StoredEnding
 */
/** @typedef {{ code: string, id?: string }} TournamentName */

/** Every key begins with this. README.md lists them. */
const ROOT = "missile-crisis/";
const CHOICES_FORMAT = 1;
const TOURNAMENT_FORMAT = 3;

const shared = guarded(() => localStorage);
const ofTab = guarded(() => sessionStorage);

export function storedName() {
  return shared.get("name") ?? "";
}

/** @param {string} name */
export function storeName(name) {
  shared.set("name", name);
}

/** Whether the game throws for the player, or makes sounds. @param {"auto" | "sound"} name */
export function storedSwitch(name) {
  return shared.get(name) !== "off";
}

/** @param {"auto" | "sound"} name @param {boolean} isOn */
export function storeSwitch(name, isOn) {
  shared.set(name, isOn ? "on" : "off");
}

/** What was chosen last time. The caller checks each value. @returns {Record<string, any>} */
export function storedChoices() {
  const stored = read("choices");
  return stored?.format === CHOICES_FORMAT ? stored : {};
}

/** @param {{ difficulty?: number, strength?: string, pair?: string[], isCoachOn?: boolean }} changes */
export function storeChoices(changes) {
  write("choices", { ...storedChoices(), ...changes, format: CHOICES_FORMAT });
}

/** This browser's random number, from 0 to 1, which is the same on every visit. */
export function storedNumber() {
  const stored = Number(shared.get("number"));
  const number = stored > 0 && stored < 1 ? stored : Math.random();
  shared.set("number", `${number}`);
  return number;
}

/** The readable seats, the latest first. @returns {SavedSeat[]} */
export function storedSeats() {
  return idsUnder("seat/")
    .flatMap((id) => storedSeat(id) ?? [])
    .sort(latestFirst);
}

/** The ids of the seats that are damaged or of another format. Only the player removes them. */
export function unreadableSeats() {
  return idsUnder("seat/").filter((id) => !storedSeat(id));
}

/** @param {string} id @returns {SavedSeat | undefined} */
export function storedSeat(id) {
  const it = read(`seat/${id}`);
  const isWhole = it?.id === id && areTexts(it.name, it.room, it.token, it.salt, it.opponent ?? "");
  return isWhole && [1, 2, SEAT_FORMAT].includes(it.format) ? it : undefined;
}

/**
 * How a seat's game ended while the player was away. It is kept apart, as a change to a seat means that a tab has used it.
 * @param {SavedSeat} savedSeat @returns {StoredEnding}
 */
export function storedEnding({ id, room }) {
  const stored = read(`ending/${id}`);
  // Earlier releases stored "gone" on the word of any server, so it proves nothing.
  return stored?.room === room && stored.ending !== "gone" ? stored : {};
}

/** @param {SavedSeat} savedSeat @param {StoredEnding} ending */
export function storeEnding({ id, room }, ending) {
  write(`ending/${id}`, { room, ...ending });
}

/** Stores a seat as this tab's. Says whether it was kept. @param {SavedSeat} savedSeat */
export function storeSeat(savedSeat) {
  const { id, seals } = savedSeat;
  ofTab.set("tab", id);
  if (write(`seat/${id}`, { ...savedSeat, format: SEAT_FORMAT, keptAt: Date.now() })) return true;
  // An older copy still opens the seat, unless it does not know that its salt has been shown.
  if (!same(storedSeat(id)?.seals, seals)) dropSeat(savedSeat);
  return false;
}

/** @param {{ id: string }} savedSeat */
export function dropSeat({ id }) {
  shared.remove(`seat/${id}`);
  shared.remove(`ending/${id}`);
}

/** A value that changes whenever any tab stores or drops that seat. @param {SavedSeat | undefined} savedSeat */
export function seatStamp(savedSeat) {
  return savedSeat && shared.get(`seat/${savedSeat.id}`);
}

export function seatOfThisTab() {
  return storedSeat(ofTab.get("tab") ?? "");
}

/**
 * The places or the organiser's keys, the latest first.
 * @template {keyof Roles} R @param {R} role @returns {(Roles[R] & { keptAt: number })[]}
 */
export function storedTournaments(role) {
  return idsUnder(`tournament/${role}/`)
    .map((it) => it.split("/"))
    .flatMap(([code, id]) => storedTournament(role, { code, id }) ?? [])
    .sort(latestFirst);
}

/**
 * @template {keyof Roles} R @param {R} role @param {TournamentName} name
 * @returns {(Roles[R] & { keptAt: number }) | undefined}
 */
export function storedTournament(role, name) {
  const it = read(tournamentKey(role, name));
  const isWhole = it?.code === name.code && areTexts(it.title, it.token, role === "player" ? it.name : "");
  return isWhole && [1, 2, TOURNAMENT_FORMAT].includes(it.format) ? it : undefined;
}

/** Says whether it was kept. @template {keyof Roles} R @param {R} role @param {Roles[R]} it */
export function storeTournament(role, it) {
  return write(tournamentKey(role, it), { ...it, format: TOURNAMENT_FORMAT, keptAt: Date.now() });
}

/** Stores a player's place as this tab's. Says whether it was kept. @param {SavedEntry} entry */
export function storePlace(entry) {
  ofTab.set("tab-place", ROOT + tournamentKey("player", entry));
  if (storeTournament("player", entry)) return true;
  // An older copy keeps its token, but not a salt that may have been shown since.
  const older = storedTournament("player", entry);
  if (older && !same([older.nextSalt, older.seat?.seals], [entry.nextSalt, entry.seat?.seals]))
    storeTournament("player", { ...older, nextSalt: undefined, seat: undefined });
  return false;
}

/** The places in one tournament, the latest first. @param {string} code */
export function storedPlaces(code) {
  return storedTournaments("player").filter((it) => it.code === code);
}

/** @param {string} code */
export function placeOfThisTab(code) {
  return storedPlaces(code).find((it) => ROOT + tournamentKey("player", it) === ofTab.get("tab-place"));
}

/** Parts this tab from its player, as whoever uses it next may be someone else. */
export function releasePlaceOfThisTab() {
  ofTab.remove("tab-place");
}

/** @param {keyof Roles} role @param {TournamentName} name */
export function dropTournament(role, name) {
  shared.remove(tournamentKey(role, name));
}

/** @param {Map<string, Fact>} unstored by id, those that the browser has refused to keep */
export function storedProgress(unstored) {
  const facts = new Map(unstored);
  const unreadable = [];
  for (const [id, it] of readFacts()) {
    if (isFact(it)) facts.set(id, it);
    else unreadable.push(`${ROOT}progress/${id}`);
  }
  // Every visit stores a number, so a browser that has none refuses to store.
  return new Progress(facts, unreadable, unstored.size > 0 || !shared.get("number"));
}

/**
 * Stores a fact under its own key, once, so that no tab can undo another's. Says whether the key is there.
 * @param {string} id @param {Fact} fact
 */
export function storeFact(id, fact) {
  const key = `progress/${id}`;
  return shared.get(key) !== undefined || write(key, { format: FACT_FORMAT, ...fact });
}

/** By id, the stored facts that a file can carry, which may be of kinds that this page does not know. */
export function storedFacts() {
  return new Map(readFacts().filter(([, it]) => areTexts(it?.kind) && it.format <= FACT_FORMAT));
}

/**
 * Stores all these facts or none, so that a file cannot take the room that a seat needs. Says whether they were kept.
 * @param {Map<string, object>} facts
 */
export function storeMerged(facts) {
  const changes = [...facts].map(([id, fact]) => {
    const key = `progress/${id}`;
    return { key, fact, before: shared.get(key) };
  });
  if (changes.every(({ key, fact }) => write(key, { ...fact, format: FACT_FORMAT, isMerged: true })))
    return true;
  for (const { key, before } of changes) if (!before) shared.remove(key);
  for (const { key, before } of changes) if (before) shared.set(key, before);
  return false;
}

/** Asks the browser not to clear what is stored. It may say no, and over plain HTTP it cannot be asked. */
export function askForLastingStorage() {
  attempt(() => navigator.storage.persist().catch(() => false));
}

/** @param {string | null} key */
export function isProgressKey(key) {
  return key?.startsWith(`${ROOT}progress/`);
}

/** @param {{ keptAt?: number }} one @param {{ keptAt?: number }} other */
export function latestFirst(one, other) {
  return (other.keptAt ?? 0) - (one.keptAt ?? 0);
}

/** @returns {[id: string, stored: any][]} */
function readFacts() {
  return idsUnder("progress/").map((id) => [id, read(`progress/${id}`)]);
}

/** @param {keyof Roles} role @param {TournamentName} name */
function tournamentKey(role, { code, id }) {
  return `tournament/${role}/${code}${id ? `/${id}` : ""}`;
}

/** Nothing, if the key is missing or its JSON is damaged. @param {string} key @returns {any} */
function read(key) {
  return attempt(() => JSON.parse(shared.get(key) ?? ""));
}

/** Says whether it was kept. @param {string} key @param {object} value */
function write(key, value) {
  return shared.set(key, JSON.stringify(value));
}

/** A storage that never throws. Even naming one does, where it is blocked. @param {() => Storage} storage */
function guarded(storage) {
  return {
    /** @param {string} key @returns {string | undefined} */
    get: (key) => attempt(() => storage()[ROOT + key]),
    /** Says whether it was kept. @param {string} key @param {string} text */
    set(key, text) {
      try {
        storage().setItem(ROOT + key, text);
        return true;
      } catch {
        return false;
      }
    },
    /** @param {string} key */
    remove: (key) => attempt(() => storage().removeItem(ROOT + key)),
  };
}

/** What follows `folder` in each key that begins with it. @param {string} folder */
function idsUnder(folder) {
  const start = ROOT + folder;
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** @param {unknown[]} values */
function areTexts(...values) {
  return values.every((it) => typeof it === "string");
}

/** Gives nothing if the job throws. @template T @param {() => T} job */
function attempt(job) {
  try {
    return job();
  } catch {
    return undefined;
  }
}
