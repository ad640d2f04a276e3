use protocol::{Action, Goal, Message, RaceTerms, Seat};
use ratatui::style::Modifier;
use room::{Act, Room};

use super::*;

pub fn playing(terms: RaceTerms, palette: Palette) -> Tester {
    let mut player = Tester::seated(Terms::Race(terms), palette);
    player.server().guest_joins("Zoë 李雷 of the Long Name");
    player.server().guest_proposes(terms);
    player.types("\n");
    player
}

fn has_a_six(room: &Room) -> bool {
    room.awaits(Seat::A) == Some(Action::Move)
}

/// A race in open water, with a path behind each carrier.
pub fn at_a_six(level: u8, palette: Palette) -> Tester {
    let mut player = playing(RaceTerms::levels(level, level), palette);
    player.server().play_until(|room| has_a_six(room) && room.race.as_ref().unwrap().paths[0].len() > 2);
    player.server().tell(Message::Watchers { count: 2 });
    player.settle();
    player
}

/// Reads the screen as a camera would, on a terminal that is light on dark.
pub fn scan(picture: &Buffer) -> Vec<String> {
    const DOT: usize = 4;
    let is_bright = |x: usize, y: usize| {
        let cell = &picture[((x / DOT) as u16, (y / DOT / 2) as u16)];
        let is_ink = ["█", ["▀", "▄"][y / DOT % 2]].contains(&cell.symbol());
        match if is_ink { cell.fg } else { cell.bg } {
            Color::Rgb(_, green, _) => green > 128,
            _ => is_ink != cell.modifier.contains(Modifier::REVERSED),
        }
    };
    let width = usize::from(picture.area.width) * DOT;
    let height = usize::from(picture.area.height) * DOT * 2;
    let mut image = rqrr::PreparedImage::prepare_from_bitmap(width, height, |x, y| !is_bright(x, y));
    image.detect_grids().iter().map(|grid| grid.decode().unwrap().1).collect()
}

#[test]
fn the_qr_code_is_the_link_and_gives_way_in_a_small_window() {
    const LINK: &str = "http://192.168.1.5:1962/rooms/KQ7M2X";
    for colours in [Colours::All, Colours::None] {
        let player = Tester::seated(Terms::Race(RaceTerms::levels(1, 3)), Palette { colours, ..FULL_COLOUR });
        assert_eq!([scan(&player.picture(80, 24)), scan(&player.picture(140, 40))], [[LINK], [LINK]]);
        for (width, height) in [(70, 24), (80, 16)] {
            assert!(scan(&player.picture(width, height)).is_empty());
            assert!(player.text_at(width, height).contains(LINK));
        }
    }
}

#[test]
fn a_match_from_the_invite_to_the_end() {
    let mut player = Tester::seated(Terms::Race(RaceTerms::levels(1, 3)), LETTERS);
    player.looks_like("invite");
    player.server().guest_joins("Bo");
    player.server().guest_proposes(RaceTerms::levels(2, 4));
    player.settle();
    player.looks_like("terms");

    player.presses(&[KeyCode::Down, KeyCode::Left, KeyCode::Enter]);
    player.sees("Waiting for Bo to accept.");
    player.server().guest_proposes(RaceTerms::levels(2, 3));
    player.settle();
    player.looks_like("level_2");

    player.server().play_until(|room| room.race.as_ref().unwrap().level == 3);
    player.settle();
    player.looks_like("level_won");
    player.press_after(100, KeyCode::Char(' '));
    player.sees("level 2!");
    player.types("x");
    player.sees("LEVEL 3");

    player.server().play_until(|_| false);
    player.settle();
    player.wait(Duration::from_secs(2));
    player.looks_like("match_over");
}

#[test]
fn level_ten_fits_and_marks_the_moves() {
    let mut player = at_a_six(10, LETTERS);
    player.looks_like("level_10");
    player.types("?");
    player.looks_like("race_help");
}

#[test]
fn shared_squares_show_both_players() {
    let mut terms = RaceTerms::levels(6, 6);
    terms.goal = Goal::Crossing;
    let mut player = playing(terms, LETTERS);
    let mut room = protocol::Snapshot::clone(&player.server().room);
    // A has been to the strait and turned back, and B is on it.
    let down_the_middle = |rows: &[u8]| rows.iter().map(|&row| protocol::Square(row, 7)).collect();
    room.race.as_mut().unwrap().paths = [down_the_middle(&[4, 5, 6, 5]), down_the_middle(&[8, 7, 6])];
    let mut shown = |room: &protocol::Snapshot| {
        player.server().tell(Message::Snapshot(Box::new(room.clone())));
        player.settle();
        player.text()
    };
    assert!(shown(&room).contains("░░ B ░░"));
    room.race.as_mut().unwrap().paths[1].push(protocol::Square(5, 7));
    let both = shown(&room);
    assert!(both.contains("░░a~b░░") && both.contains("~ A★B ~"), "{both}");
}

#[test]
fn a_held_key_spends_no_move_and_shows_no_error() {
    let mut player = playing(RaceTerms::levels(5, 5), LETTERS);
    player.press(KeyCode::Down);
    player.sees("Your turn.");
    player.server().play_until(has_a_six);
    for pause in [500, 30, 30, 30] {
        player.press_after(pause, KeyCode::Down);
    }
    player.types("  ");
    player.sees("A six! Sail down.");

    player.types("L");
    player.sees("There is no water that way, so go down.");
    player.types("D");
    assert_eq!(player.server().room.race.as_ref().unwrap().paths[0].len(), 2);
}

#[test]
fn resigning_and_quitting_ask_first() {
    let mut player = playing(RaceTerms::levels(3, 3), LETTERS);
    player.types("q");
    player.looks_like("host_quits");
    player.types("ngn");
    assert!(player.app.agenda.exit.is_none() && player.server().room.result.is_none());
    player.types("gy");
    player.sees("You gave up.");
}

#[test]
fn time_away_and_the_clock_are_shown_until_the_win_can_be_claimed() {
    let mut terms = RaceTerms::levels(4, 4);
    terms.turn_seconds = 120;
    let mut player = playing(terms, LETTERS);
    player.server().tell(Message::Presence {
        seat: Seat::B,
        present: false,
        away_seconds: None,
        claim_seconds: Some(60),
    });
    player.settle();
    player.types("c");
    player.wait(Duration::from_millis(60_200));
    player.looks_like("away");
    player.types("c");
    player.sees("Claim the win?");
    player.types("n");
    assert!(player.server().room.result.is_none());
    player.types("cy");
    player.sees("stayed away. You win the match.");
}

#[test]
fn a_record_is_stepped_through_both_ways() {
    let mut played = playing(RaceTerms::levels(1, 2), LETTERS);
    played.server().play_until(|room| room.race.as_ref().unwrap().level == 2);
    played.server().act(Seat::B, Act::Resign);

    let mut player = Tester::at_menu(LETTERS);
    let record = &played.server().record;
    player.app.profile.files.save_record(&record.header.room, &record.to_text(), Seat::A, false).unwrap();
    player.app = App::new(Profile::load(player.app.profile.files.clone(), None), Step::Menu, LETTERS);
    player.clicks("More");
    player.clicks("Past games");
    player.sees("1 won, 0 lost, 0 drawn");
    player.types("\n");
    let first = player.text();
    player.press(KeyCode::Right);
    player.looks_like("replay");
    player.press(KeyCode::Left);
    assert_eq!(player.text(), first);
    player.press(KeyCode::End);
    player.sees("gave up. You win the match.");
}

#[test]
fn edits_survive_the_other_player_accepting_the_offer() {
    let mut player = Tester::seated(Terms::Race(RaceTerms::levels(1, 3)), LETTERS);
    player.server().guest_joins("Bo");
    player.press(KeyCode::Right);
    player.server().guest_proposes(RaceTerms::levels(1, 3));
    player.types("\n");
    assert_eq!(player.server().room.players[0].proposal, Some(Terms::Race(RaceTerms::levels(2, 3))));
}

#[test]
fn a_host_is_asked_before_the_invite_is_ended() {
    let mut player = Tester::seated(Terms::Race(RaceTerms::levels(1, 3)), LETTERS);
    player.press(KeyCode::Esc);
    player.sees("The game will be called off");
    player.server().guest_joins("Bo");
    player.settle();
    assert!(!player.text().contains("Leave the game?"));
}

#[test]
fn help_gives_way_to_a_clock_which_stays_in_view_without_a_link() {
    let mut terms = RaceTerms::levels(1, 1);
    terms.turn_seconds = 20;
    terms.goal = Goal::Crossing;
    let mut player = Tester::seated(Terms::Race(terms), LETTERS);
    player.server().guest_joins("Bo");
    player.types("\n?");
    player.sees("Any key go back");
    player.server().guest_proposes(terms);
    player.settle();
    player.sees("0:20 left");
    assert_eq!(player.text().matches('★').count(), 2, "{}", player.text());

    player.app.receive(link::Update::Down(link::LinkError::Lost("there".into())), player.now);
    player.wait(Duration::from_secs(5));
    player.sees("0:15 left");
    player.types("g");
    player.sees("You can give up once the connection is back.");
}

#[test]
fn no_term_is_accepted_unseen() {
    let mut terms = RaceTerms::levels(1, 3);
    let mut player = Tester::seated(protocol::Terms::Race(terms), LETTERS);
    player.server().guest_joins("Bo");
    player.settle();
    terms.bank_seconds = 60;
    player.server().guest_proposes(terms);
    player.settle();
    player.press_after(100, KeyCode::Enter);
    assert!(player.server().room.race.is_none(), "the terms had only just changed");

    for (rows, is_seen) in [(9, false), (24, true)] {
        let mut terminal = ratatui::Terminal::new(ratatui::backend::TestBackend::new(80, rows)).unwrap();
        terminal.draw(|frame| player.app.input.targets = player.app.draw(frame, player.now)).unwrap();
        player.press(KeyCode::Enter);
        assert_eq!(player.server().room.race.is_some(), is_seen);
    }
}
