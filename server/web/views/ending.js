// How a game ended, and whether it was fair.

/** @import { Child } from "#browser/dom.js" */
/** @import { Outcome, RaceRoom, Room, Seat } from "#protocol/types.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { roomUrl } from "#browser/address.js";
import { randomHex } from "#browser/device.js";
import { el } from "#browser/dom.js";
import { RULE_SETS } from "#protocol/rules.js";
import { offerRematch, withdrawRematch } from "#table/actions.js";
import { gameId } from "#table/progress.js";
import { otherSeat, SEATS } from "#table/room.js";
import { count, describeOutcome, describeSeries, describeVerdict, nameOf } from "#ui/text.js";
import { button, storageWarning } from "#views/parts.js";
import { describeScore } from "#views/past-games.js";
import { onwardActions, pointsWon } from "#views/tournament/in-game.js";

/** @param {Room} room @param {Outcome} result @param {Seat | undefined} me */
export function outcomeHeading(room, result, me) {
  return el("h2", { tabindex: -1, "data-focus": true }, describeOutcome(room, result, me));
}

/**
 * The buttons at a game's end. They go in the status line, away from the controls that a finger was busy with.
 * @param {TableScreen} screen @param {Room} room @param {Child[]} buttons
 */
export function endingActions({ app, isReplay }, room, ...buttons) {
  if (isReplay) return el("div.status");
  const replay = !!(room.board ?? room.guesses) && button("Replay", () => app.replay(room.room));
  const record = { href: `${roomUrl(room.room)}/record`, download: `${room.room}.jsonl` };
  return el(
    "div.status.actions",
    { key: "actions" },
    buttons,
    replay,
    el("a.small", { ...record, "aria-label": "Save the record" }, "Save"),
  );
}

/**
 * The controls, and the ending that covers them. The controls keep their room.
 * @param {Child} controls @param {Child} ending
 */
export function controlPanel(controls, ending) {
  return el("div.panel", { class: ending ? "ended" : undefined }, controls, ending);
}

/** @param {TableScreen} screen @param {Room} room @param {Outcome} result @param {(Child | Child[])[]} more */
export function endingView({ table, app, entrant, isReplay }, room, result, ...more) {
  const best = room.game === "mastermind" && table.savedSeat && !entrant && app.progress.best(room.terms);
  return el(
    "section.ending.stack",
    outcomeHeading(room, result, table.me),
    // A replay cannot know what this device saw of the game, and the server refuses one that does not add up.
    !isReplay &&
      el("p.verdict", { class: table.verdict?.kind, role: "status" }, describeVerdict(room, table.verdict)),
    best && el("p.small.dim", `Your best: ${count(best, "turn")}.`),
    entrant ? pointsWon(entrant) : more.flat(),
    table.savedSeat && !entrant && storageWarning(app),
  );
}

/** @param {TableScreen} screen @param {RaceRoom} room @param {Outcome} result */
export function raceEnding(screen, room, result) {
  const { table } = screen;
  return endingView(
    screen,
    room,
    result,
    el(
      "p.small.dim.lines",
      table.transcript.isComplete(room) && sixes(screen, room),
      room.series && `${describeSeries(room)}\n`,
      scoreWithFriend(screen, room),
    ),
    el("p.gold", { role: "status" }, starStatus(screen, room) ?? rematchStatus(screen, room)),
  );
}

/** What a win on the voyage has earned. @param {TableScreen} screen @param {Room} room */
function starStatus({ table: { seat }, app: { progress } }, { commitment }) {
  const fact = seat === undefined ? undefined : progress.facts.get(gameId(commitment, seat));
  if (fact?.kind !== "race" || fact.outcome !== "won" || !fact.captain) return undefined;
  if (!fact.hasHints) return "No hints, so you earned the star!";
  return progress.starred.has(fact.captain)
    ? "You keep your star."
    : "Win with no hints, on one device, to earn the star.";
}

/** @param {TableScreen} screen @param {Room} room */
function rematchStatus({ table: { isAlone, isByDays, hasStandingOffer, rematchOffered: asker } }, room) {
  if (isAlone)
    return isByDays ? "To play again, be here together, or start a new game." : "The other player has gone.";
  if (hasStandingOffer) return "Waiting for a yes…";
  return asker !== undefined && `${nameOf(room, asker)} wants to play again!`;
}

/**
 * The score against this friend, once it says more than this match and its rematches do.
 * @param {TableScreen} screen @param {Room} room
 */
function scoreWithFriend({ table: { seat }, app: { progress } }, room) {
  if (seat === undefined || room.opponent) return undefined;
  const friend = room.players[otherSeat(seat)]?.name;
  const { won, lost } = progress.scoreAgainst(friend);
  const [ofA, ofB] = room.series ?? [0, 0];
  return won + lost > ofA + ofB + 1 && `In all, you have ${describeScore(progress, friend)}.`;
}

/** @param {TableScreen} screen @param {RaceRoom} room @param {number} now */
export function raceActions(screen, room, now) {
  const { table, app, entrant } = screen;
  if (entrant) return onwardActions(entrant, now);
  const hasBeatenCaptain =
    room.captain !== undefined && table.savedSeat && room.result?.winner === table.seat;
  const onward = hasBeatenCaptain
    ? button("Voyage", () => app.open("voyage"), { class: "primary again", shortcut: "P" })
    : table.savedSeat && rematchButton(screen);
  const review = button("Review", () => app.review(room.room, table.me), { shortcut: "V" });
  return endingActions(screen, room, onward, review);
}

/** @param {TableScreen} screen */
function rematchButton({ table }) {
  const [label, action, isOn] = table.hasStandingOffer
    ? ["Take it back", () => withdrawRematch(table), table.mayWithdrawRematch]
    : ["Play again", () => offerRematch(table, randomHex()), table.mayRematch];
  return button(label, action, { key: label, class: "primary again", shortcut: "P", isOff: !isOn });
}

/**
 * Each player's sixes, beside what chance would give, if only a six counts.
 * @param {TableScreen} screen @param {RaceRoom} room
 */
function sixes({ table }, room) {
  if (RULE_SETS[room.terms.rules].luckyDie !== 6) return undefined;
  const throws = table.transcript.events.filter((event) => event.type === "rolled");
  const lines = SEATS.map((seat) => {
    const own = throws.filter((it) => it.seat === seat);
    const tally = `${count(own.filter((it) => it.die === 6).length, "six")} in ${count(own.length, "throw")}`;
    return own.length > 0
      ? `${nameOf(room, seat)}: ${tally}; chance gives ${(own.length / 6).toFixed(1)}.\n`
      : "";
  });
  return lines.join("");
}
