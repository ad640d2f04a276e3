// Mastermind, to play or to watch: the rows, and what the coach says.

/** @import { CodeRoom, CodeTerms, Guess } from "#protocol/types.js" */
/** @import { Coach } from "#ui/coach.js" */
/** @import { TableScreen } from "#ui/screens.js" */
import { el, unspoken } from "#browser/dom.js";
import { say, sentences } from "#protocol/words.js";
import { describeCode, nameOf } from "#ui/text.js";
import { picture, star } from "#views/art.js";
import { sparks } from "#views/banner.js";
import { controlPanel, endingActions, endingView } from "#views/ending.js";
import { gridView, keypad, pegClass } from "#views/keypad.js";
import { button, spoken, statusLine } from "#views/parts.js";
import { onwardActions } from "#views/tournament/in-game.js";

/** @param {TableScreen} screen @param {CodeRoom} room @param {number} now */
export function mastermindView(screen, room, now) {
  const { app, table, ui, entrant } = screen;
  const { coach } = ui;
  const { result } = room;
  const { opening, hints } = table.savedSeat ?? {};
  const rows = guessesView(coach, room);
  const keys = table.savedSeat && keypad(ui, room);
  if (!result && coach.showsGrid) {
    const news = coach.grid ? (coach.grid.trouble ?? say("code-thinking")) : say("code-grid-how");
    return [rows, statusLine("status grid-status", news), controlPanel(gridView(coach, room))];
  }
  if (!result) return [rows, coachView(coach, room), controlPanel(keys)];

  const onward = !app.isInvitedOnly && [
    opening &&
      button(say("ending-play-again"), () => app.play({ opening }), { class: "primary", shortcut: "P" }),
    !!room.guesses?.length &&
      button(say("ending-review"), () => app.open("review", { code: room.room, room }), { shortcut: "V" }),
  ];
  return [
    rows,
    entrant ? onwardActions(entrant, now) : endingActions(screen, room, onward),
    controlPanel(
      keys,
      endingView(screen, room, result, !!hints && el("p.small.dim", say("code-hints-used", { hints }))),
    ),
  ];
}

/** @param {Coach} coach @param {CodeRoom} room */
function guessesView({ table, entry, objection, given }, { terms, result, guesses = [] }) {
  const crossed = result ? [] : table.crossed;
  const against = objection?.row;
  const pointedAt = given.at(-1)?.rows ?? [];
  const latest = guesses.length - (result ? 1 : 0);
  const inSight = against ?? (entry.length > 0 ? guesses.length : (pointedAt[0] ?? latest));
  const rows = Array.from({ length: terms.turns }, (_, row) => {
    const guess = guesses[row];
    const isNow = row === guesses.length && !result;
    const mark = row === against ? "against" : against === undefined && pointedAt.includes(row) && "pointed";
    return el(
      "li.guess",
      { class: isNow ? "now" : mark, "aria-hidden": !guess && !isNow, "data-reveal": row === inSight },
      guessCells(terms, row, guess, isNow ? entry : undefined, crossed),
    );
  });
  const code = result?.code;
  const secret = el(
    "div.guess.secret",
    { class: code && "revealed" },
    spoken(code && say("code-was", { code: code.join(" ") })),
    el("span.turn", code && picture(star(), "gold")),
    pegs(code ?? [], terms.length, [], "?"),
    answerHeadings(),
  );
  return el(
    "div.stage.code",
    { "--length": terms.length },
    secret,
    el("ol", { tabindex: 0, "aria-label": say("code-guesses") }, rows),
    result?.winner !== undefined && sparks(),
  );
}

/**
 * A row's number, pegs and answer.
 * @param {CodeTerms} terms @param {number} row @param {Guess | undefined} guess
 * @param {number[]} [draft] the guess that is being made there @param {number[]} [crossed]
 */
export function guessCells({ length }, row, guess, draft, crossed) {
  const numbers = guess?.code ?? draft ?? [];
  const code = numbers.join(" ");
  const label = guess
    ? say("code-row", {
        row: row + 1,
        code,
        answer: say("coach-answer", { exact: guess.exact, misplaced: guess.misplaced }),
      })
    : say("code-draft", { code, numbers: numbers.length });
  /** @param {"exact" | "misplaced"} kind */
  const count = (kind) => el("b", { class: guess && (guess[kind] ? kind : "none") }, guess?.[kind]);
  return [
    el("span.visually-hidden", { "aria-live": draft ? "polite" : "off" }, label),
    unspoken("span.turn", row + 1),
    pegs(numbers, length, crossed),
    unspoken("span.answer", count("exact"), count("misplaced")),
  ];
}

/** @param {number[]} code @param {number} length @param {number[]} crossed @param {string} [blank] what an empty hole shows */
export function pegs(code, length, crossed = [], blank) {
  const row = Array.from({ length }, (_, place) =>
    el(
      "span.peg",
      { class: code[place] ? pegClass(code[place], crossed) : "hole", "--place": place },
      code[place] ?? blank,
    ),
  );
  return unspoken("span.pegs", row);
}

export function answerHeadings() {
  return unspoken(
    "span.answer.headings",
    el("span.exact", say("code-right-place")),
    el("span.misplaced", say("code-wrong-place")),
  );
}

/** @param {Coach} coach @param {CodeRoom} room */
function coachView(coach, room) {
  const turn = say("code-turn-of", { turn: (room.guesses?.length ?? 0) + 1, turns: room.terms.turns });
  const [text, tone] = coachWords(coach, room);
  return el(
    "section.status.coach",
    { key: "coach" },
    statusLine(
      "standing",
      el("strong.gold", turn),
      " ",
      el("span.remaining", coach.isOn && coach.check?.value?.remaining),
    ),
    el("p.said", { class: tone, role: "status", tabindex: 0 }, text),
  );
}

/** @param {Coach} coach @param {CodeRoom} room @returns {[text: string, tone: string]} */
function coachWords({ table, isCrossing, objection, hints, given }, room) {
  const hint = given.at(-1);
  if (isCrossing) return [say("code-which-number"), "gold"];
  if (objection) return [objection.text, "alarm"];
  if (hint) return [hint.text, "gold"];
  if (hints)
    return [sentences(hints.problem && say("code-no-hint"), hints.trouble ?? say("code-thinking")), "dim"];
  return [
    say("code-find", { is_you: !!table.savedSeat, name: nameOf(room, 0), terms: describeCode(room.terms) }),
    "dim",
  ];
}
