// The few questions before a new room is made.

/** @import { View } from "../browser/dom.js" */
/** @import { Lobby } from "../lobby.js" */
/** @import { Create } from "../protocol.js" */
import { el } from "../browser/dom.js";
import { codeInWords, RULE_SETS } from "../words.js";
import { choice, dialog, form, picker } from "./parts.js";

/** @typedef {{ rules: string, audience: string, strength: string, difficulty: number }} Wishes */
/** @typedef {{ title: string, rows: View[], opening: Create }} Setup */

const AUDIENCES = { friends: "Friends", anyone: "Anyone" };
const STRENGTHS = { easy: "Easy", normal: "Normal", hard: "Hard" };
const CLASSIC_CODE = 11;
const DIFFICULTIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, CLASSIC_CODE];

/** @param {Lobby} lobby */
export function setupDialog(lobby) {
  if (!lobby.setup) return undefined;
  const setups = { friend: friendSetup, computer: computerSetup, mastermind: mastermindSetup };
  const { title, rows, opening } = setups[lobby.setup](lobby.wishes);
  const go = el("button.primary.large", { autofocus: true }, "Go");
  const questions = form(() => lobby.app.play({ opening }), rows, go);
  return dialog(title, () => (lobby.setup = undefined), questions);
}

/** @param {Wishes} wishes @returns {Setup} */
function friendSetup(wishes) {
  return {
    title: "New game",
    rows: [...rulesRows(wishes), ...audienceRows(wishes, "Who can join")],
    opening: { ...usualRace(wishes), listed: wishes.audience === "anyone" },
  };
}

/** @param {Wishes} wishes @returns {Setup} */
function computerSetup(wishes) {
  const strength = choice("Computer", STRENGTHS, wishes.strength, (it) => (wishes.strength = it));
  return {
    title: "Play the computer",
    rows: [...rulesRows(wishes), strength],
    opening: { ...usualRace(wishes), opponent: "computer", strength: wishes.strength },
  };
}

/** @param {Wishes} wishes @returns {Setup} */
function mastermindSetup(wishes) {
  const { difficulty } = wishes;
  const [length, symbols] = difficulty === CLASSIC_CODE ? [4, 6] : [difficulty, difficulty];
  const terms = { length, symbols, turns: 10 };
  const label = (/** @type {number} */ it) => (it === CLASSIC_CODE ? "Classic" : `${it}`);
  return {
    title: "Mastermind",
    rows: [
      picker("Difficulty", DIFFICULTIES, difficulty, (it) => (wishes.difficulty = it), label),
      el("p.small.dim", {}, `Find ${codeInWords(terms)}, in ${terms.turns} turns.`),
      ...audienceRows(wishes, "Who can watch"),
    ],
    opening: { type: "create", game: "mastermind", terms, listed: wishes.audience === "anyone" },
  };
}

/** @param {Wishes} wishes */
function rulesRows(wishes) {
  const gist = wishes.rules === "missiles" ? "Sail, or block the other ship's way." : "Throw a six to sail.";
  return [choice("Rules", RULE_SETS, wishes.rules, (it) => (wishes.rules = it)), el("p.small.dim", {}, gist)];
}

/** @param {Wishes} wishes @param {string} legend */
function audienceRows(wishes, legend) {
  const gist =
    wishes.audience === "anyone" ? "It will be in the list of games." : "Only those with your link.";
  const audience = choice(legend, AUDIENCES, wishes.audience, (it) => (wishes.audience = it));
  return [audience, el("p.small.dim", {}, gist)];
}

/** Missiles need room: below level 4 they change nothing. @param {Wishes} wishes @returns {Create} */
function usualRace({ rules }) {
  const [from, to] = rules === "missiles" ? [4, 6] : [1, 3];
  const terms = { from, to, rules, goal: "strait", turn_seconds: 0 };
  return { type: "create", game: "missile_crisis", terms };
}
