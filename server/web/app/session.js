// Runs a table: its connection, its saved seat and its screen.

/** @import { Message } from "#protocol/types.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
/** @import { Captain } from "#ui/screens.js" */
/** @import { App } from "#app/app.js" */
import { homeUrl, roomUrl } from "#browser/address.js";
import { randomHex } from "#browser/device.js";
import { Download } from "#browser/download.js";
import { dropSeat, seatStamp, storedSeats, storedSwitch, storeSeat } from "#browser/storage.js";
import { say } from "#protocol/words.js";
import { leave, setHidden } from "#table/actions.js";
import { ELSEWHERE, loseLink, receive } from "#table/messages.js";
import { isPassing, REQUEST_ID } from "#table/requests.js";
import { isRace } from "#table/room.js";
import { Table } from "#table/table.js";
import { setLessonOpen } from "#table/teaching.js";
import { tick } from "#table/timing.js";
import { TableUi } from "#ui/table.js";
import { tableView } from "#views/table.js";

export class Session {
  /** For a spectator, the seats in this room that the browser holds. @type {SavedSeat[]} */
  ownSeats = [];
  /** What the address asks for, which must wait until it is known what the code stands for. */
  fragment = "";
  /** The stored seat as this tab last saw it. */
  #stamp;
  #hasWarnedOfStorage = false;
  /** @type {Download<Captain[]> | undefined} */
  #captains;

  /** @param {App} app @param {SavedSeat | string} entry A player's saved seat, or the code of a room to watch. @param {string} [note] */
  constructor(app, entry, note) {
    this.app = app;
    this.table = new Table(entry, randomHex);
    this.table.isAuto = storedSwitch("auto");
    this.ui = new TableUi(this.table);
    this.ui.showNote(note);
    this.#stamp = seatStamp(this.table.savedSeat);
    this.link = app.connect(this, this.table.savedSeat?.name ?? app.playerName);
  }

  loseLink() {
    loseLink(this.table);
  }

  get url() {
    return this.table.code ? roomUrl(this.table.code) : homeUrl();
  }

  get captain() {
    return this.#captains?.value?.find((it) => it.id === this.table.room?.captain);
  }

  /** @param {number} now */
  tick(now) {
    const { table, ui, app } = this;
    setHidden(table, document.hidden);
    setLessonOpen(table, app.covers.addresses.at(-1)?.name === "lesson");
    tick(table, now);
    const wakeAt = ui.tick(now);
    this.#runEffects();

    const { exit } = table;
    if (!exit) return wakeAt;
    this.link.close();
    ui.dialog = undefined;
    app.dialog = undefined;
    // A guest whose phone slept in the lesson still means to play, and cannot see that the seat was freed.
    const wantsSeatBack = table.isLessonOpen && table.seat !== undefined;
    if (exit.to === "watch" && wantsSeatBack) app.replace(app.newSeatFor({ room: exit.room }));
    else if (exit.to === "watch") app.replace(exit.room, exit.note);
    if (exit.to === "tournament") app.showTournament(exit.code, this.fragment);
    if (exit.to === "again" && !(table.isQuick && table.isHidden))
      app.replace(app.newSeatFor({ opening: exit.opening }), exit.note).table.passedOver = table.passedOver;
    return wakeAt;
  }

  /** @param {number} now */
  view(now) {
    return tableView(this, now);
  }

  close() {
    this.ui.coach.close();
    this.#captains?.close();
    leave(this.table);
    this.#runEffects();
    this.link.close();
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    const { table } = this;
    if (message.type === "welcome" && this.#isUsedElsewhere()) return table.end(ELSEWHERE);
    // The game is worth watching without the odds, so their refusal is not told.
    if (message.type === "refused" && message.id === REQUEST_ID.odds)
      return isPassing(message) && table.putOff(REQUEST_ID.odds, now);
    // With its seat, a browser can tell a game that has expired from a mistyped code.
    const isMissing = message.type === "refused" && message.reason === "no_such_room" && !table.savedSeat;
    const lostSeat = isMissing && storedSeats().find((it) => it.room === table.code && !it.verdict);
    if (lostSeat) return this.app.replace(lostSeat);
    const isFirstLook = !table.room;
    setHidden(table, document.hidden);
    if (message.type === "renamed") this.app.covers.refreshNames();
    receive(table, message, now);
    this.ui.receive(message, now);
    if (table.room?.captain) this.#captains ??= new Download("captains");
    if (table.exit?.to === "watch" && !table.savedSeat && isRace(table.room))
      table.exit.note ??= say("trouble-moved-to-rematch");
    if (table.room) this.app.typedCode = "";
    else if (table.exit && table.seat === undefined) this.app.typedCode ||= table.code ?? "";
    if (table.savedSeat || !table.room || table.exit) return;

    if (message.type === "snapshot" && message.game === "missile_crisis" && !message.result)
      table.request(REQUEST_ID.odds, { type: "odds" });
    if (["snapshot", "vacated"].includes(message.type)) {
      this.ownSeats = storedSeats().filter((savedSeat) => savedSeat.room === table.code);
    }
    // A seat that another tab is using is only offered, so that two tabs can also play each other.
    const idle = this.ownSeats.find(({ seat }) => seat === undefined || !table.room?.players[seat]?.present);
    if (isFirstLook && idle) this.app.replace(idle);
  }

  /** Runs the table's effects in order, so that a token or a salt is stored before it is sent. */
  #runEffects() {
    for (const effect of this.table.effects.splice(0)) {
      if ("send" in effect) this.link.send(effect.send);
      else if (this.#isUsedElsewhere()) return this.table.end(ELSEWHERE);
      else this.#store(effect);
    }
  }

  /** @param {{ save: SavedSeat } | { forget: SavedSeat }} effect */
  #store(effect) {
    if ("forget" in effect) dropSeat(effect.forget);
    else if (!storeSeat(effect.save) && !this.#hasWarnedOfStorage) {
      this.#hasWarnedOfStorage = true;
      this.ui.showNote(say("trouble-cannot-save"));
    }
    if (this.table.isByDays) this.app.keepStorage();
    this.#stamp = seatStamp(this.table.savedSeat);
  }

  /** Whether another tab has used the seat since this one did. It may have shown the salt. */
  #isUsedElsewhere() {
    return seatStamp(this.table.savedSeat) !== this.#stamp;
  }
}
