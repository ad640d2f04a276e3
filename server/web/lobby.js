// The first screen's state, and the connection that keeps its list of rooms fresh.

/** @import { App } from "./app.js" */
/** @import { Listing, Message } from "./protocol.js" */
import { homeUrl, socketUrl } from "./browser/address.js";
import { Link } from "./browser/link.js";
import { storedSeats } from "./browser/storage.js";
import { isPassing } from "./table/refusals.js";
import { lobbyView } from "./views/lobby.js";
import { BUSY } from "./words.js";

const LIST_EVERY = 2000;

export class Lobby {
  url = homeUrl();
  seats = storedSeats().filter((ticket) => !ticket.verdict);
  /** @type {Listing[] | undefined} */
  rooms;
  /** @type {string | undefined} */
  page;
  /** @type {string | undefined} */
  nextPage;
  /** @type {string | undefined} */
  trouble;
  /** @type {"friend" | "computer" | "mastermind" | undefined} */
  setup;
  wishes = { rules: "classic", audience: "friends", strength: "normal", difficulty: 4 };
  typedCode = "";
  #listAt = Infinity;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.link = new Link(socketUrl(), "Visitor", {
      heard: (message) => app.after((now) => this.#hear(message, now)),
      lost: () => app.after(() => (this.trouble = "The server is not there. Still trying…")),
    });
  }

  /** @param {string | undefined} page */
  turnTo(page) {
    [this.page, this.#listAt] = [page, 0];
  }

  /** Says when it next has something to do. @param {number} now */
  tick(now) {
    if (this.#listAt <= now && !document.hidden) {
      this.#listAt = Infinity;
      this.link.send({ type: "rooms", page: this.page });
    }
    return Infinity;
  }

  view() {
    return lobbyView(this);
  }

  close() {
    this.link.close();
  }

  /** @param {Message} message @param {number} now */
  #hear(message, now) {
    if (message.type === "pong") return;
    this.trouble = message.type === "refused" && isPassing(message) ? BUSY : undefined;
    if (message.type === "rooms") [this.rooms, this.nextPage] = [message.rooms, message.next_page];
    if (message.type === "refused" && !isPassing(message)) this.page = undefined;
    this.#listAt = message.type === "welcome" ? now : now + LIST_EVERY;
  }
}
