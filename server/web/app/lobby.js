// The first screen's state: the server's list of rooms, kept fresh, and this browser's own games and tournaments.

/** @import { Listing, Message } from "#protocol/types.js" */
/** @import { SavedSeat } from "#table/saved-seat.js" */
/** @import { Row } from "#ui/rows.js" */
/** @import { OwnGame, OwnTournament } from "#ui/screens.js" */
/** @import { App } from "#app/app.js" */
import { homeUrl, roomUrl } from "#browser/address.js";
import {
  dropSeat,
  dropTournament,
  latestFirst,
  storedEnding,
  storedSeats,
  storedTournaments,
  storeEnding,
  unreadableSeats,
} from "#browser/storage.js";
import { say } from "#protocol/words.js";
import { endingOf } from "#table/own-game.js";
import { factOfRace, gameId } from "#table/progress.js";
import { isPassing } from "#table/requests.js";
import { sortedBy } from "#table/room.js";
import { readRecord } from "#table/transcript.js";
import { refreshRows } from "#ui/rows.js";
import { lobbyView } from "#views/lobby.js";
import { isByDays } from "#views/own-games.js";
import { Turns } from "#app/turns.js";

const LIST_EVERY = 2000;

/** How many records are asked for, as a server hands out only so many. */
const MAX_ASKED = 8;
const ASKING_LIMIT = 10_000;

export class Lobby {
  url = homeUrl();
  ownGames = ownGames();
  ownTournaments = ownTournaments();
  /** Which of those two lists are shown whole. */
  showsAll = { games: false, tournaments: false };
  /** @type {string | undefined} */
  store;
  /** @type {Row[] | undefined} */
  rows;
  hasMore = false;
  /** @type {string | undefined} */
  problem;
  #pagesWanted = 1;
  /**
   * The pages of the refresh that is under way. Each refresh begins at the first, as a page's start moves.
   * @type {Listing[][]}
   */
  #pages = [];
  /** When to refresh the list. `Infinity` while an answer is awaited. */
  #listAt = Infinity;
  #isClosed = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.link = app.connect(this);
    const byDays = this.ownGames.filter((it) => isByDays(it) && !it.ending);
    this.turns =
      byDays.length > 0
        ? new Turns(app, byDays, (game, store) => this.#findEndings([game], store))
        : undefined;
  }

  loseLink() {
    this.problem = say("connection-no-server");
  }

  /** @param {OwnGame} game */
  remove(game) {
    dropSeat(game);
    this.ownGames = this.ownGames.filter((it) => it !== game);
  }

  /** Forgets a tournament, with the places of all who entered it in this browser. @param {OwnTournament} tournament */
  forget({ role, code }) {
    for (const it of storedTournaments(role)) if (it.code === code) dropTournament(role, it);
    this.ownTournaments = ownTournaments();
  }

  showMore() {
    this.#pagesWanted++;
    if (this.#listAt !== Infinity) this.#listAt = 0;
  }

  /**
   * Refreshes the list when that is due.
   * @param {number} now
   */
  tick(now) {
    this.turns?.tick(now);
    if (this.#listAt <= now && !document.hidden && !this.app.isInvitedOnly) {
      this.#listAt = Infinity;
      this.#pages = [];
      this.link.send({ type: "rooms" });
    }
  }

  /** @param {number} now */
  view(now) {
    return lobbyView(this, now);
  }

  close() {
    this.#isClosed = true;
    this.link.close();
    this.turns?.link.close();
  }

  /** @param {Message} message @param {number} now */
  receive(message, now) {
    if (message.type === "welcome") {
      this.problem = undefined;
      this.#listAt = now;
      this.store = message.store;
      this.#findEndings(
        this.ownGames.filter((it) => !isByDays(it)),
        this.store,
      );
    }
    if (message.type === "refused") {
      this.problem = isPassing(message) ? say("trouble-busy") : message.message;
      this.#listAt = now + LIST_EVERY;
    }
    if (message.type !== "rooms") return;

    const page = message.next_page;
    this.#pages.push(message.rooms);
    if (page && this.#pages.length < this.#pagesWanted) return this.link.send({ type: "rooms", page });
    this.problem = undefined;
    this.hasMore = page !== undefined;
    this.#listAt = now + LIST_EVERY;
    this.rows = refreshRows(this.rows ?? [], this.#pages.flat(), now, this.hasMore);
  }

  /**
   * Finds which games have ended. It reads their records, as entering a room would tell the other player that this one is back.
   * @param {OwnGame[]} games @param {string | undefined} store the server's
   */
  async #findEndings(games, store) {
    const open = games.filter((it) => it.savedSeat && !it.ending && it.lackedBy !== store);
    for (const game of open.slice(0, MAX_ASKED)) {
      if (this.#isClosed || !game.savedSeat) return;
      const news = await fetchNews(game.savedSeat, store, this.app).catch(() => undefined);
      const { ending, lackedBy } = news ?? {};
      if (ending || lackedBy) storeEnding(game.savedSeat, { ending, lackedBy });
      this.app.update(() => Object.assign(game, news));
    }
  }
}

/**
 * The stored tournaments, the latest first, with one row for all the players of a tournament.
 * @returns {OwnTournament[]}
 */
function ownTournaments() {
  const roles = /** @type {const} */ (["organiser", "player"]);
  const all = roles.flatMap((role) => storedTournaments(role).map((it) => ({ ...it, role })));
  return all
    .filter((it) => it === all.find(({ role, code }) => role === it.role && code === it.code))
    .sort(latestFirst);
}

/** The unfinished games, the latest first, and then those that are known to have ended. @returns {OwnGame[]} */
function ownGames() {
  const unfinished = storedSeats().filter((savedSeat) => !savedSeat.verdict);
  const games = unfinished.map((savedSeat) => ({ id: savedSeat.id, savedSeat, ...storedEnding(savedSeat) }));
  return [...sortedBy(games, (it) => !!it.ending), ...unreadableSeats().map((id) => ({ id }))];
}

/**
 * Reads how a game stands from its record, and counts a match that has ended.
 * @param {SavedSeat} savedSeat @param {string | undefined} store @param {App} app @returns {Promise<Partial<OwnGame>>}
 */
async function fetchNews(savedSeat, store, app) {
  const { room = "", seat, seals } = savedSeat;
  const response = await fetch(`${roomUrl(room)}/record`, { signal: AbortSignal.timeout(ASKING_LIMIT) });
  if (response.status === 404) return { lackedBy: store };
  const record = readRecord(await response.text());
  if (!record) return {};
  const { header, events } = record;
  if (seals && header.commitment !== seals.commitment) return { lackedBy: store };
  const ending = endingOf(events, savedSeat);
  const last = events.at(-1);
  const terms = events.findLast((it) => it.type === "proposed")?.terms;
  const isPlayedOut = last?.type === "finished" && ending !== "unplayed";
  const fact = isPlayedOut && terms && factOfRace(savedSeat, terms, last, Date.now());
  if (fact && seat !== undefined) app.note(gameId(header.commitment, seat), fact);
  return { ending, level: events.findLast((it) => it.type === "level_started")?.level };
}
