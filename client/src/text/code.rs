//! Mastermind codes, as people type and read them.

use protocol::{CodeTerms, printable};
use words::say;

use super::parse;

/// Reads `1234`, `1 2 3 4` or `1,2,3,4`. Ten is `0`, or `10` where the numbers are separated. Whether the
/// guess suits the game is for the rules to say.
pub fn guess(text: &str) -> Result<Vec<u8>, String> {
    let mut words = Vec::from_iter(parse::items(text));
    if let [word] = words[..]
        && word.bytes().all(|byte| byte.is_ascii_digit())
    {
        words = word.split_inclusive(|_| true).collect();
    }
    if words.is_empty() {
        return Err(say!("code-guess-empty"));
    }
    words.into_iter().map(number).collect()
}

fn number(word: &str) -> Result<u8, String> {
    match word.as_bytes() {
        b"0" | b"10" => Ok(10),
        [digit @ b'1'..=b'9'] => Ok(digit - b'0'),
        _ => Err(say!("code-not-a-number", typed = printable(word))),
    }
}

pub fn check_number(terms: CodeTerms, number: u8) -> Result<(), String> {
    games::mastermind::check_guess(terms, &vec![number; terms.length.into()]).map_err(String::from)
}

pub fn format_code(code: &[u8]) -> String {
    code.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_may_be_run_together_or_separated() {
        for text in ["1204", "1 2 0 4", "1,2,10,4", " 1, 2,\t10  4\r\n"] {
            assert_eq!(guess(text).map(|code| format_code(&code)).as_deref(), Ok("1 2 10 4"), "{text:?}");
        }
        assert_eq!(guess("10"), Ok(vec![1, 10]));
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", " , ", "12x4", "1 11", "12 34", "-1 2", "+1 2", "１２"] {
            assert!(guess(text).is_err(), "{text:?}");
        }
        assert_eq!(guess("1 \x1b"), Err("\"?\" is not a number from 1 to 10.".into()));
    }
}
