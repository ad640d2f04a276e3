// All that the page knows of one tournament, whoever is looking. Like a table, it does no I/O.

/** @import { Boards, Control, Message, Organise, Refusal, Request, Room, Standings } from "#protocol/types.js" */
/** @import { SavedEntry } from "#table/entrant.js" */
import { tokenOfPass } from "#table/private-link.js";
import { isPassing, Requester, TOURNAMENT_ID } from "#table/requests.js";
import { isHeldBy } from "#table/saved-seat.js";

/** How long one game stays large. The closest changes with almost every move, which nobody could follow. */
const LARGE_BOARD_STAYS = 10_000;

/** @param {string} tournament its code @param {string} token @returns {Request} */
export function requestToOversee(tournament, token) {
  return { type: "organise", tournament, token, action: "oversee" };
}

/** @extends {Requester<SavedEntry>} */
export class Tournament extends Requester {
  /** @type {"entering" | "up" | "lost"} */
  link = "entering";
  /** @type {Standings | undefined} */
  standings;
  /** Why there is no going on. @type {Refusal | undefined} */
  refusal;

  /** The game to show large. @type {Room | undefined} */
  closest;
  /** The other games. Each keeps its place until it ends, so there may be holes. @type {(Room | undefined)[]} */
  games = [];

  /** Names the store that is known to have the tournament. @type {{ store?: string } | undefined} */
  #holder;
  #toldAt = 0;
  #closestSince = 0;
  /** @type {number | undefined} */
  #lostAt;

  /**
   * @param {Request} entry What to ask on each connection: `create_tournament`, `organise`, `enter` or `follow`.
   * @param {{ store?: string }} [saved] The place or the organiser's key that the browser has from before.
   */
  constructor(entry, saved) {
    super();
    /** @type {Request} */
    this.entry = entry;
    this.#holder = saved;
  }

  /** The tournament's code. A new one has none until the server has made it. */
  get code() {
    return this.standings?.tournament ?? ("tournament" in this.entry ? this.entry.tournament : "");
  }

  get phase() {
    return this.standings?.phase;
  }

  /** Whether the server has said that it knows no such code, or no such token. */
  get isUnknown() {
    return this.refusal?.reason === "no_such_room" || this.refusal?.reason === "bad_token";
  }

  /** Whether the server lacks this tournament or its token, and is not known to be the one that had them. */
  get isStoreWrong() {
    return this.isUnknown && this.#holder !== undefined && !isHeldBy(this.#holder, this.store);
  }

  /** The milliseconds left. Before the start, the whole length. @param {number} now */
  timeLeft(now) {
    return this.#countDown(this.standings?.seconds_left ?? this.standings?.seconds ?? 0, now);
  }

  /** Once time is up, how long the games in play have left to count. @param {number} now */
  closingLeft(now) {
    const seconds = this.standings?.closing_seconds;
    return seconds === undefined ? undefined : this.#countDown(seconds, now);
  }

  get isOffline() {
    return this.link !== "up";
  }

  /** Whether new games begin. @param {number} now */
  isPairing(now) {
    return this.phase === "playing" && this.timeLeft(now) > 0;
  }

  /** Whether no more games will begin, unless time is added. @param {number} now */
  isTimeUp(now) {
    return this.timeLeft(now) === 0;
  }

  /** Whether a newcomer may enter. @param {number} now */
  takesEntries(now) {
    return !!this.standings?.open && !this.isTimeUp(now);
  }

  /** Does one of the things that only the organiser can. @param {Control} action @param {Partial<Organise>} [fields] */
  control(action, fields) {
    if (this.isOffline || this.entry.type !== "organise") return;
    this.request(TOURNAMENT_ID.control, { ...this.entry, action, ...fields });
  }

  /** Moves a player's place to the token of a pass. @param {number} player @param {string} pass */
  giveBack(player, pass) {
    this.control("give_back", { player, new_token: tokenOfPass(this.code, pass) });
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    switch (message.type) {
      case "welcome":
        this.store = message.store;
        this.refusal = undefined;
        return this.request(TOURNAMENT_ID.entry, this.entry);
      case "organising":
        this.entry = requestToOversee(message.tournament, message.token);
        return this.request(TOURNAMENT_ID.entry, this.entry);
      case "standings":
        return this.#receiveStandings(message, now);
      case "boards":
        return this.#placeGames(message, now);
      case "refused":
        return this.#receiveRefusal(message, now);
    }
  }

  /** Notes a lost connection, and stops the timer, as a server that is down does too. @param {number} now */
  loseLink(now) {
    this.link = "lost";
    this.#lostAt ??= now;
    this.unanswered.clear();
  }

  /** @param {Standings} standings @param {number} now */
  #receiveStandings(standings, now) {
    this.standings = standings;
    this.link = "up";
    this.#holder = { store: this.store };
    this.#toldAt = now;
    this.#lostAt = undefined;
    // An answer looks like any other standings, so a request is kept in case its refusal is still to come.
    for (const asked of this.unanswered.values()) if (!asked.retryAt) asked.delay = undefined;
  }

  /** @param {Refusal} refusal @param {number} now */
  #receiveRefusal(refusal, now) {
    const { id = 0, reason, message } = refusal;
    if (isPassing(refusal)) return this.putOff(id, now, message);
    const isOfHello = !id && !this.standings;
    const isNoGameToCome = id === TOURNAMENT_ID.ready && reason !== "not_now";
    if (id === TOURNAMENT_ID.entry || isOfHello || isNoGameToCome) this.refusal ??= refusal;
  }

  /** @param {number} seconds @param {number} now */
  #countDown(seconds, now) {
    const passed = this.phase === "playing" ? (this.#lostAt ?? now) - this.#toldAt : 0;
    return Math.max(0, seconds * 1000 - passed);
  }

  /** @param {Boards} boards @param {number} now */
  #placeGames(boards, now) {
    const all = /** @type {Room[]} */ (boards.games);
    const shown = all.find((it) => it.room === this.closest?.room);
    const stays = now < this.#closestSince + LARGE_BOARD_STAYS && shown;
    this.closest = stays || (all.find((it) => it.room === boards.closest) ?? all[0]);
    if (this.closest !== shown) this.#closestSince = now;
    const others = all.filter((it) => it !== this.closest);
    const kept = this.games.map((old) => others.find((it) => it.room === old?.room));
    const fresh = others.filter((it) => !kept.includes(it));
    this.games = [...kept.map((it) => it ?? fresh.shift()), ...fresh];
  }
}
