// Checks that each module in the page at this address has the tokens of its source file.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import { tokenize } from "espree";

const tokensOf = (code) =>
  tokenize(code, { ecmaVersion: "latest", sourceType: "module" }).map((it) => it.value);
const page = await (await fetch(process.argv[2])).text();
const version = page.match(/name="version" content="(.*?)"/)[1];
const later = await (await fetch(`${process.argv[2]}later/en/${version}`)).json();
const first = Object.entries(JSON.parse(page.match(/"importmap">(.*?)<\/script>/s)[1]).imports);
const modules = [
  ...first.map(([name, url]) => [name, decodeURIComponent(url.slice(url.indexOf(",") + 1))]),
  ...Object.entries(later.modules),
];
assert(modules.length > 50);
for (const [name, served] of modules) {
  const source = readFileSync(new URL(`../${name.slice(1)}`, import.meta.url), "utf8");
  assert.deepStrictEqual(tokensOf(served), tokensOf(source), name);
}
