//! All that the client knows of one room, as a function of updates, actions and time. It does no I/O: what it
//! wants done, it lists as effects.
//!
//! Each file adds one concern to [`Table`]. All may use the room, the link, the ticket and the outbox. State that is for
//! one concern has a type in that file, whose fields no other file can reach.

mod actions;
mod agreeing;
mod clocks;
mod days;
mod entering;
mod fairness;
#[cfg(test)]
pub mod fake_server;
mod grid;
mod location;
mod messages;
mod moving_on;
mod new_room;
mod other_device;
mod outbox;
mod queries;
mod saved_seat;
#[cfg(test)]
pub mod scenario_files;
mod search;
mod teaching;
#[cfg(test)]
mod tests;
mod ticket;
mod transcript;

use std::time::Instant;

use protocol::{Action, Bytes32, Event, Outcome, Phase, Refusal, Request, Seat};
use room::Room;

use self::actions::AutoPlay;
use self::agreeing::OwnTerms;
use self::clocks::{Clocks, Presence};
use self::days::Missed;
pub use self::days::{USUAL_DAYS, WhoseTurn, with_clocks, with_days};
pub use self::entering::says_gone;
pub use self::fairness::DiceVerdict;
use self::fairness::Fairness;
pub use self::location::Location;
pub use self::messages::{RETRY_AFTER, TOO_FAST_LIMIT, UNAVAILABLE_LIMIT};
pub use self::new_room::{CaptainId, NewRoom, OpponentKind, RoomKind};
use self::other_device::MovedSeat;
pub use self::outbox::{Effect, Exit, Outbox, Purpose, TableChange};
pub use self::queries::{
    Absence, code_rows, heading, is_order, last_throws, rules_in_play, squares, targets,
};
use self::saved_seat::Commitments;
pub use self::saved_seat::{LastVisit, Membership, Role, SavedSeat};
use self::search::QuickSearch;
use self::teaching::Teaching;
pub use self::teaching::{FuelWarning, LOW_FUEL, has_lesson};
pub use self::ticket::Ticket;
pub use self::transcript::is_stand_in;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkState {
    /// The table is not in its room yet.
    Entering,
    Up,
    Lost,
    /// The server said that it was stopping.
    Stopped,
    /// The server that answers has another store than the one that holds the room.
    OtherStore,
    Closed,
}

/// What a session knows of a game beyond its room, kept here for the front ends to show.
#[derive(Default)]
pub struct Notes {
    /// Where the finished game leaves this player: on the voyage, against a friend, or among their bests.
    pub standing: Option<String>,
    /// How the game's tournament stands, in a few words.
    pub caption: Option<String>,
    /// Whether that tournament is over, so that no game follows this one.
    pub is_last_game: bool,
    /// The seat or the journal could not be stored, so there may be no coming back.
    pub is_unsaved: bool,
    /// Whether this is a bot's game in front of its author, which is never kept.
    pub is_trial: bool,
}

/// A room as one viewer knows it.
pub struct Table {
    pub link: LinkState,
    pub last_event_at: Instant,
    pub rematch_offered: Option<Seat>,
    pub is_muted: bool,
    /// Whether the coach counts and objects. Until the player has said, each front end has its own habit.
    pub is_coach_on: Option<bool>,
    pub presence: Presence,
    pub auto: AutoPlay,
    pub notes: Notes,

    room: Option<Room>,
    ticket: Ticket,
    outbox: Outbox,
    clocks: Clocks,
    fairness: Fairness,
    own_terms: OwnTerms,
    missed: Missed,
    moved_seat: MovedSeat,
    search: QuickSearch,
    teaching: Teaching,
    random: fn() -> Bytes32,
}

impl Table {
    /// `random` gives fresh salts and tokens.
    pub fn new(ticket: Ticket, random: fn() -> Bytes32, now: Instant) -> Self {
        let commitments = ticket.saved.as_ref().and_then(|saved| saved.commitments);
        Self {
            link: LinkState::Entering,
            last_event_at: now,
            rematch_offered: None,
            is_muted: false,
            is_coach_on: None,
            presence: Presence::default(),
            auto: AutoPlay { is_on: false, may_sail_home: true, paused_until: now },
            notes: Notes::default(),
            room: None,
            ticket,
            moved_seat: MovedSeat::default(),
            missed: Missed::default(),
            outbox: Outbox::default(),
            clocks: Clocks::default(),
            fairness: Fairness { commitments, ..Fairness::default() },
            own_terms: OwnTerms::default(),
            search: QuickSearch::default(),
            teaching: Teaching::default(),
            random,
        }
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.room().map(|room| room.phase)
    }

    pub fn is_over(&self) -> bool {
        self.phase() == Some(Phase::Finished)
    }

    /// Whether this viewer is a player of a game that is under way.
    pub fn is_playing(&self) -> bool {
        self.is_player() && self.phase() == Some(Phase::Playing)
    }

    /// The room, and this player's seat in it.
    pub fn seated(&self) -> Option<(&Room, Seat)> {
        self.room().zip(self.seat())
    }

    /// The room and its result, once it has ended.
    pub fn ending(&self) -> Option<(&Room, &Outcome)> {
        let room = self.room()?;
        Some((room, room.result.as_ref()?))
    }

    /// How fair the game was, once it has ended and been checked.
    pub fn verdict(&self) -> Option<&DiceVerdict> {
        self.fairness.verdict.as_ref()
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.fairness.transcript.events()
    }

    /// Why the server has put off a request, which is being sent again.
    pub fn delay(&self) -> Option<&Refusal> {
        self.outbox.delay()
    }

    pub fn seat(&self) -> Option<Seat> {
        self.saved()?.seat
    }

    /// The seat that "you" means. At a shared keyboard that would be unclear, so both players go by name.
    pub fn me(&self) -> Option<Seat> {
        if self.kind().opponent == OpponentKind::Keyboard { None } else { self.seat() }
    }

    /// The seat that this keyboard plays now.
    pub fn acting_seat(&self) -> Option<Seat> {
        self.me().or_else(|| self.seat().and(Some(self.room()?.next.as_ref()?.seat)))
    }

    pub fn kind(&self) -> RoomKind {
        self.saved().map(|saved| saved.kind).unwrap_or_default()
    }

    /// Whether the table is in its room, on the present connection.
    pub fn is_up(&self) -> bool {
        self.link == LinkState::Up
    }

    /// Whether the table is in its room, with no action of this player's on its way.
    pub fn is_ready(&self) -> bool {
        self.is_up() && !self.outbox.awaits(Purpose::Action)
    }

    /// The action that this player can take now.
    pub fn awaited(&self) -> Option<Action> {
        if self.is_ready() { self.room()?.awaits(self.acting_seat()?) } else { None }
    }

    /// When the table next wants a [`tick`](Self::tick).
    pub fn wake_at(&self) -> Option<Instant> {
        if self.link == LinkState::Closed {
            return None;
        }
        let times = [
            self.outbox.retry_at(),
            self.auto_play_at(),
            self.record_deadline(),
            self.search_due(),
            self.host_deadline(),
        ];
        times.into_iter().flatten().min()
    }

    /// Does whatever is due.
    pub fn tick(&mut self, now: Instant) {
        if self.link == LinkState::Closed {
            return;
        }
        let is_due = |at: Option<Instant>| at.is_some_and(|at| at <= now);
        self.outbox.send_retries(now);
        if is_due(self.record_deadline()) {
            self.reach_verdict();
        }
        if is_due(self.host_deadline()) {
            self.pass_over_host(now);
        }
        if is_due(self.search_due()) {
            self.search.put_off(now);
            self.ask(Purpose::Search, Request::Rooms { page: None });
        }
        if is_due(self.auto_play_at()) {
            self.auto_play();
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = self.outbox.take();
        // Whatever befalls a spectator, a seat that has moved is kept.
        effects.retain(|effect| !matches!(effect, Effect::ForgetSeat if self.has_moved()));
        effects
    }

    fn saved(&self) -> Option<&SavedSeat> {
        self.ticket.saved.as_ref()
    }

    fn ask(&mut self, purpose: Purpose, request: Request) {
        self.outbox.ask(purpose, request);
    }

    /// Closes the table, and gives the change that says so.
    fn exit(&mut self, exit: Exit) -> Option<TableChange> {
        self.link = LinkState::Closed;
        Some(TableChange::Exited(exit))
    }

    /// The salt that this player has pledged for their next room.
    fn next_salt(&self) -> Option<Bytes32> {
        self.saved()?.next_salt
    }

    fn save_seat(&mut self) {
        // A finished room is worth coming back to only for its rematch.
        if (self.verdict().is_none() || self.next_salt().is_some())
            && let Some(saved) = &mut self.ticket.saved
        {
            saved.commitments = self.fairness.commitments;
            self.outbox.push(Effect::SaveSeat(Box::new(saved.clone())));
        }
    }
}
