// Which screen is on show, and the one loop: something happens, the screen catches up, and it is drawn.

/** @import { CoverAddress, CoverRequest } from "#browser/address.js" */
/** @import { Child } from "#browser/dom.js" */
/** @import { CreateTournament, Message, Opening } from "#protocol/types.js" */
/** @import { Entrant, SavedEntry } from "#table/entrant.js" */
/** @import { PrivateLink } from "#table/private-link.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
/** @import { Table } from "#table/table.js" */
/** @import { Navigation } from "#ui/screens.js" */
/** @import { TableUi } from "#ui/table.js" */
/** @import { Later } from "#app/stand-in.js" */
import { homeUrl, setInternetHome, socketUrl, tournamentUrl } from "#browser/address.js";
import { randomHex } from "#browser/device.js";
import { drawPage } from "#browser/dom.js";
import { Steps } from "#browser/history.js";
import { Link } from "#browser/link.js";
import { storedSeat, storedSeats, storedTournament } from "#browser/storage.js";
import { seatOfLink } from "#table/moving.js";
import { isInLesson } from "#table/teaching.js";
import { nameProblem } from "#ui/names.js";
import { arrivalView } from "#views/moving.js";
import { callAttention } from "#app/attention.js";
import { Covers } from "#app/covers.js";
import { Follower } from "#app/follower.js";
import { Lobby } from "#app/lobby.js";
import { Profile } from "#app/profile.js";
import { laterScreen, privateLinkIn, screenInAddress, tournamentScreen } from "#app/screens.js";
import { Session } from "#app/session.js";

/**
 * @typedef {object} Screen
 * @property {string} url
 * @property {(now: number) => Child} view
 * @property {(now: number) => number | void} [tick] Does what is due, and may give the time of the next thing.
 * @property {Table} [table]
 * @property {Entrant} [entrant]
 * @property {TableUi} [ui]
 * @property {() => void} [close]
 * @property {() => Screen | undefined} [successor] What takes its place, once that is known.
 */

/** The longest time between drawings, which suits a clock that shows seconds. */
const DRAW_EVERY = 250;

export class App extends Profile {
  /** What is in the box for a code. It is kept until it has led to a room, so that a slip can be mended. */
  typedCode = "";
  isInvitedOnly = false;
  /** Draws the open dialog, unless that is a table's own. It closes if it gives nothing. @type {Navigation["dialog"]} */
  dialog;
  covers = new Covers(this);
  #steps = new Steps();
  /** @type {Screen | undefined} */
  #screen;
  #timer = 0;

  noteSignOfLife() {
    this.#screen?.entrant?.noteSignOfLife();
  }

  /** Shows what the address says, with whatever covered it when this step of the history was left. */
  followAddress() {
    if (this.openLink(location.href)) return;
    const covers = this.#steps.lookBeneathCovers();
    this.#show(() => screenInAddress(this));
    // One that is open already may be at another step.
    this.covers.closeAll();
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
    this.covers.closeAll();
    this.#show(() => ({ url: homeUrl(), view: () => arrivalView(this, link) }));
    return true;
  }

  /** @param {PrivateLink} link */
  enterBy(link) {
    if (link.kind === "seat") this.replace(seatOfLink(link, storedSeats(), this.playerName, randomHex));
    else this.#goLater(tournamentUrl(link.code), (later) => later.screenOfLink(this, link));
  }

  /** Follows the browser's Back or Forward. */
  followHistory() {
    const arrival = this.#steps.arrive();
    if (!arrival) return;
    if (arrival.isSameScreen) {
      this.#closeDialog();
      this.covers.restore(arrival.covers);
    } else if (!arrival.isTyped && this.#screen?.ui?.askBeforeLeaving()) this.#steps.leaveLobby();
    else this.followAddress();
  }

  /**
   * Opens a screen's connection.
   * @param {{ receive(message: Message, now: number): void, loseLink(now: number): void }} screen
   */
  connect(screen, name = "Visitor") {
    return new Link(socketUrl(), name, {
      received: (message) => {
        if (message.type === "welcome") {
          setInternetHome(message.internet);
          this.isInvitedOnly = message.invited_only === true;
        }
        this.update((now) => screen.receive(message, now));
      },
      lost: () => this.update((now) => screen.loseLink(now)),
    });
  }

  /** Covers the screen with another. @param {CoverAddress["name"]} name @param {CoverRequest} [request] */
  open(name, request) {
    this.covers.open({ ...request, name });
  }

  /** Goes one step out of what covers the screen. */
  back() {
    if (this.#hasDialog) this.#closeDialog();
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
    this.#goLater(homeUrl(), (later) => new later.Organiser(this, { type: "create_tournament", ...request }));
  }

  /** Takes the place as it is stored now, as another tab may have used it. @param {SavedEntry} place */
  compete(place) {
    const entry = storedTournament("player", place) ?? place;
    this.#goLater(tournamentUrl(entry.code), (later) => new later.Competitor(this, entry));
  }

  /** @param {string} code @param {string} [notice] */
  showDoor(code, notice) {
    this.#goLater(tournamentUrl(code), (later) => new later.Door(this, code, notice));
  }

  /** @param {{ opening: Opening } | { room: string }} place @param {boolean} [startsAtOnce] on the terms asked for */
  play(place, startsAtOnce = false) {
    this.dialog = undefined;
    if (nameProblem(this.name)) {
      this.covers.closeAll();
      // The field says why.
      const field = () => /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"));
      return queueMicrotask(() => field()?.focus());
    }
    const startGame = () => {
      this.#go(() => new Session(this, this.newSeatFor(place))).table.startsAtOnce = startsAtOnce;
    };
    const isIslands = "opening" in place && rulesAskedFor(place.opening) === "islands";
    if (isIslands && !this.progress.hasSeenLesson && this.#screen instanceof Lobby)
      this.open("lesson", { startGame });
    else startGame();
  }

  /** Takes the seat as it is stored now, as another tab may have used it. @param {SavedSeat} savedSeat */
  resume({ id, room }) {
    const entry = storedSeat(id) ?? room;
    if (entry) this.#go(() => new Session(this, entry));
  }

  /**
   * Goes to another table without a step in the history.
   * @param {SavedSeat | string} entry @param {string} [note]
   */
  replace(entry, note) {
    return this.#show(() => new Session(this, entry, note));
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
      this.covers.closeAll();
    callAttention(this.#screen, now, this.covers.top?.attempt);
    if (table?.savedSeat) this.#steps.putLobbyBehind();
    const dialog = this.dialog?.(this);
    if (!dialog) this.dialog = undefined;
    this.#steps.follow({
      screen: this.#screen.url,
      covers: this.covers.addresses,
      hasDialog: this.#hasDialog,
    });
    drawPage([(this.covers.top ?? this.#screen).view(now), dialog], (handle) => this.update(handle));
  }

  /** Whether something is open within the screen on show. Practice counts, as Back closes it too. */
  get #hasDialog() {
    const { top } = this.covers;
    return !!(this.dialog || top?.attempt?.practice || (top ?? this.#screen?.ui)?.dialog);
  }

  #closeDialog() {
    const { top } = this.covers;
    const owner = top ?? this.#screen?.ui;
    if (this.dialog) this.dialog = undefined;
    else if (top?.attempt?.practice) top.attempt.stopPractice();
    else if (owner) owner.dialog = undefined;
  }

  /** Shows another screen, with the lobby behind it. @template {Screen} T @param {() => T} open */
  #go(open) {
    if (this.#screen instanceof Lobby) this.#steps.leaveLobby();
    this.covers.closeAll();
    return this.#show(open);
  }

  /** @param {string} url @param {(later: Later) => Screen} open */
  #goLater(url, open) {
    this.#go(() => laterScreen(this, url, open));
  }

  /** Shows another screen without a step in the history. @template {Screen} T @param {() => T} open */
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
