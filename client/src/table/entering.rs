//! Getting into a room: at first, after a lost connection, and on moving to another.

use std::time::Instant;

use invite::Invite;
use link::LinkError;
use protocol::{Create, Join, Opponent, Phase, Reason, Refusal, Request, RoomCode, Rules, Seat, Seek, Terms};
use words::say;

use super::fairness::TAMPERED;
use super::{
    Clocks, Effect, Exit, Fairness, LinkState, Location, Missed, OpponentKind, Purpose, RoomKind, SavedSeat,
    Table, TableChange,
};

impl Table {
    /// Whether this player was paired by a tournament, which also chooses what comes next.
    pub fn is_in_tournament(&self) -> bool {
        self.ticket.membership().is_some()
    }

    pub fn is_player(&self) -> bool {
        self.saved().is_some()
    }

    /// Whether others come to a server that stops with this program.
    pub fn is_hosted(&self) -> bool {
        self.location().is_hosted()
    }

    /// How many hints this player has had.
    pub fn hints(&self) -> Option<u32> {
        self.saved().map(|saved| saved.hints)
    }

    pub fn code(&self) -> Option<&RoomCode> {
        self.ticket.code.as_ref()
    }

    pub fn location(&self) -> &Location {
        &self.ticket.location
    }

    pub fn tunnel(&self) -> Option<&tunnel::Status> {
        self.ticket.tunnel.as_ref()
    }

    /// Whether the invite to give out is still on its way.
    pub fn is_dialling(&self) -> bool {
        self.tunnel().is_some_and(tunnel::Status::is_dialling)
    }

    pub fn invite(&self) -> Option<Invite> {
        let invite = self.ticket.invite()?;
        Some(Invite {
            code: self.room().and_then(|room| room.invite.clone()).unwrap_or(invite.code),
            ..invite
        })
    }

    /// Whether this is a saved game that is under way.
    pub fn is_resumed(&self) -> bool {
        self.ticket.is_resuming && self.is_playing() && !self.is_in_tournament()
    }

    pub(super) fn ask_to_enter(&mut self) {
        let request = match (&self.ticket.saved, self.code()) {
            (None, Some(code)) => Request::Watch { room: code.to_string() },
            (Some(saved), Some(code)) if saved.seat.is_some() || saved.has_link => {
                Request::Resume { room: code.to_string(), token: saved.token.clone() }
            }
            (Some(saved), Some(code)) => {
                let join = Join::new(code, Some(saved.pledge()), saved.token.parse().ok());
                if self.ticket.holder.is_none() && !self.ticket.is_new_address() {
                    self.ticket.settle();
                }
                // The token is saved first, so that neither a lost answer nor a crash loses the seat.
                self.save_seat();
                Request::Join(join)
            }
            (Some(saved), None) if saved.kind == RoomKind::QUICK => match self.rules_sought() {
                Rules::Classic => Request::QuickMatch { pledge: Some(saved.pledge().to_string()) },
                rules => Request::Seek(Seek::new(rules, Some(saved.pledge()))),
            },
            (Some(saved), None) if let Some(terms) = saved.offer => Request::Create(create(saved, terms)),
            (_, None) => return,
        };
        self.ask(Purpose::Entry, request);
    }

    pub(super) fn receive_seat(
        &mut self,
        code: RoomCode,
        seat: Seat,
        token: String,
        now: Instant,
    ) -> Option<TableChange> {
        let saved = self.ticket.saved.as_mut()?;
        let is_another = saved.seat.is_some_and(|old| old != seat || saved.room.as_ref() != Some(&code));
        if is_another {
            // Another seat needs a salt that has not been shown, which was drawn when this player asked for it. If their
            // other device asked, that one has the pledged salt, and any fresh one will do here.
            let Some(salt) = saved.next_salt.take().or_else(|| saved.has_link.then(self.random)) else {
                return self.give_up_seat(Exit::failed(TAMPERED));
            };
            saved.salt = salt;
            saved.days = None;
            saved.hints = 0;
            saved.invite = saved.invite.take().or(saved.room.take());
        }
        saved.room = Some(code.clone());
        saved.seat = Some(seat);
        saved.token = token;
        self.ticket.code = Some(code);
        if is_another {
            self.forget_room(now);
        }
        None
    }

    /// Leaves for another room on the same server or, with no code, for another quick match. A player asks for the free
    /// seat there, with a salt and a token that nobody has seen.
    pub(super) fn go_to(&mut self, code: impl Into<Option<RoomCode>>, now: Instant) {
        let code = code.into();
        self.outbox.leave_room();
        if let Some(saved) = &mut self.ticket.saved {
            saved.room = code.clone();
            saved.seat = None;
            saved.invite = None;
            saved.has_link = false;
            saved.days = None;
            saved.hints = 0;
            saved.salt = (self.random)();
            saved.token = (self.random)().to_string();
        }
        self.ticket.code = code;
        self.forget_room(now);
        self.ask_to_enter();
    }

    /// Forgets the old room and its commitments. The caller must first give a player a fresh salt.
    pub(super) fn forget_room(&mut self, now: Instant) {
        self.await_next_room();
        self.fairness = Fairness::default();
        self.missed = Missed::default();
        // A host keeps their changes in a room that they have reopened.
        self.own_terms.forget_room(self.outbox.awaits(Purpose::Reopening));
        self.outbox.forget_all();
        self.rematch_offered = None;
        self.last_event_at = now;
    }

    pub(super) fn await_next_room(&mut self) {
        self.room = None;
        self.link = LinkState::Entering;
        self.ticket.is_resuming = true;
    }

    pub(super) fn link_lost(&mut self, why: &LinkError) -> Option<TableChange> {
        // The server closes a connection that it has replaced.
        if self.has_moved() && self.link == LinkState::Entering {
            return None;
        }
        let is_worth_waiting = self.ticket.is_resuming
            && !self.ticket.is_new_address()
            && !matches!(why, LinkError::Outdated(_));
        // A game that is open waits even at an outdated server, as a cluster is upgraded one server at a time.
        if self.room.is_none() && !is_worth_waiting {
            return self.exit(Exit::failed(why));
        }
        self.suspend(if self.link == LinkState::Stopped { LinkState::Stopped } else { LinkState::Lost })
    }

    pub(super) fn suspend(&mut self, state: LinkState) -> Option<TableChange> {
        self.outbox.forget_all();
        // A server that has stopped or been replaced has stopped its clocks. One that is only out of reach may not have.
        if state != LinkState::Lost {
            self.clocks = Clocks::default();
        }
        let is_news = self.link != state && self.verdict().is_none();
        self.link = state;
        is_news.then_some(TableChange::LinkLost)
    }

    pub(super) fn entry_refused(&mut self, refusal: &Refusal) -> Option<TableChange> {
        if says_gone(refusal) && self.room.is_some() && self.ticket.is_other_store() {
            return self.suspend(LinkState::OtherStore);
        }
        let exit = self.exit_for(refusal);
        self.exit(exit)
    }

    /// Where to go when the room cannot be entered. The seat is forgotten only if the store that held it says it is gone.
    fn exit_for(&mut self, refusal: &Refusal) -> Exit {
        let is_seat_gone = says_gone(refusal) || refusal.reason == Reason::RoomFull;
        if self.ticket.is_new_address() && refusal.reason != Reason::BadToken {
            return Exit::failed(refusal);
        }
        if self.ticket.has_only_link() && is_seat_gone {
            return Exit::failed(say!("moving-link-dead"));
        }
        let is_seated = self.seat().is_some();
        let planned = if self.room.is_none() { self.ticket.if_seat_is_gone.take() } else { None };
        let is_in_doubt = if is_seated { !self.ticket.is_same_store() } else { self.ticket.is_other_store() };
        if is_seat_gone && is_in_doubt {
            return match planned {
                Some(Exit::Create(room, _)) => Exit::Create(room, Some(say!("trouble-new-beside-kept"))),
                _ => Exit::failed(say!("trouble-seat-kept")),
            };
        }
        if is_seat_gone || !is_seated {
            self.outbox.push(Effect::ForgetSeat);
        }
        let was_searching = self.kind() == RoomKind::QUICK && !is_seated;
        match (refusal.reason, self.ticket.direct_invite()) {
            _ if is_seat_gone && let Some(exit) = planned => exit,
            // Somebody else was quicker to the seat that a quick match had found.
            _ if is_seat_gone
                && was_searching
                && let Some(exit) = self.start_again() =>
            {
                exit
            }
            (_, Some(invite)) if refusal.tournament.is_some() => {
                Exit::Tournament { invite, is_player: self.is_player() }
            }
            (Reason::RoomFull, Some(invite)) if refusal.phase != Some(Phase::Finished) => Exit::Full(invite),
            (Reason::BadToken, _) => Exit::failed(say!("trouble-seat-freed")),
            (Reason::NoSuchRoom, _) if is_seated => Exit::failed(say!("trouble-expired")),
            (Reason::NoSuchRoom, _) if let Some(slip) = self.code().and_then(invite::slip_in) => {
                Exit::failed(slip)
            }
            _ => Exit::failed(refusal),
        }
    }
}

/// Whether a refusal says that the server does not know the seat, or what it was in.
pub fn says_gone(refusal: &Refusal) -> bool {
    matches!(refusal.reason, Reason::NoSuchRoom | Reason::BadToken)
}

fn create(saved: &SavedSeat, terms: Terms) -> Create {
    let create = Create {
        listed: saved.kind.is_listed.then_some(true),
        ..Create::new(terms, terms.race().map(|_| saved.pledge()))
    };
    let opponent = Some(Opponent::Computer);
    match saved.kind.opponent {
        OpponentKind::Computer(strength) => Create { opponent, strength: Some(strength), ..create },
        OpponentKind::Captain(id) => Create { opponent, captain: Some(id.0.into()), ..create },
        OpponentKind::Keyboard => {
            let friend = saved.opponent.as_ref().map(ToString::to_string);
            Create { opponent: Some(Opponent::Keyboard), friend, ..create }
        }
        OpponentKind::Guest | OpponentKind::QuickMatch => create,
    }
}
