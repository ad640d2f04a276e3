// A game of a tournament as those who wait see it, on the wall or in the hand.

/** @import { CodeRoom, Guess, RaceRoom, Room } from "#protocol/types.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { isRace, SEATS } from "#table/room.js";
import { nameOf } from "#ui/text.js";
import { boardView } from "#views/board.js";
import { nameTag } from "#views/parts.js";

/** How many of the latest answers a board has room for. */
const ANSWERS_SHOWN = { small: 4, large: 6 };

/** @param {Room} room @param {"small" | "large"} size */
export function liveBoard(room, size) {
  const parts =
    room.game === "mastermind" ? livePegs(room, ANSWERS_SHOWN[size]) : isRace(room) && liveRace(room);
  return el("figure.live", { key: room.room, class: `live-${size}` }, parts);
}

/** A race, with each name on its own ship's side. @param {RaceRoom} room */
function liveRace(room) {
  const [first, second] = SEATS.map((seat) => nameOf(room, seat));
  const [a, b] = [first, second].map((name, seat) =>
    el(`p.seat${seat}`, nameTag(name), room.terms.from < room.terms.to && el("b", room.score[seat])),
  );
  return [a, boardView(room, say("past-players", { first, second })), b];
}

/**
 * A Mastermind game. It shows only the answers, so that there is nothing to copy.
 * @param {CodeRoom} room @param {number} most
 */
function livePegs(room, most) {
  const { guesses = [], terms } = room;
  const rows = Math.min(most, terms.turns);
  const shown = guesses.slice(-rows);
  const pegs = Array.from({ length: rows * terms.length }, (_, n) => {
    const row = Math.floor(n / terms.length);
    const place = n % terms.length;
    return el("circle", { class: pegKind(shown[row], place), cx: 10 * place + 5, cy: 10 * row + 5, r: 3.6 });
  });
  const made = say("tiebreak-guesses", { count: guesses.length });
  const props = { viewBox: `0 0 ${10 * terms.length} ${10 * rows}`, role: "img", "aria-label": made };
  return [el("p", nameTag(nameOf(room, 0))), el("svg.live-pegs", props, pegs), el("p.dim", made)];
}

/** @param {Guess | undefined} guess @param {number} place */
function pegKind(guess, place) {
  if (!guess) return "unused";
  if (place < guess.exact) return "exact";
  return place < guess.exact + guess.misplaced ? "misplaced" : "miss";
}
