// What can be opened over a table.

/** @import { Room } from "#protocol/types.js" */
/** @import { Table } from "#table/table.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { askForHint, callOff, claim, resign, talk } from "#table/actions.js";
import { otherSeat } from "#table/room.js";
import { timeRules } from "#ui/status.js";
import { nameOf, PHRASES } from "#ui/text.js";
import { inviteView } from "#views/invite.js";
import { button, dialog, question } from "#views/parts.js";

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

/** @param {TableScreen} screen @param {Room} room @param {number} now */
export function tableDialog({ table, ui, app }, room, now) {
  const stay = room.phase === "playing" ? say("ask-keep-playing") : say("ask-stay");
  const isOff = table.link !== "up";
  const shortcut = "Y";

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
      const phrases = [...PHRASES].map(([phrase, text], place) => {
        const send = () => {
          ui.dialog = undefined;
          talk(table, phrase);
        };
        return button(text, send, { shortcut: `${place + 1}`, isOff });
      });
      const mute = button(say("talk-hide"), () => (ui.isMuted = !ui.isMuted), {
        class: "quiet",
        "aria-pressed": ui.isMuted,
      });
      return dialog(ui, say("talk-title"), el("div.buttons", phrases), mute);
    }
    case "invite": {
      const invite = inviteView(room, (note) => {
        ui.dialog = undefined;
        ui.showNote(note);
      });
      return dialog(ui, say("tool-invite-title"), invite);
    }
    case "hint":
      return question(
        ui,
        say("ask-hint"),
        say("ask-hint-cost"),
        stay,
        say("ask-hint-yes"),
        () => askForHint(table),
        { shortcut, isOff },
      );
    case "resign":
      return question(
        ui,
        say("ask-give-up"),
        describeResigning(table, room),
        stay,
        say("ask-give-up-yes"),
        () => resign(table),
        { shortcut, isOff },
      );
    case "claim":
      return question(
        ui,
        say("ask-claim"),
        say("ask-claim-cost"),
        say("ask-claim-no"),
        say("ask-claim-yes"),
        () => claim(table, now),
        { shortcut },
      );
    case "call off":
      return question(
        ui,
        say("ask-call-off"),
        isOff ? say("ask-call-off-offline") : say("ask-call-off-cost"),
        say("ask-call-off-no"),
        say("ask-call-off-yes"),
        () => callOff(table),
        { isOff },
      );
    case "leave":
      return question(
        ui,
        say("ask-leave"),
        describeLeaving(table, room),
        stay,
        say("ask-leave-yes"),
        () => app.goHome(),
        { shortcut },
      );
  }
}

/** @param {Table} table @param {Room} room */
function describeResigning({ link, isShared }, room) {
  if (link !== "up") return say("connection-needed-to-resign");
  if (room.guesses) return say("ask-give-up-code", { has_wait: !!room.tournament });
  if (!isShared || !room.next) return say("ask-give-up-cost");
  const { seat } = room.next;
  return say("ask-give-up-turn", { loser: nameOf(room, seat), winner: nameOf(room, otherSeat(seat)) });
}

/** @param {Table} table @param {Room} room */
function describeLeaving({ absence }, { series, tournament, phase }) {
  if (series && phase === "agreeing") return say("leaving-rematch");
  if (tournament && phase === "agreeing") return say("ask-leave-clock-soon");
  if (absence === "ends_room") return say("leaving-invite");
  if (absence === "clock") return say("leaving-clock");
  return absence === "claim" ? say("ask-leave-claim") : say("ask-leave-waits");
}
