// The setting for the language: a globe, for a child who cannot read the page.

import { el } from "#browser/dom.js";
import { chosenLanguage, keepLanguage } from "#browser/language.js";
import { LANGUAGES, say } from "#protocol/words.js";

const GLOBE = el(
  "svg",
  { viewBox: "0 0 24 24", width: 24, height: 24, "aria-hidden": true },
  el("path", {
    d: "M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20 5 10 0 0 0 0 20 5 10 0 0 0 0-20M2.5 9h19m-19 6h19",
  }),
);

let isBlocked = false;

export function languageSwitch() {
  const value = chosenLanguage();
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    isBlocked = !keepLanguage(target.value);
    if (isBlocked) target.value = value;
    else location.reload();
  };
  const onblur = () => (isBlocked = false);
  const label = say("language-setting");
  const select = el(
    "select",
    { "aria-label": label, title: label, value, onchange, onblur },
    el("option", { value: "" }, say("language-of-browser")),
    LANGUAGES.map(([tag, name]) => el("option", { value: tag, lang: tag, translate: "no" }, name)),
  );
  return el(
    "div.language",
    GLOBE,
    select,
    isBlocked && el("p.small.alarm", { role: "alert" }, say("language-needs-cookies")),
  );
}
