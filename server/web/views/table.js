// The screen of one room: what is round every game, and which game goes in it.

/** @import { Room } from "../protocol.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Sitting } from "../sitting.js" */
/** @import { Table } from "../table/table.js" */
import { el } from "../browser/dom.js";
import { isRace } from "../table/room.js";
import { BUSY, nameOf } from "../words.js";
import { picture, ship } from "./art.js";
import { tableDialog } from "./dialogs.js";
import { gatheringView } from "./gathering.js";
import { mastermindView } from "./mastermind.js";
import { button, heading, toast } from "./parts.js";
import { raceView } from "./race.js";

/** @param {Sitting} sitting @param {number} now */
export function tableView(sitting, now) {
  const { table, scene } = sitting;
  const room = table.parting ? undefined : table.room;
  const lines = scene.story.map(({ number, line }) => el("p", { key: number }, line));
  return [
    room ? roomView(sitting, room, now) : interlude(sitting),
    toast(troubleAt(table), scene.note?.text),
    el("div.unseen", { role: "log" }, lines),
    (room && tableDialog(sitting, room, now)) ?? "",
  ];
}

/** @param {Sitting} sitting @param {Room} room @param {number} now */
function roomView(sitting, room, now) {
  const layout = room.guesses || isRace(room) ? "wide" : "narrow";
  const parts = [topBar(sitting, room), ...gameView(sitting, room, now), tools(sitting, room)];
  return el("main.table", { key: room.room + layout, class: layout }, parts);
}

/** @param {Sitting} sitting @param {Room} room @param {number} now */
function gameView(sitting, room, now) {
  if (room.game === "mastermind") return mastermindView(sitting, room);
  if (isRace(room)) return raceView(sitting, room, now);
  return gatheringView(sitting, room, sitting.table.termsOnOffer ?? room.terms, now);
}

/** @param {Sitting} sitting @param {Room} room */
function topBar({ table, scene, app }, room) {
  const mustAsk = table.ticket && isRace(room) && !room.result;
  return el(
    "header.bar",
    {},
    button("‹ Leave", () => (mustAsk ? (scene.dialog = "leave") : app.goHome()), {
      class: "quiet",
      "aria-label": "Leave",
    }),
    heading(titleOf(table, scene.moment?.room ?? room)),
    button("Help", () => (scene.dialog = "help"), { class: "quiet", shortcut: "?" }),
  );
}

/** @param {Table} table @param {Room} room */
function titleOf(table, room) {
  if (room.game === "mastermind") return ["Mastermind"];
  if (!isRace(room))
    return [!table.ticket && room.phase === "waiting" ? `${nameOf(room, 0)} invites you` : "Missile Crisis"];
  const { from, to } = room.terms;
  return [`Level ${room.level}`, from < to && el("span.dim", {}, ` (${from} to ${to})`)];
}

/** @param {Sitting} sitting @param {Room} room */
function tools({ table, scene, app, ownSeats }, room) {
  const opener = (
    /** @type {string} */ label,
    /** @type {Scene["dialog"]} */ which,
    /** @type {string} */ shortcut,
  ) => button(label, () => (scene.dialog = which), { class: "quiet", shortcut });
  const isPlaying = table.ticket !== undefined && room.phase === "playing";
  const auto = { class: "quiet", "aria-label": "Auto throw", "aria-pressed": table.isAuto, shortcut: "A" };
  return el(
    "div.tools",
    {},
    isPlaying && isRace(room) && button("Auto", () => (table.isAuto = !table.isAuto), auto),
    room.phase !== "waiting" && opener("Talk", "talk", "T"),
    room.phase !== "waiting" &&
      opener(table.watchers > 0 ? `${table.watchers} watching` : "Invite", "invite", "I"),
    isPlaying && opener("Give up", "resign", "G"),
    ownSeats.map((ticket) =>
      button(`Play here as ${ticket.name}`, () => app.resume(ticket), { class: "own-seat" }),
    ),
  );
}

/** There is no room to show yet, or no longer. @param {Sitting} sitting */
function interlude({ table, app }) {
  const { parting, ticket } = table;
  return el(
    "main.interlude.stack",
    { key: parting?.to ?? "entering" },
    picture("", ship(0)),
    heading(parting?.note ?? "Finding the game…"),
    parting?.to === "elsewhere" &&
      ticket &&
      button("Play here instead", () => app.resume(ticket), { class: "primary" }),
    button("Go to the start", () => app.goHome()),
  );
}

/** @param {Table} table */
function troubleAt({ link, room, isPutOff }) {
  if (link === "stopped") return "The server has stopped. The game goes on when it is back.";
  if (link === "lost")
    return room
      ? "The connection is lost. The game is safe. Trying again…"
      : "The server is not there yet. Still trying…";
  return isPutOff ? BUSY : undefined;
}
