//! Players, their ships and moves, and the phrases that they can say.

use std::time::Duration;

use captain::Captain;

use games::outlook::{routes, routes_after_launch};
use games::race::fuel_left;
use protocol::{Direction, Goal, Happening, Phrase, Race, Seat, Square};
use room::Room;
use words::{Label, or, say, sentences};

use super::two;
use crate::table::{FuelWarning, rules_in_play};

pub const PHRASES: [(Phrase, Label); 6] = [
    (Phrase::Hello, Label("talk-hello")),
    (Phrase::GoodLuck, Label("talk-good-luck")),
    (Phrase::NiceMove, Label("talk-nice-move")),
    (Phrase::Wow, Label("talk-wow")),
    (Phrase::Hooray, Label("talk-hooray")),
    (Phrase::GoodGame, Label("talk-good-game")),
];

pub fn letter(seat: Seat) -> &'static str {
    ["A", "B"][seat]
}

pub fn direction(way: Direction) -> String {
    say!("common-direction", way)
}

/// A player's name, with their letter if both have the same.
pub fn name(room: &Room, seat: Seat) -> String {
    let shown = |seat| Some(room::name::shown(&room::name::tidy(&room.player(seat)?.name)?));
    match (shown(seat), shown(seat.other())) {
        (Some(name), Some(other)) if name == other => format!("{name} {}", letter(seat)),
        (Some(name), _) => name,
        (None, _) => say!("player-unnamed", ship = seat),
    }
}

/// The captain who sits in a seat. A rematch swaps the seats, and a person of the same name has a pledge.
pub fn captain_in(room: &Room, seat: Seat) -> Option<&'static Captain> {
    let captain = Captain::find(room.captain.as_deref()?)?;
    let player = room.player(seat)?;
    (player.pledge.is_none() && player.name.as_str() == captain.name).then_some(captain)
}

/// How the captain plays, until their challenger has set sail. With no missiles, all captains play alike.
pub fn habit(room: &Room) -> Option<String> {
    let (seat, captain) = Seat::BOTH.into_iter().find_map(|seat| Some((seat, captain_in(room, seat)?)))?;
    let race = room.race.as_ref().filter(|race| race.missiles.is_some())?;
    let is_beginning = race.level == room.terms.race()?.from && race.paths[seat.other()].len() == 1;
    is_beginning.then(|| say!("player-habit", name = name(room, seat), style = captain.style))
}

/// The words that open a rematch.
pub fn seats_swapped(me: Option<Seat>) -> String {
    two(say!("terms-rematch"), me.map(|ship| say!("terms-own-ship", ship)))
}

/// Says that a player is away. `claim_in` is the wait until the viewer may claim the win, if the server is counting.
pub fn away(room: &Room, seat: Seat, claim_in: Option<Duration>) -> String {
    let seconds = claim_in.map(|left| left.as_millis().div_ceil(1000) as u64).filter(|&seconds| seconds > 0);
    let claim = seconds.map(|count| say!("player-claim-in", count));
    two(say!("player-is-away", name = name(room, seat)), claim)
}

pub fn directions(legal: &[Direction]) -> String {
    or(legal.iter().copied().map(direction)).into()
}

/// Who made a throw or gave an order, or won a level.
pub fn doer(what: &Happening) -> Option<Seat> {
    match *what {
        Happening::Rolled { seat, .. }
        | Happening::Moved { seat, .. }
        | Happening::Launched { seat, .. }
        | Happening::LevelWon { seat, .. } => Some(seat),
        _ => None,
    }
}

/// What its [`doer`] did, who is called `name`.
pub fn deed(what: &Happening, is_you: bool, name: &str) -> String {
    match *what {
        Happening::Rolled { die, .. } => say!("deed-threw", is_you, name, die),
        Happening::Moved { direction: way, .. } => {
            say!("deed-sailed", is_you, name, direction = direction(way))
        }
        Happening::Launched { .. } => say!("deed-fired", is_you, name),
        Happening::LevelWon { level, .. } => say!("deed-won-level", is_you, name, level),
        _ => String::new(),
    }
}

pub fn whose_turn(room: &Room, seat: Seat, me: Option<Seat>) -> String {
    say!("turn-whose", is_you = me == Some(seat), name = name(room, seat))
}

pub fn said(room: &Room, seat: Option<Seat>, phrase: Phrase) -> String {
    let phrase = PHRASES.iter().find(|known| known.0 == phrase).map_or(String::new(), |known| known.1.into());
    match seat {
        Some(seat) => say!("talk-said", name = name(room, seat), phrase),
        None => say!("talk-watcher-said", phrase),
    }
}

/// What closing `target` would do to both ships. The error says why it cannot be hit.
pub fn launch_effect(goal: Goal, race: &Race, target: Square) -> Result<String, String> {
    let both = routes(goal, race).zip(routes_after_launch(goal, race, target));
    let (before, after) = both.ok_or(Label("aim-level-over"))?;
    let after = after.map_err(|why| why.to_string())?;
    let effects = Seat::BOTH.map(|ship| match (before[ship].len(), after[ship].len()) {
        (before, moves) if before == moves => say!("aim-same-way", ship, moves),
        (before, moves) => say!("aim-longer-way", ship, moves, before),
    });
    Ok(sentences(effects).into())
}

/// A ship's fuel, where the rules limit it.
pub fn fuel(room: &Room, seat: Seat) -> Option<u8> {
    fuel_left(rules_in_play(room)?, room.race.as_ref()?, seat)
}

pub fn fuel_warning(warning: FuelWarning) -> String {
    match warning {
        FuelWarning::Low(count) => say!("turn-fuel-low", count),
        FuelWarning::Gone => say!("turn-fuel-gone"),
    }
}

pub fn taking_lesson(room: &Room, seat: Seat) -> String {
    say!("player-taking-lesson", name = name(room, seat))
}

/// Why the awaited ship did not sail.
pub fn cannot_sail(room: Option<&Room>, legal: &[Direction]) -> String {
    let has_fuel = room.and_then(|room| fuel(room, room.next.as_ref()?.seat)) != Some(0);
    say!("turn-cannot-sail", has_fuel, directions = directions(legal))
}
