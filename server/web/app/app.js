// Which screen is on show, and the one loop: something happens, the screen catches up, and it is drawn.

/** @import { View } from "#browser/dom.js" */
/** @import { CodeRoom, CreateTournament, Message, Opening, Seat } from "#protocol/types.js" */
/** @import { Entrant, SavedEntry } from "#table/entrant.js" */
/** @import { PrivateLink } from "#table/private-link.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
/** @import { Table } from "#table/table.js" */
/** @import { DialogOwner } from "#ui/screens.js" */
/** @import { Later } from "#app/stand-in.js" */
import * as address from "#browser/address.js";
import { randomHex } from "#browser/device.js";
import { drawPage } from "#browser/dom.js";
import { Steps } from "#browser/history.js";
import { Link } from "#browser/link.js";
import * as storage from "#browser/storage.js";
import { placeOfLink } from "#table/entrant.js";
import { seatOfLink } from "#table/moving.js";
import { newSavedSeat } from "#table/saved-seat.js";
import { isInLesson } from "#table/teaching.js";
import { nameProblem } from "#ui/names.js";
import { arrivalView } from "#views/moving.js";
import { callAttention } from "#app/attention.js";
import { Covers } from "#app/covers.js";
import { Follower } from "#app/follower.js";
import { Lobby } from "#app/lobby.js";
import { Player } from "#app/player.js";
import { laterScreen, privateLinkIn, screenInAddress, tournamentScreen } from "#app/screens.js";
import { Session } from "#app/session.js";

/**
 * @typedef {object} Screen
 * @property {string} url
 * @property {(now: number) => (View | string)[]} view
 * @property {(now: number) => number | void} [tick] Does what is due, and may give the time of the next thing.
 * @property {Table} [table]
 * @property {Entrant} [entrant]
 * @property {unknown} [dialog] What is open over it.
 * @property {DialogOwner} [ui] A table's, which holds the dialog in its place.
 * @property {() => boolean} [askBeforeLeaving] Asks first, if leaving would cost something. Says whether it has.
 * @property {() => void} [close]
 * @property {() => Screen | undefined} [successor] What takes its place, once that is known.
 */

/** The longest time between drawings, which suits a clock that shows seconds. */
const DRAW_EVERY = 250;

export class App extends Player {
  /** What is in the box for a code. It is kept until it has led to a room, so that a slip can be mended. */
  typedCode = "";
  isInvitedOnly = false;
  /** Draws a dialog that any screen may have. @type {(() => View) | undefined} */
  dialog;
  covers = new Covers(this);
  #steps = new Steps();
  /** @type {Screen | undefined} */
  #screen;
  #timer = 0;

  start() {
    // A link that is opened afresh may be another child's doing.
    if (!address.isReloaded()) storage.releasePlaceOfThisTab();
    this.followAddress();
  }

  noteSignOfLife() {
    this.#screen?.entrant?.noteSignOfLife();
  }

  /** Shows what the address says, with whatever covered it when this step of the history was left. */
  followAddress() {
    if (this.openLink(location.href)) return;
    const covers = this.#steps.lookBeneathCovers();
    this.#show(() => screenInAddress(this));
    // One that is open already may be at another step.
    this.covers.restore([]);
    this.covers.restore(covers);
  }

  /**
   * Opens the private link or the pass that a text holds, on this site whatever its address. Says whether there was one.
   * @param {string} text
   */
  openLink(text) {
    const link = privateLinkIn(text);
    if (!link) return false;
    this.typedCode = "";
    // The screen's own address takes the place of the link, in the address bar and the history.
    this.covers.restore([]);
    this.#show(() => ({ url: address.homeUrl(), view: () => arrivalView(this, link) }));
    return true;
  }

  /** @param {PrivateLink} link */
  enterBy(link) {
    if (link.kind === "place")
      this.compete(placeOfLink(link, storage.storedTournaments("player"), randomHex));
    else this.replace(seatOfLink(link, storage.storedSeats(), this.playerName, randomHex));
  }

  /** Follows the browser's Back or Forward. */
  followHistory() {
    const arrival = this.#steps.arrive();
    if (!arrival) return;
    if (arrival.isSameScreen) {
      this.#closeDialog();
      this.covers.restore(arrival.covers);
    } else if (!arrival.isTyped && this.#screen?.askBeforeLeaving?.()) this.#steps.leaveLobby();
    else this.followAddress();
  }

  /**
   * Opens a screen's connection.
   * @param {{ receive(message: Message, now: number): void, loseLink(now: number): void }} screen
   */
  connect(screen, name = "Visitor") {
    const receive = (/** @type {Message} */ message, /** @type {number} */ now) => {
      if (message.type === "welcome") {
        address.setInternetHome(message.internet);
        this.isInvitedOnly = message.invited_only === true;
      }
      screen.receive(message, now);
    };
    return new Link(address.socketUrl(), name, {
      received: (message) => this.update((now) => receive(message, now)),
      lost: () => this.update((now) => screen.loseLink(now)),
    });
  }

  /** @param {"lesson" | "puzzle" | "puzzles" | "calendar" | "voyage" | "scores"} name */
  open(name) {
    this.covers.open({ name });
  }

  /** @param {string | File} source a room's code, or a record @param {Seat} [me] */
  review(source, me) {
    if (typeof source === "string") this.covers.open({ name: "review", code: source, me });
    else this.covers.open({ name: "review" }, (later) => new later.MatchReview(this, source));
  }

  /** @param {CodeRoom} room */
  reviewCode(room) {
    this.covers.open({ name: "review", code: room.room }, (later) => new later.CodeReview(this, room));
  }

  /** @param {string | File} source a room's code, or a record */
  replay(source) {
    if (typeof source === "string") this.covers.open({ name: "replay", code: source });
    else this.covers.open({ name: "replay" }, (later) => new later.Replay(this, source));
  }

  /** @param {string} code @param {number} [player] */
  showResults(code, player) {
    this.covers.open({ name: "results", code, me: player });
  }

  /** Goes one step out of what covers the screen. */
  back() {
    if (this.covers.top?.dialog) this.covers.top.dialog = undefined;
    else this.covers.close();
  }

  watchBest() {
    this.#go(() => new Follower(this));
  }

  goHome() {
    this.#go(() => new Lobby(this));
  }

  /** @param {string} code */
  visit(code) {
    this.#go(() => new Session(this, code));
  }

  /** @param {string} code @param {string} fragment */
  visitTournament(code, fragment) {
    this.#go(() => tournamentScreen(this, code, fragment));
  }

  /** Shows a tournament without a step in the history. @param {string} code @param {string} fragment */
  showTournament(code, fragment) {
    this.#show(() => tournamentScreen(this, code, fragment));
  }

  /** @param {CreateTournament} request */
  makeTournament(request) {
    this.#goLater(
      address.homeUrl(),
      (later) => new later.Organiser(this, { type: "create_tournament", ...request }),
    );
  }

  /** @param {SavedEntry} entry */
  compete(entry) {
    this.#goLater(address.tournamentUrl(entry.code), (later) => new later.Competitor(this, entry));
  }

  /** @param {string} code @param {string} [notice] */
  showDoor(code, notice) {
    this.#goLater(address.tournamentUrl(code), (later) => new later.Door(this, code, notice));
  }

  /** @param {{ opening: Opening } | { room: string }} place @param {boolean} [startsAtOnce] on the terms asked for */
  play(place, startsAtOnce = false) {
    if (nameProblem(this.name)) {
      // The field says why.
      this.covers.restore([]);
      this.#closeDialog();
      const field = () => /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"));
      return queueMicrotask(() => field()?.focus());
    }
    const start = () => {
      this.#go(() => new Session(this, this.newSeatFor(place))).table.startsAtOnce = startsAtOnce;
    };
    const isIslands = "opening" in place && rulesAskedFor(place.opening) === "islands";
    if (isIslands && !this.progress.hasSeenLesson && this.#screen instanceof Lobby) {
      this.#closeDialog();
      this.covers.open({ name: "lesson" }, (later) => new later.Lesson(this, start));
    } else start();
  }

  /** Takes the seat as it is stored now, as another tab may have used it. @param {SavedSeat} savedSeat */
  resume({ id, room }) {
    const entry = storage.storedSeats().find((it) => it.id === id) ?? room;
    if (entry) this.#go(() => new Session(this, entry));
  }

  /**
   * Goes to another table without a step in the history.
   * @param {SavedSeat | string} entry @param {string} [note]
   */
  replace(entry, note) {
    const session = this.#show(() => new Session(this, entry));
    session.ui.showNote(note);
    return session;
  }

  /** @param {{ opening: Opening } | { room: string }} place */
  newSeatFor(place) {
    return newSavedSeat(this.nameFor("opening" in place ? place.opening : undefined), place, randomHex);
  }

  /**
   * Makes a change, lets the screen catch up, and draws it. Every change comes through here.
   * @param {(now: number) => unknown} [change]
   */
  update(change) {
    const now = performance.now();
    change?.(now);
    this.#screen = this.#screen?.successor?.() ?? this.#screen;
    const wakeAt = Math.min(this.#screen?.tick?.(now) ?? Infinity, this.covers.tick(now), now + DRAW_EVERY);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.update(), wakeAt - now);
    if (!this.#screen) return;
    const { table } = this.#screen;
    if (table) this.count(table);
    // Nothing may hide a player's own game.
    if (table?.room && !table.room.result && table.seat !== undefined && !isInLesson(table))
      this.covers.restore([]);
    callAttention(this.#screen, now, this.covers.top?.attempt);
    if (table?.savedSeat) this.#steps.putLobbyBehind();
    const hasDialog = !!this.#dialogOwner.dialog;
    this.#steps.follow({ screen: this.#screen.url, covers: this.covers.addresses, hasDialog });
    const views = this.covers.top?.view(now) ?? this.#screen.view(now);
    drawPage([views, this.dialog?.() ?? ""].flat(), (handle) => this.update(handle));
  }

  /** @returns {DialogOwner} */
  get #dialogOwner() {
    if (this.dialog) return this;
    return this.covers.top ?? this.#screen?.ui ?? this.#screen ?? {};
  }

  #closeDialog() {
    this.#dialogOwner.dialog = undefined;
  }

  /** @template {Screen} T @param {() => T} open */
  #go(open) {
    if (this.#screen instanceof Lobby) this.#steps.leaveLobby();
    this.covers.restore([]);
    return this.#show(open);
  }

  /** @param {string} url @param {(later: Later) => Screen} open */
  #goLater(url, open) {
    this.#go(() => laterScreen(this, url, open));
  }

  /** @template {Screen} T @param {() => T} open */
  #show(open) {
    this.#screen?.close?.();
    this.dialog = undefined;
    const screen = open();
    this.#screen = screen;
    return screen;
  }
}

/** @param {Opening} opening */
function rulesAskedFor(opening) {
  if ("rules" in opening) return opening.rules;
  return opening.type === "create" && opening.game === "missile_crisis" ? opening.terms.rules : undefined;
}
