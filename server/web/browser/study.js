// Questions for the server's judge of puzzles, practice and progress.

/** @import { CoverRequest } from "#browser/address.js" */
/** @import { Report } from "#protocol/types.js" */
/** @import { Progress } from "#table/progress.js" */
import { Download, post } from "#browser/download.js";
import { factsToReport } from "#table/report-facts.js";

/**
 * @template T
 * @param {"verdict" | "problem" | "practice" | "report"} ask @param {object} question @returns {Download<T>}
 */
export function askStudy(ask, question) {
  return post("study", { ask, ...question });
}

/** Asks what a player's facts add up to. @param {Progress} progress @returns {Download<Report>} */
export function askForReport(progress) {
  return askStudy("report", { facts: factsToReport(progress), now: Date.now() });
}

/**
 * Fetches what the server makes of a finished game.
 * @template T
 * @param {"record" | "review" | "replay"} what @param {CoverRequest} source @param {(text: string) => T} [read]
 */
export function downloadOfGame(what, { code = "", file }, read) {
  return new Download(file ? what : `rooms/${encodeURIComponent(code)}/${what}`, file, read);
}
