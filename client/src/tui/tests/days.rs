use link::{LinkError, Update};
use protocol::{Action, Message, Next, RaceTerms, Seat};

use super::*;
use crate::table::{SavedSeat, WhoseTurn};

#[test]
fn days_take_the_place_of_the_other_clocks() {
    let terms = RaceTerms { turn_seconds: 30, bank_seconds: 180, ..RaceTerms::levels(1, 3) };
    let mut player = Tester::seated(Terms::Race(terms), FULL_COLOUR);
    player.server().guest_joins("Bo");
    player.settle();
    let clocks = |player: &mut Tester| {
        let shown = player.app.screens.table().unwrap().terms_shown().unwrap();
        (shown.turn_seconds, shown.bank_seconds, shown.turn_days)
    };
    player.clicks("3 days");
    assert_eq!(clocks(&mut player), (0, 0, 3));
    player.looks_like("terms_by_days");
    player.clicks("5 min");
    assert_eq!(clocks(&mut player), (0, 300, 0));
}

#[test]
fn what_happened_since_stays_in_sight_through_the_automatic_throw() {
    let terms = RaceTerms { from: 8, turn_days: 3, ..games::rules::ISLANDS.usual_terms() };
    let mut player = race::playing(terms, LETTERS);
    let throws = |seat| {
        move |room: &room::Room| {
            room.seq > 8
                && room
                    .next
                    .as_ref()
                    .is_some_and(|next: &Next| (next.seat, next.action) == (seat, Action::Roll))
        }
    };
    player.server().play_until(throws(Seat::B));
    player.settle();
    player.server().play_until(throws(Seat::A));
    player.server().updates = [Update::Down(LinkError::Lost("there".into()))].into();
    player.server().tell(Message::welcome(None));
    player.settle();
    player.server().tell(Message::Clock { seconds_left: 187_200, stopped: None });
    player.server().tell(Message::Presence {
        seat: Seat::B,
        present: false,
        away_seconds: None,
        claim_seconds: None,
    });
    player.app.screens.table().unwrap().auto.is_on = true;
    player.wait(Duration::from_secs(2));
    player.wait(Duration::from_secs(2));
    assert_eq!(player.server().room.awaits(Seat::A), Some(Action::Order));
    player.looks_like("since_you_were_here");
    assert!(!player.text().contains("away"));
}

#[test]
fn a_game_that_awaits_its_player_comes_first_once_that_is_known() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    let files = player.app.profile.files.clone();
    let saved: SavedSeat = serde_json::from_str(include_str!("../../files/format-4/moved.json")).unwrap();
    for _ in 0..30 {
        files.new_seat().unwrap().write(&saved).unwrap();
    }
    player.app = App::new(Profile::load(files.clone(), None), Step::Menu, FULL_COLOUR);
    assert!(!player.text().contains("Your turn"));
    let (oldest, _) = files.free_seats().pop().unwrap();
    player.app.show_turn(oldest.clone(), Some(WhoseTurn::Own(Some(Duration::from_secs(187_200)))));
    player.looks_like("menu_your_turn");
    player.types("\n");
    player.sees("► Your turn, 2 days 4 hours left, against Ada");
    player.app.show_turn(oldest, None);
    assert!(!player.text().contains("Your turn"));
}

#[test]
fn a_game_whose_guest_came_unseen_no_longer_waits_for_a_friend() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    let files = player.app.profile.files.clone();
    let saved: SavedSeat = serde_json::from_str(include_str!("../../files/format-4/moved.json")).unwrap();
    files.new_seat().unwrap().write(&SavedSeat { opponent: None, ..saved }).unwrap();
    player.app = App::new(Profile::load(files.clone(), None), Step::Menu, FULL_COLOUR);
    player.sees("waiting");
    player.app.show_turn(files.free_seats().remove(0).0, Some(WhoseTurn::Own(None)));
    player.sees("Your turn");
    assert!(!player.text().contains("waiting"));
}
