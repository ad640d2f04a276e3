// What the views are given. `app/` provides it.

import type { Listing, Opening, Rules, Strength } from "../protocol/types.js";
import type { SavedSeat } from "../table/saved-seat.js";
import type { Table } from "../table/table.js";
import type { TableUi } from "./table.js";

/** The player's name, and the ways to another screen. */
export interface Navigation {
  name: string;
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
}

/** What has been chosen for a new room. */
export interface Choices {
  rules: Rules;
  audience: "friends" | "anyone";
  strength: Strength;
  difficulty: number;
}

export interface LobbyScreen {
  app: Navigation;
  seats: SavedSeat[];
  rooms?: Listing[];
  page?: string;
  nextPage?: string;
  problem?: string;
  setup?: "friend" | "computer" | "mastermind";
  choices: Choices;
  typedCode: string;
  turnTo(page: string | undefined): void;
}
