// What can be opened over a table.

/** @import { Room } from "../protocol.js" */
/** @import { Sitting } from "../sitting.js" */
import { el } from "../browser/dom.js";
import { resign, say } from "../table/actions.js";
import { PHRASES } from "../words.js";
import { inviteView } from "./invite.js";
import { button, dialog } from "./parts.js";

const CLASSIC_HELP = [
  "Take turns to throw the die. A six lets you sail one square: up, down, left or right, on water.",
  "The first ship to reach its star wins the level. Win more levels to win the match.",
  "Most throws are not sixes, so turn on Auto and the game throws for you. It waits whenever you get a six.",
];
const MISSILES_HELP = [
  "Take turns to throw the die. A 1 or 2 gives you one order, and a 3 to 6 gives you two. Going first costs one.",
  "An order sails one square, or launches a missile. A missile closes water for both ships, but never the last way through.",
  "The first ship to reach its star wins the level. Win more levels to win the match.",
];
const CODE_HELP = [
  "The computer hides a code of numbers, and you must find it. A number may be in it more than once.",
  "After each guess, a full dot is a number that is right and in place. A ring is a number that is right but in the wrong place. You are not told which ones!",
];

/** @param {Sitting} sitting @param {Room} room @param {number} now */
export function tableDialog({ table, scene, app }, room, now) {
  const dismiss = () => (scene.dialog = undefined);
  const closing = (/** @type {() => void} */ action) => () => {
    dismiss();
    action();
  };
  const question = (/** @type {string} */ yes, /** @type {() => void} */ action) =>
    el(
      "div.buttons",
      {},
      button("Keep playing", dismiss, { autofocus: true }),
      button(yes, closing(action), { class: "alarm", shortcut: "Y" }),
    );

  switch (scene.dialog) {
    case "help": {
      const rules = (scene.draft ?? table.termsOnOffer)?.rules;
      const lines = room.guesses ? CODE_HELP : rules === "missiles" ? MISSILES_HELP : CLASSIC_HELP;
      return dialog(
        "How to play",
        dismiss,
        lines.map((line) => el("p", {}, line)),
      );
    }
    case "talk": {
      const phrases = [...PHRASES].map(([phrase, text], place) =>
        button(
          text,
          closing(() => say(table, phrase)),
          { shortcut: `${place + 1}` },
        ),
      );
      const mute = button("Hide what others say", () => (scene.isMuted = !scene.isMuted), {
        class: "quiet",
        "aria-pressed": scene.isMuted,
      });
      return dialog("Say something", dismiss, el("div.buttons", {}, phrases), mute);
    }
    case "invite": {
      const tell = (/** @type {string} */ note) => {
        dismiss();
        scene.tell(note, now);
      };
      return dialog("Ask friends to watch", dismiss, inviteView(room.room, tell));
    }
    case "resign":
      return dialog(
        "Give up?",
        dismiss,
        el("p", {}, room.guesses ? "You will see the code." : "The other player will win the match."),
        question("Yes, give up", () => resign(table)),
      );
    case "leave":
      return dialog(
        "Leave the game?",
        dismiss,
        el("p", {}, "You can come back to it. After a minute the other player may claim the win."),
        question("Yes, leave", () => app.goHome()),
      );
    default:
      return undefined;
  }
}
