//! What a game shows of each of its players.

use protocol::{Ending, Guess, Snapshot};
use review::{Grades, Marks};
use words::{Words, words};

pub struct GameFindings {
    pub summary: Words,
    /// Each seat's play, and its costliest mistake in words.
    pub seats: Vec<(Performance, Option<Words>)>,
}

/// One player's choices, in one game or in several. A race has only turns, and Mastermind only guesses.
#[derive(Default)]
pub struct Performance {
    pub turns: Grades,
    pub guesses: usize,
    /// How many guesses had a clue to go on.
    informed: usize,
    /// How many of those contradicted a clue.
    pub contradictions: usize,
}

impl GameFindings {
    pub fn of_race(Marks { summary, grades, costliest }: Marks) -> Self {
        let plays = grades.into_iter().map(|turns| Performance { turns, ..Performance::default() });
        Self { summary, seats: plays.zip(costliest).collect() }
    }

    /// The findings of a finished Mastermind game. `None` for any other.
    pub fn of_code(end: &Snapshot) -> Option<Self> {
        let guesses = end.guesses.as_ref()?;
        let outcome = end.result.as_ref()?;
        let contradiction =
            |row: usize| Some((row, solver::ruled_out_by(&guesses[..row], &guesses[row].code)?));
        let contradictions = Vec::from_iter((0..guesses.len()).filter_map(contradiction));
        let shown = |row: usize| Vec::from_iter(guesses[row].code.iter().map(u8::to_string)).join(" ");
        let first = contradictions.first().map(|&(row, clue)| {
            let Guess { exact, misplaced, .. } = guesses[clue];
            words!(
                "workbook-against-clue",
                row = row + 1,
                guess = shown(row),
                earlier_row = clue + 1,
                earlier = shown(clue),
                exact,
                misplaced
            )
        });
        let summary = match (outcome.winner, outcome.reason) {
            (Some(_), _) => words!("workbook-code-found", row = guesses.len()),
            (None, Ending::Played) => words!("workbook-out-of-guesses"),
            (None, Ending::Resigned) => words!("workbook-gave-up"),
            (None, _) => words!("workbook-unfinished"),
        };
        let play = Performance {
            guesses: guesses.len(),
            informed: guesses.len().saturating_sub(1),
            contradictions: contradictions.len(),
            ..Performance::default()
        };
        Some(Self { summary, seats: vec![(play, first)] })
    }
}

impl Performance {
    pub fn pool(&mut self, more: &Self) {
        self.turns.pool(&more.turns);
        self.guesses += more.guesses;
        self.informed += more.informed;
        self.contradictions += more.contradictions;
    }

    /// The quality of play from 0 to 100, if there is enough to go on.
    pub fn quality(&self) -> Option<usize> {
        let fitting = 100 * (self.informed - self.contradictions) + self.informed / 2;
        fitting.checked_div(self.informed).or_else(|| self.turns.quality().map(usize::from))
    }

    /// The idea that was missed most, and its tip.
    pub fn most_missed(&self) -> Option<(Words, Words)> {
        let of_clues =
            (self.contradictions > 0).then(|| (words!("workbook-clue-idea"), words!("workbook-clue-tip")));
        of_clues.or_else(|| self.turns.most_missed().map(|tip| (tip.title, tip.text)))
    }
}
