// Runs a player in a tournament: their saved place, and each game on the tournament's own connection.

/** @import { Message } from "#protocol/types.js" */
/** @import { SavedEntry } from "#table/entrant.js" */
/** @import { App } from "#app/app.js" */
import { randomHex } from "#browser/device.js";
import {
  dropTournament,
  releasePlaceOfThisTab,
  storedPlaces,
  storedSwitch,
  storedTournament,
  storePlace,
} from "#browser/storage.js";
import { say } from "#protocol/words.js";
import { Entrant } from "#table/entrant.js";
import { shownName } from "#ui/names.js";
import { TableUi } from "#ui/table.js";
import { button, placeholderView } from "#views/parts.js";
import { tableView } from "#views/table.js";
import { betweenGamesView } from "#views/tournament/between-games.js";
import { TournamentScreen } from "#app/tournament/screen.js";

const LOST_PLACE = {
  removed: say("player-removed"),
  void: say("player-place-gone"),
  never: say("player-dead-link"),
};

export class Competitor extends TournamentScreen {
  /** The game on show. @type {TableUi | undefined} */
  ui;
  isElsewhere = false;
  #hasWarnedOfStorage = false;
  /** The name that the player was last shown. */
  #name;
  /** Whether that name came from the server. The first that it gives may differ only by a number. */
  #hasBeenNamed;

  /** @param {App} app @param {SavedEntry} entry */
  constructor(app, entry) {
    const entrant = new Entrant({ ...entry, holder: randomHex() }, randomHex);
    super(app, entrant.tournament, entry.name || undefined);
    this.#name = entry.name;
    this.#hasBeenNamed = entry.hasEntered && entry.name !== "";
    this.entrant = entrant;
    this.#store(entrant.entry);
  }

  get table() {
    return this.ui?.table;
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    const { entrant, tournament } = this;
    if (message.type === "replaced" || (message.type === "welcome" && this.#isUsedElsewhere()))
      return this.#giveWay();
    super.receive(message, now);
    entrant.isHidden = document.hidden;
    entrant.receive(message, now);
    if (entrant.lostPlace) {
      // The name may be why, and must not be offered again.
      if (entrant.lostPlace !== "never") this.app.rename("");
      return this.#backToDoor(LOST_PLACE[entrant.lostPlace]);
    }
    if (message.type === "entered") this.#dropOlderCopy();
    const { refusal } = tournament;
    // The door itself says that it is closed.
    if (refusal && !tournament.isUnknown && !entrant.entry.hasEntered)
      return this.#backToDoor(refusal.reason === "not_now" ? undefined : refusal.message);
    this.#followTable();
    this.ui?.receive(message, now);
    if (message.type === "place") this.#followName(message.name);
  }

  /** @param {number} now */
  loseLink(now) {
    super.loseLink(now);
    this.entrant.loseLink();
  }

  /** @param {number} now */
  tick(now) {
    if (this.isElsewhere) return;
    this.entrant.isHidden = document.hidden;
    this.entrant.tick(now);
    this.#followTable();
    super.tick(now);
    return this.ui?.tick(now);
  }

  /** @param {SavedEntry} entry */
  save(entry) {
    if (this.#isUsedElsewhere()) this.#giveWay();
    else this.#store(entry);
  }

  /** @param {number} now */
  view(now) {
    const { app, ui, entrant } = this;
    if (this.isElsewhere) {
      const playHere = button(say("moving-play-here-instead"), () => app.compete(entrant.entry), {
        class: "primary",
      });
      return placeholderView(app, "elsewhere", say("player-elsewhere"), playHere);
    }
    return ui ? tableView({ app, table: ui.table, ui, entrant }, now) : betweenGamesView(this, now);
  }

  close() {
    super.close();
    releasePlaceOfThisTab();
  }

  /** @param {string} name */
  #followName(name) {
    // A name that the organiser has replaced is not offered again.
    const isRenamed = this.#hasBeenNamed && name !== this.#name;
    if (isRenamed && !this.tournament.standings?.made_up_names) this.app.rename("");
    this.#hasBeenNamed = true;
    if (name !== this.#name && this.#name) this.#tell(say("player-name-now", { name: shownName(name) }));
    this.#name = name;
  }

  #followTable() {
    const table = this.isElsewhere || this.tournament.refusal ? undefined : this.entrant.table;
    if (table === this.table) return;
    if (table) table.isAuto = storedSwitch("auto");
    this.ui = table && new TableUi(table);
  }

  /** @param {SavedEntry} entry */
  #store(entry) {
    if (storePlace(entry) || this.#hasWarnedOfStorage) return;
    this.#hasWarnedOfStorage = true;
    this.#tell(say("player-unsaved"));
  }

  /** @param {string} note */
  #tell(note) {
    (this.ui ?? this).showNote(note);
  }

  /** Whether another tab has opened the place since this one did. It may have shown the salt. */
  #isUsedElsewhere() {
    const { entry } = this.entrant;
    const holder = storedTournament("player", entry)?.holder;
    return holder !== undefined && holder !== entry.holder;
  }

  /** Drops the copy of this place from before it was given back, whose token is void. */
  #dropOlderCopy() {
    const { code, store, player, token } = this.entrant.entry;
    for (const it of storedPlaces(code))
      if (it.store === store && it.player === player && it.token !== token) dropTournament("player", it);
  }

  #giveWay() {
    this.app.dialog = undefined;
    this.isElsewhere = true;
    this.ui = undefined;
    this.link.close();
  }

  /** @param {string | undefined} notice */
  #backToDoor(notice) {
    dropTournament("player", this.entrant.entry);
    this.app.showDoor(this.tournament.code, notice);
  }
}
