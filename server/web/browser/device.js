// What the page asks of the device, in ways that also work over plain HTTP.

import { hexOf } from "#table/dice.js";

/** 32 random bytes, in hex. */
export function randomHex() {
  return hexOf(crypto.getRandomValues(new Uint8Array(32)));
}

/** Copies the read-only field that holds this text, and says whether it worked. If not, the text is left selected. @param {string} text */
export function copyText(text) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("[readonly]");
  const field = [...fields].findLast((it) => it.value === text);
  field?.focus();
  field?.setSelectionRange(0, text.length);
  // `navigator.clipboard` is withheld over plain HTTP.
  return document.execCommand("copy");
}

export function isMotionReduced() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function canShare() {
  return "share" in navigator;
}

/**
 * Offers a link or a text to the device's other apps. False if that failed, but not if the person changed their mind.
 * @param {{ url: string } | { text: string }} what
 */
export function share(what) {
  return navigator.share({ title: "Missile Crisis", ...what }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let ruler;

/** A text's width, which its length does not tell, and its reach from the baseline, in ems of the page's bold type. @param {string} text */
export function measureText(text) {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return { width: 0, above: 0, below: 0 };
  ruler.font = "bold 16px ui-rounded, system-ui, sans-serif";
  const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = ruler.measureText(text);
  return { width: width / 16, above: actualBoundingBoxAscent / 16, below: actualBoundingBoxDescent / 16 };
}

/** How long a browser has to start saving a file. */
const SAVING_TIME = 60_000;

/** Puts a file in the person's downloads. @param {string} name @param {Blob} file */
export function saveFile(name, file) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_TIME);
}
