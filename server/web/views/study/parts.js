// What every study screen is made of: a board, a strip beneath it, a few words, and the buttons.

/** @import { Child, View } from "#browser/dom.js" */
/** @import { Advice, Moment, Square } from "#protocol/types.js" */
/** @import { Scene } from "#table/line.js" */
/** @import { Position } from "#table/outlook.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { Helm } from "#ui/helm.js" */
/** @import { Steering } from "#ui/steering.js" */
/** @import { Mark } from "#views/board.js" */
import { el } from "#browser/dom.js";
import { say, sentences } from "#protocol/words.js";
import { happeningsOf, ordersOf, sceneAfter } from "#table/line.js";
import { routesOf } from "#table/outlook.js";
import { carrierOf, SEATS } from "#table/room.js";
import { noTargetStatus } from "#ui/status.js";
import { describeDirections, describeLaunch, describeSquare, LETTERS } from "#ui/text.js";
import { picture, ship } from "#views/art.js";
import { sparks } from "#views/banner.js";
import { boardView, describeBoard } from "#views/board.js";
import { launchButton, padView } from "#views/controls.js";
import { button } from "#views/parts.js";

/**
 * @typedef {object} Layout
 * @property {string} key
 * @property {string} [kind]
 * @property {View} bar
 * @property {Scene} scene
 * @property {Helm<unknown>} [helm] Given while the player has orders to give.
 * @property {Mark[]} [marks]
 * @property {Square} [pointer] A square to draw the eye to.
 * @property {View} [strip] What goes beneath the board, in place of the ships' supplies.
 * @property {boolean} [isSolved]
 */

/** @param {Layout} layout @param {Child} words @param {Child} buttons */
export function studyView({ key, kind, bar, scene, helm, marks, pointer, strip, isSolved }, words, buttons) {
  const { position, missile } = scene;
  const description = sentences(
    describeBoard(position, (seat) => say("advice-ship-name", { ship: LETTERS[seat] })),
    helm?.aim && say("study-sights", { square: describeSquare(helm.aim) }),
  );
  return el(
    "main.study",
    { key, class: kind },
    bar,
    el(
      "div.stage",
      boardView(position, description, { controls: helm, marks, missile, pointer }),
      isSolved && sparks(),
    ),
    strip ?? supplies(position, helm),
    el("div.words", { role: "status", class: isSolved && "solved", tabindex: 0 }, words),
    el("div.orders", buttons),
  );
}

/** @param {Moment} moment @param {Advice} turn @param {Mark["kind"]} kind @returns {Mark[]} */
export function marksOf(moment, turn, kind) {
  const { seat } = moment.next;
  const orders = ordersOf(turn);
  return orders.map((order, place) => {
    const { position } = sceneAfter(moment, happeningsOf(moment, orders.slice(0, place)));
    return { seat, order, kind, from: carrierOf(position, seat) };
  });
}

/** A turn in the past tense, for those who cannot see its marks. @param {Advice} turn */
export function describeTurn(turn) {
  const deeds = ordersOf(turn).map((order, place) =>
    "sail" in order
      ? say("study-sailed", { is_second: place > 0, way: order.sail })
      : say("study-launched", { is_second: place > 0, square: describeSquare(order.launch) }),
  );
  return sentences(...deeds);
}

/** Each ship's moves and missiles, or what the sights would do. @param {Position} position @param {Steering} [helm] */
function supplies(position, helm) {
  if (helm?.aim) {
    const [words, tone] = helm.target
      ? [describeLaunch(position, helm.aim), "gold"]
      : noTargetStatus(position.board, helm.aim);
    return el("p.supplies", { key: "aim", class: tone, role: "status" }, words);
  }
  const { missiles } = position;
  const both = SEATS.map((seat) => {
    const moves = routesOf(position)?.[seat].length ?? 0;
    const words = say("study-supplies", {
      ship: LETTERS[seat],
      moves,
      is_armed: !!missiles,
      missiles: missiles?.[seat] ?? 0,
    });
    return el(`span.seat${seat}`, picture(ship(seat)), words);
  });
  return el("p.supplies", both);
}

/** Why an order has led to nothing yet, if that needs saying. @param {Helm<unknown>} helm */
export function helmNote({ asking, isSlow, hasBumped, moment }) {
  if (asking?.trouble) return el("p.alarm", sentences(asking.trouble, say("study-orders-kept")));
  if (isSlow) return el("p.dim", say("study-waiting"));
  return hasBumped && el("p.alarm", say("study-only-ways", { ways: describeDirections(moment.next) }));
}

/**
 * The same gestures as in a race: an arrow sails, and water is aimed at once the missile is out.
 * @param {Helm<unknown>} helm @param {Child} [aside] a button that is offered until an order is given
 */
export function helmButtons(helm, aside) {
  const { asking, orders, moment } = helm;
  const takeBack = button(say("button-take-back"), () => helm.reset(), { shortcut: "Backspace Z" });
  const how = el(
    "p.small.dim",
    sentences(say("study-how-to-sail"), moment.next.protected && say("study-how-to-fire")),
  );
  const retry = asking?.problem && button(say("study-ask-again"), () => asking.start(), { class: "primary" });
  const isUndoable = orders.length > 0 && (!asking || helm.isSlow || orders.length > 1);
  const beside = el("div.beside", isUndoable ? [retry, takeBack] : [how, aside]);
  return [helm.aim ? launchButton(helm) : beside, padView(helm, moment.race)];
}

/** @param {string} label @param {() => unknown} action @param {Attempt} attempt */
export function onwardButton(label, action, attempt) {
  const keys = attempt.isFresh ? undefined : "Enter";
  return button(label, action, { class: "primary", shortcut: "Enter", "aria-keyshortcuts": keys });
}

/** @param {Child[]} buttons */
export function buttonRow(...buttons) {
  return el("div.button-row", buttons);
}
