//! Folds old tails and deletes old rooms, in transactions of their own, so that a failure here refuses no action.

use std::time::Duration;

use protocol::RoomCode;

use super::error::Error;
use super::tails::Tail;
use super::{Sqlite, log, tables};
use crate::store::IsLoaded;

/// How many rooms one transaction takes. It is few, as the next batch waits for it.
pub const AT_ONCE: usize = 16;
pub const FOLD_AFTER: Duration = Duration::from_secs(60);

impl Sqlite {
    /// Whether a transaction's worth of tails are due. Fewer, or any after a failure, wait for the next clean-up.
    pub fn is_behind(&self, now: Duration) -> bool {
        self.may_fold && self.due(now).nth(AT_ONCE - 1).is_some()
    }

    /// Folds the tails that are due, if the journal is behind. It folds more than the `entries` just added, so that it
    /// gains on a busy server.
    pub fn catch_up(&mut self, entries: usize, now: Duration) {
        if self.is_behind(now) {
            let due = self.due(now).take(AT_ONCE + entries).count();
            self.may_fold = self.fold(due, tables::Fold::Keep, now).inspect_err(warn).is_ok();
        }
    }

    /// Does one transaction's worth, and says whether there may be more. What frees space comes first.
    pub fn clean_up(&mut self, is_loaded: &IsLoaded, now: Duration) -> bool {
        self.may_fold = true;
        self.try_clean_up(is_loaded, now).inspect_err(warn).unwrap_or(false)
    }

    fn try_clean_up(&mut self, is_loaded: &IsLoaded, now: Duration) -> Result<bool, Error> {
        let cutoffs =
            [self.retention.unfinished, self.retention.finished].map(|keep| now.saturating_sub(keep));
        let has_expired = |(room, tail): &(&RoomCode, &Tail)| {
            tail.touched < cutoffs[usize::from(tail.is_finished)] && !is_loaded(room)
        };
        let expired_tails = self.due(now).take(AT_ONCE).take_while(has_expired).count();
        if expired_tails > 0 {
            return self.fold(expired_tails, tables::Fold::Discard, now).map(|()| true);
        }
        // A damaged list of old rooms must not keep the log from being cut.
        if self.delete_old_rooms(cutoffs, is_loaded, now).inspect_err(warn).unwrap_or(false) {
            return Ok(true);
        }
        let before_an_expired_tail = self.due(now).position(|tail| has_expired(&tail));
        if let Some(count) = before_an_expired_tail {
            return self.fold(count.min(AT_ONCE), tables::Fold::MakeWay, now).map(|()| true);
        }
        match self.due(now).take(AT_ONCE).count() {
            0 => self.save_time_if_due(now).map(|()| false),
            due => self.fold(due, tables::Fold::Keep, now).map(|()| true),
        }
    }

    fn due(&self, now: Duration) -> impl Iterator<Item = (&RoomCode, &Tail)> {
        let age = FOLD_AFTER.min(self.retention.unfinished).min(self.retention.finished);
        self.tails.due(now.saturating_sub(age))
    }

    /// Takes the oldest `count` tails out of the log, or one if that fails. A tail whose place in the tables is damaged
    /// moves to the end of the log, so that the start can still be cut off.
    fn fold(&mut self, count: usize, how: tables::Fold, now: Duration) -> Result<(), Error> {
        let fold = |db: &rusqlite::Transaction| {
            // The log is cut first, so that the chapters can use the pages that this frees.
            log::cut(db, &self.tails, count)?;
            tables::fold(db, &self.tails, count, how)
        };
        let folded = if how == tables::Fold::Keep { self.db.write(fold) } else { self.db.delete(fold) };
        match folded {
            Ok(()) => self.tails.drop_oldest(count),
            Err(Error::Damaged(_) | Error::Full) if count > 1 => return self.fold(1, how, now),
            Err(Error::Damaged(why)) => {
                self.db.write(|db| log::requeue_oldest(db, &self.tails))?;
                if let Some(room) = self.tails.requeue_oldest(now) {
                    tracing::error!(
                        "room {room} stays in the log, as its place in the journal is damaged: {why}"
                    );
                }
            }
            Err(why) => return Err(why),
        }
        Ok(())
    }

    /// Deletes some old rooms, and says whether there were any. One that is in use or damaged counts as touched now.
    fn delete_old_rooms(
        &mut self,
        cutoffs: [Duration; 2],
        is_loaded: &IsLoaded,
        now: Duration,
    ) -> Result<bool, Error> {
        let old = tables::old_rooms(&self.db.connection, cutoffs, AT_ONCE)?;
        let Some(first) = old.first() else { return Ok(false) };
        let is_in_use = |room: &str| room.parse().is_ok_and(|room| self.tails.has(&room) || is_loaded(&room));
        let mut expire = |rooms: &[String]| {
            self.db.delete(|db| {
                rooms.iter().try_for_each(|room| {
                    if is_in_use(room) { tables::touch(db, room, now) } else { tables::delete(db, room) }
                })
            })
        };
        match expire(&old).or_else(|_| expire(&old[..1])) {
            Err(Error::Damaged(why)) => {
                tracing::error!(
                    "room {first} cannot be deleted, as its place in the journal is damaged: {why}"
                );
                self.db.delete(|db| tables::touch(db, first, now))?;
            }
            outcome => outcome?,
        }
        Ok(true)
    }
}

/// Logs a failure, unless the journal's health reports it.
fn warn(why: &Error) {
    if !matches!(why, Error::Full | Error::FullInCommit | Error::Gone) {
        tracing::warn!("cannot clean up the journal: {why}");
    }
}
