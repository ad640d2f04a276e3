// Calls a player back to the game: by sound, by the tab's title and icon, and by keeping the screen on.

/** @import { Attempt } from "#ui/attempt.js" */
/** @import { Stage } from "#ui/attention.js" */
import { play } from "#browser/sound.js";
import { lookAt, soundsBetween } from "#ui/attention.js";

const TITLE = document.title;
const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const ICON = icon.href;
const BADGE = "<circle cx='26' cy='-28' r='28' fill='#ffd25e' stroke='#000' stroke-width='6'/>";

/** @type {string | undefined} */
let shown;
/** The lock, from when it is asked for until it is let go. @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let last = lookAt({}, 0);

/** @param {Stage} stage @param {number} now @param {Attempt} [attempt] at a problem that covers the stage */
export function callAttention(stage, now, attempt) {
  const look = lookAt(stage, now, attempt);
  soundsBetween(last, look).forEach(play);
  showInTab(look.call);
  keepAwake(look.isLive);
  last = look;
}

/** Puts a call to the player in the title and a dot on the icon, or takes both away. @param {string | undefined} call */
function showInTab(call) {
  if (call === shown) return;
  shown = call;
  document.title = call ? `● ${call} · ${TITLE}` : TITLE;
  icon.href = call ? ICON.replace("%3C/svg", (end) => encodeURIComponent(BADGE) + end) : ICON;
}

/** Keeps the screen on. It does nothing over plain HTTP, or where the browser refuses. @param {boolean} isWanted */
function keepAwake(isWanted) {
  // A browser lets the lock go when the page is hidden, so it is asked for again when the page is back.
  if (isWanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => {});
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
