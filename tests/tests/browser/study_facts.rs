//! The page notes the same facts as the terminal, under the same ids.

use std::process::Command;

use progress::{LocalDay, Progress};
use protocol::Seat;
use room::record::Record;
use serde_json::{Value, json};

use crate::learning::RECORD;

const AT: u64 = 1_798_761_600_123;
const NOTE_ON_THE_PAGE: &str = r##"
    import { missEntry } from "#table/daily.js";
    import { Progress } from "#table/progress.js";
    import { attemptEntry, dayEntry, reviewEntries } from "#table/study-facts.js";
    const [review, at] = JSON.parse(process.argv[1]);
    console.log(JSON.stringify(Object.fromEntries([
        ...[0, 1].flatMap((seat) => reviewEntries(review, seat, at)),
        attemptEntry("3-17", 900, true, at),
        attemptEntry("mistake/JWKM24/41", undefined, false, at),
        missEntry(new Progress(new Map()), 20819),
        dayEntry({ day: 20819, zone: -480 }, true),
    ])));"##;

#[test]
#[ignore = "needs Node"]
fn the_page_notes_what_the_terminal_does() {
    let review = review::review(Record::read_whole(&std::fs::read(RECORD).unwrap()).unwrap()).unwrap();
    assert!(!review.mistakes.is_empty());
    let mut progress = Progress::default();
    Seat::BOTH.into_iter().for_each(|seat| progress.note_review(&review, seat, AT));
    progress.note_attempt("3-17", Some(900), true, AT);
    progress.note_attempt("mistake/JWKM24/41", None, false, AT);
    progress.note_miss("2027-01-01".parse().unwrap());
    progress.note_day(LocalDay { date: "2027-01-01".parse().unwrap(), zone: -480 }, true);

    let node = Command::new("node")
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../server/web"))
        .args(["--import", "./tests/english.js"])
        .args(["--input-type=module", "--eval", NOTE_ON_THE_PAGE, &json!([review, AT]).to_string()])
        .output()
        .unwrap();
    assert!(node.status.success(), "{}", String::from_utf8_lossy(&node.stderr));
    assert_eq!(serde_json::from_slice::<Value>(&node.stdout).unwrap(), json!(progress));
}
