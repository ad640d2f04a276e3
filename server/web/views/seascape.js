// A sea at dusk, seen from the side. It is the backdrop wherever people wait or choose.

/** @import { Child } from "#browser/dom.js" */
import { el, unspoken } from "#browser/dom.js";
import { picture, ship } from "#views/art.js";

const STARS = Array.from({ length: 60 }, (_, n) => `M${(n * n * 97) % 2400} ${((n * 53) % 380) - 270}h.1`);

/** The horizon is its lower edge, and the strait its middle. */
const COAST = unspoken(
  "svg.coast",
  { viewBox: "0 0 2400 200" },
  el("path", { d: STARS.join(""), stroke: "#fff9", "stroke-width": 3, "stroke-linecap": "round" }),
  [130, 95, 64].map((r) => el("circle", { cx: 1200, cy: 196, r, fill: r > 64 ? "#ffd98a26" : "#ffe39c" })),
  el("path", {
    fill: "#4a4a80",
    d: "M0 200v-70l170-50 150 60 160-80 130 70 120-45 90 50 110-35 150 100zm1320 0l130-85 70 30 130-75 140 75 150-60 170 60 150-70 140 50v75z",
  }),
  el("path", {
    fill: "#1d3560",
    d: "M0 200v-35q160-50 330-5 170-60 340 0 130-30 230 5l60-9h70l25 22 45 22zm1310 0q60-42 130-34 110-50 230-6 190-55 350 0 200-45 380 5v35z",
  }),
  el("path", { fill: "#f2ecdc", d: "M990 158l5-56h14l5 56z" }),
  el("path", { fill: "#e2574c", d: "M992 141l1-13h18l1 13zm0-39v-4h20v4zm1-14l9-10 9 10z" }),
  el("path", { fill: "#ffe39c", d: "M996 88h12v10h-12z" }),
  el("path.beam", { fill: "#ffe39c40", d: "M1002 93l150-20v40z" }),
);

const SCENERY = el("div.scenery", COAST, el("i"), el("i"), el("i"));

/** An element with the sea behind it. @param {string} selector @param {Child[]} children */
export function seascape(selector, ...children) {
  return el(`${selector}.seascape`, SCENERY, children);
}

/** A heading or a timer above both ships at sea. @param {Child} words */
export function vista(words) {
  return seascape("div.vista", words, fleet());
}

/** Both ships at sea, with something between them. @param {Child} [between] */
export function fleet(between) {
  return el("div.fleet", picture(ship(0)), between || el("span"), picture(ship(1)));
}
