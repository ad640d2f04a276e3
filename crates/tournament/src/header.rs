//! What is fixed when a tournament is made.

use std::ops::RangeInclusive;

use protocol::{Bytes32, CreateTournament, Reason, Refusal, Terms, printable};
use serde::{Deserialize, Serialize};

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
            return Err(Refusal::new(Reason::BadTerms, "A tournament's games cannot be played by days."));
        }
        let seconds =
            request.seconds.whole().filter(|seconds| SECONDS.contains(seconds)).ok_or_else(|| {
                Refusal::new(
                    Reason::BadTerms,
                    "A tournament lasts from 10 seconds to 4 hours (14400 seconds).",
                )
            })?;
        Ok(Self { title, terms, seconds, key })
    }
}

pub fn parse_title(typed: &str) -> Result<String, Refusal> {
    let title = typed.trim();
    let fault = if title.is_empty() {
        "A title needs at least one letter."
    } else if title.chars().count() > MAX_TITLE_LENGTH {
        "A title can have at most 80 letters."
    } else if printable(title) != title {
        "A title cannot hold control characters."
    } else {
        return Ok(title.into());
    };
    Err(Refusal::new(Reason::BadName, fault))
}
