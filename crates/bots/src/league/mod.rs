//! A league: every pair plays the same seas and dice from both seats, or everyone gets the same codes.

mod game;
mod standings;

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::thread::{self, available_parallelism};
use std::time::Duration;

use captain::Captain;
use protocol::{Name, Terms};

use self::game::Player;
pub use self::game::{Game, Trouble};
pub use self::standings::{Row, Standings};
use crate::{BotCommand, Program};

/// The rounds that one start of a bot plays. Starting takes longer than a game does.
const ROUNDS_IN_A_SERIES: u32 = 10;
/// How often a bot may run out of time before it is asked no more.
pub const MAX_TIMEOUTS: u32 = 3;

pub struct League {
    pub entrants: Vec<Entrant>,
    pub terms: Terms,
    /// Each round has its own seas and dice, or its own code.
    pub rounds: u32,
    pub seed: u64,
    /// The time for each answer.
    pub limit: Duration,
}

#[derive(Clone)]
pub struct Entrant {
    pub name: Name,
    pub mind: Mind,
}

#[derive(Clone)]
pub enum Mind {
    Program(BotCommand),
    Captain(&'static Captain),
}

/// Some rounds with the same entrants in the same seats. Its bots start afresh, so the series with the seats swapped is
/// its mirror image, even for a bot that remembers.
struct Series {
    seats: Vec<usize>,
    rounds: Range<u32>,
}

impl League {
    pub fn games(&self) -> u64 {
        self.seatings().len() as u64 * u64::from(self.rounds)
    }

    /// Plays every game, on every core. `report` is called from those threads as each ends, and can stop the league.
    pub fn play(&self, report: impl Fn(Game) -> io::Result<()> + Sync) -> io::Result<()> {
        let all = self.series();
        let taken = AtomicUsize::new(0);
        let timeouts = Vec::from_iter(self.entrants.iter().map(|_| AtomicU32::new(0)));
        let work = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            while let Some(series) = all.get(taken.fetch_add(1, Relaxed)) {
                let played = runtime.block_on(self.play_series(series, &timeouts, &report));
                played.inspect_err(|_| taken.store(all.len(), Relaxed))?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers = Vec::from_iter(
                (0..available_parallelism().map_or(1, usize::from)).map(|_| scope.spawn(work)),
            );
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().map_err(|_| io::Error::other("a game has failed"))?)
        })
    }

    /// Who sits where, in each game of a round.
    fn seatings(&self) -> Vec<Vec<usize>> {
        let all = 0..self.entrants.len();
        match self.terms {
            Terms::Code(_) => all.map(|alone| vec![alone]).collect(),
            Terms::Race(_) => all.flat_map(|a| (0..a).flat_map(move |b| [vec![b, a], vec![a, b]])).collect(),
        }
    }

    fn series(&self) -> Vec<Series> {
        let starts = (0..self.rounds).step_by(ROUNDS_IN_A_SERIES as usize);
        let runs = starts.map(|start| start..self.rounds.min(start + ROUNDS_IN_A_SERIES));
        runs.flat_map(|rounds| {
            self.seatings().into_iter().map(move |seats| Series { seats, rounds: rounds.clone() })
        })
        .collect()
    }

    async fn play_series(
        &self,
        series: &Series,
        timeouts: &[AtomicU32],
        report: impl Fn(Game) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut players =
            Vec::from_iter(series.seats.iter().map(|&place| match &self.entrants[place].mind {
                Mind::Program(command) => Player::Program(Program::new(command.clone(), self.limit).into()),
                Mind::Captain(captain) => Player::Captain(captain),
            }));
        for round in series.rounds.clone() {
            for (player, &place) in players.iter_mut().zip(&series.seats) {
                if timeouts[place].load(Relaxed) >= MAX_TIMEOUTS {
                    *player = Player::Withdrawn;
                }
            }
            let game =
                game::play(self, round, &series.seats, &mut players).await.map_err(io::Error::other)?;
            if let Some(trouble) = game.trouble.as_ref().filter(|trouble| trouble.fault.is_timeout()) {
                timeouts[trouble.entrant].fetch_add(1, Relaxed);
            }
            report(game)?;
        }
        Ok(())
    }
}
