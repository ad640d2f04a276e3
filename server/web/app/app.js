// Which screen is on show, and the one loop: something happens, the screen catches up, and it is drawn.

/** @import { CodeRoom, Opening, Seat } from "../protocol/types.js" */
/** @import { Fact } from "../table/progress.js" */
/** @import { Choices } from "../ui/screens.js" */
/** @import { Overlay } from "./overlays.js" */
/** @import { SavedSeat } from "../table/saved-seat.js" */
import { codeInAddress } from "../browser/address.js";
import { randomHex } from "../browser/device.js";
import { render } from "../browser/dom.js";
import { Steps } from "../browser/history.js";
import {
  seatOfThisTab,
  storedName,
  storedNumber,
  storedProgress,
  storedSeats,
  storeFact,
  storeName,
} from "../browser/storage.js";
import { factOfRoom, gameId } from "../table/progress.js";
import { newSavedSeat } from "../table/saved-seat.js";
import { nameProblem, tidyName, unnamed } from "../ui/names.js";
import { Lobby } from "./lobby.js";
import { CodeReview, Lesson, MatchReview, Puzzle, Scores, Voyage } from "./overlays.js";
import { Session } from "./session.js";

/** Often enough for a clock that shows seconds. */
const DRAW_EVERY = 250;

export class App {
  name = storedName();
  defaultName = unnamed(storedNumber());
  /** Kept until it has led to a room, so that a slip can be mended. */
  typedCode = "";
  /** @type {Choices} */
  choices = { rules: "islands", audience: "friends", strength: "normal", difficulty: 4 };
  /** @type {Map<string, Fact>} */
  #unstored = new Map();
  progress = storedProgress(this.#unstored);
  /** The id of the game that was counted last. */
  #counted = "";
  #steps = new Steps();
  /** They cover the screen, and the last is on show. @type {Overlay[]} */
  #overlays = [];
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
    if (location.hash === "#puzzle") this.open("puzzle");
    if (location.hash === "#review" && code) this.review(code);
  }

  /** After Back or Forward. */
  followHistory() {
    if (!this.#steps.arrive()) return;
    if (location.hash) this.followAddress();
    else if (this.#overlays.length > 0) this.back();
    else if (this.#screen?.hasDialog) this.#screen.closeDialog();
    else if (this.#screen instanceof Session && this.#screen.askBeforeLeaving()) this.#steps.leaveLobby();
    else this.followAddress();
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    storeName(name);
  }

  /** Keeps a fact, unless there is one with that id. @param {string} id @param {Fact} fact */
  note(id, fact) {
    if (!this.#unstored.has(id) && !storeFact(id, fact)) this.#unstored.set(id, fact);
    this.readProgress();
  }

  readProgress() {
    this.progress = storedProgress(this.#unstored);
  }

  /** @param {"lesson" | "puzzle" | "voyage" | "scores"} name */
  open(name) {
    this.#overlays.push(new { lesson: Lesson, puzzle: Puzzle, voyage: Voyage, scores: Scores }[name](this));
  }

  /** @param {string | File} source a room's code, or a record @param {Seat} [me] */
  review(source, me) {
    this.#overlays.push(new MatchReview(this, source, me));
  }

  /** @param {CodeRoom} room */
  reviewCode(room) {
    this.#overlays.push(new CodeReview(this, room));
  }

  /** One step out of what covers the screen. */
  back() {
    const top = this.#overlays.at(-1);
    if (top instanceof MatchReview && top.shown !== undefined) top.shown = undefined;
    else this.#overlays.pop()?.download?.close();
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
      this.#uncover();
      this.#screen?.closeDialog();
      return queueMicrotask(() =>
        /** @type {HTMLElement | null} */ (this.root.querySelector("[aria-invalid=true]"))?.focus(),
      );
    }
    const start = () => this.#go(() => new Session(this, this.newSeatFor(place)));
    const isIslands = "opening" in place && rulesAskedFor(place.opening) === "islands";
    if (isIslands && !this.progress.hasSeenLesson && this.#screen instanceof Lobby) {
      this.#screen.closeDialog();
      this.#overlays.push(new Lesson(this, start));
    } else start();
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
    if (this.#screen instanceof Session) this.#followGame(this.#screen);
    this.#steps.follow(this.#screen.url, this.#screen.hasDialog || this.#overlays.length > 0);
    this.#draw(this.#screen, now);
  }

  /** Counts a game that has ended. Nothing may cover a rematch that has begun. @param {Session} session */
  #followGame({ table: { room, savedSeat } }) {
    if (!room || savedSeat?.seat === undefined) return;
    if (!room.result) return this.#uncover();
    const [id, fact] = [gameId(room.commitment, savedSeat.seat), factOfRoom(room, savedSeat, Date.now())];
    if (fact && id !== this.#counted) this.note(id, fact);
    this.#counted = id;
  }

  #uncover() {
    this.#overlays.splice(0).forEach((overlay) => overlay.download?.close());
  }

  /** @param {() => Lobby | Session} open */
  #go(open) {
    if (this.#screen instanceof Lobby) this.#steps.leaveLobby();
    this.#uncover();
    this.#show(open);
  }

  /** @template {Lobby | Session} T @param {() => T} open */
  #show(open) {
    this.#screen?.close();
    return (this.#screen = open());
  }

  /** @param {Lobby | Session} screen @param {number} now */
  #draw(screen, now) {
    const [focused, main] = [document.activeElement, this.root.firstChild];
    const overlay = this.#overlays.at(-1);
    render(this.root, overlay ? [overlay.view()] : screen.view(now), (handle) => this.update(handle));
    if (main !== this.root.firstChild) scrollTo(0, 0);
    const heading = this.root.querySelector("[data-focus]") ?? this.root.querySelector("h1");
    const isFocusLost = heading !== this.#heading || !focused?.isConnected;
    if (isFocusLost && heading instanceof HTMLElement && !this.root.querySelector("dialog")) heading.focus();
    this.#heading = heading;
  }
}

/** @param {Opening} opening */
function rulesAskedFor(opening) {
  if ("rules" in opening) return opening.rules;
  return opening.type === "create" && opening.game === "missile_crisis" ? opening.terms.rules : undefined;
}
