// How a game ended, and whether it was fair.

/** @import { Child } from "#browser/dom.js" */
/** @import { Outcome, RaceRoom, Room, Seat } from "#protocol/types.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { roomUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { RULE_SETS } from "#protocol/rules.js";
import { decimal, say } from "#protocol/words.js";
import { offerRematch, withdrawRematch } from "#table/actions.js";
import { gameId } from "#table/progress.js";
import { otherSeat, SEATS } from "#table/room.js";
import { describeOutcome, describeSeries, describeVerdict, nameOf } from "#ui/text.js";
import { button, statusLine, storageWarning } from "#views/parts.js";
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
  const replay =
    !!(room.board ?? room.guesses) &&
    button(say("past-replay"), () => app.open("replay", { code: room.room }));
  const label = say("ending-save-record");
  return el(
    "div.status.actions",
    { key: "actions" },
    buttons,
    replay,
    el(
      "a.small",
      { href: `${roomUrl(room.room)}/record`, download: `${room.room}.jsonl`, "aria-label": label },
      el("span.short", say("ask-file-save")),
      el("span.long", label),
    ),
  );
}

/**
 * The controls, and the ending that covers them. The controls keep their room.
 * @param {Child} controls @param {Child} [ending]
 */
export function controlPanel(controls, ending) {
  return el("div.panel", { class: !!ending && "ended" }, controls, ending);
}

/** @param {TableScreen} screen @param {Room} room @param {Outcome} result @param {Child[]} more */
export function endingView({ table, app, entrant, isReplay }, room, result, ...more) {
  const best = room.game === "mastermind" && table.savedSeat && !entrant && app.progress.best(room.terms);
  return el(
    "section.ending.stack",
    outcomeHeading(room, result, table.me),
    // A replay cannot know what this device saw of the game, and the server refuses one that does not add up.
    !isReplay &&
      el("p.verdict", { class: table.verdict?.kind, role: "status" }, describeVerdict(room, table.verdict)),
    best && el("p.small.dim", say("ending-best", { count: best })),
    entrant ? pointsWon(entrant) : more,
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
      table.transcript.isComplete(room) && sixesLines(screen, room),
      room.series && `${describeSeries(room)}\n`,
      scoreWithFriend(screen, room),
    ),
    statusLine("gold", starStatus(screen, room) ?? rematchStatus(screen, room)),
  );
}

/** What a win on the voyage has earned. @param {TableScreen} screen @param {Room} room */
function starStatus({ table: { seat }, app: { progress } }, { commitment }) {
  const fact = seat === undefined ? undefined : progress.facts.get(gameId(commitment, seat));
  if (fact?.kind !== "race" || fact.outcome !== "won" || !fact.captain) return undefined;
  if (!fact.hasHints) return say("ending-star-earned");
  return progress.starred.has(fact.captain) ? say("ending-star-kept") : say("ending-star-missed");
}

/** @param {TableScreen} screen @param {Room} room */
function rematchStatus({ table: { isAlone, isByDays, hasStandingOffer, rematchOffered: asker } }, room) {
  if (isAlone) return isByDays ? say("rematch-needs-both") : say("rematch-other-gone");
  if (hasStandingOffer) return say("rematch-waiting");
  return asker !== undefined && say("rematch-wanted", { name: nameOf(room, asker) });
}

/**
 * The score against this friend, once it says more than this match and its rematches do.
 * @param {TableScreen} screen @param {Room} room
 */
function scoreWithFriend({ table: { seat }, app: { progress } }, room) {
  if (seat === undefined || room.opponent) return undefined;
  const friend = room.players[otherSeat(seat)]?.name;
  const { won, lost, drawn } = progress.scoreAgainst(friend);
  const [ofA, ofB] = room.series ?? [0, 0];
  return won + lost > ofA + ofB + 1 && say("ending-in-all", { won, lost, drawn });
}

/** @param {TableScreen} screen @param {RaceRoom} room @param {number} now */
export function raceActions(screen, room, now) {
  const { table, app, entrant } = screen;
  if (entrant) return onwardActions(entrant, now);
  const hasBeatenCaptain =
    room.captain !== undefined && table.savedSeat && room.result?.winner === table.seat;
  const onward = hasBeatenCaptain
    ? button(say("ending-voyage"), () => app.open("voyage"), { class: "primary again", shortcut: "P" })
    : table.savedSeat && rematchButton(screen);
  const review = button(say("ending-review"), () => app.open("review", { code: room.room, me: table.me }), {
    shortcut: "V",
  });
  return endingActions(screen, room, onward, review);
}

/** @param {TableScreen} screen */
function rematchButton({ table }) {
  const [label, action, isOn] = table.hasStandingOffer
    ? [say("ending-take-back"), () => withdrawRematch(table), table.mayWithdrawRematch]
    : [say("ending-play-again"), () => offerRematch(table), table.mayRematch];
  return button(label, action, { key: label, class: "primary again", shortcut: "P", isOff: !isOn });
}

/**
 * Each player's sixes, beside what chance would give, if only a six counts.
 * @param {TableScreen} screen @param {RaceRoom} room
 */
function sixesLines({ table }, room) {
  if (RULE_SETS[room.terms.rules].luckyDie !== 6) return undefined;
  const throws = table.transcript.events.filter((event) => event.type === "rolled");
  return SEATS.map((seat) => {
    const own = throws.filter((it) => it.seat === seat);
    const sixes = own.filter((it) => it.die === 6).length;
    const name = nameOf(room, seat);
    return (
      own.length > 0 &&
      `${say("ending-sixes", { name, sixes, throws: own.length, expected: decimal(own.length / 6) })}\n`
    );
  });
}
