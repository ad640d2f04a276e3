//! Mastermind, with numbers for colours.

use protocol::{Action, Bytes32, CodeTerms, Guess, Happening, Next, Reason, Refusal, Seat};
use smallvec::smallvec;
use words::words;

use crate::dice::Secret;
use crate::{PlayStatus, Ruling};

pub fn draw_code(terms: CodeTerms, secret: &Secret) -> Vec<u8> {
    (1..=terms.length)
        .map(|place| secret.draw([Bytes32::default(); 2], place.into(), terms.symbols))
        .collect()
}

/// How many numbers of `guess` are right and in place, and how many are right but elsewhere.
pub fn answer(code: &[u8], guess: &[u8]) -> (u8, u8) {
    let exact = code.iter().zip(guess).filter(|(hidden, tried)| hidden == tried).count();
    let count = |numbers: &[u8], wanted: u8| numbers.iter().filter(|&&number| number == wanted).count();
    let common: usize = CodeTerms::SIZES.map(|number| count(code, number).min(count(guess, number))).sum();
    (exact as u8, common.saturating_sub(exact) as u8)
}

pub fn check_guess(terms: CodeTerms, guess: &[u8]) -> Result<(), Refusal> {
    let CodeTerms { length, symbols, .. } = terms;
    let fault = if guess.len() != usize::from(length) {
        words!("refusal-guess-length", length, given = guess.len())
    } else if guess.iter().all(|number| (1..=symbols).contains(number)) {
        return Ok(());
    } else {
        words!("refusal-guess-numbers", symbols)
    };
    Err(Refusal::new(Reason::BadGuess, fault))
}

/// Judges the guess of turn `turn`, counted from 1.
pub fn guess(terms: CodeTerms, secret: &Secret, turn: u8, code: Vec<u8>) -> Result<Ruling, Refusal> {
    check_guess(terms, &code)?;
    let (exact, misplaced) = answer(&draw_code(terms, secret), &code);
    let status = if exact == terms.length {
        PlayStatus::Over { winner: Some(Seat::A) }
    } else if turn >= terms.turns {
        PlayStatus::Over { winner: None }
    } else {
        PlayStatus::Awaiting(Next::new(Seat::A, Action::Guess))
    };
    Ok(Ruling {
        happenings: smallvec![Happening::Guessed { turn, guess: Guess { code, exact, misplaced } }],
        status,
    })
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_repeated_number_counts_only_as_often_as_the_code_has_it() {
        assert_eq!(answer(&[1, 2, 3, 4], &[1, 1, 2, 2]), (1, 1));
        assert_eq!(answer(&[10, 10, 1], &[1, 10, 10]), (1, 2));
    }

    #[test]
    fn answers_agree_with_crossing_off_pegs() {
        let mut rng = StdRng::seed_from_u64(1970);
        for _ in 0..2000 {
            let length = rng.random_range(1..=10);
            let symbols = rng.random_range(1..=10);
            let [code, guess]: [Vec<u8>; 2] =
                [(); 2].map(|()| (0..length).map(|_| rng.random_range(1..=symbols)).collect());
            let (mut left, tried): (Vec<u8>, Vec<u8>) =
                code.iter().zip(&guess).filter(|(a, b)| a != b).unzip();
            let crossed =
                |number: &&u8| left.iter().position(|n| n == *number).map(|at| left.remove(at)).is_some();
            let misplaced = tried.iter().filter(crossed).count();
            assert_eq!(answer(&code, &guess), ((length - tried.len()) as u8, misplaced as u8));
        }
    }

    #[test]
    fn the_last_turn_wins_with_the_code_and_loses_without() {
        let terms = CodeTerms::new(4, 6);
        let secret = Secret::new(Bytes32([7; 32]));
        let code = draw_code(terms, &secret);
        let miss: Vec<u8> = code.iter().map(|number| number % 6 + 1).collect();
        assert_eq!(
            guess(terms, &secret, 10, code).unwrap().status,
            PlayStatus::Over { winner: Some(Seat::A) }
        );
        assert!(matches!(guess(terms, &secret, 9, miss.clone()).unwrap().status, PlayStatus::Awaiting(_)));
        assert_eq!(guess(terms, &secret, 10, miss).unwrap().status, PlayStatus::Over { winner: None });
    }
}
