//! What can go wrong with a bot, in words for a beginner.

use std::time::Duration;

use thiserror::Error;

/// The most of a bot's line that is quoted.
const QUOTED_CHARS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error(
        "The program {0} was not found. Check its spelling, and that it is installed. A file in this folder is ./{0}"
    )]
    NotFound(String),
    #[error(
        "The program {program} cannot be started: {why}. If it is a script, put its interpreter first, as in python3 bot.py"
    )]
    CannotStart { program: String, why: String },
    #[error("There is no file {0}. Check its spelling, and which folder you are in.")]
    NoFile(String),
    #[error("The bot crashed ({0}). Its last words may say why.")]
    Crashed(String),
    #[error(
        "The bot ended without answering. It must go on reading questions, in a loop, until there are no more."
    )]
    Ended,
    #[error("The bot gave no answer in {} s. It may be in an endless loop, or thinking for too long.", .0.as_secs_f32())]
    TooSlow(Duration),
    #[error("The bot read the question, but printed no answer in {} s. Every question needs one.", .0.as_secs_f32())]
    Silent(Duration),
    #[error(
        "The answer came too late, once the bot's input was closed. Most likely it was never flushed: in Python, write \
        print(..., flush=True). If you do flush each answer, the bot was a little too slow."
    )]
    Unflushed,
    #[error("The answer had no end of line, so it was never finished. Print a whole line.")]
    Unfinished,
    #[error(
        "The bot printed {0}, which is not an answer. Only answers go to standard output. Send your own notes to standard \
        error: print(..., file=sys.stderr) in Python, or console.error(...) in JavaScript."
    )]
    Stray(String),
    #[error(
        "The bot printed {0}, which has words before the answer. Print the answer alone, and give input() no prompt."
    )]
    Prompt(String),
    #[error(
        "The bot printed {0}, which is not JSON. Use json.dumps(answer) in Python, or JSON.stringify(answer) in JavaScript."
    )]
    NotJson(String),
    #[error("The bot printed {line}, but an answer looks like {example}.")]
    Misshapen { line: String, example: &'static str },
    #[error("The bot printed more than {0} bytes for one answer.")]
    Flood(u64),
    #[error("The bot's answer {line} is illegal. {why}")]
    Illegal { line: String, why: String },
}

impl Fault {
    /// Whether the whole time limit was spent on finding it out.
    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::TooSlow(_) | Self::Silent(_) | Self::Unflushed | Self::Unfinished)
    }
}

/// A bot's line, fit to show.
pub fn quote(line: &str) -> String {
    let line = line.trim();
    let more = if line.chars().count() > QUOTED_CHARS { "…" } else { "" };
    format!("`{}{more}`", protocol::printable(&String::from_iter(line.chars().take(QUOTED_CHARS))))
}
