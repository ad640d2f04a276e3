// What stands in for the best live game while there is none. It may be on a wall for hours.

/** @import { Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { button, heading } from "#views/parts.js";
import { fleet, seascape } from "#views/seascape.js";

/** @param {Navigation} app @param {string} words */
export function noGameView(app, words) {
  const home = button(say("watch-go-home"), () => app.goHome());
  return el(
    "main",
    { key: "watch" },
    seascape("div.no-game", el("div.stack", heading(words), home), fleet()),
  );
}
