//! The real journal, in memory, behind a store that stalls, refuses and loses its answers.

use std::cell::RefCell;
use std::time::Duration;

use protocol::RoomCode;
use room::record::Record;
use tokio::time::sleep;

use super::checker::Checker;
use super::faults::Faults;
use crate::clock::{STEP, now};
use crate::settings::Settings;
use crate::store::sqlite::Sqlite;
use crate::store::{Batch, Entry, Jobs, StoreError, lines};

/// The most batches in one run. A room that spins would stop the simulated clock, and with it every other limit.
const MAX_BATCHES: usize = 20_000;
/// The server cannot know that the disk hangs until it has waited for about this long.
const NOTICED_WITHIN: Duration = Duration::from_millis(600);

pub struct Disk {
    journal: Sqlite,
    /// The calendar time at which this run of the server began.
    started: Duration,
    /// The odds that the disk fills up for a while, at each batch of entries.
    pub odds_of_filling: f64,
    pub largest_batch: usize,
}

impl Disk {
    pub fn new(settings: &Settings) -> Self {
        Self {
            journal: Sqlite::open(settings).unwrap(),
            started: Duration::from_hours(500_000),
            odds_of_filling: 0.02,
            largest_batch: 0,
        }
    }

    pub fn restart(&mut self, after: Duration) {
        self.journal.forget_all_but_the_database();
        self.started += after;
    }

    pub fn record(&self, room: &RoomCode) -> Record {
        Record::read_whole(lines::record(&self.lines(room)).as_bytes()).unwrap()
    }

    pub fn lines(&self, code: &RoomCode) -> String {
        self.journal.load(code).unwrap().expect("what was stored is lost")
    }

    pub async fn serve(&mut self, mut jobs: Jobs, faults: &Faults, checker: &RefCell<Checker>) {
        let start = now();
        let mut full_until = now();
        for _ in 0..MAX_BATCHES {
            // With few rooms, entries seldom meet in a batch unless they are left to gather.
            sleep(faults.up_to(Duration::from_millis(faults.pick(&[1, 200])))).await;
            let mut batch = jobs.next_batch().await;
            let time = self.started + (now() - start);
            if !batch.entries.is_empty() {
                if now() >= full_until && faults.happens(self.odds_of_filling) {
                    full_until = now() + faults.up_to(Duration::from_secs(70));
                    checker.borrow_mut().outages.add(now() + NOTICED_WITHIN, full_until - STEP);
                }
                let outcomes = if now() < full_until || faults.happens(0.03) {
                    batch.entries.iter().for_each(|entry| checker.borrow_mut().store_refuses(&entry.room));
                    vec![Err(StoreError::Refused); batch.entries.len()]
                } else {
                    self.append(&batch.entries, time, faults, checker).await
                };
                jobs.answer_entries(outcomes);
            }
            batch.answer_checks(&if now() < full_until { Err("it is full".into()) } else { Ok(()) });
            self.read(&mut batch, time, faults, checker).await;
            if let Some(is_loaded) = batch.clean_up.take() {
                while self.journal.clean_up(&is_loaded, time) {}
            }
            if jobs.finish(batch).await.is_break() {
                return;
            }
        }
        panic!("a room never rests");
    }

    /// Commits entries. The server may be killed before the commit, or between the commit and its answer.
    async fn append(
        &mut self,
        entries: &[Entry],
        time: Duration,
        faults: &Faults,
        checker: &RefCell<Checker>,
    ) -> Vec<Result<(), StoreError>> {
        let unknown = vec![Err(StoreError::FateUnknown); entries.len()];
        take_time(faults.delay(0.005), checker).await;
        if faults.happens(0.015) {
            return unknown;
        }
        self.largest_batch = self.largest_batch.max(entries.len());
        let outcomes = self.journal.append(entries, time);
        for (entry, outcome) in entries.iter().zip(&outcomes) {
            if outcome.is_ok() && !entry.lines.is_empty() && !entry.lines.starts_with(lines::PRIVATE) {
                checker.borrow_mut().action_is_stored(&self.lines(&entry.room));
            }
        }
        take_time(faults.delay(0.005), checker).await;
        if faults.happens(0.015) { unknown } else { outcomes }
    }

    async fn read(&self, batch: &mut Batch, time: Duration, faults: &Faults, checker: &RefCell<Checker>) {
        for (room, answer) in batch.claims.drain(..) {
            let claim =
                if faults.happens(0.05) { Err(StoreError::Refused) } else { self.journal.claim(&room, time) };
            take_time(faults.delay(0.01), checker).await;
            let _ = answer.send(claim);
        }
        for (room, answer) in batch.reads.drain(..) {
            take_time(faults.delay(0.01), checker).await;
            let _ = answer.send(self.journal.load(&room));
        }
    }
}

async fn take_time(time: Duration, checker: &RefCell<Checker>) {
    if time > NOTICED_WITHIN + STEP {
        checker.borrow_mut().outages.add(now() + NOTICED_WITHIN, now() + time - STEP);
    }
    sleep(time).await;
}
