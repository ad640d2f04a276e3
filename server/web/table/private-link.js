// The part of a private link that follows `#`, and the pass with which an organiser gives a place back.
// tests/samples/seat-links.json has samples, which the terminal reads too.

/** @import { Seal } from "#table/dice.js" */
import { say } from "#protocol/words.js";
import { bytesOf, hexOf } from "#table/dice.js";
import { sha256 } from "#table/sha256.js";

/**
 * A seat in the room `code`, or a place in the tournament `code`.
 * @typedef {{ kind: "seat" | "place", code: string, token: string, seal?: Seal }} PrivateLink
 */

const FORMAT = "1";
const PASS_LETTERS = "BCDFGHJKLMNPQRTVWX234679";
const PASS_LENGTH = 10;
const CODE = /^[A-Z0-9]{6,}$/i;
const BYTES = /^[\w-]{43}$/;
const CUT_OFF = say("moving-link-cut-off");

/** @param {PrivateLink} link */
export function fragmentOf({ kind, code, token, seal }) {
  const sealed = seal ? [kind === "place" && seal.room, toBase64(seal.hash)] : [];
  return `#${kind}=${[FORMAT, code, toBase64(token), ...sealed].filter(Boolean).join(".")}`;
}

/**
 * Finds a private link among other words. Nothing, if there is none.
 * @param {string} text @returns {PrivateLink | { problem: string } | undefined}
 */
export function readPrivateLink(text) {
  const found = /#(seat|place)=([\w.-]*)/.exec(text);
  if (!found) return undefined;
  const kind = found[1] === "seat" ? "seat" : "place";
  const [format, code = "", token = "", ...sealed] = found[2].replace(/\.+$/, "").split(".");
  if (format !== FORMAT) return { problem: /^\d+$/.test(format) ? say("moving-link-newer") : CUT_OFF };
  if (!CODE.test(code) || !BYTES.test(token)) return { problem: CUT_OFF };
  /** @type {PrivateLink} */
  const link = { kind, code: code.toUpperCase(), token: fromBase64(token) };
  if (sealed.length === 0) return link;
  const [room, hash = "", ...more] = kind === "seat" ? [code, ...sealed] : sealed;
  if (!CODE.test(room) || !BYTES.test(hash) || more.length > 0) return { problem: CUT_OFF };
  return { ...link, seal: { room: room.toUpperCase(), hash: fromBase64(hash) } };
}

/** @param {string} random 32 bytes, in hex */
export function drawPass(random) {
  const digits = BigInt(`0x${random}`).toString(PASS_LETTERS.length).padStart(PASS_LENGTH, "0");
  return [...digits.slice(-PASS_LENGTH)]
    .map((it) => PASS_LETTERS[parseInt(it, PASS_LETTERS.length)])
    .join("");
}

/** A pass as it was typed, or in its link. Nothing, if it cannot be one. @param {string} text */
export function readPass(text) {
  const written = /#pass=(\w*)/.exec(text)?.[1] ?? text;
  const pass = written
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  return pass.length === PASS_LENGTH && [...pass].every((it) => PASS_LETTERS.includes(it)) ? pass : undefined;
}

/** @param {string} code the tournament's @param {string} pass */
export function tokenOfPass(code, pass) {
  return sha256([...`pass:${code}:${pass}`].map((it) => it.charCodeAt(0)));
}

/** @param {string} hex */
function toBase64(hex) {
  const padded = globalThis.btoa(String.fromCharCode(...bytesOf(hex)));
  return padded.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function fromBase64(text) {
  const bytes = globalThis.atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return hexOf([...bytes].map((it) => it.charCodeAt(0)));
}

/** The place that a pass opens. @param {string} code the tournament's @param {string} text @returns {PrivateLink | { problem: string }} */
export function linkOfPass(code, text) {
  const pass = readPass(text);
  return pass ? { kind: "place", code, token: tokenOfPass(code, pass) } : { problem: say("pass-malformed") };
}
