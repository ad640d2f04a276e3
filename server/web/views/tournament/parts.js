// Pieces that a tournament's screens share.

/** @import { Child, View } from "#browser/dom.js" */
/** @import { CodeRoom, Guess, RaceRoom, Room, Seat, Standing, Standings } from "#protocol/types.js" */
/** @import { Tournament } from "#table/tournament.js" */
/** @import { FollowingScreen } from "#ui/screens.js" */
import { el } from "#browser/dom.js";
import { heard, say } from "#protocol/words.js";
import { isRace } from "#table/room.js";
import { shownName } from "#ui/names.js";
import { describeOrderOfTies, describeTiebreak, describeTimer, describeTitle } from "#ui/standings.js";
import { describeDelay, nameOf } from "#ui/text.js";
import { boardView } from "#views/board.js";
import { codeForm } from "#views/invite.js";
import { languageSwitch } from "#views/language.js";
import { newLinkButton } from "#views/moving.js";
import { backButton, button, heading, nameTag, placeholderView, toast } from "#views/parts.js";
import { fleet, seascape } from "#views/seascape.js";

const LAST_MINUTE = 60_000;
const ROWS_SHOWN = 10;

/** How many of the latest answers a board has room for. */
const ANSWERS_SHOWN = { small: 4, large: 6 };

/**
 * A screen's `main`, or what stands in for it, and its toast.
 * @param {FollowingScreen} screen @param {(standings: Standings) => View} main
 */
export function tournamentPage(screen, main) {
  const { app, entrant, tournament } = screen;
  const isCutOff = entrant?.entry.hasEntered && tournament.link === "lost" && !tournament.refusal;
  const { standings, refusal } = screen.tournament;
  return [
    standings && !refusal ? main(standings) : notThereYet(screen),
    toast(
      linkProblem(screen.tournament),
      screen.notes.note?.text,
      isCutOff && newLinkButton(app, () => entrant.linkToPlace()),
    ),
  ];
}

/** @param {FollowingScreen} screen */
function notThereYet({ app, tournament: { refusal, code, isStoreWrong } }) {
  const why = isStoreWrong
    ? say("trouble-wrong-store", { what: "tournament" })
    : refusal && heard(refusal.message_words, refusal.message);
  return placeholderView(
    app,
    refusal ? "refused" : "entering",
    why ?? (code ? say("tournament-calling") : say("tournament-making")),
    refusal?.reason === "no_such_room" && !isStoreWrong && codeForm(app),
  );
}

/** @param {Tournament} tournament */
function linkProblem({ link, standings, delay, refusal }) {
  if (refusal) return undefined;
  if (link !== "lost") return describeDelay(delay);
  return standings ? say("connection-lost") : say("connection-no-server");
}

/**
 * A tournament's page for a screen in the hand.
 * @param {FollowingScreen} screen @param {string} key @param {(standings: Standings) => (Child | Child[])[]} children
 */
export function tournamentSheet(screen, key, children) {
  return tournamentPage(screen, (standings) => {
    const leave = backButton(say("tool-leave"), () => screen.app.goHome());
    const bar = el("header.bar", leave, heading(nameTag(describeTitle(standings.title))), languageSwitch());
    return el("main.sheet.tournament.stack", { key, class: key }, bar, ...children(standings));
  });
}

/** @param {Tournament} tournament @param {number} now */
export function timerView(tournament, now) {
  const [figures, words] = describeTimer(tournament, now);
  const isUrgent = tournament.phase === "playing" && tournament.timeLeft(now) <= LAST_MINUTE;
  const tone = isUrgent ? "alarm" : tournament.phase === "paused" && "gold";
  return el("p.timer", { role: "timer", class: tone }, el("span", words), " ", el("b", figures));
}

/** @param {Tournament} tournament @param {number} now */
export function timerAtSea(tournament, now) {
  return seascape("div.vista", timerView(tournament, now), fleet());
}

/**
 * Rank, name and points. Before anyone has played, a rank would say nothing.
 * @param {Standing} row @param {Pick<Standings, "phase">} standings @param {Child} [more]
 */
export function standingCells({ rank, name, points, played, present }, { phase }, more) {
  return [
    el("span.rank", played > 0 ? rank : "–"),
    el("span.who", { class: !present && phase !== "finished" && "away" }, nameTag(shownName(name)), more),
    el(
      "b.points",
      { key: points },
      points,
      el("span.visually-hidden", " ", say("standings-points-unit", { points })),
    ),
  ];
}

/**
 * Whether someone else has the same points, so that the order needs a reason.
 * @param {Standing} row @param {Standings} standings
 */
export function isTied({ player, points, played }, { players }) {
  return played > 0 && players.some((it) => it.points === points && it.player !== player);
}

/** The class that colours a row's rank. @param {Standing} row */
export function medalOf({ rank, points }) {
  return points > 0 && rank <= 3 ? `medal rank${rank}` : "";
}

/** The first rows of the standings, and the viewer's own. @param {Standings} standings @param {Standing} [own] */
export function standingsList(standings, own) {
  const { players, entrants, phase } = standings;
  const first = players.slice(0, ROWS_SHOWN);
  const rows = own && !first.some((it) => it.player === own.player) ? [...first, own] : first;
  const item = (/** @type {Standing} */ row) =>
    el(
      "li",
      { class: `${medalOf(row)} ${row.player === own?.player ? "own" : ""}` },
      standingCells(
        row,
        standings,
        isTied(row, standings) && el("small.dim", describeTiebreak(row, standings)),
      ),
    );
  return [
    el("h2", say("standings-players", { count: entrants })),
    el("ol.standings", { "aria-label": say("standings-title") }, rows.map(item)),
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

/** @param {FollowingScreen} screen @param {string} [kind] @param {number} [player] whose games come first */
export function resultsButton({ app, tournament }, kind, player) {
  return button(say("results-button"), () => app.showResults(tournament.code, player), { class: kind });
}

/** @param {Room} room @param {"small" | "large"} size */
export function liveBoard(room, size) {
  const parts =
    room.game === "mastermind" ? livePegs(room, ANSWERS_SHOWN[size]) : isRace(room) && liveRace(room);
  return el("figure.live", { key: room.room, class: `live-${size}` }, parts);
}

/** A race, with each name on its own ship's side. @param {RaceRoom} room */
function liveRace(room) {
  const label = (/** @type {Seat} */ seat) =>
    el(
      `p.seat${seat}`,
      nameTag(nameOf(room, seat)),
      room.terms.from < room.terms.to && el("b", room.score[seat]),
    );
  return [
    label(0),
    boardView(room, say("past-players", { first: nameOf(room, 0), second: nameOf(room, 1) })),
    label(1),
  ];
}

/**
 * A Mastermind game. It shows only the answers, so that there is nothing to copy.
 * @param {CodeRoom} room @param {number} most
 */
function livePegs(room, most) {
  const { guesses = [], terms } = room;
  const rows = Math.min(most, terms.turns);
  const shown = guesses.slice(-rows);
  const pegs = Array.from({ length: rows * terms.length }, (_, n) => {
    const row = Math.floor(n / terms.length);
    const place = n % terms.length;
    return el("circle", { class: pegKind(shown[row], place), cx: 10 * place + 5, cy: 10 * row + 5, r: 3.6 });
  });
  const made = say("tiebreak-guesses", { count: guesses.length });
  const props = { viewBox: `0 0 ${10 * terms.length} ${10 * rows}`, role: "img", "aria-label": made };
  return [el("p", nameTag(nameOf(room, 0))), el("svg.live-pegs", props, pegs), el("p.dim", made)];
}

/** @param {Guess | undefined} guess @param {number} place */
function pegKind(guess, place) {
  if (!guess) return "unused";
  if (place < guess.exact) return "exact";
  return place < guess.exact + guess.misplaced ? "misplaced" : "miss";
}
