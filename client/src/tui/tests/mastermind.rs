use protocol::CodeTerms;

use super::*;

fn playing(length: u8, symbols: u8) -> Player {
    Player::seated(Terms::Code(CodeTerms::new(length, symbols)), FULL_COLOUR)
}

fn guesses(player: &mut Player) -> Vec<Vec<u8>> {
    player.server().room.guesses.iter().flatten().map(|guess| guess.code.clone()).collect()
}

#[test]
fn each_difficulty_says_how_many_codes_it_has() {
    let mut player = Player::at_menu(FULL_COLOUR);
    [KeyCode::Down, KeyCode::Down, KeyCode::Down, KeyCode::Enter]
        .into_iter()
        .for_each(|key| player.press(key));
    player.looks_like("difficulties");
}

#[test]
fn a_short_or_out_of_range_guess_says_why_and_costs_no_turn() {
    let mut player = playing(4, 6);
    player.types("127");
    player.sees("The numbers in this game go from 1 to 6.");
    player.types("\n");
    player.sees("A guess needs 4 numbers, and this one has 2.");
    player.types("345");
    player.sees("The guess is full.");
    assert!(guesses(&mut player).is_empty());
}

#[test]
fn a_guess_can_be_edited_and_brought_back() {
    let mut player = playing(4, 6);
    player.types("1234");
    [KeyCode::Backspace, KeyCode::Down, KeyCode::Left, KeyCode::Left, KeyCode::Up]
        .into_iter()
        .for_each(|key| player.press(key));
    player.types("\nl");
    player.press(KeyCode::Left);
    player.types("5\n");
    assert_eq!(guesses(&mut player), [[1, 3, 3, 6], [1, 3, 3, 5]]);
}

#[test]
fn all_ten_turns_and_the_coach_fit_at_difficulty_ten() {
    let mut player = playing(10, 10);
    player.types("1234567890\n1122334455\n");
    player.sees("Press C for the coach.");
    player.types("cl");
    player.looks_like("difficulty_10");
    (0..8).for_each(|_| player.types("l\n"));
    player.looks_like("code_lost");
}

#[test]
fn hints_come_in_steps_are_counted_and_can_win_the_game() {
    let mut player = playing(4, 6);
    player.types("1111\nh");
    assert!(!player.text().contains("Try"));
    player.types("hc");
    player.looks_like("hints");
    while player.server().room.result.is_none() {
        player.types("hhhh\n");
    }
    player.sees("You found the code");
    assert!(!player.text().contains("no hints"));
    player.types("\n");
    player.sees("► Classic");
}

#[test]
fn a_win_shows_the_code_and_offers_a_review() {
    let mut player = playing(4, 6);
    let code = games::mastermind::draw_code(CodeTerms::new(4, 6), &player.server().secret);
    player.types("1122\n3456\n");
    player.app.paste(&crate::text::code::format_code(&code), player.now);
    player.types("\n");
    player.looks_like("code_found");
    player.types("r");
    player.looks_like("review");
}

#[test]
fn a_guess_that_was_lost_with_the_connection_comes_back() {
    let mut player = playing(4, 6);
    player.types("1234");
    player.app.press(KeyCode::Enter.into(), player.now);
    player.app.table().unwrap().take_effects();
    player.server().updates.push_back(link::Update::Down(link::LinkError::Lost("there".into())));
    player.server().tell(protocol::Message::Welcome { protocol: 1 });
    player.types("\n");
    assert_eq!(guesses(&mut player), [[1, 2, 3, 4]]);
}

#[test]
fn a_guess_that_is_entered_before_the_last_answer_comes_waits_its_turn() {
    let mut player = playing(4, 6);
    for key in "1234\n1122\n".chars() {
        player.app.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) }.into(), player.now);
    }
    player.settle();
    assert_eq!(guesses(&mut player), [[1, 2, 3, 4], [1, 1, 2, 2]]);
}

#[test]
fn an_unknown_ending_is_not_called_giving_up() {
    let mut player = Player::seated(Terms::Code(CodeTerms::new(4, 6)), FULL_COLOUR);
    let end = protocol::Outcome::new(None, protocol::Ending::Unknown, player.server().secret.reveal());
    let event = protocol::Event::new(1, protocol::Happening::Finished(end), None);
    player.server().tell(protocol::Message::Event(event));
    player.settle();
    player.sees("The game is over.");
}

#[test]
fn leaving_before_a_guess_promises_nothing() {
    let mut player = Player::seated(Terms::Code(CodeTerms::new(4, 6)), FULL_COLOUR);
    player.types("q");
    assert_eq!(player.app.exit, Some(Ok(())));
}
