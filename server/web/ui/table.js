// What is on show at a table besides the room itself: a half-made choice, a note, the level just won, the narration.

/** @import { Message, RaceRoom, RaceTerms, Room, Seat, Square } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
import { same } from "#protocol/json.js";
import { say } from "#protocol/words.js";
import { isWorthTelling } from "#table/refusals.js";
import { carrierOf, isRace } from "#table/room.js";
import { hasFoundListedGame } from "#table/search.js";
import { autoPlayAt } from "#table/timing.js";
import { Coach } from "#ui/coach.js";
import { Notes, Talk } from "#ui/notes.js";
import { Controls } from "#ui/steering.js";
import {
  describeDirection,
  describeSquare,
  describeVerdict,
  nameOf,
  PHRASES,
  termsInSentence,
} from "#ui/text.js";

const ANNOUNCEMENTS_KEPT = 8;
/** How long new terms cannot be accepted, so that a tap that was already on its way does not. */
const NEW_TERMS_PAUSE = 700;

export class TableUi extends Notes {
  /** @type {"help" | "talk" | "hint" | "resign" | "claim" | "leave" | "call off" | "invite" | undefined} */
  dialog;
  isMuted = false;
  talk = new Talk();
  /**
   * A ring of lines for a screen reader, in which only the new one changes.
   * @type {{ number: number, line: string }[]}
   */
  announcements = [];
  #announced = 0;
  /** @type {string | undefined} */
  #phase;
  #wasOnTheClock = false;
  /** @type {string[]} */
  #names = [];
  /** @type {RaceTerms | undefined} */
  #terms;
  /** The time from which the terms on show can be accepted. */
  acceptFrom = 0;

  controls = new Controls(this);
  /** @type {{ seq: number, seat: Seat, from: Square, target: Square } | undefined} */
  missile;
  /**
   * A won level, which stays a while though the next has begun.
   * @type {{ room: RaceRoom, winner: Seat, until: number } | undefined}
   */
  wonLevel;

  /** @param {Table} table */
  constructor(table) {
    super();
    this.table = table;
    this.coach = new Coach(table);
  }

  /** Takes in a message, after the table has. @param {Message} message @param {number} now */
  receive(message, now) {
    const { table, controls } = this;
    const { room, hint } = table;
    const { type } = message;
    if (!room) return;
    this.#followNames(room);
    const line = narrate(table, room, message);
    if (line) {
      this.announcements[this.#announced % ANNOUNCEMENTS_KEPT] = { number: this.#announced, line };
      this.#announced++;
    }

    if (type === "refused" && isWorthTelling(message)) this.showNote(message.message);
    if (type === "said" && !this.isMuted) this.talk.add(describeSaid(room, message));
    const isWaitingAgain = type === "vacated" || (type === "snapshot" && room.invite && !room.seq);
    if (isWaitingAgain && table.isHost) this.showNote(say("waiting-guest-gone"));
    if (type === "proposed" && !same(this.#terms, table.termsShown)) this.acceptFrom = now + NEW_TERMS_PAUSE;
    if (type === "joined") this.note = undefined;
    if (type === "snapshot" && hasFoundListedGame(table)) this.showNote(say("waiting-found-listed"));
    if (["finished", "snapshot"].includes(type)) this.wonLevel = undefined;
    if (["level_started", "snapshot"].includes(type)) this.missile = undefined;
    if (!table.awaited?.protected) controls.aim = undefined;
    if (type === "hint" && hint) controls.aim = "launch" in hint.order ? hint.order.launch : undefined;
    if (!isRace(room)) return;
    if (type === "launched") this.missile = { ...message, from: carrierOf(room, message.seat) };
    if (type === "level_won") this.wonLevel = { room, winner: message.seat, until: table.heldUntil };
  }

  /** Asks first, if leaving would cost something. Says whether it has asked. */
  askBeforeLeaving() {
    const { table } = this;
    const hasCost = table.absence !== undefined && table.absence !== "days" && !table.lacksSalt;
    const isWorthAsking = !table.exit && !table.isStoreWrong && hasCost && !table.room?.guesses;
    if (isWorthAsking) this.dialog = "leave";
    return isWorthAsking;
  }

  /** Does what is due, and gives the time of the next thing here or at the table. @param {number} now */
  tick(now) {
    const { table } = this;
    this.coach.follow();
    this.#closeOutdatedDialog(table);
    if (this.dialog === "claim" && table.claimLeft(now) !== 0) this.dialog = undefined;
    this.#terms = table.termsShown;
    this.dropOldNote(now);
    if (!table.isHidden) this.talk.tick(now);
    if (this.wonLevel && this.wonLevel.until <= now) this.wonLevel = undefined;
    return Math.min(autoPlayAt(table), this.wonLevel?.until ?? Infinity);
  }

  /** Drops whatever may still hold a name that an organiser has changed. @param {Room} room */
  #followNames({ players, tournament }) {
    const names = players.map((it) => it.name);
    if (tournament && this.#names.length > 0 && !same(names, this.#names)) {
      this.announcements = [];
      this.#announced = 0;
      this.note = undefined;
      this.talk = new Talk();
      this.wonLevel = undefined;
    }
    this.#names = names;
  }

  /**
   * Closes a question whose words may no longer be true, or another dialog that would hide a clock or a result.
   * @param {Table} table
   */
  #closeOutdatedDialog({ room, isTimed, isOnTheClock }) {
    const isNewPhase = room?.phase !== this.#phase;
    const hasClockStarted = (isNewPhase && isTimed) || (isOnTheClock && !this.#wasOnTheClock);
    this.#phase = room?.phase;
    this.#wasOnTheClock = isOnTheClock;
    const isQuestion = ["leave", "call off", "hint", "resign", "claim"].includes(this.dialog ?? "");
    const hidesResult = isNewPhase && room?.result !== undefined && this.dialog !== "talk";
    if (isQuestion ? isNewPhase : hasClockStarted || hidesResult) this.dialog = undefined;
  }
}

/**
 * Puts a message into words, after the table has taken it in.
 * @param {Table} table @param {Room} room @param {Message} message
 */
export function narrate(table, room, message) {
  const seat = "seat" in message ? message.seat : undefined;
  const is_you = seat === table.me;
  const name = seat === undefined ? "" : nameOf(room, seat);
  switch (message.type) {
    case "joined":
      return say("player-joined", { is_you, name });
    case "vacated":
      return say("waiting-seat-free-again");
    case "proposed":
      return is_you
        ? undefined
        : say("terms-wanted", { is_you, name, terms: termsInSentence(message.terms) });
    case "level_started":
      return say("deed-level-begins", { level: message.level });
    case "rolled": {
      // Automatic throws come faster than they can be read out.
      const isIdle = table.isAuto && message.next?.action === "roll";
      return isIdle ? undefined : say("deed-threw", { is_you, name, die: message.die });
    }
    case "moved":
      return say("deed-sailed-to", {
        is_you,
        name,
        direction: describeDirection(message.direction),
        square: describeSquare(message.to),
      });
    case "launched":
      return say("deed-launched-at", { is_you, name, square: describeSquare(message.target) });
    case "level_won":
      return say("deed-wins-level", { is_you, name, level: message.level });
    case "guessed":
      return say("board-guess", {
        code: message.code.join(" "),
        exact: message.exact,
        misplaced: message.misplaced,
      });
    case "finished":
      return table.verdict && (isRace(room) || room.guesses) && describeVerdict(room, table.verdict);
    case "presence":
      if (table.isByDays) return undefined;
      return message.present ? say("player-arrived", { name }) : say("player-is-away", { name });
  }
}

/** @param {Room} room @param {Extract<Message, { type: "said" }>} said */
function describeSaid(room, { seat, phrase }) {
  const text = PHRASES.get(phrase);
  if (!text) return undefined;
  return seat === undefined
    ? say("talk-watcher-said", { phrase: text })
    : say("talk-said", { name: nameOf(room, seat), phrase: text });
}
