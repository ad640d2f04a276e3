//! What only the terminal's table does. The rest is in the scenarios.

mod scenarios;

use link::{LinkError, Update};
use protocol::{Bytes32, Message, RaceTerms, Reason, Refusal, Request, RoomCode, Snapshot, Terms};
use room::Act;

use super::fake_server::FakeServer;
use super::*;

struct Fixture {
    server: FakeServer,
    table: Table,
    now: Instant,
}

impl Fixture {
    fn seated() -> Self {
        let now = Instant::now();
        let (server, table) = FakeServer::new(Terms::Race(RaceTerms::levels(2, 3)), now);
        let mut game = Self { server, table, now };
        game.settle();
        game.server.guest_joins("Bo");
        game.settle();
        game
    }

    fn started() -> Self {
        let mut game = Self::seated();
        game.server.guest_proposes(RaceTerms::levels(2, 3));
        game.table.propose(RaceTerms::levels(2, 3));
        game.settle();
        game
    }

    /// The last change.
    fn settle(&mut self) -> Option<TableChange> {
        let mut change = None;
        while let Some(update) = self.server.serve(&mut self.table) {
            change = self.table.receive(update, self.now).or(change);
        }
        change
    }

    /// Whatever was on its way is lost.
    fn reconnect(&mut self) -> Option<TableChange> {
        self.server.updates = [Update::Down(LinkError::Lost("there".into()))].into();
        self.server.tell(Message::welcome(None));
        self.settle()
    }

    fn receive(&mut self, message: Message) -> Option<TableChange> {
        self.table.receive(Update::Message(message), self.now)
    }

    /// Puts someone who has only just connected in the table's place.
    fn arrive(&mut self, ticket: Ticket) {
        self.table = Table::new(ticket, Bytes32::default, self.now);
        self.receive(Message::welcome(None));
    }
}

fn there() -> Location {
    Location::Remote("there".parse().unwrap())
}

fn refusal(purpose: Purpose, reason: Reason, message: &str) -> Refusal {
    let mut refusal = Refusal::new(reason, message);
    refusal.id = Some((purpose as u8).into());
    refusal
}

#[test]
fn a_refusal_is_of_the_request_whose_id_it_has() {
    let mut game = Fixture::started();
    game.table.throw();
    let too_fast = refusal(Purpose::Talk, Reason::TooFast, "Slow down.");
    assert_eq!(game.receive(Message::Refused(too_fast.clone())), Some(TableChange::Refused(too_fast)));
    assert!(!game.table.is_ready(), "the throw still awaits its answer");
}

#[test]
fn the_saved_record_has_the_throws_that_were_missed_while_away() {
    let mut game = Fixture::started();
    game.server.play_until(|_| false);
    assert_eq!(game.reconnect(), Some(TableChange::Returned));
    assert_eq!(game.table.verdict(), Some(&DiceVerdict::Fair));
    let saved = game.server.effects.last().unwrap();
    assert!(
        matches!(saved, Effect::SaveRecord { text, is_foul: false, .. } if *text == game.server.record.to_text())
    );
}

#[test]
fn a_spectator_who_follows_a_rematch_takes_no_answer_about_the_old_record_for_the_new_room() {
    let mut old = Fixture::started().server;
    old.play_until(|room| room.seq > 8);
    old.act(Seat::B, Act::Resign);
    old.record.header.room = "OLDER".parse().unwrap();
    let mut finished = Snapshot::clone(&old.room);
    finished.room = old.record.header.room.clone();
    finished.next_room = Some(old.room.room.clone());

    let refusal = Message::Refused(refusal(Purpose::Record, Reason::NotNow, "Too long."));
    for answer in [Message::Record { text: old.record.to_text() }, refusal] {
        let mut game = Fixture::started();
        game.arrive(Ticket::to_watch(there(), finished.room.clone()));
        game.receive(Message::Snapshot(Box::new(finished.clone())));
        assert_eq!(game.receive(answer), None);
        game.table.take_effects();
        game.receive(Message::Snapshot(Box::new(Snapshot::clone(&game.server.room))));
        game.server.play_until(|_| false);
        game.settle();
        assert_eq!(game.table.verdict(), Some(&DiceVerdict::Consistent));
    }
}

#[test]
fn a_first_join_or_watch_waits_a_while_for_a_room_that_is_unavailable() {
    let code: RoomCode = "KQ7M2X".parse().unwrap();
    let name = "Bo".parse().unwrap();
    let saved = SavedSeat::new(name, there(), Bytes32([7; 32]), Bytes32([2; 32]));
    for entry in
        [Ticket::to_watch(there(), code.clone()), Ticket::to_play(SavedSeat { room: Some(code), ..saved })]
    {
        let mut game = Fixture::seated();
        let refusal = refusal(Purpose::Entry, Reason::Unavailable, "Away.");
        game.arrive(entry);
        let limit = game.now + UNAVAILABLE_LIMIT;
        while game.now < limit {
            game.table.take_effects();
            let news = game.table.delay().is_none().then_some(TableChange::Delayed);
            assert_eq!(game.receive(Message::Refused(refusal.clone())), news);
            game.now = game.table.wake_at().unwrap();
            game.table.tick(game.now);
            let asked = game.table.take_effects().pop();
            assert!(matches!(asked, Some(Effect::Ask(_, Request::Join(_) | Request::Watch { .. }))));
        }
        assert_eq!(
            game.receive(Message::Refused(refusal)),
            Some(TableChange::Exited(Exit::Failed("Away.".into())))
        );
    }
}
