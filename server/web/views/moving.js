// Taking a seat to another device, or to a server's new address.

/** @import { View } from "#browser/dom.js" */
/** @import { PrivateLink } from "#table/private-link.js" */
/** @import { Table } from "#table/table.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { homeIn, homeUrl, publicUrl, reachOfLinks } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { Download } from "#browser/download.js";
import { say, sentences } from "#protocol/words.js";
import { fragmentOf } from "#table/private-link.js";
import { CODE_TYPING, field, form } from "#views/forms.js";
import { codeForm, linkBox } from "#views/invite.js";
import { button, dialog, placeholderView, problemLine, statusLine } from "#views/parts.js";

const MOVE = say("moving-button");

/**
 * A link that must stay private, with its QR code. The link is posted, as a proxy would log an address.
 * @param {string} url @returns {() => View}
 */
export function privateLinkBox(url) {
  const asImage = (/** @type {string} */ svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const qr = new Download("qr.svg", new Blob([url]), asImage);
  let note = "";
  return () =>
    el(
      "div.private.stack",
      qr.value
        ? el("img", { src: qr.value, alt: say("moving-code-label") })
        : el("p.small", qr.problem ?? qr.delay ?? say("moving-code-coming")),
      linkBox(url, say("moving-link-label"), (it) => (note = it), ""),
      statusLine("small", note),
    );
}

/**
 * The button that shows a seat's link, if another device could reach the server.
 * @param {Navigation} app @param {() => PrivateLink} makeLink @param {Table} [table] is given if the button is one of its tools
 */
export function moveButton(app, makeLink, table) {
  const show = () => {
    const box = privateLinkBox(publicUrl(homeUrl()) + fragmentOf(makeLink()));
    const warning = el("strong.alarm", say("moving-warning"));
    const how = sentences(say("moving-how-page"), table?.isStarAtStake && say("moving-no-star"));
    app.dialog = () => dialog(app, MOVE, el("p", warning, " ", how), box());
  };
  const props = { class: table ? "quiet tool-move" : "quiet", "aria-label": MOVE };
  return reachOfLinks() !== "computer" && button(table ? say("tool-other-device") : MOVE, show, props);
}

/**
 * The button for a server that cannot be reached, and may have another address now.
 * @param {Navigation} app @param {() => PrivateLink} makeLink
 */
export function newLinkButton(app, makeLink) {
  let typed = "";
  let hasTried = false;
  const go = () => {
    const home = homeIn(typed);
    hasTried = true;
    if (home) location.assign(home + fragmentOf(makeLink()));
  };
  const typing = { ...CODE_TYPING, autocapitalize: "off", inputmode: "url", autofocus: true };
  const view = () =>
    dialog(
      app,
      say("moving-new-link-title"),
      form(
        go,
        el("p", say("moving-new-link-how")),
        field(say("moving-new-link-field"), typed, (it) => (typed = it), typing),
        problemLine(hasTried && !homeIn(typed) && say("moving-new-link-bad")),
        el("button.primary.large", say("moving-new-link-go")),
      ),
    );
  return button(say("moving-new-link-button"), () => (app.dialog = view));
}

/** What a private link leads to. @param {Navigation} app @param {PrivateLink | { problem: string }} link */
export function arrivalView(app, link) {
  if ("problem" in link) return placeholderView(app, "bad link", link.problem, codeForm(app));
  const enter = button(say("moving-play-here"), () => app.enterBy(link), {
    class: "primary large",
    shortcut: "Enter",
  });
  return placeholderView(app, "arrival", say("moving-arrival", { kind: link.kind, code: link.code }), enter);
}
