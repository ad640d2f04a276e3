// Playing on from a moment, against the computer.

/** @import { Navigation } from "#ui/screens.js" */
/** @import { Practice } from "#ui/practice.js" */
import { el } from "#browser/dom.js";
import { sceneAfter } from "#table/line.js";
import { count, LETTERS } from "#ui/text.js";
import { button, overlayBar } from "#views/parts.js";
import { buttonRow, helmButtons, helmNote, sceneBoard, studyView, supplies } from "#views/study/parts.js";

/** How many of the latest passages there is room for. */
const PASSAGES_SHOWN = 2;

/** @param {Navigation} app @param {Practice} practice */
export function practiceView(app, practice) {
  const { playback, start, isOver, isWon } = practice;
  const helm = playback?.isPlaying ? undefined : practice.helm;
  const scene = helm?.orders.length ? helm.scene : (playback?.scene ?? sceneAfter(start, []));
  const parts = {
    key: "practice",
    bar: overlayBar(app, "Practice"),
    board: sceneBoard(scene, helm),
    strip: supplies(scene, helm),
    isSolved: isWon,
  };
  const note = helm && helmNote(helm);
  const told = note ? [] : (playback?.told ?? []).slice(-PASSAGES_SHOWN);
  const words = [
    el("p", told.map((it) => it.text).join(" ")),
    note || (helm?.next && el("p.task.gold", `You have ${count(helm.next.orders ?? 1, "order")}.`)),
    isOver && el("p.task", isWon ? "You win the level!" : playback?.line.ending),
    el("p.aside", `You are ship ${LETTERS[start.next.seat]}. Practice counts for nothing.`),
  ];
  if (helm) return studyView(parts, words, helmButtons(helm));
  const buttons = isOver
    ? [
        button("Play it again", () => practice.restart(), { shortcut: "P" }),
        button("Done", () => app.back(), { class: "primary" }),
      ]
    : [button("Skip ahead", () => playback?.stopAt(playback.lastStep), { shortcut: "Space" })];
  return studyView(parts, words, [buttonRow(...buttons)]);
}
