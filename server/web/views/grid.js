// Mastermind's grid of what each place can still be. It stands in for the coach and the keypad, so the rows stay in sight.

/** @import { CodeRoom } from "#protocol/types.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { gridOf, oneTo, toggleCell } from "#table/grid.js";
import { describeDelay } from "#ui/text.js";
import { button } from "#views/parts.js";

/** @param {TableScreen} screen */
export function gridStatus({ coach: { grid } }) {
  const news = grid && (grid.problem ?? describeDelay(grid.delay) ?? say("code-thinking"));
  return el("p.status.grid-status", { role: "status" }, news ?? say("code-grid-how"));
}

/** @param {TableScreen} screen @param {CodeRoom} room */
export function gridView({ table, ui, coach }, { terms }) {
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
    return el("div", el("span", { "aria-hidden": true }, ordinal), cells);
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
      button(say("button-done"), () => (ui.showsGrid = false), { class: "primary", shortcut: "Escape P" }),
    ),
  );
}
