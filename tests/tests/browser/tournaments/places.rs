//! A player's place, across children, devices and stores.

use missile_crisis_tests::server::Server;

use super::{Class, give_name, give_up};
use crate::support::{Browser, FAIR, swap_stores};

#[test]
#[ignore = "needs a browser and Node"]
fn two_children_at_one_device_each_keep_their_own_place() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let device = class.enter("Ada");
    device.evaluate(&format!("location.href = '{}'", class.link()));
    device.wait_for("Go on as Ada");
    assert!(!device.shows("textbox \"Your name\": Ada"));
    give_name(&device, "Bo");
    class.teacher.wait_for("2 players");

    device.reload();
    device.wait_for("strong: Bo");
    device.push("Someone else on this device");
    device.push("Go on as Ada");
    device.wait_for("strong: Ada");
    assert!(class.teacher.shows("2 players"));
}

#[test]
#[ignore = "needs a browser and Node"]
fn places_and_the_organisers_key_outlast_a_server_that_was_started_with_another_store() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let [ada, bo] = ["Ada", "Bo"].map(|name| class.enter(name));
    let projector = class.projector();
    class.teacher.push("Start");
    [&ada, &bo].iter().for_each(|tab| tab.wait_for("Time bank"));
    projector.wait_for(" against ");

    swap_stores(&mut server);
    bo.reload();
    class.teacher.reload();
    for tab in [&ada, &bo, &class.teacher, &projector] {
        tab.wait_for("This server does not have your tournament.");
    }
    swap_stores(&mut server);
    [&ada, &bo].iter().for_each(|tab| tab.wait_for("Time bank"));
    class.teacher.wait_for("Pause");
    projector.wait_for(" against ");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_place_moves_by_its_link_and_is_given_back_by_a_pass_with_its_points() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let [ada, bo] = ["Ada", "Bo"].map(|name| class.enter(name));
    class.teacher.push("Start");
    [&ada, &bo].iter().for_each(|tab| tab.wait_for("Time bank"));
    ["Pause", "Close the door"].iter().for_each(|button| class.teacher.push(button));

    ada.push("Move to another device");
    let second = browser.phone(&ada.value_of("Private link"));
    second.push("Play here");
    ada.wait_for("Your place has moved");
    second.wait_for("Time bank");
    give_up(&bo);
    second.wait_for(FAIR);

    ["Change Ada", "Give their place back on another device", "Yes, make a pass"]
        .iter()
        .for_each(|button| class.teacher.push(button));
    let link = class.teacher.value_of("Private link");
    second.push("Play here instead");
    second.wait_for("Your place is no longer here");
    let third = browser.phone(&class.link());
    let pass = link.rsplit('=').next().unwrap().to_lowercase();
    for (typed, shown) in [("BBBBB BBBBB", "leads to no place"), (&pass, "with 2 points.")] {
        third.push("I have a pass");
        third.fill("Your pass", typed);
        third.push("Use it");
        third.wait_for(shown);
    }
    second.evaluate(&format!("location.href = '{link}'"));
    second.push("Play here");
    second.wait_for("with 2 points.");
    assert!(!second.url().contains('#'));
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_player_who_changes_language_keeps_their_place() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let ada = class.enter("Ada");
    assert_eq!(crate::language::choose_language(&ada, "es"), "es");
    assert_eq!(ada.evaluate("document.querySelector('main').classList.contains('between')"), true);
    class.teacher.wait_for("1 player");
}
