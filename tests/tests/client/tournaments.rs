//! Tournaments, run, played and watched in terminals and through pipes.

use std::io::{self, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::{fs, thread};

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::terminal::{ENTER, Terminal};

use crate::support::{ANY_PORT, FAIR, Home, Piped, invite_in, play_out};

pub const CLASSIC: [&str; 7] = ["tournament", "--listen", ANY_PORT, "--game", "classic", "--levels", "1"];
const MASTERMIND: [&str; 5] = ["tournament", "--listen", ANY_PORT, "--difficulty", "2"];

pub fn invite_on(organiser: &Terminal) -> String {
    organiser.wait_for("? help");
    organiser.wait_for("S start");
    patiently("the invite", || invite_in(&organiser.text()))
}

pub fn invite_from(organiser: &Piped) -> String {
    invite_in(&organiser.wait_for("The invite is")).unwrap()
}

fn sheet(home: &Home, invite: &str) -> String {
    fs::read_to_string(home.path().join(format!("results-{}.csv", invite.rsplit('/').next().unwrap())))
        .unwrap()
}

/// The address of a proxy to the server, which answers that it is busy when it is asked for a report.
fn refusing_reports(port: u16) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let carry = |from: &TcpStream, to: &TcpStream| {
        let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
        thread::spawn(move || (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Write)));
    };
    thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let mut first = [0];
            if client.peek(&mut first).is_ok() && first == *b"P" {
                let _ = client.write_all(b"HTTP/1.0 503 Busy\r\n\r\nBusy.");
                let _ = client.shutdown(Shutdown::Write);
                let _ = io::copy(&mut client, &mut io::sink());
            } else if let Ok(server) = TcpStream::connect(("127.0.0.1", port)) {
                carry(&client, &server);
                carry(&server, &client);
            }
        }
    });
    address
}

/// Says yes to the question that `key` brings up.
pub fn confirm(screen: &mut Terminal, key: &str, question: &str) {
    screen.press(key);
    screen.wait_for(question);
    screen.press("y");
}

#[test]
fn a_class_is_led_from_game_to_game_through_the_death_of_host_and_player() {
    let [teacher, wall, adas, bobs] = [(); 4].map(|()| Home::new());
    let mut organiser = teacher.terminal(&CLASSIC);
    let invite = invite_on(&organiser);
    let projector = wall.terminal(&["watch", &format!("http://{invite}")]);
    let mut ada = adas.terminal(&["join", &invite]);
    ada.wait_for("What is your name?");
    ada.type_in("Ada\r");
    ada.wait_for("You play as Ada.");
    let mut bob = bobs.terminal(&["join", &invite, "--name", "Bob"]);
    projector.wait_for("2 players");
    organiser.click("Start the tournament");

    bob.wait_for("G give up");
    confirm(&mut bob, "g", "Give up?");
    projector.wait_for("1 Ada 2");
    patiently("both results to be checked", || (adas.has_record() && bobs.has_record()).then_some(()));
    [&ada, &bob].into_iter().for_each(|player| player.wait_for("G give up"));

    organiser.kill();
    ada.kill();
    projector.wait_for("The connection is lost");
    let ada = adas.terminal(&["join", &invite]);
    ada.wait_for("Still trying");
    let mut organiser = teacher.terminal(&["tournament", "--listen", invite.split('/').next().unwrap()]);
    organiser.wait_for("1 Ada 2");
    ada.wait_for("Ada (you)");
    bob.wait_for("left");
    patiently("Bob to be back", || (!bob.shows("Trying again")).then_some(()));
    confirm(&mut bob, "g", "Give up?");
    organiser.wait_for("1 Ada 4");

    confirm(&mut organiser, "e", "End the tournament?");
    projector.wait_for("Ada wins!");
    ada.wait_for("You finished 1st of 2, with 4 points.");
    assert!(!(ada.shows("Tournament over") && ada.shows("Next game")));
    organiser.click("Save the results");
    organiser.wait_for("The results are in");
    let sheet = sheet(&teacher, &invite);
    assert!(sheet.contains("\r\n1,\"Ada\",4,2,") && sheet.contains("\r\n2,\"Bob\",0,2,"), "{sheet}");
}

#[test]
fn results_without_the_report_do_not_count_as_saved() {
    let teacher = Home::new();
    let server = Server::start(&[]);
    let proxy = refusing_reports(server.port());
    let mut organiser = teacher.terminal(&["tournament", "--game", "classic", "--server", &proxy]);
    organiser.wait_for("S start");
    confirm(&mut organiser, "e", "End the tournament?");
    organiser.wait_for("S save the results");
    organiser.press("s");
    organiser.wait_for("Busy.");
    organiser.press("q");
    organiser.wait_for("Resume");
}

#[test]
fn the_organiser_keeps_order_and_the_projector_shows_no_secret() {
    let [teacher, elsewhere, wall, childs] = [(); 4].map(|()| Home::new());
    let mut organiser = teacher.terminal(&CLASSIC);
    let invite = invite_on(&organiser);
    let projector = wall.terminal(&["watch", &invite]);
    let mut child = childs.terminal(&["join", &invite, "--name", "Rude"]);
    organiser.wait_for("1 player");
    organiser.press("l");
    organiser.press("r");
    organiser.wait_for("be called?");
    organiser.type_in("\x15Zoë\r");
    organiser.wait_for("Zoë (Rude)");
    child.wait_for("You play as Zoë.");
    projector.wait_for("Zoë");
    assert!(!projector.shows("Rude"));

    organiser.resize(140, 24);
    organiser.wait_for("Home End");
    organiser.press("k");
    organiser.wait_for("off the projector");
    let link = organiser.text().split(' ').find(|word| word.contains("#organiser=")).unwrap().to_owned();
    let mut second = elsewhere.terminal(&["join", &link]);
    second.wait_for("S start");
    second.press("d");
    projector.wait_for("The door is closed");
    let late = Home::new().run(&["join", &invite]);
    assert_eq!(late.code, Some(1), "{late:?}");
    second.wait_for("D open door");
    second.click("Start the tournament");

    child.wait_for("Waiting for someone to play");
    child.press("p");
    child.wait_for("H answer");
    child.click("Esc back");
    child.wait_for("Standings");
    second.press("p");
    child.wait_for("The tournament is paused");
    second.wait_for("P resume");
    second.press("l");
    confirm(&mut second, "\x7f", "Remove Zoë?");
    child.wait_for("The organiser has removed you");
    assert!(!projector.raw_output().contains("organiser="));
}

#[test]
fn mastermind_has_no_coach_and_deals_code_after_code() {
    let [teacher, adas] = [(); 2].map(|()| Home::new());
    let mut organiser = teacher.piped(&["tournament", "--listen", ANY_PORT, "--difficulty", "1"]);
    let mut ada = adas.terminal(&["join", &invite_from(&organiser), "--name", "Ada"]);
    organiser.wait_for("Ada is in.");
    organiser.type_line("start");
    for points in ["Ada has 1 point,", "Ada has 2 points,"] {
        ada.wait_for("G give up");
        assert!(!ada.shows("hint") && !ada.shows("Coach"));
        ada.press("1");
        ada.press(ENTER);
        organiser.wait_for(points);
        patiently("the code to be over", || (!ada.shows("Press Enter to guess")).then_some(()));
    }
}

#[test]
fn a_script_gets_no_hint_in_a_tournament() {
    let [teacher, adas] = [(); 2].map(|()| Home::new());
    let mut organiser = teacher.piped(&MASTERMIND);
    let mut ada = adas.piped(&["join", &invite_from(&organiser), "--name", "Ada"]);
    ada.wait_for("You play as Ada.");
    organiser.type_line("start");
    ada.type_line("hint");
    ada.wait_for("This game has no coach.");
}

#[test]
fn plain_mode_runs_plays_and_shows_a_tournament() {
    let [teacher, wall, adas, bobs] = [(); 4].map(|()| Home::new());
    let mut organiser = teacher.piped(&CLASSIC);
    let invite = invite_from(&organiser);
    let projector = wall.piped(&["watch", &invite]);
    let mut players =
        [(&adas, "Ada"), (&bobs, "Bob")].map(|(home, name)| home.piped(&["join", &invite, "--name", name]));
    for listener in [&organiser, &projector] {
        ["Ada is in.", "Bob is in."].into_iter().for_each(|words| drop(listener.wait_for(words)));
    }
    for (line, answer) in [
        ("rename bob to =Bo", "Bob is now =Bo."),
        ("add 5", "5 minutes longer"),
        ("remove Cy", "No player has that name"),
        ("start", "under way"),
    ] {
        organiser.type_line(line);
        organiser.wait_for(answer);
    }
    if !players[0].wait_for("is paired with").contains("Ada is paired") {
        players.reverse();
    }
    play_out(&mut players);
    projector.wait_for("has 2 points, and is 1st.");
    players.iter().for_each(|player| drop(player.wait_for_times("is paired with", 2)));

    ["end", "save"].into_iter().for_each(|line| organiser.type_line(line));
    organiser.wait_for("The results are in");
    assert!(sheet(&teacher, &invite).contains(",\"'=Bo\","));
    let code = invite.rsplit('/').next().unwrap();
    assert!(fs::read(teacher.path().join(format!("report-{code}.xlsx"))).unwrap().starts_with(b"PK"));
    assert_eq!(fs::read_dir(teacher.path().join(format!("games-{code}"))).unwrap().count(), 1);
    for player in players {
        player.wait_for("You finished");
        let ended = player.end();
        assert!(ended.code == Some(0) && ended.output.contains(FAIR), "{ended:?}");
    }
    assert!(projector.end().output.contains("wins!"));
}
