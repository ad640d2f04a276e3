// The die and the arrows. Each keeps its place, so that a finger that is busy throwing never sails.

/** @import { Helm } from "../helm.js" */
/** @import { Direction, RaceRoom, Throw } from "../protocol.js" */
import { el } from "../browser/dom.js";
import { LETTERS, WAYS } from "../words.js";
import { arrow, die, picture, rocket, sights } from "./art.js";
import { button } from "./parts.js";

/** @type {[Direction, string][]} */
const ARROW_KEYS = [
  ["U", "ArrowUp"],
  ["L", "ArrowLeft"],
  ["D", "ArrowDown"],
  ["R", "ArrowRight"],
];

/** @param {Helm} helm @param {RaceRoom} room @param {Throw | undefined} last */
export function controls(helm, room, last) {
  const isSix = last?.die === 6 && !room.missiles;
  const face = el("span.face", { key: last?.throw, class: isSix && "six" }, picture("", die(last?.die ?? 0)));
  const thrown = last && `${LETTERS[last.seat]} threw ${last.die}`;
  const caption = el("small", { class: last && `seat${last.seat}`, "aria-hidden": true }, thrown);
  if (!helm.table.ticket) return el("div.controls.watching", {}, face, caption);

  const main = helm.scene.aim
    ? button([picture("face", sights()), el("span", {}, "Launch")], () => helm.launch(), {
        class: "throw alarm",
        shortcut: "Enter",
        isOff: !helm.mayLaunch,
      })
    : button([face, el("span", {}, "Throw", caption)], () => helm.throw(), {
        class: "throw",
        shortcut: "Space",
        isOff: !helm.mayThrow,
      });
  const arrows = ARROW_KEYS.map((it) => arrowButton(helm, ...it));
  return el("div.controls", {}, main, el("div.pad", {}, arrows, room.missiles && missileButton(helm)));
}

/**
 * It answers even when it is off, to say why.
 * @param {Helm} helm @param {Direction} way @param {string} key
 */
function arrowButton(helm, way, key) {
  return button(picture("", arrow(way)), () => helm.steer(way), {
    class: `primary ${WAYS[way]}`,
    "aria-label": `${helm.scene.aim ? "Aim" : "Sail"} ${WAYS[way]}`,
    "aria-disabled": !helm.maySteer(way),
    "aria-keyshortcuts": `${key} ${way}`,
  });
}

/** @param {Helm} helm */
function missileButton(helm) {
  const isAiming = helm.scene.aim !== undefined;
  return button(isAiming ? "×" : picture("", rocket()), () => helm.toggleSights(), {
    class: isAiming ? "arm" : "arm alarm",
    "aria-label": isAiming ? "Put the missile away" : "Missile",
    shortcut: isAiming ? "Escape M" : "M",
    isOff: helm.targets.length === 0,
  });
}
