// What every screen of a tournament has: one connection, and all that it has been told.

/** @import { View } from "../../browser/dom.js" */
/** @import { Message } from "../../protocol/types.js" */
/** @import { SavedEntry } from "../../table/entrant.js" */
/** @import { App } from "../app.js" */
import { homeUrl, socketUrl, tournamentUrl } from "../../browser/address.js";
import { Link } from "../../browser/link.js";
import { dropTournament } from "../../browser/storage.js";
import { Tournament } from "../../table/tournament.js";
import { Notes } from "../../ui/notes.js";

export class TournamentScreen {
  notes = new Notes();
  /** What follows the tournament's address. */
  fragment = "";

  /** @param {App} app @param {string} code @param {string} [name] */
  constructor(app, code, name = "Visitor") {
    this.app = app;
    this.tournament = new Tournament(code);
    this.link = new Link(socketUrl(), name, {
      received: (message) => app.update((now) => this.receive(message, now)),
      lost: () => app.update((now) => this.loseLink(now)),
    });
  }

  get url() {
    return this.tournament.code ? tournamentUrl(this.tournament.code) + this.fragment : homeUrl();
  }

  get hasDialog() {
    return false;
  }

  closeDialog() {}

  askBeforeLeaving() {
    return false;
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    const { tournament, app } = this;
    tournament.receive(message, now);
    if (message.type === "standings") app.typedCode = "";
    if (tournament.refusal) this.link.close();
    if (tournament.refusal?.reason === "no_such_room") {
      dropTournament("player", tournament.code);
      app.typedCode ||= tournament.code;
    }
  }

  /** @param {number} now */
  loseLink(now) {
    this.tournament.loseLink(now);
  }

  /** Says when it next has something to do. Effects go in order, so that a salt is stored before it is sent. @param {number} now */
  tick(now) {
    this.tournament.tick(now);
    this.notes.dropOldNote(now);
    for (const effect of this.tournament.effects.splice(0)) {
      if ("send" in effect) this.link.send(effect.send);
      else this.save(effect.save, now);
    }
    return Infinity;
  }

  /** @type {(entry: SavedEntry, now: number) => void} */
  save() {}

  /** @type {(now: number) => (View | string)[]} */
  view() {
    return [];
  }

  close() {
    this.link.close();
  }
}
