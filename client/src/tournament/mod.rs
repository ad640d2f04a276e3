//! All that the client knows of one tournament, as its organiser, a player or a spectator. Like a table, it does no
//! I/O. A player's games are [tables](crate::table::Table) on the same connection, which it opens and closes.

mod games;
mod messages;
mod organising;
mod queries;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Instant;

use invite::{ReturnPass, SeatLink};
use protocol::{Boards, Bytes32, Follow, Place, Request, Standings};

use self::games::Games;
use self::organising::Pending;
pub use self::organising::{Contest, Instruction, NewTournament};
use crate::table::{Effect, Membership, Outbox, Purpose, Role, Ticket};

/// The tournament's phase, or why this client does not know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentStatus {
    Entering,
    Offline,
    Waiting,
    Playing,
    Paused,
    /// The time is up, and the last games are finishing.
    Closing,
    Finished,
}

/// What has happened that a person should be told once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bulletin {
    Status(TournamentStatus),
    TimeAdded(u64),
    LostPlace(Loss),
    /// This player's place now belongs to whoever has the pass.
    GivenBack(u32, ReturnPass),
    /// Any other news, in words.
    News(String),
    /// A refusal, or a server that is away.
    Trouble(String),
}

/// How a player has lost their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Removed,
    /// Their token is void: they were removed while away, or their place was given back on another device.
    Unexplained,
}

pub struct TournamentClient {
    pub standings: Option<Box<Standings>>,
    /// A player's own row.
    pub place: Option<Box<Place>>,
    pub boards: Boards,
    pub lost_place: Option<Loss>,
    /// Why this client cannot go on.
    pub failure: Option<String>,
    /// Whether the organiser has saved the final results. Until then the tournament stays among the saved seats.
    pub has_saved_results: bool,
    /// Whether a script is at the controls. Its games go on by themselves, even after one that it has missed.
    pub is_scripted: bool,

    /// How this client gets in. It holds no seat for a spectator, nor for a player who was removed.
    ticket: Ticket,
    to_create: Option<NewTournament>,
    has_other_store: bool,
    /// Whether `place` came on the present connection. An earlier one's may be out of date.
    is_place_current: bool,
    outbox: Outbox,
    games: Games,
    pending: Pending,
    /// When the standings came or, until then, when this client was opened.
    told_at: Instant,
    /// When the connection was lost, if it is not back.
    lost_at: Option<Instant>,
    /// When each player last scored.
    scored_at: BTreeMap<u32, Instant>,
    /// Whether the live boards are on.
    wants_boards: bool,
    bulletins: Vec<Bulletin>,
    random: fn() -> Bytes32,
}

impl TournamentClient {
    /// `to_create` is the tournament to make, if the ticket has no code. `random` gives fresh salts.
    pub fn new(
        mut ticket: Ticket,
        to_create: Option<NewTournament>,
        random: fn() -> Bytes32,
        now: Instant,
    ) -> Self {
        ticket.is_resuming &= !ticket.is_new_address();
        if let Some(membership) = ticket.membership() {
            ticket.code = Some(membership.code.clone());
        }
        Self {
            standings: None,
            place: None,
            boards: Boards::default(),
            lost_place: None,
            failure: None,
            has_saved_results: false,
            is_scripted: false,
            has_other_store: false,
            is_place_current: false,
            games: Games::default(),
            ticket,
            to_create,
            outbox: Outbox::default(),
            pending: Pending::default(),
            told_at: now,
            lost_at: None,
            scored_at: BTreeMap::new(),
            wants_boards: false,
            bulletins: Vec::new(),
            random,
        }
    }

    /// The private link of this player's place. While they have a game, its table makes the link.
    pub fn make_link(&mut self) -> Option<SeatLink> {
        if !self.may_move() {
            return None;
        }
        let link = self.ticket.make_link();
        self.save();
        link
    }

    pub fn wants_boards(&self) -> bool {
        self.wants_boards
    }

    /// Turns the live boards on or off.
    pub fn watch(&mut self, is_on: bool) {
        if self.wants_boards == is_on {
            return;
        }
        self.wants_boards = is_on;
        if self.is_up() {
            self.boards = Boards::default();
            self.ask_for_boards();
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.games.wake_times().into_iter().chain([self.outbox.retry_at()]).flatten().min()
    }

    pub fn tick(&mut self, now: Instant) {
        if self.outbox.send_retries(now).contains(&Purpose::Instruction) {
            self.mark_instruction();
        }
        self.ask_for_game_if_due(now);
    }

    /// Forgets the saved seat, if there is nothing to come back for.
    pub fn leave(&mut self) {
        if self.is_finished() && self.has_saved_results {
            self.outbox.push(Effect::ForgetSeat);
        }
    }

    pub fn take_bulletins(&mut self) -> Vec<Bulletin> {
        std::mem::take(&mut self.bulletins)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.outbox.take()
    }

    /// Whether this client is in the tournament, on the present connection.
    fn is_up(&self) -> bool {
        self.standings.is_some() && self.lost_at.is_none()
    }

    fn role(&self) -> Option<Role> {
        Some(self.ticket.membership()?.role)
    }

    fn membership(&mut self) -> Option<&mut Membership> {
        self.ticket.saved.as_mut()?.tournament.as_mut()
    }

    pub fn token(&self) -> Option<Bytes32> {
        self.ticket.saved.as_ref()?.token.parse().ok()
    }

    fn ask_for_boards(&mut self) {
        if let Some(code) = &self.ticket.code {
            self.outbox.ask(Purpose::Boards, Request::Follow(Follow::new(code, self.wants_boards)));
        }
    }

    /// Saves the seat, or forgets it once a player has nothing more to see.
    fn save(&mut self) {
        let Some(saved) = &self.ticket.saved else { return };
        let is_done = self.is_player() && self.is_finished() && saved.room.is_none();
        self.outbox.push(if is_done {
            Effect::ForgetSeat
        } else {
            Effect::SaveSeat(Box::new(saved.clone()))
        });
    }
}
