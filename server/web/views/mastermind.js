// Mastermind, to play or to watch.

/** @import { CodeRoom, Guess } from "../protocol.js" */
/** @import { Sitting } from "../sitting.js" */
import { el } from "../browser/dom.js";
import { guessInWords } from "../narration.js";
import { tryCode } from "../table/actions.js";
import { codeInWords, nameOf } from "../words.js";
import { endingView } from "./ending.js";
import { button } from "./parts.js";

/** @param {Sitting} sitting @param {CodeRoom} room */
export function mastermindView(sitting, room) {
  const { table, scene } = sitting;
  const { terms, result, guesses = [] } = room;
  const rows = Array.from({ length: terms.turns }, (_, turn) => {
    const [guess, isNow] = [guesses[turn], turn === guesses.length && !result];
    const label = guess ? guessInWords(guess) : `This guess: ${scene.entry.join(" ") || "empty"}`;
    return el(
      "li",
      { class: isNow && "now", "aria-hidden": !guess && !isNow, "data-reveal": isNow },
      el("span.unseen", { "aria-live": isNow ? "polite" : "off" }, label),
      el("span.turn", { "aria-hidden": true }, turn + 1),
      pegs(guess?.code ?? (isNow ? scene.entry : []), terms.length, ""),
      answer(guess, terms.length),
    );
  });
  const secret = el(
    "div.secret",
    {},
    el("span.unseen", {}, result?.code && `The code was ${result.code.join(" ")}.`),
    el("span"),
    pegs(result?.code ?? [], terms.length, "?"),
  );
  const turn = `Turn ${guesses.length + 1} of ${terms.turns}.`;
  const task = `${table.ticket ? "Find" : `${nameOf(room, 0)} must find`} ${codeInWords(terms)}.`;
  const opening = table.ticket?.opening;
  const again =
    opening && button("Play again", () => sitting.app.play({ opening }), { class: "primary", shortcut: "P" });
  const legend = el(
    "p.legend.small.dim",
    { "aria-hidden": true },
    el("i.exact"),
    "right place",
    el("i.misplaced"),
    "wrong place",
  );
  return [
    el(
      "div.stage.code",
      { "--length": terms.length },
      secret,
      el("ol", { tabindex: 0, "aria-label": "Guesses" }, rows),
      legend,
    ),
    !result && el("div.status", {}, el("p.gold", { role: "status" }, `${turn} ${task}`)),
    result ? endingView(sitting, room, result, again) : table.ticket && keypad(sitting, room),
  ];
}

/** @param {number[]} code @param {number} length @param {string} blank */
function pegs(code, length, blank) {
  const peg = (/** @type {number | undefined} */ number) =>
    el("span.peg", { class: number && `peg${number}` }, number ?? blank);
  return el(
    "span.pegs",
    { "aria-hidden": true },
    Array.from({ length }, (_, place) => peg(code[place])),
  );
}

/** @param {Guess | undefined} guess @param {number} length */
function answer(guess, length) {
  const { exact = 0, misplaced = 0 } = guess ?? {};
  const kind = (/** @type {number} */ place) =>
    place < exact ? "exact" : place < exact + misplaced && "misplaced";
  return el(
    "span.answer",
    {},
    Array.from({ length }, (_, place) => el("i", { class: kind(place) })),
  );
}

/** @param {Sitting} sitting @param {CodeRoom} room */
function keypad({ table, scene }, { terms }) {
  const isFull = scene.entry.length >= terms.length;
  const numberKey = (/** @type {number} */ number) =>
    button(number, () => scene.entry.push(number), {
      class: `peg peg${number}`,
      "aria-keyshortcuts": number % 10,
      isOff: isFull,
    });
  return el(
    "div.controls.keypad",
    {},
    el(
      "div.numbers",
      {},
      Array.from({ length: terms.symbols }, (_, place) => numberKey(place + 1)),
    ),
    button("Take back", () => scene.entry.pop(), {
      "aria-keyshortcuts": "Backspace",
      isOff: scene.entry.length === 0,
    }),
    button("Guess", () => tryCode(table, scene.entry), {
      class: "primary",
      shortcut: "Enter",
      isOff: !isFull || !table.awaited,
    }),
  );
}
