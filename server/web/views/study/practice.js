// Playing on from a moment, against the computer.

/** @import { Navigation } from "#ui/screens.js" */
/** @import { Practice } from "#ui/practice.js" */
import { el } from "#browser/dom.js";
import { heard, say, sentences } from "#protocol/words.js";
import { sceneAfter } from "#table/line.js";
import { LETTERS } from "#ui/text.js";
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
    bar: overlayBar(app, say("practice-short-title")),
    board: sceneBoard(scene, helm),
    strip: supplies(scene, helm),
    isSolved: isWon,
  };
  const note = helm && helmNote(helm);
  const told = note ? [] : (playback?.told ?? []).slice(-PASSAGES_SHOWN);
  const words = [
    el("p", sentences(...told.map((it) => heard(it.text_words, it.text)))),
    note ||
      (helm?.next &&
        el("p.task.gold", say("study-orders-given", { orders: helm.next.orders ?? 1, is_rest: false }))),
    isOver && el("p.task", isWon ? say("practice-won") : playback?.ending),
    el("p.aside", sentences(say("study-you-are", { ship: LETTERS[start.next.seat] }), say("practice-free"))),
  ];
  if (helm) return studyView(parts, words, helmButtons(helm));
  const buttons = isOver
    ? [
        button(say("practice-again"), () => practice.restart(), { shortcut: "P" }),
        button(say("button-done"), () => app.back(), { class: "primary" }),
      ]
    : [button(say("practice-skip"), () => playback?.stopAt(playback.lastStep), { shortcut: "Space" })];
  return studyView(parts, words, [buttonRow(...buttons)]);
}
