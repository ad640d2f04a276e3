// The few questions before a tournament is made.

/** @import { CodeTerms, RaceTerms } from "#protocol/types.js" */
/** @import { Navigation, TournamentChoices } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { describeContest, describeTitle, MAX_TITLE_LENGTH, USUAL_TITLES } from "#ui/standings.js";
import { describeLength } from "#ui/text.js";
import { choice, field, form, picker } from "#views/forms.js";
import { dialog } from "#views/parts.js";
import { bankPicker, BANKS, codeOfDifficulty, difficultyPicker } from "#views/setup.js";

const CONTESTS = {
  islands: say("game-islands"),
  classic: say("contest-classic"),
  mastermind: say("game-mastermind"),
};
const MINUTES = [2, 5, 10, 15, 20, 25, 30, 45, 60, 90];
const LENGTHS = { short: say("tournament-short"), long: say("tournament-long") };
/** The levels of each game. A short one takes a minute or two, so that a lesson has many. */
const LEVELS = {
  islands: { short: { from: 6, to: 6 }, long: { from: 6, to: 8 } },
  classic: { short: { from: 1, to: 3 }, long: { from: 1, to: 5 } },
};

/** @param {Navigation} app */
export function tournamentDialog(app) {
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
  const code = difficultyPicker(chosen.difficulty, (it) => (chosen.difficulty = it));
  const contest = choice(say("setup-play"), CONTESTS, chosen.game, (it) => (chosen.game = it));
  const questions = form(
    make,
    el("div.strengths", contest),
    field(say("tournament-title"), chosen.title, (it) => (chosen.title = it), {
      maxlength: MAX_TITLE_LENGTH,
      placeholder: describeTitle(usualTitle),
    }),
    picker(
      say("tournament-lasts"),
      MINUTES,
      chosen.minutes,
      (it) => (chosen.minutes = it),
      (it) => describeLength(60 * it),
    ),
    el("div.stack", chosen.game === "mastermind" ? code : race),
    el("p.small.dim", describeContest(terms)),
    el("button.primary.large", { autofocus: true }, say("tournament-make")),
  );
  return dialog(app, say("tournament-new"), questions);
}

/** @param {TournamentChoices} chosen @returns {RaceTerms | CodeTerms} */
function contestTerms({ game, length, bank, difficulty }) {
  if (game === "mastermind") return codeOfDifficulty(difficulty);
  return { ...LEVELS[game][length], rules: game, goal: "strait", turn_seconds: 0, bank_seconds: bank };
}
