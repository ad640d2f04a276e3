// Mastermind: to play, to watch, and as a story afterwards.

/** @import { Download } from "#browser/download.js" */
/** @import { CodeRoom, Guess } from "#protocol/types.js" */
/** @import { Chapter, Navigation, Story, TableScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { sendGuess, toggleCrossed } from "#table/actions.js";
import { count, describeCode, describeDelay, describeGuess, nameOf } from "#ui/text.js";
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
    button("Play again", () => app.play({ opening }), { class: "primary", shortcut: "P" });
  const review =
    !!room.guesses?.length &&
    !app.isInvitedOnly &&
    button("Review", () => app.reviewCode(room), { shortcut: "V" });
  const hints = !!savedSeat?.hints && el("p.small.dim", `You used ${count(savedSeat.hints, "hint")}.`);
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
      ? `Row ${row + 1}, ${describeGuess(guess)}`
      : `This guess: ${ui.entry.join(" ") || "empty"}`;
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
    el("span.visually-hidden", result?.code && `The code was ${result.code.join(" ")}.`),
    el("span.turn", result?.code && picture("gold", star())),
    pegs(result?.code ?? [], terms.length, { blank: "?" }),
    answerHeadings(),
  );
  return el(
    "div.stage.code",
    { "--length": terms.length },
    secret,
    el("ol", { tabindex: 0, "aria-label": "Guesses" }, rows),
    result?.winner !== undefined && sparks(),
  );
}

/** @param {TableScreen} screen @param {CodeRoom} room */
function coachView(screen, room) {
  const { coach } = screen;
  const turn = `Turn ${(room.guesses?.length ?? 0) + 1} of ${room.terms.turns}.`;
  const [text, tone] = coachWords(screen, room);
  return el(
    "section.status.coach",
    { key: "coach" },
    el(
      "p.standing",
      { role: "status" },
      el("strong.gold", turn),
      " ",
      el("span.remaining", coach.isOn && coach.check?.value?.remaining),
    ),
    el("p.said", { class: tone, role: "status", tabindex: 0 }, text),
  );
}

/** @param {TableScreen} screen @param {CodeRoom} room @returns {[text: string, tone: string]} */
function coachWords({ table, ui, coach }, room) {
  const { objection, hints } = coach;
  const hint = coach.given.at(-1);
  if (ui.isCrossing) return ["Which number? Choose one to cross it out, or to bring it back.", "gold"];
  if (objection) return [objection.text, "alarm"];
  if (hint) return [hint.text, "gold"];
  if (hints?.problem) return [`There is no hint for now. ${hints.problem}`, "dim"];
  if (hints) return [describeDelay(hints.delay) ?? "Thinking of a hint…", "dim"];
  const task = `${table.savedSeat ? "Find" : `${nameOf(room, 0)} must find`} ${describeCode(room.terms)}.`;

  return [`${task} An answer says how many are right, but never which.`, "dim"];
}

/** @param {TableScreen} screen @param {CodeRoom} room */
function keypad({ table, ui, coach }, { terms, result }) {
  const missing = terms.length - ui.entry.length;
  const isFull = missing === 0;
  const isOff = result !== undefined;
  const take = (/** @type {number} */ number) => {
    if (ui.isCrossing) toggleCrossed(table, number);
    else if (isFull) ui.showNote("Your guess is full. Press Guess, or take a number back.");
    else ui.entry.push(number);
    ui.isCrossing = false;
  };
  const guess = () =>
    isFull
      ? sendGuess(table, ui.entry)
      : ui.showNote(`A guess needs ${count(terms.length, "number")}. Add ${missing} more.`);
  const numberKey = (/** @type {number} */ number) =>
    button(number, () => take(number), {
      class: `peg ${pegClass(number, table.crossed)}`,
      "aria-label": table.crossed.includes(number) ? `${number}, crossed out` : undefined,
      "aria-keyshortcuts": number % 10,
      "data-repeatable": true,
      "aria-disabled": isFull && !ui.isCrossing,
      isOff,
    });
  const numbers = Array.from({ length: terms.symbols }, (_, place) => numberKey(place + 1));
  const hint = coach.offer ? "Use it" : coach.given.length > 0 ? "More" : "Hint";
  return el(
    "div.controls.keypad",
    { class: ui.isCrossing && "crossing" },
    el("div.numbers", numbers),
    el(
      "div.deeds",
      table.hasCoach && button(hint, () => coach.askForHint(), { shortcut: "H", isOff }),
      button(ui.isCrossing ? "Cancel" : "Cross out", () => (ui.isCrossing = !ui.isCrossing), {
        shortcut: ui.isCrossing ? "Escape X" : "X",
        isOff,
      }),
      button("Grid", () => (ui.showsGrid = true), { shortcut: "P", isOff }),
      button("Take back", () => ui.entry.pop(), {
        "aria-keyshortcuts": "Backspace",
        "data-repeatable": true,
        isOff: ui.entry.length === 0,
      }),
      button("Guess", guess, {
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
  if (!story) return sheet(app, "The story", waitingView(download, "Going through the game…"));
  const chapters = story.chapters.map((chapter, row) => chapterView(room, chapter, row));
  const told = el(
    "div.story.stack",
    { "--length": room.terms.length },
    el("p.lead", story.opening),
    el("ol.stack", chapters),
    room.result?.code && codeView(room.result.code),
    el("p.lead.gold", story.closing),
  );
  return sheet(app, "The story", told);
}

/** @param {number[]} code */
function codeView(code) {
  const words = el("span.dim", "The code was", el("span.visually-hidden", ` ${code.join(" ")}.`));
  return el("div.the-code", words, pegs(code, code.length));
}

/** @param {CodeRoom} room @param {Chapter} chapter @param {number} row */
function chapterView({ terms, guesses = [] }, { title, mood, text, contradicts, progress }, row) {
  const rowView = (/** @type {number} */ index) =>
    el(
      "div.guess",
      { class: index !== row && "against" },
      el("span.visually-hidden", `Row ${index + 1}, ${describeGuess(guesses[index])}`),
      el("span.turn", { "aria-hidden": true }, index + 1),
      pegs(guesses[index].code, terms.length),
      answerCounts(guesses[index]),
    );
  return el(
    "li",
    { class: mood },
    el("header", el("h2", title), answerHeadings()),
    contradicts !== undefined && rowView(contradicts),
    rowView(row),
    el("p", text),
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
    el("span.exact", "right place"),
    el("span.misplaced", "wrong place"),
  );
}
