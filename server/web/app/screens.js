// The screen that an address or a link leads to.

/** @import { App, Screen } from "#app/app.js" */
/** @import { Later } from "#app/stand-in.js" */
import {
  codeIn,
  codeInAddress,
  isTournamentAddress,
  tournamentUrl,
  typedInAddress,
} from "#browser/address.js";
import { seatOfThisTab } from "#browser/storage.js";
import { linkOfPass, readPrivateLink } from "#table/private-link.js";
import { notFoundView } from "#views/invite.js";
import { Follower } from "#app/follower.js";
import { Lobby } from "#app/lobby.js";
import { Session } from "#app/session.js";
import { openOrStandIn } from "#app/stand-in.js";

/** @param {App} app @returns {Screen} */
export function screenInAddress(app) {
  const code = codeInAddress();
  if (!code && typedInAddress()) {
    // The address leads nowhere, but its end may be a code with a slip in it.
    app.typedCode = typedInAddress();
    return { url: location.href, view: () => notFoundView(app) };
  }
  if (!code) return location.hash === "#watch" ? new Follower(app) : new Lobby(app);
  if (isTournamentAddress()) return tournamentScreen(app, code, location.hash);
  const own = seatOfThisTab();
  const session = new Session(app, own?.room === code ? own : code);
  session.fragment = location.hash;
  return session;
}

/** @param {App} app @param {string} code @param {string} fragment */
export function tournamentScreen(app, code, fragment) {
  const url = tournamentUrl(code) + fragment;
  return laterScreen(app, url, (later) => later.tournamentScreen(app, code, fragment));
}

/** @param {App} app @param {string} url @param {(later: Later) => Screen} open @returns {Screen} */
export function laterScreen(app, url, open) {
  return openOrStandIn(open, () => app.goHome(), { url });
}

/** The private link in a text, or the place that a pass's link opens. @param {string} text @returns {ReturnType<typeof readPrivateLink>} */
export function privateLinkIn(text) {
  if (!text.includes("#pass=")) return readPrivateLink(text);
  return linkOfPass(codeIn(text.split("#pass=")[0]), text);
}
