// A table at work: its connection, its stored seat, and what is on show.

/** @import { App } from "./app.js" */
/** @import { Message } from "./protocol.js" */
/** @import { Ticket } from "./table/ticket.js" */
import { homeUrl, roomUrl, socketUrl } from "./browser/address.js";
import { Link } from "./browser/link.js";
import { dropSeat, seatStamp, storedSeats, storeSeat } from "./browser/storage.js";
import { Scene } from "./scene.js";
import { leave } from "./table/actions.js";
import { ELSEWHERE, hear, loseLink } from "./table/hearing.js";
import { Table } from "./table/table.js";
import { autoThrowAt, tick } from "./table/timing.js";
import { tableView } from "./views/table.js";
import { tidyName } from "./words.js";

export class Sitting {
  scene = new Scene();
  /** For a spectator, the seats in this room that the browser holds. @type {Ticket[]} */
  ownSeats = [];
  /** The stored seat as this tab last saw it. */
  #stamp;
  #hasWarnedOfStorage = false;

  /** @param {App} app @param {Ticket | string} entry A player's ticket, or the code of a room to watch. */
  constructor(app, entry) {
    this.app = app;
    this.table = new Table(entry);
    this.#stamp = this.table.ticket && seatStamp(this.table.ticket);
    this.link = new Link(socketUrl(), this.table.ticket?.name ?? tidyName(app.name), {
      heard: (message) => app.after((now) => this.#hear(message, now)),
      lost: () => app.after(() => loseLink(this.table)),
    });
  }

  get url() {
    return this.table.code ? roomUrl(this.table.code) : homeUrl();
  }

  /** Says when it next has something to do. @param {number} now */
  tick(now) {
    const { table, scene, app } = this;
    tick(table, now);
    scene.tick(now);
    this.#doChores(now);

    const { parting } = table;
    if (parting) this.link.close();
    if (parting?.to === "watch") app.replace(parting.room, parting.note);
    if (parting?.to === "open") app.replace(app.ticketFor(parting), parting.note);
    return Math.min(autoThrowAt(table), scene.moment?.until ?? Infinity);
  }

  /** @param {number} now */
  view(now) {
    return tableView(this, now);
  }

  close() {
    leave(this.table);
    this.#doChores(performance.now());
    this.link.close();
  }

  /** @param {Message} message @param {number} now */
  #hear(message, now) {
    const { table } = this;
    if (message.type === "welcome" && this.#isOvertaken()) return table.part(ELSEWHERE);
    const isFirstLook = !table.room;
    hear(table, message, now);
    this.scene.see(table, message, now);
    if (table.ticket || !table.room || table.parting) return;

    if (["snapshot", "vacated"].includes(message.type)) {
      this.ownSeats = storedSeats().filter((ticket) => ticket.room === table.code);
    }
    // A seat that another tab is using is only offered, so that two tabs can also play each other.
    const idle = this.ownSeats.find(({ seat }) => seat === undefined || !table.room?.players[seat]?.present);
    if (isFirstLook && idle) this.app.replace(idle);
  }

  /** In order, so that a token or a salt is stored before it is sent. @param {number} now */
  #doChores(now) {
    for (const chore of this.table.chores.splice(0)) {
      if ("send" in chore) this.link.send(chore.send);
      else if (this.#isOvertaken()) return this.table.part(ELSEWHERE);
      else if ("keep" in chore) this.#keep(chore.keep, now);
      else this.#forget(chore.forget);
    }
  }

  /** @param {Ticket} ticket @param {number} now */
  #keep(ticket, now) {
    if (!storeSeat(ticket) && !this.#hasWarnedOfStorage) {
      this.#hasWarnedOfStorage = true;
      this.scene.tell("This browser cannot save the game, so keep this page open.", now);
    }
    this.#stamp = seatStamp(ticket);
  }

  /** @param {Ticket} ticket */
  #forget(ticket) {
    dropSeat(ticket);
    this.#stamp = seatStamp(ticket);
  }

  /** Whether another tab has used the seat since this one did. It may have shown the salt. */
  #isOvertaken() {
    return this.table.ticket !== undefined && seatStamp(this.table.ticket) !== this.#stamp;
  }
}
