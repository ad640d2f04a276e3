//! Both directions of the wire, a message a line.
//!
//! A line is put to a room as a request: of seat 0 or 1 if it starts with that digit, else of a spectator.
//! `@` stands for the room's `seq`. Whatever the room takes must pass an audit. The same line is also heard
//! as a client would hear it from a server that it cannot trust.
#![no_main]

use games::dice::Secret;
use protocol::{Bytes32, Header, Message, Name, Phase, RaceTerms, Refusal, Request, Seat, Terms};
use room::audit::audit;
use room::record::Record;
use room::{Act, Room, parse_salt};

const SECRET: Bytes32 = Bytes32([7; 32]);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut table = Table::open(Terms::Race(RaceTerms::levels(1, 1)), None);
    let mut view = table.room.clone();
    for line in text.lines() {
        let seat = Seat::BOTH.into_iter().zip(['0', '1']).find(|(_, digit)| line.starts_with(*digit));
        let line = line[usize::from(seat.is_some())..].replace('@', &table.room.seq.to_string());
        if let Err(refusal) = table.ask(seat.map(|(seat, _)| seat), &line) {
            let answer = Message::Refused(refusal.answering(&line));
            assert_eq!(Message::parse(&answer.to_json()).ok(), Some(answer));
        }
        hear(&mut view, &line);
    }
    let end = if table.room.phase == Phase::Playing { Act::Resign } else { Act::Leave };
    table.act(Seat::A, end).expect("every room can end");
    assert_eq!(audit(&table.record), Ok(table.room));
});

fn hear(view: &mut Room, line: &str) {
    link::Update::parse(line);
    match Message::parse(line) {
        Ok(Message::Snapshot(snapshot)) => *view = Room::from(*snapshot),
        Ok(Message::Event(event)) => drop(view.apply(&event)),
        Ok(Message::Refused(refusal)) => assert!(!refusal.to_string().contains(char::is_control)),
        _ => {}
    }
}

struct Table {
    room: Room,
    record: Record,
}

impl Table {
    fn open(terms: Terms, pledge: Option<Bytes32>) -> Self {
        let commitment = Secret::new(SECRET).commitment();
        let header = Header::new("FUZZ".parse().unwrap(), commitment, terms, name(), pledge);
        Self { room: Room::open(header.clone()), record: Record { header, events: Vec::new() } }
    }

    fn ask(&mut self, seat: Option<Seat>, line: &str) -> Result<(), Refusal> {
        let seat = seat.filter(|&seat| self.room.player(seat).is_some());
        let (seat, act) = match (Request::parse(line)?, seat) {
            (Request::Hello(hello), _) => {
                room::support::shared_with(&hello);
                let name = room::name::parse(&hello.name)?;
                assert_eq!(room::name::tidy(&name), Some(name));
                return Ok(());
            }
            (Request::Create(create), _) => {
                *self = Self::open(create.terms.check(create.game)?, parse_salt(create.pledge.as_deref())?);
                return Ok(());
            }
            (Request::Join(join), _) => {
                (Seat::B, Act::Join { name: name(), pledge: parse_salt(join.pledge.as_deref())? })
            }
            (Request::Leave, Some(seat)) => (seat, Act::Leave),
            (request, _) => self.room.interpret(seat, &request)?,
        };
        self.act(seat, act)
    }

    fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        for event in self.room.decide(&Secret::new(SECRET), seat, act)? {
            self.room.apply(&event).unwrap();
            assert_eq!(Message::parse(&event.to_json()).ok(), Some(Message::Event(event.clone())));
            self.record.events.push(event);
        }
        Ok(())
    }
}

fn name() -> Name {
    "Ada".parse().unwrap()
}
