//! A seat that moves between devices by a private link.

use std::time::Instant;

use invite::SeatLink;
use protocol::{Bytes32, Opponent, Phase, Request, Strength};
use room::Room;
use words::{say, sentences};

use super::{Exit, OpponentKind, Purpose, SavedSeat, Table, TableChange};

/// This player's seat, while another device has it.
#[derive(Default)]
pub(super) struct MovedSeat(Option<SavedSeat>);

impl Table {
    /// Whether another device could take over. A link holds no salt, so outside a tournament the salt must be public.
    pub fn may_move(&self) -> bool {
        let Some((room, _)) = self.seated() else { return false };
        let is_ready = self.is_in_tournament() || room.guesses.is_some() || self.public_salt().is_some();
        is_ready && !self.is_over() && self.invite().is_some()
    }

    pub fn make_link(&mut self) -> Option<SeatLink> {
        if !self.may_move() {
            return None;
        }
        let link = self.ticket.make_link();
        self.save_seat();
        link
    }

    /// Whether the terms can be accepted only on the device that pledged the salt.
    pub fn lacks_salt(&self) -> bool {
        self.phase() == Some(Phase::Agreeing) && self.is_pledged_elsewhere() && self.public_salt().is_none()
    }

    /// Whether this is the player of a seat that has moved, who only watches for now.
    pub fn has_moved(&self) -> bool {
        self.moved_seat.0.is_some()
    }

    /// Whether the table has asked for a seat in the room that follows this one.
    pub fn is_following_other_device(&self) -> bool {
        self.is_over() && self.outbox.awaits(Purpose::Entry)
    }

    /// Takes back a seat that has moved to another device.
    pub fn take_back(&mut self, now: Instant) {
        if !self.is_up() {
            return;
        }
        let Some(saved) = self.moved_seat.0.take() else { return };
        self.outbox.leave_room();
        self.forget_room(now);
        self.fairness.commitments = saved.commitments;
        self.ticket.code.clone_from(&saved.room);
        self.ticket.saved = Some(saved);
        self.ask_to_enter();
    }

    /// Gives the seat up to a newer connection. After a private link the table goes on as a spectator's. So does a
    /// host's, since closing it would stop the server.
    pub(super) fn give_way(&mut self, now: Instant) -> Option<TableChange> {
        let is_expected = self.ticket.has_link() || self.is_hosted();
        if !is_expected || !self.is_player() {
            let why = sentences([say!("moving-opened-elsewhere"), say!("moving-resume-takes-back")]);
            return self.exit(Exit::failed(why));
        }
        // This device will not learn whose turn it is.
        if let Some(visit) = self.ticket.saved.as_mut().and_then(|saved| saved.days.as_mut()) {
            visit.is_own_turn = false;
        }
        self.save_seat();
        self.moved_seat.0 = self.ticket.saved.take();
        let noted = self.fairness.commitments;
        self.forget_room(now);
        self.fairness.commitments = noted;
        Some(TableChange::Moved)
    }

    /// Fills in what a private link does not say of its seat: the name, the game and the opponent.
    pub(super) fn learn_seat(&mut self, room: &Room) {
        let Some(saved) = self.ticket.saved.as_mut().filter(|saved| saved.has_link) else { return };
        let has_arrived = saved.link_seal.take_if(|(code, _)| *code == room.room).is_some();
        // A link does not say whether the other device gave hints, so the match earns no star.
        if has_arrived && room.captain.is_some() {
            saved.hints = saved.hints.max(1);
        }
        if room.tournament.is_some() || saved.offer.is_some() {
            return;
        }
        if let Some(player) = saved.seat.and_then(|seat| room.player(seat)) {
            saved.name = player.name.clone();
        }
        saved.offer = room.terms.code().map(|_| room.terms);
        match room.opponent {
            Some(Opponent::Computer) => saved.kind.opponent = OpponentKind::Computer(Strength::Normal),
            Some(Opponent::Keyboard) => saved.kind.opponent = OpponentKind::Keyboard,
            _ => {}
        }
    }

    /// Asks for this player's seat in a rematch that may have begun on their other device.
    pub(super) fn follow_other_device(&mut self, room: &Room) {
        if let Some((saved, next)) = self.saved().zip(room.next_room.as_ref()) {
            let resume = Request::Resume { room: next.to_string(), token: saved.token.clone() };
            self.outbox.leave_room();
            self.ask(Purpose::Entry, resume);
        }
    }

    pub(super) fn is_pledged_elsewhere(&self) -> bool {
        self.saved().zip(self.room()).is_some_and(|(saved, room)| saved.is_pledged_elsewhere(room))
    }

    pub(super) fn public_salt(&self) -> Option<Bytes32> {
        let (room, seat) = self.seated()?;
        room.player(seat)?.salt
    }
}
