//! The real journal, in memory, behind a store that stalls, refuses and loses its answers.

use std::cell::RefCell;
use std::time::Duration;

use protocol::RoomCode;
use room::record::Record;
use tokio::sync::mpsc::Receiver;
use tokio::time::sleep;

use super::checker::Checker;
use super::faults::Faults;
use crate::Config;
use crate::clock::now;
use crate::store::sqlite::Sqlite;
use crate::store::{Claim, Entry, Job, Stage, StoreError, lines};

/// In one run. A room that spins would stop the simulated clock, and with it every other limit.
const MAX_JOBS: usize = 20_000;

pub struct Disk {
    journal: Sqlite,
    /// The calendar time at which this run of the server began.
    started: Duration,
    /// That it fills up for a while, at each entry.
    pub odds_of_filling: f64,
}

impl Disk {
    pub fn new(config: &Config) -> Self {
        Self {
            journal: Sqlite::open(config).unwrap(),
            started: Duration::from_hours(500_000),
            odds_of_filling: 0.02,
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

    pub async fn serve(&mut self, mut jobs: Receiver<Job>, faults: &Faults, checker: &RefCell<Checker>) {
        let (start, mut full_until) = (now(), now());
        for _ in 0..MAX_JOBS {
            let Some(job) = jobs.recv().await else { return };
            let time = self.started + (now() - start);
            match job {
                Job::Append(entry, answer) => {
                    if faults.happens(self.odds_of_filling) {
                        full_until = now() + faults.up_to(Duration::from_secs(70));
                    }
                    let outcome = if now() < full_until || faults.happens(0.03) {
                        checker.borrow_mut().store_refuses(&entry.room);
                        Err(StoreError::Refused)
                    } else {
                        self.append(entry, time, faults, checker).await
                    };
                    let _ = answer.send(outcome);
                }
                Job::Claim(_, answer) if faults.happens(0.05) => drop(answer.send(Err(StoreError::Refused))),
                Job::Claim(room, answer) => {
                    let lines = self.journal.load(&room);
                    sleep(faults.delay(0.01)).await;
                    let _ = answer.send(lines.map(|lines| lines.map(Claim::first)));
                }
                Job::Read(room, answer) => drop(answer.send(self.journal.load(&room))),
                Job::CleanUp(is_loaded) => while self.journal.clean_up(&is_loaded, time) {},
                Job::Check(answer) => drop(answer.send(self.journal.check_health(time))),
                Job::Close => return,
            }
        }
        panic!("a room never rests");
    }

    /// The server may be killed before the commit, or between the commit and its answer.
    async fn append(
        &mut self,
        entry: Entry,
        time: Duration,
        faults: &Faults,
        checker: &RefCell<Checker>,
    ) -> Result<(), StoreError> {
        sleep(faults.delay(0.005)).await;
        if faults.happens(0.015) {
            return Err(StoreError::FateUnknown);
        }
        let (room, is_the_end) =
            (entry.room.clone(), entry.stage == Stage::Finished && !lines::record(&entry.lines).is_empty());
        let outcome = self.journal.append(&[entry], time)[0];
        if is_the_end {
            checker.borrow().match_ends(&self.record(&room));
        }
        sleep(faults.delay(0.005)).await;
        if faults.happens(0.015) { Err(StoreError::FateUnknown) } else { outcome }
    }
}
