//! How much of each thing one address may ask for.

use std::time::{Duration, Instant};

use words::Label;

use super::Allowance;
use crate::settings::Settings;

/// The figures from which an address's quotas follow. 0 is no limit.
#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: u32,
    wrong_codes_a_minute: u32,
    tournaments_an_hour: u32,
    writes_a_day: u32,
}

impl Limits {
    /// The limits that everyone behind a tunnel shares. They must fit a large class, and keep a stranger from filling a
    /// home computer's disk: a write is some 150 bytes.
    pub const OF_A_TUNNEL: Self = Self {
        connections: 1024,
        wrong_codes_a_minute: 1000,
        tournaments_an_hour: 8,
        writes_a_day: 1_000_000,
    };

    pub fn of_an_address(settings: &Settings) -> Self {
        Self {
            connections: settings.max_per_address,
            wrong_codes_a_minute: settings.max_wrong_codes,
            tournaments_an_hour: settings.max_per_address.div_ceil(4),
            writes_a_day: 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Quota {
    WrongCodes,
    Rooms,
    /// Seats in tournaments' games. They count apart from rooms, so that a school can enter and play in one minute.
    Pairings,
    Tournaments,
    /// Records, of which a page asks for one each time that it is reloaded.
    Records,
    /// Reviews, replays and puzzles that were not in the cache, and requests for the odds.
    Analyses,
    /// The cost of questions to the coach, and about problems and progress.
    Coaching,
    /// Requests that may store something.
    Writes,
}

impl Quota {
    /// The allowance of an address that has used none of it.
    pub(super) fn allowance(self, limits: Limits, now: Instant) -> Allowance {
        let rooms = limits.connections;
        let (count, minutes) = match self {
            Self::WrongCodes => (limits.wrong_codes_a_minute, 1),
            Self::Rooms | Self::Pairings => (rooms, 1),
            Self::Tournaments => (limits.tournaments_an_hour, 60),
            Self::Records => (rooms.saturating_mul(4), 1),
            Self::Analyses => (rooms.div_ceil(2), 1),
            Self::Coaching => (rooms.saturating_mul(24), 1),
            Self::Writes => (limits.writes_a_day, 24 * 60),
        };
        Allowance::new(count, Duration::from_mins(minutes), now)
    }

    pub(super) fn refusal_message(self) -> Label {
        match self {
            Self::WrongCodes => Label("refusal-too-many-codes"),
            Self::Rooms => Label("refusal-too-many-games"),
            Self::Pairings => Label("refusal-too-many-pairings"),
            Self::Tournaments => Label("refusal-too-many-tournaments"),
            Self::Records => Label("refusal-too-many-records"),
            Self::Analyses => Label("refusal-too-many-reviews"),
            Self::Coaching => Label("refusal-too-many-questions"),
            Self::Writes => Label("refusal-too-much-play"),
        }
    }
}
