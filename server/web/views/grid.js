// Mastermind's grid of what each place can still be. It stands in for the coach and the keypad, so the rows stay in sight.

/** @import { CodeRoom } from "#protocol/types.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { gridOf, oneTo, toggleCell } from "#table/grid.js";
import { describeDelay } from "#ui/text.js";
import { button } from "#views/parts.js";

/** @param {TableScreen} screen */
export function gridStatus({ coach: { grid } }) {
  const news = grid && (grid.problem ?? describeDelay(grid.delay) ?? "Thinking…");
  return el("p.status.grid-status", { role: "status" }, news ?? "Cross a number out where it cannot be.");
}

/** @param {TableScreen} screen @param {CodeRoom} room */
export function gridView({ table, ui, coach }, { terms }) {
  const columns = gridOf(table, terms).map((left, place) => {
    const cells = oneTo(terms.symbols).map((number) => {
      const isOut = !left.includes(number);
      return button(number, () => toggleCell(table, terms, place, number), {
        "data-repeatable": true,
        class: isOut ? "out" : `peg${number}`,
        "aria-label": `${number} in place ${place + 1}${isOut ? ", crossed out" : ""}`,
      });
    });
    const ordinal = `${place + 1}${["st", "nd", "rd"][place] ?? "th"}`;
    return el("div", el("span", { "aria-hidden": true }, ordinal), cells);
  });
  return el(
    "div.controls.keypad",
    { key: "grid" },
    el(
      "div.possible",
      { role: "group", "aria-label": "What each place can be", "--rows": terms.symbols },
      columns,
    ),
    el(
      "div.deeds",
      table.hasCoach && button("Coach, fill it in", () => coach.askForGrid(), { shortcut: "H" }),
      button("Done", () => (ui.showsGrid = false), { class: "primary", shortcut: "Escape P" }),
    ),
  );
}
