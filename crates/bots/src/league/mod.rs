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

use self::game::LeaguePlayer;
pub use self::game::{LeagueGame, Trouble};
pub use self::standings::{LeagueRow, LeagueStandings};
use crate::{BotCommand, Program};

/// The rounds that one start of a bot plays. Starting takes longer than a game does.
const ROUNDS_IN_A_SERIES: u32 = 10;
/// In a league of more entrants than this, starting bots would take most of the time. So the one in seat A stays for
/// several opponents.
const SMALL_LEAGUE: usize = 12;
const OPPONENTS_IN_A_LARGE_SERIES: usize = 10;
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

pub struct Entrant {
    pub name: Name,
    pub mind: Mind,
}

pub enum Mind {
    Program(BotCommand),
    Captain(&'static Captain),
}

/// Some rounds with one entrant in seat A. Its bots start afresh, so with one opponent the series with the seats swapped
/// is its mirror image, even for a bot that remembers.
struct Series {
    seatings: Vec<Vec<usize>>,
    rounds: Range<u32>,
}

impl League {
    pub fn games(&self) -> u64 {
        (0..self.entrants.len()).flat_map(|first| self.seatings(first)).count() as u64
            * u64::from(self.rounds)
    }

    /// Plays every game, on every core. `report` is called from those threads as each ends, and can stop the league.
    pub fn play(&self, report: impl Fn(LeagueGame) -> io::Result<()> + Sync) -> io::Result<()> {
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

    /// Who sits where, in each game of a round that has `first` in seat A.
    fn seatings(&self, first: usize) -> Vec<Vec<usize>> {
        let others = (0..self.entrants.len()).filter(|&other| other != first);
        match self.terms {
            Terms::Code(_) => vec![vec![first]],
            Terms::Race(_) => others.map(|other| vec![first, other]).collect(),
        }
    }

    fn series(&self) -> Vec<Series> {
        let opponents = if self.entrants.len() > SMALL_LEAGUE { OPPONENTS_IN_A_LARGE_SERIES } else { 1 };
        let mut all = Vec::new();
        for start in (0..self.rounds).step_by(ROUNDS_IN_A_SERIES as usize) {
            let rounds = start..self.rounds.min(start + ROUNDS_IN_A_SERIES);
            for first in 0..self.entrants.len() {
                let series = |seatings: &[_]| Series { seatings: seatings.into(), rounds: rounds.clone() };
                all.extend(self.seatings(first).chunks(opponents).map(series));
            }
        }
        all
    }

    fn player(&self, place: usize) -> LeaguePlayer {
        match &self.entrants[place].mind {
            Mind::Program(command) => LeaguePlayer::Program(Program::new(command.clone(), self.limit).into()),
            Mind::Captain(captain) => LeaguePlayer::Captain(captain),
        }
    }

    async fn play_series(
        &self,
        series: &Series,
        timeouts: &[AtomicU32],
        report: impl Fn(LeagueGame) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut players = Vec::new();
        for seats in &series.seatings {
            players.truncate(1);
            players.extend(seats[players.len()..].iter().map(|&place| self.player(place)));
            for round in series.rounds.clone() {
                for (player, &place) in players.iter_mut().zip(seats) {
                    if timeouts[place].load(Relaxed) >= MAX_TIMEOUTS {
                        *player = LeaguePlayer::Withdrawn;
                    }
                }
                let game = game::play(self, round, seats, &mut players).await.map_err(io::Error::other)?;
                if let Some(trouble) = game.trouble.as_ref().filter(|trouble| trouble.fault.is_timeout()) {
                    timeouts[trouble.entrant].fetch_add(1, Relaxed);
                }
                report(game)?;
            }
        }
        Ok(())
    }
}
