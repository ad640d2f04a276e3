// Prints protocol/protocol.d.ts from the protocol's schema. The usual libraries would keep every `null`, which the
// page reads as absent.

import { readFileSync } from "node:fs";

const schema = JSON.parse(
  readFileSync(new URL("../../crates/protocol/schema.json", import.meta.url), "utf8"),
);
const PLAIN_TYPES = { string: "string", integer: "number", number: "number", boolean: "boolean" };

function typeOf(node) {
  if ("const" in node) return JSON.stringify(node.const);
  if (node.enum) return node.enum.map((value) => JSON.stringify(value)).join(" | ");
  const choices = (node.oneOf ?? node.anyOf)?.filter((choice) => choice.type !== "null");
  const parts = [node.$ref?.split("/").at(-1), choices?.map(typeOf).join(" | "), ownType(node)].filter(
    Boolean,
  );
  if (parts.length === 0) throw new Error(`No type is known for ${JSON.stringify(node)}`);
  return parts.map((part) => `(${part})`).join(" & ");
}

function ownType({ type, properties, required = [], items, prefixItems, additionalProperties }) {
  if (additionalProperties) return `{ [name: string]: ${typeOf(additionalProperties)} }`;
  if (prefixItems) return `[${prefixItems.map(typeOf)}]`;
  if (items) return `(${typeOf(items)})[]`;
  if (!properties) return PLAIN_TYPES[[type].flat().find((name) => name !== "null")];
  const field = ([name, node]) => `${name}${required.includes(name) ? "" : "?"}: ${typeOf(node)}`;
  return `{ ${Object.entries(properties).map(field).join("; ")} }`;
}

console.log("// Made from crates/protocol/schema.json by `npm run types`. Do not edit.");
for (const [name, node] of Object.entries(schema.$defs))
  console.log(`\nexport type ${name} = ${typeOf(node)};`);
