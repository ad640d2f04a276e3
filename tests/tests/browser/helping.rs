//! What the page does for a player: throwing, and showing the ways of the ships.

use missile_crisis_tests::server::Server;

use crate::support::{Browser, Tab, agree, home};

#[test]
#[ignore = "needs a browser and Node"]
fn throwing_is_automatic_until_it_is_turned_off_and_a_person_gets_no_hints() {
    let (browser, server) = (Browser::start(), Server::start(&[]));
    let ada = browser.laptop(&home(server.port()));
    ada.evaluate("localStorage.removeItem('missile-crisis/auto')");
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    ada.tick("Islands");
    agree([&ada, &bo], "7");
    [&ada, &bo].map(Tab::read).iter().for_each(|page| assert!(!page.contains("\"Hint\""), "{page}"));
    bo.wait_for("Islands: row");
    bo.wait_for("to go fuel 20");
    bo.wait_for("Ada threw");

    ada.wait_for("button \"Auto throw\" [pressed]");
    ada.push("Auto throw");
    assert_eq!(ada.evaluate("localStorage['missile-crisis/auto']"), "off");
}
