//! Everything between a person's choice and a table, for both front ends. A [`Session`] carries out a [`Plan`],
//! and then does the I/O of its table or tournament: its link, its saved seat and its record.

pub mod bot;
mod coach;
mod demo;
mod hosting;
pub mod idle;
mod job;
mod lists;
pub mod lobby;
mod menu;
mod opening;
mod progress;
mod results;
pub mod shell;
mod step;
pub mod study;
mod turns;

use std::sync::Arc;
use std::time::Instant;

use link::{Link, Update};
use protocol::{Bytes32, Message, Reason, Refusal};
use tokio::task::JoinSet;
use words::say;

pub use self::coach::{Coach, CoachJob, CoachResult};
use self::hosting::ServerAccess;
pub use self::job::Job;
pub use self::lists::{PickItem, PickList, unfinished_tournament};
pub use self::menu::{Choice, GAMES, MenuGame};
pub use self::progress::{Overview, Transfer, typed_path};
pub use self::step::{Plan, Step};
pub use self::turns::look_at_turns;
pub use crate::files::today;
use crate::files::{Files, Profile, SeatFile};
use crate::table::{Effect, LinkState, Table};
use crate::text;
use crate::tournament::TournamentClient;

/// The connection, the server and the files of one table or tournament.
pub struct Session {
    link: Link,
    access: ServerAccess,
    files: Files,
    seat_file: Option<SeatFile>,
    is_tournament: bool,
    has_disk_failed: bool,
    /// The bot that is on trial, if one is. Its games are not kept, and count for nothing.
    trial: Option<Arc<bot::Bot>>,
    /// The automatic players, who end with the session.
    _bots: JoinSet<()>,
}

/// What a session carries: a table or a tournament.
pub enum Activity {
    Table(Box<Table>),
    Tournament(Box<TournamentClient>),
}

impl Session {
    pub async fn next(&mut self) -> Update {
        let update = tokio::select! {
            update = self.link.next() => update,
            status = self.access.tunnel_change() => Update::Tunnel(status),
        };
        if let Update::Message(Message::Refused(Refusal { reason: Reason::Unavailable, .. })) = update
            && self.access.is_local()
        {
            self.access.warning = Some(say!("saving-stuck"));
            self.has_disk_failed = true;
        }
        update
    }

    /// Carries out a table's effects, and gives any warning that should be shown.
    pub fn run_effects(&mut self, table: &mut Table) -> Option<String> {
        let effects = table.take_effects();
        let has_ended =
            effects.iter().any(|effect| matches!(effect, Effect::SaveRecord { is_foul: false, .. }));
        let warning = self.perform_all(effects);
        if let Some(bot) = &self.trial {
            bot.annotate(table);
        } else if table.verdict().is_none() {
            table.notes.standing = None;
        } else if has_ended {
            table.notes.standing = progress::count_result(&self.files, table);
        }
        table.notes.is_unsaved |= self.has_disk_failed || !self.access.is_stored;
        warning
    }

    /// Carries out effects in order, so that a seat is on disk before the request that depends on it.
    /// A disk that fails does not stop the game: the first failure is returned, to be shown.
    pub fn perform_all(&mut self, effects: Vec<Effect>) -> Option<String> {
        let mut failure = None;
        for effect in effects {
            if let Err(why) = self.perform(effect) {
                self.has_disk_failed = true;
                failure.get_or_insert(say!("saving-failed", is_tournament = self.is_tournament, why));
            }
        }
        self.access.warning.take().or(failure)
    }

    pub async fn close(mut self, activity: Activity, profile: &mut Profile) {
        match activity {
            Activity::Table(mut table) => {
                if self.trial.is_none() {
                    profile.remember_table(&table);
                }
                // A visitor who was cut off keeps their seat, which leaving before play would give up.
                if !(profile.is_cut_off)() {
                    table.leave();
                }
                self.run_effects(&mut table);
            }
            Activity::Tournament(mut tournament) => {
                tournament.leave();
                self.perform_all(tournament.take_effects());
            }
        }
        self.link.close().await;
        self.access.close().await;
    }

    fn perform(&mut self, effect: Effect) -> std::io::Result<()> {
        match effect {
            Effect::Send(_) | Effect::Ask(..) => send(&self.link, effect),
            Effect::SaveSeat(_) if !self.access.is_stored => {}
            Effect::SaveRecord { .. } if self.trial.is_some() => {}
            Effect::SaveSeat(saved) => match &self.seat_file {
                Some(file) => file.write(&saved)?,
                None => self.seat_file.insert(self.files.new_seat()?).write(&saved)?,
            },
            Effect::ForgetSeat => self.seat_file.take().map_or(Ok(()), SeatFile::remove)?,
            // The seat is kept until the record is safe, so that it can be fetched again. A tournament's outlasts its game.
            Effect::SaveRecord { room, text, seat, is_foul } => {
                self.files.save_record(&room, &text, seat, is_foul)?;
                if !self.is_tournament {
                    self.perform(Effect::ForgetSeat)?;
                }
            }
        }
        Ok(())
    }
}

/// Sends an effect's request, if it has one.
fn send(link: &Link, effect: Effect) {
    match effect {
        Effect::Send(request) => link.send(request),
        Effect::Ask(id, request) => link.send_with_id(id, request),
        _ => {}
    }
}

/// Keeps a tournament and the table of its game in step. Says whether the table is still to be shown.
pub fn attend(tournament: &mut TournamentClient, table: &mut Table, now: Instant) -> bool {
    table.notes.caption = Some(text::tournament::caption(tournament, now));
    table.notes.is_last_game = tournament.is_finished();
    table.notes.standing = table.code().and_then(|room| text::tournament::rank_after(tournament, room));
    if tournament.has_other_store() {
        table.link = LinkState::OtherStore;
    }
    tournament.attend(table, now)
}

pub fn random_bytes() -> Bytes32 {
    Bytes32(rand::random())
}

/// Waits until `deadline`, or for ever if there is none.
pub async fn until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => tokio::time::sleep_until(deadline.into()).await,
        None => std::future::pending().await,
    }
}
