// What every screen of a tournament has: one connection, and all that it has been told.

/** @import { Message } from "#protocol/types.js" */
/** @import { SavedEntry } from "#table/entrant.js" */
/** @import { App } from "#app/app.js" */
import { homeUrl, tournamentUrl } from "#browser/address.js";
import { dropTournament } from "#browser/storage.js";
import { Tournament } from "#table/tournament.js";
import { Notes } from "#ui/notes.js";
import { projectorView } from "#views/tournament/projector.js";

export class TournamentScreen extends Notes {
  /** What follows the tournament's address. */
  fragment = "";

  /** @param {App} app @param {Tournament} tournament @param {string} [name] */
  constructor(app, tournament, name) {
    super();
    this.app = app;
    this.tournament = tournament;
    this.link = app.connect(this, name);
  }

  get url() {
    return this.tournament.code ? tournamentUrl(this.tournament.code) + this.fragment : homeUrl();
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    const { tournament, app } = this;
    const before = tournament.standings;
    tournament.receive(message, now);
    if (message.type === "standings") {
      app.typedCode = "";
      if (before && before.renames !== message.renames) app.covers.refreshNames();
    }
    // With the wrong store the link stays open, so that the screen goes on once the right one is back.
    if (!tournament.refusal || tournament.isStoreWrong) return;
    this.link.close();
    if (tournament.refusal.reason === "no_such_room") app.typedCode ||= tournament.code;
  }

  /** @param {number} now */
  loseLink(now) {
    this.tournament.loseLink(now);
  }

  /**
   * Runs the effects in order, so that a salt is stored before it is sent.
   * @param {number} now @returns {number | void}
   */
  tick(now) {
    this.tournament.sendRetries(now);
    this.dropOldNote(now);
    for (const effect of this.tournament.effects.splice(0)) {
      if ("send" in effect) this.link.send(effect.send);
      else if ("save" in effect) this.save(effect.save);
      else dropTournament("player", effect.forget);
    }
  }

  /** @type {(entry: SavedEntry) => void} */
  save() {}

  close() {
    this.link.close();
  }
}

/** A tournament for a whole room to see. It never holds the organiser's token. */
export class Projector extends TournamentScreen {
  fragment = "#projector";

  /** @param {App} app @param {string} code */
  constructor(app, code) {
    super(app, new Tournament({ type: "follow", tournament: code, boards: true }));
  }

  /** @param {number} now */
  view(now) {
    return projectorView(this, now);
  }
}
