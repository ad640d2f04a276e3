use std::time::Duration;

use games::dice::Secret;
use link::{LinkError, Update};
use protocol::{Bytes32, Happening, Message, RaceTerms, Reason, Refusal, Snapshot};
use room::Act;

use super::fake_server::FakeServer;
use super::timing::{AUTO_PAUSE, RECORD_LIMIT};
use super::*;

struct Game {
    server: FakeServer,
    table: Table,
    now: Instant,
}

impl Game {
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
    fn settle(&mut self) -> Option<Change> {
        let mut change = None;
        while let Some(update) = self.server.serve(&mut self.table) {
            change = self.table.receive(update, self.now).or(change);
        }
        change
    }

    /// Whatever was on its way is lost.
    fn reconnect(&mut self) -> Option<Change> {
        self.server.updates = [Update::Down(LinkError::Lost("there".into()))].into();
        self.server.tell(Message::Welcome { protocol: 1 });
        self.settle()
    }

    fn receive(&mut self, message: Message) -> Option<Change> {
        self.table.receive(Update::Message(message), self.now)
    }

    /// Puts someone who has only just connected in the table's place.
    fn arrive(&mut self, entry: Entry) {
        self.table = Table::new(entry, Location::Remote("there".parse().unwrap()), None, self.now);
        self.receive(Message::Welcome { protocol: 1 });
    }

    fn is_foul(&self) -> bool {
        matches!(self.table.verdict, Some(Verdict::Foul(_)))
    }
}

#[test]
fn the_commitments_are_on_disk_before_the_salt_is_sent() {
    let game = Game::started();
    let position = |is_it: fn(&Effect) -> bool| game.server.effects.iter().position(is_it).unwrap();
    let noted = position(|effect| matches!(effect, Effect::SaveSeat(saved) if saved.commitments.is_some()));
    assert!(noted < position(|effect| matches!(effect, Effect::Send(Request::Agree { .. }))));
}

#[test]
fn throws_that_were_missed_while_away_are_checked_too() {
    let mut game = Game::started();
    game.server.play_until(|_| false);
    assert_eq!(game.reconnect(), Some(Change::Returned));
    assert_eq!(game.table.verdict, Some(Verdict::Fair));
    let saved = game.server.effects.last().unwrap();
    assert!(
        matches!(saved, Effect::SaveRecord { text, is_foul: false, .. } if *text == game.server.record.to_text())
    );
}

#[test]
fn loaded_dice_are_found_whether_they_were_seen_or_missed() {
    for is_away in [false, true] {
        let mut game = Game::started();
        let honest = std::mem::replace(&mut game.server.secret, Secret::new(Bytes32([4; 32])));
        game.server.play_until(|room| room.seq > 12);
        game.server.secret = honest;
        game.server.play_until(|_| false);
        let _ = if is_away { game.reconnect() } else { game.settle() };
        assert!(game.is_foul(), "{:?}", game.table.verdict);
    }
}

#[test]
fn a_past_that_is_told_differently_is_foul() {
    let mut game = Game::started();
    game.server.play_until(|_| false);
    game.server.record.events[0].what = Happening::Vacated { seat: Seat::A };
    game.reconnect();
    assert!(game.is_foul());
}

#[test]
fn a_changed_commitment_or_pledge_ends_the_game_with_a_warning() {
    let changes: [fn(&mut Snapshot); 3] = [
        |room| room.commitment = Bytes32([0; 32]),
        |room| room.players[0].pledge = None,
        |room| room.players[1].pledge = Some(Bytes32([0; 32])),
    ];
    for change in changes {
        let mut game = Game::started();
        let mut forged = Snapshot::clone(&game.server.room);
        change(&mut forged);
        game.server.room = forged.into();
        assert!(
            matches!(game.reconnect(), Some(Change::Exited(Exit::Failed(why))) if why.starts_with("WARNING"))
        );
    }
}

#[test]
fn a_salt_is_spent_even_if_it_was_refused() {
    let mut game = Game::seated();
    game.server.act(Seat::B, Act::Leave);
    game.table.propose(RaceTerms::levels(2, 3));
    assert!(matches!(game.settle(), Some(Change::Exited(Exit::Create(_, Some(_))))));
}

#[test]
fn automatic_throwing_keeps_its_pace_and_waits_at_a_six() {
    let mut game = Game::started();
    game.table.is_auto_throw = true;
    assert_eq!(game.table.wake_at(), Some(game.now + AUTO_PAUSE));
    game.table.tick(game.now + AUTO_PAUSE);
    game.settle();
    assert_eq!(game.table.last_throws().len(), 1);

    game.server.play_until(|room| room.awaits(Seat::A) == Some(Action::Move));
    game.settle();
    assert_eq!((game.table.awaited(), game.table.wake_at()), (Some(Action::Move), None));
}

#[test]
fn the_win_can_be_claimed_a_minute_after_the_other_player_went() {
    let mut game = Game::started();
    game.server.tell(Message::Presence { seat: Seat::B, present: false, away_seconds: Some(1) });
    assert_eq!(game.settle(), Some(Change::Presence(Seat::B)));
    assert_eq!(game.table.claim_at(), Some(game.now + Duration::from_secs(59)));
}

#[test]
fn a_server_that_keeps_the_record_back_is_still_caught_or_called_unchecked() {
    for is_loaded in [true, false] {
        let mut game = Game::started();
        let loaded = Secret::new(Bytes32([if is_loaded { 4 } else { 9 }; 32]));
        let honest = std::mem::replace(&mut game.server.secret, loaded);
        game.server.play_until(|room| room.seq > 12);
        game.settle();
        game.server.secret = honest;
        game.server.play_until(|_| false);

        let finished = Message::Snapshot(Box::new(Snapshot::clone(&game.server.room)));
        game.table.receive(Update::Message(finished), game.now);
        assert_eq!((&game.table.verdict, game.table.wake_at()), (&None, Some(game.now + RECORD_LIMIT)));
        game.table.tick(game.now + RECORD_LIMIT);
        assert_eq!((game.is_foul(), game.table.verdict == Some(Verdict::Unchecked)), (is_loaded, !is_loaded));
    }
}

#[test]
fn a_rematch_pledges_a_fresh_salt_that_is_on_disk_first_and_is_agreed_by_itself() {
    let (mut game, salt) = (Game::started(), Bytes32([5; 32]));
    game.server.play_until(|_| false);
    game.settle();
    game.server.effects.clear();
    game.table.rematch(salt);
    assert_eq!(game.settle(), Some(Change::RematchOffered(Seat::A)));
    let pledge = games::dice::hash(salt);
    assert!(
        matches!(&game.server.effects[..], [Effect::SaveSeat(saved), Effect::Send(Request::Rematch { pledge: sent })]
        if saved.next_salt == Some(salt) && *sent == Some(pledge.to_string()))
    );

    let mut next = Snapshot::clone(&Game::seated().server.room);
    (next.room, next.series, next.players[1].pledge) = ("NEXT".parse().unwrap(), Some([1, 0]), Some(pledge));
    let seated = Message::Seated { room: next.room.clone(), seat: Seat::B, token: "token".into() };
    game.table.receive(Update::Message(seated), game.now);
    assert_eq!(
        game.table.receive(Update::Message(Message::Snapshot(Box::new(next))), game.now),
        Some(Change::Entered)
    );
    assert_eq!((&game.table.verdict, game.table.series()), (&None, Some([1, 0])));
    let agreed = game.table.take_effects().pop().unwrap();
    assert!(
        matches!(agreed, Effect::Send(Request::Agree { salt: shown, .. }) if shown == Some(salt.to_string()))
    );
}

#[test]
fn a_quick_match_whose_guest_leaves_asks_again() {
    let mut game = Game::seated();
    game.table.saved_seat.as_mut().unwrap().kind = RoomKind::QUICK;
    game.server.act(Seat::B, Act::Leave);
    assert!(matches!(
        game.settle(),
        Some(Change::Exited(Exit::Create(NewRoom { kind: RoomKind::QUICK, .. }, _)))
    ));
}

#[test]
fn a_salt_that_has_been_shown_is_never_taken_to_another_room_or_seat() {
    for (room, seat) in [("OTHER", Seat::A), ("KQ7M2X", Seat::B)] {
        for is_resumed in [false, true] {
            let mut game = Game::started();
            if is_resumed {
                game.arrive(Entry::Resume(Box::new(game.table.saved_seat.clone().unwrap()), None));
            }
            let change =
                game.receive(Message::Seated { room: room.parse().unwrap(), seat, token: "token".into() });
            assert!(matches!(change, Some(Change::Exited(Exit::Failed(why))) if why.starts_with("WARNING")));
            assert!(matches!(game.table.take_effects().last(), Some(Effect::ForgetSeat)));
        }
    }
}

#[test]
fn a_spectator_who_follows_a_rematch_takes_no_answer_about_the_old_record_for_the_new_room() {
    let mut old = Game::started().server;
    old.play_until(|room| room.seq > 8);
    old.act(Seat::B, Act::Resign);
    old.record.header.room = "OLDER".parse().unwrap();
    let mut finished = Snapshot::clone(&old.room);
    (finished.room, finished.next_room) = (old.record.header.room.clone(), Some(old.room.room.clone()));

    let refusal = Message::Refused(Refusal::new(Reason::NotNow, "Too long."));
    for answer in [Message::Record { text: old.record.to_text() }, refusal] {
        let mut game = Game::started();
        game.arrive(Entry::Watch(finished.room.clone()));
        game.receive(Message::Snapshot(Box::new(finished.clone())));
        assert_eq!(game.receive(answer), None);
        game.table.take_effects();
        game.receive(Message::Snapshot(Box::new(Snapshot::clone(&game.server.room))));
        game.server.play_until(|_| false);
        game.settle();
        assert_eq!(game.table.verdict, Some(Verdict::Consistent));
    }
}

#[test]
fn a_first_join_or_watch_waits_a_while_for_a_room_that_is_unavailable() {
    let (code, name): (RoomCode, _) = ("KQ7M2X".parse().unwrap(), "Bo".parse().unwrap());
    let saved = SavedSeat::new(name, Location::Solo(None), Bytes32([7; 32]), Bytes32([2; 32]));
    for entry in [Entry::Watch(code.clone()), Entry::Join(Box::new(saved), code)] {
        let (mut game, refusal) = (Game::seated(), Refusal::new(Reason::Unavailable, "Away."));
        game.arrive(entry);
        let limit = game.now + UNAVAILABLE_LIMIT;
        while game.now < limit {
            game.table.take_effects();
            assert_eq!(game.receive(Message::Refused(refusal.clone())), None);
            game.now = game.table.wake_at().unwrap();
            game.table.tick(game.now);
            let asked = game.table.take_effects().pop();
            assert!(matches!(asked, Some(Effect::Send(Request::Join(_) | Request::Watch { .. }))));
        }
        assert_eq!(
            game.receive(Message::Refused(refusal)),
            Some(Change::Exited(Exit::Failed("Away.".into())))
        );
    }
}
