// The few questions before a tournament is made, and the first screen's list of those to go back to.

/** @import { CodeTerms, RaceTerms } from "#protocol/types.js" */
/** @import { LobbyScreen, TournamentChoices } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say, sayWith } from "#protocol/words.js";
import { describeContest, describeTitle, USUAL_TITLES } from "#ui/standings.js";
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

const CONTESTS = {
  islands: say("game-islands"),
  classic: say("contest-classic"),
  mastermind: say("game-mastermind"),
};
const MINUTES = [2, 5, 10, 15, 20, 25, 30, 45, 60, 90];
const ROWS_SHOWN = 4;
const ROLES = {
  organiser: { fragment: "#organiser", loss: say("organiser-forget-cost") },
  player: { fragment: "", loss: say("own-forget-places") },
};
const LENGTHS = { short: say("tournament-short"), long: say("tournament-long") };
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
  const usualTitle = USUAL_TITLES[chosen.game];
  const make = () =>
    app.makeTournament({
      title: chosen.title.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim() || usualTitle,
      game: chosen.game === "mastermind" ? "mastermind" : "missile_crisis",
      terms,
      seconds: 60 * chosen.minutes,
    });
  const race = [
    choice(say("tournament-each-game"), LENGTHS, chosen.length, (it) => (chosen.length = it)),
    // With no bank, a child whose opponent had gone would wait for ever.
    bankPicker(chosen.bank, (it) => (chosen.bank = it), BANKS.filter(Boolean)),
  ];
  const rows = chosen.game === "mastermind" ? [difficultyPicker(chosen)] : race;
  const contest = choice(say("setup-play"), CONTESTS, chosen.game, (it) => (chosen.game = it));
  const inMinutes = (/** @type {number} */ it) => say("common-minutes", { count: it });
  const questions = form(
    make,
    el("div.strengths", contest),
    field(say("tournament-title"), chosen.title, (it) => (chosen.title = it), {
      maxlength: 80,
      placeholder: describeTitle(usualTitle),
    }),
    picker(say("tournament-lasts"), MINUTES, chosen.minutes, (it) => (chosen.minutes = it), inMinutes),
    el("div.stack", rows),
    el("p.small.dim", describeContest(terms)),
    el("button.primary.large", { autofocus: true }, say("tournament-make")),
  );
  return dialog(lobby, say("tournament-new"), questions);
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
    const title = describeTitle(it.title);
    const { fragment, loss } = ROLES[role];
    const question = () =>
      questionDialog(
        lobby,
        say("own-forget-tournament"),
        say("own-cost", { title, cost: loss }),
        [say("ask-call-off-no"), say("answer-forget")],
        () => lobby.forget(it),
      );
    const go = button(say("own-open"), () => app.visitTournament(code, fragment), {
      "aria-label": say("own-open-as", { title, role }),
    });
    const forget = button("×", () => (lobby.dialog = question), {
      class: "quiet",
      "aria-label": say("own-forget-as", { title, role }),
    });
    return gameRow(
      role + code,
      nameTag(title),
      sayWith("own-role", { role, code: nameTag(code) }),
      go,
      forget,
    );
  });
  const more =
    rows.length < ownTournaments.length &&
    button(say("own-older-tournaments"), () => (lobby.showsEveryTournament = true));
  return (
    rows.length > 0 && el("section.stack", el("h2", say("own-tournaments")), el("ul.games.own", rows), more)
  );
}
