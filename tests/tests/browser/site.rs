//! The page under a path of a larger site.

use missile_crisis_tests::nginx::Nginx;
use missile_crisis_tests::server::Server;

use crate::support::{Browser, FAIR, agree, home, play_out};

#[test]
#[ignore = "needs a browser and nginx: run scripts/test-all"]
fn under_a_path_a_match_is_played_from_a_short_link() {
    let mut server = Server::start(&[]);
    let nginx = Nginx::start_under_path(server.port(), None);
    let site = home(nginx.address().port()) + "games/";
    server.restart_with(&["--public-url", &site]);
    let browser = Browser::start();

    // The host is at the server's own address, which is not the one to send.
    let ada = browser.phone(&home(server.port()));
    let code = ada.host("Ada").rsplit('/').next().unwrap().to_owned();
    let link = format!("{site}rooms/{code}");
    assert_eq!(ada.evaluate("document.querySelector('.invite input').value"), *link);

    let bob = browser.phone(&format!("{site}{code}"));
    bob.sit_down("Bob");
    agree([&ada, &bob], "1");
    play_out([&ada, &bob]);
    bob.wait_for(FAIR);
    assert_eq!(bob.url(), link);
}
