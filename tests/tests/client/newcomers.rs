//! The lesson for someone who came by a link, to a game or to a tournament.

use missile_crisis_tests::patiently;
use missile_crisis_tests::terminal::ENTER;

use crate::support::players::invite_of;
use crate::support::{ANY_PORT, Home};
use crate::tournaments::invite_from;

const HOST: [&str; 7] = ["host", "--listen", ANY_PORT, "--rules", "islands", "--name", "Ada"];
const FIRST_PROBLEM: &str = "1 of 3";

#[test]
fn a_guest_takes_the_lesson_while_the_host_is_told_so() {
    let homes = [Home::new(), Home::new()];
    let mut ada = homes[0].terminal(&HOST);
    let mut bob = homes[1].terminal(&["join", &invite_of(&ada), "--name", "Bob"]);
    bob.wait_for("Take the lesson?");
    bob.press("y");
    bob.wait_for(FIRST_PROBLEM);
    ada.wait_for("Bob is taking the lesson.");
    ada.press(ENTER);
    ada.wait_for("ready!");
    bob.press("\x1b");
    bob.wait_for("Ada wants these");
    ada.wait_for("Waiting for Bob to accept.");

    bob.press("h");
    bob.wait_for(FIRST_PROBLEM);
    ada.wait_for("Bob is taking the lesson.");
    ada.press("q");
    ada.wait_for("Leave the game?");
    ada.press("y");
    patiently("the lesson to close", || (!bob.shows(FIRST_PROBLEM)).then_some(()));
}

#[test]
fn in_lines_of_text_a_person_is_offered_the_lesson_and_can_ask_about_the_sea() {
    let homes = [Home::new(), Home::new()];
    let mut ada = homes[0].piped(&HOST);
    let mut bob = homes[1].terminal(&["join", "--plain", &invite_from(&ada), "--name", "Bob"]);
    bob.wait_for("Type lesson first.");
    bob.type_in("lesson\r");
    bob.wait_for(FIRST_PROBLEM);
    ada.wait_for("Bob is taking the lesson.");
    bob.type_in("skip\r");
    ada.wait_for("Bob is back from the lesson.");
    ada.type_line("");
    ada.wait_for("You chose");
    bob.type_in(ENTER);
    ada.wait_for("Level 6.");
    ada.type_line("where");
    ada.wait_for("Your ship A is at row 0, column 7.");
    bob.type_in("look 6 7\r");
    bob.wait_for("Row 6, column 7 is the strait.");
}

#[test]
fn a_script_is_offered_nothing() {
    let homes = [Home::new(), Home::new()];
    let ada = homes[0].terminal(&HOST);
    let bob = homes[1].piped(&["join", &invite_of(&ada), "--name", "Bob"]);
    bob.wait_for("Enter accepts.");
    assert!(!bob.end().output.contains("lesson"));
}

#[test]
fn a_tournaments_first_game_takes_the_place_of_the_lesson() {
    let homes = [Home::new(), Home::new(), Home::new()];
    let mut organiser = homes[0].piped(&["tournament", "--listen", ANY_PORT, "--game", "islands"]);
    let invite = invite_from(&organiser);
    let mut ada = homes[1].terminal(&["join", &invite, "--name", "Ada"]);
    let mut bob = homes[2].terminal(&["join", "--plain", &invite, "--name", "Bob"]);
    ada.wait_for("Take the lesson?");
    ada.press("y");
    bob.wait_for("Type lesson while you wait.");
    bob.type_in("lesson\r");
    [&ada, &bob].iter().for_each(|pupil| pupil.wait_for(FIRST_PROBLEM));
    organiser.type_line("start");
    ada.wait_for("LEVEL");
}
