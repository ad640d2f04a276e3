// Made from crates/protocol/schema.json by `npm run types`. Do not edit.

export type Action = "roll" | "move" | "guess" | "order";

export type Advice = {
  chance: number;
  line?: Line;
  order: Order;
  reason: string;
  reason_words?: Words;
  then?: Order;
};

export type Banks = { millis: number[]; running?: Seat };

export type Boards = { closest?: RoomCode; games: Snapshot[] };

export type Bytes32 = string;

export type Cause = "left" | "silent" | "not_agreed";

export type Chance = { level: number; of_a: number; seq: number };

export type CodeTerms = { length: number; symbols: number; turns: number };

export type Control =
  | "start"
  | "pause"
  | "resume"
  | "add_time"
  | "end"
  | "rename"
  | "remove"
  | "make_up_names"
  | "close_door"
  | "open_door"
  | "oversee"
  | "give_back"
  | "rehearse"
  | "send_away";

export type Create = {
  captain?: string;
  friend?: string;
  game: Game;
  listed?: boolean;
  opponent?: Opponent;
  pauses?: boolean;
  pledge?: string;
  strength?: Strength;
  terms: Offer;
};

export type CreateTournament = { game: Game; seconds: Number; terms: Offer; title: string };

export type Direction = "U" | "D" | "L" | "R";

export type Ending = "played" | "resigned" | "timeout" | "forfeit" | "abandoned";

export type Enter = { new_token?: string; token?: string; tournament: string };

export type Event = (
  | { name: Name; pledge?: Bytes32; seat: Seat; type: "joined" }
  | { seat: Seat; type: "vacated" }
  | { salt?: Bytes32; seat: Seat; terms: Terms; type: "proposed" }
  | { board: string[]; carriers: Square[]; level: number; missiles?: number[]; type: "level_started" }
  | { die: number; seat: Seat; throw: number; type: "rolled" }
  | { direction: Direction; seat: Seat; to: Square; type: "moved" }
  | { seat: Seat; target: Square; type: "launched" }
  | { level: number; score: number[]; seat: Seat; type: "level_won" }
  | { code: number[]; exact: number; misplaced: number; turn: number; type: "guessed" }
  | (Outcome & { type: "finished" })
) & { next?: Next; seq: number };

export type Figure = { at: number; value: number };

export type Find = { problem: Problem; seq: number };

export type Follow = { boards?: boolean; tournament: string };

export type Game = "missile_crisis" | "mastermind";

export type Goal = "strait" | "crossing";

export type Guess = { code: number[]; exact: number; misplaced: number };

export type Happening =
  | { name: Name; pledge?: Bytes32; seat: Seat; type: "joined" }
  | { seat: Seat; type: "vacated" }
  | { salt?: Bytes32; seat: Seat; terms: Terms; type: "proposed" }
  | { board: string[]; carriers: Square[]; level: number; missiles?: number[]; type: "level_started" }
  | { die: number; seat: Seat; throw: number; type: "rolled" }
  | { direction: Direction; seat: Seat; to: Square; type: "moved" }
  | { seat: Seat; target: Square; type: "launched" }
  | { level: number; score: number[]; seat: Seat; type: "level_won" }
  | { code: number[]; exact: number; misplaced: number; turn: number; type: "guessed" }
  | (Outcome & { type: "finished" });

export type Header = {
  commitment: Bytes32;
  format: number;
  game: Game;
  name: Name;
  pledge?: Bytes32;
  room: RoomCode;
  terms: Terms;
};

export type Hello = { features?: string[]; name: string; protocol: Number; rules?: Rules[] };

export type Idea = "sail" | "block" | "hold" | "waste" | "trap" | "guard" | "dodge";

export type Join = { pledge?: string; room: string; token?: string };

export type Line = { ending: string; ending_words?: Words; passages: Passage[] };

export type Listing = {
  game: Game;
  phase: Phase;
  players: Player[];
  quick?: boolean;
  room: RoomCode;
  terms: Terms;
};

export type Message =
  | {
      internet?: string;
      invited_only?: boolean;
      protocol: number;
      store?: Bytes32;
      temporary?: boolean;
      type: "welcome";
    }
  | { type: "pong" }
  | { room: RoomCode; seat: Seat; token: string; type: "seated" }
  | (Snapshot & { type: "snapshot" })
  | { type: "left" }
  | (Refusal & { type: "refused" })
  | { text: string; type: "record" }
  | { type: "replaced" }
  | { away_seconds?: number; claim_seconds?: number; present: boolean; seat: Seat; type: "presence" }
  | { seat: Seat; taking: boolean; type: "lesson" }
  | { name: Name; seat: Seat; type: "renamed" }
  | { count: number; type: "watchers" }
  | { seconds_left: number; stopped?: boolean; type: "clock" }
  | (Banks & { type: "banks" })
  | (Page & { type: "rooms" })
  | (Advice & { type: "hint" })
  | { seat: Seat; type: "rematch_offered" }
  | { type: "rematch_lapsed" }
  | { odds: Odds[]; type: "odds" }
  | { room: RoomCode; type: "next_room" }
  | { phrase: Phrase; seat?: Seat; type: "said" }
  | { type: "stopping" }
  | (Support & { type: "supports" })
  | { token: string; tournament: RoomCode; type: "organising" }
  | { player: number; token: string; tournament: RoomCode; type: "entered" }
  | { type: "queued" }
  | { type: "unqueued" }
  | (Standings & { type: "standings" })
  | (Place & { type: "place" })
  | (Boards & { type: "boards" })
  | { type: "removed" };

export type Mistake = { cost: number; played: Advice; problem: Problem; seq: number };

export type Moment = { next: Next; race: Race; terms: RaceTerms };

export type Name = string;

export type Next = {
  action: Action;
  directions?: Direction[];
  orders?: number;
  protected?: Square[];
  seat: Seat;
};

export type Number = number;

export type Odds = { exact: boolean; level: number; of_a: number; seq: number };

export type Offer =
  | {
      bank_seconds?: number;
      from: number;
      goal?: Goal;
      rules?: Rules;
      to: number;
      turn_days?: number;
      turn_seconds?: number;
    }
  | { length: number; symbols: number; turns?: number };

export type Opponent = "computer" | "keyboard";

export type Order = { sail: Direction } | { launch: Square };

export type Organise = {
  action: Control;
  after?: Number;
  name?: string;
  new_token?: string;
  player?: Number;
  seconds?: Number;
  token: string;
  tournament: string;
};

export type Outcome = {
  by?: Seat;
  cause?: Cause;
  code?: number[];
  reason: Ending;
  score?: number[];
  secret: Bytes32;
  winner?: Seat;
};

export type Page = { next_page?: string; rooms: Listing[] };

export type Passage = { happenings: Happening[]; text: string; text_words?: Words };

export type Phase = "waiting" | "agreeing" | "playing" | "finished";

export type Phrase = "hello" | "good_luck" | "nice_move" | "wow" | "hooray" | "good_game";

export type Place = {
  entered_as?: Name;
  game?: TournamentGame;
  name: Name;
  played: number;
  player: number;
  points: number;
  present: boolean;
  rank: number;
  second_tiebreak?: number;
  tiebreak: number;
  wait_seconds?: number;
};

export type Player = {
  away_seconds?: number;
  claim_seconds?: number;
  name: Name;
  pledge?: Bytes32;
  present: boolean;
  proposal?: Terms;
  salt?: Bytes32;
  taking_lesson?: boolean;
};

export type Practice = { line: Line; moment?: Moment };

export type Problem = {
  as_good: Order[];
  best: Advice;
  next: Next;
  prompt?: string;
  prompt_words?: Words;
  race: Race;
  rating?: number;
  terms: RaceTerms;
  tip?: Tip;
  worse: Advice[];
};

export type Race = {
  board: string[];
  level: number;
  missiles?: number[];
  paths: Square[][];
  score: number[];
  throw: number;
};

export type RaceTerms = {
  bank_seconds?: number;
  from: number;
  goal: Goal;
  rules: Rules;
  to: number;
  turn_days?: number;
  turn_seconds: number;
};

export type Reason =
  | "bad_message"
  | "unsupported_protocol"
  | "unsupported_rules"
  | "bad_name"
  | "bad_terms"
  | "bad_salt"
  | "bad_guess"
  | "no_such_room"
  | "room_full"
  | "bad_token"
  | "stale"
  | "not_your_turn"
  | "not_now"
  | "illegal_move"
  | "too_fast"
  | "server_full"
  | "unavailable";

export type Refusal = {
  id?: number;
  message: string;
  message_words?: Words;
  next_room?: RoomCode;
  phase?: Phase;
  reason: Reason;
  tournament?: RoomCode;
};

export type Replay = { events: Event[]; odds: Odds[]; start: Snapshot };

export type Report = {
  due: number;
  is_settled: boolean;
  missed?: Tip;
  next: string;
  qualities: Figure[];
  rating: number;
  ratings: Figure[];
  solved: number;
};

export type Request =
  | (Hello & { type: "hello" })
  | { type: "ping" }
  | (Create & { type: "create" })
  | (Join & { type: "join" })
  | { room: string; type: "watch" }
  | { room: string; token: string; type: "resume" }
  | { after?: Number; salt?: string; terms: Offer; type: "agree" }
  | { after: Number; type: "roll" }
  | { after: Number; direction: Direction; type: "move" }
  | { after: Number; target: Number[]; type: "launch" }
  | { after: Number; code: Number[]; type: "guess" }
  | { type: "resign" }
  | { type: "claim" }
  | { type: "leave" }
  | { type: "record" }
  | { page?: string; type: "rooms" }
  | { pledge?: string; type: "quick_match" }
  | (Seek & { type: "seek" })
  | { after: Number; type: "hint" }
  | { pledge?: string; type: "rematch" }
  | { type: "withdraw_rematch" }
  | { type: "odds" }
  | { pledge?: string; type: "reopen" }
  | { phrase: Phrase; type: "say" }
  | { taking: boolean; type: "lesson" }
  | (CreateTournament & { type: "create_tournament" })
  | (Enter & { type: "enter" })
  | (Follow & { type: "follow" })
  | { pledge?: string; type: "ready" }
  | { type: "unready" }
  | (Organise & { type: "organise" });

export type Results = {
  closing_seconds?: number;
  entrants: number;
  game: Game;
  games: TournamentGame[][];
  made_up_names: boolean;
  open: boolean;
  phase: TournamentPhase;
  players: Standing[];
  pretend?: number;
  renames?: number;
  rooms: RoomCode[];
  seconds: number;
  seconds_left?: number;
  terms: Terms;
  title: string;
  tournament: RoomCode;
};

export type Review = {
  chances: Chance[];
  finds: Find[];
  luck: number[];
  missed: Tip[];
  mistakes: Mistake[];
  names: Name[];
  play: number[];
  quality: number[];
  room: RoomCode;
  summary: string;
  summary_words?: Words;
  terms: RaceTerms;
};

export type RoomCode = string;

export type Rules = "classic" | "missiles" | "islands";

export type Seat = 0 | 1;

export type Seek = { pledge?: string; rules: Rules };

export type Snapshot = {
  banks?: Banks;
  board?: string[];
  captain?: string;
  clock_stopped?: boolean;
  commitment: Bytes32;
  game: Game;
  guesses?: Guess[];
  invite?: RoomCode;
  level?: number;
  listed?: boolean;
  missiles?: number[];
  next?: Next;
  next_room?: RoomCode;
  opponent?: Opponent;
  paths?: Square[][];
  phase: Phase;
  players: Player[];
  quick?: boolean;
  rematch_offered?: Seat;
  result?: Outcome;
  room: RoomCode;
  score?: number[];
  seconds_left?: number;
  seq: number;
  series?: number[];
  terms: Terms;
  throw?: number;
  tournament?: RoomCode;
  watchers?: number;
};

export type Square = [number, number];

export type Standing = {
  entered_as?: Name;
  name: Name;
  played: number;
  player: number;
  points: number;
  present: boolean;
  rank: number;
  second_tiebreak?: number;
  tiebreak: number;
};

export type Standings = {
  closing_seconds?: number;
  entrants: number;
  game: Game;
  made_up_names: boolean;
  open: boolean;
  phase: TournamentPhase;
  players: Standing[];
  pretend?: number;
  renames?: number;
  rooms: RoomCode[];
  seconds: number;
  seconds_left?: number;
  terms: Terms;
  title: string;
  tournament: RoomCode;
};

export type Strength = "easy" | "normal" | "hard" | "expert";

export type Support = { features?: string[]; rules?: Rules[] };

export type Terms = RaceTerms | CodeTerms;

export type Tip = { idea: Idea; text: string; text_words?: Words; title: string; title_words?: Words };

export type TournamentGame = { opponent?: Name; points?: number; room: RoomCode };

export type TournamentPhase = "waiting" | "playing" | "paused" | "finished";

export type Verdict =
  (Moment & { verdict: "unfinished" }) | (Advice & { verdict: "right" }) | (Advice & { verdict: "wrong" });

export type Words = number | string | { args?: { [name: string]: Words }; id: string };
