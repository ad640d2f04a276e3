//! Three tiny problems that teach the game by doing: sail, block and guard.

use captain::Effort;
use games::PlayStatus;
use games::board::Board;
use games::islands::Seed;
use games::race::Engine;
use games::rules::ISLANDS;
use protocol::{Direction, Moment, Order, Problem, Race, RaceTerms, Seat, Square};
use words::Label;

use crate::candidate::Rater;
use crate::level::Level;
use crate::line::Playout;
use crate::problem::advice;

const LEVEL: u8 = 6;
/// The islands in A's ocean. B's has their mirror images.
const ISLAND_SQUARES: [Square; 2] = [Square(4, 6), Square(2, 10)];
/// The throw of every lesson. It gives one order, even as the opening throw.
const DIE: u8 = 2;

struct Lesson {
    prompt: Label,
    ships: [Square; 2],
    answers: &'static [Order],
    reason: Label,
}

const LESSONS: [Lesson; 3] = [
    Lesson {
        prompt: Label("advice-lesson-sail"),
        ships: [Square(5, 7), Square(9, 7)],
        answers: &[Order::Sail(Direction::Down)],
        reason: Label("advice-lesson-sailed"),
    },
    Lesson {
        prompt: Label("advice-lesson-block"),
        ships: [Square(2, 7), Square(9, 7)],
        answers: &[Order::Launch(Square(8, 7))],
        reason: Label("advice-lesson-blocked"),
    },
    Lesson {
        prompt: Label("advice-lesson-guard"),
        ships: [Square(3, 7), Square(10, 7)],
        answers: &[Order::Launch(Square(4, 8)), Order::Launch(Square(5, 8))],
        reason: Label("advice-lesson-guarded"),
    },
];

pub fn lessons() -> Vec<Problem> {
    LESSONS.iter().filter_map(Lesson::problem).collect()
}

impl Lesson {
    fn problem(&self) -> Option<Problem> {
        let terms = RaceTerms { from: LEVEL, to: LEVEL, ..ISLANDS.usual_terms() };
        let islands =
            ISLAND_SQUARES.map(|Square(row, column)| [Square(row, column), Square(2 * LEVEL - row, column)]);
        let race = Race {
            level: LEVEL,
            board: Board::new(LEVEL).rows(islands.as_flattened()),
            paths: self.ships.map(|ship| vec![ship]),
            missiles: Some([2, 2]),
            ..Race::default()
        };
        let PlayStatus::Awaiting(next) =
            Engine::new(terms, Seed::default()).ok()?.roll(&race, Seat::A, DIE).status
        else {
            return None;
        };
        let moment = Moment { terms, race, next };
        let (&best, as_good) = self.answers.split_first()?;
        let level = Level::at(&moment).ok()?;
        let best = Rater::new(&level, Effort::DEEP).and_then(|mut it| it.rate(&[best])).ok()?;
        Some(Problem {
            moment,
            best: advice(&best, self.reason.into(), &Playout::new(&best), None),
            as_good: as_good.into(),
            worse: Vec::new(),
            tip: None,
            rating: None,
            prompt: Some(self.prompt.into()),
        })
    }
}
