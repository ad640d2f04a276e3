//! A game by days: its time, whose turn it is, and what happened since the last visit.

use std::time::Duration;

use protocol::{Happening, Seat};
use words::{and, say};

use super::{countdown, direction, doer, name};
use crate::table::Table;

/// How many players' turns are told, of all that were missed.
const MAX_TURNS_TOLD: usize = 4;

/// A long time that is running out, like "2 days 4 hours left". Only its last minutes are counted in seconds.
pub fn days_left(left: Duration) -> String {
    let minutes = left.as_secs().div_ceil(60);
    let [days, hours, rest] = [minutes / 1440, minutes / 60 % 24, minutes % 60];
    let both = |large, count, small| if count == 0 { large } else { say!("days-two-units", large, small) };
    let time = match minutes {
        ..=5 => countdown(left),
        6..60 => say!("common-minutes", count = minutes),
        60..1440 => both(say!("common-hours", count = hours), rest, say!("common-minutes", count = rest)),
        _ => both(say!("common-days", count = days), hours, say!("common-hours", count = hours)),
    };
    say!("time-left", time)
}

/// Warns the host of a game by days that it is served only while their program runs.
pub fn hosting_days(table: &Table) -> Option<String> {
    (table.is_hosted() && table.is_player() && table.is_by_days()).then(|| say!("days-hosting"))
}

/// What happened since the last visit, in a sentence for each turn. A long absence is told by its last few.
pub fn missed(table: &Table) -> Vec<(Seat, String)> {
    let Some(room) = table.room() else { return Vec::new() };
    let mut turns: Vec<(Seat, Vec<String>)> = Vec::new();
    for event in table.missed() {
        let Some(seat) = doer(&event.what) else { continue };
        let (deed, value) = match event.what {
            Happening::Rolled { die, .. } => ("threw", die.to_string()),
            Happening::Moved { direction: way, .. } => ("sailed", direction(way)),
            Happening::LevelWon { level, .. } => ("won", level.to_string()),
            _ => ("fired", String::new()),
        };
        let words = say!("days-deed", is_you = table.me() == Some(seat), deed, value);
        match turns.last_mut() {
            Some((last, deeds)) if *last == seat && !matches!(event.what, Happening::Rolled { .. }) => {
                deeds.push(words)
            }
            _ => turns.push((seat, vec![words])),
        }
    }
    let first = turns.len().saturating_sub(MAX_TURNS_TOLD);
    let sentence = |(seat, deeds)| {
        let is_you = table.me() == Some(seat);
        (seat, say!("days-missed-turn", is_you, name = name(room, seat), deeds = and(deeds)))
    };
    turns.into_iter().skip(first).map(sentence).collect()
}

#[test]
fn days_are_counted_in_seconds_only_at_the_very_end() {
    let said = [259_199, 187_200, 86_340, 3600, 360, 299].map(|it| days_left(Duration::from_secs(it)));
    let meant = ["3 days", "2 days 4 hours", "23 hours 59 minutes", "1 hour", "6 minutes", "4:59"];
    assert_eq!(said, meant.map(|time| format!("{time} left")));
}
