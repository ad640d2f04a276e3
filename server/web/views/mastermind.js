// Mastermind: to play, to watch, and as a story afterwards.

/** @import { Download } from "#browser/download.js" */
/** @import { CodeRoom, Guess } from "#protocol/types.js" */
/** @import { Chapter, Navigation, Story, TableScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { heard, say, sentences } from "#protocol/words.js";
import { sendGuess, toggleCrossed } from "#table/actions.js";
import { describeCode, describeDelay, nameOf } from "#ui/text.js";
import { picture, star } from "#views/art.js";
import { sparks } from "#views/banner.js";
import { controlPanel, endingActions, endingView } from "#views/ending.js";
import { gridStatus, gridView } from "#views/grid.js";
import { button, sheet, waitingView } from "#views/parts.js";
import { onwardActions } from "#views/tournament/in-game.js";

/** @param {TableScreen} screen @param {CodeRoom} room @param {number} now */
export function mastermindView(screen, room, now) {
  const { app, table, entrant } = screen;
  const { result } = room;
  const { savedSeat } = table;
  const opening = savedSeat?.opening;
  const again =
    opening &&
    !app.isInvitedOnly &&
    button(say("ending-play-again"), () => app.play({ opening }), { class: "primary", shortcut: "P" });
  const review =
    !!room.guesses?.length &&
    !app.isInvitedOnly &&
    button(say("ending-review"), () => app.reviewCode(room), { shortcut: "V" });
  const hints = !!savedSeat?.hints && el("p.small.dim", say("code-hints-used", { hints: savedSeat.hints }));
  const actions = () => (entrant ? onwardActions(entrant, now) : endingActions(screen, room, again, review));
  if (savedSeat && !result && screen.ui.showsGrid)
    return [guessesView(screen, room), gridStatus(screen), controlPanel(gridView(screen, room), undefined)];
  return [
    guessesView(screen, room),
    result ? actions() : coachView(screen, room),
    controlPanel(savedSeat && keypad(screen, room), result && endingView(screen, room, result, hints)),
  ];
}

/** @param {TableScreen} screen @param {CodeRoom} room */
function guessesView({ table, ui, coach }, { terms, result, guesses = [] }) {
  const crossed = result ? [] : table.crossed;
  const against = coach.objection?.row;
  const pointedAt = coach.given.at(-1)?.rows ?? [];
  const shown = against ?? pointedAt[0] ?? guesses.length - (result ? 1 : 0);
  const rows = Array.from({ length: terms.turns }, (_, row) => {
    const guess = guesses[row];
    const isNow = row === guesses.length && !result;
    const label = guess
      ? describeRow(row, guess)
      : say("code-draft", { code: ui.entry.join(" "), numbers: ui.entry.length });
    const mark = row === against ? "against" : against === undefined && pointedAt.includes(row) && "pointed";
    return el(
      "li.guess",
      {
        class: isNow ? "now" : mark,
        "aria-hidden": !guess && !isNow,
        "data-reveal": row === (against === undefined && ui.entry.length > 0 ? guesses.length : shown),
      },
      el("span.visually-hidden", { "aria-live": isNow ? "polite" : "off" }, label),
      el("span.turn", { "aria-hidden": true }, row + 1),
      pegs(guess?.code ?? (isNow ? ui.entry : []), terms.length, { crossed }),
      answerCounts(guess),
    );
  });
  const secret = el(
    "div.guess.secret",
    { class: result?.code && "revealed" },
    el("span.visually-hidden", result?.code && say("code-was", { code: result.code.join(" ") })),
    el("span.turn", result?.code && picture("gold", star())),
    pegs(result?.code ?? [], terms.length, { blank: "?" }),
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

/** @param {TableScreen} screen @param {CodeRoom} room */
function coachView(screen, room) {
  const { coach } = screen;
  const turn = say("code-turn-of", { turn: (room.guesses?.length ?? 0) + 1, turns: room.terms.turns });
  const check = coach.isOn && coach.check?.value;
  const [text, tone] = coachWords(screen, room);
  return el(
    "section.status.coach",
    { key: "coach" },
    el(
      "p.standing",
      { role: "status" },
      el("strong.gold", turn),
      " ",
      el("span.remaining", check && heard(check.remaining_words, check.remaining)),
    ),
    el("p.said", { class: tone, role: "status", tabindex: 0 }, text),
  );
}

/** @param {TableScreen} screen @param {CodeRoom} room @returns {[text: string, tone: string]} */
function coachWords({ table, ui, coach }, room) {
  const { objection, hints } = coach;
  const hint = coach.given.at(-1);
  if (ui.isCrossing) return [say("code-which-number"), "gold"];
  if (objection) return [heard(objection.text_words, objection.text), "alarm"];
  if (hint) return [heard(hint.text_words, hint.text), "gold"];
  if (hints?.problem) return [sentences(say("code-no-hint"), hints.problem), "dim"];
  if (hints) return [describeDelay(hints.delay) ?? say("code-thinking"), "dim"];
  const task = say("code-find", {
    is_you: !!table.savedSeat,
    name: nameOf(room, 0),
    terms: describeCode(room.terms),
  });
  return [task, "dim"];
}

/** @param {TableScreen} screen @param {CodeRoom} room */
function keypad({ table, ui, coach }, { terms, result }) {
  const missing = terms.length - ui.entry.length;
  const isFull = missing === 0;
  const isOff = result !== undefined;
  const take = (/** @type {number} */ number) => {
    if (ui.isCrossing) toggleCrossed(table, number);
    else if (isFull) ui.showNote(say("code-full-buttons"));
    else ui.entry.push(number);
    ui.isCrossing = false;
  };
  const guess = () =>
    isFull
      ? sendGuess(table, ui.entry)
      : ui.showNote(say("code-too-short", { length: terms.length, missing }));
  const numberKey = (/** @type {number} */ number) =>
    button(number, () => take(number), {
      class: `peg ${pegClass(number, table.crossed)}`,
      "aria-label": table.crossed.includes(number) ? say("code-number-crossed", { number }) : undefined,
      "aria-keyshortcuts": number % 10,
      "data-repeatable": true,
      "aria-disabled": isFull && !ui.isCrossing,
      isOff,
    });
  const numbers = Array.from({ length: terms.symbols }, (_, place) => numberKey(place + 1));
  const hint = coach.offer
    ? say("code-hint-use-short")
    : coach.given.length > 0
      ? say("menu-more")
      : say("control-hint");
  return el(
    "div.controls.keypad",
    { class: ui.isCrossing && "crossing" },
    el("div.numbers", numbers),
    el(
      "div.deeds",
      table.hasCoach && button(hint, () => coach.askForHint(), { shortcut: "H", isOff }),
      button(
        ui.isCrossing ? say("button-cancel") : say("code-cross-out"),
        () => (ui.isCrossing = !ui.isCrossing),
        { shortcut: ui.isCrossing ? "Escape X" : "X", isOff },
      ),
      button(say("code-grid"), () => (ui.showsGrid = true), { shortcut: "P", isOff }),
      button(say("button-take-back"), () => ui.entry.pop(), {
        "aria-keyshortcuts": "Backspace",
        "data-repeatable": true,
        isOff: ui.entry.length === 0,
      }),
      button(say("code-guess"), guess, {
        class: "primary",
        shortcut: "Enter",
        "aria-disabled": !isFull || !table.awaited,
        isOff,
      }),
    ),
  );
}

/** @param {Navigation} app @param {CodeRoom} room @param {Download<Story>} download */
export function codeReviewView(app, room, download) {
  const story = download.value;
  if (!story) return sheet(app, say("code-story"), waitingView(download, say("code-story-working")));
  const chapters = story.chapters.map((chapter, row) => chapterView(room, chapter, row));
  const told = el(
    "div.story.stack",
    { "--length": room.terms.length },
    el("p.lead", heard(story.opening_words, story.opening)),
    el("ol.stack", chapters),
    room.result?.code && codeView(room.result.code),
    el("p.lead.gold", heard(story.closing_words, story.closing)),
  );
  return sheet(app, say("code-story"), told);
}

/** @param {number} index @param {Guess} guess */
function describeRow(index, { code, exact, misplaced }) {
  return say("code-row", {
    row: index + 1,
    code: code.join(" "),
    answer: say("coach-answer", { exact, misplaced }),
  });
}

/** @param {number[]} code */
function codeView(code) {
  const words = el("span.dim", say("code-was-heading"), el("span.visually-hidden", ` ${code.join(" ")}.`));
  return el("div.the-code", words, pegs(code, code.length));
}

/** @param {CodeRoom} room @param {Chapter} chapter @param {number} row */
function chapterView({ terms, guesses = [] }, chapter, row) {
  const { mood, contradicts, progress } = chapter;
  const rowView = (/** @type {number} */ index) =>
    el(
      "div.guess",
      { class: index !== row && "against" },
      el("span.visually-hidden", describeRow(index, guesses[index])),
      el("span.turn", { "aria-hidden": true }, index + 1),
      pegs(guesses[index].code, terms.length),
      answerCounts(guesses[index]),
    );
  return el(
    "li",
    { class: mood },
    el("header", el("h2", heard(chapter.title_words, chapter.title)), answerHeadings()),
    contradicts !== undefined && rowView(contradicts),
    rowView(row),
    el("p", heard(chapter.text_words, chapter.text)),
    el("div.searched", { "aria-hidden": true, "--done": progress }),
  );
}

/** @param {number[]} code @param {number} length @param {{ blank?: string, crossed?: number[] }} [options] */
function pegs(code, length, { blank, crossed = [] } = {}) {
  const numbers = Array.from({ length }, (_, place) => code.at(place));
  const row = numbers.map((it, place) =>
    el("span.peg", { class: it ? pegClass(it, crossed) : "hole", "--place": place }, it ?? blank),
  );
  return el("span.pegs", { "aria-hidden": true }, row);
}

/** @param {number} number @param {number[]} crossed */
function pegClass(number, crossed) {
  return crossed.includes(number) ? "crossed" : `peg${number}`;
}

/** @param {Guess | undefined} guess */
function answerCounts(guess) {
  const cell = (/** @type {"exact" | "misplaced"} */ kind) =>
    el("b", { class: guess && (guess[kind] ? kind : "none") }, guess?.[kind]);
  return el("span.answer", { "aria-hidden": true }, cell("exact"), cell("misplaced"));
}

function answerHeadings() {
  return el(
    "span.answer.headings",
    { "aria-hidden": true },
    el("span.exact", say("code-right-place")),
    el("span.misplaced", say("code-wrong-place")),
  );
}
