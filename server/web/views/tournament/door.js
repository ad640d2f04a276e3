// Where a player gives a name.

/** @import { Standings } from "../../protocol/types.js" */
/** @import { DoorScreen } from "../../ui/screens.js" */
import { el } from "../../browser/dom.js";
import { describeContest } from "../../ui/tournament-text.js";
import { button, form, nameField } from "../parts.js";
import {
  fleetView,
  lessonButton,
  podiumView,
  resultsButton,
  standingsList,
  timerView,
  tournamentPage,
  tournamentSheet,
} from "./parts.js";

const SHOWN_AT_THE_DOOR = 10;

/** @param {DoorScreen} screen @param {number} now */
export function doorView(screen, now) {
  const { app, tournament, notice, isOrganiser } = screen;
  return tournamentPage(screen, (standings) =>
    tournamentSheet(
      screen,
      standings,
      "door",
      notice && el("p.lead.alarm", { role: "alert" }, notice),
      el(
        "section.stack",
        {},
        standings.phase === "finished" ? ended(screen, standings) : wayIn(screen, standings, now),
      ),
      isOrganiser && button("Open the controls", () => app.visitTournament(tournament.code, "#organiser")),
      standings.entrants > 0 && standingsList(standings, SHOWN_AT_THE_DOOR),
    ),
  );
}

/** @param {DoorScreen} screen @param {Standings} standings */
function ended(screen, standings) {
  return [el("p.headline", {}, "This tournament has ended."), podiumView(standings), resultsButton(screen)];
}

/** @param {DoorScreen} screen @param {Standings} standings @param {number} now */
function wayIn(screen, { open, terms, made_up_names }, now) {
  const closed = "The organiser has closed the door to new players. Ask them to open it.";
  const entering = form(
    () => screen.enter(),
    nameField(screen.app),
    made_up_names &&
      el("p.small.dim", {}, "Only the organiser will see it. You will play under a made-up name."),
    el("button.primary.large", {}, "Enter the tournament"),
  );
  return [
    fleetView(timerView(screen.tournament, now)),
    el("p.lead.dim", {}, describeContest(terms)),
    open ? entering : el("p.headline", { role: "status" }, closed),
    lessonButton(screen, terms),
  ];
}
