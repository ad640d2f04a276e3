// What the views are given. `app/` provides it.

import type { CoverAddress, CoverRequest } from "#browser/address.js";
import type { Child } from "#browser/dom.js";
import type { Download } from "#browser/download.js";
import type { CreateTournament, Opening, Room, Strength } from "#protocol/types.js";
import type { Entrant, SavedEntry } from "#table/entrant.js";
import type { OwnEnding } from "#table/own-game.js";
import type { PrivateLink } from "#table/private-link.js";
import type { Tournament } from "#table/tournament.js";
import type { Notes } from "#ui/notes.js";
import type { Progress } from "#table/progress.js";
import type { SavedSeat } from "#table/saved-seat.js";
import type { Table } from "#table/table.js";
import type { Row } from "#ui/rows.js";
import type { TableUi } from "#ui/table.js";

/** What the player has typed, and the ways to another screen. */
export interface Navigation {
  name: string;
  defaultName: string;
  playerName: string;
  typedCode: string;
  choices: Choices;
  progress: Progress;
  /** Whether the server lets this page only into the games that it was invited to. */
  isInvitedOnly: boolean;
  /** Draws the open dialog, which closes if this gives nothing. */
  dialog?: (app: Navigation) => Child;
  openLink(text: string): boolean;
  enterBy(link: PrivateLink): void;
  rename(name: string): void;
  open(name: CoverAddress["name"], request?: CoverRequest): void;
  /** Shows the best live game after another. */
  watchBest(): void;
  back(): void;
  goHome(): void;
  visit(code: string): void;
  visitTournament(code: string, fragment: string): void;
  makeTournament(request: CreateTournament): void;
  showDoor(code: string): void;
  compete(place: SavedEntry): void;
  play(place: { opening: Opening } | { room: string }, startsAtOnce?: boolean): void;
  resume(savedSeat: SavedSeat): void;
}

/** Whatever can have a dialog open. */
export interface DialogOwner {
  dialog?: unknown;
}

export interface TableScreen {
  app: Navigation;
  table: Table;
  ui: TableUi;
  /** For a spectator, the seats in this room that the browser holds. */
  ownSeats?: SavedSeat[];
  /** For a player of a tournament's game. */
  entrant?: Entrant;
  /** Who plays for the computer, once the server has described them. */
  captain?: Captain;
  isReplay?: boolean;
}

/** What has been chosen for a new room. */
export interface Choices {
  rules: "islands" | "classic";
  audience: "friends" | "anyone";
  strength: Strength;
  /** The days for a turn, or 0 for a game at one sitting. */
  days: number;
  difficulty: number;
  /** The names of two at one device, as typed. */
  pair: string[];
  tournament: TournamentChoices;
}

export interface TournamentChoices {
  game: "islands" | "classic" | "mastermind";
  title: string;
  minutes: number;
  length: "short" | "long";
  /** In seconds, or 0 for none. */
  bank: number;
  difficulty: number;
}

export interface OwnGame {
  id: string;
  /** Absent if it cannot be read. */
  savedSeat?: SavedSeat;
  ending?: OwnEnding;
  /** The level that its record has reached. */
  level?: number;
  /** A store that had no such room. */
  lackedBy?: string;
  /** A game by days as it was last seen, `at` that time. */
  look?: { room: Room; at: number };
}

export interface OwnTournament {
  role: "organiser" | "player";
  code: string;
  title: string;
}

export interface LobbyScreen {
  app: Navigation;
  ownGames: OwnGame[];
  showsAll: { games: boolean; tournaments: boolean };
  remove(game: OwnGame): void;
  rows?: Row[];
  hasMore: boolean;
  problem?: string;
  /** The id of the server's store. */
  store?: string;
  ownTournaments: OwnTournament[];
  forget(tournament: OwnTournament): void;
  showMore(): void;
}

export interface Captain {
  id: string;
  name: string;
  style: string;
  /** Each letter of a row is a pixel, in that ink. */
  face: { rows: string[]; inks: Record<string, string> };
}

export interface FollowingScreen extends Notes {
  app: Navigation;
  tournament: Tournament;
  entrant?: Entrant;
}

export interface DoorScreen extends FollowingScreen {
  notice?: string;
  isOrganiser: boolean;
  /** Of those who have entered in this browser. */
  places: SavedEntry[];
  name: string;
  enter(): void;
  /** The pass that is being typed, once the player has said that they have one. */
  typedPass?: string;
}

export interface CompetitorScreen extends FollowingScreen {
  entrant: Entrant;
}

export interface OrganiserScreen extends FollowingScreen {
  token: string;
  search: string;
  report?: Download<string>;

  saveReport(): void;
  giveBack(player: number): void;
  forget(): void;
}
