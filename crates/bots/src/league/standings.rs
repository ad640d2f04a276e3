//! Scores with their errors. All the games of a round share their luck, so a round is one observation.

use protocol::Terms;
use serde::Serialize;

use super::{League, LeagueGame};

/// The fewest rounds from which two scores may be told apart.
const FEWEST_ROUNDS: usize = 3;

pub struct LeagueStandings {
    /// For each entrant and round: the points that they won in races, or the guesses that the code took.
    tallies: Vec<Vec<f64>>,
    faults: Vec<u32>,
    terms: Terms,
}

#[derive(Debug, Serialize)]
pub struct LeagueRow {
    pub games: usize,
    /// The share of games won, where a draw counts half. In Mastermind, fewer guesses beats each other entrant.
    pub score: f64,
    /// The standard error of the score.
    pub error: f64,
    /// The games that were lost by a fault, or given up after too many timeouts.
    pub faults: u32,
    /// In Mastermind, the mean. A code that was not found counts as one more than all the turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<f64>,
    /// The places of the entrants whose scores cannot be told from this one, with 95% confidence.
    pub like: Vec<usize>,
}

impl LeagueStandings {
    pub fn new(league: &League) -> Self {
        let count = league.entrants.len();
        Self {
            tallies: vec![vec![0.0; league.rounds as usize]; count],
            faults: vec![0; count],
            terms: league.terms,
        }
    }

    pub fn add(&mut self, game: &LeagueGame) {
        let winner = game.room.result.as_ref().and_then(|end| end.winner).map(|seat| seat as usize);
        for (seat, &place) in game.seats.iter().enumerate() {
            self.tallies[place][game.round as usize] += match (self.terms, winner) {
                (Terms::Code(_), Some(_)) => game.room.guesses.as_ref().map_or(0, Vec::len) as f64,
                (Terms::Code(terms), None) => f64::from(terms.turns) + 1.0,
                (Terms::Race(_), Some(winner)) => f64::from(winner == seat),
                (Terms::Race(_), None) => 0.5,
            };
        }
        if let Some(place) = game.trouble.as_ref().map(|trouble| trouble.entrant).or(game.withdrawn) {
            self.faults[place] += 1;
        }
    }

    /// A row for each entrant, in the league's order.
    pub fn rows(&self) -> Vec<LeagueRow> {
        let places = 0..self.tallies.len();
        let scores = Vec::from_iter(places.clone().map(|place| self.scores(place)));
        let is_code = self.terms.code().is_some();
        let row = |place: usize| LeagueRow {
            games: scores[place].len() * if is_code { 1 } else { 2 * (places.len() - 1) },
            score: mean(&scores[place]),
            error: standard_error(&scores[place]),
            faults: self.faults[place],
            guesses: is_code.then(|| mean(&self.tallies[place])),
            like: places
                .clone()
                .filter(|&other| other != place && !are_apart(&scores[place], &scores[other]))
                .collect(),
        };
        places.clone().map(row).collect()
    }

    /// An entrant's score in each round.
    fn scores(&self, place: usize) -> Vec<f64> {
        let others = (self.tallies.len() - 1) as f64;
        let score = |(round, &own): (usize, &f64)| match self.terms {
            Terms::Race(_) => own / (2.0 * others),
            Terms::Code(_) if others == 0.0 => 0.5,
            Terms::Code(_) => {
                let against = |other: &Vec<f64>| f64::from(other[round].total_cmp(&own) as i8 + 1) / 2.0;
                // The half is the draw against itself.
                (self.tallies.iter().map(against).sum::<f64>() - 0.5) / others
            }
        };
        self.tallies[place].iter().enumerate().map(score).collect()
    }
}

/// Whether two entrants' scores differ by more than luck would explain, by a paired t-test.
fn are_apart(one: &[f64], other: &[f64]) -> bool {
    let gaps = Vec::from_iter(one.iter().zip(other).map(|(a, b)| a - b));
    let freedom = gaps.len() as f64 - 1.0;
    // This is within 2% of Student's t for 95%.
    let t = 1.96 + 2.5 / freedom + 8.5 / freedom.powi(3);
    gaps.len() >= FEWEST_ROUNDS && mean(&gaps).abs() > t * standard_error(&gaps) + f64::EPSILON
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The standard error of the mean. One value says nothing of it, so that has the largest that a score can have.
fn standard_error(values: &[f64]) -> f64 {
    if values.len() < 2 {
        return 0.5;
    }
    let centre = mean(values);
    let squares = Vec::from_iter(values.iter().map(|value| (value - centre).powi(2)));
    (mean(&squares) / (values.len() - 1) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use protocol::CodeTerms;

    use super::*;

    fn rows(terms: Terms, tallies: &[&[f64]]) -> Vec<LeagueRow> {
        LeagueStandings { tallies: tallies.iter().map(|it| it.to_vec()).collect(), faults: vec![0; 3], terms }
            .rows()
    }

    #[test]
    fn a_score_has_the_error_of_its_rounds_and_a_small_gap_is_not_told_apart() {
        let race = Terms::Race(games::rules::ISLANDS.usual_terms());
        let rows = rows(race, &[&[4.0, 3.0, 4.0, 4.0], &[1.0, 1.0, 2.0, 1.0], &[1.0, 2.0, 0.0, 1.0]]);
        assert_eq!((rows[0].games, rows[0].score, rows[0].error), (16, 0.9375, 0.0625));
        assert_eq!(Vec::from_iter(rows.into_iter().map(|row| row.like)), [vec![], vec![2], vec![1]]);
    }

    #[test]
    fn in_mastermind_fewer_guesses_on_the_same_code_wins() {
        let rows = rows(Terms::Code(CodeTerms::new(4, 6)), &[&[4.0, 5.0], &[4.0, 6.0], &[11.0, 11.0]]);
        let figures =
            Vec::from_iter(rows.iter().map(|row| (row.score, row.guesses.unwrap(), row.like.len())));
        assert_eq!(figures, [(0.875, 4.5, 2), (0.625, 5.0, 2), (0.0, 11.0, 2)]);
    }
}
