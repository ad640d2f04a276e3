//! Checks a record by deciding every act again, with the revealed secret.

use games::Few;
use games::dice::Secret;
use games::rules;
use protocol::{Ending, Event, Game, Happening, Order, Phase, Seat};
use words::say;

use crate::record::Record;
use crate::{Act, Room};

/// Why a record was not found sound. `event` is an index into its events.
#[derive(Debug, PartialEq, Eq)]
pub enum AuditError {
    /// The secret is not shown yet, so the dice cannot be checked.
    Unfinished,
    /// The record holds something that this version does not know.
    Newer,
    WrongHeader(String),
    Wrong {
        event: usize,
        why: String,
    },
}

/// The finished room, if every event is what the rules and the committed dice give.
pub fn audit(record: &Record) -> Result<Room, AuditError> {
    let Record { header, events } = record;
    if is_newer(record) {
        return Err(AuditError::Newer);
    }
    header.terms.check().map_err(|refusal| AuditError::WrongHeader(refusal.message.to_string()))?;
    if header.game != header.terms.game() {
        return Err(AuditError::WrongHeader(say!("common-foul-other-game")));
    }
    let secret = revealed_secret(record)?;

    let mut room = Room::open(header.clone());
    let mut due = Few::new().into_iter();
    for (index, event) in events.iter().enumerate() {
        let wrong = |why: String| AuditError::Wrong { event: index, why };
        if due.len() == 0 {
            let (seat, act) = cause(&room, event).map_err(wrong)?;
            due = room
                .decide(&secret, seat, act)
                .map_err(|refusal| wrong(refusal.message.to_string()))?
                .into_iter();
        }
        let expected = due.next().ok_or_else(|| wrong(say!("common-foul-no-cause")))?;
        room.check_level(&event.what).map_err(wrong)?;
        compare(event, &expected).map_err(wrong)?;
        room.apply(&expected).map_err(|gap| wrong(gap.to_string()))?;
    }
    Ok(room)
}

fn is_newer(record: &Record) -> bool {
    let has_new_rules =
        |terms: &protocol::Terms| terms.race().is_some_and(|race| rules::find(race.rules).is_none());
    let is_new = |event: &Event| match &event.what {
        Happening::Proposed { terms, .. } => has_new_rules(terms),
        Happening::Finished(outcome) => outcome.reason == Ending::Unknown,
        other => *other == Happening::Unknown,
    };
    record.header.game == Game::Unknown
        || has_new_rules(&record.header.terms)
        || record.events.iter().any(is_new)
}

fn revealed_secret(record: &Record) -> Result<Secret, AuditError> {
    for (event, Event { what, .. }) in record.events.iter().enumerate() {
        if let Happening::Finished(outcome) = what {
            let secret = Secret::new(outcome.secret);
            if secret.commitment() != record.header.commitment {
                return Err(AuditError::Wrong { event, why: say!("common-foul-other-secret") });
            }
            return Ok(secret);
        }
    }
    Err(AuditError::Unfinished)
}

/// The act that an event claims to come from.
fn cause(room: &Room, event: &Event) -> Result<(Seat, Act), String> {
    if room.phase == Phase::Finished {
        return Err(say!("common-foul-after-end"));
    }
    if event.seq != room.seq + 1 {
        return Err(say!(
            "common-foul-order",
            due = (room.seq + 1).to_string(),
            found = event.seq.to_string()
        ));
    }
    Ok(match event.what.clone() {
        Happening::Joined { seat, name, pledge } => (seat, Act::Join { name, pledge }),
        Happening::Vacated { seat } => (seat, Act::Leave),
        Happening::Proposed { seat, terms, salt } => {
            (seat, Act::Agree { terms: terms.check().map_err(|refusal| refusal.message.to_string())?, salt })
        }
        Happening::Rolled { seat, .. } => (seat, Act::Roll),
        Happening::Moved { seat, direction, .. } => (seat, Act::Order(Order::Sail(direction))),
        Happening::Launched { seat, target } => (seat, Act::Order(Order::Launch(target))),
        Happening::Guessed { guess, .. } => (Seat::A, Act::Guess(guess.code)),
        Happening::Finished(outcome) => {
            let loser = outcome.winner.map_or(Seat::A, Seat::other);
            match outcome.reason {
                Ending::Resigned => (loser, Act::Resign),
                Ending::Timeout => (loser, Act::RunOutOfTime),
                Ending::Forfeit => (loser.other(), Act::Claim),
                Ending::Abandoned => (Seat::A, Act::Leave),
                _ => return Err(say!("common-foul-not-over")),
            }
        }
        _ => return Err(say!("common-foul-no-cause")),
    })
}

fn compare(found: &Event, expected: &Event) -> Result<(), String> {
    let mut expected = expected.clone();
    // Naming the legal directions and the protected water is a courtesy, not part of the match.
    if let (Some(next), Some(told)) = (&mut expected.next, &found.next) {
        if told.directions.is_none() {
            next.directions = None;
        }
        if told.protected.is_none() {
            next.protected = None;
        }
    }
    // Why a room was abandoned depends on time and connections, which a record does not hold.
    if let (Happening::Finished(end), Happening::Finished(told)) = (&mut expected.what, &found.what)
        && end.reason == Ending::Abandoned
    {
        end.cause = told.cause;
        end.by = told.by;
    }
    match (&found.what, &expected.what) {
        _ if *found == expected => Ok(()),
        (Happening::Rolled { die, .. }, Happening::Rolled { die: fair, throw, .. }) if die != fair => {
            Err(say!("common-foul-die", throw = throw.to_string(), die, fair))
        }
        _ => Err(say!("common-foul-event", event = expected.to_json())),
    }
}
