use std::collections::HashMap;
use std::path::Path;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

const DAY: Duration = Duration::from_hours(24);

fn open(folder: &Path) -> Result<Journal, OpenError> {
    Journal::open(&Config {
        data: Some(folder.into()),
        keep_dormant: 9 * DAY,
        keep_finished: DAY,
        ..Config::default()
    })
}

fn code(room: &str) -> RoomCode {
    room.parse().unwrap()
}

fn add(journal: &mut Journal, room: &str, lines: &str, stage: Stage, now: Duration) -> Result<(), Failure> {
    journal.append(&[Entry { room: code(room), epoch: 0, lines: lines.into(), stage }], now)[0]
}

fn tidy(journal: &mut Journal, now: Duration) {
    let is_awake: IsAwake = Box::new(|room| room.as_str() == "AWAKE");
    while journal.tidy(&is_awake, now) {}
}

fn files(folder: &Path) -> [Vec<u8>; 2] {
    ["journal.sqlite", "journal.sqlite-wal"].map(|name| std::fs::read(folder.join(name)).unwrap_or_default())
}

#[test]
fn rooms_read_back_whole_through_any_mix_of_folding_and_reopening() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), StdRng::seed_from_u64(1962));
    let (mut journal, mut expected) = (open(folder.path()).unwrap(), HashMap::<String, String>::new());
    for step in 0..400 {
        let (room, now) = (format!("R{}", rng.random_range(0..12)), DAY + Duration::from_secs(step * 3));
        let stage = if expected.contains_key(&room) { Stage::Unfinished } else { Stage::Opening };
        add(&mut journal, &room, &format!("{step}\n"), stage, now).unwrap();
        expected.entry(room).or_default().push_str(&format!("{step}\n"));
        if rng.random_bool(0.05) {
            drop(journal);
            journal = open(folder.path()).unwrap();
        }
        for (room, lines) in &expected {
            assert_eq!(journal.load(&code(room)).unwrap().as_ref(), Some(lines), "step {step}");
        }
    }
    let rows: i64 = journal.db.query_one("SELECT count(*) FROM log", [], |row| row.get(0)).unwrap();
    assert!(rows <= 21, "the log holds a minute, not {rows} rows");
}

#[test]
fn a_code_is_taken_until_its_room_has_been_kept_long_enough() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = open(folder.path()).unwrap();
    for room in ["DONE", "PAUSED", "AWAKE"] {
        add(&mut journal, room, "a\n", Stage::Opening, DAY).unwrap();
        assert_eq!(add(&mut journal, room, "b\n", Stage::Opening, DAY), Err(Failure::Taken));
    }
    add(&mut journal, "DONE", "end\n", Stage::Finished, DAY).unwrap();
    let mut kept_on_day = |day| {
        tidy(&mut journal, day * DAY);
        ["DONE", "PAUSED", "AWAKE"].map(|room| journal.load(&code(room)).unwrap().is_some())
    };
    assert_eq!([2, 3, 11].map(&mut kept_on_day), [[true; 3], [false, true, true], [false, false, true]]);
    assert_eq!(add(&mut journal, "AWAKE", "b\n", Stage::Opening, 11 * DAY), Err(Failure::Taken));
    assert_eq!(add(&mut journal, "DONE", "b\n", Stage::Opening, 11 * DAY), Ok(()));
}

#[test]
fn a_full_disk_refuses_the_entry_and_takes_it_once_there_is_space() {
    let folder = tempfile::tempdir().unwrap();
    let (mut journal, long) = (open(folder.path()).unwrap(), "x".repeat(20_000));
    add(&mut journal, "R", "a\n", Stage::Opening, DAY).unwrap();
    journal.db.execute_batch("PRAGMA max_page_count = 1").unwrap();
    assert_eq!(add(&mut journal, "R", &long, Stage::Unfinished, 2 * DAY), Err(Failure::Refused));
    assert_eq!(journal.load(&code("R")), Ok(Some("a\n".into())));
    journal.db.execute_batch("PRAGMA max_page_count = 1000").unwrap();
    add(&mut journal, "R", &long, Stage::Unfinished, 2 * DAY).unwrap();
    drop(journal);
    assert_eq!(open(folder.path()).unwrap().load(&code("R")), Ok(Some(format!("a\n{long}"))));
}

#[test]
fn a_busy_newer_or_damaged_journal_is_refused_and_left_as_it_is() {
    let with_sql =
        |sql: &'static str| move |file: &Path| Connection::open(file).unwrap().execute_batch(sql).unwrap();
    let with_bytes = |edit: fn(&mut Vec<u8>)| {
        move |file: &Path| {
            let mut bytes = std::fs::read(file).unwrap();
            edit(&mut bytes);
            std::fs::write(file, bytes).unwrap();
        }
    };
    type Harm<'a> = &'a dyn Fn(&Path);
    let harms: [(Harm, &str); 9] = [
        (&with_sql("PRAGMA user_version = 2"), "format 2"),
        (&with_sql("PRAGMA application_id = 7"), "other program"),
        (&with_sql("UPDATE log SET lines = 'z'"), "checksum"),
        (&with_sql("UPDATE chapters SET lines = 'z'"), "checksum"),
        (&with_sql("DELETE FROM log WHERE lines = 'b'"), "missing"),
        (&with_bytes(|bytes| bytes.truncate(1)), "damaged"),
        (&with_bytes(|bytes| bytes.truncate(9000)), "damaged"),
        (&with_bytes(|bytes| bytes[..64].fill(7)), "damaged"),
        (&with_bytes(|bytes| bytes[16384..20480].fill(7)), "damaged"),
    ];
    for (harm, words) in harms {
        let folder = tempfile::tempdir().unwrap();
        let mut journal = open(folder.path()).unwrap();
        for (lines, day) in [("a", 1), ("b", 2), ("c", 2)] {
            add(&mut journal, "R", lines, Stage::Unfinished, day * DAY).unwrap();
        }
        assert!(open(folder.path()).is_err_and(|error| error.is_in_use()));
        drop(journal);
        harm(&folder.path().join("journal.sqlite"));
        let before = files(folder.path());
        let error = open(folder.path()).err().expect(words).to_string();
        assert!(error.contains(words), "{error}");
        assert!(before == files(folder.path()), "changed after: {error}");
    }
}

#[test]
#[ignore = "a measurement, which writes 600 MB"]
fn start_up_time_does_not_grow_with_finished_matches() {
    let median_with = |thousands: u32| {
        let folder = tempfile::tempdir().unwrap();
        let mut journal = open(folder.path()).unwrap();
        for thousand in 0..thousands {
            let room = |n| code(&format!("R{n}X{thousand}"));
            let entry =
                |n| Entry { room: room(n), epoch: 0, lines: "x".repeat(6000), stage: Stage::Finished };
            assert!(journal.append(&Vec::from_iter((0..1000).map(entry)), DAY).iter().all(Result::is_ok));
            tidy(&mut journal, DAY + FOLD_AFTER);
        }
        drop(journal);
        let mut times = [(); 21].map(|()| {
            let (start, journal) = (std::time::Instant::now(), open(folder.path()).unwrap());
            assert!(journal.load(&code("R7X0")).unwrap().is_some());
            start.elapsed()
        });
        times.sort();
        println!("{thousands},000 finished matches: {:?}", times[10]);
        times[10]
    };
    assert!(median_with(100) < 5 * median_with(1));
}
