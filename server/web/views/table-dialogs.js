// What can be opened over a table.

/** @import { Phrase, Room } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { askForHint, callOff, claim, resign, talk } from "#table/actions.js";
import { otherSeat } from "#table/room.js";
import { timeRules } from "#ui/status.js";
import { nameOf, PHRASES } from "#ui/text.js";
import { inviteView } from "#views/invite.js";
import { button, dialog, questionDialog } from "#views/parts.js";

const RULES_HELP = {
  classic: [say("rules-brief-classic"), say("help-classic-page")],
  missiles: [say("rules-brief-missiles"), say("rules-throws"), say("help-missiles-page")],
  islands: [
    say("rules-brief-islands"),
    say("rules-throws"),
    say("help-missiles-page"),
    say("help-islands-page"),
  ],
};
const LEAVING = {
  ends_room: say("leaving-invite"),
  clock: say("leaving-clock"),
  claim: say("ask-leave-claim"),
  waits: say("ask-leave-waits"),
  days: say("ask-leave-waits"),
};

/** @param {TableScreen} screen @param {Room} room @param {number} now */
export function tableDialog({ table, ui, app }, room, now) {
  const dismiss = () => (ui.dialog = undefined);
  const stay = room.phase === "playing" ? say("ask-keep-playing") : say("ask-stay");
  const isOffline = table.link !== "up";
  const onceOnline = { shortcut: "Y", isOff: isOffline };

  switch (ui.dialog) {
    case "help": {
      const terms = table.termsShown;
      const lines = terms
        ? [...RULES_HELP[terms.rules], ...timeRules(room, terms)]
        : [say("rules-mastermind"), say("help-cross-out"), table.hasCoach && say("help-coach-page")];
      return dialog(
        ui,
        say("menu-lesson"),
        lines.map((line) => line && el("p", line)),
      );
    }
    case "talk": {
      const sayAndClose = (/** @type {Phrase} */ phrase) => {
        dismiss();
        talk(table, phrase);
      };
      const phrases = [...PHRASES].map(([phrase, text], place) =>
        button(text, () => sayAndClose(phrase), { shortcut: `${place + 1}`, isOff: isOffline }),
      );
      const mute = button(say("talk-hide"), () => (ui.isMuted = !ui.isMuted), {
        class: "quiet",
        "aria-pressed": ui.isMuted,
      });
      return dialog(ui, say("talk-title"), el("div.buttons", phrases), mute);
    }
    case "invite": {
      const tell = (/** @type {string} */ note) => {
        dismiss();
        ui.showNote(note);
      };
      return dialog(ui, say("tool-invite-title"), inviteView(room.invite ?? room.room, tell));
    }
    case "hint":
      return questionDialog(
        ui,
        say("ask-hint"),
        say("ask-hint-cost"),
        [stay, say("ask-hint-yes")],
        () => askForHint(table),
        onceOnline,
      );
    case "resign": {
      const loser = table.isShared ? room.next?.seat : undefined;
      const loss =
        loser === undefined
          ? say("ask-give-up-cost")
          : say("ask-give-up-turn", { loser: nameOf(room, loser), winner: nameOf(room, otherSeat(loser)) });
      const result = room.guesses ? say("ask-give-up-code", { has_wait: !!room.tournament }) : loss;
      const cost = isOffline ? say("connection-needed-to-resign") : result;
      return questionDialog(
        ui,
        say("ask-give-up"),
        cost,
        [stay, say("ask-give-up-yes")],
        () => resign(table),
        onceOnline,
      );
    }
    case "claim":
      return questionDialog(
        ui,
        say("ask-claim"),
        say("ask-claim-cost"),
        [say("ask-claim-no"), say("ask-claim-yes")],
        () => claim(table, now),
        { shortcut: "Y" },
      );
    case "call off": {
      const cost = isOffline ? say("ask-call-off-offline") : say("ask-call-off-cost");
      return questionDialog(
        ui,
        say("ask-call-off"),
        cost,
        [say("ask-call-off-no"), say("ask-call-off-yes")],
        () => callOff(table),
        { isOff: isOffline },
      );
    }
    case "leave":
      return questionDialog(
        ui,
        say("ask-leave"),
        describeLeaving(table, room),
        [stay, say("ask-leave-yes")],
        () => app.goHome(),
        { shortcut: "Y" },
      );
  }
}

/** @param {Table} table @param {Room} room */
function describeLeaving(table, { series, tournament, phase }) {
  if (series && phase === "agreeing") return say("leaving-rematch");
  if (tournament && phase === "agreeing") return say("ask-leave-clock-soon");
  return LEAVING[table.absence ?? "waits"];
}
