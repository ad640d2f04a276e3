// A tournament for someone who is not in it. They may give a name, and enter. A device may be shared, so whoever has
// entered on it before is asked who they are.

/** @import { Message } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { randomHex } from "#browser/device.js";
import { dropTournament, storedPlaces, storedTournament } from "#browser/storage.js";
import { isHeldBy } from "#table/saved-seat.js";
import { Tournament } from "#table/tournament.js";
import { nameProblem, tidyName } from "#ui/names.js";
import { doorView } from "#views/tournament/between-games.js";
import { TournamentScreen } from "#app/tournament/screen.js";

export class Door extends TournamentScreen {
  /** @type {string | undefined} */
  typedPass;

  /** @param {App} app @param {string} code @param {string} [notice] why a player is back here */
  constructor(app, code, notice) {
    const places = storedPlaces(code);
    super(app, new Tournament({ type: "follow", tournament: code }, places[0]));
    this.notice = notice;
    this.isOrganiser = storedTournament("organiser", { code }) !== undefined;
    this.places = places;
    this.name = places.length > 0 ? "" : app.name;
  }

  enter() {
    const { app, name } = this;
    const { code, standings, store } = this.tournament;
    if (!standings?.open || nameProblem(name)) return;
    if (this.places.length === 0) app.rename(name);
    app.compete({
      code,
      store,
      title: standings.title,
      id: randomHex().slice(0, 16),
      name: tidyName(name) ?? app.defaultName,
      token: randomHex(),
    });
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    super.receive(message, now);
    const { tournament } = this;
    if (tournament.refusal?.reason !== "no_such_room") return;
    for (const place of this.places) if (isHeldBy(place, tournament.store)) dropTournament("player", place);
  }

  /** @param {number} now */
  view(now) {
    return doorView(this, now);
  }
}
