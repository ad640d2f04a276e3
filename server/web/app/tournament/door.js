// A tournament for someone who is not in it. They may give a name, and enter.

/** @import { Message } from "../../protocol/types.js" */
/** @import { App } from "../app.js" */
import { randomHex } from "../../browser/device.js";
import { storedTournament } from "../../browser/storage.js";
import { TOURNAMENT_ID } from "../../table/tournament.js";
import { nameProblem } from "../../ui/names.js";
import { doorView } from "../../views/tournament/door.js";
import { TournamentScreen } from "./screen.js";

export class Door extends TournamentScreen {
  /** @param {App} app @param {string} code @param {string} [notice] why a player is back here */
  constructor(app, code, notice) {
    super(app, code);
    this.notice = notice;
    this.isOrganiser = storedTournament("organiser", code) !== undefined;
  }

  enter() {
    const { app, tournament } = this;
    const { code, standings } = tournament;
    if (!standings?.open || nameProblem(app.name)) return;
    const entry = { code, title: standings.title, name: app.playerName, token: randomHex() };
    // Another tab may have entered meanwhile.
    app.compete(storedTournament("player", code) ?? entry);
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    super.receive(message, now);
    const { tournament } = this;
    if (message.type === "welcome")
      tournament.request(TOURNAMENT_ID.entry, { type: "follow", tournament: tournament.code });
  }

  /** @param {number} now */
  view(now) {
    return doorView(this, now);
  }
}
