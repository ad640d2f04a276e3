// Fields, lists to choose from, and the forms that hold them.

/** @import { Child, Props } from "#browser/dom.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { nameProblem, worded } from "#ui/names.js";
import { problemLine } from "#views/parts.js";

/** What a field for a code or a pass needs. */
export const CODE_TYPING = { dir: "ltr", autocapitalize: "characters", autocomplete: "off" };
/** What a field for a name needs. A browser would offer the last child's name, or one that an organiser has removed. */
export const NAME_TYPING = { maxlength: 24, autocomplete: "off" };

/** A handler that passes on the value of its field. @param {(value: string) => unknown} change */
export function withValue(change) {
  /** @param {{ target: HTMLInputElement }} event */
  return (event) => change(event.target.value);
}

/**
 * @template {string} T
 * @param {string} legend @param {Record<T, string>} labels by value
 * @param {T} chosen @param {(value: T) => void} choose
 */
export function choice(legend, labels, chosen, choose) {
  const radios = Object.entries(labels).map(([value, label]) => {
    const onchange = () => choose(/** @type {T} */ (value));
    return el(
      "label",
      el("input", { type: "radio", name: legend, checked: value === chosen, onchange }),
      el("span", label),
    );
  });
  return el(
    "div.row",
    { role: "radiogroup", "aria-label": legend },
    el("span", legend),
    el("div.choice", radios),
  );
}

/**
 * @param {string} legend @param {number[]} options @param {number} chosen
 * @param {(value: number) => void} choose @param {(value: number) => string} [label]
 */
export function picker(legend, options, chosen, choose, label = String) {
  const onchange = withValue((it) => choose(Number(it)));
  const items = options.map((value) => el("option", { value }, label(value)));
  // A new list of options would lose what was chosen.
  const select = el("select", { key: options.join(), "aria-label": legend, value: chosen, onchange }, items);
  return el("label.row", el("span", legend), select);
}

/** @param {string} label @param {string} value @param {(text: string) => void} change @param {Props} [props] */
export function field(label, value, change, props) {
  // An empty box runs the page's way, as its placeholder does.
  const dir = value ? "auto" : undefined;
  const input = el("input", {
    type: "text",
    dir,
    spellcheck: "false",
    value,
    oninput: withValue(change),
    ...props,
  });
  return el("label.row", el("span", label), input);
}

/** The field for the player's name, or for another's at a shared device. @param {Navigation} app @param {(name: string) => void} rename */
export function nameField(app, name = app.name, rename = (it) => app.rename(it)) {
  const problem = nameProblem(name);
  const typing = { ...NAME_TYPING, placeholder: worded(app.defaultName), "aria-invalid": problem && "true" };
  return el("div.name-field", field(say("ask-name-label"), name, rename, typing), problemLine(problem));
}

/**
 * A form, which Enter in one of its fields submits.
 * @param {() => void} submit @param {Child[]} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return el("form.stack", { onsubmit }, ...children);
}
