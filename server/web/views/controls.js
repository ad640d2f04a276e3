// The die and the arrows. Each keeps its place, so that a finger that is busy throwing never sails.

/** @import { Child } from "#browser/dom.js" */
/** @import { Direction, RaceRoom, Throw } from "#protocol/types.js" */
/** @import { TableScreen } from "#ui/screens.js" */
/** @import { Steering } from "#ui/steering.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { askForHint, throwDie } from "#table/actions.js";
import { describeDirection } from "#ui/text.js";
import { arrow, picture, rocket, sights } from "#views/art.js";
import { dieView, thrownBy } from "#views/cards.js";
import { button } from "#views/parts.js";

/** @type {[Direction, string][]} */
const ARROWS = [
  ["U", "Up"],
  ["L", "Left"],
  ["D", "Down"],
  ["R", "Right"],
];

/** @param {TableScreen} screen @param {RaceRoom} room @param {Throw | undefined} last */
export function controlsView({ table, ui }, room, last) {
  const { controls } = ui;
  const throwing = button(
    [dieView(room, last), el("span", say("control-throw"), thrownBy(last))],
    () => throwDie(table),
    {
      class: "throw",
      name: "throw",
      shortcut: "Space",
      "data-repeatable": true,
      isOff: controls.next?.action !== "roll",
    },
  );
  const ask = () => (table.isStarAtStake ? (ui.dialog = "hint") : askForHint(table));
  const hint = button(say("control-hint"), ask, {
    class: "hint",
    shortcut: "H",
    isOff: !controls.next?.directions,
  });
  return el(
    "div.controls",
    controls.aim ? launchButton(controls) : throwing,
    padView(controls, room, table.hasHints && hint),
  );
}

/** It takes the focus, or Enter would press the missile's button again. @param {Steering} steering */
export function launchButton(steering) {
  return button([picture(sights(), "face"), el("span", say("control-launch"))], () => steering.launch(), {
    class: "throw alarm",
    "data-focus": true,
    shortcut: "Enter",
    isOff: !steering.target,
  });
}

/**
 * The four arrows and the missile. An arrow answers even when it is off, so that the screen can say why.
 * @param {Steering} steering @param {{ missiles?: number[] }} race @param {Child} [hint]
 */
export function padView(steering, { missiles }, hint) {
  const is_aiming = steering.aim !== undefined;
  const arrows = ARROWS.map(([way, name]) =>
    button(picture(arrow(way)), () => steering.steer(way), {
      class: `primary ${name.toLowerCase()}`,
      "aria-label": say("control-arrow", { is_aiming, direction: describeDirection(way) }),
      "aria-disabled": !steering.maySteer(way),
      "aria-keyshortcuts": `Arrow${name} ${way}`,
      "data-repeatable": is_aiming || steering.sailsRepeatedly,
    }),
  );
  const missile = button(is_aiming ? "×" : picture(rocket()), () => steering.toggleSights(), {
    class: is_aiming ? "aim" : "aim alarm",
    "aria-label": is_aiming ? say("control-put-missile-away") : say("control-missile"),
    shortcut: is_aiming ? "Escape M" : "M",
    isOff: steering.targets.length === 0,
  });
  return el("div.pad", arrows, missiles && missile, hint);
}
