// Gives the page its English where no server does. `node --import` runs this before a test's own modules.

import { readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { addMessages } from "#protocol/words.js";

/** A pattern of `@fluent/bundle`, in the form that the server sends. */
function tree(pattern) {
  return [pattern].flat().map((part) => {
    if (typeof part === "string" || part.type === "str") return part.value ?? part;
    if (part.type === "var") return { $: part.name };
    const { selector, variants, star } = part;
    return {
      $: (selector.args?.[0] ?? selector).name,
      type: selector.args && "ordinal",
      variants: Object.fromEntries(variants.map(({ key, value }) => [key.value, tree(value)])),
      default: `${variants[star].key.value}`,
    };
  });
}

const source = readFileSync(new URL("../../../languages/en.ftl", import.meta.url), "utf8");
addMessages(Object.fromEntries(new FluentResource(source).body.map(({ id, value }) => [id, tree(value)])));
