// The organiser's controls, of a tournament that is being made or one whose token this browser has.

/** @import { Child } from "#browser/dom.js" */
/** @import { Message, Request } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { randomHex, saveFile } from "#browser/device.js";
import { Download } from "#browser/download.js";
import { dropTournament, storedTournament, storeTournament } from "#browser/storage.js";
import { say } from "#protocol/words.js";
import { drawPass } from "#table/private-link.js";
import { isPassing, TOURNAMENT_ID } from "#table/requests.js";
import { Tournament } from "#table/tournament.js";
import { passDialog } from "#views/tournament/organiser-dialogs.js";
import { organiserView } from "#views/tournament/organiser.js";
import { TournamentScreen } from "#app/tournament/screen.js";

export class Organiser extends TournamentScreen {
  fragment = "#organiser";
  search = "";
  /** The workbook that was last asked for. Its value is the name under which it was saved. @type {Download<string> | undefined} */
  report;
  /** Whether the token has been stored since this connection began. */
  #isRemembered = false;
  /** The latest pass, and the dialog that shows it. @type {{ player: number, pass: string, dialog: () => Child } | undefined} */
  #offer;

  /** @param {App} app @param {Request} entry `create_tournament`, or `organise` with a token */
  constructor(app, entry) {
    super(app, new Tournament(entry, storedKey(entry)));
  }

  get token() {
    const { entry } = this.tournament;
    return entry.type === "organise" ? entry.token : "";
  }

  /** Moves a player's place to a new pass, and shows it. @param {number} player */
  giveBack(player) {
    const pass = drawPass(randomHex());
    this.#offer = { player, pass, dialog: passDialog(this, player, pass) };
    this.app.dialog = this.#offer.dialog;
    this.#sendPass();
  }

  saveReport() {
    const { code } = this.tournament;
    const name = `report-${code}.xlsx`;
    this.report?.close();
    this.report = new Download(`tournaments/${code}/report.xlsx`, new Blob([this.token]), (_, file) => {
      saveFile(name, file);
      return name;
    });
  }

  close() {
    this.report?.close();
    super.close();
  }

  forget() {
    dropTournament("organiser", this.tournament);
    this.app.goHome();
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    const { app, tournament } = this;
    super.receive(message, now);
    if (message.type === "welcome") this.#isRemembered = false;
    // Only a token that has been accepted may take the place of the one that is remembered.
    if (message.type === "standings" && !this.#isRemembered) {
      this.#remember(message.title);
      this.#sendPass();
    }
    if (message.type === "refused" && message.id === TOURNAMENT_ID.control && !isPassing(message)) {
      this.showNote(message.message);
      if (this.#offerOnShow) app.dialog = undefined;
    }
    if (tournament.isUnknown && !tournament.isStoreWrong && storedKey(tournament.entry))
      dropTournament("organiser", tournament);
    if (tournament.refusal) app.dialog = undefined;
  }

  /** @param {number} now */
  view(now) {
    return organiserView(this, now);
  }

  get #offerOnShow() {
    return this.app.dialog === this.#offer?.dialog ? this.#offer : undefined;
  }

  /** Sends the pass on show, if there is one. It may have been lost with a connection, and is safe to send again. */
  #sendPass() {
    const offer = this.#offerOnShow;
    if (offer) this.tournament.giveBack(offer.player, offer.pass);
  }

  /** @param {string} title */
  #remember(title) {
    this.#isRemembered = true;
    const { code, store } = this.tournament;
    this.app.keepStorage();
    if (!storeTournament("organiser", { code, title, token: this.token, store }))
      this.showNote(say("organiser-unsaved"));
  }
}

/** The stored key whose token a request carries, if there is one. @param {Request} entry */
function storedKey(entry) {
  if (entry.type !== "organise") return undefined;
  const key = storedTournament("organiser", { code: entry.tournament });
  return key?.token === entry.token ? key : undefined;
}
