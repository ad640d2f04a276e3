// Questions for the server's judge of puzzles, practice and progress.

/** @import { Report } from "#protocol/types.js" */
/** @import { Progress } from "#table/progress.js" */
import { Download } from "#browser/download.js";
import { factsToReport } from "#table/report-facts.js";

/**
 * @template T
 * @param {"verdict" | "problem" | "practice" | "report"} ask @param {object} question @returns {Download<T>}
 */
export function askStudy(ask, question) {
  return new Download("study", new Blob([JSON.stringify({ ask, ...question })]));
}

/**
 * Asks what the facts add up to. No opponent's name is sent, and no position.
 * @param {Progress} progress @returns {Download<Report>}
 */
export function askForReport(progress) {
  return askStudy("report", { facts: factsToReport(progress), now: Date.now() });
}
