// The messages of docs/protocol.md, as far as the page uses them.

export type Seat = 0 | 1;
export type Square = [row: number, column: number];
export type Direction = "U" | "D" | "L" | "R";
export type Phase = "waiting" | "agreeing" | "playing" | "finished";

export interface RaceTerms {
  from: number;
  to: number;
  goal: string;
  rules: string;
  turn_seconds: number;
}

export interface CodeTerms {
  length: number;
  symbols: number;
  turns: number;
}

export type Offer = { game: "missile_crisis"; terms: RaceTerms } | { game: "mastermind"; terms: CodeTerms };

export interface Player {
  name: string;
  present?: boolean;
  away_seconds?: number;
  pledge?: string;
  salt?: string;
  proposal?: RaceTerms;
}

export interface Next {
  seat: Seat;
  action: string;
  directions?: Direction[];
  orders?: number;
  protected?: Square[];
}

export interface Guess {
  code: number[];
  exact: number;
  misplaced: number;
}

export interface Outcome {
  reason: string;
  secret: string;
  winner?: Seat;
  score?: number[];
  code?: number[];
}

export interface Race {
  level: number;
  board: string[];
  paths: Square[][];
  score: number[];
  throw: number;
  missiles?: number[];
}

/** A snapshot, which is also how the page keeps a room. */
export type Room = Offer &
  Partial<Race> & {
    room: string;
    commitment: string;
    seq: number;
    phase: Phase;
    players: Player[];
    watchers?: number;
    next?: Next;
    seconds_left?: number;
    guesses?: Guess[];
    result?: Outcome;
    listed?: boolean;
    opponent?: string;
    series?: number[];
    rematch_offered?: Seat;
    next_room?: string;
  };

export type RaceRoom = Room & Race & { game: "missile_crisis" };
export type CodeRoom = Room & { game: "mastermind" };
export type Listing = Offer & { room: string; phase: Phase; players: Player[] };
export type Throw = { type: "rolled"; seat: Seat; die: number; throw: number };

export type RoomEvent = { seq: number; next?: Next } & (
  | { type: "joined"; seat: Seat; name: string; pledge?: string }
  | { type: "vacated"; seat: Seat }
  | { type: "proposed"; seat: Seat; terms: RaceTerms; salt?: string }
  | { type: "level_started"; level: number; board: string[]; carriers: Square[]; missiles?: number[] }
  | Throw
  | { type: "moved"; seat: Seat; direction: Direction; to: Square }
  | { type: "launched"; seat: Seat; target: Square }
  | { type: "level_won"; level: number; seat: Seat; score: number[] }
  | ({ type: "guessed"; turn: number } & Guess)
  | ({ type: "finished" } & Outcome)
);

export type Seated = { type: "seated"; room: string; seat: Seat; token: string };
export type Refusal = { type: "refused"; reason: string; message: string; id?: number; phase?: Phase };

export type Message =
  | RoomEvent
  | Seated
  | Refusal
  | ({ type: "snapshot" } & Room)
  | { type: "welcome" | "pong" | "left" | "rematch_lapsed" | "replaced" | "stopping" }
  | { type: "rooms"; rooms: Listing[]; next_page?: string }
  | { type: "record"; text: string }
  | { type: "presence"; seat: Seat; present: boolean; away_seconds?: number }
  | { type: "watchers"; count: number }
  | { type: "clock"; seconds_left: number }
  | { type: "rematch_offered"; seat: Seat }
  | { type: "next_room"; room: string }
  | { type: "said"; seat?: Seat; phrase: string };

export type Create = { type: "create"; listed?: boolean; opponent?: "computer"; strength?: string } & Offer;

/** A request that gives a seat in a room of the server's choosing. */
export type Opening = Create | { type: "quick_match" };

export type Request = { id?: number } & (
  | (Opening & { pledge?: string })
  | { type: "hello"; protocol: 1; name: string; rules: string[] }
  | { type: "ping" | "resign" | "claim" | "record" | "leave" }
  | { type: "rooms"; page?: string }
  | { type: "watch"; room: string }
  | { type: "join"; room: string; token: string; pledge: string }
  | { type: "resume"; room: string; token: string }
  | { type: "agree"; terms: RaceTerms; salt: string }
  | { type: "roll"; after: number }
  | { type: "move"; after: number; direction: Direction }
  | { type: "launch"; after: number; target: Square }
  | { type: "guess"; after: number; code: number[] }
  | { type: "rematch"; pledge: string }
  | { type: "say"; phrase: string }
);
