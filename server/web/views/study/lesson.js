// A step of the lesson.

/** @import { View } from "#browser/dom.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { LessonScreen } from "#ui/study.js" */
import { el } from "#browser/dom.js";
import { heard, say } from "#protocol/words.js";
import { carrierOf, stepFrom } from "#table/room.js";
import { describeSquare } from "#ui/text.js";
import { placed } from "#views/board.js";
import { button, overlayBar, waitingView } from "#views/parts.js";
import {
  buttonRow,
  helmButtons,
  helmNote,
  marksOf,
  onwardButton,
  sceneBoard,
  studyView,
  supplies,
} from "#views/study/parts.js";

const TRIES_BEFORE_POINTING = 2;

/** @param {LessonScreen} lesson */
export function lessonView(lesson) {
  const { app, attempt, download, step, startGame } = lesson;
  const steps = download.value?.length ?? 0;
  const skip =
    startGame && button(say("lesson-skip"), () => lesson.finish(), { class: "quiet", shortcut: "S" });
  const bar = overlayBar(
    app,
    attempt ? say("lesson-step", { step, steps }) : say("lesson-short-title"),
    skip,
  );
  if (!attempt)
    return el("main.sheet.stack", { key: "lesson" }, bar, waitingView(download, say("lesson-working")));

  const { helm, found, problem } = attempt;
  const parts = { key: `lesson ${step}`, kind: "lesson", bar, strip: supplies(helm.scene, helm) };
  if (!found) {
    const words = [
      el("p.task", heard(problem.prompt_words, problem.prompt ?? "")),
      helmNote(helm) || slip(attempt),
    ];
    return studyView({ ...parts, board: questionBoard(attempt) }, words, helmButtons(helm));
  }
  const onward =
    step < steps
      ? onwardButton(say("button-next"), () => lesson.goOn(), attempt)
      : onwardButton(startGame ? say("lesson-now-play") : say("button-done"), () => lesson.finish(), attempt);
  return studyView(
    { ...parts, board: sceneBoard(helm.scene), isSolved: true },
    [el("p", el("strong.good", `✓ ${say("study-right")}`), ` ${heard(found.reason_words, found.reason)}`)],
    [buttonRow(onward)],
  );
}

/** @param {Attempt} attempt */
function slip(attempt) {
  const { wrong } = attempt;
  const ringed = ringedSquare(attempt);
  const last = wrong.at(-1);
  const advice = ringed
    ? [
        say("lesson-ring"),
        el("span.visually-hidden", ` ${say("lesson-ring-at", { square: describeSquare(ringed) })}`),
      ]
    : last && heard(last.reason_words, last.reason);
  return (
    wrong.length > 0 &&
    el("p.slip", { key: wrong.length }, el("span.alarm", `${say("study-wrong")} `), advice)
  );
}

/** @param {Attempt} attempt @returns {View} */
function questionBoard(attempt) {
  const { helm, problem, wrong } = attempt;
  const marks = helm.asking ? [] : wrong.flatMap((turn) => marksOf(problem, turn, "tried"));
  const board = sceneBoard(helm.scene, helm, marks);
  const ringed = ringedSquare(attempt);
  const ring = ringed && placed(ringed, { class: "pointer" }, el("circle", { r: 75 }));
  return el("svg.board", { ...board.props, class: helm.ui.aim && "aiming" }, board.children, ring);
}

/** @param {Attempt} attempt */
function ringedSquare({ wrong, problem: { race, next, best } }) {
  if (wrong.length < TRIES_BEFORE_POINTING) return undefined;
  return "sail" in best.order ? stepFrom(carrierOf(race, next.seat), best.order.sail) : best.order.launch;
}
