import { App } from "./app/app.js";
import { keepFocus, pressShortcut } from "./browser/keyboard.js";
import { dropOldSeats } from "./browser/storage.js";
import { dropStrayTap } from "./browser/taps.js";

const page = new App(document.body);
addEventListener("keydown", pressShortcut);
addEventListener("mousedown", keepFocus);
addEventListener("mousedown", dropStrayTap, { capture: true });
addEventListener("click", dropStrayTap, { capture: true });
addEventListener("popstate", () => page.update(() => page.followHistory()));

dropOldSeats();
page.update(() => page.followAddress());
