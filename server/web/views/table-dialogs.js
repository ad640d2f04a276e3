// What can be opened over a table.

/** @import { Phrase, Room } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { RULE_SETS } from "#protocol/rules.js";
import { askForHint, callOff, claim, resign, say } from "#table/actions.js";
import { otherSeat } from "#table/room.js";
import { timeRules } from "#ui/status.js";
import { nameOf, PHRASES } from "#ui/text.js";
import { inviteView } from "#views/invite.js";
import { button, dialog, questionDialog } from "#views/parts.js";

const CODE_HELP = [
  "The computer hides a code of numbers, and you must find it. A number may be in it more than once.",
  "Each guess gets two counts: how many of its numbers are in the right place, and how many more are in the code but in the wrong place. You are not told which ones!",
  "When you are sure that a number is not in the code, cross it out. In the grid you can cross it out of one place.",
];
const COACH_HELP =
  "The coach knows only what you have been told. It shows which row a guess goes against. A hint says where to look, then what is there, and only then offers a guess.";
const HINT_COST = "A win with hints opens the next captain, but only a win without them earns the star.";
const LEAVING = {
  ends_room: "The game will be called off, and its link will stop working.",
  clock: "The clock keeps running, so you may lose the match while you are away.",
  claim:
    "You can come back to it. Once the other player has waited a minute for you, they may claim the win.",
  waits: "You can come back to it.",
  days: "You can come back to it.",
};

/** @param {TableScreen} screen @param {Room} room @param {number} now */
export function tableDialog({ table, ui, app }, room, now) {
  const dismiss = () => (ui.dialog = undefined);
  const stay = room.phase === "playing" ? "Keep playing" : "Stay";
  const isOffline = table.link !== "up";

  switch (ui.dialog) {
    case "help": {
      const terms = table.termsShown;
      const lines = terms
        ? [...RULE_SETS[terms.rules].help, ...timeRules(room, terms)]
        : [...CODE_HELP, table.hasCoach && COACH_HELP];
      return dialog(
        ui,
        "How to play",
        lines.map((line) => line && el("p", line)),
      );
    }
    case "talk": {
      const sayAndClose = (/** @type {Phrase} */ phrase) => {
        dismiss();
        say(table, phrase);
      };
      const phrases = [...PHRASES].map(([phrase, text], place) =>
        button(text, () => sayAndClose(phrase), { shortcut: `${place + 1}`, isOff: isOffline }),
      );
      const mute = button("Hide what others say", () => (ui.isMuted = !ui.isMuted), {
        class: "quiet",
        "aria-pressed": ui.isMuted,
      });
      return dialog(ui, "Say something", el("div.buttons", phrases), mute);
    }
    case "invite": {
      const tell = (/** @type {string} */ note) => {
        dismiss();
        ui.showNote(note);
      };
      return dialog(ui, "Ask friends to watch", inviteView(room.invite ?? room.room, tell));
    }
    case "hint":
      return questionDialog(ui, "Take a hint?", HINT_COST, [stay, "Yes, a hint"], () => askForHint(table), {
        shortcut: "Y",
        isOff: isOffline,
      });
    case "resign": {
      const loser = table.isShared ? room.next?.seat : undefined;
      const winner =
        loser === undefined
          ? "The other player"
          : `It is ${nameOf(room, loser)}'s turn, so ${nameOf(room, otherSeat(loser))}`;
      const wait = room.tournament ? ", and wait 30 seconds for the next" : "";
      const result = room.guesses ? `You will see the code${wait}.` : `${winner} will win the match.`;
      const cost = isOffline ? "You can give up once the connection is back." : result;
      return questionDialog(ui, "Give up?", cost, [stay, "Yes, give up"], () => resign(table), {
        shortcut: "Y",
        isOff: isOffline,
      });
    }
    case "claim": {
      const away = nameOf(room, otherSeat(table.seat ?? 0));
      const cost = `${away} may still come back. If you claim, they lose the match.`;
      return questionDialog(
        ui,
        "Claim the win?",
        cost,
        ["Keep waiting", "Yes, claim it"],
        () => claim(table, now),
        { shortcut: "Y" },
      );
    }
    case "call off": {
      const cost = isOffline
        ? "You can do this once the connection is back."
        : "You give up your seat, and nobody wins or loses.";
      return questionDialog(
        ui,
        "Call the game off?",
        cost,
        ["Keep it", "Yes, call it off"],
        () => callOff(table),
        {
          isOff: isOffline,
        },
      );
    }
    case "leave":
      return questionDialog(
        ui,
        "Leave the game?",
        describeLeaving(table, room),
        [stay, "Yes, leave"],
        () => app.goHome(),
        { shortcut: "Y" },
      );
  }
}

/** @param {Table} table @param {Room} room */
function describeLeaving(table, { series, tournament, phase }) {
  if (series && phase === "agreeing") return "The rematch will be called off.";
  if (tournament && phase === "agreeing") return "If the game has begun by then, your clock will run.";
  return LEAVING[table.absence ?? "waits"];
}
