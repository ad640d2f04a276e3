// Questions for the server's judge of puzzles, practice and progress.

import { Download } from "#browser/download.js";

/**
 * @template T
 * @param {"verdict" | "problem" | "practice" | "report"} ask @param {object} question @returns {Download<T>}
 */
export function askStudy(ask, question) {
  return new Download("study", new Blob([JSON.stringify({ ask, ...question })]));
}
