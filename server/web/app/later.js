// The screens that a first visit goes without. A module that only this one leads to is fetched when first needed.

/** @import { CoverAddress, CoverRequest } from "#browser/address.js" */
/** @import { PrivateLink } from "#table/private-link.js" */
/** @import { App } from "#app/app.js" */
/** @import { Cover } from "#app/covers.js" */
import { randomHex } from "#browser/device.js";
import { placeOfThisTab, storedPlaces, storedTournament } from "#browser/storage.js";
import { say } from "#protocol/words.js";
import { placeOfLink } from "#table/entrant.js";
import { requestToOversee } from "#table/tournament.js";
import { calendarCover } from "#app/covers/calendar.js";
import { DailyPuzzle } from "#app/covers/daily.js";
import { Lesson } from "#app/covers/lesson.js";
import { ProgressCover } from "#app/covers/progress.js";
import { Puzzles } from "#app/covers/puzzles.js";
import { Replay } from "#app/covers/replay.js";
import { resultsCover } from "#app/covers/results.js";
import { reviewCover } from "#app/covers/review.js";
import { voyageCover } from "#app/covers/voyage.js";
import { Competitor } from "#app/tournament/competitor.js";
import { Door } from "#app/tournament/door.js";
import { Organiser } from "#app/tournament/organiser.js";
import { Projector } from "#app/tournament/screen.js";

export { Competitor, Door, Organiser };

/** @param {App} app @param {CoverAddress & CoverRequest} request @returns {Cover} */
export function coverFor(app, request) {
  switch (request.name) {
    case "lesson":
      return new Lesson(app, request);
    case "puzzle":
      return new DailyPuzzle(app, request);
    case "puzzles":
      return new Puzzles(app);
    case "calendar":
      return calendarCover(app);
    case "scores":
      return new ProgressCover(app);
    case "voyage":
      return voyageCover(app);
    case "results":
      return resultsCover(app, request);
    case "replay":
      return new Replay(app, request);
    case "review":
      return reviewCover(app, request);
  }
}

/** @param {App} app @param {string} code @param {string} fragment */
export function tournamentScreen(app, code, fragment) {
  if (fragment === "#projector") return new Projector(app, code);
  if (fragment.startsWith("#organiser")) {
    const token = /^#organiser=(\w*)/.exec(fragment)?.[1] ?? storedTournament("organiser", { code })?.token;
    if (token !== undefined) return new Organiser(app, requestToOversee(code, token));
    return new Door(app, code, say("door-no-controls"));
  }
  const entry = placeOfThisTab(code);
  return entry ? new Competitor(app, entry) : new Door(app, code);
}

/** @param {App} app @param {PrivateLink} link to a place in a tournament */
export function screenOfLink(app, link) {
  return new Competitor(app, placeOfLink(link, storedPlaces(link.code), randomHex));
}
