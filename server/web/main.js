import { App } from "./app/app.js";
import { keepFocus, pressShortcut } from "./browser/keyboard.js";
import { dropOldSeats } from "./browser/storage.js";

const page = new App(document.body);
addEventListener("keydown", pressShortcut);
addEventListener("mousedown", keepFocus);
addEventListener("popstate", () => page.update(() => page.followAddress()));

dropOldSeats();
page.update(() => page.followAddress());
