//! The load tool, against the real server.

use std::process::Command;

use missile_crisis_tests::binaries;
use missile_crisis_tests::server::Server;
use serde_json::Value;

fn load(server: &Server, flags: &[&str]) -> (Option<i32>, Value) {
    let mut command = Command::new(binaries::load());
    let output = command
        .args(["--json", "--seconds", "2", "--server", &server.address().to_string()])
        .args(flags)
        .output()
        .unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn matches_come_and_go_and_every_viewer_is_counted() {
    let server = Server::start(&["--max-per-address", "0"]);
    let (code, report) =
        load(&server, &["--matches", "3", "--spectators", "4", "--rate", "0", "--last-level", "1"]);
    assert_eq!((code, &report["faults"]), (Some(0), &0.into()), "{report}");
    let count = |name: &str| report[name].as_u64().unwrap();
    assert!(count("actions") > 0 && count("deliveries") > 2 * count("actions"), "{report}");
}

#[test]
fn a_refusal_is_reported_as_a_fault() {
    let (code, report) = load(&Server::start(&["--max-rate", "4"]), &["--matches", "1", "--rate", "0"]);
    assert_eq!((code, &report["faults"]), (Some(1), &1.into()), "{report}");
    assert!(report["first_fault"].as_str().unwrap().starts_with("refused: Too many messages"), "{report}");
}
