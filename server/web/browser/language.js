// The choice of a language. It is a cookie, as the server puts the messages in the page itself.

import { homeUrl } from "#browser/address.js";

const COOKIE = "missile-crisis-language";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The tag that was chosen. Empty for the browser's own language. */
export function chosenLanguage() {
  return new RegExp(`(?:^|; )${COOKIE}=([\\w-]*)`).exec(document.cookie)?.[1] ?? "";
}

/** Keeps a choice for a year from now, and says whether the browser has let it. @param {string} tag */
export function keepLanguage(tag) {
  const path = new URL(homeUrl()).pathname.slice(0, -1) || "/";
  document.cookie = `${COOKIE}=${tag}; Path=${path}; Max-Age=${tag ? YEAR_SECONDS : 0}; SameSite=Lax`;
  return chosenLanguage() === tag;
}
