// The browser's history has a step for leaving the lobby, one for each screen that covers another, and one for an open
// dialog. So Back closes those in turn, and then leads to the lobby.

/** @import { CoverAddress } from "#browser/address.js" */
import { coversInAddress, coverUrl, homeUrl } from "#browser/address.js";

/**
 * What is on show. It is the state of a step that has a cover or a dialog.
 * @typedef {{ screen: string, covers: CoverAddress[], hasDialog: boolean }} Shown
 */

/** The state of a bare screen that has the lobby behind it. Any other has none. */
const SCREEN_STEP = "screen";

export class Steps {
  #hasLeftLobby = false;
  /** Whether the steps of what was closed are being taken back, which takes a moment. */
  #isGoingBack = false;
  /** @type {Shown | undefined} */
  #shown;

  leaveLobby() {
    this.#hasLeftLobby = true;
  }

  /** Puts the lobby behind a page that was opened by a link, as Back would otherwise leave the site unasked. */
  putLobbyBehind() {
    if (history.state !== null || this.#hasLeftLobby || this.#isGoingBack) return;
    history.replaceState(null, "", homeUrl());
    this.leaveLobby();
  }

  /** Gives this step's covers, and leaves the address of the screen beneath them in the address bar. */
  lookBeneathCovers() {
    const step = thisStep();
    if (step) history.replaceState(step, "", step.screen);
    return step?.covers ?? coversInAddress();
  }

  /** Makes the history fit what is on show. @param {Shown} shown */
  follow(shown) {
    if (this.#isGoingBack) return;
    this.#shown = shown;
    if (this.#hasLeftLobby) history[thisStep() ? "replaceState" : "pushState"](SCREEN_STEP, "");
    this.#hasLeftLobby = false;
    const depth = depthOf(thisStep());
    this.#isGoingBack = depth > depthOf(shown);
    if (this.#isGoingBack) return history.go(depthOf(shown) - depth);

    const [state, url] = stepAt(shown, depth);
    const isStale = location.href !== url || JSON.stringify(state) !== JSON.stringify(history.state);
    if (isStale) history.replaceState(state, "", url);
    for (let deeper = depth + 1; deeper <= depthOf(shown); deeper++) {
      const [state, url] = stepAt(shown, deeper);
      history.pushState(state, "", url);
    }
  }

  /** Takes in a `popstate`, and says where a person has gone, if it was their doing. */
  arrive() {
    const isOwnDoing = this.#isGoingBack;
    this.#isGoingBack = false;
    if (isOwnDoing) return undefined;
    const step = thisStep();
    const isTyped = !step && location.hash !== "" && location.href !== this.#shown?.screen;
    // A screen may have moved on beneath its covers, as to a rematch.
    const isSameScreen =
      !isTyped && (depthOf(step) < depthOf(this.#shown) || step?.screen === this.#shown?.screen);
    return { isTyped, isSameScreen, covers: step?.covers ?? [] };
  }
}

/** @returns {Shown | undefined} */
function thisStep() {
  return history.state?.covers && history.state;
}

/** @param {Shown | undefined} shown */
function depthOf(shown) {
  return shown ? shown.covers.length + Number(shown.hasDialog) : 0;
}

/** @param {Shown} shown @param {number} depth @returns {[state: unknown, url: string]} */
function stepAt({ screen, covers }, depth) {
  if (depth === 0) return [history.state, screen];
  const open = covers.slice(0, depth);
  const top = open.at(-1);
  return [{ screen, covers: open, hasDialog: depth > covers.length }, top ? coverUrl(top) : screen];
}
