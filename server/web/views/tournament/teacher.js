// What only a teacher needs: a rehearsal before the lesson, and the report after it.

/** @import { Standings } from "#protocol/types.js" */
/** @import { OrganiserScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { describeDelay } from "#ui/text.js";
import { button } from "#views/parts.js";

/** @param {OrganiserScreen} screen @param {Standings} standings */
export function rehearsalView(screen, { phase, entrants, pretend }) {
  const { tournament } = screen;
  const isOff = tournament.link !== "up";
  if (pretend === undefined) {
    const rehearse = () => tournament.control("rehearse");
    return phase === "waiting" && entrants === 0 && button(say("rehearsal-start"), rehearse, { isOff });
  }

  return el(
    "div.stack",
    el("p.gold", say("rehearsal-advice", { is_waiting: phase === "waiting" })),
    pretend > 0 &&
      phase !== "finished" &&
      button(say("rehearsal-dismiss"), () => (screen.dialog = { kind: "send away" }), { isOff }),
  );
}

/** @param {OrganiserScreen} screen */
export function reportView(screen) {
  const { report } = screen;
  const isUnderWay = report !== undefined && !report.value && !report.problem;
  const saved = report?.value && say("results-downloaded", { file: report.value });
  const state = isUnderWay
    ? (describeDelay(report.delay) ?? say("results-reviewing"))
    : (report?.problem ?? saved ?? say("results-report-about"));
  return [
    button(say("results-download-report"), () => screen.saveReport(), {
      class: "primary",
      isOff: isUnderWay,
    }),
    el("p.small", { role: "status", class: report?.problem ? "alarm" : "dim" }, state),
  ];
}
