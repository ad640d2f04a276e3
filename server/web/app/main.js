import { keepFocus, pressShortcut } from "#browser/keyboard.js";
import { chosenLanguage, keepLanguage } from "#browser/language.js";
import { allowSound, readSound } from "#browser/sound.js";
import { isProgressKey } from "#browser/storage.js";
import { dropStrayTap } from "#browser/taps.js";
import { App } from "#app/app.js";

keepLanguage(chosenLanguage());

const page = new App();
addEventListener("keydown", pressShortcut);
addEventListener("mousedown", keepFocus);
addEventListener("mousedown", dropStrayTap, { capture: true });
addEventListener("click", dropStrayTap, { capture: true });
for (const sign of ["keydown", "pointerdown", "click"])
  addEventListener(sign, () => page.noteSignOfLife(), { capture: true });
for (const gesture of ["keydown", "click"]) addEventListener(gesture, allowSound, { capture: true });
// At once, as a phone that is being locked soon stops the page's timers.
addEventListener("visibilitychange", () => page.update());
addEventListener("downloaded", () => page.update());
addEventListener("popstate", () => page.update(() => page.followHistory()));
let rereading = 0;
addEventListener("storage", ({ key }) => {
  readSound();
  if (!isProgressKey(key)) return;
  // A merge in another tab changes thousands of keys at once.
  clearTimeout(rereading);
  rereading = setTimeout(() => page.update(() => page.readProgress()), 50);
});

page.update(() => page.start());
