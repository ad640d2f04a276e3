// JSON as the protocol means it: `null` is the same as nothing, and the order of fields does not matter.

/** @param {string} text @returns {any} */
export function parse(text) {
  return JSON.parse(text, (_, value) => value ?? undefined);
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
