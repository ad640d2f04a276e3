use protocol::Odds;
use room::Room;

/// The odds in the level as an audience is shown them: never certain, while an action is awaited.
pub fn odds(room: &Room) -> Option<Odds> {
    let race = room.race.as_ref()?;
    let odds = captain::odds(room.terms.race()?, race, room.next.as_ref()?)?;
    let of_a = crate::candidate::percent(odds.of_a).clamp(1, 99);
    Some(Odds { seq: room.seq, level: race.level, of_a, exact: odds.is_exact })
}
