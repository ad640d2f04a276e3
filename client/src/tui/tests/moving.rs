use invite::SeatLink;
use protocol::{Message, RaceTerms};

use super::race::{playing, scan};
use super::*;
use crate::text::moving::SecretLink;
use crate::tui::screen::Intent;

#[test]
fn the_private_link_is_shown_only_when_asked_for_and_the_host_stays_when_it_is_used() {
    let mut player = playing(RaceTerms::levels(2, 3), FULL_COLOUR);
    assert!(scan(&player.picture(80, 24)).is_empty());
    player.types("o");
    player.sees("Private");
    player.sees("Keep this window open");
    let link = scan(&player.picture(80, 24)).remove(0);
    assert!(SeatLink::find(&link).unwrap().unwrap().seal.is_some());
    player.clicks("link as text");
    assert!(player.text().replace('\n', "").contains(&link));
    player.types("l");
    assert!(player.text_at(80, 20).contains("Make the window bigger"));
    for (width, height) in [(0, 0), (1, 1), (2, 60), (200, 2), (30, 12), (200, 60)] {
        player.picture(width, height);
    }

    player.server().tell(Message::Replaced);
    player.settle();
    player.sees("Your seat is on another device. Keep this open");
    player.press(KeyCode::Esc);
    player.sees("the game stops on every");
}

#[test]
fn the_longest_link_of_a_tunnel_can_be_scanned_in_80_by_24() {
    let invite: invite::Invite = "https://abcdefghijklmnopqrstuvwxyz.srv.us/N9RDLT".parse().unwrap();
    let bytes = protocol::Bytes32([200; 32]);
    let link = SeatLink { seal: Some((invite.code.clone(), bytes)), invite, is_place: true, token: bytes };
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.app.handle(Intent::ShowSecret(SecretLink::seat(&link, true).into()));
    assert_eq!(scan(&player.picture(80, 24)), [link.to_string()]);
}
