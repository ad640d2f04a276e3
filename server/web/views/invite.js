// The link that brings a friend to a room, the box that takes one, and the screen of one that leads nowhere.

/** @import { Room } from "#protocol/types.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { codeIn, publicUrl, qrUrl, reachOfLinks, roomUrl, shortUrl } from "#browser/address.js";
import { canShare, copyText, share } from "#browser/device.js";
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { RETRY_AFTER } from "#table/requests.js";
import { CODE_TYPING, field, form } from "#views/forms.js";
import { button, nameTag, placeholderView } from "#views/parts.js";

const REACHES = { computer: say("invite-this-computer"), network: say("invite-same-network") };

/** @param {Room} room @param {(note: string) => void} tell */
export function inviteView({ room, invite: code = room }, tell) {
  return el(
    "div.stack",
    el("p.room-code", el("span.small.dim", say("invite-code")), " ", nameTag(code)),
    linkBox(publicUrl(roomUrl(code)), say("invite-link"), tell),
    reachOfLinks() !== "computer" && qrCode("invite-qr", code),
  );
}

/**
 * @param {string} url @param {string} label @param {(note: string) => void} tell
 * @param {string} [kind] of the button that copies
 */
export function linkBox(url, label, tell, kind = "primary") {
  const copy = () => tell(copyText(url) ? say("invite-copied") : say("invite-not-copied"));
  const send = async () => (await share({ url })) || tell(say("invite-not-sent"));
  const reach = reachOfLinks();
  return el(
    "div.invite.stack",
    el("input", { type: "text", dir: "ltr", readonly: true, "aria-label": label, value: url }),
    el(
      "div.buttons",
      button(say("waiting-copy-link"), copy, { class: kind }),
      canShare() && button(say("invite-send"), send),
    ),
    reach && el("p.small.dim", REACHES[reach]),
  );
}

/** @param {string} kind @param {string} code of a room or a tournament */
export function qrCode(kind, code) {
  // A server that is busy or away is asked again.
  const onerror = (/** @type {{ target: HTMLImageElement }} */ { target }) =>
    setTimeout(() => target.isConnected && target.setAttribute("src", target.src), RETRY_AFTER);
  return el("img", { class: kind, src: qrUrl(shortUrl(code)), alt: say("invite-qr"), onerror });
}

/** @param {Navigation} app */
export function codeForm(app) {
  const code = codeIn(app.typedCode);
  const fragment = /#(organiser=\w*|projector)/.exec(app.typedCode)?.[0];
  const typing = { ...CODE_TYPING, placeholder: "KQ7M2X" };
  const input = field(say("ask-code"), app.typedCode, (text) => (app.typedCode = text), typing);
  const find = () => {
    if (app.openLink(app.typedCode) || !code) return;
    if (fragment) app.visitTournament(code, fragment);
    else app.visit(code);
  };
  return form(find, el("div.inline", input, el("button", { "aria-disabled": !code }, say("ask-code-find"))));
}

/** @param {Navigation} app */
export function notFoundView(app) {
  return placeholderView(
    app,
    "not found",
    say("address-unknown"),
    el("p.dim", say("address-advice")),
    codeForm(app),
  );
}
