// Which screen is on show, and the one loop: something happens, the screen catches up, and it is drawn.

/** @import { Opening } from "../protocol/types.js" */
/** @import { SavedSeat } from "../table/saved-seat.js" */
import { codeInAddress } from "../browser/address.js";
import { randomHex } from "../browser/device.js";
import { render } from "../browser/dom.js";
import { Steps } from "../browser/history.js";
import { seatOfThisTab, storedName, storedNumber, storedSeats, storeName } from "../browser/storage.js";
import { newSavedSeat } from "../table/saved-seat.js";
import { nameProblem, tidyName, unnamed } from "../ui/names.js";
import { Lobby } from "./lobby.js";
import { Session } from "./session.js";

/** Often enough for a clock that shows seconds. */
const DRAW_EVERY = 250;

export class App {
  name = storedName();
  defaultName = unnamed(storedNumber());
  /** Kept until it has led to a room, so that a slip can be mended. */
  typedCode = "";
  #steps = new Steps();
  /** @type {Lobby | Session | undefined} */
  #screen;
  #timer = 0;
  /** @type {Element | null} */
  #heading = null;

  /** @param {Element} root */
  constructor(root) {
    this.root = root;
  }

  get playerName() {
    return tidyName(this.name) ?? this.defaultName;
  }

  /** Shows what the address says. */
  followAddress() {
    const [code, own] = [codeInAddress(), seatOfThisTab()];
    if (!code) this.#show(() => new Lobby(this));
    else this.replace(own?.room === code ? own : code);
  }

  /** After Back or Forward. */
  followHistory() {
    if (!this.#steps.arrive()) return;
    if (this.#screen?.hasDialog) this.#screen.closeDialog();
    else if (this.#screen instanceof Session && this.#screen.askBeforeLeaving()) this.#steps.leaveLobby();
    else this.followAddress();
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    storeName(name);
  }

  goHome() {
    this.#go(() => new Lobby(this));
  }

  /** @param {string} code */
  visit(code) {
    this.#go(() => new Session(this, code));
  }

  /** @param {{ opening: Opening } | { room: string }} place */
  play(place) {
    if (nameProblem(this.name)) {
      // The field says why.
      this.#screen?.closeDialog();
      return queueMicrotask(() =>
        /** @type {HTMLElement | null} */ (this.root.querySelector("[aria-invalid=true]"))?.focus(),
      );
    }
    this.#go(() => new Session(this, this.newSeatFor(place)));
  }

  /** Takes the seat as it is stored now, as another tab may have used it. @param {SavedSeat} savedSeat */
  resume({ id, room }) {
    const entry = storedSeats().find((it) => it.id === id) ?? room;
    if (entry) this.#go(() => new Session(this, entry));
  }

  /**
   * Goes to another table without a step in the history.
   * @param {SavedSeat | string} entry @param {string} [note]
   */
  replace(entry, note) {
    this.#show(() => new Session(this, entry)).ui.showNote(note, performance.now());
  }

  /** @param {{ opening: Opening } | { room: string }} place */
  newSeatFor(place) {
    return newSavedSeat(
      this.playerName,
      "room" in place ? { room: place.room } : { opening: place.opening },
      randomHex,
    );
  }

  /** Every change comes through here. @param {(now: number) => unknown} [change] */
  update(change) {
    const now = performance.now();
    change?.(now);
    const wakeAt = Math.min(this.#screen?.tick(now) ?? Infinity, now + DRAW_EVERY);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.update(), wakeAt - now);
    if (!this.#screen) return;
    this.#steps.follow(this.#screen.url, this.#screen.hasDialog);
    this.#draw(this.#screen, now);
  }

  /** @param {() => Lobby | Session} open */
  #go(open) {
    if (this.#screen instanceof Lobby) this.#steps.leaveLobby();
    this.#show(open);
  }

  /** @template {Lobby | Session} T @param {() => T} open */
  #show(open) {
    this.#screen?.close();
    return (this.#screen = open());
  }

  /** @param {Lobby | Session} screen @param {number} now */
  #draw(screen, now) {
    const focused = document.activeElement;
    render(this.root, screen.view(now), (handle) => this.update(handle));
    const heading = this.root.querySelector("[data-focus]") ?? this.root.querySelector("h1");
    const isFocusLost = heading !== this.#heading || !focused?.isConnected;
    if (isFocusLost && heading instanceof HTMLElement && !this.root.querySelector("dialog")) heading.focus();
    this.#heading = heading;
  }
}
