// The Mastermind coach at one table. The server works everything out, from the rows that each question holds.

/** @import { CodeRoom } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { Check, CoachHint } from "#ui/screens.js" */
/** @import { TableUi } from "#ui/table.js" */
import { Download } from "#browser/download.js";
import { storedChoices } from "#browser/storage.js";
import { same } from "#protocol/json.js";
import { countHint } from "#table/actions.js";
import { fillGrid } from "#table/grid.js";

/**
 * @template T
 * @param {"check" | "grid" | "hints" | "story"} topic @param {CodeRoom} room @param {object} [more]
 * @returns {Download<T>}
 */
export function askCoach(topic, { terms, guesses = [] }, more) {
  const rows = guesses.map(({ code, exact, misplaced }) => ({ code, exact, misplaced }));
  const question = JSON.stringify({ terms, guesses: rows, ...more });
  return new Download(`coach/${topic}`, new Blob([question]));
}

export class Coach {
  isOn = storedChoices().isCoachOn !== false;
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

  /** @param {Table} table @param {TableUi} ui */
  constructor(table, ui) {
    this.table = table;
    this.ui = ui;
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
    if (!this.isOn || same(this.ui.entry, this.#askedWith)) return undefined;
    if (this.#draft) return this.#draft.check.value?.objection;
    const hasMovedOn = this.#hasTakenOffer || this.ui.entry.length > 0 || this.hints !== undefined;
    return hasMovedOn ? undefined : this.check?.value?.objection;
  }

  /** Asks for the next step of the hint. After the last, its guess is typed in. */
  askForHint() {
    const { room, crossed } = this.table;
    if (room?.game !== "mastermind" || room.result || !this.table.hasCoach) return;
    if (this.offer) this.ui.entry = [...this.offer];
    else this.#asked = this.#shown + 1;
    if (this.hints?.problem) this.hints.start();
    this.hints ??= askCoach("hints", room, { crossed });
    this.#askedWith = [...this.ui.entry];
  }

  askForGrid() {
    const { room } = this.table;
    this.grid?.close();
    if (room?.game === "mastermind") this.grid = askCoach("grid", room);
  }

  /** Asks whatever the table now calls for, and drops the answers that it has outdated. */
  follow() {
    const { table, ui } = this;
    const { room } = table;
    if (room?.game !== "mastermind" || room.result || !table.hasCoach) return this.close();
    if (room.guesses?.length !== this.#rows) {
      this.#hasTakenOffer = this.offer !== undefined && same(this.offer, room.guesses?.at(-1)?.code);
      this.close();
      this.#rows = room.guesses?.length;
    }
    if (this.grid?.value) {
      fillGrid(table, room.terms, this.grid.value);
      this.grid = undefined;
    }
    if (this.isOn) this.check ??= askCoach("check", room);
    if (this.#shown < Math.min(this.#asked, this.hints?.value?.length ?? 0)) {
      this.#shown++;
      countHint(table);
    }

    const isReady = ui.entry.length === room.terms.length && !same(ui.entry, this.offer);
    const draft = this.isOn && isReady && this.#rows ? [...ui.entry] : undefined;
    if (same(draft, this.#draft?.code)) return;
    this.#draft?.check.close();
    this.#draft = draft && { code: draft, check: askCoach("check", room, { draft }) };
  }

  close() {
    [this.check, this.grid, this.hints, this.#draft?.check].forEach((download) => download?.close());
    this.check = undefined;
    this.grid = undefined;
    this.hints = undefined;
    this.#draft = undefined;
    this.#askedWith = undefined;
    this.#asked = 0;
    this.#shown = 0;
  }
}
