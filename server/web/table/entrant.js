// Leads a player through a tournament: entered, ready, at a table, shown the result, and ready again.

/** @import { Message, Place, Refusal, Request, Seated } from "#protocol/types.js" */
/** @import { Seal } from "#table/dice.js" */
/** @import { PrivateLink } from "#table/private-link.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
import { say } from "#protocol/words.js";
import { requestEntry, setHidden } from "#table/actions.js";
import { wasMissed } from "#table/called-off.js";
import { hashOf } from "#table/dice.js";
import { loseLink, receive } from "#table/messages.js";
import { sealOf } from "#table/moving.js";
import { RETRY_AFTER, TOURNAMENT_ID } from "#table/requests.js";
import { SEAT_FORMAT } from "#table/saved-seat.js";
import { Table } from "#table/table.js";
import { tick } from "#table/timing.js";
import { Tournament } from "#table/tournament.js";

/**
 * A player's place, as it is stored.
 * @typedef {object} SavedEntry
 * @property {string} code
 * @property {string} [id] Tells apart the players of one browser. A place of format 1 has none.
 * @property {string} title
 * @property {string} name The name that the player gave, until the server tells another.
 * @property {number} [player] Their number in the standings.
 * @property {string} [store] The id of the store that let the player in last.
 * @property {string} token
 * @property {boolean} [hasEntered] Whether the server has let the player in.
 * @property {string} [nextSalt] The salt that is pledged for the next game, and not shown yet.
 * @property {SavedSeat} [seat] The seat in the latest game.
 * @property {boolean} [isLinked] Whether a private link or a pass to it was made or opened.
 * @property {Seal} [linkSeal] The seal in the link that was opened.
 * @property {string} [holder] The tab that opened it last.
 */

const RESULT_LASTS = { missile_crisis: 7000, mastermind: 3000 };
/** How long to wait for the server to lead a player back to their game. If it does not, the game has ended. */
const SEAT_WAIT = 1000;
/** A player who has been in games for this long without a tap or a key has walked away. */
const IDLE_LIMIT = 60_000;

export class Entrant {
  /** @type {Place | undefined} */
  place;
  /** @type {Table | undefined} */
  table;
  /** Why the last game was left, or what was wrong with it. @type {string | undefined} */
  warning;
  /** When to ask for a game. `Infinity` once that is done. */
  readyAt = Infinity;
  /** Whether the player seems to have walked away. No game is asked for until they say that they are there. */
  isMissed = false;
  /** Whether the page is out of sight, as on a locked phone. No game is asked for or begun meanwhile. */
  isHidden = false;
  /** Whether the player has asked for the live boards. */
  isWatching = false;
  /**
   * Why there is no place. The organiser has `removed` it, or its token has become `void`, as when it was given back on
   * another device, or it was `never` opened by its link.
   * @type {"removed" | "void" | "never" | undefined}
   */
  lostPlace;
  #isQueued = false;
  /** When to enter the table's room to see how its game ended. */
  #resumeAt = Infinity;
  /** When the first game since the player's last tap or key began. @type {number | undefined} */
  #idleSince;
  #isCatchingUp = false;
  /** Until when the table's result is shown, once it has one. @type {number | undefined} */
  #resultUntil;

  /** @param {SavedEntry} entry @param {() => string} random gives fresh salts */
  constructor(entry, random) {
    this.tournament = new Tournament(requestToEnter(entry), isUntried(entry) ? undefined : entry);
    this.entry = entry;
    this.random = random;
  }

  /** The game at the table, as the tournament sees it. */
  get game() {
    return this.place?.game?.room === this.table?.code ? this.place?.game : undefined;
  }

  /** Takes in a message, after the tournament has. @param {Message} message @param {number} now */
  receive(message, now) {
    switch (message.type) {
      case "welcome":
        // The table waits to be led back to its room.
        return;
      case "entered":
        this.#isCatchingUp = true;
        this.#save({ hasEntered: true, player: message.player, store: this.tournament.store });
        this.tournament.entry = requestToEnter(this.entry);
        return this.isWatching ? this.watch(true) : undefined;
      case "place":
        this.place = message;
        if (message.name !== this.entry.name) this.#save({ name: message.name });
        return this.#isCatchingUp ? this.#catchUp(now) : undefined;
      case "standings":
        return this.entry.title === "" && message.title ? this.#save({ title: message.title }) : undefined;
      case "queued":
        this.table = undefined;
        return;
      case "seated":
        return this.#sitDown(message, now);
      case "removed":
        return this.#losePlace("removed");
      case "refused":
        return this.#receiveRefusal(message, now);
      default:
        if (this.table) receive(this.table, message, now);
    }
  }

  /** Notes a tap or a key. */
  noteSignOfLife() {
    this.#idleSince = undefined;
  }

  /** Asks for the next game without waiting. @param {number} now */
  goOn(now) {
    this.isMissed = false;
    this.readyAt = now;
  }

  /** Turns the live boards on or off. @param {boolean} isOn */
  watch(isOn) {
    const { tournament } = this;
    this.isWatching = isOn;
    tournament.closest = undefined;
    tournament.request(TOURNAMENT_ID.boards, { type: "follow", tournament: tournament.code, boards: isOn });
  }

  /** Makes a link to the place, with the game in play if there is one. @returns {PrivateLink} */
  linkToPlace() {
    const { code, token, seat } = this.entry;
    this.#save({ isLinked: true });
    this.table?.saveSeat({ isLinked: true });
    return { kind: "place", code, token, seal: seat?.verdict ? undefined : sealOf(seat) };
  }

  loseLink() {
    this.readyAt = Infinity;
    this.#resumeAt = Infinity;
    this.#isQueued = false;
    if (this.table) loseLink(this.table);
  }

  /** @param {number} now */
  tick(now) {
    if (this.lostPlace) return;
    if (this.table) this.#followTable(this.table, now);
    if (this.isHidden && this.#isQueued) this.#leaveQueue(now);
    if (this.readyAt > now) return;
    if (this.tournament.phase === "finished") {
      this.readyAt = Infinity;
      this.#leaveTable();
    } else if (!this.isHidden && !this.isMissed) {
      this.#askForGame();
    }
  }

  #askForGame() {
    // The salt stays until a game takes it, as a player who reconnects may have been paired meanwhile.
    const nextSalt = this.entry.nextSalt ?? this.random();
    this.#save({ nextSalt });
    const pledge = this.tournament.standings?.game === "mastermind" ? undefined : hashOf(nextSalt);
    this.tournament.request(TOURNAMENT_ID.ready, { type: "ready", pledge });
    this.readyAt = Infinity;
    this.#isQueued = true;
  }

  /** Takes `ready` back, under the same `id`, so that one that was put off is not sent again. @param {number} now */
  #leaveQueue(now) {
    this.tournament.request(TOURNAMENT_ID.ready, { type: "unready" });
    this.#isQueued = false;
    this.readyAt = now;
  }

  /** Goes on after a new connection. A game that ended meanwhile is shown and checked first. @param {number} now */
  #catchUp(now) {
    const { seat, store } = this.entry;
    this.#isCatchingUp = false;
    if (!seat || seat.verdict) {
      this.readyAt = (this.table && this.#resultUntil) ?? now;
      return;
    }
    this.#openTable({ ...seat, store });
    this.#resumeAt = this.#isCounted ? now : now + SEAT_WAIT;
  }

  /** Whether the tournament has given points for the game at the table. */
  get #isCounted() {
    return this.game?.points !== undefined;
  }

  /** @param {Seated} seated @param {number} now */
  #sitDown(seated, now) {
    const { room, seat, token } = seated;
    const { nextSalt = this.random(), seat: last } = this.entry;
    this.#isQueued = false;
    this.#resumeAt = Infinity;
    this.#idleSince ??= now;
    const fresh = { format: SEAT_FORMAT, id: room, name: "", token, room, seat, salt: nextSalt };
    const savedSeat = last?.room === room ? last : fresh;
    if (savedSeat === fresh) this.#save({ seat: fresh, nextSalt: undefined });
    receive(this.#openTable(savedSeat), seated, now);
    if (this.isWatching) this.watch(false);
  }

  /** @param {SavedSeat} savedSeat */
  #openTable(savedSeat) {
    const { isLinked, linkSeal } = this.entry;
    if (!this.table || this.table.code !== savedSeat.room)
      this.table = new Table({ ...savedSeat, isLinked, linkSeal }, this.random);
    this.table.link = "entering";
    this.table.store = this.tournament.store;
    this.table.isHidden = this.isHidden;
    this.readyAt = Infinity;
    this.#resultUntil = undefined;
    return this.table;
  }

  /** @param {Refusal & { type: "refused" }} refusal @param {number} now */
  #receiveRefusal(refusal, now) {
    const { tournament, table } = this;
    const { id = 0, reason } = refusal;
    if (tournament.refusal) {
      const isGone = tournament.isUnknown || !this.entry.hasEntered;
      if (!isGone || tournament.isStoreWrong) return;
      const why = isUntried(this.entry) ? "never" : "void";
      this.#losePlace(reason === "bad_token" ? why : undefined);
    } else if (id === TOURNAMENT_ID.ready) {
      // The game that is in the way is about to be shown, or about to end.
      if (reason === "not_now" && (!table || table.verdict)) this.readyAt = now + RETRY_AFTER;
    } else if (table && id < TOURNAMENT_ID.entry) {
      receive(table, refusal, now);
      // A room that has gone was not broken off, whatever the table last saw of it.
      if (table.exit) table.room = undefined;
    }
  }

  /** @param {Entrant["lostPlace"]} why */
  #losePlace(why) {
    this.lostPlace = why;
    this.table = undefined;
    this.tournament.effects.push({ forget: this.entry });
  }

  /** @param {Table} table @param {number} now */
  #followTable(table, now) {
    const { tournament } = this;
    if (this.#resumeAt <= now) {
      this.#resumeAt = Infinity;
      requestEntry(table);
    }
    setHidden(table, this.isHidden);
    tick(table, now);
    for (const effect of table.effects.splice(0)) {
      if ("send" in effect) tournament.effects.push(effect);
      else this.#save({ seat: "save" in effect ? effect.save : undefined });
    }

    const { exit, room, verdict } = table;
    if (exit && room && !room.result) {
      // The server has cheated or lost count, so its next game could not be trusted either.
      tournament.refusal = { reason: "bad_message", message: exit.note ?? "" };
      this.table = undefined;
    } else if (exit) {
      this.warning = exit.note;
      this.isMissed ||= wasMissed(table) && !this.isHidden;
      this.table = undefined;
      this.readyAt = now;
    } else if (this.isHidden && room?.phase === "agreeing" && !table.commitments) {
      // The player was paired just as the page was hidden. Leaving frees the other player at once.
      this.#leaveTable();
      this.readyAt = now;
    } else if (room && verdict && this.#resultUntil === undefined) {
      this.#resultUntil = now + RESULT_LASTS[room.game];
      this.warning = verdict.kind === "foul" ? say("player-last-foul", { why: verdict.why }) : undefined;
      this.isMissed = wasMissed(table) || now - (this.#idleSince ?? now) > IDLE_LIMIT;
      this.readyAt = this.#resultUntil;
    } else if (tournament.phase === "finished" && !room?.result && !this.#isCounted) {
      this.#leaveTable();
    }
  }

  #leaveTable() {
    if (this.table?.link === "up") this.tournament.send({ type: "leave" });
    this.table = undefined;
  }

  /** @param {Partial<SavedEntry>} changes */
  #save(changes) {
    this.entry = { ...this.entry, ...changes };
    this.tournament.effects.push({ save: this.entry });
  }
}

/**
 * The place that a link or a pass opens. One that this device has already keeps all that it has noted.
 * @param {PrivateLink} link @param {SavedEntry[]} own @param {() => string} random @returns {SavedEntry}
 */
export function placeOfLink({ code, token, seal }, own, random) {
  const known = own.find((it) => it.code === code && it.token === token);
  const entry = known ?? { code, token, id: random().slice(0, 16), title: "", name: "", hasEntered: true };
  return { ...entry, isLinked: true, linkSeal: seal ?? known?.linkSeal };
}

/** Whether a place has come by a link, and no store is yet known to have it. @param {SavedEntry} entry */
function isUntried({ isLinked, store }) {
  return isLinked && store === undefined;
}

/** @param {SavedEntry} entry @returns {Request} */
function requestToEnter({ code, token, hasEntered }) {
  return { type: "enter", tournament: code, ...(hasEntered ? { token } : { new_token: token }) };
}
