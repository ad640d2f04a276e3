//! The ways from one room to another: after a game that is called off, and to a rematch.

use std::time::{Duration, Instant};

use games::dice::hash;
use protocol::{Bytes32, Cause, Ending, Phase, Request, Seat, Terms};
use room::{CLAIM_AFTER, Room};
use words::say;

use super::{Effect, Exit, NewRoom, OpponentKind, Purpose, RoomKind, Table, TableChange};

/// How long a spectator who follows a server's matches is shown the result of each.
const STAY_AFTER_END: Duration = Duration::from_secs(10);

impl Table {
    /// When a spectator who follows a server's matches should move on from this one.
    pub fn move_on_at(&self) -> Instant {
        let is_over = self.verdict().is_some() && self.rematch_offered.is_none();
        self.last_event_at + if is_over { STAY_AFTER_END } else { CLAIM_AFTER }
    }

    /// Whether this is a host whose guest has gone, and who waits for another under the same invite.
    pub fn is_reopened(&self) -> bool {
        self.is_player()
            && self.room().is_some_and(|room| room.invite.is_some() && room.phase == Phase::Waiting)
    }

    /// Goes on from a room that is called off: to another room if there is one to go to, or else out.
    pub(super) fn go_on_from(&mut self, room: &Room, now: Instant) -> Option<TableChange> {
        let cause = self.why_called_off(room);
        // A host who has moved here must not come to their own reopened room as its guest.
        let next_room = if self.seat() == Some(Seat::A) { None } else { room.next_room.clone() };
        let exit = match (self.start_again(), next_room) {
            _ if room.tournament.is_some() => Exit::failed(self.why_not_counted(room)),
            _ if room.series.is_some() => Exit::failed(say!("called-off-rematch", cause)),
            (Some(_), _) if self.kind().opponent == OpponentKind::Guest && room.phase != Phase::Agreeing => {
                self.reopen(room);
                return None;
            }
            (Some(again), _) => again,
            (None, Some(next)) => {
                self.go_to(next, now);
                return None;
            }
            (None, None) => Exit::failed(say!("called-off-because", cause)),
        };
        self.give_up_seat(exit)
    }

    /// The exit to a new room like this one, if this player made it.
    pub(super) fn start_again(&self) -> Option<Exit> {
        let mut room = self.as_made()?;
        if room.kind == RoomKind::QUICK {
            return Some(Exit::Create(room, Some(say!("called-off-search-goes-on"))));
        }
        room.terms = self.own_terms().map_or(room.terms, Terms::Race);
        Some(Exit::Create(room, Some(say!("called-off-new-invite"))))
    }

    /// The same room again, listed if this one is not and the other way round.
    pub fn relisted(&self) -> Option<NewRoom> {
        let mut room = self.as_waiting()?;
        room.kind.is_listed = !room.kind.is_listed;
        Some(room)
    }

    /// The room that this host made, while it waits for a friend.
    pub(super) fn as_waiting(&self) -> Option<NewRoom> {
        let room = self.as_made()?;
        (room.kind.opponent == OpponentKind::Guest && self.phase() == Some(Phase::Waiting)).then_some(room)
    }

    /// The room that this player asked for, if they made it.
    fn as_made(&self) -> Option<NewRoom> {
        Some(NewRoom { location: self.location().clone(), terms: self.saved()?.offer?, kind: self.kind() })
    }

    /// Whether a tournament's game was lost on time by this player, or did not begin because of them.
    pub fn was_missed(&self) -> bool {
        let Some(((_, end), seat)) = self.ending().zip(self.seat()) else { return false };
        match (end.reason, end.cause) {
            (Ending::Timeout | Ending::Forfeit, _) => end.winner == Some(seat.other()),
            (Ending::Abandoned, Some(Cause::NotAgreed)) => self.proposal(seat).is_none(),
            (Ending::Abandoned, Some(Cause::Silent)) => end.by == Some(seat),
            _ => false,
        }
    }

    fn why_not_counted(&self, room: &Room) -> String {
        let is_own_doing = room.result.as_ref().is_some_and(|end| end.by == self.seat());
        if self.was_missed() {
            say!("called-off-you-missed")
        } else if room.guesses.is_some() || is_own_doing {
            say!("called-off-not-counted")
        } else {
            say!("called-off-other-missed")
        }
    }

    /// The cause of calling a room off, as the catalogue names it.
    fn why_called_off(&self, room: &Room) -> &'static str {
        let Some(end) = &room.result else { return "unknown" };
        match (end.cause, end.by == self.seat()) {
            (Some(Cause::Left), true) => "you_left",
            (Some(Cause::Left), false) if room.series.is_none() && end.by == Some(Seat::A) => "host_left",
            (Some(Cause::Left), false) => "other_left",
            (Some(Cause::Silent), true) => "you_silent",
            (Some(Cause::Silent), false) => "other_silent",
            (Some(Cause::NotAgreed), _) => "not_agreed",
            _ => "unknown",
        }
    }

    /// Asks to be moved to a new room that the same invite leads to, with the host's own terms as a draft.
    /// The fresh salt is saved first.
    fn reopen(&mut self, room: &Room) {
        self.draft_own_terms(room.terms.race());
        let pledge = self.ticket.next_pledge(self.random);
        self.await_next_room();
        self.save_seat();
        self.ask(Purpose::Reopening, Request::Reopen { pledge });
    }

    pub fn may_rematch(&self) -> bool {
        let is_over = self.verdict().is_some() && self.race().is_some() && !self.is_following_other_device();
        let is_other_here = self.seat().is_some_and(|seat| !self.presence.is_away(seat.other()));
        is_over && is_other_here && !self.has_standing_offer() && !self.is_in_tournament() && self.is_ready()
    }

    /// Offers a rematch, or accepts one. `salt` must be fresh, and is saved before its pledge is sent.
    pub fn rematch(&mut self, salt: Bytes32) {
        if self.may_rematch() {
            let pledge = self.ticket.next_pledge(|| salt);
            self.save_seat();
            self.ask(Purpose::Action, Request::Rematch { pledge });
        }
    }

    pub fn may_withdraw_rematch(&self) -> bool {
        self.has_standing_offer() && self.is_ready()
    }

    /// Takes the offer back. Its salt is kept until the server agrees, as the other player may have said yes.
    pub fn withdraw_rematch(&mut self) {
        if self.may_withdraw_rematch() {
            self.ask(Purpose::Action, Request::WithdrawRematch);
        }
    }

    /// The matches that each seat's player has won, this one included, once there has been a rematch.
    pub fn series(&self) -> Option<[u32; 2]> {
        let room = self.room()?;
        let before = room.series?;
        let winner = room.result.as_ref().and_then(|end| end.winner);
        Some(Seat::BOTH.map(|seat| before[seat].saturating_add((winner == Some(seat)).into())))
    }

    pub(super) fn receive_rematch_offer(&mut self, seat: Seat) -> TableChange {
        self.rematch_offered = Some(seat);
        if self.has_standing_offer() {
            self.outbox.forget(Purpose::Action);
        }
        TableChange::RematchOffered(seat)
    }

    pub(super) fn receive_rematch_lapse(&mut self) -> Option<TableChange> {
        if self.has_standing_offer()
            && let Some(saved) = &mut self.ticket.saved
        {
            saved.next_salt = None;
            self.outbox.forget(Purpose::Action);
            self.outbox.push(Effect::ForgetSeat);
        }
        self.rematch_offered.take().map(|_| TableChange::RematchLapsed)
    }

    /// On coming into a finished room, a spectator goes to its rematch, and a player repeats their offer.
    pub(super) fn catch_up_with_rematch(&mut self, room: &Room, now: Instant) {
        match &room.next_room {
            Some(code) if !self.is_player() => self.go_to(code.clone(), now),
            Some(_) if self.ticket.has_link() => self.follow_other_device(room),
            _ if room.phase == Phase::Finished
                && let Some(salt) = self.next_salt() =>
            {
                self.ask(Purpose::Action, Request::Rematch { pledge: Some(hash(salt).to_string()) })
            }
            _ => {}
        }
    }

    fn has_standing_offer(&self) -> bool {
        self.rematch_offered.is_some() && self.rematch_offered == self.seat()
    }
}
