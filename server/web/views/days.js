// What a game by days adds to a table: its deadline, and what happened since the last visit.

/** @import { RaceRoom, RoomEvent, Square } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
import { el } from "#browser/dom.js";
import { and, say } from "#protocol/words.js";
import { missedEvents } from "#table/days.js";
import { otherSeat } from "#table/room.js";
import { describeTimeLeft, DIRECTION_NAMES, nameOf } from "#ui/text.js";

/** The lines under the heading. @param {Table} table @param {RaceRoom} room @param {number} now */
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

/** The squares of this level that the other player has sailed to or closed meanwhile. @param {Table} table */
export function missedSquares(table) {
  const events = missedEvents(table);
  const level = table.transcript.events.findLast((it) => it.type === "level_started")?.seq ?? 0;
  /** @type {(event: RoomEvent) => Square[]} */
  const squares = (it) => (it.type === "moved" ? [it.to] : it.type === "launched" ? [it.target] : []);
  return events.filter((it) => it.seq > level).flatMap(squares);
}

/** @param {RoomEvent} event @param {number | undefined} me */
function describeDeed(event, me) {
  /** @type {(deed: string, value?: string | number) => string} */
  const phrase = (deed, value = "") => say("days-deed", { is_you: false, deed, value });
  if (event.type === "rolled") return phrase("threw", event.die);
  if (event.type === "moved") return phrase("sailed", DIRECTION_NAMES[event.direction]);
  if (event.type === "launched") return phrase("fired");
  return event.type === "level_won" && event.seat !== me ? phrase("won", event.level) : undefined;
}
