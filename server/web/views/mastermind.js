// Mastermind, to play or to watch.

/** @import { CodeRoom, Guess } from "../protocol/types.js" */
/** @import { TableScreen } from "../ui/screens.js" */
import { el } from "../browser/dom.js";
import { describeGuess } from "../ui/narration.js";
import { sendGuess } from "../table/actions.js";
import { describeCode, nameOf } from "../ui/text.js";
import { endingView } from "./ending.js";
import { button } from "./parts.js";

/** @param {TableScreen} screen @param {CodeRoom} room */
export function mastermindView(screen, room) {
  const { table, ui } = screen;
  const { terms, result, guesses = [] } = room;
  const rows = Array.from({ length: terms.turns }, (_, turn) => {
    const [guess, isNow] = [guesses[turn], turn === guesses.length && !result];
    const label = guess ? describeGuess(guess) : `This guess: ${ui.entry.join(" ") || "empty"}`;
    return el(
      "li",
      { class: isNow && "now", "aria-hidden": !guess && !isNow, "data-reveal": isNow },
      el("span.visually-hidden", { "aria-live": isNow ? "polite" : "off" }, label),
      el("span.turn", { "aria-hidden": true }, turn + 1),
      pegs(guess?.code ?? (isNow ? ui.entry : []), terms.length, ""),
      answer(guess, terms.length),
    );
  });
  const secret = el(
    "div.secret",
    {},
    el("span.visually-hidden", {}, result?.code && `The code was ${result.code.join(" ")}.`),
    el("span"),
    pegs(result?.code ?? [], terms.length, "?"),
  );
  const turn = `Turn ${guesses.length + 1} of ${terms.turns}.`;
  const task = `${table.savedSeat ? "Find" : `${nameOf(room, 0)} must find`} ${describeCode(terms)}.`;
  const opening = table.savedSeat?.opening;
  const again =
    opening && button("Play again", () => screen.app.play({ opening }), { class: "primary", shortcut: "P" });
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
    result ? endingView(screen, room, result, again) : table.savedSeat && keypad(screen, room),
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

/** @param {TableScreen} screen @param {CodeRoom} room */
function keypad({ table, ui }, { terms }) {
  const isFull = ui.entry.length >= terms.length;
  const numberKey = (/** @type {number} */ number) =>
    button(number, () => ui.entry.push(number), {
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
    button("Take back", () => ui.entry.pop(), {
      "aria-keyshortcuts": "Backspace",
      isOff: ui.entry.length === 0,
    }),
    button("Guess", () => sendGuess(table, ui.entry), {
      class: "primary",
      shortcut: "Enter",
      isOff: !isFull || !table.awaited,
    }),
  );
}
