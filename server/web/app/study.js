// The report on a player's progress, which the server works out.

/** @import { Download } from "#browser/download.js" */
/** @import { Report } from "#protocol/types.js" */
/** @import { Progress } from "#table/progress.js" */
import { askStudy } from "#browser/study.js";
import { factsToReport } from "#table/report-facts.js";

/**
 * Asks what the facts add up to. No opponent's name is sent, and no position.
 * @param {Progress} progress @returns {Download<Report>}
 */
export function askForReport(progress) {
  return askStudy("report", { facts: factsToReport(progress), now: Date.now() });
}
