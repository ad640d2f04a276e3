// Names as they are shown: the rule of `crates/room/src/name.rs`. Both are tested on `tests/cases/names.json`.

import { measureText } from "#browser/device.js";
import { say } from "#protocol/words.js";

const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;
const STACKING_MARK = /[\p{Mn}\p{Me}]/u;
/** The blocks of marks that belong to no one script. */
const ACCENT = /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|[\u20d0-\u20ff]/u;
const MAX_ACCENTS = 2;
const MAX_MARKS = 4;
const MAX_NAME_LENGTH = 24;
/** The room for each character of a name, in ems. A name of 24 usual letters fits. */
const WIDTH_FOR_EACH_CHARACTER = 0.65;
/** How far marks may reach from the baseline, in ems. The stacks of Thai and Tibetan names fit. */
const MAX_ABOVE = 1.35;
const MAX_BELOW = 0.75;
const MARKED_LETTER = /\P{M}\p{M}{2,}/gu;
/** Any character from Hebrew on, which is the first script that runs from right to left. */
const MAY_RUN_LEFTWARDS = /[\u0590-\u{10ffff}]/u;
const ISOLATE = "\u2068";
const END_ISOLATE = "\u2069";

/**
 * What a server allows of a name, with no pile of marks on a letter. Nothing, if it shows nothing.
 * @param {string} typed
 */
export function tidyName(typed, length = MAX_NAME_LENGTH) {
  const allowed = typed.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, " ");
  const start = allowed.search(VISIBLE);
  if (start < 0) return undefined;
  const marks = new Set();
  const kept = [...allowed.slice(start)].filter((it) => {
    if (VISIBLE.test(it) || it === " ") marks.clear();
    if (!STACKING_MARK.test(it)) return true;
    if (marks.has(it) || marks.size >= (ACCENT.test(it) ? MAX_ACCENTS : MAX_MARKS)) return false;
    marks.add(it);
    return true;
  });
  return kept.slice(0, length).join("").trim();
}

/**
 * A name from a server or from storage, for the screen. It is cut to a name's room, and isolated so that it cannot
 * reorder the words round it.
 * @param {string} name
 */
export function shownName(name, fallback = "Sailor", length = MAX_NAME_LENGTH) {
  const kept = [...worded(tidyName(name, length) ?? fallback).replace(MARKED_LETTER, cutToLine)];
  let shown = kept.join("");
  while (kept.length > 1 && measureText(shown).width > length * WIDTH_FOR_EACH_CHARACTER) {
    kept.pop();
    shown = `${kept.join("")}…`;
  }
  return MAY_RUN_LEFTWARDS.test(shown) ? ISOLATE + shown + END_ISOLATE : shown;
}

/** A name that the game has made up in English, in the page's language. Any other stays as it is. @param {string} name */
export function worded(name) {
  const [, stem, mark] = /^(.*?)(?: (\d+|A|B))?$/s.exec(name) ?? [];
  const own = madeUp(stem);
  if (!own) return name;
  return withoutIsolates(mark ? say("common-name-marked", { name: own, mark }) : own);
}

/** Each list of words has nothing for a word that is not in it. @param {string} name */
function madeUp(name) {
  // A variant's key can hold no space.
  const whole = say("common-name-whole", { name: name.replaceAll("_", "__").replaceAll(" ", "_") });
  const [, word, second] = /^([^ ]*) (.*)$/s.exec(name) ?? [];
  if (whole || !second) return whole;
  if (word === "Pretend") return say("common-name-pretend", { name: second });
  const quality = say("common-name-quality", { word });
  const animal = say("common-name-animal", { word: second });
  return quality && animal && say("common-name-made-up", { quality, animal });
}

/** Drops the marks that would cover another line. @param {string} markedLetter @returns {string} */
function cutToLine(markedLetter) {
  const { above, below } = measureText(markedLetter);
  const shorter = [...markedLetter].slice(0, -1).join("");
  return shorter && (above > MAX_ABOVE || below > MAX_BELOW) ? cutToLine(shorter) : markedLetter;
}

/** A shown name for an element that isolates it, and takes its direction from it. @param {string} shown */
export function withoutIsolates(shown) {
  return shown.replace(/[\u2066-\u2069]/g, "");
}

/** What is wrong with a typed name, if anything. An empty field is no mistake. @param {string} typed */
export function nameProblem(typed) {
  return typed.trim() && !tidyName(typed) ? say("refusal-name-invisible") : undefined;
}
