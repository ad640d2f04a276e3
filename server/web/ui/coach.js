// The Mastermind coach at one table. The server works everything out, from the rows that each question holds.

/** @import { Download } from "#browser/download.js" */
/** @import { CodeRoom } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
import { post } from "#browser/download.js";
import { storedChoices } from "#browser/storage.js";
import { same } from "#protocol/json.js";
import { countHint } from "#table/actions.js";
import { fillGrid } from "#table/grid.js";

/**
 * The coach's answers, in which rows count from 0.
 * @typedef {{ remaining: string, objection?: { row: number, text: string } }} Check
 * @typedef {{ text: string, rows: number[], guess?: number[] }} CoachHint
 */

/**
 * @template T
 * @param {"check" | "grid" | "hints" | "story"} topic @param {CodeRoom} room @param {object} [more]
 * @returns {Download<T>}
 */
export function askCoach(topic, { terms, guesses = [] }, more) {
  const rows = guesses.map(({ code, exact, misplaced }) => ({ code, exact, misplaced }));
  return post(`coach/${topic}`, { terms, guesses: rows, ...more });
}

/** A player's guess as it is being made, and what the coach says of it. */
export class Coach {
  isOn = storedChoices().isCoachOn !== false;
  /** The guess that is being made. @type {number[]} */
  entry = [];
  /** Whether the next number is crossed out, and not put in the guess. */
  isCrossing = false;
  /** Whether the grid stands in for the keypad. */
  showsGrid = false;
  /** The coach's check of the rows so far. @type {Download<Check> | undefined} */
  check;
  /** @type {Download<CoachHint[]> | undefined} */
  hints;
  /** The grid, until it has come and been filled in. @type {Download<number[][]> | undefined} */
  grid;
  /** @type {{ code: number[], check: Download<Check> } | undefined} */
  #draft;
  /** How many steps of the hint were asked for. */
  #asked = 0;
  #shown = 0;
  /**
   * The guess as it stood when the hint was asked for. An objection to it would hide the hint.
   * @type {number[] | undefined}
   */
  #askedWith;
  /** The number of rows that all of this is about. @type {number | undefined} */
  #rows;
  /** Whether the last guess was the coach's own, to which it does not object. */
  #hasTakenOffer = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** The room, while the coach may help in it. */
  get #room() {
    const { room, hasCoach } = this.table;
    return hasCoach && room?.game === "mastermind" && !room.result ? room : undefined;
  }

  get given() {
    return this.hints?.value?.slice(0, this.#shown) ?? [];
  }

  /** The hint's guess, once it has been shown. */
  get offer() {
    return this.given.at(-1)?.guess;
  }

  /** The objection to the guess that is ready, or else to the last one, until the player has moved on from it. */
  get objection() {
    if (!this.isOn || same(this.entry, this.#askedWith)) return undefined;
    if (this.#draft) return this.#draft.check.value?.objection;
    const hasMovedOn = this.#hasTakenOffer || this.entry.length > 0 || this.hints !== undefined;
    return hasMovedOn ? undefined : this.check?.value?.objection;
  }

  /** Asks for the next step of the hint. After the last, its guess is typed in. */
  askForHint() {
    if (!this.#room) return;
    if (this.offer) this.entry = [...this.offer];
    else this.#asked = this.#shown + 1;
    if (this.hints?.problem) this.hints.start();
    this.hints ??= askCoach("hints", this.#room, { crossed: this.table.crossed });
    this.#askedWith = [...this.entry];
  }

  askForGrid() {
    this.grid?.close();
    this.grid = this.#room && askCoach("grid", this.#room);
  }

  /** Asks whatever the table now calls for, and drops the answers that it has outdated. */
  follow() {
    const { table } = this;
    const guesses = table.room?.guesses;
    if (guesses?.length !== this.#rows) {
      this.#hasTakenOffer = this.offer !== undefined && same(this.offer, guesses?.at(-1)?.code);
      this.#rows = guesses?.length;
      this.entry = [];
      this.isCrossing = false;
      this.close();
    }
    const room = this.#room;
    if (!room) return this.close();
    if (this.grid?.value) {
      fillGrid(table, room.terms, this.grid.value);
      this.grid = undefined;
    }
    if (this.isOn) this.check ??= askCoach("check", room);
    if (this.#shown < Math.min(this.#asked, this.hints?.value?.length ?? 0)) {
      this.#shown++;
      countHint(table);
    }

    const isReady = this.entry.length === room.terms.length && !same(this.entry, this.offer);
    const draft = this.isOn && isReady && this.#rows ? [...this.entry] : undefined;
    if (same(draft, this.#draft?.code)) return;
    this.#draft?.check.close();
    this.#draft = draft && { code: draft, check: askCoach("check", room, { draft }) };
  }

  close() {
    for (const it of [this.check, this.grid, this.hints, this.#draft?.check]) it?.close();
    this.check = undefined;
    this.grid = undefined;
    this.hints = undefined;
    this.#draft = undefined;
    this.#askedWith = undefined;
    this.#asked = 0;
    this.#shown = 0;
  }
}
