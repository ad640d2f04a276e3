// A moment in which to find the best turn, in a puzzle or a review: the question, a wrong try, or the answer.

/** @import { Child, View } from "#browser/dom.js" */
/** @import { Advice } from "#protocol/types.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { Playback } from "#ui/playback.js" */
/** @import { Navigation } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { same } from "#protocol/json.js";
import { heard, say } from "#protocol/words.js";
import { ordersOf } from "#table/line.js";
import { button } from "#views/parts.js";
import {
  buttonRow,
  describeTurn,
  helmButtons,
  helmNote,
  marksOf,
  onwardButton,
  sceneBoard,
  studyView,
  supplies,
} from "#views/study/parts.js";
import { practiceView } from "#views/study/practice.js";

/**
 * @typedef {object} Framing
 * @property {string} key
 * @property {View} bar
 * @property {Child[]} task
 * @property {Child} [standing] A line that is always on show.
 * @property {Child} [aside] A button that is offered beside the arrows.
 * @property {Child[]} onward The buttons that lead on, once it is over.
 * @property {[worse: string, better: string]} labels The names of the two lines.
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
  const left =
    orders.length > 0 && helm.next
      ? say("study-give-second")
      : say("study-orders-given", { orders: problem.next.orders ?? 1, is_rest: false });
  return studyView(
    { key, bar, board: sceneBoard(scene, helm, marks), strip: supplies(scene, helm) },
    [el("p.task", task), helmNote(helm) || el("p.task.gold", left), standing],
    helmButtons(helm, aside),
  );
}

/** @param {Attempt} attempt @param {NonNullable<Attempt["watched"]>} watched @param {Framing} framing */
function lineView(attempt, { advice, playback }, framing) {
  const { problem, isOver, answer, found } = attempt;
  const { key, bar, standing, onward, labels } = framing;
  const isAnswer = advice === answer;
  const marks = playback.step === 0 ? marksOf(problem, advice, isAnswer ? "good" : "bad") : [];
  const parts = {
    key,
    bar,
    board: sceneBoard(playback.scene, undefined, marks),
    strip: transport(playback, () => attempt.watch(advice)),
    isSolved: isAnswer && found !== undefined,
  };
  const hasSameDice = isOver && answer === problem.best;
  const words = [
    el(
      "p",
      el("strong", { class: isAnswer ? "good" : "alarm" }, leadOf(attempt, advice, framing)),
      el("span.visually-hidden", ` ${describeTurn(advice)}`),
      ` ${heard(advice.reason_words, advice.reason)}`,
    ),
    isAnswer &&
      problem.tip &&
      el("p.gold", say("study-idea", { title: heard(problem.tip.title_words, problem.tip.title) })),
    standing,
    el("p.aside", hasSameDice ? say("study-dice-same") : say("study-dice")),
  ];
  const playOn = button(say("practice-play-on"), () => attempt.playOn(), { shortcut: "P" });
  if (!isOver) {
    const again = onwardButton(say("page-try-again"), () => attempt.tryAgain(), attempt);
    return studyView(parts, words, [buttonRow(playOn, again)]);
  }
  const tabs = [problem.worse[0], answer].map(
    (turn, place) =>
      turn &&
      button(labels[place], () => attempt.watch(turn), {
        "aria-pressed": turn === advice,
        shortcut: `${place + 1}`,
      }),
  );
  return studyView(parts, words, [buttonRow(...tabs), buttonRow(playOn, ...onward)]);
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
  /** @param {string} sign @param {string} label @param {string} keys @param {() => void} action */
  const stepper = (sign, label, keys, action, isOff = false) =>
    button(sign, action, { "aria-label": label, "aria-keyshortcuts": keys, "data-repeatable": true, isOff });
  return el(
    "div.line-steps",
    stepper("‹", say("replay-back"), "ArrowLeft", () => playback.back(), playback.step === 0),
    // In play the words change faster than they can be read out.
    el("p", { "aria-live": playback.isPlaying ? "off" : "polite" }, playback.caption),
    playback.isOver
      ? stepper("↻", say("study-show-again"), "Home Space", replay)
      : stepper("›", say("replay-forward"), "ArrowRight", () => playback.forward()),
  );
}

/** @param {Attempt} attempt @param {() => unknown} [show] */
export function answerButton(attempt, show = () => attempt.giveUp()) {
  return !attempt.isOver && button(say("study-show-me"), show, { class: "quiet", shortcut: "S" });
}
