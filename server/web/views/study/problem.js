// A moment in which to find the best turn, in a puzzle or a review: the question, a wrong try, or the answer.

/** @import { Child, View } from "#browser/dom.js" */
/** @import { Advice, Moment } from "#protocol/types.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { Playback } from "#ui/playback.js" */
/** @import { Practice } from "#ui/practice.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { same } from "#protocol/json.js";
import { say, sentences } from "#protocol/words.js";
import { ordersOf, sceneAfter } from "#table/line.js";
import { LETTERS } from "#ui/text.js";
import { button, coverBar, spoken, stepButton } from "#views/parts.js";
import {
  buttonRow,
  describeTurn,
  helmButtons,
  helmNote,
  marksOf,
  onwardButton,
  studyView,
} from "#views/study/parts.js";

/** How many of a practice's latest passages there is room for. */
const PASSAGES_SHOWN = 2;

/**
 * @typedef {object} Framing
 * @property {string} key
 * @property {View} bar
 * @property {Child} [task] In place of the usual words.
 * @property {Child} [standing] A line that is always on show.
 * @property {Child} [aside] A button that is offered beside the arrows.
 * @property {Child} onward The buttons that lead on, once it is over.
 * @property {[worse: string, better: string]} [labels] The names of the two lines.
 * @property {string} [praise] What is said of the answer, if it was never a question.
 * @property {Advice} [played] The turn that was played in a match.
 */

/** @param {Navigation} app @param {Attempt} attempt @param {Framing} framing */
export function problemView(app, attempt, framing) {
  if (attempt.practice) return practiceView(app, attempt.practice);
  return attempt.watched ? lineView(attempt, attempt.watched, framing) : questionView(attempt, framing);
}

/** @param {Attempt} attempt @param {Framing} framing */
function questionView({ helm, problem }, { key, bar, task, standing, aside, played }) {
  const { scene, orders } = helm;
  const marks = played && orders.length === 0 ? marksOf(problem, played, "bad") : [];
  const left = orders.length > 0 && helm.next ? say("study-give-second") : describeOrders(problem);
  const words = [
    el("p.task", task ?? sentences(describeShip(problem), say("menu-puzzle-about"))),
    helmNote(helm) || el("p.task.gold", left),
    standing,
  ];
  return studyView({ key, bar, scene, helm, marks }, words, helmButtons(helm, aside));
}

/** @param {Moment} moment */
function describeShip({ next }) {
  return say("study-you-are", { ship: LETTERS[next.seat] });
}

/** @param {Moment} moment */
function describeOrders({ next }) {
  return say("study-orders-given", { orders: next.orders ?? 1, is_rest: false });
}

/** @param {Attempt} attempt @param {NonNullable<Attempt["watched"]>} watched @param {Framing} framing */
function lineView(attempt, { advice, playback }, framing) {
  const { problem, isOver, answer, found } = attempt;
  const { key, bar, standing, onward, labels = [say("study-tab-worse"), say("study-tab-best")] } = framing;
  const isAnswer = advice === answer;
  const layout = {
    key,
    bar,
    scene: playback.scene,
    marks: playback.step === 0 ? marksOf(problem, advice, isAnswer ? "good" : "bad") : [],
    strip: transport(playback, () => attempt.watch(advice)),
    isSolved: isAnswer && found !== undefined,
  };
  const lead = el("strong", { class: isAnswer ? "good" : "alarm" }, leadOf(attempt, advice, framing));
  const words = [
    el("p", lead, spoken(" ", describeTurn(advice)), ` ${advice.reason}`),
    isAnswer && problem.tip && el("p.gold", say("study-idea", { title: problem.tip.title })),
    standing,
    el("p.aside", isOver && answer === problem.best ? say("study-dice-same") : say("study-dice")),
  ];
  const playOn = button(say("practice-play-on"), () => attempt.playOn(), { shortcut: "P" });
  if (!isOver) {
    const again = onwardButton(say("page-try-again"), () => attempt.tryAgain(), attempt);
    return studyView(layout, words, buttonRow(playOn, again));
  }
  const tabs = [problem.worse[0], answer].map(
    (turn, place) =>
      turn &&
      button(labels[place], () => attempt.watch(turn), {
        "aria-pressed": turn === advice,
        shortcut: `${place + 1}`,
      }),
  );
  return studyView(layout, words, [buttonRow(tabs), buttonRow(playOn, onward)]);
}

/** @param {Attempt} attempt @param {Advice} advice @param {Framing} framing */
function leadOf({ answer, found, isOver }, advice, { played, praise }) {
  if (advice === answer) return `✓ ${praise ?? (found ? say("study-right") : say("study-best"))}`;
  if (isOver) return `✗ ${say("study-worse")}`;
  if (played && same(ordersOf(advice), ordersOf(played))) return `✗ ${say("study-as-played")}`;
  return played && advice.chance > played.chance ? say("study-better") : `✗ ${say("study-wrong")}`;
}

/** @param {Playback} playback @param {() => void} replay */
function transport(playback, replay) {
  return el(
    "div.line-steps",
    stepButton("‹", say("replay-back"), "ArrowLeft", () => playback.back(), playback.step === 0),
    // In play the words change faster than they can be read out.
    el("p", { "aria-live": playback.isPlaying ? "off" : "polite" }, playback.caption),
    playback.isOver
      ? stepButton("↻", say("study-show-again"), "Home Space", replay)
      : stepButton("›", say("replay-forward"), "ArrowRight", () => playback.forward()),
  );
}

/** @param {Attempt} attempt @param {() => unknown} [show] */
export function answerButton(attempt, show = () => attempt.giveUp()) {
  return !attempt.isOver && button(say("study-show-me"), show, { class: "quiet", shortcut: "S" });
}

/** Playing on from a moment, against the computer. @param {Navigation} app @param {Practice} practice */
function practiceView(app, practice) {
  const { playback, start, isOver, isWon } = practice;
  const helm = playback?.isPlaying ? undefined : practice.helm;
  const scene = helm?.orders.length ? helm.scene : (playback?.scene ?? sceneAfter(start, []));
  const layout = {
    key: "practice",
    bar: coverBar(app, say("practice-short-title")),
    scene,
    helm,
    isSolved: isWon,
  };
  const note = helm && helmNote(helm);
  const told = note ? [] : (playback?.told ?? []).slice(-PASSAGES_SHOWN);
  const words = [
    el("p", sentences(...told.map((it) => it.text))),
    note || (helm?.turn && el("p.task.gold", describeOrders(helm.turn))),
    isOver && el("p.task", isWon ? say("practice-won") : playback?.line.ending),
    el("p.aside", sentences(describeShip(start), say("practice-free"))),
  ];
  if (helm) return studyView(layout, words, helmButtons(helm));
  const buttons = isOver
    ? [
        button(say("practice-again"), () => practice.restart(), { shortcut: "P" }),
        button(say("button-done"), () => app.back(), { class: "primary" }),
      ]
    : button(say("practice-skip"), () => playback?.stopAt(playback.lastStep), { shortcut: "Space" });
  return studyView(layout, words, buttonRow(buttons));
}
