// What the views of the lesson, the puzzles and the review are given. `app/` provides it.

import type { Download } from "#browser/download.js";
import type { Advice, Problem, Report, Review, Seat } from "#protocol/types.js";
import type { LocalDay, MistakeFact } from "#table/progress.js";
import type { Attempt } from "#ui/attempt.js";
import type { Navigation } from "#ui/screens.js";

export interface LessonScreen {
  app: Navigation;
  download: Download<Problem[]>;
  /** Counts from 1. */
  step: number;
  attempt?: Attempt;
  startGame?: () => void;
  goOn(): void;
  finish(): void;
}

export interface Puzzle {
  name?: string;
  mistake?: MistakeFact;
  before: Download<Report>;
  after?: Download<Report>;
  download?: Download<Problem>;
  attempt?: Attempt;
}

export interface PuzzlesScreen {
  app: Navigation;
  puzzle: Puzzle;
  goOn(): void;
}

export interface DailyScreen {
  app: Navigation;
  puzzle: Puzzle;
  today: LocalDay;
  day: number;
  isToday: boolean;
  /** Whether the day was chosen by its date. */
  isChosen: boolean;
  wasTried: boolean;
  result: { day: number; misses: number; isSolved: boolean; streak: number };
  dialog?: unknown;
  shareNote?: string;
}

export interface CalendarScreen {
  app: Navigation;
  monthsBack: number;
  choose(day: number): void;
}

/** A mistake, or a find, which has no `played` and no `cost`. */
export interface Highlight {
  seq: number;
  problem: Problem;
  played?: Advice;
  cost?: number;
}

export interface ReviewScreen {
  app: Navigation;
  source: string | File;
  download: Download<Review>;
  me?: Seat;
  highlights: Highlight[];
  shown?: number;
  attempt?: Attempt;
  attempts: Map<number, Attempt>;
  show(place: number): void;
}
