//! The odds that spectators and replays show.

use protocol::Odds;
use room::Room;

/// The odds in the level, from 1 to 99. `None` unless an action of a race is awaited.
pub fn odds(room: &Room) -> Option<Odds> {
    let race = room.race.as_ref()?;
    let odds = captain::odds(room.terms.race()?, race, room.next.as_ref()?)?;
    let of_a = crate::candidate::percent(odds.of_a).clamp(1, 99);
    Some(Odds { seq: room.seq, level: race.level, of_a, exact: odds.is_exact })
}
