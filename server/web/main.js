import { App } from "./app/app.js";
import { keepFocus, pressShortcut } from "./browser/keyboard.js";
import { dropOldSeats, isProgressKey } from "./browser/storage.js";
import { dropStrayTap } from "./browser/taps.js";

const page = new App(document.body);
addEventListener("keydown", pressShortcut);
addEventListener("mousedown", keepFocus);
addEventListener("mousedown", dropStrayTap, { capture: true });
addEventListener("click", dropStrayTap, { capture: true });
addEventListener("popstate", () => page.update(() => page.followHistory()));
addEventListener("storage", ({ key }) => isProgressKey(key) && page.update(() => page.readProgress()));

dropOldSeats();
page.update(() => page.followAddress());
