// The screen that an address or a link leads to.

/** @import { App, Screen } from "#app/app.js" */
/** @import { Later } from "#app/stand-in.js" */
import * as address from "#browser/address.js";
import * as storage from "#browser/storage.js";
import { say } from "#protocol/words.js";
import { readPass, readPrivateLink, tokenOfPass } from "#table/private-link.js";
import { notFoundView } from "#views/invite.js";
import { Follower } from "#app/follower.js";
import { Lobby } from "#app/lobby.js";
import { Session } from "#app/session.js";
import { openOrStandIn } from "#app/stand-in.js";

/** @param {App} app @returns {Screen} */
export function screenInAddress(app) {
  const code = address.codeInAddress();
  if (!code && address.typedInAddress()) return notFoundScreen(app);
  if (!code) return location.hash === "#watch" ? new Follower(app) : new Lobby(app);
  if (address.isTournamentAddress()) return tournamentScreen(app, code, location.hash);
  const own = storage.seatOfThisTab();
  const session = new Session(app, own?.room === code ? own : code);
  session.fragment = location.hash;
  return session;
}

/** @param {App} app @param {string} code @param {string} fragment */
export function tournamentScreen(app, code, fragment) {
  const url = address.tournamentUrl(code) + fragment;
  return laterScreen(app, url, (later) => later.tournamentScreen(app, code, fragment));
}

/** @param {App} app @param {string} url @param {(later: Later) => Screen} open @returns {Screen} */
export function laterScreen(app, url, open) {
  return openOrStandIn(open, () => app.goHome(), { url });
}

/** The screen of an address that leads nowhere. Its end may be a code with a slip in it. @param {App} app */
function notFoundScreen(app) {
  app.typedCode = address.typedInAddress();
  return { url: location.href, view: () => notFoundView(app) };
}

/** The private link or the pass in a text. @param {string} text @returns {ReturnType<typeof readPrivateLink>} */
export function privateLinkIn(text) {
  return readPrivateLink(text) ?? passIn(text);
}

/** The place that a pass's link opens. @param {string} text @returns {ReturnType<typeof readPrivateLink>} */
function passIn(text) {
  const [before, written] = text.split("#pass=");
  if (written === undefined) return undefined;
  const code = address.codeIn(before);
  const pass = readPass(text);
  return pass ? { kind: "place", code, token: tokenOfPass(code, pass) } : { problem: say("pass-malformed") };
}
