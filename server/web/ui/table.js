// What is on show at a table besides the room itself: a half-made choice, a note, the level just won.

/** @import { Message, RaceRoom, RaceTerms, Seat, Square, Throw } from "../protocol/types.js" */
/** @import { Table } from "../table/table.js" */
import { narrate, describeSaid } from "./narration.js";
import { isWorthTelling } from "../table/refusals.js";
import { carrierOf, isRace } from "../table/room.js";

const NOTE_LASTS = 5000;
const ANNOUNCEMENTS_KEPT = 8;

export class TableUi {
  /** @type {"help" | "talk" | "resign" | "leave" | "invite" | undefined} */
  dialog;
  /** @type {{ text: string, until: number } | undefined} */
  note;
  isMuted = false;
  /**
   * A ring of lines for a screen reader, in which only the new one changes.
   * @type {{ number: number, line: string }[]}
   */
  announcements = [];
  #announced = 0;

  /** Terms that are being changed. @type {RaceTerms | undefined} */
  draft;
  /** A guess that is being made. @type {number[]} */
  entry = [];
  /** @type {number | undefined} */
  #guessesMade;
  /** @type {Square | undefined} */
  aim;
  /** @type {{ seq: number, seat: Seat, from: Square, target: Square } | undefined} */
  missile;
  /**
   * A won level, which stays a while though the next has begun.
   * @type {{ room: RaceRoom, throws: Throw[], winner: Seat, until: number } | undefined}
   */
  wonLevel;

  /**
   * The table has already taken the message in.
   * @param {Table} table @param {Message} message @param {number} now
   */
  receive(table, message, now) {
    const { room } = table;
    if (!room) return;
    const line = narrate(table, room, message);
    if (line) this.announcements[this.#announced % ANNOUNCEMENTS_KEPT] = { number: this.#announced++, line };

    if (message.type === "refused" && isWorthTelling(message)) this.showNote(message.message, now);
    if (message.type === "said" && !this.isMuted) this.showNote(describeSaid(room, message), now);
    if (["proposed", "seated"].includes(message.type)) this.draft = undefined;
    if (room.guesses?.length !== this.#guessesMade)
      [this.entry, this.#guessesMade] = [[], room.guesses?.length];
    if (message.type === "finished" && this.dialog !== "talk") this.dialog = undefined;
    if (["finished", "snapshot"].includes(message.type)) this.wonLevel = undefined;
    if (["level_started", "snapshot"].includes(message.type)) this.missile = undefined;
    if (!table.awaited?.protected) this.aim = undefined;

    if (message.type === "launched" && isRace(room)) {
      this.missile = { ...message, from: carrierOf(room, message.seat) };
    }
    if (message.type === "level_won" && isRace(room)) {
      const until = table.heldUntil;
      this.wonLevel = { room, throws: table.transcript.lastThrows(), winner: message.seat, until };
    }
  }

  /** @param {string | undefined} text @param {number} now */
  showNote(text, now) {
    if (text) this.note = { text, until: now + NOTE_LASTS };
  }

  /** @param {number} now */
  tick(now) {
    if (this.note && this.note.until <= now) this.note = undefined;
    if (this.wonLevel && this.wonLevel.until <= now) this.wonLevel = undefined;
  }
}
