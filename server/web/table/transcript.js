// Every event of a room, seen or fetched.

/** @import { Room, RoomEvent } from "#protocol/types.js" */
import { parse, same } from "#protocol/json.js";
import { say } from "#protocol/words.js";

/** @typedef {{ header: { room: string, commitment: string }, events: RoomEvent[] }} GameRecord */

export class Transcript {
  /** The events by `seq`, with holes. @type {(RoomEvent | undefined)[]} */
  #events = [];
  /** How the server has contradicted itself, if it has. @type {string | undefined} */
  contradiction;

  /** Whether names may differ between two tellings of an event, as an organiser can change them. */
  #isInTournament = false;

  /** The known events, in order. */
  get events() {
    return this.#events.filter((event) => event !== undefined);
  }

  /**
   * Starts from a snapshot. If a guest has only just sat down, it tells all, and no record is needed.
   * @param {Room} room
   */
  begin({ seq, players: [, guest], tournament }) {
    this.#isInTournament = tournament !== undefined;
    if (seq === 1 && guest)
      this.note({ type: "joined", seat: 1, name: guest.name, pledge: guest.pledge, seq });
  }

  /** @param {RoomEvent} event */
  note(event) {
    const known = this.#events[event.seq] ?? event;
    this.#events[event.seq] = known;
    const ignored = this.#isInTournament && { name: undefined };
    if (!same({ ...known, ...ignored }, { ...event, ...ignored }))
      this.contradiction = say("foul-event", { number: event.seq });
  }

  /** Fills the holes from the server's record. @param {GameRecord} record @param {Room} room */
  merge({ header, events }, room) {
    if (header.commitment !== room.commitment) this.contradiction = say("foul-record");
    events.forEach((event) => this.note(event));
  }

  /** @param {Room} room */
  isComplete(room) {
    return this.events.filter((event) => event.seq <= room.seq).length === room.seq;
  }

  /** The latest events of the level that is played at `seq`, as far back as none is missing. @param {number} seq */
  levelUpTo(seq) {
    const events = this.#events.slice(0, seq + 1);
    const start = events.findLastIndex((it) => !it || it.type === "level_started");
    return events.slice(start + 1).filter((it) => it !== undefined);
  }
}

/** Parses a record, or gives nothing if it cannot be read. @param {string} text @returns {GameRecord | undefined} */
export function readRecord(text) {
  try {
    const [header, ...events] = text.trim().split("\n").map(parse);
    const isWhole = header.format === 1 && events.every((event, place) => event.seq === place + 1);
    return isWhole ? { header, events } : undefined;
  } catch {
    return undefined;
  }
}
