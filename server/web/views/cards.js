// How a race stands, beside its board: each player's card, and the last orders. They need no table, only a position.

/** @import { Child } from "#browser/dom.js" */
/** @import { RaceRoom, RoomEvent, Seat, Square, Throw } from "#protocol/types.js" */
/** @import { Captain } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { RULE_SETS } from "#protocol/rules.js";
import { say } from "#protocol/words.js";
import { fuelLeft, routesOf } from "#table/outlook.js";
import { SEATS } from "#table/room.js";
import { LOW_FUEL } from "#table/teaching.js";
import { describeOrder, DIRECTION_NAMES, LETTERS, nameOf, span } from "#ui/text.js";
import { arrow, die, picture, rocket } from "#views/art.js";
import { faceView, sitsIn } from "#views/face.js";
import { nameTag } from "#views/parts.js";

/** A player's times, in milliseconds. @typedef {{ turn?: number, bank?: number, isBankRunning?: boolean, away?: number }} Times */
/** `aim` is the target of a launch that is being thought of. @typedef {{ throws?: Throw[], me?: Seat, aim?: Square, times?: Times[], captain?: Captain }} Extras */

const THROWS_SHOWN = 5;
const ORDERS_SHOWN = 12;
const URGENT = 5000;
const LOW_BANK = 15_000;

/** @param {RaceRoom} room @param {Extras} [extras] */
export function cardsView(room, extras = {}) {
  return el(
    "div.players",
    { class: room.missiles && "armed" },
    SEATS.map((seat) => card(room, seat, extras)),
  );
}

/** @param {RaceRoom} room @param {Seat} seat @param {Extras} extras */
function card(room, seat, { throws = [], me, aim, times, captain }) {
  const { turn, bank, isBankRunning, away } = times?.[seat] ?? {};
  const { luckyDie } = RULE_SETS[room.terms.rules];
  const own = throws.filter((it) => it.seat === seat).slice(-THROWS_SHOWN);
  const dice = own.map((it) => el("span", { class: it.die === luckyDie && "gold" }, it.die));
  const score = room.score[seat];
  return el(
    "div.player",
    { class: `seat${seat} ${room.next?.seat === seat ? "awaited" : ""}` },
    captain && sitsIn(captain, room, seat) && faceView(captain),
    nameTag(nameOf(room, seat), "name"),
    turn !== undefined &&
      el(
        "span.clock",
        { role: "timer", class: turn < URGENT && "low" },
        roomy(`${say("card-turn")} `),
        span(turn),
      ),
    el(
      "span.chip",
      el("span", { "aria-hidden": true }, LETTERS[seat]),
      away === undefined
        ? seat === me && ` ${say("card-you")}`
        : [` ${say("terms-state", { state: "away" })}`, roomy(` ${span(away)}`)],
    ),
    bank !== undefined &&
      el(
        "span.bank",
        { role: "timer", class: bank < LOW_BANK ? "low" : isBankRunning && "running" },
        el("span.visually-hidden", `${say("terms-bank-row")} `),
        roomy(`${say("card-bank")} `),
        span(bank, Infinity),
      ),
    el(
      "p.facts",
      room.missiles && supplies(room, seat, room.missiles[seat], aim),
      el(
        "span.throws",
        { "aria-hidden": true },
        el("b", dice.length > 0 ? dice : "–"),
        el("small", say("card-throws")),
      ),
      fact(
        score,
        [el("span.long", say("card-levels-won", { count: score })), el("span.short", say("card-won"))],
        "score",
      ),
    ),
  );
}

/** @param {RaceRoom} room @param {Seat} seat @param {number} missiles @param {Square | undefined} aim */
function supplies(room, seat, missiles, aim) {
  const [now, after] = [undefined, aim].map((it) => routesOf(room, it)?.[seat].length);
  const fuel = fuelLeft(room, seat);
  return [
    now === after ? fact(now, say("card-to-go")) : fact(`${now}→${after}`, say("card-to-go"), "gold"),
    fuel !== undefined && fact(fuel, say("card-fuel"), fuel <= LOW_FUEL && "alarm"),
    fact(missiles, say("card-missiles", { count: missiles })),
  ];
}

/** A word for the eye, where there is room. @param {string} word */
function roomy(word) {
  return el("small.roomy", { "aria-hidden": true }, word);
}

/** A figure over its meaning. @param {Child} figure @param {Child | Child[]} meaning @param {string | false} [kind] */
function fact(figure, meaning, kind) {
  return el("span", { class: kind }, el("b", figure), " ", el("small", meaning), " ");
}

/** The die, which tumbles at each new throw. @param {RaceRoom} room @param {Throw | undefined} last */
export function dieView(room, last) {
  const isLucky = last && last.die === RULE_SETS[room.terms.rules].luckyDie;
  return el("span.face", { key: last?.throw, class: isLucky && "lucky" }, picture("", die(last?.die ?? 0)));
}

/** The level's last throw and last order, large. @param {RaceRoom} room @param {RoomEvent[]} level its events so far */
export function lastOrderView(room, level) {
  const thrown = level.findLast((it) => it.type === "rolled");
  const order = ordersIn(level).at(-1);
  const [word, sign] =
    order?.type === "moved"
      ? [DIRECTION_NAMES[order.direction], arrow(order.direction)]
      : [say("control-missile"), rocket()];
  return el(
    "div.controls.watching",
    el("div", dieView(room, thrown), thrownBy(thrown)),
    order
      ? el(
          `p.last-order.seat${order.seat}`,
          { key: order.seq },
          el("span", describeOrder(room, order, undefined)),
          el("strong", { "aria-hidden": true }, word, picture("", sign)),
        )
      : el("p.dim", say("deed-none-yet")),
  );
}

/**
 * The level's orders, the latest first, as many as there is room for. A screen reader has been told each already.
 * @param {RaceRoom} room @param {RoomEvent[]} level its events so far @param {Seat | undefined} me
 */
export function orderLogView(room, level, me) {
  const lines = ordersIn(level)
    .slice(-ORDERS_SHOWN)
    .map((order) => {
      const isMove = order.type === "moved";
      return el(
        `li.seat${order.seat}`,
        picture("", isMove ? arrow(order.direction) : rocket()),
        el("b", describeOrder(room, order, me)),
      );
    });
  return el("ol.order-log", { "aria-hidden": true }, lines.reverse());
}

/** @param {RoomEvent[]} events */
function ordersIn(events) {
  return events.filter((it) => it.type === "moved" || it.type === "launched");
}

/** @param {Throw | undefined} last */
export function thrownBy(last) {
  const words = last && say("side-threw", { ship: LETTERS[last.seat], die: last.die });
  return el("small", { class: last && `seat${last.seat}`, "aria-hidden": true }, words);
}
