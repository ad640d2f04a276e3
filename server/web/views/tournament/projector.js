// A tournament on a wall: the way in, then the games and the standings, then the podium.

/** @import { Standings } from "#protocol/types.js" */
/** @import { Tournament } from "#table/tournament.js" */
/** @import { FollowingScreen } from "#ui/screens.js" */
import { homeUrl, publicUrl, reachOfLinks } from "#browser/address.js";
import { el } from "#browser/dom.js";
import { say, sentences } from "#protocol/words.js";
import { sortedBy } from "#table/room.js";
import { shownName } from "#ui/names.js";
import { describeContest, describeOrderOfTies, describeTitle, tiebreaksOf } from "#ui/standings.js";
import { qrCode } from "#views/invite.js";
import { heading, nameTag } from "#views/parts.js";
import { fleet, seascape } from "#views/seascape.js";
import { soundSwitch } from "#views/switches.js";
import { liveBoard } from "#views/tournament/live.js";
import { isTied, resultsButton, standingRow, timerView, tournamentPage } from "#views/tournament/parts.js";
import { podiumView } from "#views/tournament/podium.js";

const ONE_COLUMN = 12;
const TWO_COLUMNS = 32;
const FEWEST_ROWS = 9;
const ARRIVALS_SHOWN = 36;
/** How many letters of names fit the lobby at the usual size. More are drawn smaller. */
const LETTERS_ON_THE_WALL = 330;
/** The longest address that anyone would type. */
const TYPED_LETTERS = 30;
/** The grid for each number of games. The large board takes `span` cells each way. */
const GRIDS = [
  { games: 1, columns: 1, rows: 1, span: 1 },
  { games: 3, columns: 3, rows: 2, span: 2 },
  { games: 6, columns: 3, rows: 3, span: 2 },
  { games: 9, columns: 4, rows: 3, span: 2 },
  { games: 12, columns: 5, rows: 4, span: 3 },
  { games: 16, columns: 6, rows: 4, span: 3 },
  { games: 32, columns: 8, rows: 5, span: 3 },
];

/** @param {FollowingScreen} screen @param {number} now */
export function projectorView(screen, now) {
  const { tournament } = screen;
  return tournamentPage(screen, (standings) => {
    const { phase, title, open, seconds } = standings;
    const stage = phase === "paused" ? "playing" : phase;
    const top = el(
      "header",
      heading(nameTag(describeTitle(title))),
      stage === "playing" && tournament.takesEntries(now) && wayToJoin(tournament),
      stage === "finished" ? resultsButton(screen, "quiet") : timerView(tournament, now),
      soundSwitch(),
    );
    const parts = {
      waiting: () => [
        open ? wayToJoin(tournament) : el("p.headline", say("door-closed")),
        arrivals(standings),
        fleet(el("p", describeContest(standings.terms))),
      ],
      playing: () => [
        boardsGrid(tournament, standings, now),
        movingStandings(standings),
        el("div.fuse", { "--left": (tournament.timeLeft(now) / seconds / 1000).toFixed(3) }),
        phase === "paused" &&
          el("p.pause", el("b", say("tournament-paused-title")), " ", say("projector-stopped")),
      ],
      finished: () => [podiumView(standings), movingStandings(standings, ONE_COLUMN)],
    };
    const dimming = stage === "playing" && tournament.closest ? ".has-boards" : "";
    const wall = seascape(`main.projector.is-${stage}${dimming}`, top, parts[stage]());
    wall.props.key = stage;
    return wall;
  });
}

/** @param {Tournament} tournament */
function wayToJoin({ code }) {
  const site = publicUrl(homeUrl()).replace(/^http:\/\/|\/$/g, "");
  const isLong = site.length > TYPED_LETTERS;
  return el(
    "section.way-in",
    qrCode("qr", code),
    el(
      "div",
      el("p.how", isLong ? say("projector-scan") : say("projector-scan-or-go")),
      el("p.site", { class: isLong && "long" }, nameTag(site)),
      el("p.join-code", el("span", say("tournament-code"), " "), nameTag(code)),
      reachOfLinks() === "computer" && el("p.local", say("invite-this-computer")),
    ),
  );
}

/** The names in order of entry, so that only a new one pops in. @param {Standings} standings */
function arrivals({ players, entrants }) {
  const shown = sortedBy(players, (it) => it.player).slice(0, ARRIVALS_SHOWN);
  const count =
    entrants > shown.length
      ? say("projector-some-players", { entrants, shown: shown.length })
      : say("standings-players", { count: entrants });
  const letters = shown.reduce((sum, it) => sum + it.name.length + 3, 0);
  const names = shown.map(({ player, present, name }) =>
    el("li", { key: player, class: !present && "away", "--hue": player * 137 }, nameTag(shownName(name))),
  );
  return el(
    "section.arrivals",
    el("h2", { key: entrants }, entrants > 0 ? count : say("projector-first")),
    el("ul", { "--size": Math.sqrt(LETTERS_ON_THE_WALL / (letters || 1)) }, names),
  );
}

/**
 * The live boards. Their grid goes by the number of players, so that it stays as games come and go.
 * @param {Tournament} tournament @param {Standings} standings @param {number} now
 */
function boardsGrid(tournament, { game, entrants }, now) {
  const { closest, games } = tournament;
  const most = game === "mastermind" ? Math.min(entrants, 32) : Math.min(Math.floor(entrants / 2), 16);
  const grid = GRIDS.find((it) => it.games >= most) ?? GRIDS[0];
  const idle = tournament.isPairing(now) ? say("lobby-following") : say("live-none");
  if (!closest) return el("p.headline", idle);
  return el(
    "section.boards",
    { "--columns": grid.columns, "--rows": grid.rows, "--span": grid.span },
    liveBoard(closest, "large"),
    games.slice(0, grid.games - 1).map((it) => (it ? liveBoard(it, "small") : el("div"))),
  );
}

/** The standings, in which each player keeps one element that slides to its place. @param {Standings} standings */
function movingStandings(standings, most = TWO_COLUMNS) {
  const { players, entrants } = standings;
  const shown = players.slice(0, most);
  const columns = shown.length > ONE_COLUMN ? 2 : 1;
  const rows = Math.max(FEWEST_ROWS, Math.ceil(shown.length / columns));
  const items = sortedBy(shown, (it) => it.player).map((row) => {
    const place = shown.indexOf(row);
    const props = {
      key: row.player,
      "--share": row.points / (players[0].points || 1),
      "--row": place % rows,
      "--column": Math.floor(place / rows),
    };
    const tiebreak = el("span.tiebreak", isTied(row, standings) && tiebreaksOf(row, standings).join("·"));
    return standingRow(row, standings, props, false, tiebreak);
  });
  return el(
    "section.moving",
    el(
      "ul.rows.standings",
      { "aria-label": say("standings-title"), "--rows": rows, "--columns": columns },
      items,
    ),
    el(
      "p.dim",
      sentences(
        entrants > shown.length && say("projector-more", { count: entrants - shown.length }),
        describeOrderOfTies(standings),
      ),
    ),
  );
}
