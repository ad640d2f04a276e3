// The screen of one room: what is round every game, and which game goes in it.

/** @import { Room } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { TableScreen } from "#ui/screens.js" */
/** @import { TableUi } from "#ui/table.js" */
import { el } from "#browser/dom.js";
import { describeDelay } from "#browser/download.js";
import { storeChoices, storeSwitch } from "#browser/storage.js";
import { say } from "#protocol/words.js";
import { linkToSeat, mayMove } from "#table/moving.js";
import { isRace } from "#table/room.js";
import { shownName } from "#ui/names.js";
import { nameOf } from "#ui/text.js";
import { sitsIn } from "#views/cards.js";
import { codeForm } from "#views/invite.js";
import { mastermindView } from "#views/mastermind.js";
import { moveButton, newLinkButton } from "#views/moving.js";
import { backButton, button, heading, placeholderView, toast } from "#views/parts.js";
import { pregameView } from "#views/pregame.js";
import { daysLines, raceView } from "#views/race.js";
import { soundSwitch } from "#views/switches.js";
import { tableDialog } from "#views/table-dialogs.js";
import { tournamentLine } from "#views/tournament/in-game.js";

/** @type {Partial<Record<string, string>>} */
const LOST = {
  clock: say("connection-lost-clock"),
  claim: say("connection-lost-claim"),
  waits: say("connection-lost-safe"),
};

/** @param {TableScreen} screen @param {number} now */
export function tableView(screen, now) {
  const { table, ui } = screen;
  const room = table.exit || table.isStoreWrong ? undefined : table.room;
  const lines = ui.announcements.map(({ number, line }) => el("p", { key: number }, line));
  return [
    room ? roomView(screen, room, now) : placeholder(screen),
    !room && notices(screen),
    el("div.visually-hidden", { role: "log" }, lines),
    room && tableDialog(screen, room, now),
  ];
}

/** A problem or a note, and what people say. In a room they go where they cover no clock. @param {TableScreen} screen */
function notices(screen) {
  const { table, ui, app } = screen;
  const makeLink = linkMaker(screen);
  const isCutOff = !table.isStoreWrong && (table.link === "lost" || table.link === "stopped");
  const phrases = ui.talk.shown.map(({ number, text }) => el("p.phrase", { key: number }, text));
  return toast(
    linkProblem(table),
    ui.note?.text ?? describeHabit(screen),
    makeLink && isCutOff && newLinkButton(app, makeLink),
    phrases,
  );
}

/**
 * How the captain plays, until their challenger has set sail. With no missiles, all captains play alike.
 * @param {TableScreen} screen
 */
function describeHabit({ captain, table: { room, exit } }) {
  if (!captain || exit || !isRace(room) || !room.missiles || room.result) return undefined;
  const challenger = sitsIn(captain, room, 0) ? 1 : 0;
  const isBeginning = room.level === room.terms.from && room.paths[challenger].length === 1;
  return isBeginning
    ? say("player-habit", { name: shownName(captain.name), style: captain.style })
    : undefined;
}

/** What makes the player's private link, if they can have one now. @param {TableScreen} screen */
function linkMaker({ table, entrant }) {
  if (entrant) return () => entrant.linkToPlace();
  return mayMove(table) ? () => linkToSeat(table) : undefined;
}

/** @param {TableScreen} screen @param {Room} room @param {number} now */
function roomView(screen, room, now) {
  const layout = room.guesses || isRace(room) ? "wide" : "narrow";
  const { table, ui, app, entrant } = screen;
  const bar = el(
    "header.bar",
    backButton(say("tool-leave"), () => ui.askBeforeLeaving() || app.goHome()),
    heading(titleOf(table, ui.wonLevel?.room ?? room)),
    button(say("screen-help"), () => (ui.dialog = "help"), { class: "quiet", shortcut: "?" }),
    entrant && tournamentLine(entrant, now),
    table.isByDays && isRace(room) && daysLines(table, room, now),
  );
  const props = { key: room.room + layout, class: layout };
  return el("main.table", props, bar, notices(screen), gameView(screen, room, now), tools(screen, room));
}

/** @param {TableScreen} screen @param {Room} room @param {number} now */
export function gameView(screen, room, now) {
  if (room.game === "mastermind") return mastermindView(screen, room, now);
  if (isRace(room)) return raceView(screen, room, now);
  return pregameView(screen, room, screen.table.termsShown ?? room.terms, now);
}

/** @param {Table} table @param {Room} room */
function titleOf(table, room) {
  if (room.game === "mastermind") return say("game-mastermind");
  const isInvitation = !table.savedSeat && room.phase === "waiting";
  if (!isRace(room))
    return isInvitation ? say("waiting-invites-you", { name: nameOf(room, 0) }) : "Missile Crisis";
  const { from, to } = room.terms;
  return [
    say("side-level", { level: room.level }),
    " ",
    from < to && el("span.dim", say("side-level-range", { from, to })),
  ];
}

/** @param {TableScreen} screen @param {Room} room */
function tools(screen, room) {
  const { table, ui, app, entrant, ownSeats } = screen;
  const { coach } = ui;
  /** @param {string} label @param {TableUi["dialog"]} which @param {string} shortcut */
  const opener = (label, which, shortcut) =>
    button(label, () => (ui.dialog = which), { class: `quiet tool-${which}`, shortcut });
  const isPlaying = table.savedSeat !== undefined && room.phase === "playing";
  const makeLink = linkMaker(screen);
  const toggleAuto = () => {
    table.isAuto = !table.isAuto;
    storeSwitch("auto", table.isAuto);
  };
  const toggleCoach = () => {
    coach.isOn = !coach.isOn;
    storeChoices({ isCoachOn: coach.isOn });
  };
  const invite = table.watchers > 0 ? say("side-watching", { count: table.watchers }) : say("tool-invite");
  return el(
    "div.tools",
    isPlaying &&
      isRace(room) &&
      button(say("tool-auto"), toggleAuto, {
        class: "quiet tool-auto",
        "aria-label": say("side-auto"),
        "aria-pressed": table.isAuto,
        shortcut: "A",
      }),
    table.hasCoach &&
      !room.result &&
      button(say("tool-coach"), toggleCoach, {
        class: "quiet tool-auto",
        "aria-pressed": coach.isOn,
        shortcut: "C",
      }),
    room.phase !== "waiting" && opener(say("tool-talk"), "talk", "T"),
    room.phase !== "waiting" && !entrant && opener(invite, "invite", "I"),
    makeLink && !room.result && moveButton(app, makeLink, table),
    isPlaying && opener(say("tool-give-up"), "resign", "G"),
    table.mayCallOff &&
      button(say("tool-call-off"), () => (ui.dialog = "call off"), { class: "quiet tool-resign" }),
    soundSwitch(),
    ownSeats?.map((savedSeat) =>
      button(say("tool-own-seat", { name: shownName(savedSeat.name) }), () => app.resume(savedSeat), {
        class: "own-seat",
      }),
    ),
  );
}

/** What stands in for a room that is not there yet, or no longer. @param {TableScreen} screen */
function placeholder({ table, app }) {
  const { exit, savedSeat } = table;
  const isCodeWrong =
    exit?.to === "stop" && table.seat === undefined && table.code !== undefined && !table.room;
  return placeholderView(
    app,
    exit?.to ?? "entering",
    exit?.note ??
      (table.isStoreWrong ? say("trouble-wrong-store", { what: "game" }) : say("waiting-finding")),
    exit?.to === "elsewhere" &&
      savedSeat &&
      button(say("moving-play-here-instead"), () => app.resume(savedSeat), { class: "primary" }),
    isCodeWrong && codeForm(app),
  );
}

/** @param {Table} table */
function linkProblem(table) {
  const { link, room } = table;

  if (table.isStoreWrong) return undefined;
  if (link === "stopped") return say("connection-stopped");
  if (link === "lost" && !room) return say("connection-no-server");
  if (link === "lost") return LOST[table.absence ?? ""] ?? say("connection-lost");
  return table.exit ? undefined : describeDelay(table.delay);
}
