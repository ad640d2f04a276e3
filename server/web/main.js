import { App } from "./app.js";
import { keepFocus, pressShortcut } from "./browser/keyboard.js";
import { dropOldSeats } from "./browser/storage.js";

const page = new App(document.body);
addEventListener("keydown", pressShortcut);
addEventListener("mousedown", keepFocus);
addEventListener("popstate", () => page.after(() => page.followAddress()));

dropOldSeats();
page.after(() => page.followAddress());
