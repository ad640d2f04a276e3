// A finished game as a row of a list, and the score against a friend.

/** @import { Progress, RaceFact } from "#table/progress.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { shownName } from "#ui/names.js";
import { button, gameRow, nameTag } from "#views/parts.js";

export const ENDINGS = {
  won: "You won",
  lost: "You lost",
  drawn: "A draw",
  over: "It is over",
  unplayed: "Called off before it began",
};

/** @param {Progress} progress @param {string} friend */
export function describeScore(progress, friend) {
  const { won, lost, drawn } = progress.scoreAgainst(friend);
  return `won ${won}, lost ${lost}${drawn > 0 ? `, drew ${drawn}` : ""}`;
}

/** @param {Navigation} app @param {RaceFact} race */
export function pastGame(app, { room, seat, at, outcome, opponent }) {
  const title = opponent ? `Against ${shownName(opponent)}` : "In a tournament";
  const review = button("Review", () => app.review(room, seat), {
    class: "review",
    "aria-label": `Review: ${title}, game ${room}`,
  });
  const replay = button("Replay", () => app.replay(room), { "aria-label": `Replay: ${title}, game ${room}` });
  return gameRow(
    `${room} ${seat}`,
    opponent ? against(shownName(opponent)) : title,
    `${ENDINGS[outcome]}. ${describeTime(at)}`,
    replay,
    review,
  );
}

/** @param {string} shown a name */
export function against(shown) {
  return ["Against ", nameTag(shown)];
}

/** @param {number} at in milliseconds since 1970 */
export function describeTime(at) {
  return new Date(at).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
}
