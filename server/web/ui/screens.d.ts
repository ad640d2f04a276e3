// What the views are given. `app/` provides it.

import type { Opening, Rules, Strength } from "../protocol/types.js";
import type { SavedSeat } from "../table/saved-seat.js";
import type { Table } from "../table/table.js";
import type { Row } from "./rows.js";
import type { TableUi } from "./table.js";

/** What the player has typed, and the ways to another screen. */
export interface Navigation {
  name: string;
  defaultName: string;
  typedCode: string;
  rename(name: string): void;
  goHome(): void;
  visit(code: string): void;
  play(place: { opening: Opening } | { room: string }): void;
  resume(savedSeat: SavedSeat): void;
}

export interface TableScreen {
  app: Navigation;
  table: Table;
  ui: TableUi;
  /** For a spectator, the seats in this room that the browser holds. */
  ownSeats: SavedSeat[];
  toggleAuto(): void;
}

/** What has been chosen for a new room. */
export interface Choices {
  rules: Rules;
  audience: "friends" | "anyone";
  strength: Strength;
  difficulty: number;
}

export interface OwnGame {
  id: string;
  /** None if it cannot be read. */
  savedSeat?: SavedSeat;
  ending?: "won" | "lost" | "over" | "gone";
}

export interface LobbyScreen {
  app: Navigation;
  ownGames: OwnGame[];
  /** The one that a dialog asks about. */
  removing?: OwnGame;
  remove(game: OwnGame): void;
  rows?: Row[];
  hasMore: boolean;
  problem?: string;
  dialog?: "friend" | "computer" | "mastermind";
  choices: Choices;
  showMore(): void;
}
