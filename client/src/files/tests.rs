//! The folders `format-N/` hold what a client writes. Every later release must open them, so they never change.

use std::fs;

use room::audit::audit;

use super::*;
use crate::table::{Location, NewRoom, RoomKind, SavedSeat};
use crate::text;

fn copy_of_format_1() -> (tempfile::TempDir, Files) {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/files/format-1");
    let home = tempfile::tempdir().unwrap();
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
    assert!(played.iter().all(|game| audit(&read_record(&game.path).unwrap().record).is_ok()));
}

#[test]
fn every_switch_is_read_and_written_as_in_the_sample() {
    let (home, files) = copy_of_format_1();
    let mut released = Profile::load(files.clone(), None);
    assert_eq!(Switch::ALL.map(|switch| released.is_on(switch)), [true, true, true, true, false]);
    Switch::ALL.into_iter().for_each(|switch| released.toggle(switch));
    released.remember_name("Ada".parse().unwrap());
    let read = |name| read_json::<serde_json::Value>(&home.path().join(name)).unwrap();
    assert_eq!(read("settings.json"), read("settings-with-switches.json"));

    let profile = Profile::load(files, None);
    assert_eq!(Switch::ALL.map(|switch| profile.is_on(switch)), [false, false, false, false, true]);
    assert_eq!(profile.warnings, [""; 0]);
}

#[test]
fn choices_of_format_1_open_and_a_script_neither_gets_nor_changes_them() {
    let (_home, files) = copy_of_format_1();
    let mut script = Profile::load(files.clone(), None);
    script.is_scripted = true;
    script.remember_room(&NewRoom::mastermind(Location::Solo(None), text::CLASSIC_DIFFICULTY));
    assert_eq!((script.difficulty(), script.strength(), script.pair()), (None, None, None));

    let profile = Profile::load(files, None);
    assert_eq!(profile.default_name().as_str(), "Sailor 417");
    assert_eq!(profile.difficulty(), Some(protocol::CodeTerms::new(7, 7)));
    assert_eq!(profile.strength(), Some(protocol::Strength::Hard));
    assert_eq!(profile.choices().is_coach_on, Some(false));
    assert_eq!(profile.usual_pair(), ["Ada", "Bo"]);
}

#[test]
fn a_seat_opens_with_its_grid() {
    let saved: SavedSeat = serde_json::from_str(include_str!("format-4/grid.json")).unwrap();
    assert_eq!((saved.crossed, saved.crossed_cells), (vec![5], vec![(1, 2), (4, 6)]));
}

#[test]
fn an_unnamed_player_keeps_one_name() {
    let home = tempfile::tempdir().unwrap();
    let name = || Profile::load(Files::in_folder(home.path()), None).name_or_default();
    let first = name();
    assert!((0..5).all(|_| name() == first));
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
    let code = "K7H2H9".parse().unwrap();
    let name = "Cy".parse().unwrap();
    let seat = files.seat_in(&code, &name).unwrap();
    let taken = files.take_seat(&seat).unwrap();
    assert_eq!(files.seat_in(&code, &name), None);
    drop(taken);
    assert_eq!(files.seat_in(&code, &name), Some(seat));
}

#[test]
fn clients_that_start_together_all_see_every_seat_and_each_gets_its_own() {
    let (_home, files) = copy_of_format_1();
    let (id, _) = files.free_seats().pop().unwrap();
    std::thread::scope(|clients| {
        for _ in 0..8 {
            clients.spawn(|| (0..100).for_each(|_| assert!(files.free_seats().len() >= 2)));
        }
        for _ in 0..100 {
            files.take_seat(&id).unwrap();
        }
    });
}

#[test]
fn two_clients_that_chose_the_same_seat_take_one_each() {
    let (home, files) = copy_of_format_1();
    fs::copy(home.path().join("seats/solo.json"), home.path().join("seats/other.json")).unwrap();
    let saved: SavedSeat = read_json(&home.path().join("seats/solo.json")).unwrap();
    let room = NewRoom { location: Location::Solo(None), terms: saved.offer.unwrap(), kind: saved.kind };
    let chosen = files.seat_made_by(&room, None).unwrap();
    let taken = [(); 3].map(|()| files.take_seat(&chosen));
    assert_eq!(taken.each_ref().map(Result::is_ok), [true, true, false]);
}

#[test]
fn a_seat_or_a_record_that_cannot_be_read_is_listed_and_left_alone() {
    let (home, files) = copy_of_format_1();
    let newer = include_str!("format-1/seats/host.json").replace("\"format\": 1", "\"format\": 5");
    fs::write(home.path().join("seats/host.json"), &newer).unwrap();
    fs::write(home.path().join("records/notes.jsonl"), "Dear Ada,").unwrap();

    let warnings = Profile::load(files.clone(), None).warnings.concat();
    assert!(warnings.contains("host.json: it needs a newer Missile Crisis."), "{warnings}");
    assert_eq!((files.seats().len(), files.free_seats().len()), (3, 2));
    assert!(files.past_games().iter().any(|game| text::past_game(game) == "Cannot be read: notes.jsonl"));
    assert_eq!(fs::read_to_string(home.path().join("seats/host.json")).unwrap(), newer);
}

#[test]
fn a_past_game_says_how_it_ended() {
    let record = include_str!("format-1/records/2026-12-25_QPNFM2_A.jsonl");
    let row = |ending: &str, letter: &str| {
        let home = tempfile::tempdir().unwrap();
        let before = record.trim_end().rsplit_once('\n').unwrap().0;
        let end = format!(r#"{{"type":"finished","seq":84,"secret":"{}",{ending}}}"#, "0".repeat(64));
        let path = home.path().join(format!("records/2026-12-25_QPNFM2_{letter}.jsonl"));
        write_atomically(&path, &format!("{before}\n{end}\n")).unwrap();
        let game = Files::in_folder(home.path()).past_games().pop().unwrap();
        let other = text::name(game.room.as_ref().unwrap(), game.seat.unwrap().other());
        text::past_game(&game).replace(&other, "Cy")
    };
    assert_eq!(row(r#""winner":1,"reason":"resigned""#, "A"), "2026-12-25  Lost  You gave up, against Cy");
    assert_eq!(row(r#""winner":1,"reason":"timeout""#, "B"), "2026-12-25  Won   Cy ran out of time");
    assert_eq!(
        row(r#""winner":1,"reason":"played","score":[1,2]"#, "B"),
        "2026-12-25  Won   2 to 1 against Cy"
    );
    assert_eq!(
        row(r#""winner":7,"reason":"played""#, "A"),
        "2026-12-25        No result can be read, against Cy"
    );
}

#[test]
fn a_seat_of_format_2_opens_and_is_written_whole() {
    let sample: serde_json::Value = serde_json::from_str(include_str!("format-2/organiser.json")).unwrap();
    let saved: SavedSeat = serde_json::from_value(sample.clone()).unwrap();
    assert!(saved.is_known_format());
    assert_eq!(text::saved_seat(&saved), "The results of Islands tournament (M9CD33)");
    assert_eq!(serde_json::to_value(saved).unwrap(), sample);
}

#[test]
fn an_older_seat_takes_the_newest_format_when_a_store_lets_it_in() {
    let sample: serde_json::Value = serde_json::from_str(include_str!("format-3/organiser.json")).unwrap();
    let newest: SavedSeat = serde_json::from_value(sample.clone()).unwrap();
    let mut older: SavedSeat = serde_json::from_str(include_str!("format-2/organiser.json")).unwrap();
    assert!(newest.is_known_format() && newest.store.is_some() && older.store.is_none());
    older.set_store(newest.store);
    assert_eq!(older, SavedSeat { format: 4, ..newest });
}

#[test]
fn a_seat_of_format_4_opens_and_is_written_whole() {
    let sample: serde_json::Value = serde_json::from_str(include_str!("format-4/moved.json")).unwrap();
    let saved: SavedSeat = serde_json::from_value(sample.clone()).unwrap();
    assert!(saved.is_known_format() && saved.has_link && saved.link_seal.is_some());
    assert_eq!(saved.days.unwrap().seen, 17);
    assert_eq!(serde_json::to_value(saved).unwrap(), sample);
}
