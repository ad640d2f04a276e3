// Shows the best live game after another.

/** @import { Link } from "#browser/link.js" */
/** @import { Message } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { homeUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { Scout } from "#table/scout.js";
import { heading, homeButton } from "#views/parts.js";
import { fleet, seascape } from "#views/seascape.js";
import { Session } from "#app/session.js";

/** How long a game is watched after its last event: in play, and once it has ended, for the sake of a rematch. */
const STALL_LIMIT = 30_000;
const ENDING_LIMIT = 10_000;

export class Follower {
  url = `${homeUrl()}#watch`;
  /** Keeps the screen on between games too. */
  isUnattended = true;
  /** The game on show. @type {Session | undefined} */
  #session;
  /** The search for a game, while none is on show. @type {{ scout: Scout, link: Link, isLost?: boolean } | undefined} */
  #search;
  /** @type {Map<string, number>} */
  #stalled = new Map();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  get table() {
    return this.#session?.table;
  }

  get ui() {
    return this.#session?.ui;
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    if (!this.#search) return;
    this.#search.isLost = false;
    this.#search.scout.receive(message, now);
  }

  loseLink() {
    if (this.#search) this.#search.isLost = true;
  }

  /** @param {number} now */
  tick(now) {
    this.#leaveIfOver(now);
    if (this.#session) return this.#session.tick(now);
    const { scout, link } = (this.#search ??= {
      scout: new Scout(this.#stalled),
      link: this.app.connect(this),
    });
    if (!document.hidden) scout.tick(now);
    scout.requests.splice(0).forEach((request) => link.send(request));
    if (scout.found) this.#watch(scout.found);
  }

  /** @param {number} now */
  view(now) {
    if (this.#session) return this.#session.view(now);
    const words = heading(this.#status);
    return el(
      "main",
      { key: "watch" },
      seascape("div.no-game", el("div.stack", words, homeButton(this.app)), fleet()),
    );
  }

  /** Why no game is on show. It may be on a wall for hours. */
  get #status() {
    if (this.app.isInvitedOnly) return say("watch-invited-only");
    if (this.#search?.isLost) return say("connection-no-server");
    const lack = this.#search?.scout.lack;
    if (!lack) return say("watch-looking");
    return lack === "none" ? say("watch-none") : say("watch-still");
  }

  close() {
    this.#session?.close();
    this.#session = undefined;
    this.#search?.link.close();
    this.#search = undefined;
  }

  /** @param {number} now */
  #leaveIfOver(now) {
    if (!this.table) return;
    const { exit, room, link, lastEventAt, code = "" } = this.table;
    if (exit?.to === "watch") return this.#watch(exit.room, exit.note);
    const isQuiet = link === "up" && now >= lastEventAt + (room?.result ? ENDING_LIMIT : STALL_LIMIT);
    if (!exit && (!isQuiet || this.ui?.dialog)) return;
    this.#stalled.set(code, room?.seq ?? 0);
    this.close();
  }

  /** @param {string} code @param {string} [note] */
  #watch(code, note) {
    this.close();
    this.#session = new Session(this.app, code, note);
  }
}
