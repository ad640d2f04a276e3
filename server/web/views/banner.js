// The moment at which a level, a match or a code is won.

/** @import { Child } from "#browser/dom.js" */
/** @import { Outcome, RaceRoom, Seat } from "#protocol/types.js" */
import { el, unspoken } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { otherSeat } from "#table/room.js";
import { nameOf } from "#ui/text.js";
import { picture, ship, star, trophy } from "#views/art.js";

const SPARKS = 28;

/** @param {RaceRoom} room @param {Seat} winner @param {Seat | undefined} me */
export function levelBanner(room, winner, me) {
  const words = say("deed-wins-level", {
    is_you: winner === me,
    name: nameOf(room, winner),
    level: room.level,
  });
  return banner(room, winner, me, star(), words);
}

/** @param {RaceRoom} room @param {Outcome} result @param {Seat | undefined} me */
export function matchBanner(room, { winner, reason }, me) {
  if (winner === undefined)
    return reason === "played" && banner(room, winner, me, star(), say("ending-title-draw"));
  const prize = me === otherSeat(winner) ? ship(winner) : trophy();
  const words = say("ending-title-wins", { is_you: winner === me, name: nameOf(room, winner) });
  return banner(room, winner, me, prize, words);
}

/**
 * A screen reader skips it, as the log and the ending say the same.
 * @param {RaceRoom} room @param {Seat | undefined} winner @param {Seat | undefined} me @param {Child} prize @param {string} words
 */
function banner({ score }, winner, me, prize, words) {
  const tally = el("p.tally", el("b.seat0", `A ${score[0]}`), " – ", el("b.seat1", `${score[1]} B`));
  return unspoken(
    "div.banner",
    { key: words, class: winner !== undefined && `seat${winner}` },
    winner !== undefined && me !== otherSeat(winner) && sparks(),
    picture(prize, "gold"),
    el("div", el("strong", words), score[0] + score[1] > 0 && tally),
  );
}

/** A burst from the middle of what holds it. */
export function sparks() {
  return el(
    "div.sparks",
    Array.from({ length: SPARKS }, (_, n) =>
      el("i", { "--turn": `${137.5 * n}deg`, "--reach": 0.4 + n / SPARKS }),
    ),
  );
}
