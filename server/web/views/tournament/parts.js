// Pieces that a tournament's screens share.

/** @import { Child, Props, View } from "#browser/dom.js" */
/** @import { Standing, Standings } from "#protocol/types.js" */
/** @import { Tournament } from "#table/tournament.js" */
/** @import { FollowingScreen } from "#ui/screens.js" */
import { tournamentUrl } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { describeDelay } from "#browser/download.js";
import { say } from "#protocol/words.js";
import { shownName } from "#ui/names.js";
import { describeOrderOfTies, describeTiebreak, describeTimer, describeTitle } from "#ui/standings.js";
import { codeForm } from "#views/invite.js";
import { newLinkButton } from "#views/moving.js";
import { backButton, button, heading, nameTag, placeholderView, spoken, toast } from "#views/parts.js";
import { languageSwitch } from "#views/switches.js";

const LAST_MINUTE = 60_000;
const ROWS_SHOWN = 10;

/**
 * A screen's `main`, or what stands in for it, and its toast.
 * @param {FollowingScreen} screen @param {(standings: Standings) => View} main
 */
export function tournamentPage(screen, main) {
  const { app, entrant, tournament } = screen;
  const { standings, refusal, link, delay } = tournament;
  const note = screen.note?.text;
  const page = standings && !refusal ? main(standings) : notThereYet(screen);
  if (refusal || link !== "lost") return [page, toast(refusal ? undefined : describeDelay(delay), note)];
  const remedy = entrant?.entry.hasEntered && newLinkButton(app, () => entrant.linkToPlace());
  return [page, toast(standings ? say("connection-lost") : say("connection-no-server"), note, remedy)];
}

/** @param {FollowingScreen} screen */
function notThereYet({ app, tournament: { refusal, code, isStoreWrong } }) {
  if (!refusal)
    return placeholderView(app, "entering", code ? say("tournament-calling") : say("tournament-making"));
  if (isStoreWrong)
    return placeholderView(app, "refused", say("trouble-wrong-store", { what: "tournament" }));
  return placeholderView(app, "refused", refusal.message, refusal.reason === "no_such_room" && codeForm(app));
}

/**
 * A tournament's page for a screen in the hand.
 * @param {FollowingScreen} screen @param {string} key @param {(standings: Standings) => Child} children
 */
export function tournamentSheet(screen, key, children) {
  return tournamentPage(screen, (standings) => {
    const leave = backButton(say("tool-leave"), () => screen.app.goHome());
    const bar = el("header.bar", leave, heading(nameTag(describeTitle(standings.title))), languageSwitch());
    return el("main.sheet.tournament.stack", { key, class: key }, bar, children(standings));
  });
}

/** @param {Tournament} tournament @param {number} now */
export function timerView(tournament, now) {
  const [figures, words] = describeTimer(tournament, now);
  const isUrgent = tournament.phase === "playing" && tournament.timeLeft(now) <= LAST_MINUTE;
  const tone = isUrgent ? "alarm" : tournament.phase === "paused" && "gold";
  return el("p.timer", { role: "timer", class: tone }, el("span", words), " ", el("b", figures));
}

/**
 * A player's rank, name and points. Before anyone has played, a rank would say nothing.
 * @param {Standing} row @param {Pick<Standings, "phase">} standings @param {Props} props
 * @param {Child} facts go under the name @param {Child} [last]
 */
export function standingRow({ rank, name, points, played, present }, { phase }, props, facts, last) {
  return el(
    points > 0 && rank <= 3 ? `li.medal.rank${rank}` : "li",
    props,
    el("span.rank", played > 0 ? rank : "–"),
    el("span.who", { class: !present && phase !== "finished" && "away" }, nameTag(shownName(name)), facts),
    el("b.points", { key: points }, points, spoken(" ", say("standings-points-unit", { points }))),
    last,
  );
}

/**
 * Whether someone else has the same points, so that the order needs a reason.
 * @param {Standing} row @param {Standings} standings
 */
export function isTied({ player, points, played }, { players }) {
  return played > 0 && players.some((it) => it.points === points && it.player !== player);
}

/** The first rows of the standings, and the viewer's own. @param {Standings} standings @param {Standing} [own] */
export function standingsList(standings, own) {
  const { players, entrants, phase } = standings;
  const first = players.slice(0, ROWS_SHOWN);
  const rows = own && !first.some((it) => it.player === own.player) ? [...first, own] : first;
  const items = rows.map((row) => {
    const facts = isTied(row, standings) && el("small.dim", describeTiebreak(row, standings));
    return standingRow(row, standings, { class: row.player === own?.player && "own" }, facts);
  });
  return [
    el("h2", say("standings-players", { count: entrants })),
    el("ol.rows.standings", { "aria-label": say("standings-title") }, items),
    phase !== "waiting" && el("p.small.dim.lead", describeOrderOfTies(standings)),
  ];
}

/**
 * The button for the lesson, if the rules have one.
 * @param {FollowingScreen} screen @param {Standings["terms"]} terms @param {string} [kind]
 */
export function lessonButton({ app }, terms, kind) {
  const hasLesson = "rules" in terms && terms.rules !== "classic";
  return hasLesson && button(say("menu-lesson"), () => app.open("lesson"), { class: kind });
}

/** @param {FollowingScreen} screen @param {string} [kind] @param {number} [me] whose games come first */
export function resultsButton({ app, tournament }, kind, me) {
  return button(say("results-button"), () => app.open("results", { code: tournament.code, me }), {
    class: kind,
  });
}

/** @param {string} code @param {string} [kind] */
export function csvLink(code, kind) {
  const props = { href: `${tournamentUrl(code)}/results.csv`, download: `results-${code}.csv` };
  return el("a.download", { ...props, class: kind }, say("results-download"));
}
