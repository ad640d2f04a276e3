//! Players, their ships and moves, and the phrases that they can say.

use std::time::Duration;

use captain::Captain;
pub use games::grammar::{direction, letter};
use games::outlook::{routes, routes_after_launch};
use games::race::fuel_left;
use protocol::{Direction, Goal, Happening, Phrase, Race, Seat, Square};
use room::Room;

use super::{count, list};
use crate::table::{FuelWarning, rules_in_play};

pub const PHRASES: [(Phrase, &str); 6] = [
    (Phrase::Hello, "Hello!"),
    (Phrase::GoodLuck, "Good luck!"),
    (Phrase::NiceMove, "Nice move!"),
    (Phrase::Wow, "Wow!"),
    (Phrase::Hooray, "Hooray!"),
    (Phrase::GoodGame, "Good game!"),
];
pub const SAILING_HOME: &str = "No missile can matter now, so it is a race home. Sailing for you...";

/// A player's name, with their letter if both have the same.
pub fn name(room: &Room, seat: Seat) -> String {
    let shown = |seat| room.player(seat).and_then(|player| room::name::tidy(&player.name));
    match (shown(seat), shown(seat.other())) {
        (Some(name), Some(other)) if name == other => format!("{name} {}", letter(seat)),
        (Some(name), _) => name.into(),
        (None, _) => format!("Player {}", letter(seat)),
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
    is_beginning.then(|| format!("{}: {}", captain.name, captain.style))
}

/// "You", or the player's name.
pub fn who(room: &Room, seat: Seat, me: Option<Seat>) -> String {
    if me == Some(seat) { "You".into() } else { name(room, seat) }
}

/// "You win" or "Ada wins".
pub fn wins(room: &Room, seat: Seat, me: Option<Seat>) -> String {
    format!("{} {}", who(room, seat, me), if me == Some(seat) { "win" } else { "wins" })
}

/// The words that open a rematch.
pub fn seats_swapped(me: Option<Seat>) -> String {
    let own = me.map(|seat| format!(" You are {} now.", letter(seat))).unwrap_or_default();
    format!("A rematch, with the seats swapped.{own}")
}

/// Says that a player is away. `claim_in` is the wait until the viewer may claim the win, if the server is counting.
pub fn away(room: &Room, seat: Seat, claim_in: Option<Duration>) -> String {
    let claim = match claim_in.map(|left| left.as_millis().div_ceil(1000) as u64) {
        Some(seconds @ 1..) => format!(" In {} you can claim the win.", count(seconds, "second")),
        _ => String::new(),
    };
    format!("{} is away.{claim}", name(room, seat))
}

pub fn directions(legal: &[Direction]) -> String {
    list(legal.iter().map(|&way| direction(way).to_owned()).collect(), "or")
}

/// Who did it, and the words that follow their name.
pub fn deed(what: &Happening) -> Option<(Seat, String)> {
    Some(match *what {
        Happening::Rolled { seat, die, .. } => (seat, format!("threw {die}.")),
        Happening::Moved { seat, direction: way, .. } => (seat, format!("sailed {}.", direction(way))),
        Happening::Launched { seat, .. } => (seat, "fired a missile.".into()),
        Happening::LevelWon { level, seat, .. } => (seat, format!("won level {level}!")),
        _ => return None,
    })
}

pub fn said(room: &Room, seat: Option<Seat>, phrase: Phrase) -> String {
    let text = PHRASES.iter().find(|known| known.0 == phrase).map_or("", |known| known.1);
    format!("{}: {text}", seat.map_or("A watcher".into(), |seat| name(room, seat)))
}

pub fn muting(is_muted: bool) -> &'static str {
    if is_muted { "You will not see what others say." } else { "You will see what others say." }
}

/// What closing `target` would do to both ships. The error says why it cannot be hit.
pub fn launch_effect(goal: Goal, race: &Race, target: Square) -> Result<String, String> {
    let both = routes(goal, race).zip(routes_after_launch(goal, race, target));
    let (before, after) = both.ok_or("This level is over.")?;
    let after = after.map_err(|why| why.to_string())?;
    let [a, b] = Seat::BOTH.map(|seat| match (letter(seat), before[seat].len(), after[seat].len()) {
        (ship, before, after) if before == after => {
            format!("{ship} still needs {}", count(after as u64, "move"))
        }
        (ship, before, after) => format!("{ship} needs {after} moves, not {before}"),
    });
    Ok(format!("{a}. {b}."))
}

/// A ship's fuel, where the rules limit it.
pub fn fuel(room: &Room, seat: Seat) -> Option<u8> {
    fuel_left(rules_in_play(room)?, room.race.as_ref()?, seat)
}

/// Each fits one line of 80 columns, and so covers none of the board.
pub fn fuel_warning(warning: FuelWarning) -> String {
    match warning {
        FuelWarning::Low(left) => {
            let moves = count(left, "more move");
            format!("Fuel is low! After {moves} you can only take a shortest way to the goal.")
        }
        FuelWarning::Gone => {
            "Your fuel is gone. You can still sail, but only by a shortest way to the goal.".into()
        }
    }
}

pub fn taking_lesson(room: &Room, seat: Seat) -> String {
    format!("{} is taking the lesson.", name(room, seat))
}

/// Why the awaited ship did not sail.
pub fn cannot_sail(room: Option<&Room>, legal: &[Direction]) -> String {
    match room.and_then(|room| fuel(room, room.next.as_ref()?.seat)) {
        Some(0) => format!("With no fuel you may only sail nearer, so go {}.", directions(legal)),
        _ => format!("There is no water that way, so go {}.", directions(legal)),
    }
}
