// Steps through a finished game, by telling its events to a table as if they came from the server.

/** @import { CoverRequest } from "#browser/address.js" */
/** @import { Download } from "#browser/download.js" */
/** @import { Replay as Game, RoomEvent } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { randomHex } from "#browser/device.js";
import { el, unspoken } from "#browser/dom.js";
import { downloadOfGame } from "#browser/study.js";
import { say } from "#protocol/words.js";
import { receive } from "#table/messages.js";
import { isRace } from "#table/room.js";
import { Table } from "#table/table.js";
import { narrate, TableUi } from "#ui/table.js";
import { describeOutcome } from "#ui/text.js";
import { path } from "#views/art.js";
import { withValue } from "#views/forms.js";
import { button, coverBar, stepButton, waitingSheet } from "#views/parts.js";
import { gameView } from "#views/table.js";

/** How long each kind of event stays on show, in play. @type {Partial<Record<RoomEvent["type"], number>>} */
const PAUSES = { rolled: 350, moved: 600, level_won: 1800 };
const USUAL_PAUSE = 1200;
/** A browser lets the address change only so often. */
const LINK_AFTER = 400;

export class Replay {
  isPlaying = false;
  /** The table that is told the events, and what it has on show. @type {TableUi | undefined} */
  ui;
  /** The game that the table was told of. @type {Game | undefined} */
  #told;
  #steppedAt = 0;

  /** @param {App} app @param {CoverRequest} request */
  constructor(app, request) {
    this.app = app;
    this.step = request.step ?? 0;
    this.linkedStep = this.step;
    /** @type {Download<Game>} */
    this.download = downloadOfGame("replay", request);
  }

  /** How many events came before step 1. */
  get #opening() {
    return (this.download.value?.events.findIndex((it) => it.type === "level_started") ?? -1) + 1;
  }

  get lastStep() {
    return (this.download.value?.events.length ?? 0) - this.#opening;
  }

  /** The event that led to this step. */
  get event() {
    return this.download.value?.events[this.#opening + this.step - 1];
  }

  /** @param {number} step */
  goTo(step) {
    this.step = Math.max(0, step);
    this.isPlaying = false;
  }

  playOrPause() {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying) this.step = this.step < this.lastStep ? this.step + 1 : 0;
  }

  /** @param {number} now */
  tick(now) {
    const game = this.download.value;
    if (!game) return;
    const isShown = this.ui?.table.room?.seq === this.#opening + this.step;
    if (isShown && this.#nextStepAt <= now) this.step++;
    this.step = Math.min(this.step, this.lastStep);
    this.isPlaying &&= this.step < this.lastStep;
    this.#show(game, now);
    if (!this.isPlaying && now >= this.#steppedAt + LINK_AFTER) this.linkedStep = this.step;
    return this.#nextStepAt;
  }

  /** @param {number} now */
  view(now) {
    const { app, download, ui, step, lastStep, event, isPlaying } = this;
    const room = download.value && ui?.table.room;
    if (!ui || !room) return waitingSheet(app, say("past-replay"), download, say("replay-coming"));

    const told = event && narrate(ui.table, room, event);
    const words = room.result ? describeOutcome(room, room.result) : told || say("replay-begins");
    /** @param {string} label @param {string} key @param {string} shape @param {number} to */
    const stepper = (label, key, shape, to) =>
      stepButton(icon(shape), label, key, () => this.goTo(to), to < 0 || to > lastStep || to === step);
    const oninput = withValue((it) => this.goTo(Number(it)));
    const transport = el(
      "div.transport",
      // In play the words change faster than they can be read out.
      el("p.visually-hidden", { "aria-live": isPlaying ? "off" : "polite" }, words),
      el("input", { type: "range", max: lastStep, value: step, "aria-label": say("replay-step"), oninput }),
      stepper(say("replay-first"), "Home", "M3 3v10M13 3 7 8l6 5", 0),
      stepper(say("replay-back"), "ArrowLeft", "M11 3 5 8l6 5", step - 1),
      button(icon(isPlaying ? "M5 3v10M11 3v10" : "M5 3v10l8-5z"), () => this.playOrPause(), {
        class: "primary",
        "aria-label": isPlaying ? say("replay-pause") : say("replay-play"),
        "aria-keyshortcuts": "Space P",
      }),
      stepper(say("replay-forward"), "ArrowRight", "m5 3 6 5-6 5", step + 1),
      stepper(say("replay-last"), "End", "M13 3v10M3 3l6 5-6 5", lastStep),
    );
    const title = isRace(room) ? say("replay-title-level", { level: room.level }) : say("past-replay");
    return el(
      "main.table.wide.replay",
      { key: "replay" },
      coverBar(app, title, el("span.small.dim", { dir: "ltr" }, `${step} / ${lastStep}`)),
      gameView({ app, table: ui.table, ui, isReplay: true }, room, now),
      transport,
    );
  }

  get #nextStepAt() {
    return this.isPlaying
      ? this.#steppedAt + (PAUSES[this.event?.type ?? "guessed"] ?? USUAL_PAUSE)
      : Infinity;
  }

  /** Brings the table to the step. A table only goes forwards, so any other way begins anew. @param {Game} game @param {number} now */
  #show(game, now) {
    const seq = this.#opening + this.step;
    if (!this.ui?.table.room || game !== this.#told || this.ui.table.room.seq > seq) {
      const table = Object.assign(new Table(game.start.room, randomHex), {
        room: game.start,
        link: "up",
        odds: game.odds,
      });
      this.ui = new TableUi(table);
      this.#told = game;
      this.#steppedAt = now;
    }
    const { ui } = this;
    const { table } = ui;
    const events = game.events.slice(table.room?.seq, seq);
    for (const event of events) {
      receive(table, event, now);
      table.turnEnds = undefined;
      ui.wonLevel = undefined;
      // Only a single step forwards is shown as it happened.
      if (events.length === 1 || event.type !== "launched") ui.receive(event, now);
      this.#steppedAt = now;
    }
  }
}

/** @param {string} shape */
function icon(shape) {
  return unspoken("svg", { viewBox: "0 0 16 16" }, path("", shape));
}
