use crossterm::event::KeyCode::{Down, Enter, Up};
use progress::{Fact, GameResult};
use protocol::Seat;

use super::{FULL_COLOUR, Tester};
use crate::files::VisitorPass;
use crate::session::Step;

fn win(opponent: &str, captain: Option<&str>, has_hints: bool) -> Fact {
    Fact::Race {
        room: "KQ7M2X".into(),
        seat: Seat::A,
        at: 0,
        outcome: GameResult::Won,
        opponent: opponent.into(),
        is_friend: captain.is_none(),
        captain: captain.map(String::from),
        has_hints,
    }
}

#[test]
fn progress_is_shown_saved_and_merged() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.app.finish_job(Ok(Step::Progress(None)));
    player.looks_like("progress_empty");
    player.app.profile.change_progress(|progress| {
        (1..=1000).for_each(|at| progress.note_attempt(&format!("1-{at}"), Some(700), at % 4 > 0, at));
        ('A'..='Z').for_each(|name| progress.note(name, win(&name.to_string(), None, false)));
        progress.note("hostile", win("\u{1b}[2J", None, false));
    });
    player.types("s\n");
    for words in ["Saved in", "750 of 1000 solved.", "Against A", "more"] {
        player.sees(words);
    }
    player.presses(&[Down; 30]);
    player.sees("Against Z");
    player.types("m\n");
    player.sees("Nothing in that file is new here.");
    player.types("mx");
    player.press(Enter);
    player.sees("Cannot merge");
}

#[test]
fn a_kiosks_visitor_can_name_no_file() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.app.profile.pass = Some(VisitorPass::draw());
    player.app.finish_job(Ok(Step::Progress(None)));
    player.types("sm");
    player.sees("Your progress");
    assert!(!player.text().contains("file"));
}

#[test]
fn the_voyage_tells_a_win_with_hints_from_one_without() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.app.profile.change_progress(|progress| {
        progress.note("one", win("Pip", Some("pip"), false));
        progress.note("two", win("Dot", Some("dot"), true));
    });
    player.app.finish_job(Ok(Step::Voyage));
    player.sees("2 of 10 beaten, 1 star.");
    player.press(Up);
    player.sees("beaten, but no star yet");
}
