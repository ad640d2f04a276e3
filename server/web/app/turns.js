// Finds out whose turn it is in each game by days, by watching it for a moment on a connection of its own.

/** @import { Message } from "#protocol/types.js" */
/** @import { OwnGame } from "#ui/screens.js" */
/** @import { App } from "#app/app.js" */

const LOOK_EVERY = 60_000;
const MAX_GAMES = 16;

export class Turns {
  /** The games of this round that are still to be looked at. The first has been asked for. @type {OwnGame[]} */
  #queue = [];
  /** What this round has found. It is shown all at once, so that the rows move only once. @type {Map<OwnGame, OwnGame["look"]>} */
  #looks = new Map();
  #lookAt = Infinity;
  /** @type {string | undefined} */
  #store;

  /** @param {App} app @param {OwnGame[]} games @param {(game: OwnGame, store?: string) => unknown} onEnded is called for one that is over or gone, or whose seat was freed */
  constructor(app, games, onEnded) {
    this.games = games.slice(0, MAX_GAMES);
    this.onEnded = onEnded;
    this.link = app.connect(this);
  }

  /** @param {number} now */
  tick(now) {
    if (now < this.#lookAt || document.hidden) return;
    this.#lookAt = Infinity;
    this.#queue = this.games.filter((it) => !it.ending);
    this.#looks.clear();
    this.#lookAtNext(now);
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    if (message.type === "welcome") {
      this.#store = message.store;
      this.#lookAt = now;
    }
    if (message.type !== "snapshot" && message.type !== "refused") return;
    const game = this.#queue.shift();
    if (!game) return;
    if (message.type === "snapshot") this.link.send({ type: "leave" });
    const seat = game.savedSeat?.seat ?? 0;
    if (message.type === "snapshot" && !message.result && message.players[seat])
      this.#looks.set(game, { room: message, at: now });
    else if (message.type === "snapshot" || message.reason === "no_such_room")
      this.onEnded(game, this.#store);
    this.#lookAtNext(now);
  }

  /** Forgets what was found, as it may no longer be true. */
  loseLink() {
    this.#lookAt = Infinity;
    this.#queue = [];
    for (const game of this.games) game.look = undefined;
  }

  /** @param {number} now */
  #lookAtNext(now) {
    const room = this.#queue[0]?.savedSeat?.room;
    if (room) return this.link.send({ type: "watch", room });
    for (const game of this.games) game.look = this.#looks.get(game);
    this.#lookAt = now + LOOK_EVERY;
  }
}
