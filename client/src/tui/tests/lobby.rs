use invite::Address;
use protocol::{Listing, Message, Page, Phrase, RaceTerms, Seat};

use super::*;
use crate::session::Plan;
use crate::tui::screens::lobby::LobbyScreen;

pub fn address() -> Address {
    "games.example.org".parse().unwrap()
}

pub fn in_lobby(is_following: bool) -> Tester {
    let mut player = Tester::at_menu(FULL_COLOUR);
    let profile = Profile::load(player.app.profile.files.clone(), "Cy".parse().ok());
    player.app =
        App::new(profile, Step::Lobby { address: address(), is_following, first: None }, FULL_COLOUR);
    player
}

/// A room with a free seat, and a match in play.
pub fn page() -> Page {
    let terms = RaceTerms::levels(1, 3);
    let waiting = Listing::of(&Tester::seated(Terms::Race(terms), FULL_COLOUR).server().room);
    let mut playing = Listing::of(&race::playing(terms, FULL_COLOUR).server().room);
    playing.room = "PLAYING".parse().unwrap();
    Page { rooms: vec![waiting, playing], next_page: Some("later".into()) }
}

fn watches_the_match(player: &mut Tester) -> bool {
    matches!(player.app.agenda.plan.take(), Some(Plan::Watch(invite)) if invite.code.as_str() == "PLAYING")
}

#[test]
fn the_lobby_keeps_the_choice_as_rooms_move_and_turns_pages() {
    let mut player = in_lobby(false);
    let mut page = page();
    player.app.show_page(&address(), Ok(page.clone()), player.now);
    player.looks_like("lobby");
    assert_eq!(player.app.profile.servers, [address()]);
    player.types("\n");
    assert!(matches!(player.app.agenda.plan.take(), Some(Plan::Join(_))));

    player.press(KeyCode::Down);
    page.rooms.reverse();
    player.app.show_page(&address(), Ok(page), player.now);
    player.types("\n");
    assert!(watches_the_match(&mut player));
    player.clicks("Join ");
    assert!(matches!(player.app.agenda.plan.take(), Some(Plan::Join(_))));
    player.press(KeyCode::Right);
    assert_eq!(
        player.app.screens.top_as::<LobbyScreen>().map(|it| it.wanted_page()),
        Some((&address(), Some("later".into())))
    );
}

#[test]
fn following_opens_a_live_match_and_moves_on_when_it_is_over() {
    let mut player = in_lobby(true);
    player.app.show_page(&address(), Ok(page()), player.now);
    assert!(watches_the_match(&mut player));

    let mut over = race::playing(RaceTerms::levels(1, 1), FULL_COLOUR);
    over.server().play_until(|_| false);
    over.settle();
    player.app.screens.table = over.app.screens.table.take();
    player.now = over.now;
    player.wait(Duration::from_secs(9));
    assert!(player.app.screens.table.is_some());
    player.wait(Duration::from_secs(2));
    player.sees("Waiting for the next match");
    player.app.show_page(&address(), Ok(page()), player.now);
    assert!(!watches_the_match(&mut player));
}

#[test]
fn phrases_are_said_by_number_and_can_be_muted() {
    let mut player = race::playing(RaceTerms::levels(3, 3), FULL_COLOUR);
    player.types("t");
    player.sees("2 Good luck!");
    player.types("2");
    player.server().tell(Message::Said { seat: Some(Seat::B), phrase: Phrase::Hooray });
    player.settle();
    player.sees("Hooray");
    player.sees("Ada: Good luck!");
    player.types("s");
    player.server().tell(Message::Said { seat: Some(Seat::B), phrase: Phrase::Hooray });
    player.settle();
    assert!(!player.text().contains("Hooray"));
}
