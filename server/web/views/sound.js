// The one switch for sound.

import { el } from "#browser/dom.js";
import { isSoundOn, toggleSound } from "#browser/sound.js";
import { say } from "#protocol/words.js";
import { button } from "#views/parts.js";

export function soundSwitch() {
  const isOn = isSoundOn();
  const waves = isOn ? "M16 9q3 3 0 6M19 6q5 6 0 12" : "M16 9l6 6m0-6l-6 6";
  const lines = { fill: "none", stroke: "currentColor", "stroke-width": 2, "stroke-linecap": "round" };
  const speaker = el(
    "svg",
    { viewBox: "0 0 24 24", width: 22, height: 22, "aria-hidden": true },
    el("path", { d: "M2 9h4l6-5v16l-6-5H2z", fill: "currentColor" }),
    el("path", { d: waves, ...lines }),
  );
  return button(speaker, toggleSound, {
    class: "quiet sound",
    "aria-label": say("settings-sound"),
    "aria-pressed": isOn,
    title: say("settings-sound"),
  });
}
