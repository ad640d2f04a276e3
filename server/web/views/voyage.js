// The captains, in the order in which they are met.

/** @import { Download } from "#browser/download.js" */
/** @import { Captain, Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { heard, say } from "#protocol/words.js";
import { worded } from "#ui/names.js";
import { picture, star } from "#views/art.js";
import { faceView } from "#views/face.js";
import { button, sheet, waitingView } from "#views/parts.js";
import { fleet, seascape } from "#views/seascape.js";
import { usualRace } from "#views/setup.js";

/** @param {Navigation} app @param {Download<Captain[]>} download */
export function voyageView(app, download) {
  const captains = download.value;
  if (!captains) return sheet(app, say("ending-voyage"), waitingView(download, say("voyage-working")));

  const next = captains.findIndex(({ id }) => !app.progress.beaten.has(id));
  const stateAt = (/** @type {number} */ place) =>
    app.progress.beaten.has(captains[place].id) ? "beaten" : place === next ? "next" : "locked";
  const rows = captains.map((captain, place) => captainRow(app, captain, stateAt(place)));
  const lead = next < 0 ? say("voyage-all-beaten") : say("voyage-about");
  return sheet(
    app,
    say("ending-voyage"),
    el("div.voyage", seascape("div.vista", el("p.headline", lead), fleet()), el("ol.captains", rows)),
  );
}

/**
 * @param {Navigation} app @param {Captain} captain @param {"beaten" | "next" | "locked"} state
 */
function captainRow(app, captain, state) {
  const { id } = captain;
  const name = worded(captain.name);
  const play = () => app.play({ opening: { ...usualRace("islands"), opponent: "computer", captain: id } });
  const hasStar = app.progress.starred.has(id);
  const standing = hasStar ? say("voyage-star") : say("voyage-no-star");
  const verb = state === "next" ? say("button-play") : say("voyage-again");
  const go = {
    class: state === "next" && "primary",
    "aria-label": say("study-labelled", { label: verb, words: name }),
  };
  return el(
    "li",
    { key: id, class: state },
    el("span.badge", faceView(captain), hasStar && picture("gold", star())),
    el(
      "div",
      el("strong", { tabindex: -1, "data-focus": state === "next" }, name),
      el("p.small", heard(captain.style_words, captain.style)),
      state === "beaten" && el("p.small.gold", standing),
    ),
    state !== "locked" && button(verb, play, { ...go, "aria-keyshortcuts": state === "next" && "Enter" }),
  );
}
