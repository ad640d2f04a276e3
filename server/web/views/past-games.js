// A finished game as a row of a list.

/** @import { RaceFact } from "#table/progress.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { LOCALE, say, sayWith, sentences } from "#protocol/words.js";
import { shownName } from "#ui/names.js";
import { button, gameRow, nameTag } from "#views/parts.js";

/** @param {Navigation} app @param {RaceFact} race */
export function pastGame(app, { room, seat, at, outcome, opponent }) {
  const title = opponent ? say("own-against", { opponent: shownName(opponent) }) : say("past-in-tournament");
  const about = say("own-game-with-code", { title, code: room });
  const review = button(say("ending-review"), () => app.review(room, seat), {
    class: "review",
    "aria-label": say("pick-row", { title: say("ending-review"), about }),
  });
  const replay = button(say("past-replay"), () => app.replay(room), {
    "aria-label": say("pick-row", { title: say("past-replay"), about }),
  });
  return gameRow(
    `${room} ${seat}`,
    opponent ? against(shownName(opponent)) : title,
    sentences(say("past-ending", { ending: outcome }), describeTime(at)),
    replay,
    review,
  );
}

/** @param {string} shown a name */
export function against(shown) {
  return sayWith("own-against", { opponent: nameTag(shown) });
}

/** @param {number} at in milliseconds since 1970 */
export function describeTime(at) {
  return new Date(at).toLocaleString(LOCALE, {
    hourCycle: "h23",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
}
