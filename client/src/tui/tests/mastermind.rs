use protocol::CodeTerms;

use super::*;

fn playing(length: u8, symbols: u8) -> Tester {
    Tester::seated(Terms::Code(CodeTerms::new(length, symbols)), FULL_COLOUR)
}

fn guesses(player: &mut Tester) -> Vec<Vec<u8>> {
    player.server().room.guesses.iter().flatten().map(|guess| guess.code.clone()).collect()
}

#[test]
fn each_difficulty_says_how_many_codes_it_has() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.presses(&[KeyCode::Down, KeyCode::Down, KeyCode::Down, KeyCode::Enter]);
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
    player.presses(&[KeyCode::Backspace, KeyCode::Down, KeyCode::Left, KeyCode::Left, KeyCode::Up]);
    player.types("\nl");
    player.press(KeyCode::Left);
    player.types("5\n");
    assert_eq!(guesses(&mut player), [[1, 3, 3, 6], [1, 3, 3, 5]]);
}

#[test]
fn all_ten_turns_and_the_coach_fit_at_difficulty_ten() {
    let mut player = playing(10, 10);
    player.types("1234567890\n1122334455\n");
    player.types("l");
    player.looks_like("difficulty_10");
    (0..8).for_each(|_| player.types("l\n"));
    player.looks_like("code_lost");
}

#[test]
fn hints_come_in_steps_are_counted_and_can_win_the_game() {
    let mut player = playing(4, 6);
    player.types("1111\nh");
    player.sees("Look at row 1.");
    player.types("h");
    assert!(!player.text().contains("Try"));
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
    player.app.screens.table().unwrap().take_effects();
    player.server().updates.push_back(link::Update::Down(link::LinkError::Lost("there".into())));
    player.server().tell(protocol::Message::welcome(None));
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
    let mut player = Tester::seated(Terms::Code(CodeTerms::new(4, 6)), FULL_COLOUR);
    let end = protocol::Outcome::new(None, protocol::Ending::Unknown, player.server().secret.reveal());
    let event = protocol::Event::new(1, protocol::Happening::Finished(end), None);
    player.server().tell(protocol::Message::Event(event));
    player.settle();
    player.sees("The game is over.");
}

#[test]
fn leaving_before_a_guess_promises_nothing() {
    let mut player = Tester::seated(Terms::Code(CodeTerms::new(4, 6)), FULL_COLOUR);
    player.types("q");
    assert_eq!(player.app.agenda.exit, Some(Ok(())));
}

#[test]
fn a_guess_that_goes_against_a_row_marks_that_row_until_the_coach_is_off() {
    let mut player = playing(4, 6);
    player.types("3456\n1122\n1155");
    player.looks_like("objection");
    player.types("\n");
    player.sees("rules row 3 out");
    player.types("c");
    assert!(!player.text().contains("rules") && !player.text().contains("possible"));
}

#[test]
fn a_number_is_crossed_out_everywhere_and_brought_back() {
    let mut player = playing(4, 6);
    player.types("3456\nx5x7");
    player.sees("The numbers in this game go from 1 to 6.");
    assert_eq!(player.text().matches("-5-").count(), 2);
    player.types("x5");
    assert!(!player.text().contains("-5-") && player.app.screens.table().unwrap().crossed().is_empty());
}

#[test]
fn the_grid_is_kept_by_hand_or_filled_in_by_the_coach() {
    let mut player = playing(4, 6);
    player.types("3456\nx5p2");
    player.sees("Place 1 can be 1, 3, 4 or 6.");
    player.press(KeyCode::Right);
    player.types("5");
    player.sees("Place 2 can be 1, 2, 3, 4, 5 or 6.");
    player.looks_like("grid");
    assert!(player.app.screens.table().unwrap().crossed().is_empty());

    player.types("hh");
    let table = player.app.screens.table().unwrap();
    let (terms, rows) = table.code_rows().unwrap();
    assert_eq!((table.grid(), table.hints()), (solver::Candidates::new(terms, rows).grid(), Some(1)));
    player.press(KeyCode::Esc);
    player.sees("Rub out");
}

#[test]
fn the_grid_fits_at_difficulty_ten() {
    let mut player = playing(10, 10);
    player.types("1234567890\n1122334455\np30");
    player.looks_like("grid_10");
}

#[test]
fn the_coach_stays_off_in_the_next_game() {
    let mut player = playing(4, 6);
    player.types("c");
    player.app.profile.remember_table(&player.app.screens.table.as_ref().unwrap().table);
    let (_, mut next) = FakeServer::new(Terms::Code(CodeTerms::new(4, 6)), player.now);
    Profile::load(player.app.profile.files.clone(), None).set_up(&mut next);
    assert_eq!(next.is_coach_on, Some(false));
}

#[test]
fn a_game_is_played_and_reviewed_by_mouse_alone() {
    let mut player = playing(4, 6);
    let number = |player: &mut Tester, number: u16| {
        let (column, row) = player.find(" Guess ");
        player.click_at((column + 4 * (number - 1), row - 2));
    };
    [1, 2, 3, 6].into_iter().for_each(|it| number(&mut player, it));
    player.clicks("Rub out");
    number(&mut player, 4);
    let (column, row) = player.find("► 1");
    player.click_at((column + 10, row));
    number(&mut player, 5);
    player.clicks("Guess");
    assert_eq!(guesses(&mut player), [[1, 5, 3, 4]]);

    player.clicks("Cross out");
    number(&mut player, 6);
    assert_eq!(player.app.screens.table().unwrap().crossed(), [6]);
    while player.server().room.result.is_none() {
        player.clicks(" Hint ");
        while player.text().contains("Tell me more") {
            player.clicks("Tell me more");
        }
        player.clicks("Use that guess");
        player.clicks(" Guess ");
    }
    player.clicks("Review");
    player.clicks(" Next ");
    player.sees("►2 ");
    player.clicks("Done");
    player.clicks("Play again");
    player.sees("► Classic");
}

#[test]
fn every_size_of_game_fits_every_usual_window() {
    for size in 1..=10 {
        let player = playing(size, size);
        for (width, height) in [(80, 24), (100, 30), (120, 35), (200, 55)] {
            let text = player.text_at(width, height);
            assert!(text.contains("Cross out") && text.contains("which."), "{text}");
        }
    }
}
