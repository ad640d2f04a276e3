// What every study screen is made of: a board, a strip beneath it, a few words, and the buttons.

/** @import { Child, View } from "#browser/dom.js" */
/** @import { Advice, Moment, Seat } from "#protocol/types.js" */
/** @import { Scene } from "#table/line.js" */
/** @import { Helm } from "#ui/helm.js" */
/** @import { Mark } from "#views/board.js" */
import { el } from "#browser/dom.js";
import { say, sentences } from "#protocol/words.js";
import { happeningsOf, ordersOf, sceneAfter } from "#table/line.js";
import { routesOf } from "#table/outlook.js";
import { carrierOf, SEATS } from "#table/room.js";
import { noTargetStatus } from "#ui/status.js";
import { describeDelay, describeDirections, describeLaunch, describeSquare, LETTERS } from "#ui/text.js";
import { picture, ship } from "#views/art.js";
import { sparks } from "#views/banner.js";
import { boardView, describeBoard } from "#views/board.js";
import { arrowButtons, launchButton, missileButton } from "#views/controls.js";
import { button } from "#views/parts.js";

/**
 * @param {{ key: string, kind?: string, bar: View, board: View, strip: View, isSolved?: boolean }} parts
 * @param {Child[]} words @param {Child[]} buttons
 */
export function studyView({ key, kind, bar, board, strip, isSolved }, words, buttons) {
  return el(
    "main.study",
    { key, class: kind },
    bar,
    el("div.stage", board, isSolved && sparks()),
    strip,
    el("div.words", { role: "status", class: isSolved && "solved", tabindex: 0 }, words),
    el("div.orders", buttons),
  );
}

/** @param {Scene} scene @param {Helm<unknown>} [controls] @param {Mark[]} [marks] */
export function sceneBoard({ position, missile }, controls, marks) {
  const aim = controls?.ui.aim;
  const description = sentences(
    describeBoard(position, (seat) => say("advice-ship-name", { ship: LETTERS[seat] })),
    aim && say("study-sights", { square: describeSquare(aim) }),
  );
  return boardView(position, description, { controls, marks, missile });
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

/** Each ship's moves and missiles, or what the sights would do. @param {Scene} scene @param {Helm<unknown>} [helm] */
export function supplies({ position }, helm) {
  const aim = helm?.ui.aim;
  if (aim) {
    const [words, tone] = helm.mayLaunch
      ? [describeLaunch(position, aim), "gold"]
      : noTargetStatus(position.board, aim);
    return el("p.supplies", { key: "aim", class: tone, role: "status" }, words);
  }
  const routes = routesOf(position);
  const { missiles } = position;
  const standing = (/** @type {Seat} */ seat) =>
    say("study-supplies", {
      ship: LETTERS[seat],
      moves: routes?.[seat].length ?? 0,
      is_armed: !!missiles,
      missiles: missiles?.[seat] ?? 0,
    });
  const both = SEATS.map((seat) => el(`span.seat${seat}`, picture("", ship(seat)), standing(seat)));
  return el("p.supplies", both);
}

/** Why an order has led to nothing yet, if that needs saying. @param {Helm<unknown>} helm */
export function helmNote({ asking, isSlow, hasBumped, next }) {
  const trouble = asking?.problem ?? describeDelay(asking?.delay);
  if (trouble) return el("p.alarm", sentences(trouble, say("study-orders-kept")));
  if (isSlow) return el("p.dim", say("study-waiting"));
  return (
    hasBumped && el("p.alarm", say("study-only-ways", { ways: describeDirections(next?.directions ?? []) }))
  );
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
  return [
    helm.ui.aim ? launchButton(helm) : beside,
    el("div.pad", arrowButtons(helm), moment.race.missiles && missileButton(helm)),
  ];
}

/** @param {string} label @param {() => unknown} action @param {{ isFresh: boolean }} [attempt] */
export function onwardButton(label, action, attempt) {
  const keys = attempt?.isFresh ? undefined : "Enter";
  return button(label, action, { class: "primary", shortcut: "Enter", "aria-keyshortcuts": keys });
}

/** @param {Child[]} buttons */
export function buttonRow(...buttons) {
  return el("div.button-row", buttons);
}
