// A match in play, or at its end.

/** @import { RaceRoom, RoomEvent } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { TableScreen } from "#ui/screens.js" */
/** @import { Mark } from "#views/board.js" */
import { el } from "#browser/dom.js";
import { and, say } from "#protocol/words.js";
import { missedEvents } from "#table/days.js";
import { otherSeat } from "#table/room.js";
import { raceStatus } from "#ui/status.js";
import { describeDirection, describeTimeLeft, nameOf } from "#ui/text.js";
import { levelBanner, matchBanner } from "#views/banner.js";
import { boardView, describeBoard } from "#views/board.js";
import { cardsView, lastOrderView, orderLogView } from "#views/cards.js";
import { controlsView } from "#views/controls.js";
import { controlPanel, raceActions, raceEnding } from "#views/ending.js";
import { oddsView } from "#views/odds.js";
import { button } from "#views/parts.js";

/** @param {TableScreen} screen @param {RaceRoom} live @param {number} now */
export function raceView(screen, live, now) {
  const { table, ui } = screen;
  const { me, hint } = table;
  const { wonLevel, missile, controls } = ui;
  const { next } = controls;
  const room = wonLevel?.room ?? live;
  const { result } = room;
  const level = table.transcript.levelUpTo(room.seq);
  const throws = level.filter((it) => it.type === "rolled");
  const orders = level.filter((it) => it.type === "moved" || it.type === "launched");
  const description = describeBoard(room, (seat) =>
    say("board-ship-of", { is_you: seat === me, name: nameOf(room, seat) }),
  );
  /** A hint to launch needs no mark, as the sights go there. @type {Mark[]} */
  const marks =
    hint && next && "sail" in hint.order ? [{ seat: next.seat, order: hint.order, kind: "good" }] : [];
  const missed = missedEvents(table);
  const ringed = orders
    .filter((it) => missed.includes(it))
    .map((it) => (it.type === "moved" ? it.to : it.target));
  return [
    cardsView(screen, room, throws, now),
    el(
      "div.stage",
      boardView(room, description, { controls, missile, marks, ringed }),
      wonLevel ? levelBanner(room, wonLevel.winner, me) : result && matchBanner(room, result, me),
    ),
    result ? raceActions(screen, room, now) : statusView(screen, room, now),
    controlPanel(
      table.savedSeat
        ? controlsView(screen, room, throws.at(-1))
        : lastOrderView(room, throws.at(-1), orders.at(-1)),
      result && raceEnding(screen, room, result),
    ),
    el("div.outlook", oddsView(table, room)),
    orderLogView(room, orders, me),
  ];
}

/** @param {TableScreen} screen @param {RaceRoom} room @param {number} now */
function statusView({ table, ui }, room, now) {
  const [words, tone] = raceStatus(ui, room, now);
  // Automatic throws come faster than they can be read out.
  const isHurried = table.isAutomatic && !table.isAlone;
  return el(
    "div.status",
    el("p", { class: tone, role: "status", "aria-live": isHurried ? "off" : "polite" }, words),
    table.mayClaim(now) &&
      button(say("control-claim-the-win"), () => (ui.dialog = "claim"), { class: "primary", shortcut: "C" }),
  );
}

/** The lines under the heading of a game by days: its deadline, and what happened since the last visit. @param {Table} table @param {RaceRoom} room @param {number} now */
export function daysLines(table, room, now) {
  const { seat, turnEnds, link } = table;
  const turn =
    room.next && say("turn-whose", { is_you: room.next.seat === seat, name: nameOf(room, room.next.seat) });
  const left = turnEnds !== undefined && link === "up" && describeTimeLeft(turnEnds - now);
  const deeds = missedEvents(table).flatMap((it) => describeDeed(it, seat) ?? []);
  const since =
    seat !== undefined &&
    deeds.length > 0 &&
    say("days-missed-turn", { is_you: false, name: nameOf(room, otherSeat(seat)), deeds: and(deeds) });
  return [
    turn && el("p.deadline", { role: "timer" }, left ? say("days-deadline", { turn, left }) : turn),
    since && el("p.since", el("span.dim", say("days-since")), " ", since),
  ];
}

/** @param {RoomEvent} event @param {number | undefined} me */
function describeDeed(event, me) {
  /** @type {(deed: string, value?: string | number) => string} */
  const phrase = (deed, value = "") => say("days-deed", { is_you: false, deed, value });
  if (event.type === "rolled") return phrase("threw", event.die);
  if (event.type === "moved") return phrase("sailed", describeDirection(event.direction));
  if (event.type === "launched") return phrase("fired");
  return event.type === "level_won" && event.seat !== me ? phrase("won", event.level) : undefined;
}
