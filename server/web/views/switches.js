// The switches for sound and for the language. Each is a picture, for a child who cannot read the page.

/** @import { Child } from "#browser/dom.js" */
import { el, unspoken } from "#browser/dom.js";
import { chosenLanguage, keepLanguage } from "#browser/language.js";
import { isSoundOn, toggleSound } from "#browser/sound.js";
import { LANGUAGES, say } from "#protocol/words.js";
import { path } from "#views/art.js";
import { button, problemLine } from "#views/parts.js";

const GLOBE = "M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20 5 10 0 0 0 0 20 5 10 0 0 0 0-20M2.5 9h19m-19 6h19";

let areCookiesBlocked = false;

export function languageSwitch() {
  const value = chosenLanguage();
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    areCookiesBlocked = !keepLanguage(target.value);
    if (areCookiesBlocked) target.value = value;
    else location.reload();
  };
  const onblur = () => (areCookiesBlocked = false);
  const label = say("language-setting");
  return el(
    "div.language",
    icon(24, path("", GLOBE)),
    el(
      "select",
      { "aria-label": label, title: label, value, onchange, onblur },
      el("option", { value: "" }, say("language-of-browser")),
      LANGUAGES.map(([tag, name]) => el("option", { value: tag, lang: tag, translate: "no" }, name)),
    ),
    problemLine(areCookiesBlocked && say("language-needs-cookies")),
  );
}

export function soundSwitch() {
  const isOn = isSoundOn();
  const label = say("settings-sound");
  const waves = path("stroke", isOn ? "M16 9q3 3 0 6M19 6q5 6 0 12" : "M16 9l6 6m0-6l-6 6");
  return button(icon(22, path("solid", "M2 9h4l6-5v16l-6-5H2z"), waves), toggleSound, {
    class: "quiet sound",
    "aria-label": label,
    "aria-pressed": isOn,
    title: label,
  });
}

/** @param {number} size in pixels @param {Child[]} parts */
function icon(size, ...parts) {
  return unspoken("svg", { viewBox: "0 0 24 24", width: size, height: size }, parts);
}
