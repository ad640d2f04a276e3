// All that the page knows of one room, as a function of messages, actions and time. It does no I/O: what it
// wants done, it lists as effects.

/** @import { Advice, Banks, Odds, Opening, RaceTerms, Request, Room, Seat } from "#protocol/types.js" */
/** @import { Verdict } from "#table/audit.js" */
/** @import { Commitments } from "#table/dice.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
import { hashOf } from "#table/dice.js";
import { launchesMatter } from "#table/outlook.js";
import { REQUEST_ID, Requester } from "#table/requests.js";
import { isRace, otherSeat } from "#table/room.js";
import { Transcript } from "#table/transcript.js";

/**
 * @typedef {{ to: "stop" | "elsewhere", note: string }
 *   | { to: "watch", room: string, note?: string }
 *   | { to: "tournament", code: string, note?: string }
 *   | { to: "again", opening: Opening, note: string }} Exit Where a table that is of no more use leads.
 */

const OFFER_COMPUTER_AFTER = 15_000;
/** How much of a turn clock a pause may use up. */
const PAUSE_SHARE = 0.3;

/** @param {string} note @returns {Exit} */
export function stopWith(note) {
  return { to: "stop", note };
}

/** @extends {Requester<SavedSeat>} */
export class Table extends Requester {
  /** @type {"entering" | "up" | "lost" | "stopped" | "over"} */
  link = "entering";
  /** @type {Room | undefined} */
  room;
  transcript = new Transcript();
  /** @type {Verdict | undefined} */
  verdict;
  /** @type {Exit | undefined} */
  exit;

  /** Whether this server lacks the seat, and is not known to be the one that gave it. */
  isStoreWrong = false;
  /** Whether the page is out of sight. It then agrees to nothing. */
  isHidden = false;
  /** Whether the server only lets this connection into games that it was invited to. */
  isInvitedOnly = false;
  /** Whether this page's address may not last, and the seat that is stored under it be out of reach. */
  isLinkTemporary = false;
  /** In a game by days, the events that came while it was not on show. @type {{ after: number, upTo: number } | undefined} */
  missed;
  /** Terms that this player has changed and not yet proposed. @type {RaceTerms | undefined} */
  draft;
  /** Whether the player has asked to play with no look at the terms. */
  startsAtOnce = false;
  searchAt = 0;
  /** The listed games whose hosts did not answer this search. @type {string[]} */
  passedOver = [];
  /** The rules of somebody who waits for another quick match. @type {RaceTerms["rules"] | undefined} */
  otherSought;

  isLessonOpen = false;
  /** The last warning of fuel, and while it stands, the event that it came after. @type {{ left: number, seq?: number } | undefined} */
  fuelTold;

  watchers = 0;
  isTakingLesson = [false, false];
  /** @type {(number | undefined)[]} */
  awaySince = [];
  /** For each absent seat that the server is counting down, when the other may claim. @type {(number | undefined)[]} */
  claimAt = [];
  /** @type {number | undefined} */
  turnEnds;
  /** The time banks, as they stood `at` that time. @type {(Banks & { at: number }) | undefined} */
  banks;
  /** Whether the server has stopped the turn clock. */
  isClockStopped = false;
  lastEventAt = 0;
  /** @type {Seat | undefined} */
  rematchOffered;
  /** The hint for the order that is awaited. @type {Advice | undefined} */
  hint;
  /** A spectator's odds, in order. @type {Odds[]} */
  odds = [];
  isAuto = false;
  /** The time until which automatic throwing waits. */
  heldUntil = 0;

  /**
   * @param {SavedSeat | string} entry A player's saved seat, or the code of a room to watch.
   * @param {() => string} random gives fresh salts and tokens
   */
  constructor(entry, random) {
    super();
    this.random = random;
    this.savedSeat = typeof entry === "string" ? undefined : entry;
    this.code = typeof entry === "string" ? entry : entry.room;
    /** @type {Commitments | undefined} */
    this.commitments = this.savedSeat?.seals;
  }

  get seat() {
    return this.savedSeat?.seat;
  }

  get ownPlayer() {
    return this.seat === undefined ? undefined : this.room?.players[this.seat];
  }

  /** Whether two players take turns at this device. */
  get isShared() {
    return this.savedSeat !== undefined && this.room?.opponent === "keyboard";
  }

  /** Whom "you" means. At a shared device it would be unclear, so both go by name. */
  get me() {
    return this.isShared ? undefined : this.seat;
  }

  /** Whether this device acts for that seat. @param {Seat} seat */
  plays(seat) {
    return this.isShared || seat === this.seat;
  }

  get isQuick() {
    return this.rulesSought !== undefined;
  }

  /** The rules of this player's quick match. A seat that an earlier release stored may have `quick_match`. */
  get rulesSought() {
    const opening = this.savedSeat?.opening;
    if (opening?.type === "quick_match") return "classic";
    return opening?.type === "seek" ? opening.rules : undefined;
  }

  get isSearching() {
    return this.isQuick && this.room?.phase === "waiting";
  }

  /** Whether this player made the room, for a person who has its link. */
  get isHost() {
    const opening = this.savedSeat?.opening;
    return this.seat === 0 && opening?.type === "create" && !opening.opponent;
  }

  /** Whether the table is in its room, with no action of this player's on its way. */
  get isReady() {
    return this.link === "up" && !this.unanswered.has(REQUEST_ID.action);
  }

  /** Whether being away is normal. Before play, that is for a player who has offered or accepted such terms. */
  get isByDays() {
    const { room, seat } = this;
    if (room?.game !== "missile_crisis") return false;
    if (isRace(room) || seat === undefined) return !!room.terms.turn_days;
    const offer = seat === 0 || room.series ? room.terms : undefined;
    return !!(this.ownPlayer?.proposal ?? offer)?.turn_days;
  }

  /** The length of the turn clock, or 0 if there is none. */
  get turnSeconds() {
    return this.room?.game === "missile_crisis" ? this.room.terms.turn_seconds : 0;
  }

  get isTimed() {
    return !this.isByDays && (this.turnEnds !== undefined || this.banks?.running !== undefined);
  }

  /** Whether the clock is running for something that this player must do by hand. */
  get isOnTheClock() {
    const next = this.room?.next;
    return next !== undefined && this.plays(next.seat) && this.isTimed && !this.isAutomatic;
  }

  /** Whether the next throw or order is of a kind that the table makes by itself. */
  get isAutomatic() {
    return this.room?.next?.action === "roll" ? this.isAuto : this.isSailingHome;
  }

  /** Whether the table gives this player's orders, as no launch can matter any more. */
  get isSailingHome() {
    const { room } = this;
    if (!this.isAuto || !this.savedSeat || !isRace(room) || !room.missiles || !room.next) return false;
    return !launchesMatter(room);
  }

  /** Whether hints are offered: only against the computer, and with missiles. */
  get hasHints() {
    const isComputer = this.room?.opponent === "computer" && this.room.missiles !== undefined;
    return isComputer && this.savedSeat !== undefined;
  }

  /** Whether a hint would be the first of a match on the voyage, and so cost its star. */
  get isStarAtStake() {
    return this.room?.captain !== undefined && !this.savedSeat?.hints;
  }

  /** Whether Mastermind's coach is offered during play. */
  get hasCoach() {
    return this.room?.game === "mastermind" && !this.room.tournament && !this.isInvitedOnly;
  }

  get crossed() {
    return this.savedSeat?.crossed ?? [];
  }

  get isHintComing() {
    return this.unanswered.has(REQUEST_ID.hint);
  }

  get isAlone() {
    return this.seat !== undefined && this.awaySince[otherSeat(this.seat)] !== undefined;
  }

  /**
   * The cost of being away: it `ends_room` for the other player too, a `clock` runs on, the other may `claim` the win,
   * the game `waits`, or it is by `days`. Nothing, if there is nothing to lose or to come back to.
   * @returns {"ends_room" | "clock" | "claim" | "waits" | "days" | undefined}
   */
  get absence() {
    const { room, seat, isHost } = this;
    if (!room || seat === undefined || room.result) return undefined;
    if (this.isByDays) return "days";
    if (room.game === "mastermind") return room.guesses?.length ? "waits" : undefined;
    if (room.tournament && room.phase !== "playing") return "clock";
    if (room.phase !== "playing") return isHost || (room.series && !room.opponent) ? "ends_room" : undefined;
    if (room.terms.turn_seconds > 0 || room.terms.bank_seconds) return "clock";
    return room.opponent || room.tournament ? "waits" : "claim";
  }

  /** Whether the seat's pledge was made by another device. */
  get isPledgedElsewhere() {
    const { savedSeat } = this;
    const pledge = this.ownPlayer?.pledge;
    return savedSeat?.isLinked === true && pledge !== undefined && pledge !== hashOf(savedSeat.salt);
  }

  /** Whether the terms can be accepted only on the device that made the pledge. */
  get lacksSalt() {
    return this.room?.phase === "agreeing" && this.isPledgedElsewhere && !this.ownPlayer?.salt;
  }

  get mayCallOff() {
    return this.absence === "days" && this.room?.phase !== "playing";
  }

  get hasStandingOffer() {
    return this.rematchOffered !== undefined && this.rematchOffered === this.seat;
  }

  get mayRematch() {
    const isOver = this.verdict !== undefined && isRace(this.room);
    return isOver && this.isReady && !this.hasStandingOffer && !this.isAlone;
  }

  get mayWithdrawRematch() {
    return this.hasStandingOffer && this.isReady;
  }

  /** What this player can do now. */
  get awaited() {
    const next = this.room?.next;
    return this.isReady && next && this.plays(next.seat) ? next : undefined;
  }

  /** The latest proposal, or else the offer. @returns {RaceTerms | undefined} */
  get termsOnOffer() {
    if (this.room?.game !== "missile_crisis") return undefined;
    const { players, terms } = this.room;
    const latest = this.transcript.events.findLast((event) => event.type === "proposed")?.seat ?? 0;
    return players[latest]?.proposal ?? players[otherSeat(latest)]?.proposal ?? terms;
  }

  /** The terms to show: this player's own changes, or else those on offer. */
  get termsShown() {
    return this.draft ?? this.termsOnOffer;
  }

  /** The milliseconds in a seat's time bank, if the match has banks. @param {Seat} seat @param {number} now */
  bankLeft(seat, now) {
    const { banks } = this;
    return banks && Math.max(0, banks.millis[seat] - (banks.running === seat ? now - banks.at : 0));
  }

  /** Milliseconds until this player may claim the win, if the server is counting. @param {number} now */
  claimLeft(now) {
    if (this.seat === undefined || this.link !== "up" || this.room?.phase !== "playing") return undefined;
    const at = this.claimAt[otherSeat(this.seat)];
    return at === undefined ? undefined : Math.max(0, at - now);
  }

  /** @param {number} now */
  mayClaim(now) {
    return this.isReady && this.claimLeft(now) === 0;
  }

  /** Whether a quick match has found nobody for so long that the computer is offered. @param {number} now */
  offersComputer(now) {
    return this.isSearching && now >= this.lastEventAt + OFFER_COMPUTER_AFTER;
  }

  /** Holds automatic throwing, for less if the turn clock is short. @param {number} pause @param {number} now */
  hold(pause, now) {
    this.heldUntil = now + Math.min(pause, (this.turnSeconds || Infinity) * 1000 * PAUSE_SHARE);
  }

  /** Sends an action of the player's. @param {Request} request */
  act(request) {
    this.request(REQUEST_ID.action, request);
  }

  /**
   * Moves to another room, and forgets the old one's commitments.
   * @param {string | undefined} room @param {Partial<SavedSeat> & { salt: string }} seat
   */
  moveTo(room, seat) {
    this.room = undefined;
    this.commitments = undefined;
    this.verdict = undefined;
    this.rematchOffered = undefined;
    this.draft = undefined;
    this.missed = undefined;
    this.code = room;
    this.link = "entering";
    this.transcript = new Transcript();
    this.unanswered.clear();
    this.saveSeat({
      ...seat,
      room,
      nextSalt: undefined,
      verdict: undefined,
      seen: undefined,
      hints: undefined,
    });
  }

  /** @param {Partial<SavedSeat>} [changes] */
  saveSeat(changes) {
    if (!this.savedSeat) return;
    this.savedSeat = { ...this.savedSeat, ...changes, seals: this.commitments };
    this.effects.push({ save: this.savedSeat });
  }

  forgetSeat() {
    if (this.savedSeat) this.effects.push({ forget: this.savedSeat });
  }

  /** @param {Exit} exit */
  end(exit) {
    this.link = "over";
    this.exit = exit;
  }
}
