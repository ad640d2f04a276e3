//! Every event of the room, seen or fetched.

use std::collections::BTreeMap;

use link::Update;
use protocol::{Event, Happening, Header, Name, Phase, RoomCode, Seat};
use room::Room;
use room::record::Record;
use words::say;

/// The names that stand for the players in a tournament's records. An organiser may hide a real name later, and this
/// client would not know.
const STAND_INS: [&str; 2] = ["Player A", "Player B"];

/// The lines of the record. Each is kept with its JSON as the server sent it, which may hold what this version cannot read.
#[derive(Default)]
pub struct Transcript {
    header: Option<(Header, String)>,
    events: BTreeMap<u64, (Event, String)>,
    /// Why the game is foul, if the server has sent two versions of one event.
    pub contradiction: Option<String>,
    /// Whether stand-ins take the place of names, as in a tournament.
    is_nameless: bool,
}

impl Transcript {
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.events.values().map(|(event, _)| event)
    }

    /// Starts from a snapshot. Before anyone has proposed, that tells all that has happened, and no record is needed.
    pub fn begin(&mut self, room: &Room) {
        self.is_nameless |= room.tournament.is_some();
        let Some(host) = room.player(Seat::A) else { return };
        if room.seq > 1 || room.phase == Phase::Finished {
            return;
        }
        if self.header.is_none() {
            let name = host.name.clone();
            let header = Header::new(room.room.clone(), room.commitment, room.terms, name, host.pledge);
            self.add_header(header, None);
        }
        if let Some(guest) = room.player(Seat::B) {
            let joined = Happening::Joined { seat: Seat::B, name: guest.name.clone(), pledge: guest.pledge };
            self.add(Event::new(1, joined, None), None);
        }
    }

    fn add_header(&mut self, mut header: Header, mut json: Option<String>) {
        if self.is_nameless {
            header.name = stand_in(Seat::A);
            json = None;
        }
        if self.header.as_ref().is_none_or(|(known, _)| *known == header) {
            let json = json.unwrap_or_else(|| header.to_json());
            self.header = Some((header, json));
        }
    }

    /// Adds an event. It has no `json` if it was made from a snapshot.
    pub fn add(&mut self, mut event: Event, mut json: Option<String>) {
        if let Happening::Joined { seat, name, .. } = &mut event.what
            && self.is_nameless
        {
            *name = stand_in(*seat);
            json = None;
        }
        let (known, line) = self.events.entry(event.seq).or_insert_with(|| (event.clone(), event.to_json()));
        if *known != event {
            self.contradiction = Some(say!("foul-event", number = event.seq));
        } else if let Some(json) = json {
            *line = json;
        }
    }

    /// Fills the gaps from a record that the server has sent, if all of it can be read. Gives false if it is of another room.
    pub fn merge(&mut self, text: &str, code: Option<&RoomCode>) -> bool {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let first = lines.next().unwrap_or_default();
        let event = |line| match Update::parse(line)? {
            Update::Event(event, json) => Some((event, json)),
            _ => None,
        };
        let events: Option<Vec<_>> = lines.map(event).collect();
        if let Some((Record { header, .. }, events)) = Record::read_whole(first.as_bytes()).ok().zip(events) {
            if code != Some(&header.room) {
                return false;
            }
            self.add_header(header, Some(first.into()));
            for (event, json) in events {
                self.add(event, Some(json));
            }
        }
        true
    }

    pub fn is_complete(&self, room: &Room) -> bool {
        self.header.is_some() && self.events.range(..=room.seq).count() as u64 == room.seq
    }

    /// The record to save.
    pub fn to_text(&self) -> String {
        let header = self.header.iter().map(|(_, json)| json);
        header.chain(self.events.values().map(|(_, json)| json)).map(|line| format!("{line}\n")).collect()
    }

    pub fn record(&self) -> Option<Record> {
        Some(Record { header: self.header.as_ref()?.0.clone(), events: self.events().cloned().collect() })
    }
}

#[expect(clippy::expect_used, reason = "the names are constants")]
fn stand_in(seat: Seat) -> Name {
    STAND_INS[seat].parse().expect("a valid name")
}

pub fn is_stand_in(name: &Name) -> bool {
    STAND_INS.contains(&name.as_str())
}
