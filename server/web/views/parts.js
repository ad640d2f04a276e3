// Pieces that every screen is made of.

/** @import { Child, Props, View } from "#browser/dom.js" */
/** @import { Download } from "#browser/download.js" */
/** @import { DialogOwner, Navigation } from "#ui/screens.js" */
import { el, unspoken } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { withoutIsolates } from "#ui/names.js";
import { picture, ship } from "#views/art.js";

/**
 * A button. One that cannot be used now keeps the focus all the same.
 * @param {Child} label @param {() => unknown} action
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

/**
 * A button with a sign in place of words, which may be tapped again and again.
 * @param {Child} sign @param {string} label @param {string} keys @param {() => unknown} action
 */
export function stepButton(sign, label, keys, action, isOff = false) {
  return button(sign, action, {
    "aria-label": label,
    title: label,
    "aria-keyshortcuts": keys,
    "data-repeatable": true,
    isOff,
  });
}

/** Words for a screen reader only. @param {Child[]} words */
export function spoken(...words) {
  return el("span.visually-hidden", words);
}

/** A paragraph whose changes a screen reader says. @param {string} kind its classes @param {Child[]} words */
export function statusLine(kind, ...words) {
  return el("p", { class: kind, role: "status" }, words);
}

/** What is wrong, if anything is. A screen reader says it at once. @param {Child} words */
export function problemLine(words) {
  return words && el("p.small.alarm", { role: "alert" }, words);
}

/** A name, a title or a code, which a browser must not translate. @param {string} shown @param {string} [kind] */
export function nameTag(shown, kind) {
  return el("bdi", { class: kind, translate: "no" }, withoutIsolates(shown));
}

/** A warning, if the browser refuses to store. @param {Navigation} app */
export function storageWarning({ progress }) {
  return problemLine(progress.isAtRisk && say("storage-blocked"));
}

/** A screen's heading, which takes the focus when the screen is new. @param {Child[]} children */
export function heading(...children) {
  return el("h1", { tabindex: -1 }, ...children);
}

/** @param {string} title @param {Child[]} children */
export function section(title, ...children) {
  return el("section.stack", el("h2", title), children);
}

/** @param {string} selector @param {Child[]} rows @param {string} empty what is said if there are none */
export function listOr(selector, rows, empty) {
  return rows.length > 0 ? el(selector, rows) : el("p.dim", empty);
}

/** @param {string} key @param {Child} title @param {Child} more @param {Child[]} buttons */
export function gameRow(key, title, more, ...buttons) {
  return el("li", { key }, el("div", el("strong", title), el("p.small.dim", more)), buttons);
}

/** @param {Navigation} app */
export function homeButton(app) {
  return button(say("watch-go-home"), () => app.goHome());
}

/**
 * A screen that has only something to say, and a way back to the start.
 * @param {Navigation} app @param {string} key @param {string} words @param {Child[]} more
 */
export function placeholderView(app, key, words, ...more) {
  return el("main.placeholder.stack", { key }, picture(ship(0)), heading(words), more, homeButton(app));
}

/** @param {DialogOwner} owner @param {string} title @param {Child[]} children @returns {View} */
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
 * A dialog that asks before something that cannot be undone. Either answer dismisses it.
 * @param {DialogOwner} owner @param {string} title @param {string} cost @param {string} no @param {string} yes
 * @param {() => void} action
 * @param {{ shortcut?: string, isOff?: boolean }} [options] for the yes. If it can go off, a change of `cost` is read out.
 */
export function question(owner, title, cost, no, yes, action, options = {}) {
  const dismiss = () => (owner.dialog = undefined);
  const confirm = () => {
    dismiss();
    action();
  };
  return dialog(
    owner,
    title,
    el("p", { role: "isOff" in options && "status" }, cost),
    el(
      "div.buttons",
      button(no, dismiss, { autofocus: true }),
      button(yes, confirm, { class: "alarm", ...options }),
    ),
  );
}

/**
 * A problem with the connection, or else a passing note.
 * @param {string | undefined} problem @param {string} [note] @param {Child[]} more
 */
export function toast(problem, note, ...more) {
  const text = problem ?? note;
  return el(
    "div.toast",
    { role: "status" },
    text && el("p", { key: text, class: problem && "problem" }, text),
    more,
  );
}

/** The bar of a screen that covers another. @param {Pick<Navigation, "back">} app @param {string} title @param {Child} [extra] */
export function coverBar(app, title, extra) {
  return el(
    "header.bar",
    backButton(say("page-back"), () => app.back(), "Escape"),
    heading(title),
    extra || el("span"),
  );
}

/** @param {string} word @param {() => unknown} action @param {string} [shortcut] */
export function backButton(word, action, shortcut) {
  return button([unspoken("span", "‹"), word], action, { class: "quiet", shortcut });
}

/** @param {Pick<Navigation, "back">} app @param {string} title @param {Child[]} children */
export function sheet(app, title, ...children) {
  return el("main.sheet.stack", { key: title }, coverBar(app, title), ...children);
}

/** @param {Download<unknown>} download @param {string} work what is being waited for */
export function waitingView(download, work) {
  return el(
    "div.waiting.stack",
    { class: !download.problem && "working" },
    picture(ship(0)),
    statusLine("", download.trouble ?? work),
    retryButton(download),
  );
}

/** The way on from a download that has failed. @param {Download<unknown>} download */
export function retryButton(download) {
  if (!download.problem) return undefined;
  return download.isOutdated
    ? button(say("page-reload"), () => location.reload())
    : button(say("page-try-again"), () => download.start());
}

/** @param {Pick<Navigation, "back">} app @param {string} title @param {Download<unknown>} download @param {string} work @param {Child} [more] */
export function waitingSheet(app, title, download, work, more) {
  return sheet(app, title, waitingView(download, work), more);
}

/**
 * A screen that shows one answer from the server.
 * @template T
 * @param {Navigation} app @param {string} title @param {Download<T>} download @param {string} work @param {(value: T) => Child} show
 */
export function downloadedSheet(app, title, download, work, show) {
  return {
    download,
    view: () => sheet(app, title, download.value ? show(download.value) : waitingView(download, work)),
  };
}
