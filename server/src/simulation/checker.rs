//! Notes all that is asked and told, and in the end holds the journal to it.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use protocol::{Ending, Event, Happening, Message, RoomCode, Seat, Snapshot};
use room::audit::audit;
use room::record::Record;
use room::{CLAIM_AFTER, Room};

use super::disk::Disk;
use crate::clock::now;

/// What a request would do if it were taken.
pub type Intent = (RoomCode, Seat, IntentKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntentKind {
    Join,
    /// Agree, roll, move or guess, after this event.
    Act(u64),
    Resign,
    Claim,
}

#[derive(Default)]
pub struct Checker {
    rooms: BTreeMap<RoomCode, Told>,
    /// How many requests for each intent reached the server and were not refused.
    unrefused: HashMap<Intent, i32>,
    /// Since when a room has had both a player and a working store, in this run of the server.
    fair_since: HashMap<RoomCode, Instant>,
}

#[derive(Default)]
struct Told {
    /// Snapshots, and rooms as clients have worked them out.
    views: Vec<Snapshot>,
    events: Vec<Event>,
    /// The `seq` at which each token that was later refused had been given.
    lost_seats: Vec<u64>,
}

impl Checker {
    pub fn server_starts(&mut self) {
        self.fair_since.clear();
    }

    pub fn count(&mut self, intent: Option<Intent>, change: i32) {
        if let Some(intent) = intent {
            *self.unrefused.entry(intent).or_default() += change;
        }
    }

    pub fn server_says(&mut self, message: &Message) {
        if let Message::Seated { room, .. } = message {
            self.fair_since.entry(room.clone()).or_insert_with(now);
        }
    }

    pub fn store_refuses(&mut self, room: &RoomCode) {
        self.fair_since.entry(room.clone()).and_modify(|since| *since = now());
    }

    pub fn client_sees(&mut self, view: &Snapshot, event: Option<Event>) {
        let told = self.rooms.entry(view.room.clone()).or_default();
        told.views.push(without_presence(view.clone()));
        told.events.extend(event);
    }

    pub fn guest_loses_seat(&mut self, room: &RoomCode, seated_at: u64) {
        self.rooms.entry(room.clone()).or_default().lost_seats.push(seated_at);
    }

    /// Downtime is charged to nobody.
    pub fn match_ends(&self, record: &Record) {
        let room = record.room_after(usize::MAX);
        let owed = match room.result.as_ref().expect("the stored events are out of order").reason {
            Ending::Timeout => Duration::from_secs(room.terms.race().unwrap().turn_seconds.into()),
            Ending::Forfeit => CLAIM_AFTER,
            _ => return,
        };
        let given = self.fair_since.get(&room.room).map(|&since| now() - since);
        assert!(given >= Some(owed), "a player lost after {given:?} of {owed:?}");
    }

    pub fn verdict(self, disk: &Disk) -> Vec<Record> {
        let check = |(code, told): (&RoomCode, &Told)| {
            let record = disk.record(code);
            told.check(&record);
            for intent in record.events.iter().filter_map(|event| intent_behind(code, event)) {
                assert!(self.unrefused.get(&intent) > Some(&0), "{intent:?} was refused, and yet stored");
            }
            assert_eq!(audit(&record).err(), None);
            record
        };
        self.rooms.iter().map(check).collect()
    }
}

impl Told {
    fn check(&self, record: &Record) {
        for event in &self.events {
            assert_eq!(record.events.get(event.seq as usize - 1), Some(event), "a seen event was lost");
        }
        let mut room = Room::open(record.header.clone());
        let mut history = vec![Snapshot::clone(&room)];
        for event in &record.events {
            room.apply(event).unwrap();
            history.push(Snapshot::clone(&room));
        }
        for view in &self.views {
            assert_eq!(history.get(view.seq as usize), Some(view), "a viewer saw another match");
        }
        for &seated_at in &self.lost_seats {
            let mut later = record.events.iter().skip(seated_at as usize);
            assert!(later.any(|event| matches!(event.what, Happening::Vacated { .. })), "a token was lost");
        }
    }
}

/// `None` for an event that time or another event can cause.
fn intent_behind(room: &RoomCode, event: &Event) -> Option<Intent> {
    let (seat, kind) = match &event.what {
        Happening::Joined { seat, .. } => (*seat, IntentKind::Join),
        Happening::Proposed { seat, .. } | Happening::Rolled { seat, .. } | Happening::Moved { seat, .. } => {
            (*seat, IntentKind::Act(event.seq - 1))
        }
        Happening::Guessed { .. } => (Seat::A, IntentKind::Act(event.seq - 1)),
        Happening::Finished(outcome) => match outcome.reason {
            Ending::Resigned => (outcome.winner.map_or(Seat::A, Seat::other), IntentKind::Resign),
            Ending::Forfeit => (outcome.winner?, IntentKind::Claim),
            _ => return None,
        },
        _ => return None,
    };
    Some((room.clone(), seat, kind))
}

fn without_presence(mut view: Snapshot) -> Snapshot {
    (view.seconds_left, view.watchers) = (None, None);
    view.players.iter_mut().for_each(|player| (player.present, player.away_seconds) = (true, None));
    view
}
