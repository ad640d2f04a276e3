//! The odds, the best live game, replays, and the addresses of screens that cover others.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table};
use missile_crisis_tests::{http, patiently};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Browser, home};

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a browser and Node"]
async fn a_listed_game_is_found_shown_with_its_odds_followed_to_its_rematch_and_replayed() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let site = home(server.port());
    let tab = browser.laptop(&format!("{site}#watch"));
    tab.wait_for("No listed game is being played now.");

    let terms = json!({"from": 10, "to": 10});
    let [mut ada, mut bob] = [Client::named(&server, "Ada").await, Client::named(&server, "Bob").await];
    let create = json!({"type": "create", "game": "missile_crisis", "terms": terms, "listed": true});
    let room = ada.sit(create).await["room"].as_str().unwrap().to_string();
    bob.sit(json!({"type": "join", "room": room})).await;
    ada.catch_up().await;
    let mut table = Table { room: room.clone(), players: [ada, bob], tokens: Default::default() };
    table.agree(terms).await;
    table.step().await;
    table.step().await;
    tab.wait_for("Ada's chance began at");
    // The note passes, and a busy machine might not look in time.
    tab.evaluate(
        "new MutationObserver(() => (window.wasTold ||= document.body.textContent.includes('moved to a rematch')))
            .observe(document.body, { subtree: true, childList: true, characterData: true })",
    );
    table.act(0, json!({"type": "resign"})).await;
    for player in &mut table.players {
        player.send(json!({"type": "rematch"})).await;
    }
    patiently("word of the rematch", || (tab.evaluate("window.wasTold") == true).then_some(()));

    let tab = tab.sibling(&format!("{site}rooms/{room}#replay=1"));
    tab.wait_for("1 / 3");
    assert!(tab.shows("Ada threw") && tab.shows("Ada's chance began at"));
    tab.audit();
    tab.press("ArrowRight");
    patiently("the step's link", || tab.url().ends_with("#replay=2").then_some(()));
    tab.reload();
    tab.wait_for("2 / 3");
    tab.evaluate("location.hash = 'replay=1'");
    tab.wait_for("1 / 3");
    tab.push("First step");
    tab.wait_for("Level 10 begins.");
    tab.push("Play");
    tab.wait_for("Ada gave up.");

    let tab = tab.sibling(&format!("{site}#scores"));
    let record = http::record(&server, &room).await.body;
    let folder = TempDir::new().unwrap();
    for (text, shown) in [(&record[..record.len() - 9], "it is cut off in line"), (&record, "0 / 3")] {
        let file = folder.path().join("record.jsonl");
        std::fs::write(&file, text).unwrap();
        tab.upload("Replay a saved record", &file);
        tab.wait_for(shown);
        tab.push("Back");
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a browser and Node"]
async fn every_cover_outlasts_a_reload_and_back_and_forward() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let site = home(server.port());
    let mut table = Table::playing(&server, json!({"from": 3, "to": 3})).await;
    table.act(0, json!({"type": "resign"})).await;
    let review = format!("rooms/{}#review", table.room);
    let tab = browser.laptop(&site);
    let wait_for_title = |title: &str| tab.wait_for(&format!("heading \"{title}"));
    for (address, title, beneath) in [
        ("#lesson", "Lesson", "Missile Crisis"),
        ("#puzzle", "Daily puzzle", "Missile Crisis"),
        ("#voyage", "Voyage", "Missile Crisis"),
        ("#scores", "Progress", "Missile Crisis"),
        (&review, "Review", "Level 3"),
    ] {
        tab.evaluate(&format!("void setTimeout(() => location.assign('{site}{address}'))"));
        wait_for_title(title);
        tab.reload();
        wait_for_title(title);
        tab.evaluate("history.back()");
        wait_for_title(beneath);
        assert!(!tab.url().contains('#'));
        tab.evaluate("history.forward()");
        wait_for_title(title);
        assert_eq!(tab.url(), format!("{site}{address}"));
    }
    tab.push("Replay the match");
    wait_for_title("Replay");
    tab.reload();
    wait_for_title("Replay");
    tab.evaluate("history.back()");
    tab.wait_for("Who was winning");
}
