// A room before play: who is here, what they are waiting for, and the terms that they agree on.

/** @import { RaceTerms, Room, Rules, Seat } from "#protocol/types.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { el, unspoken } from "#browser/dom.js";
import { same } from "#protocol/json.js";
import { RULE_SETS } from "#protocol/rules.js";
import { say, sentences } from "#protocol/words.js";
import { editTerms, propose } from "#table/actions.js";
import { oneTo } from "#table/grid.js";
import { otherSeat, SEATS } from "#table/room.js";
import { offersLesson } from "#table/teaching.js";
import {
  capitalised,
  describeClosing,
  describeRace,
  describeSeries,
  LETTERS,
  nameOf,
  termsInSentence,
} from "#ui/text.js";
import { picture, ship } from "#views/art.js";
import { endingActions, endingView, outcomeHeading } from "#views/ending.js";
import { choice, form, nameField, picker } from "#views/forms.js";
import { inviteView } from "#views/invite.js";
import { button, nameTag, statusLine } from "#views/parts.js";
import { seascape } from "#views/seascape.js";
import { bankPicker, DAYS } from "#views/setup.js";
import { languageSwitch } from "#views/switches.js";

const LEVELS = oneTo(10);
const RULES = Object.fromEntries(
  Object.keys(RULE_SETS).map((rules) => [rules, capitalised(say("rules-name", { rules }))]),
);
const GOALS = {
  strait: capitalised(say("terms-goal", { is_crossing: false })),
  crossing: capitalised(say("terms-goal", { is_crossing: true })),
};
const CLOCKS = [0, 10, 20, 30, 60, 120];
const DAY_SECONDS = 24 * 3600;

/** @param {TableScreen} screen @param {Room} room @param {RaceTerms} terms @param {number} now */
export function pregameView(screen, room, terms, now) {
  const cards = SEATS.map((seat) => seatCard(screen, room, seat, terms));
  const step = el("div.stack", nextStep(screen, room, terms, now));
  return el("div.pregame.stack", seascape("div.seat-cards", cards, languageSwitch()), step);
}

/** @param {TableScreen} screen @param {Room} room @param {RaceTerms} terms @param {number} now */
function nextStep(screen, room, terms, now) {
  const { table, app } = screen;
  const { seat } = table;
  const isWaiting = room.phase === "waiting";
  // With no throws, the check is worth a word only if it has failed.
  if (room.result && table.verdict?.kind === "foul")
    return [endingView(screen, room, room.result), endingActions(screen, room)];
  if (room.result) return outcomeHeading(room, room.result, table.me);
  if (table.lacksSalt)
    return [el("h2", say("moving-accept-there")), el("p.dim", say("moving-accept-there-why"))];
  if (room.tournament) return [el("h2", say("waiting-about-to-begin")), el("p.dim", termsSentence(terms))];
  if (seat !== undefined)
    return isWaiting ? waiting(screen, room, terms, now) : termsView(screen, room, seat, terms, now);
  const freeSeat = form(
    () => app.play({ room: room.room }),
    nameField(app),
    el("button.primary.large", say("waiting-take-seat")),
    el("p.small.dim", say("waiting-or-watch")),
  );
  return [el("p", termsSentence(terms)), isWaiting ? freeSeat : el("p.dim", say("terms-players-choosing"))];
}

/** @param {TableScreen} screen @param {Room} room @param {Seat} seat @param {RaceTerms} terms */
function seatCard({ table }, room, seat, terms) {
  const player = room.players[seat];
  const isReady = (room.opponent !== undefined && seat !== table.seat) || same(player?.proposal, terms);
  const isAway = table.awaySince[seat] !== undefined && !terms.turn_days;
  let state = room.tournament ? "coming" : "choosing";
  if (player?.proposal) state = "other";
  if (isReady) state = "ready";
  if (table.isTakingLesson[seat]) state = "lesson";
  if (isAway) state = "away";
  return el(
    "div.seat-card",
    { class: player ? `seat${seat}` : "free" },
    picture(ship(seat)),
    el(
      "strong",
      player ? nameTag(nameOf(room, seat)) : say("waiting-free-seat"),
      seat === table.me && ` ${say("card-you")}`,
    ),
    el(
      "span.small",
      { class: { ready: "good", lesson: "gold" }[state] ?? "bright" },
      player && (room.phase === "agreeing" || isAway) && say("terms-state", { state }),
    ),
  );
}

/** @param {RaceTerms} terms */
function termsSentence(terms) {
  return say("sentence-of", { words: describeRace(terms) });
}

/** @param {TableScreen} screen @param {Room} room @param {RaceTerms} terms @param {number} now */
function waiting({ table, ui, app }, room, terms, now) {
  if (!table.isQuick) {
    return [
      el("h2", say("waiting-send-link-title")),
      inviteView(room, (note) => ui.showNote(note)),
      table.isByDays && el("p.small.dim", sentences(termsSentence(terms), say("days-may-close"))),
    ];
  }
  const instead = () =>
    app.play(
      {
        opening: {
          type: "create",
          game: "missile_crisis",
          terms: { ...terms, turn_seconds: 0 },
          opponent: "computer",
        },
      },
      true,
    );
  const rules = table.otherSought;
  return [
    el("h2", say("waiting-seeking")),
    el(
      "p.dim",
      sentences(table.passedOver.length > 0 && say("waiting-host-passed-over"), termsSentence(terms)),
    ),
    el(
      "div.stack.other-game",
      statusLine("gold", rules && say("waiting-other-game", { rules: say("rules-name", { rules }) })),
      rules &&
        button(
          say("waiting-switch-button", { rules: RULES[rules] }),
          () => app.play({ opening: { type: "seek", rules } }),
          { class: "primary large" },
        ),
    ),
    table.offersComputer(now) && button(say("waiting-computer-button"), instead),
  ];
}

/** @param {TableScreen} screen @param {Room} room @param {Seat} seat @param {RaceTerms} terms @param {number} now */
function termsView({ app, table, ui }, room, seat, terms, now) {
  const name = nameOf(room, otherSeat(seat));
  const theirs = room.players[otherSeat(seat)].proposal;
  const isMine = same(room.players[seat].proposal, terms);
  const isTheirs = same(theirs, terms);
  const wish =
    theirs &&
    sentences(
      say("terms-wanted", { is_you: false, name, terms: termsInSentence(theirs) }),
      isTheirs && say("terms-do-you"),
    );
  const learning = table.isTakingLesson[otherSeat(seat)] && say("player-taking-lesson", { name });
  const isNewcomer = offersLesson(table) && !app.progress.hasSeenLesson;
  const status = isMine
    ? sentences(say("terms-waiting", { name }), table.isByDays && describeClosing(table))
    : (wish ?? say("terms-choose"));
  const ship = LETTERS[seat];
  const ownShip = table.isShared
    ? say("terms-ship-of", { name: nameOf(room, seat), ship })
    : say("terms-own-ship", { ship });
  return [
    room.series && el("p.small", sentences(say("terms-rematch"), ownShip, describeSeries(room))),
    isNewcomer && el("p", say("newcomer-invitation")),
    isNewcomer && button(say("newcomer-take-lesson"), () => app.open("lesson"), { class: "primary large" }),
    termsForm(terms, room.opponent ? [] : DAYS, (changes) => editTerms(table, { ...terms, ...changes })),
    el(
      "div.decision",
      // The form may be out of sight, so the terms are spelt out beside the button that accepts them.
      el(
        "div",
        statusLine(isMine ? "dim" : "gold", learning || status),
        (isMine || !isTheirs) &&
          el(
            "p.small.summary",
            theirs && !isTheirs
              ? say("terms-wanted", { is_you: true, name, terms: termsInSentence(terms) })
              : termsSentence(terms),
          ),
      ),
      button(
        isTheirs || room.opponent ? say("terms-start") : say("terms-ready"),
        () => propose(table, terms),
        {
          class: isNewcomer ? "large" : "primary large",
          shortcut: "Enter",
          isOff: isMine || !table.isReady || now < ui.acceptFrom,
        },
      ),
    ),
  ];
}

/** @param {RaceTerms} terms @param {number[]} days those on offer @param {(changes: Partial<RaceTerms>) => void} change */
function termsForm({ from, to, rules, goal, turn_seconds, turn_days, bank_seconds: bank = 0 }, days, change) {
  const strip = LEVELS.map((level) => el("span", { class: from <= level && level <= to && "lit" }, level));
  // Levels that nobody has chosen follow the rules.
  const hasUsualLevels = same({ from, to }, RULE_SETS[rules].levels);
  const clock = turn_days ? turn_days * DAY_SECONDS : turn_seconds;
  const clocks = [...new Set([...CLOCKS, ...days.map((it) => it * DAY_SECONDS), clock])];
  const setClock = (/** @type {number} */ it) =>
    change(
      it >= DAY_SECONDS
        ? { turn_days: it / DAY_SECONDS, turn_seconds: 0, bank_seconds: undefined }
        : { turn_days: undefined, turn_seconds: it },
    );
  return el(
    "div.terms",
    unspoken("div.levels", strip),
    picker(say("terms-first-level"), LEVELS, from, (it) => change({ from: it, to: Math.max(it, to) })),
    picker(say("terms-last-level"), LEVELS, to, (it) => change({ from: Math.min(it, from), to: it })),
    choice(say("terms-rules-row"), /** @type {Record<Rules, string>} */ (RULES), rules, (it) =>
      change({ rules: it, ...(hasUsualLevels && RULE_SETS[it].levels) }),
    ),
    choice(say("terms-goal-row"), GOALS, goal, (it) => change({ goal: it })),
    picker(say("terms-clock-row"), clocks, clock, setClock, describeClock),
    // The server leaves out a bank of 0, and equal terms must look the same.
    bankPicker(bank, (it) =>
      change({ bank_seconds: it || undefined, turn_days: it ? undefined : turn_days }),
    ),
  );
}

/** @param {number} seconds */
function describeClock(seconds) {
  if (seconds >= DAY_SECONDS) return say("setup-days", { days: seconds / DAY_SECONDS });
  return seconds > 0 ? say("common-seconds", { count: seconds }) : capitalised(say("terms-none"));
}
