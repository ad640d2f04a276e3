//! What the organiser does, and what the projector shows.

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;

use super::{Class, give_name, give_up};
use crate::support::{Browser, FAIR, Tab, step_until};

/// Copies the link of the open dialog, and pastes it.
fn copied_link(tab: &Tab) -> String {
    tab.press("Tab");
    tab.press("Tab");
    tab.press("Enter");
    tab.wait_for("The link is copied.");
    tab.evaluate("addEventListener('paste', (it) => (window.pasted = it.clipboardData.getData('text')))");
    tab.press("ControlOrMeta+v");
    patiently("a pasted link", || tab.evaluate("window.pasted").as_str().map(String::from))
}

/// What the page shows, says and has stored.
fn everything_in(tab: &Tab) -> String {
    tab.read()
        + &tab.evaluate("document.title + document.body.innerHTML + JSON.stringify(localStorage)").to_string()
}

#[test]
#[ignore = "needs a browser and Node"]
fn players_are_led_from_the_link_to_the_podium_through_a_kill_and_a_reload() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Classic");
    let projector = class.projector();
    projector.wait_for(&class.code);
    patiently("the QR code", || {
        (projector.evaluate("document.querySelector('.qr').naturalWidth > 0") == true).then_some(())
    });
    let asked_for = projector.evaluate("new URL(document.querySelector('.qr').src).searchParams.get('link')");
    assert_eq!(asked_for, class.link());

    let ada = class.enter("Ada");
    let bo = browser.phone(&class.home);
    bo.fill("Got a code?", &format!(" {} ", class.code.to_lowercase()));
    bo.push("Find");
    give_name(&bo, "=Bö");
    projector.wait_for("2 players");
    class.teacher.push("Start");
    ada.wait_for("Time bank");
    projector.wait_for(" against ");
    step_until("a throw", || [&ada, &bo].iter().any(|it| it.take_turn("Throw")).then_some(true));

    server.kill();
    [&ada, &projector, &class.teacher].iter().for_each(|tab| tab.wait_for("The connection is lost"));
    server.restart();
    patiently("the connection", || (!ada.shows("The connection is lost")).then_some(()));
    bo.reload();
    bo.wait_for("Time bank");
    // In a pause nobody is paired again, so that the result stays to be read.
    class.teacher.push("Pause");
    bo.wait_for("Paused");
    give_up(&bo);
    ada.wait_for(FAIR);
    ada.wait_for("You won your last game against =Bö.");
    ada.wait_for("You are 1st of 2, with 2 points.");
    bo.wait_for("You are 2nd of 2, with 0 points.");

    class.teacher.push("Resume");
    [&ada, &bo].iter().for_each(|tab| tab.wait_for("Time bank"));
    class.end();
    ada.wait_for("You finished 1st of 2, with 2 points.");
    for tab in [&projector, &class.teacher] {
        tab.wait_for("list \"Podium\"");
        tab.audit();
    }
    let columns = "new Set([...document.querySelectorAll('.podium li')].map((it) => it.offsetLeft)).size";
    assert_eq!(projector.evaluate(columns), 3);
    let sheet =
        class.teacher.evaluate("fetch(document.querySelector('.download').href).then((it) => it.text())");
    assert!(sheet.as_str().unwrap().contains("'=Bö"), "{sheet}");
    class.teacher.push("Download your report");
    class.teacher.wait_for("Look in your downloads for report-");

    projector.push("Results and reviews");
    projector.wait_for("Won v =Bö");
    let review = projector.evaluate("document.querySelector('.played a').href");
    projector.sibling(review.as_str().unwrap()).wait_for("heading \"Review\"");
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_organisers_link_brings_back_every_control_and_leaves_the_address_bar() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    class.teacher.push("Your own link");
    let own_link = copied_link(&class.teacher);
    let (address, token) = own_link.split_once('=').unwrap();
    assert_eq!(address, format!("{}tournaments/{}#organiser", class.home, class.code));
    browser.phone(&format!("{address}=wrong")).wait_for("Go to the start");
    browser.phone(address).wait_for("This browser does not have the controls.");

    let teacher = browser.phone(&own_link);
    teacher.wait_for("0 players");
    assert_eq!(teacher.url(), address);
    teacher.reload();
    let projector = teacher.sibling(&format!("{}#projector", class.link()));
    let rude = class.enter("<b>Bum</b>");
    projector.wait_for("<b>Bum</b>");
    assert!(!projector.evaluate("location.href + document.body.outerHTML").to_string().contains(token));

    teacher.push("Change <b>Bum</b>");
    teacher.fill("New name", "Bea");
    teacher.push("Rename");
    [&rude, &projector].iter().for_each(|tab| tab.wait_for("Bea"));
    teacher.push("Make up names");
    teacher.push("Yes, make them up");
    patiently("a made-up name", || (!projector.shows("Bea")).then_some(()));
    teacher.wait_for("entered as <b>Bum</b>");
    teacher.tap_repeatedly("Add 2 minutes", 3);
    projector.wait_for("32:00");

    teacher.push("Close the door");
    teacher.wait_for("Open the door");
    teacher.evaluate("document.querySelector('.roster button').click()");
    teacher.push("Remove");
    teacher.push("Yes, remove");
    rude.wait_for("The organiser has removed you");
    rude.wait_for("has closed the door");
    teacher.wait_for("0 players");
    teacher.push("Open the door");
    rude.wait_for("Enter the tournament");
    assert!(!everything_in(&rude).contains("Bum"));
    assert!(projector.shows("32:00"));

    teacher.push("Leave");
    teacher.push("Open: Class 5b, as organiser");
    ["Your own link", "Forget it on this device", "Yes, forget them"].iter().for_each(|it| teacher.push(it));
    teacher.wait_for("Got a code?");
    assert!(!teacher.evaluate("JSON.stringify(localStorage)").to_string().contains(token));
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_name_that_was_replaced_is_left_on_no_screen_and_in_no_storage() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Classic");
    let [ada, rude] = ["Ada", "Bum"].map(|name| class.enter(name));
    let projector = class.projector();
    class.teacher.push("Start");
    ada.wait_for("Time bank");
    give_up(&rude);
    ada.wait_for("Bum gave up");
    rude.wait_for("You gave up");
    [&ada, &rude].iter().for_each(|tab| tab.wait_for("button \"Give up\""));
    rude.push("Talk");
    rude.push("Hello!");
    ada.wait_for("Bum: Hello!");

    let rename = |from: &str, to: &str| {
        class.teacher.push(&format!("Change {from}"));
        class.teacher.fill("New name", to);
        class.teacher.push("Rename");
        for tab in [&ada, &rude, &projector] {
            tab.wait_for(to);
            patiently("the old name to go", || (!everything_in(tab).contains(from)).then_some(()));
        }
    };
    rename("Bum", "Poo");
    class.end();
    projector.push("Results and reviews");
    projector.wait_for("Won v Poo");
    rename("Poo", "Bea");
    projector.evaluate("document.querySelector('.played a').click()");
    projector.wait_for("Who was winning");
    assert!(projector.shows("Bea") && !everything_in(&projector).contains("Bum"));
    projector.reload();
    projector.push("Back");
    projector.wait_for("Won v Bea");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_teacher_rehearses_with_a_pretend_class_and_sends_it_away() {
    let server = Server::start(&[]);
    let browser = Browser::start();
    let Class { teacher, .. } = Class::new(&browser, &server, "Islands");
    teacher.push("Rehearse with a pretend class");
    teacher.wait_for("Pretend Hana");
    teacher.audit();
    teacher.push("Send the pretend class away");
    teacher.push("Yes, send them away");
    teacher.wait_for("0 players");
}
