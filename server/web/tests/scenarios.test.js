// Runs tests/scenarios against the page's table. The README there gives the format.

import * as actions from "#table/actions.js";
import { missedEvents } from "#table/days.js";
import { receive, loseLink } from "#table/messages.js";
import { linkToSeat, mayMove, seatOfLink } from "#table/moving.js";
import { isWorthTelling } from "#table/refusals.js";
import { Table } from "#table/table.js";
import { fuelWarning, isInLesson, offersLesson, setLessonOpen } from "#table/teaching.js";
import { tick } from "#table/timing.js";
import { Outside, runAll, VALUES } from "./scenario-files.js";

const EXITS = { stop: "stop", elsewhere: "stop", watch: "watch", again: "again" };

const ACTS = {
  propose: (table, { terms }) => actions.propose(table, terms),
  edit: (table, { terms }) => actions.editTerms(table, terms),
  withdraw_rematch: (table) => actions.withdrawRematch(table),
  throw: (table) => actions.throwDie(table),
  sail: (table, { direction }) => actions.sail(table, direction),
  launch: (table, { target }) => actions.launch(table, target),
  guess: (table, { guess }) => actions.sendGuess(table, guess),
  resign: (table) => actions.resign(table),
  claim: (table, _, now) => actions.claim(table, now),
  say: (table, { phrase }) => actions.talk(table, phrase),
  rematch: (table, { salt }) => actions.offerRematch(table, salt),
  leave: (table) => actions.leave(table),
  call_off: (table) => actions.callOff(table),
  make_link: (table) => mayMove(table) && linkToSeat(table),
  open_lesson: (table) => setLessonOpen(table, true),
  close_lesson: (table) => setLessonOpen(table, false),
  auto: (table) => (table.isAuto = true),
};

class Run {
  now = 0;
  outside = new Outside();

  step(step) {
    this.told = false;
    if (step.enter) this.table = new Table(this.#entry(step), () => VALUES.fresh_salt);
    for (const message of this.outside.begin(step)) {
      receive(this.table, message, this.now);
      this.told ||= message.type === "refused" && this.table.room !== undefined && isWorthTelling(message);
    }
    if (step.link) loseLink(this.table);
    const made = step.act && ACTS[step.act](this.table, step, this.now);
    if (step.act === "make_link") this.outside.link = made;
    this.now += step.wait ?? 0;
    tick(this.table, this.now);
    for (const effect of this.table.effects.splice(0)) this.outside.perform(effect);
    return this.#observe();
  }

  #observe() {
    const { table, now } = this;
    return {
      absence: table.absence,
      delay: table.delay,
      terms_shown: table.termsShown,
      sailing_home: table.isSailingHome,
      may_earn_star: table.isStarAtStake,
      has_hints: table.hasHints,
      on_the_clock: table.isOnTheClock,
      ...this.outside.observe((saved) => ({ ...saved, ...saved.seals, next_salt: saved.nextSalt })),
      lacks_salt: table.lacksSalt,
      missed: missedEvents(table).map((it) => it.seq),
      told: this.told,
      exit: EXITS[table.exit?.to],
      note: table.exit?.note,
      link: table.link,
      code: table.exit?.room ?? table.code,
      room: table.room,
      verdict: table.verdict?.kind,
      awaited: table.awaited?.action,
      turn_left: table.turnEnds && table.turnEnds - now,
      away: [0, 1].map((seat) => table.awaySince[seat] !== undefined),
      taking_lesson: table.isTakingLesson,
      offers_lesson: offersLesson(table),
      in_lesson: isInLesson(table),
      fuel_warning: fuelWarning(table) === 0 ? "gone" : fuelWarning(table) && "low",
      watchers: table.watchers,
      rematch_offered: table.rematchOffered,
      terms_on_offer: table.termsOnOffer,
      may_claim: table.mayClaim(now),
      other_sought: table.otherSought,
      offers_computer: table.offersComputer(now),
    };
  }

  #entry({ enter, code, terms, salt, rules, captain, fragment }) {
    if (enter === "link")
      return this.outside.openLink(fragment, (link, own, random) => seatOfLink(link, own, "Cy", random));
    const player = { token: VALUES.token, salt };
    const game = terms?.symbols ? "mastermind" : "missile_crisis";
    return {
      create: { ...player, opening: { type: "create", game, terms } },
      computer: { ...player, opening: { type: "create", game, terms, opponent: "computer" } },
      captain: { ...player, opening: { type: "create", game, terms, opponent: "computer", captain } },
      seek: { ...player, opening: { type: "seek", rules } },
      quick_match: { ...player, opening: { type: "quick_match" } },
      join: { ...player, room: code },
      watch: code,
      saved: this.outside.saved,
    }[enter];
  }
}

runAll(".", Run);
