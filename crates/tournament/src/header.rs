//! What is fixed when a tournament is made.

use std::ops::RangeInclusive;

use protocol::{Bytes32, CreateTournament, Reason, Refusal, Terms, printable};
use serde::{Deserialize, Serialize};
use words::{Words, words};

/// The lengths allowed for a tournament, with any time that is added.
pub const SECONDS: RangeInclusive<u64> = 10..=14_400;
/// The longest title, in Unicode scalar values.
pub(crate) const MAX_TITLE_LENGTH: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentHeader {
    pub title: String,
    pub terms: Terms,
    pub seconds: u64,
    /// The hash of the organiser's token.
    pub key: Bytes32,
}

impl TournamentHeader {
    pub fn new(request: &CreateTournament, key: Bytes32) -> Result<Self, Refusal> {
        let title = parse_title(&request.title)?;
        let terms = request.terms.check(request.game)?;
        if terms.is_by_days() {
            return Err(Refusal::bad_terms("A tournament's games cannot be played by days."));
        }
        let seconds = request
            .seconds
            .whole()
            .filter(|seconds| SECONDS.contains(seconds))
            .ok_or_else(|| Refusal::bad_terms(words!("refusal-tournament-length")))?;
        Ok(Self { title, terms, seconds, key })
    }
}

pub fn parse_title(typed: &str) -> Result<String, Refusal> {
    let title = typed.trim();
    let fault = if title.is_empty() {
        words!("refusal-title-empty")
    } else if title.chars().count() > MAX_TITLE_LENGTH {
        words!("refusal-title-long")
    } else if printable(title) != title {
        words!("refusal-title-control")
    } else {
        return Ok(title.into());
    };
    Err(Refusal::new(Reason::BadName, fault))
}

/// A title for the screen. One that nobody typed is stored in English, and is shown in the reader's language.
pub fn worded_title(title: &str) -> Words {
    let own = |title: &str| match title.strip_suffix(" tournament") {
        Some(game @ ("Islands" | "Classic" | "Mastermind")) => {
            words!("common-title-usual", game = game.to_lowercase())
        }
        _ => printable(title).into(),
    };
    match title.strip_prefix("Rehearsal: ") {
        Some(title) => words!("common-title-rehearsal", title = own(title)),
        None => own(title),
    }
}
