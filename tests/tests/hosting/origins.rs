use missile_crisis_tests::server::Server;

use crate::open;

#[tokio::test]
async fn only_programs_the_servers_own_page_and_allowed_pages_open_a_socket() {
    let server = Server::start(&["--allow-origin", "HTTPS://School.example:443/, http://localhost:5173"]);
    let own = format!("http://{}", server.address());
    assert!(open(server.address(), &[]).await.is_ok());
    for origin in [own.as_str(), "https://school.example", "http://localhost:5173"] {
        assert!(open(server.address(), &[("origin", origin)]).await.is_ok(), "{origin}");
    }
    for origin in [
        "https://other.example",
        "http://school.example",
        "https://school.example.other.example",
        "https://school.example:8443",
        "http://127.0.0.1",
        "null",
        "",
    ] {
        assert_eq!(open(server.address(), &[("origin", origin)]).await.err(), Some(403), "{origin}");
    }
}
