// The screens that a first visit goes without. A module that only this one leads to is fetched when first needed.

/** @import { CoverAddress } from "#browser/address.js" */
/** @import { Seat } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
/** @import { Overlay } from "#app/overlays.js" */
import { organiserTokenIn } from "#browser/address.js";
import { Download } from "#browser/download.js";
import * as storage from "#browser/storage.js";
import { say } from "#protocol/words.js";
import { dayOf } from "#table/daily.js";
import { requestToOversee } from "#table/tournament.js";
import { voyageView } from "#views/voyage.js";
import { Lesson } from "#app/lesson.js";
import { CodeReview, Results } from "#app/overlays.js";
import { ProgressScreen } from "#app/progress.js";
import { Calendar, DailyPuzzle, Puzzles } from "#app/puzzles.js";
import { Replay } from "#app/replay.js";
import { AnyReview, MatchReview } from "#app/review.js";
import { Competitor } from "#app/tournament/competitor.js";
import { Door } from "#app/tournament/door.js";
import { Organiser } from "#app/tournament/organiser.js";
import { Projector } from "#app/tournament/screen.js";

export { CodeReview, Competitor, Door, Lesson, MatchReview, Organiser, Replay };

/** @param {App} app @param {CoverAddress} address @returns {Overlay} */
export function overlayAt(app, { name, code = "", me, step }) {
  if (name === "lesson") return new Lesson(app, undefined, step);
  if (name === "puzzle") return new DailyPuzzle(app, dayOf(code));
  if (name === "puzzles") return new Puzzles(app);
  if (name === "calendar") return new Calendar(app);
  if (name === "scores") return new ProgressScreen(app);
  if (name === "voyage") {
    const download = new Download("captains");
    return { download, view: () => voyageView(app, download) };
  }
  if (name === "results") return new Results(app, code, me);
  if (name === "replay") return new Replay(app, code, step);
  return me === undefined ? new AnyReview(app, code) : new MatchReview(app, code, /** @type {Seat} */ (me));
}

/** @param {App} app @param {string} code @param {string} fragment */
export function tournamentScreen(app, code, fragment) {
  if (fragment === "#projector") return new Projector(app, code);
  if (fragment.startsWith("#organiser")) {
    const token = organiserTokenIn(fragment) ?? storage.storedTournament("organiser", { code })?.token;
    if (token !== undefined) return new Organiser(app, requestToOversee(code, token));
    return new Door(app, code, say("door-no-controls"));
  }
  const entry = storage.placeOfThisTab(code);
  return entry ? new Competitor(app, entry) : new Door(app, code);
}
