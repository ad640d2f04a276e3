// Where things are. A proxy may serve the page under https, and below a path of its own.

/** @import { CodeRoom } from "#protocol/types.js" */

const CODE_PATH = /^\/+(rooms|tournaments)\/+([^/]+)\/*$/;
const COVER_FRAGMENT = /^#(?:(lesson|puzzles?|calendar|voyage|scores)|(results|review|replay))(?:=(\d+))?\b/;
/** A code as a server draws it. It has no vowel, so no word looks like one. */
const DRAWN_CODE = /^[BCDFGHJKLMNPQRTVWX234679]{6}$/;

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** Private and link-local addresses, and names that only a local network knows. */
const LOCAL_NETWORK =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[(f[cd]|fe80).*|[^.[]+|.*\.(local|lan|home|home\.arpa|internal))$/;

/** The root at which the server can be reached from anywhere, as its latest welcome said. @type {string | undefined} */
let internetHome;

/** @param {string | undefined} root */
export function setInternetHome(root) {
  internetHome = root?.startsWith("https://") ? root.replace(/\/*$/, "/") : undefined;
}

export function homeUrl() {
  return `${location.origin}${homePath()}/`;
}

/** The path of the server's public address, unless the page was reached without it. */
function homePath() {
  const path = new URL(publicHome() ?? "/", location.origin).pathname.slice(0, -1);
  return `${location.pathname}/`.startsWith(`${path}/`) ? path : "";
}

function publicHome() {
  return metaContent("public-url");
}

/** What the server has written in one of the document's `meta` elements. @param {string} name */
export function metaContent(name) {
  return document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
}

function pathBelowHome() {
  return location.pathname.slice(homePath().length);
}

/** The end of an address that is not the first screen's, as it was typed. Empty for the first screen. */
export function typedInAddress() {
  const last = pathBelowHome().split("/").findLast(Boolean) ?? "";
  return new URLSearchParams(`typed=${last.replace(/[&+]/g, encodeURIComponent)}`).get("typed") ?? "";
}

/** Whether the page was reloaded or brought back, and not opened by a link or by typing. */
export function isReloaded() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type !== "navigate";
}

/** @param {string} code */
export function roomUrl(code) {
  return `${homeUrl()}rooms/${encodeURIComponent(code)}`;
}

/** @param {string} code */
export function tournamentUrl(code) {
  return `${homeUrl()}tournaments/${encodeURIComponent(code)}`;
}

/** The link that players are given. @param {string} code */
export function shortUrl(code) {
  return publicUrl(homeUrl() + encodeURIComponent(code));
}

/** @param {string} link */
export function qrUrl(link) {
  return `${homeUrl()}qr.svg?link=${encodeURIComponent(link)}`;
}

/** One of the page's own links as others must open it, if the server knows its public address. @param {string} url */
export function publicUrl(url) {
  const home = internetHome ?? publicHome();
  return home?.startsWith("http") ? home + url.slice(homeUrl().length) : url;
}

export function socketUrl() {
  return `${homeUrl().replace(/^http/, "ws")}ws`;
}

export function codeInAddress() {
  const written = CODE_PATH.exec(pathBelowHome())?.[2];
  return written && codeIn(`/rooms/${written}`);
}

export function isTournamentAddress() {
  return CODE_PATH.exec(pathBelowHome())?.[1] === "tournaments";
}

/**
 * What opens a screen that covers another. `me` is the viewer's seat or number there, which no link tells.
 * @typedef {object} CoverAddress
 * @property {"lesson" | "puzzle" | "puzzles" | "calendar" | "voyage" | "scores" | "results" | "review" | "replay"} name
 * @property {string} [code] Of a room or a tournament, or the date of a puzzle.
 * @property {number} [me]
 * @property {number} [step]
 */

/**
 * An address, and what no address can hold: a record's file, the room of a game of Mastermind, or the start of the game
 * that a lesson comes before.
 * @typedef {Partial<CoverAddress> & { file?: File, room?: CodeRoom, startGame?: () => void }} CoverRequest
 */

/** @param {CoverAddress} cover */
export function coverUrl({ name, code, step }) {
  const fragment = `#${name}${step ? `=${step}` : ""}`;
  if (name === "puzzle" && code) return `${homeUrl()}#puzzle=${code}`;
  // A file has no address, so its review or replay has that of the screen where files are chosen.
  if (!code) return homeUrl() + (name === "review" || name === "replay" ? "#scores" : fragment);
  return (name === "results" ? tournamentUrl(code) : roomUrl(code)) + fragment;
}

/** @returns {CoverAddress[]} */
export function coversInAddress() {
  const [, date] = /^#puzzle=(\d{4}-\d\d-\d\d)/.exec(location.hash) ?? [];
  if (date) return [{ name: "puzzle", code: date }];
  const [, own, ofCode, step = 0] = COVER_FRAGMENT.exec(location.hash) ?? [];
  const name = /** @type {CoverAddress["name"]} */ (own ?? ofCode);
  return name ? [{ name, code: ofCode && codeInAddress(), step: Number(step) }] : [];
}

/** The code in a message, a link or an invite, or a code by itself, as a person might write it. @param {string} text */
export function codeIn(text) {
  const plain = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/%[0-9A-F]{2}/g, " ");
  const whole =
    /\/(?:ROOMS|TOURNAMENTS)\/([A-Z0-9]{6,})/.exec(plain)?.[1] ??
    plain.split(/[^A-Z0-9]/).findLast((word) => DRAWN_CODE.test(word));
  const parts = plain.split(/[?#]/)[0].split("/");
  return whole ?? (parts.findLast((part) => part.trim()) ?? "").replace(/[^A-Z0-9]/g, "");
}

/**
 * The root of the server that an invite leads to, as a person might paste or type it. Nothing, if it names none.
 * @param {string} text
 */
export function homeIn(text) {
  const words = text.split(/[\s<>"'(),\p{Cf}]/u);
  const isAddress = (/** @type {string} */ it) =>
    /^(\[.+\]|[\w-]+(\.[\w-]+)+|[\w-]+(?=:\d))(:\d+)?(\/|$)/.test(it);
  const written = words.find((it) => /^https?:\/\//i.test(it)) ?? words.find(isAddress);
  if (!written) return undefined;
  const scheme = /^[\d.]+(\/|$)|^\[|:\d/.test(written) ? "http://" : "https://";
  try {
    const url = new URL((written.includes("://") ? "" : scheme) + written.replace(/[.!?;]+$/, ""));
    const parts = url.pathname.split("/").filter(Boolean);
    if (/^(rooms|tournaments)$/.test(parts.at(-2) ?? "")) parts.splice(-2);
    else if (DRAWN_CODE.test(parts.at(-1)?.toUpperCase() ?? "")) parts.pop();
    return [url.origin, ...parts, ""].join("/");
  } catch {
    return undefined;
  }
}

/** How far the page's links work, if that is known to be less than everywhere. */
export function reachOfLinks() {
  const { hostname } = new URL(publicUrl(homeUrl()));
  if (THIS_COMPUTER.test(hostname)) return "computer";
  return LOCAL_NETWORK.test(hostname) ? "network" : undefined;
}
