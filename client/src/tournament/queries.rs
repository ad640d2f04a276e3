//! What a front end asks of a tournament. Nothing here changes it.

use std::time::{Duration, Instant};

use invite::Invite;
use protocol::{RaceTerms, Standing, TournamentPhase as Phase};

use super::{Purpose, Role, TournamentClient, TournamentStatus};

/// How long a player who has just scored is marked in the standings.
const MARKED_FOR: Duration = Duration::from_secs(4);

impl TournamentClient {
    pub fn status(&self) -> TournamentStatus {
        let Some(standings) = &self.standings else { return TournamentStatus::Entering };
        match standings.phase {
            Phase::Finished => TournamentStatus::Finished,
            _ if !self.is_up() => TournamentStatus::Offline,
            Phase::Waiting => TournamentStatus::Waiting,
            Phase::Paused => TournamentStatus::Paused,
            Phase::Playing if standings.seconds_left == Some(0) => TournamentStatus::Closing,
            Phase::Playing => TournamentStatus::Playing,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.status() == TournamentStatus::Finished
    }

    /// The rows of the standings that this client has been sent.
    pub fn players(&self) -> &[Standing] {
        self.standings.as_ref().map_or(&[], |it| &it.players)
    }

    /// The terms of its games, if those are races.
    pub fn race_terms(&self) -> Option<RaceTerms> {
        self.standings.as_ref()?.terms.race()
    }

    /// Whether a newcomer could enter, and would get a game.
    pub fn is_inviting(&self) -> bool {
        self.standings.as_ref().is_some_and(|it| it.open && it.seconds_left != Some(0))
    }

    pub fn is_organiser(&self) -> bool {
        self.role() == Some(Role::Organiser)
    }

    pub fn is_player(&self) -> bool {
        matches!(self.role(), Some(Role::Newcomer | Role::Player))
    }

    /// Whether its server stops with this program.
    pub fn is_hosted(&self) -> bool {
        !self.ticket.location.is_remote()
    }

    /// Whether the server that answers has another store than the one that holds the tournament.
    pub fn has_other_store(&self) -> bool {
        self.has_other_store
    }

    /// Whether the client is in the tournament, with no request on its way. Only a script waits for one that was put off.
    pub fn is_settled(&self) -> bool {
        let is_put_off = self.outbox.retry_at().is_some();
        let is_waiting = if is_put_off { self.is_scripted } else { self.outbox.awaits(Purpose::Ready) };
        self.is_up() && self.pending.is_empty() && !is_waiting
    }

    pub fn invite(&self) -> Option<Invite> {
        self.ticket.invite()
    }

    pub fn direct_invite(&self) -> Option<Invite> {
        self.ticket.direct_invite()
    }

    /// Whether the invite to give out is still on its way.
    pub fn is_dialling(&self) -> bool {
        self.tunnel().is_some_and(tunnel::Status::is_dialling)
    }

    pub fn tunnel(&self) -> Option<&tunnel::Status> {
        self.ticket.tunnel.as_ref()
    }

    /// Whether the tournament is over and this player knows where they came. On entering, `place` follows `standings`.
    pub fn has_final_place(&self) -> bool {
        self.is_finished() && self.is_place_current
    }

    /// Whether this player has a place that another device could take over.
    pub fn may_move(&self) -> bool {
        self.place.is_some() && !self.is_finished() && self.invite().is_some()
    }

    /// The time left of the tournament or, once that is up, of its last games. It stands still while the server is away.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        let standings = self.standings.as_ref().filter(|it| it.phase != Phase::Finished)?;
        let told = standings.closing_seconds.or(standings.seconds_left).unwrap_or(standings.seconds);
        let until =
            if standings.phase == Phase::Playing { self.lost_at.unwrap_or(now) } else { self.told_at };
        Some(Duration::from_secs(told).saturating_sub(until.duration_since(self.told_at)))
    }

    /// When [`Self::time_left`] next shows another second.
    pub fn next_second(&self, now: Instant) -> Option<Instant> {
        let gone = now.duration_since(self.told_at).as_secs();
        self.is_running().then(|| self.told_at + Duration::from_secs(gone + 1))
    }

    pub fn has_just_scored(&self, player: u32, now: Instant) -> bool {
        self.is_running() && self.scored_at.get(&player).is_some_and(|&at| now < at + MARKED_FOR)
    }

    fn is_running(&self) -> bool {
        matches!(self.status(), TournamentStatus::Playing | TournamentStatus::Closing)
    }
}
