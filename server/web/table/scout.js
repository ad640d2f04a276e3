// Finds the best listed game to watch, by looking into a few rooms now and then. It does no I/O.

/** @import { Listing, Message, Request, Room } from "#protocol/types.js" */
import { routesOf } from "#table/outlook.js";
import { isRace, sortedBy } from "#table/room.js";

const LOOK_EVERY = 2000;
const MAX_ROOMS = 8;
const MAX_PAGES = 4;
/** A level's lead counts as much as so many moves. */
const MOVES_IN_A_LEVEL = 3;

export class Scout {
  /** What is to be sent. @type {Request[]} */
  requests = [];
  /** The code of the game to show. @type {string | undefined} */
  found;
  /** Why there is no game to show. @type {"none" | "still" | undefined} */
  lack;
  #lookAt = Infinity;
  #pages = 0;
  /** The rooms of this round that are still to be looked at. @type {string[]} */
  #queue = [];
  /** @type {Room[]} */
  #rooms = [];
  /** Each room's `seq` at the last round. @type {Map<string, number>} */
  #before = new Map();

  /** @param {Map<string, number>} stalled The `seq` at which each game was left, as nobody moved. */
  constructor(stalled) {
    this.stalled = stalled;
  }

  /** @param {number} now */
  tick(now) {
    if (now < this.#lookAt) return;
    this.#lookAt = Infinity;
    this.#pages = 0;
    this.#queue = [];
    this.#rooms = [];
    this.requests.push({ type: "rooms" });
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    if (message.type === "welcome") this.#lookAt = now;
    if (message.type === "rooms") {
      this.#queue.push(...message.rooms.filter(isLive).map((it) => it.room));
      this.#pages++;
      const page = message.next_page;
      const fresh = this.#queue.filter((code) => !this.stalled.has(code));
      if (page && fresh.length < MAX_ROOMS && this.#pages < MAX_PAGES) {
        this.requests.push({ type: "rooms", page });
        return;
      }
      this.#queue = sortedBy(this.#queue, (code) => this.stalled.has(code)).slice(0, MAX_ROOMS);
    } else if (message.type === "snapshot") {
      this.requests.push({ type: "leave" });
      if (isLive(message)) this.#rooms.push(message);
    } else if (message.type !== "refused") return;

    const room = this.#queue.shift();
    if (room) this.requests.push({ type: "watch", room });
    else this.#choose(now);
  }

  /** Takes the closest game that has moved since the last round, or else one that has not been seen to stall. @param {number} now */
  #choose(now) {
    const rooms = sortedBy(this.#rooms, leadIn);
    const fresh = rooms.filter(({ room, seq }) => seq !== this.stalled.get(room));
    const moving = fresh.find(({ room, seq }) => seq > (this.#before.get(room) ?? Infinity));
    const hasSeenEnough = fresh.length === 1 || this.#before.size > 0;
    this.found = (moving ?? (hasSeenEnough ? fresh[0] : undefined))?.room;
    this.lack = fresh.length > 0 ? undefined : rooms.length > 0 ? "still" : "none";
    this.#before = new Map(rooms.map(({ room, seq }) => [room, seq]));
    this.#lookAt = now + LOOK_EVERY;
  }
}

/** @param {Listing | Room} room */
function isLive({ phase, players, terms }) {
  return phase === "playing" && players.every((it) => it.present) && !("turn_days" in terms);
}

/** How far one player is ahead, in moves. Mastermind has no rival, and comes after any race. @param {Room} room */
function leadIn(room) {
  if (!isRace(room)) return Number.MAX_SAFE_INTEGER;
  const [a, b] = routesOf(room) ?? [[], []];
  return Math.abs(b.length - a.length + MOVES_IN_A_LEVEL * (room.score[0] - room.score[1]));
}
