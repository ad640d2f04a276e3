// Fetches and starts the part of the page that a first visit goes without. `README.md` gives the reasons.

import { metaContent } from "#browser/address.js";
import { Download } from "#browser/download.js";
import { addMessages } from "#protocol/words.js";

/** @type {Promise<any> | undefined} */
let started;

/** Its value is what `app/later.js` exports. The version is the document's, so an open tab never mixes two. */
export function downloadLaterPart() {
  const path = `later/${document.documentElement.lang}/${metaContent("version")}`;
  return new Download(path, undefined, (text) => (started ??= start(JSON.parse(text))));
}

/** @param {{ style: string, modules: Record<string, string>, messages: {} }} part */
function start({ style, modules, messages }) {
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
  return import(urlOf("#app/later.js"));
}
