// Fetches and starts the part of the page that a first visit goes without, and stands in for its screens meanwhile.
// `README.md` gives the reasons.

/** @import * as LaterExports from "#app/later.js" */
import { metaContent } from "#browser/address.js";
import { Download } from "#browser/download.js";
import { addMessages, say } from "#protocol/words.js";
import { waitingSheet } from "#views/parts.js";

/** @typedef {typeof LaterExports} Later */

/** @type {Later | undefined} */
let later;
/** @type {Promise<Later> | undefined} */
let started;

/**
 * Opens a screen of the later part, or a stand-in whose successor it will be.
 * @template T @template {object} Place
 * @param {(later: Later) => T} open @param {() => void} leave
 * @param {Place} place what the stand-in needs to keep the screen's address
 */
export function openOrStandIn(open, leave, place) {
  if (later) return open(later);
  // The version is the document's, so an open tab never mixes two.
  const path = `later/${document.documentElement.lang}/${metaContent("version")}`;
  const download = new Download(path, undefined, (text) => (started ??= start(JSON.parse(text))));
  return {
    ...place,
    close: () => download.close(),
    view: () => waitingSheet({ back: leave }, "Missile Crisis", download, say("page-loading")),
    successor() {
      later ??= download.value;
      return later && open(later);
    },
  };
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
