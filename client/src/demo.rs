//! The demo's two automatic players. They are ordinary clients, with ordinary dice.

use std::time::{Duration, Instant};

use anyhow::Context;
use link::Link;
use protocol::{Action, RaceTerms, RoomCode, Terms};
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::connection::{fresh_ticket, until};
use crate::hosting::Site;
use crate::table::{Chore, Entry, Table};

const START_LIMIT: Duration = Duration::from_secs(5);
/// The pauses shrink as this runs out, so that no run of bad luck can make the demo longer.
const BUDGET: Duration = Duration::from_secs(24);
const THROW_PAUSE: Duration = Duration::from_millis(220);
const MOVE_PAUSE: Duration = Duration::from_millis(600);
const LEVEL_PAUSE: Duration = Duration::from_millis(1900);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tempo {
    /// For a person to follow.
    Paced,
    /// For a pipe.
    Brisk,
}

struct Captain {
    link: Link,
    table: Table,
    ends_by: Instant,
}

/// Seats both players, who begin once somebody is watching.
pub async fn start(site: &Site, tempo: Tempo, crew: &mut JoinSet<()>) -> anyhow::Result<RoomCode> {
    let ends_by = Instant::now() + if tempo == Tempo::Paced { BUDGET } else { Duration::from_secs(2) };
    let captain = |name: &str, entry: &dyn Fn(_) -> Entry| {
        let ticket = Box::new(fresh_ticket(name.parse()?, site.venue.clone()));
        let link = Link::open(site.route.clone(), ticket.name.clone());
        anyhow::Ok(Captain { link, table: Table::new(entry(ticket), site, None, Instant::now()), ends_by })
    };
    let mut host =
        captain("Albatross", &|ticket| Entry::Create(ticket, Terms::Race(RaceTerms::levels(1, 3))))?;
    let code =
        timeout(START_LIMIT, host.open_room()).await.context("The demo's own server did not answer")?;
    let guest = captain("Barracuda", &|ticket| Entry::Join(ticket, code.clone()))?;
    crew.spawn(host.play());
    crew.spawn(guest.play());
    Ok(code)
}

impl Captain {
    async fn open_room(&mut self) -> RoomCode {
        loop {
            if let Some(room) = self.table.room() {
                return room.room.clone();
            }
            self.step(None).await;
        }
    }

    async fn play(mut self) {
        loop {
            let due = self.pause().map(|pause| self.table.last_event_at + pause);
            self.step(due).await;
        }
    }

    async fn step(&mut self, due: Option<Instant>) {
        tokio::select! {
            update = self.link.next() => drop(self.table.hear(update, Instant::now())),
            () = until(self.table.wake_at()) => self.table.tick(Instant::now()),
            () = until(due) => self.act(),
        }
        for chore in self.table.take_chores() {
            if let Chore::Send(request) = chore {
                self.link.send(request);
            }
        }
    }

    /// How long to seem to think, if it is this player's turn.
    fn pause(&self) -> Option<Duration> {
        let is_new_level = self.table.last_throws().is_empty();
        let (wanted, share) = match self.table.awaited() {
            Some(Action::Move) => (MOVE_PAUSE, 20),
            Some(_) if is_new_level => (LEVEL_PAUSE, 6),
            Some(_) => (THROW_PAUSE, 50),
            None if self.table.may_propose() && self.table.watchers > 0 => (MOVE_PAUSE, 20),
            None => return None,
        };
        Some(wanted.min(self.ends_by.saturating_duration_since(self.table.last_event_at) / share))
    }

    fn act(&mut self) {
        match (self.table.awaited(), self.table.course(), self.table.terms_on_offer()) {
            (Some(Action::Roll), ..) => self.table.throw(),
            (Some(_), Some(course), _) => drop(self.table.sail(course)),
            (None, _, Some(terms)) => self.table.propose(terms),
            _ => {}
        }
    }
}
