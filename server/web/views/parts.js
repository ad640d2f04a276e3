// Pieces that every screen is made of.

/** @import { Child, Props, View } from "#browser/dom.js" */
/** @import { Download } from "#browser/download.js" */
/** @import { DialogOwner, Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { nameProblem, withoutIsolates, worded } from "#ui/names.js";
import { describeDelay } from "#ui/text.js";
import { picture, ship } from "#views/art.js";

/**
 * A button. One that cannot be used now keeps the focus all the same.
 * @param {Child | Child[]} label @param {() => unknown} action
 * @param {{ shortcut?: string, isOff?: boolean } & Props} [options]
 *   `shortcut` is the name of a key, or of several. With `aria-disabled` in place of `isOff`, a button looks off but
 *   still acts, to say why.
 */
export function button(label, action, { shortcut, isOff, ...props } = {}) {
  const onclick = () => isOff || action();
  const hint =
    shortcut &&
    el("kbd", {
      "aria-hidden": true,
      "data-key": shortcut.split(" ")[0].replace("Escape", say("keyboard-escape")),
    });
  const all = { type: "button", onclick, "aria-disabled": isOff, "aria-keyshortcuts": shortcut, ...props };
  return el("button", all, label, hint);
}

/** A name, a title or a code, which a browser must not translate. @param {string} shown @param {string} [kind] */
export function nameTag(shown, kind) {
  return el("bdi", { class: kind, translate: "no" }, withoutIsolates(shown));
}

/** A warning, if the browser refuses to store. @param {Navigation} app */
export function storageWarning({ progress }) {
  const words = say("storage-blocked");
  return progress.isAtRisk && el("p.small.alarm", { role: "alert" }, words);
}

/** A screen's heading, which takes the focus when the screen is new. @param {(Child | Child[])[]} children */
export function heading(...children) {
  return el("h1", { tabindex: -1 }, ...children);
}

/**
 * A screen that has only something to say, and a way back to the start.
 * @param {Navigation} app @param {string} key @param {string} words @param {Child[]} more
 */
export function placeholderView(app, key, words, ...more) {
  const home = button(say("watch-go-home"), () => app.goHome());
  return el("main.placeholder.stack", { key }, picture("", ship(0)), heading(words), more, home);
}

/**
 * @template {string} T
 * @param {string} legend @param {Record<T, string>} labels by value
 * @param {T} chosen @param {(value: T) => void} choose
 */
export function choice(legend, labels, chosen, choose) {
  const radios = Object.entries(labels).map(([value, label]) => {
    const radio = {
      type: "radio",
      name: legend,
      checked: value === chosen,
      onchange: () => choose(/** @type {T} */ (value)),
    };
    return el("label", el("input", radio), el("span", label));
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
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(Number(target.value));
  const items = options.map((value) => el("option", { value }, label(value)));
  // A new list of options would lose what was chosen.
  const select = el("select", { key: options.join(), "aria-label": legend, value: chosen, onchange }, items);
  return el("label.row", el("span", legend), select);
}

/** @param {string} label @param {string} value @param {(text: string) => void} change @param {Props} props */
export function field(label, value, change, props) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => change(target.value);
  // An empty box runs the page's way, as its placeholder does.
  const dir = value ? "auto" : undefined;
  const input = el("input", { type: "text", dir, spellcheck: "false", value, oninput, ...props });
  return el("label.row", el("span", label), input);
}

/** @param {Pick<Navigation, "name" | "defaultName" | "rename">} app */
export function nameField(app) {
  const problem = nameProblem(app.name);
  const typing = {
    maxlength: 24,
    placeholder: worded(app.defaultName),
    // A browser would offer the last child's name, or one that an organiser has removed.
    autocomplete: "off",
    "aria-invalid": problem && "true",
  };
  const input = field(say("ask-name-label"), app.name, (name) => app.rename(name), typing);
  return el("div", input, problem && el("p.small.name-problem", { role: "alert" }, problem));
}

/** @param {string} key @param {Child | Child[]} title @param {Child | Child[]} more @param {Child[]} buttons */
export function gameRow(key, title, more, ...buttons) {
  return el("li", { key }, el("div", el("strong", title), el("p.small.dim", more)), buttons);
}

/**
 * A form, which Enter in one of its fields submits.
 * @param {() => void} submit @param {(Child | Child[])[]} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return el("form.stack", { onsubmit }, ...children);
}

/** @param {DialogOwner} owner @param {string} title @param {(Child | Child[])[]} children @returns {View} */
export function dialog(owner, title, ...children) {
  const dismiss = () => (owner.dialog = undefined);
  // A click on the backdrop has the dialog itself as its target.
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && dismiss();
  const top = el(
    "header",
    el("h2", title),
    button("×", dismiss, { class: "quiet", "aria-label": say("page-close") }),
  );
  return el(
    "dialog",
    { key: title, "aria-label": title, oncancel: dismiss, onclose: dismiss, onclick },
    el("div.stack", top, ...children),
  );
}

/**
 * Asks before something that cannot be undone. Either answer dismisses it.
 * @param {DialogOwner} owner @param {string} title @param {string} cost @param {[no: string, yes: string]} answers
 * @param {() => void} action
 * @param {{ shortcut?: string, isOff?: boolean }} [options] for the yes. If it can go off, a change of `cost` is read out.
 */
export function questionDialog(owner, title, cost, [no, yes], action, options = {}) {
  const dismiss = () => (owner.dialog = undefined);
  const confirm = () => {
    dismiss();
    action();
  };
  const buttons = [
    button(no, dismiss, { autofocus: true }),
    button(yes, confirm, { class: "alarm", ...options }),
  ];
  const words = el("p", { role: "isOff" in options && "status" }, cost);
  return dialog(owner, title, words, el("div.buttons", buttons));
}

/**
 * A problem with the connection, or a passing note.
 * @param {string | undefined} problem @param {string} [note] @param {Child} [remedy] a button for the problem
 * @param {Child[]} [more]
 */
export function toast(problem, note, remedy, more) {
  const text = problem ?? note;
  return el(
    "div.toast",
    { role: "status" },
    text && el("p", { key: text, class: problem && "problem" }, text),
    remedy,
    more,
  );
}

/** The bar of a screen that covers another. @param {Pick<Navigation, "back">} app @param {string} title @param {Child} [extra] */
export function overlayBar(app, title, extra) {
  return el(
    "header.bar",
    backButton(say("page-back"), () => app.back(), "Escape"),
    heading(title),
    extra || el("span"),
  );
}

/** @param {string} word @param {() => unknown} action @param {string} [shortcut] */
export function backButton(word, action, shortcut) {
  return button([el("span", { "aria-hidden": true }, "‹"), word], action, { class: "quiet", shortcut });
}

/** @param {Pick<Navigation, "back">} app @param {string} title @param {(Child | Child[])[]} children */
export function sheet(app, title, ...children) {
  return el("main.sheet.stack", { key: title }, overlayBar(app, title), ...children);
}

/** @param {Download<unknown>} download @param {string} work what is being waited for */
export function waitingView(download, work) {
  const { problem, delay, isOutdated } = download;
  return el(
    "div.waiting.stack",
    { class: !problem && "working" },
    picture("", ship(0)),
    el("p", { role: "status" }, problem ?? describeDelay(delay) ?? work),
    problem &&
      (isOutdated
        ? button(say("page-reload"), () => location.reload())
        : button(say("page-try-again"), () => download.start())),
  );
}
