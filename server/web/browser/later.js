// Fetches and starts the part of the page that a first visit goes without. `README.md` gives the reasons.

import { Download } from "#browser/download.js";
import { addMessages } from "#protocol/words.js";

/** @type {Promise<any> | undefined} */
let started;

/** Its value is what `entry` exports. The version is the document's, so an open tab never mixes two. @param {string} entry */
export function downloadLaterPart(entry) {
  const version = document.querySelector("meta[name=version]")?.getAttribute("content");
  return new Download(
    `later/${document.documentElement.lang}/${version}`,
    undefined,
    (text) => (started ??= start(JSON.parse(text), entry)),
  );
}

/** @param {{ style: string, modules: Record<string, string>, messages: {} }} part @param {string} entry */
function start({ style, modules, messages }, entry) {
  addMessages(messages);
  document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  /** @type {Record<string, string>} */
  const urls = {};
  // An import map cannot grow, so these modules are given each other's URLs in place of their names.
  /** @param {string} name @returns {string} */
  const urlOf = (name) => {
    if (!(name in modules)) return name;
    const source = () => modules[name].replace(/#[\w/-]+\.js(?=";)/g, urlOf);
    return (urls[name] ??= URL.createObjectURL(new Blob([source()], { type: "text/javascript" })));
  };
  return import(urlOf(`#${entry}`));
}
