// A match in play, or at its end.

/** @import { RaceRoom, Seat } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { TableScreen } from "#ui/screens.js" */
/** @import { Mark } from "#views/board.js" */
/** @import { Times } from "#views/cards.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { SEATS } from "#table/room.js";
import { Controls } from "#ui/controls.js";
import { raceStatus } from "#ui/status.js";
import { nameOf } from "#ui/text.js";
import { levelBanner, matchBanner } from "#views/banner.js";
import { boardView, describeBoard } from "#views/board.js";
import { cardsView, lastOrderView, orderLogView } from "#views/cards.js";
import { controlsView } from "#views/controls.js";
import { missedSquares } from "#views/days.js";
import { controlPanel, raceActions, raceEnding } from "#views/ending.js";
import { oddsView } from "#views/odds.js";
import { button } from "#views/parts.js";

/** @param {TableScreen} screen @param {RaceRoom} live @param {number} now */
export function raceView(screen, live, now) {
  const { table, ui } = screen;
  const { me } = table;
  const { wonLevel, missile } = ui;
  const room = wonLevel?.room ?? live;
  const throws = wonLevel?.throws ?? table.transcript.lastThrows();
  const controls = new Controls(table, ui, now);
  const description = describeBoard(room, (seat) =>
    say("board-ship-of", { is_you: seat === me, name: nameOf(room, seat) }),
  );
  const aim = controls.mayLaunch ? ui.aim : undefined;
  const times = SEATS.map((seat) => timesOf(table, room, seat, now));
  const events = table.transcript.events.filter((it) => it.seq <= room.seq);
  const level = events.slice(events.findLastIndex((it) => it.type === "level_started") + 1);
  return [
    cardsView(room, { throws, me, aim, times, captain: screen.captain }),
    el(
      "div.stage",
      boardView(room, description, {
        controls,
        missile,
        marks: hintMarks(controls),
        ringed: missedSquares(table),
      }),
      wonLevel ? levelBanner(room, wonLevel.winner, me) : room.result && matchBanner(room, room.result, me),
    ),
    room.result ? raceActions(screen, room, now) : statusView(controls, room),
    controlPanel(
      table.savedSeat ? controlsView(controls, room, throws.at(-1)) : lastOrderView(room, level),
      room.result && raceEnding(screen, room, room.result),
    ),
    el("div.outlook", oddsView(table, room)),
    orderLogView(room, level, me),
  ];
}

/** @param {Controls} controls @param {RaceRoom} room */
function statusView(controls, room) {
  const { table, ui, now } = controls;
  const [status, tone] = raceStatus(controls, room);
  // Automatic throws come faster than they can be read out.
  const isHurried = table.isAuto && (room.next?.action === "roll" || table.isSailingHome) && !table.isAlone;
  return el(
    "div.status",
    el("p", { class: tone, role: "status", "aria-live": isHurried ? "off" : "polite" }, status),
    table.mayClaim(now) &&
      button(say("control-claim-the-win"), () => (ui.dialog = "claim"), { class: "primary", shortcut: "C" }),
  );
}

/**
 * The mark of a hint to sail. A launch needs none, as the sights go there.
 * @param {Controls} controls @returns {Mark[]}
 */
function hintMarks({ table: { hint }, next }) {
  return hint && next && "sail" in hint.order ? [{ seat: next.seat, order: hint.order, kind: "good" }] : [];
}

/** @param {Table} table @param {RaceRoom} room @param {Seat} seat @param {number} now @returns {Times} */
function timesOf(table, room, seat, now) {
  const { turnEnds, isByDays } = table;
  // After the end, and all through a game by days, players are meant to go.
  const since = isByDays || room.result ? undefined : table.awaySince[seat];
  return {
    turn: room.next?.seat === seat && !isByDays && turnEnds !== undefined ? turnEnds - now : undefined,
    bank: table.bankLeft(seat, now),
    isBankRunning: table.banks?.running === seat,
    away: since === undefined ? undefined : now - since,
  };
}
