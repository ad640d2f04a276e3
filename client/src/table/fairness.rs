//! Checks that the server keeps to its commitments: as they are made, in each board, and in the record at the end.

use games::board::{CLOSED, WATER};
use games::dice::{Secret, hash};
use games::mastermind::{answer, draw_code};
use games::race::Engine;
use protocol::{Ending, Happening, Phase, Player};
use room::Room;
use room::audit::{AuditError, audit};
use words::{Label, say};

use super::transcript::Transcript;
use super::{Commitments, RoomKind, SavedSeat, code_rows};

pub const TAMPERED: Label = Label("foul-tampered");

#[derive(Default)]
pub struct Fairness {
    /// What fixes the dice, as it was seen before they could be known.
    pub commitments: Option<Commitments>,
    pub transcript: Transcript,
    pub verdict: Option<DiceVerdict>,
}

/// Why a player cannot stay in a room.
pub enum MustLeave {
    CalledOff,
    /// The server has cheated, as this warning says.
    Unfair(Label),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiceVerdict {
    /// Everything follows from the values that were seen before the dice could be known.
    Fair,
    /// Everything adds up, but this viewer came too late to see those values.
    Consistent,
    Foul(String),
    Unchecked,
}

impl Fairness {
    /// Notes what fixes the dice while they are still secret. That is all that a spectator does, who has no stake.
    fn watch(&mut self, room: &Room, seen: Commitments) {
        let has_secret_salt =
            room.players.iter().any(|player| player.pledge.is_some() && player.salt.is_none());
        if room.phase == Phase::Agreeing && has_secret_salt
            || room.guesses.as_ref().is_some_and(Vec::is_empty)
        {
            self.commitments = Some(seen);
        }
        // One guest may have made way for another while this spectator was away.
        self.commitments.take_if(|noted| noted.commitment == seen.commitment && *noted != seen);
    }

    /// Notes what fixes the dice, and checks that the viewer can stay. `has_waited` is false on first coming in.
    pub fn check(
        &mut self,
        room: &Room,
        saved: Option<&SavedSeat>,
        has_waited: bool,
    ) -> Result<(), MustLeave> {
        let seen = Commitments::of(room);
        let Some(saved) = saved else {
            self.watch(room, seen);
            return Ok(());
        };
        let has_started = room.race.is_some();
        let seal = saved.link_seal.as_ref().filter(|(code, _)| *code == room.room).map(|(_, seal)| *seal);
        let is_seal_broken = self.commitments.is_none() && seal.is_some_and(|seal| seal != seen.seal());
        let is_new_code = room.guesses.as_ref().is_some_and(|rows| rows.is_empty() || !saved.has_link);
        if is_new_code || seal == Some(seen.seal()) {
            self.commitments.get_or_insert(seen);
        }
        // If another device made the pledge, only that device saw the commitments in time.
        let is_pledged_elsewhere = saved.is_pledged_elsewhere(room);
        let is_called_off =
            !has_started && room.result.as_ref().is_some_and(|end| end.reason == Ending::Abandoned);
        let is_own_pledge_kept = is_pledged_elsewhere
            || saved
                .seat
                .is_some_and(|seat| room.guesses.is_some() || seen.pledges[seat] == Some(saved.pledge()));
        let has_changed =
            self.commitments.map_or(has_started && !is_pledged_elsewhere, |noted| noted != seen);
        // A guest can leave while the host's salt is on its way. That salt is then public, though nobody has cheated.
        let has_guest_gone = has_changed
            && !has_started
            && self.commitments.is_some_and(|noted| noted.commitment == seen.commitment);
        // The server pairs players only when one asks, so whoever is left waiting must ask again.
        let has_lost_place = saved.kind == RoomKind::QUICK && room.phase == Phase::Waiting && has_waited;

        if is_called_off || has_guest_gone || has_lost_place {
            return Err(MustLeave::CalledOff);
        }
        if has_changed || is_seal_broken || !is_own_pledge_kept {
            Err(MustLeave::Unfair(TAMPERED))
        } else {
            Ok(())
        }
    }

    /// Looks for a foul in what was seen. It needs no record, so a server cannot hide one by keeping that back.
    fn find_foul(&self, room: &Room) -> Option<String> {
        let secret = Secret::new(room.result.as_ref()?.secret);
        if secret.commitment() != room.commitment {
            return Some(say!("common-foul-other-secret"));
        }
        let is_salt_false = |player: &Player| {
            player.pledge.zip(player.salt).is_some_and(|(pledge, salt)| hash(salt) != pledge)
        };
        if room.players.iter().any(is_salt_false) {
            return Some(say!("foul-salt"));
        }
        if let Some((terms, rows)) = code_rows(room)
            && let code = draw_code(terms, &secret)
            && rows.iter().any(|row| answer(&code, &row.code) != (row.exact, row.misplaced))
        {
            return Some(say!("foul-answer"));
        }
        self.transcript.events().find_map(|event| match event.what {
            Happening::Rolled { die, throw, .. } if die != room.die(&secret, throw) => {
                Some(say!("foul-throw", number = throw))
            }
            _ => None,
        })
    }

    /// Judges a finished room against the commitments that were seen before play.
    pub fn judge(&self, room: &Room) -> DiceVerdict {
        if let Some(why) = self.transcript.contradiction.clone().or_else(|| self.find_foul(room)) {
            return DiceVerdict::Foul(why);
        }
        let (true, Some(record)) = (self.transcript.is_complete(room), self.transcript.record()) else {
            return DiceVerdict::Unchecked;
        };
        match audit(&record) {
            Ok(audited)
                if audited.result != room.result
                    || Commitments::of(&audited) != self.commitments.unwrap_or(Commitments::of(room)) =>
            {
                DiceVerdict::Foul(say!("foul-record"))
            }
            Ok(_) if self.commitments.is_some() => DiceVerdict::Fair,
            Ok(_) => DiceVerdict::Consistent,
            Err(AuditError::Wrong { why, .. } | AuditError::WrongHeader(why)) => {
                DiceVerdict::Foul(why.to_string())
            }
            Err(AuditError::Unfinished) => DiceVerdict::Foul(say!("foul-no-secret")),
            Err(AuditError::Newer) => DiceVerdict::Unchecked,
        }
    }
}

/// Checks that a snapshot's board is its level's own, but for closed water. Rules that are not known pass.
pub fn check_board(room: &Room) -> Result<(), MustLeave> {
    let engine = room.terms.race().and_then(|terms| Engine::new(terms, room.seed()).ok());
    let Some((engine, race)) = engine.zip(room.race.as_ref()) else { return Ok(()) };
    let opened: Vec<_> = race.board.iter().map(|row| row.replace(CLOSED, &WATER.to_string())).collect();
    match engine.opening(race.level) {
        Happening::LevelStarted { board, .. } if board == opened => Ok(()),
        _ => Err(MustLeave::Unfair(Label("foul-false-board"))),
    }
}
