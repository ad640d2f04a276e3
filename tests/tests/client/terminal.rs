//! Borrowing the terminal, fitting it, and giving it back.

use missile_crisis_tests::terminal::{Borrowed, CTRL_C, ENTER, Terminal};

use crate::support::players::{HOST, Players, invite_of};
use crate::support::{ANY_PORT, Home};

fn assert_restored_after(end: impl FnOnce(&mut Terminal)) {
    let mut players = Players::seated(&HOST);
    players.agree();
    let [ada, bob] = &mut players.screens;
    let all =
        Borrowed { line_modes: true, alternate_screen: true, hidden_cursor: true, bracketed_paste: true };
    assert_eq!(ada.borrowed(), all);

    end(ada);
    assert!(ada.exit_status().success());
    assert_eq!(ada.borrowed(), Borrowed::default());
    bob.wait_for("The server has stopped");
}

#[test]
fn quitting_asks_first_and_restores_the_terminal() {
    assert_restored_after(|host| {
        host.press("Q");
        host.wait_for("the match pauses for");
        host.press("y");
    });
}

#[test]
fn ctrl_c_leaves_at_once_and_restores_the_terminal() {
    assert_restored_after(|host| host.type_in(CTRL_C));
}

#[test]
fn sigterm_restores_the_terminal() {
    assert_restored_after(|host| host.signal("TERM"));
}

#[test]
fn level_ten_fits_80_by_24_and_survives_resizing() {
    let mut players = Players::seated(&["host", "--listen", ANY_PORT, "--levels", "10", "--name", "Ada"]);
    players.agree();
    let seat = players.throw_until_a_six();
    let ada = &mut players.screens[0];
    for (columns, rows) in [(80, 24), (160, 50), (80, 24)] {
        ada.resize(40, 10);
        ada.wait_for("too small");
        ada.resize(columns, rows);
        ada.wait_for("LEVEL 10");
        ada.wait_for("? help");
    }
    players.wait_for_six_of(seat);
}

#[test]
fn the_name_is_asked_once() {
    let (home, host) = (Home::new(), ["host", "--listen", ANY_PORT]);
    let mut first = home.terminal(&host);
    first.wait_for("What is your name?");
    first.type_in("Zoë 山田");
    first.press(ENTER);
    invite_of(&first);
    first.press("qy");
    assert!(first.exit_status().success());

    let second = home.terminal(&host);
    let watched = home.piped(&["watch", &invite_of(&second)]);
    watched.wait_for("Zoë 山田 is waiting");
}
