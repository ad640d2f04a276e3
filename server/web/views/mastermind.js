// Mastermind, to play or to watch.

/** @import { CodeRoom, Guess } from "../protocol/types.js" */
/** @import { TableScreen } from "../ui/screens.js" */
import { el } from "../browser/dom.js";
import { describeGuess } from "../ui/narration.js";
import { sendGuess } from "../table/actions.js";
import { count, describeCode, nameOf } from "../ui/text.js";
import { controlPanel, endingActions, endingView } from "./ending.js";
import { button } from "./parts.js";

/** @param {TableScreen} screen @param {CodeRoom} room @param {number} now */
export function mastermindView(screen, room, now) {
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
    el("i.absent"),
    "no match",
  );
  return [
    el(
      "div.stage.code",
      { "--length": terms.length },
      secret,
      el("ol", { tabindex: 0, "aria-label": "Guesses" }, rows),
      legend,
    ),
    result
      ? endingActions(room, again)
      : el("div.status", {}, el("p.gold", { role: "status" }, `${turn} ${task}`)),
    controlPanel(table.savedSeat && keypad(screen, room, now), result && endingView(screen, room, result)),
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
    place < exact ? "exact" : place < exact + misplaced ? "misplaced" : "absent";
  return el(
    "span.answer",
    {},
    guess && Array.from({ length }, (_, place) => el("i", { class: kind(place) })),
  );
}

/** @param {TableScreen} screen @param {CodeRoom} room @param {number} now */
function keypad({ table, ui }, { terms, result }, now) {
  const missing = terms.length - ui.entry.length;
  const [isFull, isOff] = [missing === 0, result !== undefined];
  const add = (/** @type {number} */ number) =>
    isFull
      ? ui.showNote("Your guess is full. Press Guess, or take a number back.", now)
      : ui.entry.push(number);
  const guess = () =>
    isFull
      ? sendGuess(table, ui.entry)
      : ui.showNote(`A guess needs ${count(terms.length, "number")}. Add ${missing} more.`, now);
  const numberKey = (/** @type {number} */ number) =>
    button(number, () => add(number), {
      class: `peg peg${number}`,
      "aria-keyshortcuts": number % 10,
      "aria-disabled": isFull,
      isOff,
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
    button("Guess", guess, {
      class: "primary",
      shortcut: "Enter",
      "aria-disabled": !isFull || !table.awaited,
      isOff,
    }),
  );
}
