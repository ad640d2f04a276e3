// A finished game, a step at a time.

/** @import { ReplayScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { isRace } from "#table/room.js";
import { narrate } from "#ui/table.js";
import { describeOutcome } from "#ui/text.js";
import { button, overlayBar, sheet, waitingView } from "#views/parts.js";
import { gameView } from "#views/table.js";

/** @param {ReplayScreen} replay @param {number} now */
export function replayView(replay, now) {
  const { app, download, screen, step, lastStep, event, isPlaying } = replay;
  const room = download.value && screen?.table.room;
  if (!screen || !room) return sheet(app, say("past-replay"), waitingView(download, say("replay-coming")));

  const told = event && narrate(screen.table, room, event);
  const words = room.result ? describeOutcome(room, room.result, undefined) : told || say("replay-begins");
  /** @param {string} label @param {string} shortcut @param {string} shape @param {number} to */
  const stepper = (label, shortcut, shape, to) =>
    button(icon(shape), () => replay.goTo(to), {
      "aria-label": label,
      "aria-keyshortcuts": shortcut,
      "data-repeatable": true,
      title: label,
      isOff: to < 0 || to > lastStep || to === step,
    });
  const slider = el("input", {
    type: "range",
    max: lastStep,
    value: step,
    "aria-label": say("replay-step"),
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => replay.goTo(Number(target.value)),
  });
  const transport = el(
    "div.transport",
    // In play the words change faster than they can be read out.
    el("p.visually-hidden", { "aria-live": isPlaying ? "off" : "polite" }, words),
    slider,
    stepper(say("replay-first"), "Home", "M3 3v10M13 3 7 8l6 5", 0),
    stepper(say("replay-back"), "ArrowLeft", "M11 3 5 8l6 5", step - 1),
    button(icon(isPlaying ? "M5 3v10M11 3v10" : "M5 3v10l8-5z"), () => replay.playOrPause(), {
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
    overlayBar(app, title, el("span.small.dim", { dir: "ltr" }, `${step} / ${lastStep}`)),
    gameView(screen, room, now),
    transport,
  );
}

/** @param {string} d */
function icon(d) {
  return el("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, el("path", { d }));
}
