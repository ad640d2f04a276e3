use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use super::clean_up::{AT_ONCE, FOLD_AFTER};
use super::*;
use crate::metrics::Metrics;
use crate::store::{IsLoaded, Store};

const DAY: Duration = Duration::from_hours(24);

const EMPTY_THE_DATABASE: &str = "
    DROP TABLE log; DROP TABLE log_start; DROP TABLE chapters; DROP TABLE rooms; DROP TABLE identity; DROP TABLE clock;
    PRAGMA application_id = 0; PRAGMA user_version = 0";

fn open(folder: &Path) -> Result<Sqlite, OpenError> {
    Sqlite::open(&Settings {
        data: Some(folder.into()),
        keep_dormant: 9 * DAY,
        keep_finished: DAY,
        ..Settings::default()
    })
}

fn code(room: &str) -> RoomCode {
    room.parse().unwrap()
}

fn add(
    journal: &mut Sqlite,
    room: &str,
    lines: &str,
    stage: RoomStage,
    now: Duration,
) -> Result<(), StoreError> {
    journal.append(&[Entry { room: code(room), epoch: 0, lines: lines.into(), stage }], now)[0]
}

fn clean_up(journal: &mut Sqlite, now: Duration) {
    let is_loaded: IsLoaded = Box::new(|room| room.as_str() == "LOADED");
    while journal.clean_up(&is_loaded, now) {}
}

fn files(folder: &Path) -> [Vec<u8>; 2] {
    ["journal.sqlite", "journal.sqlite-wal"].map(|name| std::fs::read(folder.join(name)).unwrap_or_default())
}

#[test]
fn rooms_read_back_whole_through_any_mix_of_folding_and_reopening() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = StdRng::seed_from_u64(1962);
    let (mut journal, mut expected) =
        (open(folder.path()).unwrap(), HashMap::<RoomCode, (String, bool)>::new());
    for step in 0..400 {
        let first = rng.random_range(0..12);
        let now = DAY + Duration::from_secs(step * 3);
        let entries = (first..first + rng.random_range(1..5)).map(|number| {
            let room = code(&format!("R{number}"));
            let mut stage = RoomStage::New;
            if expected.contains_key(&room) {
                stage = if rng.random_bool(0.2) { RoomStage::Finished } else { RoomStage::Unfinished };
            }
            let count = if stage == RoomStage::New { 1 } else { rng.random_range(0..3) };
            let lines = format!("{number},{step}\n").repeat(count);
            let (all_lines, is_finished) = expected.entry(room.clone()).or_default();
            all_lines.push_str(&lines);
            *is_finished = stage == RoomStage::Finished;
            Entry { room, epoch: 0, lines, stage }
        });
        assert!(journal.append(&Vec::from_iter(entries), now).iter().all(Result::is_ok));
        clean_up(&mut journal, now);
        if rng.random_bool(0.2) {
            drop(journal);
            journal = open(folder.path()).unwrap();
        }
        let rooms = journal.rooms().unwrap();
        for (room, (lines, is_finished)) in &expected {
            assert_eq!(journal.load(room).unwrap().as_ref(), Some(lines), "step {step}");
            assert_eq!(rooms[room].1, *is_finished, "step {step}");
        }
    }
    let sql = "SELECT max(written) - min(written) FROM log";
    let seconds: i64 = journal.db.connection.query_one(sql, [], |row| row.get(0)).unwrap();
    assert!(seconds <= 60, "the log holds a minute, not {seconds} s");
}

#[test]
fn a_code_is_taken_until_its_room_has_been_kept_long_enough() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = open(folder.path()).unwrap();
    for room in ["DONE", "PAUSED", "LOADED"] {
        add(&mut journal, room, "a\n", RoomStage::New, DAY).unwrap();
        assert_eq!(add(&mut journal, room, "b\n", RoomStage::New, DAY), Err(StoreError::Taken));
    }
    add(&mut journal, "DONE", "end\n", RoomStage::Finished, DAY).unwrap();
    let mut kept_on_day = |day| {
        clean_up(&mut journal, day * DAY);
        ["DONE", "PAUSED", "LOADED"].map(|room| journal.load(&code(room)).unwrap().is_some())
    };
    assert_eq!([2, 3, 11].map(&mut kept_on_day), [[true; 3], [false, true, true], [false, false, true]]);
    assert_eq!(add(&mut journal, "LOADED", "b\n", RoomStage::New, 11 * DAY), Err(StoreError::Taken));
    assert_eq!(add(&mut journal, "DONE", "b\n", RoomStage::New, 11 * DAY), Ok(()));
}

#[test]
fn no_entry_harms_another_in_its_batch() {
    let mut journal = Sqlite::open(&Settings::default()).unwrap();
    let entries = [("A", "1\n"), ("A", "2\n"), ("B", "3\x1e\n"), ("C", "\x0c4\n"), ("D", "5\0,\n")];
    let outcomes = journal.append(&entries.map(|(room, lines)| Entry::first(code(room), lines.into())), DAY);
    let refused = Err(StoreError::Refused);
    assert_eq!(outcomes, [Ok(()), Err(StoreError::Taken), refused, refused, Ok(())]);
    journal.forget_all_but_the_database();
    assert_eq!(["A", "B", "C", "D"].map(|room| journal.tails.lines(&code(room))), ["1\n", "", "", "5\0,\n"]);
}

#[test]
fn a_claim_gives_the_time_since_the_last_entry_whether_or_not_that_is_folded() {
    let mut journal = Sqlite::open(&Settings::default()).unwrap();
    let idle = |journal: &Sqlite, now| journal.claim(&code("R"), now).unwrap().unwrap().idle;
    add(&mut journal, "R", "a\n", RoomStage::New, DAY).unwrap();
    assert_eq!(idle(&journal, 2 * DAY), DAY);
    clean_up(&mut journal, 2 * DAY);
    assert!(!journal.tails.has(&code("R")));
    assert_eq!(idle(&journal, 3 * DAY), 2 * DAY);
    add(&mut journal, "R", "b\n", RoomStage::Unfinished, 3 * DAY).unwrap();
    assert_eq!(idle(&journal, 4 * DAY), DAY);
}

#[test]
fn time_goes_on_from_where_the_last_server_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = open(folder.path()).unwrap();
    let start = journal.saved_time;
    add(&mut journal, "R", "a\n", RoomStage::New, start + DAY).unwrap();
    drop(journal);
    let mut journal = open(folder.path()).unwrap();
    assert_eq!(journal.saved_time, start + DAY);
    clean_up(&mut journal, start + 3 * DAY);
    drop(journal);
    assert_eq!(open(folder.path()).unwrap().rooms().unwrap()[&code("R")], (2 * DAY, false));
}

#[tokio::test]
async fn a_busy_journal_folds_faster_than_it_fills() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = open(folder.path()).unwrap();
    let new_room = |room: String| Entry::first(code(&room), "a\n".into());
    journal.append(&Vec::from_iter((0..100).map(|number| new_room(format!("OLD{number}")))), DAY);
    let (store, jobs) = Store::new(Metrics::default().commit_seconds);
    journal.spawn(jobs);
    for number in 0..3 {
        store.append(new_room(format!("NEW{number}"))).await.unwrap();
    }
    store.close().await;
    // The batch that closes the store catches up too.
    assert_eq!(open(folder.path()).unwrap().tails.iter().count(), 100 - 4 * AT_ONCE);
}

#[tokio::test]
async fn an_entry_is_confirmed_while_the_clean_up_of_its_batch_is_held_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = open(folder.path()).unwrap();
    add(&mut journal, "OLD", "a\n", RoomStage::New, DAY).unwrap();
    let (store, jobs) = Store::new(Metrics::default().commit_seconds);
    let is_loaded = Arc::new(tokio::sync::Mutex::new(false));
    let held = is_loaded.clone().lock_owned().await;
    store.clean_up(Box::new(move |_| *is_loaded.blocking_lock())).await;
    // The test's runtime has one thread, so the entry is queued before the task starts.
    journal.spawn(jobs);
    assert_eq!(store.append(Entry::first(code("NEW"), "a\n".into())).await, Ok(()));
    drop(held);
    store.close().await;
    assert_eq!(open(folder.path()).unwrap().load(&code("OLD")), Ok(None));
}

#[test]
fn a_full_disk_refuses_the_entry_and_takes_it_once_there_is_space() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = open(folder.path()).unwrap();
    let long = "x".repeat(20_000);
    add(&mut journal, "R", "a\n", RoomStage::New, DAY).unwrap();
    journal.db.connection.execute_batch("PRAGMA max_page_count = 1").unwrap();
    assert_eq!(add(&mut journal, "R", &long, RoomStage::Unfinished, 2 * DAY), Err(StoreError::Refused));
    assert_eq!(journal.load(&code("R")), Ok(Some("a\n".into())));
    journal.db.connection.execute_batch("PRAGMA max_page_count = 1000").unwrap();
    add(&mut journal, "R", &long, RoomStage::Unfinished, 2 * DAY).unwrap();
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
    let harms: [(Harm, &str); 13] = [
        (&with_sql(EMPTY_THE_DATABASE), "no tables"),
        (&with_bytes(Vec::clear), "empty"),
        (&with_sql("PRAGMA user_version = 4"), "format 4"),
        (&with_sql("PRAGMA application_id = 7"), "other program"),
        (&with_sql("UPDATE log SET lines = 'z'"), "checksum"),
        (&with_sql("UPDATE chapters SET lines = 'z'"), "checksum"),
        (
            &with_sql(
                "DROP TABLE identity; DROP TABLE clock; PRAGMA user_version = 1; UPDATE log SET lines = 'z'",
            ),
            "checksum",
        ),
        (
            &with_sql(
                "DROP TABLE identity; DROP TABLE clock; PRAGMA user_version = 1; UPDATE chapters SET lines = 'z'",
            ),
            "checksum",
        ),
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
            clean_up(&mut journal, day * DAY);
            add(&mut journal, "R", lines, RoomStage::Unfinished, day * DAY).unwrap();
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
fn damage_to_an_index_costs_only_the_rooms_that_it_covers() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = open(folder.path()).unwrap();
    let old = |n| Entry::first(code(&format!("R{n:04}")), "x".repeat(3000));
    assert!(journal.append(&Vec::from_iter((0..2000).map(old)), DAY).iter().all(Result::is_ok));
    clean_up(&mut journal, 2 * DAY);
    let sql = "SELECT pageno FROM dbstat WHERE name = 'chapters_by_room' AND pagetype = 'leaf' ORDER BY path";
    let page: i64 = journal.db.connection.query_row(sql, [], |row| row.get(0)).unwrap();
    // These two are in play when the damage comes.
    for room in ["R0000", "R1999"] {
        add(&mut journal, room, "a\n", RoomStage::Unfinished, 2 * DAY).unwrap();
    }
    add(&mut journal, "R0000", "b\n", RoomStage::Unfinished, 2 * DAY).unwrap();
    drop(journal);
    let mut bytes = files(folder.path())[0].clone();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0);
    std::fs::write(folder.path().join("journal.sqlite"), bytes).unwrap();

    for day in [3, 4] {
        let mut journal = open(folder.path()).unwrap();
        clean_up(&mut journal, day * DAY);
        assert_eq!(journal.tails.lines(&code("R0000")), "a\nb\n");
        assert_eq!(journal.tails.iter().count(), 1);
        assert_eq!(journal.load(&code("R0000")), Err(StoreError::Damaged));
        assert_eq!(add(&mut journal, "R0000A", "a\n", RoomStage::New, day * DAY), Err(StoreError::Taken));
        add(&mut journal, "R1999", "b\n", RoomStage::Unfinished, day * DAY).unwrap();
        assert!(journal.load(&code("R1999")).unwrap().unwrap().contains("xa\nb\n"));
        assert_eq!(journal.check_health(day * DAY), Ok(()));
    }
    let mut journal = open(folder.path()).unwrap();
    clean_up(&mut journal, 30 * DAY);
    assert_eq!(journal.load(&code("R1500")), Ok(None));
}

#[test]
fn a_tail_that_was_moved_to_the_end_is_read_once() {
    let mut journal = Sqlite::open(&Settings::default()).unwrap();
    for (room, lines) in [("A", "1\n"), ("B", "2\n"), ("A", "3\n")] {
        add(&mut journal, room, lines, RoomStage::Unfinished, DAY).unwrap();
    }
    log::requeue_oldest(&journal.db.connection, &journal.tails).unwrap();
    journal.forget_all_but_the_database();
    assert_eq!(["A", "B"].map(|room| journal.tails.lines(&code(room))), ["1\n3\n", "2\n"]);
}

#[cfg(unix)]
#[test]
fn nothing_is_confirmed_while_the_files_are_not_in_their_place() {
    let parent = tempfile::tempdir().unwrap();
    let [here, away] = ["here", "away"].map(|name| parent.path().join(name));
    let mut journal = open(&here).unwrap();
    add(&mut journal, "R", "a\n", RoomStage::New, DAY).unwrap();
    std::fs::rename(&here, &away).unwrap();
    assert!(journal.check_health(2 * DAY).unwrap_err().contains("deleted, moved or replaced"));
    let impostor = open(&here).unwrap();
    assert_eq!(add(&mut journal, "R", "b\n", RoomStage::Unfinished, 2 * DAY), Err(StoreError::Refused));
    drop(impostor);
    std::fs::remove_dir_all(&here).unwrap();
    std::fs::rename(&away, &here).unwrap();
    assert_eq!(journal.check_health(2 * DAY), Ok(()));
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
                |n| Entry { room: room(n), epoch: 0, lines: "x".repeat(6000), stage: RoomStage::Finished };
            assert!(journal.append(&Vec::from_iter((0..1000).map(entry)), DAY).iter().all(Result::is_ok));
            clean_up(&mut journal, DAY + FOLD_AFTER);
        }
        drop(journal);
        let mut times = [(); 21].map(|()| {
            let start = std::time::Instant::now();
            let journal = open(folder.path()).unwrap();
            assert!(journal.load(&code("R7X0")).unwrap().is_some());
            start.elapsed()
        });
        times.sort();
        println!("{thousands},000 finished matches: {:?}", times[10]);
        times[10]
    };
    assert!(median_with(100) < 5 * median_with(1));
}
