//! Notes all that is asked and told, and in the end checks the journal against it.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use protocol::{Ending, Event, Happening, Message, RoomCode, Seat, Snapshot};
use room::audit::audit;
use room::record::Record;
use room::{CLAIM_AFTER, Room};

use super::disk::Disk;
use super::outages::Outages;
use crate::clock::{STEP, now};
use crate::store::lines::StoredRoom;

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
    /// When each room last stored an action in this run, and what its banks had spent by then.
    turns: HashMap<RoomCode, (Instant, Duration)>,
    /// The outages in this run of the server.
    pub outages: Outages,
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
        self.turns.clear();
        self.outages = Outages::default();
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

    /// Checks a stored action: nobody may be charged for time in which the server could not have taken their move.
    pub fn action_is_stored(&mut self, lines: &str) {
        let StoredRoom { room, spent, .. } = StoredRoom::restore(lines).unwrap();
        let Some(terms) = room.terms.race() else { return };
        let all_spent = spent[0] + spent[1];
        let last = self.turns.insert(room.room.clone(), (now(), all_spent));
        if let Some((since, spent_before)) = last {
            let charged = all_spent - spent_before;
            let given = self.outages.time_outside(since, now());
            assert!(charged <= given + 3 * STEP, "a bank was charged {charged:?} for {given:?}");
        }
        let Some(outcome) = &room.result else { return };
        let bank = Duration::from_secs(terms.bank_seconds.into());
        let owed = match outcome.reason {
            Ending::Timeout if !bank.is_zero() && spent[outcome.winner.unwrap().other()] >= bank => return,
            Ending::Timeout => Duration::from_secs(terms.turn_seconds.into()),
            Ending::Forfeit => CLAIM_AFTER - 3 * STEP,
            _ => return,
        };
        let since = last.map(|(since, _)| since).max(self.fair_since.get(&room.room).copied());
        let given = self.outages.time_outside(since.expect("a player lost in an empty room"), now());
        assert!(!owed.is_zero() && given >= owed, "a player lost after {given:?} of {owed:?}");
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

/// The intent that must have caused an event. `None` if time or another event can cause it.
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
    (view.seconds_left, view.clock_stopped, view.banks, view.watchers) = (None, None, None, None);
    for player in &mut view.players {
        (player.present, player.away_seconds, player.claim_seconds) = (true, None, None);
    }
    view
}
