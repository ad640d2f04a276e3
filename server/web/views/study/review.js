// What the computer makes of a finished race: why it went so, how each side played, and the turns that mattered.

/** @import { Review, Seat } from "#protocol/types.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { Highlight, ReviewScreen } from "#ui/study.js" */
import { el } from "#browser/dom.js";
import { heard, say, sayWith } from "#protocol/words.js";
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
  if (!review) return sheet(app, say("ending-review"), waitingView(download, say("review-going-over")));
  const players = review.names.map((name) => ({ name, present: true }));
  const names = SEATS.map((seat) => nameOf({ players }, seat));
  if (shown !== undefined && attempt) return momentView(screen, names, shown, attempt);

  const rows = highlights.map((it, place) => momentRow(screen, names, it, place));
  const tips = (me === undefined ? SEATS : [me]).map((seat) => {
    const tip = review.missed[seat];
    if (!tip) return undefined;
    const title = el("strong.gold", heard(tip.title_words, tip.title));
    const lead = say("review-tip-lead", { is_you: seat === me, name: names[seat] });
    return el("p.tip", el("small.dim", lead), title, heard(tip.text_words, tip.text));
  });
  return el(
    "main.sheet.stack.match-review",
    { key: "review" },
    overlayBar(app, say("ending-review")),
    el(
      "section.stack",
      el("p.summary", heard(review.summary_words, review.summary)),
      el(
        "div.qualities",
        SEATS.map((seat) => qualityCard(review, seat, names[seat], seat === me)),
      ),
      tips,
      el("h2", say("review-graph-title")),
      matchGraph(review.chances, names[0], highlights),
      el("p.small.dim", say("review-graph-key", { name: names[0] })),
    ),
    el(
      "section.stack",
      el("h2", say("review-turns-title")),
      rows.length > 0 ? el("ul.moments", rows) : el("p.dim", say("review-nothing")),
      button(say("review-replay"), () => app.replay(screen.source), { shortcut: "R" }),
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
      el(
        "strong",
        el("span.visually-hidden", `${LETTERS[seat]}: `),
        isMe ? sayWith("player-you", { name: nameTag(name) }) : nameTag(name),
      ),
    ),
    typeof quality === "number"
      ? [
          el("p.bright", sayWith("review-out-of", { quality: el("b", quality) })),
          el("div.meter", { "--share": quality / 100 }),
        ]
      : el("p.small.dim", say("review-no-score")),
    Math.abs(luck) >= NOTABLE_LUCK &&
      el("p.small.dim", luck > 0 ? say("review-lucky") : say("review-unlucky")),
  );
}

/** @param {ReviewScreen} screen @param {string[]} names @param {Highlight} highlight @param {number} place */
function momentRow(screen, names, { seq, played, cost, problem }, place) {
  const { seat } = problem.next;
  const attempt = screen.attempts.get(seq);
  const isQuestion = played && !attempt?.isOver;
  const ofA = screen.download.value?.chances.find((it) => it.seq >= seq)?.of_a ?? 0;
  const chance = seat === 0 ? ofA : 100 - ofA;
  const label = isQuestion ? say("own-try") : say("own-see");
  const marks = marksOf(problem, played ?? problem.best, played ? "bad" : "good");
  const board = boardView(sceneAfter(problem, []).position, "", { marks });
  return el(
    "li",
    el("div", { "aria-hidden": true }, board, el(`b.number.seat${seat}`, place + 1)),
    el(
      "div",
      el(
        "strong",
        say("review-turn", { is_you: seat === screen.me, name: names[seat], level: problem.race.level }),
      ),
      cost === undefined
        ? el("p.small.good", say("review-found"))
        : el("p.small.dim", say("review-cost", { before: chance + cost, after: chance })),
      !isQuestion &&
        el(
          "p.small.gold",
          attempt?.found && "✓ ",
          problem.tip && heard(problem.tip.title_words, problem.tip.title),
        ),
    ),
    button(label, () => screen.show(place), {
      class: isQuestion && "primary",
      "aria-label": say("review-open-turn", { label, turn: place + 1 }),
      "aria-keyshortcuts": place + 1,
    }),
  );
}

/** @param {ReviewScreen} screen @param {string[]} names @param {number} place @param {Attempt} attempt */
function momentView(screen, names, place, attempt) {
  const { app, highlights, me } = screen;
  const { played, problem } = highlights[place];
  const { seat } = problem.next;
  const playedLabel = seat === me ? say("study-tab-own") : say("study-tab-played");
  const deeds = played && el("span.visually-hidden", ` ${describeTurn(played)}`);
  return problemView(app, attempt, {
    key: `moment ${place}`,
    bar: overlayBar(
      app,
      say("review-turn-of", { turn: place + 1, turns: highlights.length }),
      answerButton(attempt),
    ),
    task: [
      say("review-who-played", { is_you: seat === me, name: names[seat], ship: LETTERS[seat] }),
      deeds,
      ` ${say("review-find-better")}`,
    ],
    played,
    praise: played ? undefined : say("review-found"),
    labels: played ? [playedLabel, say("study-tab-better")] : [say("study-tab-obvious"), playedLabel],
    aside: button(say("practice-from-here"), () => attempt.playOn(), {
      class: "quiet",
      "aria-keyshortcuts": "P",
    }),
    onward: [
      place + 1 < highlights.length
        ? onwardButton(say("button-next"), () => screen.show(place + 1), attempt)
        : onwardButton(say("button-done"), () => app.back(), attempt),
    ],
  });
}
