//! Seeded matches, for the tests and for the example `verdicts`.

use games::dice::Secret;
use games::rules::RuleSet;
use protocol::{Action, Bytes32, Header, Next, Order, Race, RaceTerms, Seat, Terms};
use room::record::Record;
use room::{Act, Room};

/// A whole match on the rules' usual terms. `choose` is asked for every order, with a seed.
pub fn played(
    rules: &RuleSet,
    seed: u32,
    choose: impl Fn(RaceTerms, &Race, &Next, u64) -> Option<Order>,
) -> Option<Record> {
    let mut secret = Bytes32::default();
    secret.0[..4].copy_from_slice(&seed.to_be_bytes());
    let secret = Secret::new(secret);
    let terms = Terms::Race(rules.usual_terms());
    let header = Header::new("ROOM".parse().ok()?, secret.commitment(), terms, "Ada".parse().ok()?, None);
    let mut room = Room::open(header.clone());
    let mut events = Vec::new();
    while room.result.is_none() {
        let (seat, act) = match (&room.next, room.seq) {
            (None, 0) => (Seat::B, Act::Join { name: "Bob".parse().ok()?, pledge: None }),
            (None, seq) => (Seat::BOTH[seq as usize - 1], Act::Agree { terms, salt: None }),
            (Some(next), _) if next.action == Action::Roll => (next.seat, Act::Roll),
            (Some(next), seq) => {
                let seed = u64::from(seed) << 16 | seq;
                (next.seat, Act::Order(choose(rules.usual_terms(), room.race.as_ref()?, next, seed)?))
            }
        };
        for event in room.decide(&secret, seat, act).ok()? {
            room.apply(&event).ok()?;
            events.push(event);
        }
    }
    Some(Record { header, events })
}
