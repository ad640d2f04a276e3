//! Every event of the room, seen or fetched, and the check of them at the end.

use std::collections::BTreeMap;

use games::dice::Secret;
use protocol::{Event, Happening, Header, Phase, Seat};
use room::Room;
use room::audit::{AuditError, audit};
use room::record::Record;

use super::ticket::Seals;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Everything follows from the values that were seen before the dice could be known.
    Fair,
    /// Everything adds up, but this viewer came too late to see those values.
    Consistent,
    Foul(String),
    Unchecked,
}

#[derive(Default)]
pub struct Transcript {
    header: Option<Header>,
    events: BTreeMap<u64, Event>,
    /// The server has told two stories.
    contradiction: Option<String>,
}

impl Transcript {
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.events.values()
    }

    /// Before anyone has proposed, a snapshot tells all that has happened, and no record is needed.
    pub fn begin(&mut self, room: &Room) {
        let Some(host) = room.player(Seat::A).filter(|_| room.seq <= 1 && room.phase != Phase::Finished)
        else {
            return;
        };
        let header =
            || Header::new(room.room.clone(), room.commitment, room.terms, host.name.clone(), host.pledge);
        self.header.get_or_insert_with(header);
        if let Some(guest) = room.player(Seat::B) {
            let joined = Happening::Joined { seat: Seat::B, name: guest.name.clone(), pledge: guest.pledge };
            self.note(&Event::new(1, joined, None));
        }
    }

    pub fn note(&mut self, event: &Event) {
        if self.events.entry(event.seq).or_insert_with(|| event.clone()) != event {
            self.contradiction = Some(format!("Event {} was told in two different ways.", event.seq));
        }
    }

    /// Fills the gaps from the server's record.
    pub fn merge(&mut self, Record { header, events }: Record) {
        self.header.get_or_insert(header);
        events.iter().for_each(|event| self.note(event));
    }

    pub fn is_complete(&self, room: &Room) -> bool {
        self.header.is_some() && self.events.range(..=room.seq).count() as u64 == room.seq
    }

    pub fn record(&self) -> Option<Record> {
        Some(Record { header: self.header.clone()?, events: self.events().cloned().collect() })
    }

    /// Needs no record, so that a server cannot hide what was seen by keeping the rest back.
    fn unfair_throw(&self, room: &Room) -> Option<String> {
        let secret = Secret::new(room.result.as_ref()?.secret);
        if secret.commitment() != room.commitment {
            return Some("The secret is not the one that was committed to.".into());
        }
        self.events().find_map(|event| match event.what {
            Happening::Rolled { die, throw, .. } if die != room.die(&secret, throw) => {
                Some(format!("Throw {throw} was not what the committed dice give."))
            }
            _ => None,
        })
    }

    /// Judges a finished room against the `seals` that were seen before play.
    pub fn verdict(&self, room: &Room, seals: Option<Seals>) -> Verdict {
        if let Some(why) = self.contradiction.clone().or_else(|| self.unfair_throw(room)) {
            return Verdict::Foul(why);
        }
        let Some(record) = self.record().filter(|_| self.is_complete(room)) else {
            return Verdict::Unchecked;
        };
        match audit(&record) {
            Ok(audited)
                if audited.result != room.result
                    || Seals::of(&audited) != seals.unwrap_or(Seals::of(room)) =>
            {
                Verdict::Foul("The record is not of the game that was played.".into())
            }
            Ok(_) if seals.is_some() => Verdict::Fair,
            Ok(_) => Verdict::Consistent,
            Err(AuditError::Wrong { why, .. } | AuditError::WrongHeader(why)) => Verdict::Foul(why),
            Err(AuditError::Unfinished) => Verdict::Foul("The record does not show the secret.".into()),
            Err(AuditError::Newer) => Verdict::Unchecked,
        }
    }
}
