//! What is said around the coach's own sentences, which are in [`solver::coach`].

use protocol::Guess;
use solver::coach::{self, NO_BREAK};
use words::{or, say};

pub fn row_answer(row: usize, guess: &Guess) -> String {
    say!("code-row-answer", row, answer = coach::answer(guess.exact, guess.misplaced))
}

/// What is left in a place of the grid, which counts from 0.
pub fn place_left(place: usize, left: &[u8]) -> String {
    let place = place + 1;
    match left {
        [] => say!("code-place-empty", place),
        [only] => say!("code-place-certain", place, number = only),
        _ => say!("code-place-open", place, numbers = or(left)),
    }
}

/// Wraps `text` in lines of at most `width`, except that a code is never broken.
pub fn wrap_whole(text: &str, width: usize) -> Vec<String> {
    let lines = textwrap::wrap(text, textwrap::Options::new(width).break_words(false));
    lines.iter().map(|line| line.replace(NO_BREAK, " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_stays_on_one_line_at_any_width() {
        let text =
            format!("The coach would have tried {}, which rules out more.", coach::code(&[1, 10, 3, 4]));
        for width in 0..80 {
            assert!(wrap_whole(&text, width).iter().any(|line| line.contains("1 10 3 4")), "{width}");
        }
    }
}
