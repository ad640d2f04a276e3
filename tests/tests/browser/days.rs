//! Games that take days.

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;

use crate::support::{Browser, Tab, home, step_until};

/// Makes a game of Islands by days, leaves it waiting, and gives its link.
fn offer(tab: &Tab, days: &str) -> String {
    tab.push("New game Invite a friend");
    tab.pick("Play", days);
    tab.push("Go");
    tab.wait_for("You can close this page");
    let link = tab.url();
    tab.push("Leave");
    link
}

fn go_on(tab: &Tab, title: &str, link: &str) {
    tab.push(&format!("Go on: {title}, game {}", link.rsplit('/').next().unwrap()));
}

#[test]
#[ignore = "needs a browser and Node"]
fn two_who_are_never_there_together_agree_and_take_turns() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    ada.evaluate(r#"localStorage["missile-crisis/progress/lesson"] = '{"format":2,"kind":"lesson"}'"#);
    ada.reload();
    ada.fill("Your name", "Ada");
    let link = offer(&ada, "3 days a turn");
    let unanswered = offer(&ada, "1 day a turn");

    let bo = browser.phone(&link);
    bo.sit_down("Bo");
    bo.push("I am ready");
    bo.wait_for("and come back for your turn.");
    bo.push("Leave");
    bo.wait_for("Ada's turn");

    ada.reload();
    go_on(&ada, "Against Bo", &link);
    ada.push("Start");
    ada.wait_for("Your turn: 3 days left");
    step_until("the end of Ada's turn", || {
        let courses = ["Sail down", "Sail left", "Sail right"];
        let has_acted = courses.iter().any(|course| ada.take_turn(course));
        has_acted.then_some(false).or(ada.shows("Bo's turn: ").then_some(true))
    });
    assert!(!ada.shows("Bo is away") && !ada.shows("Bo away"));
    ada.push("Leave");
    ada.wait_for("Bo's turn");
    go_on(&ada, "Waiting for a friend", &unanswered);
    ["Call off", "Yes, call it off", "Go to the start"].iter().for_each(|button| ada.push(button));

    server.kill();
    patiently("the page to own that it does not know", || (!bo.shows("'s turn")).then_some(()));
    server.restart();
    bo.resize([320, 568]);
    bo.wait_for("Your turn, ");
    assert_eq!(
        bo.evaluate("document.querySelector('.games li').getBoundingClientRect().bottom < innerHeight"),
        true
    );
    bo.evaluate("localStorage.removeItem('missile-crisis/auto')");
    go_on(&bo, "Against Ada", &link);
    bo.wait_for("You have ");
    bo.wait_for("Since you were here: Ada threw ");
    ["Give up", "Yes, give up"].iter().for_each(|button| bo.push(button));
    bo.wait_for("You gave up.");
    ada.reload();
    ada.wait_for("You won.");
}
