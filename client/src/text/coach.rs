//! The Mastermind coach in words. It is given the clues, and never the code.

use protocol::{CodeTerms, Guess};
use solver::{Candidates, Fact, Turn};

use super::code::format_code;
use super::{count, number};

/// So few codes are worth listing.
const FEW: usize = 6;

/// What can be said of one position.
pub struct Advice {
    pub count: u64,
    pub few: Option<Vec<Vec<u8>>>,
    /// In the order in which they are given.
    pub hints: Vec<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub text: String,
    pub guess: Option<Vec<u8>>,
}

impl Advice {
    /// Takes up to a tenth of a second.
    pub fn new(terms: CodeTerms, clues: &[Guess]) -> Self {
        let candidates = Candidates::new(terms, clues);
        let fact = candidates.fact().map(|fact| Hint { text: state(fact), guess: None });
        let guess = candidates.hint().map(|code| {
            let why = if solver::ruled_out_by(clues, &code).is_some() {
                " It cannot win, but tells the most."
            } else {
                ""
            };
            Hint { text: format!("Try {}.{why}", format_code(&code)), guess: Some(code) }
        });
        Self {
            count: candidates.count(),
            few: candidates.codes(FEW),
            hints: fact.into_iter().chain(guess).collect(),
        }
    }

    pub fn suggests(&self, guess: &[u8]) -> bool {
        self.hints.iter().any(|hint| hint.guess.as_deref() == Some(guess))
    }

    pub fn headline(&self) -> String {
        format!(
            "{} {} still possible.",
            count(self.count, "code"),
            if self.count == 1 { "is" } else { "are" }
        )
    }
}

fn state(fact: Fact) -> String {
    let an = |number| if number == 8 { "an 8".into() } else { format!("a {number}") };
    match fact {
        Fact::Absent(number) => format!("There is no {number}."),
        Fact::Present(number) => format!("There is {} somewhere.", an(number)),
        Fact::At { place, number } => format!("Place {place} is {}.", an(number)),
        Fact::NotAt { place, number } => format!("Place {place} is not {}.", an(number)),
    }
}

/// Why `guess` cannot be the code, and the index of the clue that shows it.
pub fn objection(clues: &[Guess], guess: &[u8]) -> Option<(usize, String)> {
    let index = solver::ruled_out_by(clues, guess)?;
    let clue = clues.get(index)?;
    let (exact, misplaced) = games::mastermind::answer(guess, &clue.code);
    let (turn, would, did) = (index + 1, answer(exact, misplaced), answer(clue.exact, clue.misplaced));
    let text = match clues.iter().position(|clue| clue.code == guess) {
        Some(same) => {
            return Some((same, format!("That cannot be the code: you tried it on turn {}.", same + 1)));
        }
        None => {
            format!("That cannot be the code. If it were, turn {turn} would have had {would}, not {did}.")
        }
    };
    Some((index, text))
}

pub fn answer(exact: u8, misplaced: u8) -> String {
    match (exact, misplaced) {
        (0, 0) => "no right numbers".into(),
        (_, 0) => format!("{exact} in the right place"),
        (0, _) => format!("{misplaced} in the wrong place"),
        _ => format!("{exact} in the right place and {misplaced} in the wrong place"),
    }
}

/// How a guess compares with the coach's, by the codes that each leaves on average.
pub fn grade(turn: &Turn) -> &'static str {
    match turn.expected / turn.coach_expected.max(f64::MIN_POSITIVE) {
        _ if turn.before == 1 && !turn.could_be_code => "wasted",
        ..1.1 => "great",
        ..1.6 => "good",
        ..3.0 => "fair",
        _ => "weak",
    }
}

pub fn luck(turn: &Turn) -> &'static str {
    match turn.luck {
        ..0.3 => "unlucky",
        ..0.7 => "as usual",
        ..0.9 => "lucky",
        _ => "very lucky",
    }
}

pub fn comparison(turn: &Turn, guess: &[u8]) -> String {
    let about = |codes: f64| if codes < 10.0 { format!("{codes:.1}") } else { number(codes.round() as u64) };
    let (roughly, left) = (if turn.is_estimate { "about " } else { "" }, about(turn.expected));
    let coach = if turn.coach == guess {
        "It was the coach's choice too.".into()
    } else {
        format!("The coach's choice, {}, leaves {}.", format_code(&turn.coach), about(turn.coach_expected))
    };
    format!("Codes that this guess leaves on average: {roughly}{left}. {coach}")
}

pub fn hints_used(hints: u32) -> String {
    if hints == 0 { "You used no hints.".into() } else { format!("You used {}.", count(hints, "hint")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fact_comes_before_a_guess_and_an_objection_names_its_turn() {
        let clue = |code: [u8; 3], exact, misplaced| Guess { code: code.into(), exact, misplaced };
        let clues = [clue([3, 3, 3], 0, 0), clue([1, 1, 2], 1, 2)];
        let advice = Advice::new(CodeTerms::new(3, 3), &clues[..1]);
        assert_eq!(advice.headline(), "8 codes are still possible.");
        assert_eq!(
            (advice.hints[0].text.as_str(), advice.hints[1].guess.is_some()),
            ("There is no 3.", true)
        );

        assert_eq!(Advice::new(CodeTerms::new(3, 3), &clues).few, Some(vec![vec![1, 2, 1], vec![2, 1, 1]]));
        assert_eq!(objection(&clues, &[2, 1, 1]), None);
        let why = "That cannot be the code. If it were, turn 2 would have had 2 in the right place, not 1 in the right \
            place and 2 in the wrong place.";
        assert!(objection(&clues, &[1, 1, 2]).unwrap().1.ends_with("you tried it on turn 2."));
        assert_eq!(objection(&clues, &[1, 1, 1]), Some((1, why.into())));
    }
}
