// The first screen's state, and the connection that keeps its list of rooms fresh.

/** @import { App } from "./app.js" */
/** @import { Listing, Message } from "../protocol/types.js" */
/** @import { Choices } from "../ui/screens.js" */
import { homeUrl, socketUrl } from "../browser/address.js";
import { Link } from "../browser/link.js";
import { storedSeats } from "../browser/storage.js";
import { RULE_SETS } from "../protocol/rules.js";
import { isPassing } from "../table/refusals.js";
import { lobbyView } from "../views/lobby.js";
import { BUSY } from "../ui/text.js";

const LIST_EVERY = 2000;

export class Lobby {
  url = homeUrl();
  seats = storedSeats().filter((savedSeat) => !savedSeat.verdict);
  /** @type {Listing[] | undefined} */
  rooms;
  /** @type {string | undefined} */
  page;
  /** @type {string | undefined} */
  nextPage;
  /** @type {string | undefined} */
  problem;
  /** @type {"friend" | "computer" | "mastermind" | undefined} */
  setup;
  /** @type {Choices} */
  choices = { rules: RULE_SETS[0].name, audience: "friends", strength: "normal", difficulty: 4 };
  typedCode = "";
  #listAt = Infinity;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.link = new Link(socketUrl(), "Visitor", {
      received: (message) => app.update((now) => this.#receive(message, now)),
      lost: () => app.update(() => (this.problem = "The server is not there. Still trying…")),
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
  #receive(message, now) {
    if (!["welcome", "rooms", "refused"].includes(message.type)) return;
    this.problem = message.type !== "refused" ? undefined : isPassing(message) ? BUSY : message.message;
    if (message.type === "rooms") [this.rooms, this.nextPage] = [message.rooms, message.next_page];
    if (message.type === "refused" && !isPassing(message)) this.page = undefined;
    this.#listAt = message.type === "welcome" ? now : now + LIST_EVERY;
  }
}
