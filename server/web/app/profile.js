// Who is at this device: their name, what they last chose, and their progress.

/** @import { Opening } from "#protocol/types.js" */
/** @import { Fact } from "#table/progress.js" */
/** @import { Table } from "#table/table.js" */
/** @import { Choices } from "#ui/screens.js" */
import { randomHex } from "#browser/device.js";
import {
  askForLastingStorage,
  storedChoices,
  storedName,
  storedNumber,
  storedProgress,
  storeFact,
  storeName,
} from "#browser/storage.js";
import { factOfRoom, gameId } from "#table/progress.js";
import { isOfPair, newSavedSeat } from "#table/saved-seat.js";
import { tidyName } from "#ui/names.js";
import { CLASSIC_CODE, DIFFICULTIES, STRENGTHS } from "#views/setup.js";

export class Profile {
  name = storedName();
  /** The name of a player who gives none. The number tells such players apart. */
  defaultName = `Sailor ${100 + Math.floor(900 * storedNumber())}`;
  /** @type {Choices} */
  choices = {
    rules: "islands",
    audience: "friends",
    days: 0,
    ...lastChoices(),
    tournament: {
      game: "islands",
      title: "",
      minutes: 15,
      length: "short",
      bank: 180,
      difficulty: CLASSIC_CODE,
    },
  };
  /** @type {Map<string, Fact>} */
  #unstored = new Map();
  progress = storedProgress(this.#unstored);
  /** The id of the game that was counted last. */
  #counted = "";
  #hasAskedToKeep = false;

  get playerName() {
    return tidyName(this.name) ?? this.defaultName;
  }

  /** A fresh seat. Two at one device have names of their own. @param {{ opening: Opening } | { room: string }} place */
  newSeatFor(place) {
    const isPair = "opening" in place && isOfPair(place.opening);
    return newSavedSeat((isPair && tidyName(this.choices.pair[0])) || this.playerName, place, randomHex);
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    storeName(name);
  }

  /** Keeps a fact, unless there is one with that id. @param {string} id @param {Fact} fact */
  note(id, fact) {
    if (!this.#unstored.has(id)) this.#unstored.set(id, fact);
    // Those that were refused before are tried again too.
    for (const [key, it] of this.#unstored) if (storeFact(key, it)) this.#unstored.delete(key);
    this.keepStorage();
    this.readProgress();
  }

  /** Asks for lasting storage, once. It is called only when there is something to lose, as Firefox asks the person. */
  keepStorage() {
    if (!this.#hasAskedToKeep) askForLastingStorage();
    this.#hasAskedToKeep = true;
  }

  readProgress() {
    this.progress = storedProgress(this.#unstored);
  }

  /** Counts a game of this player's, if it has ended. @param {Table} table */
  count({ room, savedSeat }) {
    if (!room?.result || savedSeat?.seat === undefined) return;
    const id = gameId(room.commitment, savedSeat.seat);
    const fact = factOfRoom(room, savedSeat, Date.now());
    if (fact && id !== this.#counted) this.note(id, fact);
    this.#counted = id;
  }
}

/** @returns {Pick<Choices, "strength" | "difficulty" | "pair">} */
function lastChoices() {
  const { strength, difficulty, pair } = storedChoices();
  return {
    strength: Object.hasOwn(STRENGTHS, strength) ? strength : "normal",
    difficulty: DIFFICULTIES.includes(difficulty) ? difficulty : 4,
    pair: [0, 1].map((place) => `${pair?.[place] ?? ""}`),
  };
}
