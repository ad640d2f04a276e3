//! The real journal, in memory, behind a store that stalls, refuses and loses its answers.

use std::cell::RefCell;
use std::time::Duration;

use protocol::RoomCode;
use room::record::Record;
use tokio::sync::mpsc::Receiver;
use tokio::time::sleep;

use super::weather::Weather;
use super::witness::Witness;
use crate::journal::Journal;
use crate::store::{Claim, Entry, Failure, Job, Stage};
use crate::{Config, now, saved};

/// In one life. A room that spins would stop the simulated clock, and with it every other limit.
const MAX_JOBS: usize = 20_000;

pub struct Disk {
    journal: Journal,
    /// The calendar time at which this life of the server began.
    started: Duration,
}

impl Disk {
    pub fn new(config: &Config) -> Self {
        Self { journal: Journal::open(config).unwrap(), started: Duration::from_hours(500_000) }
    }

    pub fn restart(&mut self, after: Duration) {
        self.journal.forget_all_but_the_database();
        self.started += after;
    }

    pub fn record(&self, room: &RoomCode) -> Record {
        let lines = self.journal.load(room).unwrap().expect("a room was lost");
        Record::read_whole(saved::record(&lines).as_bytes()).unwrap()
    }

    pub async fn serve(&mut self, mut jobs: Receiver<Job>, weather: &Weather, witness: &RefCell<Witness>) {
        let (start, mut full_until) = (now(), now());
        for _ in 0..MAX_JOBS {
            let Some(job) = jobs.recv().await else { return };
            let time = self.started + (now() - start);
            match job {
                Job::Append(entry, answer) => {
                    if weather.strikes(0.02) {
                        full_until = now() + weather.up_to(Duration::from_secs(70));
                    }
                    let outcome = if now() < full_until || weather.strikes(0.03) {
                        witness.borrow_mut().store_refuses(&entry.room);
                        Err(Failure::Refused)
                    } else {
                        self.append(entry, time, weather, witness).await
                    };
                    let _ = answer.send(outcome);
                }
                Job::Claim(_, answer) if weather.strikes(0.05) => drop(answer.send(Err(Failure::Refused))),
                Job::Claim(room, answer) => {
                    let lines = self.journal.load(&room);
                    sleep(weather.delay(0.01)).await;
                    let _ = answer.send(lines.map(|lines| lines.map(Claim::undisputed)));
                }
                Job::Read(room, answer) => drop(answer.send(self.journal.load(&room))),
                Job::Tidy(is_awake) => while self.journal.tidy(&is_awake, time) {},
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
        weather: &Weather,
        witness: &RefCell<Witness>,
    ) -> Result<(), Failure> {
        sleep(weather.delay(0.005)).await;
        if weather.strikes(0.015) {
            return Err(Failure::FateUnknown);
        }
        let (room, is_the_end) =
            (entry.room.clone(), entry.stage == Stage::Finished && !entry.lines.is_empty());
        let outcome = self.journal.append(&[entry], time)[0];
        if is_the_end {
            witness.borrow().match_ends(&self.record(&room));
        }
        sleep(weather.delay(0.005)).await;
        if weather.strikes(0.015) { Err(Failure::FateUnknown) } else { outcome }
    }
}
