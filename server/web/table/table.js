// All that the page knows of one room, as a function of messages, actions and time. It does no I/O: what it
// wants done, it lists as chores.

/** @import { Opening, RaceTerms, Request, Room, Seat } from "../protocol.js" */
/** @import { Verdict } from "./audit.js" */
/** @import { Seals } from "./dice.js" */
/** @import { Ticket } from "./ticket.js" */
import { otherSeat } from "./room.js";
import { Transcript } from "./transcript.js";

/**
 * @typedef {{ send: Request } | { keep: Ticket } | { forget: Ticket }} Chore
 * @typedef {{ to: "stop" | "elsewhere", note: string }
 *   | { to: "watch", room: string, note?: string }
 *   | { to: "open", opening: Opening, note: string }} Parting Where a table that is of no more use leads.
 */

/** The `id` of each kind of request, by which its refusal is known. */
export const ASKED = { entry: 1, record: 2, action: 3, talk: 4 };
const CLAIM_AFTER = 60_000;
const QUICK_PATIENCE = 15_000;
/** How much of a turn clock a pause may use up. */
const PAUSE_SHARE = 0.3;

export class Table {
  /** @type {"entering" | "up" | "lost" | "stopped" | "over"} */
  link = "entering";
  /** @type {Room | undefined} */
  room;
  transcript = new Transcript();
  /** @type {Verdict | undefined} */
  verdict;
  /** @type {Parting | undefined} */
  parting;

  watchers = 0;
  /** @type {(number | undefined)[]} */
  awaySince = [];
  /** @type {number | undefined} */
  turnEnds;
  lastEventAt = 0;
  /** @type {Seat | undefined} */
  rematchOffered;
  isAuto = false;
  /** Automatic throwing waits until then. */
  heldUntil = 0;

  /**
   * By `id`. One that was refused for now has a `retryAt`.
   * @type {Map<number, { request: Request, retryAt?: number }>}
   */
  unanswered = new Map();
  /** @type {Chore[]} */
  chores = [];

  /** @param {Ticket | string} entry A player's ticket, or the code of a room to watch. */
  constructor(entry) {
    this.ticket = typeof entry === "string" ? undefined : entry;
    this.code = typeof entry === "string" ? entry : entry.room;
    /** @type {Seals | undefined} */
    this.seals = this.ticket?.seals;
  }

  get seat() {
    return this.ticket?.seat;
  }

  get isQuick() {
    return this.ticket?.opening?.type === "quick_match";
  }

  /** In the room, with no action of this player's on its way. */
  get isReady() {
    return this.link === "up" && !this.unanswered.has(ASKED.action);
  }

  /** Whether the server has put something off. */
  get isPutOff() {
    return [...this.unanswered.values()].some((it) => it.retryAt !== undefined);
  }

  /** What this player can do now. */
  get awaited() {
    const next = this.room?.next;
    return this.isReady && next?.seat === this.seat ? next : undefined;
  }

  /** The latest proposal, or else the offer. @returns {RaceTerms | undefined} */
  get termsOnOffer() {
    if (this.room?.game !== "missile_crisis") return undefined;
    const { players, terms } = this.room;
    const latest = this.transcript.events.filter((event) => event.type === "proposed").at(-1)?.seat ?? 0;
    return players[latest]?.proposal ?? players[otherSeat(latest)]?.proposal ?? terms;
  }

  /** @param {number} now */
  mayClaim(now) {
    const since = this.seat === undefined ? undefined : this.awaySince[otherSeat(this.seat)];
    return this.room?.phase === "playing" && this.isReady && now >= (since ?? Infinity) + CLAIM_AFTER;
  }

  /** Whether a quick match has found nobody for so long that the computer is offered. @param {number} now */
  offersComputer(now) {
    return this.isQuick && this.room?.phase === "waiting" && now >= this.lastEventAt + QUICK_PATIENCE;
  }

  /** Holds automatic throwing, for less if the turn clock is short. @param {number} pause @param {number} now */
  hold(pause, now) {
    const seconds = this.room?.game === "missile_crisis" ? this.room.terms.turn_seconds : 0;
    this.heldUntil = now + (seconds > 0 ? Math.min(pause, seconds * 1000 * PAUSE_SHARE) : pause);
  }

  /** @param {number} id @param {Request} request */
  ask(id, request) {
    this.unanswered.set(id, { request });
    this.chores.push({ send: { ...request, id } });
  }

  /** @param {Partial<Ticket>} [changes] */
  keepSeat(changes) {
    if (!this.ticket) return;
    this.ticket = { ...this.ticket, ...changes, seals: this.seals };
    this.chores.push({ keep: this.ticket });
  }

  forgetSeat() {
    if (this.ticket) this.chores.push({ forget: this.ticket });
  }

  /** @param {Parting} parting */
  part(parting) {
    [this.link, this.parting] = ["over", parting];
  }
}
