// The die and the arrows. Each keeps its place, so that a finger that is busy throwing never sails.

/** @import { Direction, RaceRoom, Throw } from "#protocol/types.js" */
/** @import { Controls } from "#ui/controls.js" */
/** @import { Helm } from "#ui/helm.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { askForHint, throwDie } from "#table/actions.js";
import { DIRECTION_NAMES } from "#ui/text.js";
import { arrow, picture, rocket, sights } from "#views/art.js";
import { dieView, thrownBy } from "#views/cards.js";
import { button } from "#views/parts.js";

/** @type {[Direction, string][]} */
const ARROW_KEYS = [
  ["U", "ArrowUp"],
  ["L", "ArrowLeft"],
  ["D", "ArrowDown"],
  ["R", "ArrowRight"],
];

/** @param {Controls} controls @param {RaceRoom} room @param {Throw | undefined} last */
export function controlsView(controls, room, last) {
  const main = controls.ui.aim
    ? launchButton(controls)
    : button(
        [dieView(room, last), el("span", say("control-throw"), thrownBy(last))],
        () => throwDie(controls.table),
        {
          class: "throw",
          name: "throw",
          shortcut: "Space",
          "data-repeatable": true,
          isOff: !controls.mayThrow,
        },
      );
  const ask = () =>
    controls.table.isStarAtStake ? (controls.ui.dialog = "hint") : askForHint(controls.table);
  const hint = button(say("control-hint"), ask, {
    class: "hint",
    shortcut: "H",
    isOff: !controls.next?.directions,
  });
  return el(
    "div.controls",
    main,
    el(
      "div.pad",
      arrowButtons(controls),
      room.missiles && missileButton(controls),
      controls.table.hasHints && hint,
    ),
  );
}

/** It takes the focus, or Enter would press the missile's button again. @param {Controls | Helm<unknown>} controls */
export function launchButton(controls) {
  return button([picture("face", sights()), el("span", say("control-launch"))], () => controls.launch(), {
    class: "throw alarm",
    "data-focus": true,
    shortcut: "Enter",
    isOff: !controls.mayLaunch,
  });
}

/** @param {Controls | Helm<unknown>} controls */
export function missileButton(controls) {
  const isAiming = controls.ui.aim !== undefined;
  return button(isAiming ? "×" : picture("", rocket()), () => controls.toggleSights(), {
    class: isAiming ? "aim" : "aim alarm",
    "aria-label": isAiming ? say("control-put-missile-away") : say("control-missile"),
    shortcut: isAiming ? "Escape M" : "M",
    isOff: controls.targets.length === 0,
  });
}

/**
 * The four arrows. Each answers even when it is off, so that a table can say why.
 * @param {Controls | Helm<unknown>} controls
 */
export function arrowButtons(controls) {
  return ARROW_KEYS.map(([way, key]) =>
    button(picture("", arrow(way)), () => controls.steer(way), {
      class: `primary ${key.replace("Arrow", "").toLowerCase()}`,
      "aria-label": say("control-arrow", {
        is_aiming: controls.ui.aim !== undefined,
        direction: DIRECTION_NAMES[way],
      }),
      "aria-disabled": !controls.maySteer(way),
      "aria-keyshortcuts": `${key} ${way}`,
      "data-repeatable": controls.ui.aim !== undefined || !("sailsOnce" in controls),
    }),
  );
}
