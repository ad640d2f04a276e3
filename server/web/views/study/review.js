// What the computer makes of a finished race: why it went so, how each side played, and the turns that mattered.

/** @import { Review, Seat } from "#protocol/types.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { Highlight, ReviewScreen } from "#ui/study.js" */
import { el } from "#browser/dom.js";
import { sceneAfter } from "#table/line.js";
import { SEATS } from "#table/room.js";
import { LETTERS, nameOf } from "#ui/text.js";
import { picture, ship } from "#views/art.js";
import { boardView } from "#views/board.js";
import { button, nameTag, overlayBar, sheet, waitingView } from "#views/parts.js";
import { matchGraph } from "#views/study/graph.js";
import { describeTurn, marksOf, onwardButton } from "#views/study/parts.js";
import { answerButton, problemView } from "#views/study/problem.js";

/** The points of chance from which luck is worth a word. */
const NOTABLE_LUCK = 15;

/** @param {ReviewScreen} screen */
export function reviewView(screen) {
  const { app, download, highlights, shown, attempt, me } = screen;
  const review = download.value;
  if (!review) return sheet(app, "Review", waitingView(download, "The computer is going over the match…"));
  const players = review.names.map((name) => ({ name, present: true }));
  const names = SEATS.map((seat) => nameOf({ players }, seat));
  if (shown !== undefined && attempt) return momentView(screen, names, shown, attempt);

  const rows = highlights.map((it, place) => momentRow(screen, names, it, place));
  const tips = (me === undefined ? SEATS : [me]).map((seat) => {
    const tip = review.missed[seat];
    const lead = seat === me ? "For next time" : `For ${names[seat]}`;
    return tip && el("p.tip", el("small.dim", lead), el("strong.gold", tip.title), tip.text);
  });
  return el(
    "main.sheet.stack.match-review",
    { key: "review" },
    overlayBar(app, "Review"),
    el(
      "section.stack",
      el("p.summary", review.summary),
      el(
        "div.qualities",
        SEATS.map((seat) => qualityCard(review, seat, names[seat], seat === me)),
      ),
      tips,
      el("h2", "Who was winning"),
      matchGraph(review.chances, names[0], highlights),
      el("p.small.dim", `The higher the line, the better for ${names[0]}.`),
    ),
    el(
      "section.stack",
      el("h2", "Turns that mattered"),
      rows.length > 0 ? el("ul.moments", rows) : el("p.dim", "No turn was a mistake worth showing."),
      button("Replay the match", () => app.replay(screen.source), { shortcut: "R" }),
    ),
  );
}

/** @param {Review} review @param {Seat} seat @param {string} name @param {boolean} isMe */
function qualityCard(review, seat, name, isMe) {
  const quality = review.quality[seat];
  const luck = review.luck[seat];
  return el(
    `div.seat${seat}`,
    el(
      "p.player-name",
      picture("", ship(seat)),
      el("strong", el("span.visually-hidden", `${LETTERS[seat]}: `), nameTag(name), isMe && " (you)"),
    ),
    typeof quality === "number"
      ? [el("p.bright", el("b", quality), " out of 100"), el("div.meter", { "--share": quality / 100 })]
      : el("p.small.dim", "Too few choices to give a score."),
    Math.abs(luck) >= NOTABLE_LUCK && el("p.small.dim", luck > 0 ? "Lucky dice" : "Unlucky dice"),
  );
}

/** @param {ReviewScreen} screen @param {string[]} names @param {Highlight} highlight @param {number} place */
function momentRow(screen, names, { seq, played, cost, problem }, place) {
  const { seat } = problem.next;
  const attempt = screen.attempts.get(seq);
  const isQuestion = played && !attempt?.isOver;
  const ofA = screen.download.value?.chances.find((it) => it.seq >= seq)?.of_a ?? 0;
  const chance = seat === 0 ? ofA : 100 - ofA;
  const label = isQuestion ? "Try it" : "See it";
  const marks = marksOf(problem, played ?? problem.best, played ? "bad" : "good");
  const board = boardView(sceneAfter(problem, []).position, "", { marks });
  return el(
    "li",
    el("div", { "aria-hidden": true }, board, el(`b.number.seat${seat}`, place + 1)),
    el(
      "div",
      el("strong", `${seat === screen.me ? "You" : names[seat]}, level ${problem.race.level}`),
      cost === undefined
        ? el("p.small.good", "Well found!")
        : el("p.small.dim", `The chance to win fell from ${chance + cost}% to ${chance}%.`),
      !isQuestion && el("p.small.gold", attempt?.found && "✓ ", problem.tip?.title),
    ),
    button(label, () => screen.show(place), {
      class: isQuestion && "primary",
      "aria-label": `${label}: turn ${place + 1}`,
      "aria-keyshortcuts": place + 1,
    }),
  );
}

/** @param {ReviewScreen} screen @param {string[]} names @param {number} place @param {Attempt} attempt */
function momentView(screen, names, place, attempt) {
  const { app, highlights, me } = screen;
  const { played, problem } = highlights[place];
  const { seat } = problem.next;
  const who = seat === me ? "You were" : `${names[seat]} was`;
  const playedLabel = seat === me ? "What you played" : "What was played";
  const deeds = played && el("span.visually-hidden", ` The ship ${describeTurn(played)}.`);
  return problemView(app, attempt, {
    key: `moment ${place}`,
    bar: overlayBar(app, `Turn ${place + 1} of ${highlights.length}`, answerButton(attempt)),
    task: [`${who} ship ${LETTERS[seat]}. The ✗ squares were played.`, deeds, " Find a better turn."],
    played,
    praise: played ? undefined : "Well found!",
    labels: played ? [playedLabel, "The better turn"] : ["The obvious turn", playedLabel],
    aside: button("Play on from here", () => attempt.playOn(), { class: "quiet", "aria-keyshortcuts": "P" }),
    onward: [
      place + 1 < highlights.length
        ? onwardButton("Next", () => screen.show(place + 1), attempt)
        : onwardButton("Done", () => app.back(), attempt),
    ],
  });
}
