//! The page as HTTP gives it.

use std::process::Command;

use missile_crisis_tests::server::Server;
use missile_crisis_tests::{find_program, http, in_time};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Browser, home};

#[tokio::test]
async fn the_page_is_one_document_under_a_strict_policy() {
    let server = Server::start(&[]);
    let page = http::get(&server, "/").await;
    assert_eq!((page.status, page.header("content-type")), (200, Some("text/html; charset=utf-8")));
    assert_eq!(http::get(&server, "/rooms/KQ7M2X?from=chat").await.body, page.body);

    let policy = page.header("content-security-policy").unwrap();
    assert!(
        policy.starts_with("default-src 'none'; script-src 'sha256-") && !policy.contains("unsafe"),
        "{policy}"
    );
    let scripts = policy.split("; ").nth(1).unwrap();
    assert!(!scripts.contains("data:") && !scripts.contains("'self'"), "{scripts}");
    for (end, count) in [("</script", 3), ("</style", 1)] {
        assert_eq!(page.body.matches(end).count(), count, "{end}");
    }
    for never in [" src=", "\nimport ", "<!--"] {
        assert!(!page.body.contains(never), "{never}");
    }
}

#[tokio::test]
async fn a_browser_that_has_the_page_is_not_sent_it_again() {
    let server = Server::start(&[]);
    let page = http::get(&server, "/").await;
    let tag = page.header("etag").unwrap();
    for (known, status) in [(tag, "304"), (tag.trim_start_matches("W/"), "304"), ("\"older\"", "200")] {
        let mut stream = TcpStream::connect(server.address()).await.unwrap();
        let mut answer = String::new();
        stream
            .write_all(format!("GET / HTTP/1.1\r\nif-none-match: {known}\r\n\r\n").as_bytes())
            .await
            .unwrap();
        in_time("an answer", stream.read_to_string(&mut answer)).await.unwrap();
        assert_eq!((answer.split(' ').nth(1), answer.contains("<html")), (Some(status), status == "200"));
    }
}

#[tokio::test]
async fn the_page_comes_in_the_chosen_language_or_else_the_browsers_and_holds_no_other() {
    let server = Server::start(&[]);
    for (headers, root) in [
        ("accept-language: es-MX,en;q=0.8", r#"lang="es" dir="ltr""#),
        ("accept-language: zz-CH, zz;q=0.9, fr;q=0.8, *;q=0.5", r#"lang="fr" dir="ltr""#),
        ("accept-language: fr\r\ncookie: other=1; missile-crisis-language=ar", r#"lang="ar" dir="rtl""#),
        ("accept-language: fr\r\ncookie: missile-crisis-language=<b>", r#"lang="fr" dir="ltr""#),
        ("accept-language: zz,,;;", r#"lang="en" dir="ltr""#),
    ] {
        let page = http::request_with(&server, "GET", "/", &format!("{headers}\r\n")).await;
        assert!(page.body.contains(&format!("<html {root}>")), "{headers}");
        assert_eq!(page.body.contains("Two ships, one strait."), root.contains("en"), "{headers}");
        assert_eq!(page.header("vary"), Some("accept-encoding, accept-language, cookie"));
    }
}

#[tokio::test]
async fn a_first_visit_takes_under_120_kb() {
    let server = Server::start(&[]);
    for language in words::Language::all() {
        let mut weight = 0;
        for path in ["/no/such/game", "/manifest.json", "/icon.png"] {
            let mut stream = TcpStream::connect(server.address()).await.unwrap();
            let accepted =
                format!("accept: text/html\r\naccept-encoding: gzip\r\naccept-language: {}", language.tag);
            stream.write_all(format!("GET {path} HTTP/1.1\r\n{accepted}\r\n\r\n").as_bytes()).await.unwrap();
            weight += in_time("an answer", stream.read_to_end(&mut Vec::new())).await.unwrap();
        }
        println!("{}: {weight} bytes", language.tag);
        assert!(weight < 120_000, "{}: {weight}", language.tag);
    }
    for (accepted, sent) in [("br, GZIP;q=0.5", Some("gzip")), ("gzip;q=0, br", None)] {
        let page =
            http::request_with(&server, "HEAD", "/", &format!("accept-encoding: {accepted}\r\n")).await;
        assert_eq!(page.header("content-encoding"), sent);
    }
}

#[test]
#[ignore = "needs Node"]
fn stripping_its_comments_changes_no_module() {
    let server = Server::start(&[]);
    let mut node = Command::new(find_program("node"));
    node.arg("../server/web/tests/same-tokens.js").arg(format!("http://{}/", server.address()));
    assert!(node.status().unwrap().success());
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_later_part_comes_after_an_outage_and_never_from_another_version() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    let bo = browser.phone(&home(server.port()));
    server.kill();
    ada.push("The voyage Beat the captains");
    ada.wait_for("The server does not answer.");
    ada.audit();
    server.restart();
    ada.wait_for("Dozy Dot");

    bo.evaluate("document.querySelector('meta[name=version]').content = 'older'");
    bo.push("The voyage Beat the captains");
    bo.wait_for("The game has been updated");
    bo.push("Reload");
    bo.wait_for("Dozy Dot");
}

#[tokio::test]
async fn a_qr_code_is_drawn_for_a_link_that_fits() {
    let server = Server::start(&[]);
    let drawn = http::get(&server, "/qr.svg?link=http%3A%2F%2Fa.test%2FKQ7M2X").await;
    assert_eq!((drawn.status, drawn.header("content-type")), (200, Some("image/svg+xml")));
    // 20 bytes need version 2, which has 25 modules a side.
    assert!(drawn.body.contains(r#"viewBox="0 0 33 33""#), "{}", drawn.body);
    for query in ["", "?link=%FF", &format!("?link={}", "a".repeat(301))] {
        assert_eq!(http::get(&server, &format!("/qr.svg{query}")).await.status, 400, "{query}");
    }
}
