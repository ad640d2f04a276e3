// The few questions before a new room is made.

/** @import { View } from "../browser/dom.js" */
/** @import { Choices, LobbyScreen } from "../ui/screens.js" */
/** @import { Create } from "../protocol/types.js" */
import { el } from "../browser/dom.js";
import { ruleSetOf } from "../protocol/rules.js";
import { describeCode } from "../ui/text.js";
import { choice, dialog, form, picker, rulesChoice } from "./parts.js";

/** @typedef {{ title: string, rows: View[], opening: Create }} Setup */

const AUDIENCES = { friends: "Friends", anyone: "Anyone" };
const STRENGTHS = { easy: "Easy", normal: "Normal", hard: "Hard", expert: "Expert" };
const CLASSIC_CODE = 11;
const DIFFICULTIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, CLASSIC_CODE];

/** @param {LobbyScreen} lobby */
export function setupDialog(lobby) {
  if (!lobby.dialog) return undefined;
  const setups = { friend: friendSetup, computer: computerSetup, mastermind: mastermindSetup };
  const { title, rows, opening } = setups[lobby.dialog](lobby.choices);
  const go = el("button.primary.large", { autofocus: true }, "Go");
  const questions = form(() => lobby.app.play({ opening }), rows, go);
  return dialog(title, () => (lobby.dialog = undefined), questions);
}

/** @param {Choices} choices @returns {Setup} */
function friendSetup(choices) {
  return {
    title: "New game",
    rows: [...rulesRows(choices), ...audienceRows(choices, "Who can join")],
    opening: { ...usualRace(choices), listed: choices.audience === "anyone" },
  };
}

/** @param {Choices} choices @returns {Setup} */
function computerSetup(choices) {
  const strength = choice("Computer", STRENGTHS, choices.strength, (it) => (choices.strength = it));
  return {
    title: "Play the computer",
    rows: [...rulesRows(choices), strength],
    opening: { ...usualRace(choices), opponent: "computer", strength: choices.strength },
  };
}

/** @param {Choices} choices @returns {Setup} */
function mastermindSetup(choices) {
  const { difficulty } = choices;
  const [length, symbols] = difficulty === CLASSIC_CODE ? [4, 6] : [difficulty, difficulty];
  const terms = { length, symbols, turns: 10 };
  const label = (/** @type {number} */ it) => (it === CLASSIC_CODE ? "Classic" : `${it}`);
  return {
    title: "Mastermind",
    rows: [
      picker("Difficulty", DIFFICULTIES, difficulty, (it) => (choices.difficulty = it), label),
      el("p.small.dim", {}, `Find ${describeCode(terms)}, in ${terms.turns} turns.`),
      ...audienceRows(choices, "Who can watch"),
    ],
    opening: { type: "create", game: "mastermind", terms, listed: choices.audience === "anyone" },
  };
}

/** @param {Choices} choices */
function rulesRows(choices) {
  const { summary } = ruleSetOf(choices.rules);
  return [rulesChoice(choices.rules, (it) => (choices.rules = it)), el("p.small.dim", {}, summary)];
}

/** @param {Choices} choices @param {string} legend */
function audienceRows(choices, legend) {
  const summary =
    choices.audience === "anyone" ? "It will be in the list of games." : "Only those with your link.";
  const audience = choice(legend, AUDIENCES, choices.audience, (it) => (choices.audience = it));
  return [audience, el("p.small.dim", {}, summary)];
}

/** @param {Choices} choices @returns {Create} */
function usualRace({ rules }) {
  const { levels } = ruleSetOf(rules);
  return {
    type: "create",
    game: "missile_crisis",
    terms: { ...levels, rules, goal: "strait", turn_seconds: 0 },
  };
}
