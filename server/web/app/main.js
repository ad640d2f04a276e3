// Starts the page, and passes the window's events to it.

import { isReloaded } from "#browser/address.js";
import { keepFocus, pressShortcut } from "#browser/keyboard.js";
import { chosenLanguage, keepLanguage } from "#browser/language.js";
import { allowSound, readSound } from "#browser/sound.js";
import { isProgressKey, releasePlaceOfThisTab } from "#browser/storage.js";
import { dropStrayTap } from "#browser/taps.js";
import { App } from "#app/app.js";

keepLanguage(chosenLanguage());

const app = new App();
addEventListener("keydown", pressShortcut);
addEventListener("mousedown", keepFocus);
addEventListener("mousedown", dropStrayTap, { capture: true });
addEventListener("click", dropStrayTap, { capture: true });
for (const sign of ["keydown", "pointerdown", "click"])
  addEventListener(sign, () => app.noteSignOfLife(), { capture: true });
for (const gesture of ["keydown", "click"]) addEventListener(gesture, allowSound, { capture: true });
// At once, as a phone that is being locked soon stops the page's timers.
addEventListener("visibilitychange", () => app.update());
addEventListener("downloaded", () => app.update());
addEventListener("popstate", () => app.update(() => app.followHistory()));
let rereading = 0;
addEventListener("storage", ({ key }) => {
  readSound();
  if (!isProgressKey(key)) return;
  // A merge in another tab changes thousands of keys at once.
  clearTimeout(rereading);
  rereading = setTimeout(() => app.update(() => app.readProgress()), 50);
});

// A link that is opened afresh may be another child's doing.
if (!isReloaded()) releasePlaceOfThisTab();
app.update(() => app.followAddress());
