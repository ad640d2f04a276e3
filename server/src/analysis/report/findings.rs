//! What a game shows of each of its players.

use protocol::{Ending, Snapshot};
use review::{Marks, Turns};

const CLUE_IDEA: &str = "Use every clue";
const CLUE_TIP: &str =
    "Before you guess, pretend that your guess is the code. Would each earlier row have got its pegs?";

pub struct Findings {
    pub summary: String,
    /// Each seat's play, and its costliest mistake in words.
    pub seats: Vec<(Play, Option<String>)>,
}

/// One player's choices, in one game or in several. A race has only turns, and Mastermind only guesses.
#[derive(Default)]
pub struct Play {
    pub turns: Turns,
    pub guesses: usize,
    /// The guesses that had a clue to go on, and those of them that contradicted one.
    informed: usize,
    pub contradictions: usize,
}

impl Findings {
    pub fn of_race(Marks { summary, turns, costliest }: Marks) -> Self {
        let plays = turns.into_iter().map(|turns| Play { turns, ..Play::default() });
        Self { summary: summary.into(), seats: plays.zip(costliest.map(|it| it.map(String::from))).collect() }
    }

    /// `None` for a game that is not Mastermind.
    pub fn of_code(end: &Snapshot) -> Option<Self> {
        let guesses = end.guesses.as_ref()?;
        let outcome = end.result.as_ref()?;
        let contradiction =
            |row: usize| Some((row, solver::ruled_out_by(&guesses[..row], &guesses[row].code)?));
        let contradictions = Vec::from_iter((0..guesses.len()).filter_map(contradiction));
        let shown = |row: usize| Vec::from_iter(guesses[row].code.iter().map(u8::to_string)).join(" ");
        let first = contradictions.first().map(|&(row, clue)| {
            format!(
                "Guess {} ({}) could not be the code, as guess {} ({}) had {} in place and {} elsewhere.",
                row + 1,
                shown(row),
                clue + 1,
                shown(clue),
                guesses[clue].exact,
                guesses[clue].misplaced,
            )
        });
        let summary = match (outcome.winner, outcome.reason) {
            (Some(_), _) => format!("Found the code on guess {}.", guesses.len()),
            (None, Ending::Played) => "Ran out of guesses.".into(),
            (None, Ending::Resigned) => "Gave up.".into(),
            (None, _) => "Did not finish.".into(),
        };
        let play = Play {
            guesses: guesses.len(),
            informed: guesses.len().saturating_sub(1),
            contradictions: contradictions.len(),
            ..Play::default()
        };
        Some(Self { summary, seats: vec![(play, first)] })
    }
}

impl Play {
    pub fn pool(&mut self, more: &Self) {
        self.turns.pool(&more.turns);
        self.guesses += more.guesses;
        self.informed += more.informed;
        self.contradictions += more.contradictions;
    }

    /// From 0 to 100, if there is enough to go on.
    pub fn quality(&self) -> Option<usize> {
        let fitting = 100 * (self.informed - self.contradictions) + self.informed / 2;
        fitting.checked_div(self.informed).or_else(|| self.turns.quality().map(usize::from))
    }

    /// The idea that was missed most, and its tip.
    pub fn most_missed(&self) -> Option<(String, String)> {
        let of_clues = (self.contradictions > 0).then(|| (CLUE_IDEA.into(), CLUE_TIP.into()));
        of_clues.or_else(|| self.turns.most_missed().map(|tip| (tip.title.into(), tip.text.into())))
    }
}
