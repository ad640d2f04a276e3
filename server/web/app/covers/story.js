// The review of a game of Mastermind: a chapter for each guess.

/** @import { Download } from "#browser/download.js" */
/** @import { CodeRoom } from "#protocol/types.js" */
/** @import { App } from "#app/app.js" */
import { el, unspoken } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { askCoach } from "#ui/coach.js";
import { answerHeadings, guessCells, pegs } from "#views/mastermind.js";
import { downloadedSheet, spoken } from "#views/parts.js";

/**
 * @typedef {{ title: string, mood: string, text: string, contradicts?: number, progress: number }} Chapter
 * @typedef {{ opening: string, chapters: Chapter[], closing: string }} Story
 */

/** @param {App} app @param {CodeRoom} room */
export function storyCover(app, room) {
  const code = room.result?.code;
  /** @type {Download<Story>} */
  const download = askCoach("story", room);
  return downloadedSheet(app, say("code-story"), download, say("code-story-working"), (story) =>
    el(
      "div.story.stack",
      { "--length": room.terms.length },
      el("p.lead", story.opening),
      el(
        "ol.stack",
        story.chapters.map((chapter, row) => chapterView(room, chapter, row)),
      ),
      code &&
        el(
          "div.the-code",
          el("span.dim", say("code-was-heading"), spoken(` ${code.join(" ")}.`)),
          pegs(code, code.length),
        ),
      el("p.lead.gold", story.closing),
    ),
  );
}

/** @param {CodeRoom} room @param {Chapter} chapter @param {number} row */
function chapterView({ terms, guesses = [] }, { title, mood, text, contradicts, progress }, row) {
  return el(
    "li",
    { class: mood },
    el("header", el("h2", title), answerHeadings()),
    contradicts !== undefined &&
      el("div.guess.against", guessCells(terms, contradicts, guesses[contradicts])),
    el("div.guess", guessCells(terms, row, guesses[row])),
    el("p", text),
    unspoken("div.searched", { "--done": progress }),
  );
}
