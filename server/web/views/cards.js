// How a race stands, beside its board: each player's card, and the last orders.

/** @import { Child } from "#browser/dom.js" */
/** @import { RaceRoom, Room, RoomEvent, Seat, Square, Throw } from "#protocol/types.js" */
/** @import { Captain, TableScreen } from "#ui/screens.js" */
import { el, unspoken } from "#browser/dom.js";
import { RULE_SETS } from "#protocol/rules.js";
import { say } from "#protocol/words.js";
import { fuelLeft, routesOf } from "#table/outlook.js";
import { SEATS } from "#table/room.js";
import { LOW_FUEL } from "#table/teaching.js";
import { clockTime, describeDirection, LETTERS, nameOf } from "#ui/text.js";
import { arrow, die, faceView, picture, rocket } from "#views/art.js";
import { nameTag, spoken } from "#views/parts.js";

/** @typedef {Extract<RoomEvent, { type: "moved" | "launched" }>} OrderEvent */

const THROWS_SHOWN = 5;
const ORDERS_SHOWN = 12;
const URGENT = 5000;
const LOW_BANK = 15_000;

/** @param {TableScreen} screen @param {RaceRoom} room @param {Throw[]} throws those of this level @param {number} now */
export function cardsView(screen, room, throws, now) {
  return el(
    "div.players",
    { class: room.missiles && "armed" },
    SEATS.map((seat) => card(screen, room, seat, throws, now)),
  );
}

/** @param {TableScreen} screen @param {RaceRoom} room @param {Seat} seat @param {Throw[]} throws @param {number} now */
function card({ table, ui, captain }, room, seat, throws, now) {
  const { turnEnds, isByDays } = table;
  const isAwaited = room.next?.seat === seat;
  const bank = table.bankLeft(seat, now);
  // After the end, and all through a game by days, players are meant to go.
  const awaySince = isByDays || room.result ? undefined : table.awaySince[seat];
  const { luckyDie } = RULE_SETS[room.terms.rules];
  const own = throws.filter((it) => it.seat === seat).slice(-THROWS_SHOWN);
  const dice = own.map((it) => el("span", { class: it.die === luckyDie && "gold" }, it.die));
  const score = room.score[seat];
  return el(
    `div.player.seat${seat}`,
    { class: isAwaited && "awaited" },
    captain && sitsIn(captain, room, seat) && faceView(captain),
    nameTag(nameOf(room, seat), "name"),
    isAwaited &&
      !isByDays &&
      turnEnds !== undefined &&
      el(
        "span.clock",
        { role: "timer", class: turnEnds - now < URGENT && "low" },
        roomy(`${say("card-turn")} `),
        clockTime(turnEnds - now),
      ),
    el(
      "span.chip",
      unspoken("span", LETTERS[seat]),
      awaySince === undefined
        ? seat === table.me && ` ${say("card-you")}`
        : [` ${say("terms-state", { state: "away" })}`, roomy(` ${clockTime(now - awaySince)}`)],
    ),
    bank !== undefined &&
      el(
        "span.bank",
        { role: "timer", class: bank < LOW_BANK ? "low" : table.banks?.running === seat && "running" },
        spoken(`${say("terms-bank-row")} `),
        roomy(`${say("card-bank")} `),
        clockTime(bank, Infinity),
      ),
    el(
      "p.facts",
      room.missiles && supplies(room, seat, room.missiles[seat], ui.controls.target),
      unspoken("span.throws", el("b", dice.length > 0 ? dice : "–"), el("small", say("card-throws"))),
      fact(
        score,
        [el("span.long", say("card-levels-won", { count: score })), el("span.short", say("card-won"))],
        "score",
      ),
    ),
  );
}

/**
 * Whether the captain sits there. A rematch swaps the seats, and a person of the same name has a pledge.
 * @param {Captain} captain @param {Room} room @param {Seat} seat
 */
export function sitsIn(captain, { players }, seat) {
  return players[seat]?.name === captain.name && !players[seat].pledge;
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
  return unspoken("small.roomy", word);
}

/** A figure over its meaning. @param {Child} figure @param {Child} meaning @param {string | false} [kind] */
function fact(figure, meaning, kind) {
  return el("span", { class: kind }, el("b", figure), " ", el("small", meaning), " ");
}

/** The die, which tumbles at each new throw. @param {RaceRoom} room @param {Throw | undefined} last */
export function dieView(room, last) {
  const isLucky = last && last.die === RULE_SETS[room.terms.rules].luckyDie;
  return el("span.face", { key: last?.throw, class: isLucky && "lucky" }, picture(die(last?.die ?? 0)));
}

/** The last throw and the last order, large. @param {RaceRoom} room @param {Throw | undefined} thrown @param {OrderEvent | undefined} order */
export function lastOrderView(room, thrown, order) {
  const word = order?.type === "moved" ? describeDirection(order.direction) : say("control-missile");
  return el(
    "div.controls.watching",
    el("div", dieView(room, thrown), thrownBy(thrown)),
    order
      ? el(
          `p.last-order.seat${order.seat}`,
          { key: order.seq },
          el("span", describeOrder(room, order)),
          unspoken("strong", word, signOf(order)),
        )
      : el("p.dim", say("deed-none-yet")),
  );
}

/**
 * The level's orders, the latest first, as many as there is room for. A screen reader has been told each already.
 * @param {RaceRoom} room @param {OrderEvent[]} orders @param {Seat | undefined} me
 */
export function orderLogView(room, orders, me) {
  const lines = orders
    .slice(-ORDERS_SHOWN)
    .map((order) => el(`li.seat${order.seat}`, signOf(order), el("b", describeOrder(room, order, me))));
  return unspoken("ol.order-log", lines.reverse());
}

/** @param {OrderEvent} order */
function signOf(order) {
  return picture(order.type === "moved" ? arrow(order.direction) : rocket());
}

/** @param {RaceRoom} room @param {OrderEvent} order @param {Seat} [me] */
function describeOrder(room, order, me) {
  const is_you = order.seat === me;
  const name = nameOf(room, order.seat);
  return order.type === "moved"
    ? say("deed-sailed", { is_you, name, direction: describeDirection(order.direction) })
    : say("deed-fired", { is_you, name });
}

/** @param {Throw | undefined} last */
export function thrownBy(last) {
  const words = last && say("side-threw", { ship: LETTERS[last.seat], die: last.die });
  return unspoken("small", { class: last && `seat${last.seat}` }, words);
}
