// The few questions before a tournament is made, and the first screen's list of those to go back to.

/** @import { CodeTerms, RaceTerms } from "#protocol/types.js" */
/** @import { LobbyScreen, TournamentChoices } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { shownTitle } from "#ui/names.js";
import { describeContest } from "#ui/standings.js";
import { count } from "#ui/text.js";
import {
  button,
  choice,
  dialog,
  field,
  form,
  gameRow,
  nameTag,
  picker,
  questionDialog,
} from "#views/parts.js";
import { bankPicker, BANKS, codeOfDifficulty, difficultyPicker } from "#views/setup.js";

const CONTESTS = { islands: "Islands", classic: "Classic", mastermind: "Mastermind" };
const MINUTES = [2, 5, 10, 15, 20, 25, 30, 45, 60, 90];
const ROWS_SHOWN = 4;
const ROLES = {
  organiser: {
    part: "You organise it",
    fragment: "#organiser",
    loss: "Only a copy of your own link can bring the controls back.",
  },
  player: {
    part: "You entered",
    fragment: "",
    loss: "Nobody who entered it on this device can come back to their place.",
  },
};
const LENGTHS = { short: "Short", long: "Long" };
/** The levels of each game. A short one takes a minute or two, so that a lesson has many. */
const LEVELS = {
  islands: { short: { from: 6, to: 6 }, long: { from: 6, to: 8 } },
  classic: { short: { from: 1, to: 3 }, long: { from: 1, to: 5 } },
};

/** @param {LobbyScreen} lobby */
export function tournamentDialog(lobby) {
  const { app } = lobby;
  const chosen = app.choices.tournament;
  const terms = contestTerms(chosen);
  const usualTitle = `${CONTESTS[chosen.game]} tournament`;
  const make = () =>
    app.makeTournament({
      title: chosen.title.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim() || usualTitle,
      game: chosen.game === "mastermind" ? "mastermind" : "missile_crisis",
      terms,
      seconds: 60 * chosen.minutes,
    });
  const race = [
    choice("Each game", LENGTHS, chosen.length, (it) => (chosen.length = it)),
    // With no bank, a child whose opponent had gone would wait for ever.
    bankPicker(chosen.bank, (it) => (chosen.bank = it), BANKS.filter(Boolean)),
  ];
  const rows = chosen.game === "mastermind" ? [difficultyPicker(chosen)] : race;
  const contest = choice("Play", CONTESTS, chosen.game, (it) => (chosen.game = it));
  const inMinutes = (/** @type {number} */ it) => count(it, "minute");
  const questions = form(
    make,
    el("div.strengths", contest),
    field("Title", chosen.title, (it) => (chosen.title = it), { maxlength: 80, placeholder: usualTitle }),
    picker("Lasts", MINUTES, chosen.minutes, (it) => (chosen.minutes = it), inMinutes),
    el("div.stack", rows),
    el("p.small.dim", describeContest(terms)),
    el("button.primary.large", { autofocus: true }, "Make the tournament"),
  );
  return dialog(lobby, "New tournament", questions);
}

/** @param {TournamentChoices} chosen @returns {RaceTerms | CodeTerms} */
function contestTerms({ game, length, bank, difficulty }) {
  if (game === "mastermind") return codeOfDifficulty(difficulty);
  return { ...LEVELS[game][length], rules: game, goal: "strait", turn_seconds: 0, bank_seconds: bank };
}

/** @param {LobbyScreen} lobby */
export function ownTournamentsView(lobby) {
  const { app, ownTournaments, showsEveryTournament } = lobby;
  const rows = ownTournaments.slice(0, showsEveryTournament ? undefined : ROWS_SHOWN).map((it) => {
    const { role, code } = it;
    const title = shownTitle(it.title);
    const { part, fragment, loss } = ROLES[role];
    const question = () =>
      questionDialog(
        lobby,
        "Forget this tournament?",
        `${title}. ${loss}`,
        ["Keep it", "Yes, forget it"],
        () => lobby.forget(it),
      );
    const go = button("Open", () => app.visitTournament(code, fragment), {
      "aria-label": `Open: ${title}, as ${role}`,
    });
    const forget = button("×", () => (lobby.dialog = question), {
      class: "quiet",
      "aria-label": `Forget: ${title}, as ${role}`,
    });
    return gameRow(role + code, nameTag(title), [`${part}. Code `, nameTag(code)], go, forget);
  });
  const more =
    rows.length < ownTournaments.length &&
    button("Older tournaments", () => (lobby.showsEveryTournament = true));
  return rows.length > 0 && el("section.stack", el("h2", "Your tournaments"), el("ul.games.own", rows), more);
}
