// What a Mastermind player taps: the numbers, or the grid.

/** @import { CodeRoom } from "#protocol/types.js" */
/** @import { Coach } from "#ui/coach.js" */
/** @import { TableUi } from "#ui/table.js" */
import { el, unspoken } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { sendGuess, toggleCrossed } from "#table/actions.js";
import { gridOf, oneTo, toggleCell } from "#table/grid.js";
import { button } from "#views/parts.js";

/** @param {TableUi} ui @param {CodeRoom} room */
export function keypad(ui, { terms, result }) {
  const { table, coach } = ui;
  const { entry, isCrossing } = coach;
  const missing = terms.length - entry.length;
  const isFull = missing === 0;
  const isOff = result !== undefined;
  const take = (/** @type {number} */ number) => {
    if (isCrossing) toggleCrossed(table, number);
    else if (isFull) ui.showNote(say("code-full-buttons"));
    else entry.push(number);
    coach.isCrossing = false;
  };
  const guess = () =>
    isFull ? sendGuess(table, entry) : ui.showNote(say("code-too-short", { length: terms.length, missing }));
  const numbers = oneTo(terms.symbols).map((number) =>
    button(number, () => take(number), {
      class: `peg ${pegClass(number, table.crossed)}`,
      "aria-label": table.crossed.includes(number) ? say("code-number-crossed", { number }) : undefined,
      "aria-keyshortcuts": number % 10,
      "data-repeatable": true,
      "aria-disabled": isFull && !isCrossing,
      isOff,
    }),
  );
  const hint = coach.offer
    ? say("code-hint-use-short")
    : coach.given.length > 0
      ? say("menu-more")
      : say("control-hint");
  return el(
    "div.controls.keypad",
    { class: isCrossing && "crossing" },
    el("div.numbers", numbers),
    el(
      "div.deeds",
      table.hasCoach && button(hint, () => coach.askForHint(), { shortcut: "H", isOff }),
      button(
        isCrossing ? say("button-cancel") : say("code-cross-out"),
        () => (coach.isCrossing = !isCrossing),
        { shortcut: isCrossing ? "Escape X" : "X", isOff },
      ),
      button(say("code-grid"), () => (coach.showsGrid = true), { shortcut: "P", isOff }),
      button(say("button-take-back"), () => entry.pop(), {
        "aria-keyshortcuts": "Backspace",
        "data-repeatable": true,
        isOff: entry.length === 0,
      }),
      button(say("code-guess"), guess, {
        class: "primary",
        shortcut: "Enter",
        "aria-disabled": !isFull || !table.awaited,
        isOff,
      }),
    ),
  );
}

/** The grid of what each place can still be. It stands in for the keypad, so the rows stay in sight. @param {Coach} coach @param {CodeRoom} room */
export function gridView(coach, { terms }) {
  const { table } = coach;
  const columns = gridOf(table, terms).map((left, place) => {
    const cells = oneTo(terms.symbols).map((number) => {
      const isOut = !left.includes(number);
      return button(number, () => toggleCell(table, terms, place, number), {
        "data-repeatable": true,
        class: isOut ? "out" : `peg${number}`,
        "aria-label": say("code-cell", { number, place: place + 1, is_out: isOut }),
      });
    });
    const ordinal = say("code-place-ordinal", { place: place + 1 });
    return el("div", unspoken("span", ordinal), cells);
  });
  return el(
    "div.controls.keypad",
    { key: "grid" },
    el(
      "div.possible",
      { role: "group", "aria-label": say("code-grid-title"), "--rows": terms.symbols },
      columns,
    ),
    el(
      "div.deeds",
      table.hasCoach && button(say("code-fill"), () => coach.askForGrid(), { shortcut: "H" }),
      button(say("button-done"), () => (coach.showsGrid = false), { class: "primary", shortcut: "Escape P" }),
    ),
  );
}

/** @param {number} number @param {number[]} crossed */
export function pegClass(number, crossed) {
  return crossed.includes(number) ? "crossed" : `peg${number}`;
}
