//! Tournaments, as an organiser, the players and a projector see them.

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;

use crate::layout::assert_in_sight;
use crate::support::{Browser, FAIR, Fate, Relay, Tab, home, step_until, swap_stores};

struct Class<'a> {
    browser: &'a Browser,
    teacher: Tab<'a>,
    code: String,
    home: String,
}

impl<'a> Class<'a> {
    fn new(browser: &'a Browser, server: &Server, game: &str) -> Self {
        let home = home(server.port());
        let teacher = browser.laptop(&home);
        teacher.push("Tournament For a whole class");
        if game != "Islands" {
            teacher.tick(game);
        }
        teacher.fill("Title", "Class 5b");
        teacher.pick("Lasts", "30 minutes");
        teacher.push("Make the tournament");
        teacher.wait_for("0 players");
        let link = teacher.value_of("Link for players");
        let code = link.strip_prefix(&home).unwrap().into();
        Self { browser, teacher, code, home }
    }

    fn link(&self) -> String {
        format!("{}{}", self.home, self.code)
    }

    fn enter(&self, name: &str) -> Tab<'a> {
        let player = self.browser.phone(&self.link());
        give_name(&player, name);
        player
    }

    fn projector(&self) -> Tab<'a> {
        self.browser.laptop(&format!("{}#projector", self.link()))
    }

    fn end(&self) {
        self.teacher.push("End the tournament");
        self.teacher.push("Yes, end it");
    }
}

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

fn give_name(player: &Tab, name: &str) {
    player.wait_for("Enter the tournament");
    player.fill("Your name", name);
    player.push("Enter the tournament");
    // A player who enters after the start may be paired at once.
    patiently("the player to be let in", || {
        (player.shows("Solve a puzzle") || player.shows("Give up")).then_some(())
    });
}

/// What the page shows, says and has stored.
fn everything_in(tab: &Tab) -> String {
    tab.read()
        + &tab.evaluate("document.title + document.body.innerHTML + JSON.stringify(localStorage)").to_string()
}

fn give_up(player: &Tab) {
    player.push("Give up");
    player.push("Yes, give up");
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
    [&ada, &projector, &class.teacher].iter().for_each(|tab| tab.wait_for("The connection is lost."));
    server.restart();
    patiently("the connection", || (!ada.shows("The connection is lost.")).then_some(()));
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
fn the_odd_one_out_watches_or_solves_a_puzzle_until_they_are_paired() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let [ada, _bo] = ["Ada", "Bo"].map(|name| class.enter(name));
    class.teacher.push("Start");
    ada.wait_for("Time bank");
    assert!(!ada.shows("Hint"));
    assert_in_sight(&ada, ".tournament-line, .bank, .status, .board, button");

    let cy = class.enter("Cy");
    cy.push("Watch a game");
    cy.wait_for(" against ");
    cy.push("Solve a puzzle");
    cy.wait_for("Daily puzzle");
    give_up(&ada);
    cy.wait_for("Time bank");
}

#[test]
#[ignore = "needs a browser and Node"]
fn in_mastermind_there_is_no_coach_and_the_projector_has_only_pegs() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Mastermind");
    let ada = class.enter("Ada");
    let projector = class.projector();
    class.teacher.push("Start");
    ada.wait_for("Turn 1 of ");
    assert!(["Coach", "Hint", "could be"].iter().all(|help| !ada.shows(help)));
    ["6", "6", "5", "5", "Enter"].iter().for_each(|key| ada.press(key));
    // One code in 1,296 is found at once.
    let drawn = patiently("the guess on the projector", || {
        let drawn = projector.evaluate("document.querySelector('.live')?.textContent ?? ''");
        (drawn == "Ada1 guess" || ada.shows("1 point")).then_some(drawn)
    });
    assert!(!drawn.to_string().contains(['5', '6']), "{drawn}");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_locked_phone_is_not_paired_until_it_is_back() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| class.enter(name));
    ada.set_hidden(true);
    class.teacher.push("Start");
    [&bo, &cy].iter().for_each(|tab| tab.wait_for("Time bank"));
    assert!(!bo.shows("did not begin"));
    let di = class.enter("Di");
    di.wait_for("Looking for an opponent");
    ada.set_hidden(false);
    [&ada, &di].iter().for_each(|tab| tab.wait_for("Time bank"));
}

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
    ada.wait_for("Time bank");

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
fn a_game_that_never_began_counts_for_nobody_and_whoever_was_ready_plays_on() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let relay = Relay::to(&server, |message| {
        if message["type"] == "agree" {
            Fate::Answer(serde_json::json!({"type": "pong"}))
        } else {
            Fate::Pass
        }
    });
    let ada = class.enter("Ada");
    let asleep = browser.phone(&(home(relay.port) + &class.code));
    give_name(&asleep, "Bo");
    class.teacher.push("Start");
    ada.wait_for("the other player was not ready. It counts for nobody.");
    asleep.wait_for("Are you there?");
    assert!(asleep.shows("this device was not ready") && !ada.shows("You are 1st"));
    let cy = class.enter("Cy");
    [&ada, &cy].iter().for_each(|tab| tab.wait_for("Time bank"));
    asleep.push("Go on");
    asleep.wait_for("Looking for an opponent");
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
    second.wait_for("Your place is no longer on this device.");
    let third = browser.phone(&class.link());
    let pass = link.rsplit('=').next().unwrap().to_lowercase();
    for (typed, shown) in [("BBBBB BBBBB", "opens no place here"), (&pass, "with 2 points.")] {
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
