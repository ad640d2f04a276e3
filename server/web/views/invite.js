// The link that brings a friend to a room, and the box that takes one.

/** @import { Navigation } from "../ui/screens.js" */
import { codeIn, isOnThisComputerOnly, publicUrl, roomUrl } from "../browser/address.js";
import { canShare, copyFrom, share } from "../browser/device.js";
import { el } from "../browser/dom.js";
import { button, field, form } from "./parts.js";

/** @param {string} code @param {(note: string) => void} tell */
export function inviteView(code, tell) {
  const url = publicUrl(roomUrl(code));
  const copy = () => {
    const input = document.querySelector(".invite input");
    if (input instanceof HTMLInputElement)
      tell(copyFrom(input) ? "The link is copied." : "Copy the link from its box.");
  };
  const send = async () => (await share(url)) || tell("The link could not be sent. Copy it instead.");
  return el(
    "div.invite.stack",
    {},
    el("p.room-code", {}, el("span.small.dim", {}, "Game code "), code),
    el("input", { type: "text", readonly: true, "aria-label": "Link to this game", value: url }),
    el(
      "div.buttons",
      {},
      button("Copy the link", copy, { class: "primary" }),
      canShare() && button("Send it", send),
    ),
    isOnThisComputerOnly() && el("p.small.dim", {}, "This link works on this computer only."),
  );
}

/** @param {Navigation} app */
export function codeForm(app) {
  const code = codeIn(app.typedCode);
  const typing = { autocapitalize: "characters", autocomplete: "off", placeholder: "KQ7M2X" };
  const input = field("Got a code?", app.typedCode, (text) => (app.typedCode = text), typing);
  return form(
    () => code && app.visit(code),
    el("div.inline", {}, input, el("button", { "aria-disabled": !code }, "Find")),
  );
}
