//! `format-1/` was written by a real client. Every later release must open it, so it never changes.

use std::fs;

use room::audit::audit;

use super::*;
use crate::table::{Location, RoomKind, SavedSeat};
use crate::text;

fn copy_of_format_1() -> (tempfile::TempDir, Files) {
    let (sample, home) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("src/files/format-1"), tempfile::tempdir().unwrap());
    for folder in ["", "seats", "records"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for file in fs::read_dir(sample.join(folder)).unwrap().flatten().filter(|file| file.path().is_file())
        {
            fs::copy(file.path(), home.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    let files = Files::in_folder(home.path());
    (home, files)
}

#[test]
fn settings_and_records_of_format_1_open() {
    let (_home, files) = copy_of_format_1();
    assert_eq!(Profile::load(files.clone(), None).name.unwrap().as_str(), "Zoë 李雷");
    let played = files.past_games();
    assert_eq!(text::totals(&played), "1 won, 1 lost, 0 drawn");
    assert!(played.iter().all(|game| audit(&read_record(&game.path).unwrap()).is_ok()));
}

#[test]
fn seats_of_format_1_open_whole() {
    let (_home, files) = copy_of_format_1();
    let mut seats: Vec<_> = files.free_seats().into_iter().map(|(_, saved)| saved).collect();
    seats.sort_by_key(|saved| saved.name.to_string());
    let [host, guest, solo] = &seats[..] else { panic!("{seats:?}") };
    assert_eq!(host.location, Location::Hosted("[::]:1962".parse().ok()));
    assert_eq!(guest.location, Location::Remote("192.168.77.10".parse().unwrap()));
    assert_eq!(solo.location, Location::Solo(Some(1)));
    assert_eq!(text::saved_seat(guest), "Bo against Ada (K7H2H9)");
    assert!(guest.token.starts_with("4d51090374e3"));
    assert_eq!(host.commitments.unwrap().pledges, [Some(host.pledge()), Some(guest.pledge())]);
}

#[test]
fn seats_are_written_with_the_names_of_format_1() {
    let mut sample: serde_json::Value =
        serde_json::from_str(include_str!("format-1/seats/host.json")).unwrap();
    sample["kind"] = serde_json::json!({"is_listed": false, "opponent": "anyone"});
    sample["next_salt"] = sample["salt"].clone();
    let saved: SavedSeat = serde_json::from_value(sample.clone()).unwrap();
    assert_eq!((saved.kind, serde_json::to_value(saved).unwrap()), (RoomKind::QUICK, sample));
}

#[test]
fn a_seat_that_one_client_sits_in_is_not_offered_to_another() {
    let (_home, files) = copy_of_format_1();
    let (code, name) = ("K7H2H9".parse().unwrap(), "Cy".parse().unwrap());
    let seat = files.seat_in(&code, &name).unwrap();
    let taken = files.take_seat(&seat).unwrap();
    assert_eq!(files.seat_in(&code, &name), None);
    drop(taken);
    assert_eq!(files.seat_in(&code, &name), Some(seat));
}
