// What is on show while the later part of the page is on its way.

/** @import { Download } from "#browser/download.js" */
/** @import * as LaterExports from "#app/later.js" */
import { downloadLaterPart } from "#browser/later.js";
import { say } from "#protocol/words.js";
import { waitingSheet } from "#views/parts.js";

/** @typedef {typeof LaterExports} Later */

/** @type {Later | undefined} */
let later;

/**
 * Opens a screen of the later part, or a stand-in whose successor it will be.
 * @template T @template {object} Place
 * @param {(later: Later) => T} open @param {() => void} leave
 * @param {Place} place what the stand-in needs to keep the screen's address
 */
export function openOrStandIn(open, leave, place) {
  if (later) return open(later);
  /** @type {Download<Later>} */
  const download = downloadLaterPart();
  return {
    ...place,
    close: () => download.close(),
    view: () => waitingSheet({ back: leave }, "Missile Crisis", download, say("page-loading")),
    successor() {
      later ??= download.value;
      return later && open(later);
    },
  };
}
