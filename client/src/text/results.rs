//! How a game stands, and how it ended.

use protocol::{Action, Ending, Event, Happening, Seat};
use room::Room;
use words::{decimal, say};

use super::{name, two};
use crate::table::{DiceVerdict, rules_in_play};

pub fn series(room: &Room, wins: [u32; 2]) -> String {
    let [first, second] = Seat::BOTH.map(|seat| name(room, seat));
    say!("ending-series", first, first_wins = wins[0], second, second_wins = wins[1])
}

/// Each seat's chance to win the level in per cent, and whether that is exact.
pub fn chances(room: &Room) -> Option<([u8; 2], bool)> {
    let odds = captain::odds(room.terms.race()?, room.race.as_ref()?, room.next.as_ref()?)?;
    let of_a = ((odds.of_a * 100.0).round() as u8).min(100);
    Some(([of_a, 100 - of_a], odds.is_exact))
}

/// How a room ended.
pub fn outcome(room: &Room, me: Option<Seat>) -> String {
    let Some(end) = &room.result else { return say!("ending-unfinished") };
    let without_winner =
        if end.reason == Ending::Abandoned { say!("ending-called-off") } else { say!("ending-over") };
    if let Some(guesses) = &room.guesses {
        let is_you = me == Some(Seat::A);
        let name = name(room, Seat::A);
        return match (end.winner, end.reason) {
            (Some(_), _) => say!("ending-found-code", is_you, name, count = guesses.len()),
            (None, Ending::Played) => say!("ending-out-of-turns", is_you, name),
            (None, Ending::Resigned) => say!("ending-gave-up", is_you, name),
            (None, _) => without_winner,
        };
    }
    let score = end.score.unwrap_or_default();
    let Some(winner) = end.winner else {
        return if end.reason == Ending::Played {
            say!("ending-draw", score = score[0])
        } else {
            without_winner
        };
    };
    let is_you = me == Some(winner);
    let name = name(room, winner);
    if let Some(how) = how_lost(room, end.reason, winner.other(), me) {
        return two(how, say!("ending-wins-match", is_you, name));
    }
    let won = score[winner];
    let lost = score[winner.other()];
    match room.terms.race().zip(room.race.as_ref()).map(|(terms, race)| terms.to.saturating_sub(race.level)) {
        Some(spare @ 1..) => say!("ending-wins-early", is_you, name, won, lost, spare),
        _ => say!("ending-wins-by", is_you, name, won, lost),
    }
}

/// How a match was lost, unless that was on the board.
fn how_lost(room: &Room, reason: Ending, loser: Seat, me: Option<Seat>) -> Option<String> {
    let is_you = me == Some(loser);
    let name = name(room, loser);
    let has_only_banks = room.terms.race().is_some_and(|it| it.bank_seconds > 0 && it.turn_seconds == 0);
    Some(match reason {
        Ending::Resigned => say!("ending-gave-up", is_you, name),
        Ending::Timeout if has_only_banks => say!("ending-out-of-bank", is_you, name),
        Ending::Timeout => say!("ending-out-of-time", is_you, name),
        Ending::Forfeit if room.tournament.is_some() => say!("ending-left-tournament", is_you, name),
        Ending::Forfeit => say!("ending-stayed-away", is_you, name),
        _ => return None,
    })
}

pub fn verdict(room: &Room, verdict: &DiceVerdict) -> String {
    let is_code = room.guesses.is_some();
    match verdict {
        DiceVerdict::Fair => say!("verdict-fair", is_code),
        DiceVerdict::Consistent => say!("verdict-consistent", is_code),
        DiceVerdict::Foul(why) => say!("verdict-foul", why = protocol::printable(why)),
        DiceVerdict::Unchecked => say!("verdict-unchecked"),
    }
}

/// Each player's sixes, beside what chance would give, under rules in which only a six counts.
pub fn sixes<'a>(room: &Room, events: impl IntoIterator<Item = &'a Event>) -> Vec<String> {
    if rules_in_play(room).is_none_or(|rules| rules.earns != Action::Move) {
        return Vec::new();
    }
    let mut totals = [(0u32, 0u32); 2];
    for event in events {
        if let Happening::Rolled { seat, die, .. } = event.what {
            totals[seat] = (totals[seat].0 + u32::from(die == games::dice::SIX), totals[seat].1 + 1);
        }
    }
    let line = |seat| {
        let (sixes, throws) = totals[seat];
        let expected = decimal(f64::from(throws) / f64::from(games::dice::SIDES));
        (throws > 0).then(|| say!("ending-sixes", name = name(room, seat), sixes, throws, expected))
    };
    Seat::BOTH.into_iter().filter_map(line).collect()
}
