// What the computer makes of a finished race: why it went so, how each side played, and the turns that mattered.

/** @import { CoverRequest } from "#browser/address.js" */
/** @import { Download } from "#browser/download.js" */
/** @import { Review, Seat } from "#protocol/types.js" */
/** @import { Highlight } from "#views/study/graph.js" */
/** @import { App } from "#app/app.js" */
/** @import { Cover } from "#app/covers.js" */
import { el, unspoken } from "#browser/dom.js";
import { downloadOfGame } from "#browser/study.js";
import { say, sayWith } from "#protocol/words.js";
import { sceneAfter } from "#table/line.js";
import { applyEvent, SEATS, sortedBy } from "#table/room.js";
import { reviewEntries } from "#table/study-facts.js";
import { readRecord } from "#table/transcript.js";
import { Attempt } from "#ui/attempt.js";
import { LETTERS, nameOf } from "#ui/text.js";
import { picture, ship } from "#views/art.js";
import { boardView } from "#views/board.js";
import { button, coverBar, listOr, nameTag, section, spoken, waitingSheet } from "#views/parts.js";
import { matchGraph } from "#views/study/graph.js";
import { describeTurn, marksOf, onwardButton } from "#views/study/parts.js";
import { answerButton, problemView } from "#views/study/problem.js";
import { storyCover } from "#app/covers/story.js";

/** The points of chance from which luck is worth a word. */
const NOTABLE_LUCK = 15;

/** The review of either game. With only a code, the room's record must first say which was played there. @param {App} app @param {CoverRequest} request @returns {Cover} */
export function reviewCover(app, request) {
  if (request.room) return storyCover(app, request.room);
  if (request.file || request.me !== undefined) return new MatchReview(app, request);
  const download = downloadOfGame("record", request, (text) => readRecord(text) ?? false);
  return {
    download,
    view: () => waitingSheet(app, say("ending-review"), download, say("waiting-finding")),
    successor() {
      const record = download.value;
      if (record === undefined) return undefined;
      const room =
        record && record.events.reduce(applyEvent, /** @type {any} */ ({ ...record.header, players: [] }));
      const hasStory = room && room.game === "mastermind" && room.result && room.guesses;
      return hasStory ? storyCover(app, room) : new MatchReview(app, request);
    },
  };
}

class MatchReview {
  /** The turn on show, with its place in `highlights`. @type {{ place: number, attempt: Attempt } | undefined} */
  dialog;
  /** The tries at each turn, by its `seq`. @type {Map<number, Attempt>} */
  attempts = new Map();
  #isNoted = false;

  /** @param {App} app @param {CoverRequest} request */
  constructor(app, request) {
    this.app = app;
    this.request = request;
    this.me = /** @type {Seat | undefined} */ (request.me);
    /** @type {Download<Review>} */
    this.download = downloadOfGame("review", request);
  }

  /** The mistakes and then the finds, the viewer's own first. @returns {Highlight[]} */
  get highlights() {
    const { mistakes = [], finds = [] } = this.download.value ?? {};
    return sortedBy([...mistakes, ...finds], (it) => it.problem.next.seat !== this.me);
  }

  get attempt() {
    return this.dialog?.attempt;
  }

  /** @param {number} place */
  show(place) {
    const { seq, problem, played } = this.highlights[place];
    const attempt = this.attempts.get(seq) ?? new Attempt(problem);
    this.attempts.set(seq, attempt);
    this.dialog = { place, attempt };
    // A find has no question to ask.
    if (!played) attempt.giveUp();
    if (attempt.isOver) attempt.watch(attempt.answer);
  }

  tick() {
    const review = this.download.value;
    if (!review || this.me === undefined || this.#isNoted) return;
    this.#isNoted = true;
    for (const entry of reviewEntries(review, this.me, Date.now())) this.app.note(...entry);
  }

  close() {
    for (const attempt of this.attempts.values()) attempt.close();
  }

  view() {
    const { app, download, highlights, dialog, me } = this;
    const review = download.value;
    if (!review) return waitingSheet(app, say("ending-review"), download, say("review-going-over"));
    const players = review.names.map((name) => ({ name }));
    const names = SEATS.map((seat) => nameOf({ players }, seat));
    if (dialog) return this.#turnView(names, dialog);

    const rows = highlights.map((it, place) => this.#turnRow(review, names, it, place));
    const tips = (me === undefined ? SEATS : [me]).map((seat) => {
      const tip = review.missed[seat];
      const lead = say("review-tip-lead", { is_you: seat === me, name: names[seat] });
      return tip && el("p.tip", el("small.dim", lead), el("strong.gold", tip.title), tip.text);
    });
    const { code, file } = this.request;
    return el(
      "main.sheet.stack.match-review",
      { key: "review" },
      coverBar(app, say("ending-review")),
      el(
        "section.stack",
        el("p.summary", review.summary),
        el(
          "div.qualities",
          SEATS.map((seat) => qualityCard(review, seat, names[seat], seat === me)),
        ),
        tips,
        el("h2", say("review-graph-title")),
        matchGraph(review.chances, names[0], highlights),
        el("p.small.dim", say("review-graph-key", { name: names[0] })),
      ),
      section(
        say("review-turns-title"),
        listOr("ul.rows.moments", rows, say("review-nothing")),
        button(say("review-replay"), () => app.open("replay", { code, file }), { shortcut: "R" }),
      ),
    );
  }

  /** @param {Review} review @param {string[]} names @param {Highlight} highlight @param {number} place */
  #turnRow({ chances }, names, { seq, played, cost, problem }, place) {
    const { seat } = problem.next;
    const attempt = this.attempts.get(seq);
    const isQuestion = played && !attempt?.isOver;
    const ofA = chances.find((it) => it.seq >= seq)?.of_a ?? 0;
    const chance = seat === 0 ? ofA : 100 - ofA;
    const label = isQuestion ? say("own-try") : say("own-see");
    const marks = marksOf(problem, played ?? problem.best, played ? "bad" : "good");
    const board = boardView(sceneAfter(problem, []).position, "", { marks });
    return el(
      "li",
      unspoken("div", board, el(`b.number.seat${seat}`, place + 1)),
      el(
        "div",
        el(
          "strong",
          say("review-turn", { is_you: seat === this.me, name: names[seat], level: problem.race.level }),
        ),
        cost === undefined
          ? el("p.small.good", say("review-found"))
          : el("p.small.dim", say("review-cost", { before: chance + cost, after: chance })),
        !isQuestion && el("p.small.gold", attempt?.found && "✓ ", problem.tip?.title),
      ),
      button(label, () => this.show(place), {
        class: isQuestion && "primary",
        "aria-label": say("review-open-turn", { label, turn: place + 1 }),
        "aria-keyshortcuts": place + 1,
      }),
    );
  }

  /** @param {string[]} names @param {{ place: number, attempt: Attempt }} shown */
  #turnView(names, { place, attempt }) {
    const { app, highlights, me } = this;
    const { played, problem } = highlights[place];
    const { seat } = problem.next;
    const playedLabel = seat === me ? say("study-tab-own") : say("study-tab-played");
    return problemView(app, attempt, {
      key: `moment ${place}`,
      bar: coverBar(
        app,
        say("review-turn-of", { turn: place + 1, turns: highlights.length }),
        answerButton(attempt),
      ),
      task: [
        say("review-who-played", { is_you: seat === me, name: names[seat], ship: LETTERS[seat] }),
        played && spoken(" ", describeTurn(played)),
        ` ${say("review-find-better")}`,
      ],
      played,
      praise: played ? undefined : say("review-found"),
      labels: played ? [playedLabel, say("study-tab-better")] : [say("study-tab-obvious"), playedLabel],
      aside: button(say("practice-from-here"), () => attempt.playOn(), {
        class: "quiet",
        "aria-keyshortcuts": "P",
      }),
      onward:
        place + 1 < highlights.length
          ? onwardButton(say("button-next"), () => this.show(place + 1), attempt)
          : onwardButton(say("button-done"), () => app.back(), attempt),
    });
  }
}

/** @param {Review} review @param {Seat} seat @param {string} name @param {boolean} isMe */
function qualityCard(review, seat, name, isMe) {
  const quality = review.quality[seat];
  const luck = review.luck[seat];
  return el(
    `div.seat${seat}`,
    el(
      "p.player-name",
      picture(ship(seat)),
      el(
        "strong",
        spoken(`${LETTERS[seat]}: `),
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
