// What can be opened over the organiser's controls.

/** @import { Child } from "#browser/dom.js" */
/** @import { Control, Standing } from "#protocol/types.js" */
/** @import { OrganiserScreen } from "#ui/screens.js" */
import { publicUrl, shortUrl, tournamentUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { say, sentences } from "#protocol/words.js";
import { nameProblem, shownName, tidyName, worded } from "#ui/names.js";
import { field, form, NAME_TYPING } from "#views/forms.js";
import { linkBox } from "#views/invite.js";
import { privateLinkBox } from "#views/moving.js";
import { button, dialog, nameTag, problemLine, question } from "#views/parts.js";

/** @param {OrganiserScreen} screen @param {string} title @param {string} effect @param {string} yes @param {() => void} action */
function onlineQuestion({ app, tournament: { isOffline } }, title, effect, yes, action) {
  return question(app, title, isOffline ? say("organiser-offline") : effect, say("answer-no"), yes, action, {
    isOff: isOffline,
  });
}

/**
 * Asks before a control that cannot be undone. The question is dropped if the phase changes meanwhile.
 * @param {OrganiserScreen} screen @param {Control} action @param {string} title @param {string} effect @param {string} yes
 */
export function askFirst(screen, action, title, effect, yes) {
  const { app, tournament } = screen;
  const { phase } = tournament;
  app.dialog = () =>
    tournament.phase === phase &&
    onlineQuestion(screen, title, effect, yes, () => tournament.control(action));
}

/**
 * A dialog about one player, which follows their name and closes if they go.
 * @param {OrganiserScreen} screen @param {number} player @param {(name: string) => Child} view
 */
function aboutPlayer({ tournament }, player, view) {
  return () => {
    const row = tournament.standings?.players.find((it) => it.player === player);
    return row && view(shownName(row.name));
  };
}

/** Opens the dialog in which a player is renamed, removed or given their place back. @param {OrganiserScreen} screen @param {Standing} row */
export function changePlayer(screen, { player, name: oldName }) {
  const { app, tournament } = screen;
  const remove = aboutPlayer(screen, player, (name) =>
    onlineQuestion(
      screen,
      say("organiser-remove-question", { name }),
      sentences(say("organiser-remove-cost"), tournament.standings?.open && say("organiser-remove-open")),
      say("answer-remove"),
      () => tournament.control("remove", { player }),
    ),
  );
  const giveBack = aboutPlayer(screen, player, (name) =>
    onlineQuestion(
      screen,
      say("organiser-give-back-question", { name }),
      say("organiser-give-back-effect"),
      say("organiser-give-back-yes"),
      () => screen.giveBack(player),
    ),
  );
  let typed = worded(oldName);
  app.dialog = aboutPlayer(screen, player, (title) => {
    const name = tidyName(typed);
    const isOff = !name || tournament.isOffline;
    const rename = () => {
      if (isOff) return;
      tournament.control("rename", { player, name });
      app.dialog = undefined;
    };
    return dialog(
      app,
      title,
      form(
        rename,
        field(say("organiser-new-name"), typed, (it) => (typed = it), { ...NAME_TYPING, autofocus: true }),
        problemLine(nameProblem(typed)),
        el(
          "div.buttons",
          el("button.primary", { "aria-disabled": isOff }, say("organiser-rename")),
          button(say("organiser-remove"), () => (app.dialog = remove)),
        ),
        button(say("organiser-give-back"), () => (app.dialog = giveBack), { class: "quiet" }),
      ),
    );
  });
}

/** @param {OrganiserScreen} screen @param {number} player @param {string} pass */
export function passDialog(screen, player, pass) {
  const { app, tournament } = screen;
  const box = privateLinkBox(`${shortUrl(tournament.code)}#pass=${pass}`);
  return aboutPlayer(screen, player, (name) =>
    dialog(
      app,
      say("organiser-pass", { name }),
      el("p", el("strong.alarm", say("organiser-pass-warning")), " ", say("organiser-pass-how")),
      tournament.isOffline && el("p.alarm", { role: "alert" }, say("organiser-pass-offline")),
      el("p.room-code.pass", nameTag(`${pass.slice(0, 5)} ${pass.slice(5)}`)),
      box(),
    ),
  );
}

/** @param {OrganiserScreen} screen */
export function showOwnLink(screen) {
  const { app, tournament, token } = screen;
  const link = `${publicUrl(tournamentUrl(tournament.code))}#organiser=${token}`;
  const box = linkBox(link, say("organiser-link-label"), (note) => {
    app.dialog = undefined;
    screen.showNote(note);
  });
  const cost = sentences(say("player-game-resumed"), say("organiser-forget-cost"));
  const forget = () =>
    question(app, say("organiser-forget-question"), cost, say("answer-no"), say("organiser-forget-yes"), () =>
      screen.forget(),
    );
  app.dialog = () =>
    dialog(
      app,
      say("organiser-link"),
      el("p", say("organiser-link-warning")),
      el("div.secret-link", box),
      button(say("organiser-forget"), () => (app.dialog = forget), { class: "quiet" }),
    );
}
