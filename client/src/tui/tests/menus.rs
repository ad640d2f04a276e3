use crossterm::event::KeyCode::{BackTab, Char, Down, Enter, Esc, Left, Right, Tab, Up};
use crossterm::event::KeyEvent;
use protocol::{Goal, RaceTerms, Rules};

use super::*;
use crate::files::Switch;
use crate::session::{Activity, PickItem, PickList, Plan};

/// What only the screen behind each card says, in the order of Tab.
const CARDS: [(&str, &str); 8] = [
    ("Play the computer", "Expert"),
    ("Play a friend", "Quick match"),
    ("Watch", "Demo"),
    ("Mastermind", "Difficulty 10"),
    ("How to play", "1 of 3"),
    ("Puzzles", "Endless puzzles"),
    ("Settings", "Automatic throws"),
    ("More", "Leave Missile Crisis"),
];

fn after(keys: &[KeyCode]) -> Tester {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.presses(keys);
    player
}

#[test]
fn every_card_opens_with_one_click_and_by_tab_and_the_menu_comes_back_to_it() {
    for (tabs, (title, words)) in CARDS.into_iter().enumerate() {
        let mut player = after(&[]);
        player.clicks(title);
        player.sees(words);
        player.press(Esc);
        assert_eq!(player.text(), after(&vec![Tab; tabs]).text(), "{title}");
        player.press(Enter);
        player.sees(words);
    }
}

#[test]
fn arrows_go_round_the_grid_and_up_to_the_games() {
    after(&[Left, Down, Enter]).sees("Leave Missile Crisis");
    after(&[Right, Down, Down, Down, Enter]).sees("Quick match");
    after(&[BackTab, Enter, Tab]).sees("● 1962 classic");
    let mut player = after(&[]);
    player.clicks("1962 classic");
    assert_eq!(player.text(), after(&[Up, Right, Down]).text());
}

#[test]
fn esc_goes_back_one_step_to_the_row_that_led_there() {
    let mut player = after(&[Right, Enter, Down, Enter, Esc]);
    player.sees("► Join");
    player.press(Esc);
    player.sees("Puzzles");
}

#[test]
fn a_setting_changes_by_click_and_by_arrow_and_is_kept() {
    let mut player = after(&[]);
    let is_on = |player: &Tester, switch| Profile::load(player.app.profile.files.clone(), None).is_on(switch);
    player.clicks("Settings");
    player.looks_like("settings");
    player.clicks("Bell");
    assert!(!is_on(&player, Switch::Alerts) && is_on(&player, Switch::Animations));
    player.press(Left);
    assert!(!is_on(&player, Switch::Alerts));
    player.press(Right);
    assert!(is_on(&player, Switch::Alerts));
    player.clicks("Change name");
    player.types("Ada");
    player.clicks("OK");
    player.sees("Others see you as Ada.");
}

#[test]
fn a_language_is_taken_up_at_once_and_is_kept() {
    let mut player = after(&[]);
    player.clicks("Settings");
    player.clicks("Language");
    player.clicks("Français");
    assert_eq!(words::Language::current().tag, "fr");
    player.sees(&format!("► {}", words::say!("language-setting")));
    let kept = Profile::load(player.app.profile.files.clone(), None).language();
    assert_eq!(kept.map(|language| language.tag), Some("fr"));
}

#[test]
fn a_made_up_name_is_offered_in_the_language_and_is_kept_in_english() {
    let mut player = after(&[]);
    player.app.profile.remember_name("Sailor 12".parse().unwrap());
    for words in ["Settings", "Language", "Français", "Changer de nom"] {
        player.clicks(words);
    }
    player.sees("Matelot 12");
    player.press(Enter);
    player.sees("Les autres t’appellent Matelot 12.");
    assert_eq!(player.app.profile.name_or_default().as_str(), "Sailor 12");
}

#[test]
fn a_field_edits_as_a_shell_does() {
    let mut player = after(&[Right, Enter, Down, Enter]);
    player.app.paste("李雷 one two", player.now);
    for (modifiers, key, words) in [
        (KeyModifiers::CONTROL, 'a', "│ x李雷 one two "),
        (KeyModifiers::CONTROL, 'e', "│ x李雷 one twox "),
        (KeyModifiers::CONTROL, 'w', "│ x李雷 one x "),
        (KeyModifiers::ALT, 'b', "│ x李雷 one xx "),
        (KeyModifiers::CONTROL, 'k', "│ x李雷 one xx  "),
    ] {
        player.app.press(KeyEvent::new(Char(key), modifiers), player.now);
        player.types("x");
        player.sees(words);
    }
    player.clicks("ne xx");
    player.types("-");
    player.sees("o-ne xx");
}

#[test]
fn each_term_is_chosen_with_one_click() {
    let mut player = Tester::seated(Terms::Race(RaceTerms::levels(1, 3)), FULL_COLOUR);
    player.server().guest_joins("Bo");
    player.settle();
    ["islands", "cross the strait", "30 s", " 9 "].into_iter().for_each(|words| player.clicks(words));
    player.clicks("Accept");
    let terms = player.app.screens.table().unwrap().proposal(protocol::Seat::A).unwrap();
    assert_eq!(
        (terms.from, terms.to, terms.rules, terms.goal, terms.turn_seconds),
        (9, 9, Rules::Islands, Goal::Crossing, 30)
    );
}

#[test]
fn the_help_before_play_tells_the_rules_on_offer() {
    let mut player = Tester::seated(Terms::Race(games::rules::ISLANDS.usual_terms()), FULL_COLOUR);
    player.types("?");
    player.sees("round islands");
    player.server().guest_joins("Bo");
    player.settle();
    player.sees("round islands");
}

#[test]
fn the_front_door_works_in_a_small_window_and_shows_its_icons_without_colour() {
    let player = Tester::at_menu(Palette { colours: Colours::None, is_console: false });
    let robot_face = &player.picture(80, 24)[(9, 9)];
    assert!(robot_face.modifier.contains(ratatui::style::Modifier::REVERSED), "{robot_face:?}");
    let small = player.text_at(48, 12);
    assert!(["computer", "Mastermind", "Settings"].iter().all(|it| small.contains(it)), "{small}");
}

#[test]
fn a_list_that_is_too_long_scrolls_and_a_click_takes_the_row_under_it() {
    let mut player = after(&[]);
    let row = |number: u8| {
        let invite = format!("example.org/ROOM{number:02}").replace(['0', '1'], "Z");
        PickItem::new(format!("Row {number}."), Step::Open(Plan::Join(invite.parse().unwrap())))
    };
    let list = PickList { items: (0..40).map(row).collect(), ..PickList::seats(&player.app.profile) };
    let profile = Profile::load(player.app.profile.files.clone(), "Cy".parse().ok());
    player.app = App::new(profile, Step::Pick(list), FULL_COLOUR);
    player.sees("↓ 25 more");
    (0..50).for_each(|_| player.point_after(10, MouseEventKind::ScrollDown, (0, 0)));
    player.sees("► Row 39.");
    player.clicks("Row 33.");
    assert!(matches!(&player.app.agenda.plan, Some(Plan::Join(invite)) if invite.code.as_str() == "ROOM33"));
}

#[test]
fn a_table_that_is_still_being_entered_is_drawn_at_any_size() {
    let mut player = after(&[]);
    player
        .app
        .open(Activity::Table(FakeServer::new(Terms::Race(RaceTerms::levels(1, 3)), player.now).1.into()));
    for (width, height) in [(0, 0), (3, 60), (80, 24), (200, 55)] {
        player.picture(width, height);
    }
}

#[test]
fn the_last_strength_is_selected() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    let room = crate::table::NewRoom::against_computer(&games::rules::ISLANDS, protocol::Strength::Hard);
    player.app.profile.remember_room(&room);
    player.app.profile.change_progress(crate::files::Progress::note_lesson);
    player.press(KeyCode::Enter);
    player.sees("Last time you played Hard.");
    player.press(KeyCode::Enter);
    assert!(matches!(&player.app.agenda.plan, Some(Plan::Create(made)) if *made == room));
}
