// The captains, in the order in which they are met.

/** @import { Captain } from "#ui/screens.js" */
/** @import { App } from "#app/app.js" */
import { el } from "#browser/dom.js";
import { Download } from "#browser/download.js";
import { say } from "#protocol/words.js";
import { worded } from "#ui/names.js";
import { faceView, picture, star } from "#views/art.js";
import { button, downloadedSheet } from "#views/parts.js";
import { vista } from "#views/seascape.js";
import { usualRace } from "#views/setup.js";

/** @param {App} app */
export function voyageCover(app) {
  /** @type {Download<Captain[]>} */
  const download = new Download("captains");
  return downloadedSheet(app, say("ending-voyage"), download, say("voyage-working"), (captains) => {
    const { beaten } = app.progress;
    const next = captains.find(({ id }) => !beaten.has(id));
    const rows = captains.map((it) =>
      captainRow(app, it, beaten.has(it.id) ? "beaten" : it === next ? "next" : "locked"),
    );
    const lead = next ? say("voyage-about") : say("voyage-all-beaten");
    return el("div.voyage", vista(el("p.headline", lead)), el("ol.rows.captains", rows));
  });
}

/** @param {App} app @param {Captain} captain @param {"beaten" | "next" | "locked"} state */
function captainRow(app, captain, state) {
  const { id } = captain;
  const name = worded(captain.name);
  const play = () => app.play({ opening: { ...usualRace("islands"), opponent: "computer", captain: id } });
  const hasStar = app.progress.starred.has(id);
  const isNext = state === "next";
  const label = isNext ? say("button-play") : say("voyage-again");
  return el(
    "li",
    { key: id, class: state },
    el("span.badge", faceView(captain), hasStar && picture(star(), "gold")),
    el(
      "div",
      el("strong", { tabindex: -1, "data-focus": isNext }, name),
      el("p.small", captain.style),
      state === "beaten" && el("p.small.gold", hasStar ? say("voyage-star") : say("voyage-no-star")),
    ),
    state !== "locked" &&
      button(label, play, {
        class: isNext && "primary",
        "aria-label": say("study-labelled", { label, words: name }),
        "aria-keyshortcuts": isNext && "Enter",
      }),
  );
}
