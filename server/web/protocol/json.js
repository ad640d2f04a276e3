// JSON as the protocol means it: `null` is the same as nothing, and the order of fields does not matter.

import { heard } from "#protocol/words.js";

/** Parses what a server sent, with its sentences in the page's language. @param {string} text @returns {any} */
export function parse(text) {
  return JSON.parse(text, (_, value) => translated(value ?? undefined));
}

/** Replaces the English of each field that has its `_words` beside it. @param {any} value */
function translated(value) {
  if (typeof value !== "object") return value;
  for (const [name, english] of Object.entries(value))
    if (typeof english === "string") value[name] = heard(value[`${name}_words`], english);
  return value;
}

/** @param {unknown} one @param {unknown} other */
export function same(one, other) {
  return JSON.stringify(one, withSortedFields) === JSON.stringify(other, withSortedFields);
}

/** @param {string} _ @param {unknown} value */
function withSortedFields(_, value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
