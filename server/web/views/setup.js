// The games on offer, and the few questions before a new room is made.

/** @import { Child } from "#browser/dom.js" */
/** @import { Create, Rules } from "#protocol/types.js" */
/** @import { Position } from "#table/outlook.js" */
/** @import { Choices, Navigation } from "#ui/screens.js" */
import { el, unspoken } from "#browser/dom.js";
import { storeChoices } from "#browser/storage.js";
import { RULE_SETS } from "#protocol/rules.js";
import { say, sentences } from "#protocol/words.js";
import { oneTo } from "#table/grid.js";
import { changed } from "#table/room.js";
import { nameProblem, tidyName, worded } from "#ui/names.js";
import { describeCode, describeLength } from "#ui/text.js";
import { boardView } from "#views/board.js";
import { choice, field, form, NAME_TYPING, picker } from "#views/forms.js";
import { dialog, statusLine } from "#views/parts.js";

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
export const DIFFICULTIES = oneTo(CLASSIC_CODE);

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

/** @param {Navigation} app */
export function friendDialog(app) {
  const { choices } = app;
  const { days } = choices;
  return setupDialog(
    app,
    say("home-friend"),
    { ...usualRace(choices.rules, days), listed: choices.audience === "anyone" },
    gameLine(choices),
    picker(
      say("setup-play"),
      [0, ...DAYS],
      days,
      (it) => (choices.days = it),
      (it) => (it > 0 ? say("setup-days", { days: it }) : say("setup-together")),
    ),
    el("p.small.dim", days > 0 ? say("setup-days-about") : say("setup-together-about")),
    audienceRows(choices, say("setup-who-joins")),
  );
}

/** @param {Navigation} app */
export function computerDialog(app) {
  const { choices } = app;
  return setupDialog(
    app,
    say("menu-computer"),
    computerRace(choices),
    gameLine(choices),
    el(
      "div.strengths",
      choice(say("setup-strength"), STRENGTHS, choices.strength, (strength) =>
        remember(choices, { strength }),
      ),
    ),
    el("p.small.dim", say("setup-terms-next")),
  );
}

/** @param {Navigation} app */
export function mastermindDialog(app) {
  const { choices, progress } = app;
  const terms = codeOfDifficulty(choices.difficulty);
  const best = progress.best(terms);
  const task = say("setup-code", { terms: describeCode(terms), turns: terms.turns });
  return setupDialog(
    app,
    say("game-mastermind"),
    { type: "create", game: "mastermind", terms, listed: choices.audience === "anyone" },
    difficultyPicker(choices.difficulty, (difficulty) => remember(choices, { difficulty })),
    el("p.small.dim", sentences(task, !!best && say("setup-best", { best }))),
    audienceRows(choices, say("setup-who-watches")),
  );
}

/** @param {Navigation} app */
export function pairDialog(app) {
  const { choices } = app;
  const { pair } = choices;
  const fields = [say("setup-first-player"), say("setup-second-player")].map((label, place) =>
    field(label, pair[place], (name) => remember(choices, { pair: changed(pair, place, () => name) }), {
      ...NAME_TYPING,
      placeholder: worded(place === 0 ? app.playerName : "Friend"),
    }),
  );
  return setupDialog(
    app,
    say("home-pair"),
    { ...usualRace(choices.rules), opponent: "keyboard", friend: tidyName(pair[1]) },
    gameLine(choices),
    fields,
    statusLine("small dim", pair.map(nameProblem).find(Boolean) ?? say("setup-pair-about")),
  );
}

/** @param {Navigation} app @param {string} title @param {Create} opening @param {Child[]} rows */
function setupDialog(app, title, opening, ...rows) {
  const go = el("button.primary.large", { autofocus: true }, say("setup-go"));
  return dialog(
    app,
    title,
    form(() => app.play({ opening }), rows, go),
  );
}

/** @param {Choices} choices @param {Partial<Choices>} changes */
function remember(choices, changes) {
  Object.assign(choices, changes);
  storeChoices(changes);
}

/** @param {number} chosen @param {(difficulty: number) => void} choose */
export function difficultyPicker(chosen, choose) {
  return picker(say("setup-difficulty"), DIFFICULTIES, chosen, choose, (it) =>
    it === CLASSIC_CODE ? say("contest-classic") : `${it}`,
  );
}

/** @param {number} difficulty */
export function codeOfDifficulty(difficulty) {
  const [length, symbols] = difficulty === CLASSIC_CODE ? [4, 6] : [difficulty, difficulty];
  return { length, symbols, turns: 10 };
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
    return el(
      "label",
      el("input", radio),
      unspoken("div", boardView(cover, "")),
      el("strong", name),
      el("small", line),
    );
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
