//! The server as part of a larger site: under a path, with a public address and private metrics.

use missile_crisis_tests::http;
use missile_crisis_tests::nginx::Nginx;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Table, Tournament};
use serde_json::{Value, json};

use crate::{open, run_server};

const SITE: &str = "https://school.example.org/games/";

#[tokio::test]
#[ignore = "needs nginx: run scripts/test-all"]
async fn under_a_path_of_nginx_every_link_stays_under_it() {
    let server = Server::start(&["--public-url", SITE]);
    let nginx = Nginx::start_under_path(server.port(), None);
    let get = async |path: &str| http::get_at(nginx.address(), path).await;
    assert_eq!(get("/rooms/KQ7M2X").await.status, 404);
    assert!(get("/games").await.header("location").unwrap().ends_with("/games/"));
    assert_eq!(get("/games/kq7m2x").await.header("location"), Some("/games/rooms/KQ7M2X"));
    assert!(get("/games/nothing/here/at/all").await.body.contains("/games/rooms/CODE"));

    let mut tournament =
        Tournament::create(&server, "missile_crisis", json!({"from": 1, "to": 1}), 600).await;
    let mut entrants = [tournament.enter(&server, "Ada").await, tournament.enter(&server, "Bob").await];
    tournament.organise(json!({"action": "start"})).await;
    for entrant in &mut entrants {
        entrant.ready().await;
    }
    let mut table = Table::paired(entrants).await;
    table.agree(json!({"from": 1, "to": 1})).await;
    table.act(0, json!({"type": "resign"})).await;
    tournament.standings(|it| it["players"][0]["points"] == 2).await;
    let sheet = get(&format!("/games/tournaments/{}/results.csv", tournament.code)).await.body;
    assert_eq!(sheet.matches(&format!("\"{SITE}rooms/{}#review\"", table.room)).count(), 2, "{sheet}");
    let page = get(&format!("/games/tournaments/{}", tournament.code)).await.body;
    assert!(page.contains(&format!(r#"property="og:image" content="{SITE}preview.png""#)));
}

#[tokio::test]
async fn the_path_may_be_passed_on_or_cut_off_by_the_proxy() {
    let server = Server::start(&["--public-url", " HTTPS://School.example.org:443/games "]);
    assert_eq!(server.link(), SITE);
    for path in ["/games/healthz", "/healthz", "/games", "/games/rooms/KQ7M2X", "/rooms/KQ7M2X"] {
        assert_eq!(http::get(&server, path).await.status, 200, "{path}");
    }
    assert_eq!(http::get(&server, "/gameshealthz").await.status, 404);
    assert!(open(server.address(), &[("origin", "https://school.example.org")]).await.is_ok());
    assert_eq!(open(server.address(), &[("origin", "http://school.example.org")]).await.err(), Some(403));
}

#[test]
fn a_public_address_that_an_invite_cannot_carry_is_refused() {
    for (url, why) in [
        ("school.example.org/games/", "expected a link"),
        ("wss://school.example.org/", "expected a link"),
        ("https://school.example.org/?a=b", "expected a link"),
        ("https://ada@school.example.org/", "expected a link"),
        ("https://school.example.org/Games/", "small letters"),
        ("https://school.example.org/rooms/", "small letters"),
        ("https://school.example.org/a'b/", "small letters"),
    ] {
        let (code, _, errors) = run_server(&[], &["--public-url", url]);
        assert!(code == Some(2) && errors.contains(why), "{url}: {errors}");
    }
}

#[tokio::test]
async fn the_files_that_the_page_names_are_served() {
    for (flags, home) in [(&[][..], "/"), (&["--public-url", SITE], "/games/")] {
        let server = Server::start(flags);
        let page = http::get(&server, "/rooms/KQ7M2X").await.body;
        for name in ["icon.png", "manifest.json", "preview.png"] {
            assert!(page.contains(&format!("{home}{name}\"")), "{name}");
            let file = http::get(&server, &format!("{home}{name}")).await;
            assert_eq!(file.body.contains("PNG"), file.header("content-type") == Some("image/png"));
            assert_eq!(file.status, 200);
        }
        let manifest: Value = serde_json::from_str(&http::get(&server, "/manifest.json").await.body).unwrap();
        assert_eq!(manifest["start_url"], "./");
    }
}

#[tokio::test]
async fn metrics_move_to_a_private_port_which_serves_no_game() {
    let server = Server::start(&["--metrics-listen", "127.0.0.1:0", "--public-url", SITE]);
    let log = server.log();
    let (_, rest) = log.split_once("metrics at http://").unwrap();
    let private = rest.split_once('/').unwrap().0.parse().unwrap();
    assert!(http::get_at(private, "/metrics").await.body.contains("missile_crisis_rooms 0"));
    assert_eq!(http::get_at(private, "/healthz").await.body, "ok\n");
    assert_eq!(open(private, &[]).await.err(), Some(404));
    for path in ["/metrics", "/games/metrics", "//metrics/"] {
        assert_eq!(http::get(&server, path).await.status, 404, "{path}");
    }

    let (code, _, errors) = run_server(&[], &["--metrics-listen", &private.to_string()]);
    assert!(code == Some(1) && errors.contains("try another --metrics-listen"), "{errors}");
}
