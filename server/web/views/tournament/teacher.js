// What only a teacher needs: a rehearsal before the lesson, and the report after it.

/** @import { Standings } from "#protocol/types.js" */
/** @import { OrganiserScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { describeDelay } from "#ui/text.js";
import { button } from "#views/parts.js";

/** @param {OrganiserScreen} screen @param {Standings} standings */
export function rehearsalView(screen, { phase, entrants, pretend }) {
  const { tournament } = screen;
  const isOff = tournament.link !== "up";
  if (pretend === undefined) {
    const rehearse = () => tournament.control("rehearse");
    return (
      phase === "waiting" && entrants === 0 && button("Rehearse with a pretend class", rehearse, { isOff })
    );
  }
  const advice =
    phase === "waiting" ? "Choose Start to see them play." : "For a real class, make a new tournament.";
  return el(
    "div.stack",
    el("p.gold", `This is a rehearsal with pretend children. ${advice}`),
    pretend > 0 &&
      phase !== "finished" &&
      button("Send the pretend class away", () => (screen.dialog = { kind: "send away" }), { isOff }),
  );
}

/** @param {OrganiserScreen} screen */
export function reportView(screen) {
  const { report } = screen;
  const isUnderWay = report !== undefined && !report.value && !report.problem;
  const saved = report?.value && `Look in your downloads for ${report.value}`;
  const state = isUnderWay
    ? (describeDelay(report.delay) ?? "Reviewing the games. This can take up to a minute…")
    : (report?.problem ?? saved ?? "A workbook of how each child played, with the names that they gave.");
  return [
    button("Download your report", () => screen.saveReport(), { class: "primary", isOff: isUnderWay }),
    el("p.small", { role: "status", class: report?.problem ? "alarm" : "dim" }, state),
  ];
}
