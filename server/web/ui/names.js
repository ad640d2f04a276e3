// Names as they are shown: the rule of `crates/room/src/name.rs`. Both are tested on `tests/cases/names.json`.

const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;
const STACKING_MARK = /[\p{Mn}\p{Me}]/u;
/** The blocks of marks that belong to no one script. */
const ACCENT = /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|[\u20d0-\u20ff]/u;
const [MAX_ACCENTS, MAX_MARKS, MAX_NAME_LENGTH] = [2, 4, 24];

/** What a server allows of it, with no pile of marks on a letter. Nothing, if it shows nothing. @param {string} typed */
export function tidyName(typed) {
  const allowed = typed.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, " ");
  const start = allowed.search(VISIBLE);
  if (start < 0) return undefined;
  const marks = new Set();
  const kept = [...allowed.slice(start)].filter((it) => {
    if (VISIBLE.test(it) || it === " ") marks.clear();
    if (!STACKING_MARK.test(it)) return true;
    return !marks.has(it) && marks.size < (ACCENT.test(it) ? MAX_ACCENTS : MAX_MARKS) && marks.add(it);
  });
  return kept.slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** A name from a server or from storage, for the screen. @param {string} name */
export function shownName(name) {
  return tidyName(name) ?? "Sailor";
}

/** For a player who gives none. The number tells such players apart. @param {number} random from 0 to 1 */
export function unnamed(random) {
  return `Sailor ${100 + Math.floor(900 * random)}`;
}

/** An empty field is no mistake. @param {string} typed */
export function nameProblem(typed) {
  return typed.trim() && !tidyName(typed) ? "That name shows nothing, so type a letter or two." : undefined;
}
