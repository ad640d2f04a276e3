// The games on offer, and the few questions before a new room is made.

/** @import { View } from "#browser/dom.js" */
/** @import { Create, Rules } from "#protocol/types.js" */
/** @import { Position } from "#table/outlook.js" */
/** @import { Choices, LobbyScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { storeChoices } from "#browser/storage.js";
import { RULE_SETS } from "#protocol/rules.js";
import { say, sentences } from "#protocol/words.js";
import { nameProblem, tidyName, worded } from "#ui/names.js";
import { describeCode, describeLength } from "#ui/text.js";
import { boardView } from "#views/board.js";
import { choice, dialog, field, form, picker } from "#views/parts.js";

const AUDIENCES = { friends: say("setup-friends"), anyone: say("setup-anyone") };
export const DAYS = [1, 2, 3, 5, 7, 14];
export const BANKS = [0, 60, 120, 180, 300, 600];
export const STRENGTHS = {
  easy: say("strength-easy"),
  normal: say("strength-normal"),
  hard: say("strength-hard"),
  expert: say("strength-expert"),
};
export const CLASSIC_CODE = 11;
export const DIFFICULTIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, CLASSIC_CODE];

/** @type {Record<Choices["rules"], { name: string, line: string, cover: Position }>} */
// prettier-ignore
const FRONT_GAMES = {
  islands: {
    name: say("game-islands"),
    line: say("game-islands-about"),
    cover: {
      board: ["#####~#####", " #~~~~~#~# ", "  #~#~~x#  ", "   #~~~#   ", "    #~#    ", "   #~~~#   ", "  #~#x~~#  ", " #~~~~~#~# ", "#####~#####"],
      paths: [[[0, 5], [1, 5], [2, 5]], [[8, 5], [7, 5], [7, 4], [7, 3]]],
      terms: { goal: "strait" },
    },
  },
  classic: {
    name: say("game-classic"),
    line: say("game-classic-about"),
    cover: {
      board: ["####~####", " #~~~~~# ", "  #~~~#  ", "   #~#   ", "  #~~~#  ", " #~~~~~# ", "####~####"],
      paths: [[[0, 4], [1, 4], [1, 3]], [[6, 4], [5, 4], [4, 4]]],
      terms: { goal: "strait" },
    },
  },
};

/** @param {LobbyScreen} lobby */
export function friendDialog(lobby) {
  const { choices } = lobby.app;
  const { days } = choices;
  const opening = { ...usualRace(choices.rules, days), listed: choices.audience === "anyone" };
  const label = (/** @type {number} */ it) =>
    it > 0 ? say("setup-days", { days: it }) : say("setup-together");
  const about = days > 0 ? say("setup-days-about") : say("setup-together-about");
  const pace = [
    picker(say("setup-play"), [0, ...DAYS], days, (it) => (choices.days = it), label),
    el("p.small.dim", about),
  ];
  return setupDialog(
    lobby,
    say("home-friend"),
    opening,
    gameLine(choices),
    ...pace,
    ...audienceRows(choices, say("setup-who-joins")),
  );
}

/** @param {LobbyScreen} lobby */
export function computerDialog(lobby) {
  const { choices } = lobby.app;
  const row = choice(say("setup-strength"), STRENGTHS, choices.strength, (strength) =>
    remember(choices, { strength }),
  );
  return setupDialog(
    lobby,
    say("menu-computer"),
    computerRace(choices),
    gameLine(choices),
    el("div.strengths", row),
    el("p.small.dim", say("setup-terms-next")),
  );
}

/** @param {LobbyScreen} lobby */
export function mastermindDialog(lobby) {
  const { choices, progress } = lobby.app;
  const terms = codeOfDifficulty(choices.difficulty);
  const best = progress.best(terms);
  return setupDialog(
    lobby,
    say("game-mastermind"),
    { type: "create", game: "mastermind", terms, listed: choices.audience === "anyone" },
    difficultyPicker(choices, (difficulty) => remember(choices, { difficulty })),
    el(
      "p.small.dim",
      sentences(
        say("setup-code", { terms: describeCode(terms), turns: terms.turns }),
        !!best && say("setup-best", { best }),
      ),
    ),
    ...audienceRows(choices, say("setup-who-watches")),
  );
}

/** @param {LobbyScreen} lobby */
export function pairDialog(lobby) {
  const { choices, playerName } = lobby.app;
  const { pair } = choices;
  const fields = [say("setup-first-player"), say("setup-second-player")].map((label, place) => {
    const rename = (/** @type {string} */ name) =>
      remember(choices, { pair: choices.pair.map((old, index) => (index === place ? name : old)) });
    const placeholder = place === 0 ? worded(playerName) : worded("Friend");
    return field(label, pair[place], rename, { maxlength: 24, placeholder, autocomplete: "off" });
  });
  const problem = pair.map(nameProblem).find(Boolean);
  return setupDialog(
    lobby,
    say("home-pair"),
    { ...usualRace(choices.rules), opponent: "keyboard", friend: tidyName(pair[1]) },
    gameLine(choices),
    ...fields,
    el("p.small.dim", { role: "status" }, problem ?? say("setup-pair-about")),
  );
}

/** @param {LobbyScreen} lobby @param {string} title @param {Create} opening @param {View[]} rows */
function setupDialog(lobby, title, opening, ...rows) {
  const go = el("button.primary.large", { autofocus: true }, say("setup-go"));
  return dialog(
    lobby,
    title,
    form(() => lobby.app.play({ opening }), rows, go),
  );
}

/** @param {Choices} choices @param {Partial<Choices>} changes */
function remember(choices, changes) {
  Object.assign(choices, changes);
  storeChoices(changes);
}

/** @param {{ difficulty: number }} chosen @param {(difficulty: number) => unknown} choose */
export function difficultyPicker(chosen, choose = (it) => (chosen.difficulty = it)) {
  return picker(say("setup-difficulty"), DIFFICULTIES, chosen.difficulty, choose, difficultyName);
}

/** @param {number} difficulty */
export function codeOfDifficulty(difficulty) {
  const [length, symbols] = difficulty === CLASSIC_CODE ? [4, 6] : [difficulty, difficulty];
  return { length, symbols, turns: 10 };
}

/** @param {number} difficulty */
export function difficultyName(difficulty) {
  return difficulty === CLASSIC_CODE ? say("contest-classic") : `${difficulty}`;
}

/** @param {Choices} choices */
function gameLine({ rules }) {
  const { name, line } = FRONT_GAMES[rules];
  return el("p", el("strong", `${name}.`), el("span.dim", ` ${line}`));
}

/** @param {Choices} choices @param {string} legend */
function audienceRows(choices, legend) {
  const summary = choices.audience === "anyone" ? say("setup-anyone-about") : say("setup-friends-about");
  const audience = choice(legend, AUDIENCES, choices.audience, (it) => (choices.audience = it));
  return [audience, el("p.small.dim", summary)];
}

/** @param {Rules} rules @returns {Create} */
export function usualRace(rules, days = 0) {
  const { levels } = RULE_SETS[rules];
  return {
    type: "create",
    game: "missile_crisis",
    terms: { ...levels, rules, goal: "strait", turn_seconds: 0, turn_days: days || undefined },
  };
}

/** @param {Choices} choices @returns {Create} */
export function computerRace({ rules, strength }) {
  return { ...usualRace(rules), opponent: "computer", strength };
}

/** @param {Choices} choices */
export function gameCards(choices) {
  const card = (/** @type {Choices["rules"]} */ rules) => {
    const { name, line, cover } = FRONT_GAMES[rules];
    const radio = {
      type: "radio",
      name: "game",
      "aria-label": name,
      checked: rules === choices.rules,
      onchange: () => (choices.rules = rules),
    };
    const picture = el("div", { "aria-hidden": true }, boardView(cover, ""));
    return el("label", el("input", radio), picture, el("strong", name), el("small", line));
  };
  return el(
    "div.game-cards",
    { role: "radiogroup", "aria-label": say("setup-game") },
    card("islands"),
    card("classic"),
  );
}

/** @param {number} seconds @param {(seconds: number) => void} choose */
export function bankPicker(seconds, choose, banks = BANKS) {
  const label = (/** @type {number} */ it) => (it > 0 ? describeLength(it) : say("setup-no-bank"));
  return picker(say("terms-bank-row"), [...new Set([...banks, seconds])], seconds, choose, label);
}
