// Puts the catalogue's messages in the page's language. The server sends them as trees: `crates/words/src/tree.rs`.

/** @import { Words } from "#protocol/types.js" */

/**
 * @typedef {(string | Placeable)[]} Pattern
 * @typedef {{ $: string, variants?: Record<string, Pattern>, default: string, type?: Intl.PluralRuleType }} Placeable
 * @typedef {{ tag: string, isRightToLeft: boolean, offered: [tag: string, name: string][], messages: Record<string, Pattern> }} Language
 * @typedef {string | number | boolean} Argument
 */

const ISOLATE = "\u2068";
const ISOLATE_RIGHT_TO_LEFT = "\u2067";
const END_ISOLATE = "\u2069";

/** The document holds the language, so a module's constants may already use it. @type {Language} */
const language = JSON.parse(globalThis.document?.getElementById("language")?.textContent ?? '{"tag":"en"}');
/** @type {Map<string, Pattern>} */
const messages = new Map(Object.entries(language.messages ?? {}));
const PLURALS = {
  cardinal: new Intl.PluralRules(language.tag),
  ordinal: new Intl.PluralRules(language.tag, { type: "ordinal" }),
};

/** The page's language for `Intl`. Its English is British, its digits are the board's, and its months the puzzles'. */
export const LOCALE = `${language.tag === "en" ? "en-GB" : language.tag}-u-ca-gregory-nu-latn`;
export const LANGUAGES = language.offered ?? [];
export const IS_RIGHT_TO_LEFT = language.isRightToLeft;

/** @param {Record<string, Pattern>} more */
export function addMessages(more) {
  for (const [id, pattern] of Object.entries(more)) messages.set(id, pattern);
}

/** A message as text. The id is a literal, as the server finds it by that. @param {string} id @param {Record<string, Argument>} [args] */
export function say(id, args = {}) {
  return sayWith(id, args).join("");
}

/**
 * A message in parts, for one whose arguments are elements.
 * @template {object} T @param {string} id @param {Record<string, T | Argument>} args @returns {(T | string)[]}
 */
export function sayWith(id, args) {
  return fill(messages.get(id) ?? [id], args);
}

/** What a server said, or its English if the page lacks the message. @param {Words | undefined} words @param {string} english */
export function heard(words, english) {
  return `${(words ? fromServer(words) : undefined) ?? english}`;
}

/** Joins items as in "a, b and c". @param {Argument[]} items */
export function and(items) {
  return list(items, (first, last) => say("list-and", { first, last }));
}

/** Joins items as in "a, b or c". @param {Argument[]} items */
export function or(items) {
  return list(items, (first, last) => say("list-or", { first, last }));
}

/** Joins items as in "a, b, c", and skips those that are left out. @param {(Argument | undefined)[]} items */
export function commas(items) {
  const [head = "", ...rest] = items.flatMap((it) => it || []);
  return `${rest.reduce((first, next) => say("list-comma", { first, next }), head)}`;
}

/** Joins whole sentences, and skips those that are left out. @param {(string | false | undefined)[]} all */
export function sentences(...all) {
  return all.filter(Boolean).join(" ");
}

/** A number of zero or more, to one decimal place. @param {number} number */
export function decimal(number) {
  const tenths = Math.round(number * 10);
  return say("number-decimal", { whole: Math.floor(tenths / 10), tenths: tenths % 10 });
}

/** A whole number with its thousands marked. @param {number} number */
function figures(number) {
  return `${number}`.replace(/\B(?=(\d{3})+$)/g, () => say("number-thousands"));
}

/** @param {Argument[]} items @param {(first: string, last: Argument) => string} joinLast */
function list(items, joinLast) {
  return items.length < 2 ? commas(items) : joinLast(commas(items.slice(0, -1)), items[items.length - 1]);
}

/** @param {Words} words @returns {Argument | undefined} */
function fromServer(words) {
  if (typeof words !== "object") return words;
  const args = Object.fromEntries(
    Object.entries(words.args ?? {}).map(([name, it]) => [name, fromServer(it)]),
  );
  const pattern = messages.get(words.id);
  return pattern && variables(pattern).every((name) => args[name] !== undefined)
    ? say(words.id, /** @type {{}} */ (args))
    : undefined;
}

/** @param {Pattern} pattern @returns {string[]} */
function variables(pattern) {
  return pattern.flatMap((part) =>
    typeof part === "string" ? [] : [part.$, ...Object.values(part.variants ?? {}).flatMap(variables)],
  );
}

/** @template {object} T @param {Pattern} pattern @param {Record<string, T | Argument>} args @returns {(T | string)[]} */
function fill(pattern, args) {
  return pattern.flatMap((part) => {
    if (typeof part === "string") return part;
    const value = args[part.$];
    if (part.variants) {
      const { variants, type = "cardinal" } = part;
      const keys = typeof value === "number" ? [`${value}`, PLURALS[type].select(value)] : [`${value}`];
      return fill(variants[keys.find((key) => Object.hasOwn(variants, key)) ?? part.default], args);
    }
    if (typeof value === "object") return value;
    if (typeof value === "number") return figures(value);
    return IS_RIGHT_TO_LEFT ? isolated(`${value}`) : `${value}`;
  });
}

/**
 * Keeps a name, a code or an address from reordering the sentence round it. It runs the way of its first letter,
 * but text with isolates of its own is a message, which may have no letter outside them.
 * @param {string} text
 */
function isolated(text) {
  return (text.includes(END_ISOLATE) ? ISOLATE_RIGHT_TO_LEFT : ISOLATE) + text + END_ISOLATE;
}
