//! All that the client knows of one room, as a function of updates, actions and time. It does no I/O: what it
//! wants done, it lists as chores.

mod actions;
mod company;
mod finding;
mod hearing;
mod racing;
#[cfg(test)]
pub mod rehearsal;
#[cfg(test)]
mod tests;
mod ticket;
mod transcript;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use link::{Address, Invite};
use protocol::{Action, Event, Phase, Phrase, Refusal, Request, RoomCode, Seat, Terms};
use room::record::Record;
use room::{CLAIM_AFTER, Room};

pub use self::racing::last_throws;
use self::ticket::Seals;
pub use self::ticket::Ticket;
use self::transcript::Transcript;
pub use self::transcript::Verdict;
use crate::hosting::Site;
use crate::plan::{Kind, Opponent, Plan, Venue};

/// How long a newcomer keeps asking a server that is unavailable. One of several may be taking over.
pub const UNAVAILABLE_LIMIT: Duration = Duration::from_secs(20);
const RECORD_LIMIT: Duration = Duration::from_secs(20);
const AUTO_PAUSE: Duration = Duration::from_millis(300);

pub enum Entry {
    Create(Box<Ticket>, Terms),
    Join(Box<Ticket>, RoomCode),
    Return(Box<Ticket>),
    Watch(RoomCode),
}

#[derive(Debug)]
pub enum Chore {
    Send(Request),
    KeepSeat(Box<Ticket>),
    ForgetSeat,
    /// Saves the record, and then forgets the seat.
    KeepRecord {
        record: Box<Record>,
        seat: Seat,
        is_foul: bool,
    },
}

/// What an update means to a person. The table has already taken it in.
#[derive(Debug, PartialEq)]
pub enum News {
    Entered,
    /// Back in the room after a lost connection.
    Returned,
    LinkLost,
    Event(Event),
    Presence(Seat),
    /// By a player, or else by a spectator.
    Said(Option<Seat>, Phrase),
    RematchOffered(Seat),
    Refused(Refusal),
    /// The table is of no more use.
    Over(Parting),
}

#[derive(Debug, PartialEq)]
pub enum Parting {
    Failed(String),
    /// There is no seat, but this would show the game.
    Full(Plan),
    /// This plan should be followed at once, and the note shown.
    StartAgain(Plan, Option<&'static str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkState {
    /// Not in the room yet.
    Entering,
    Up,
    Lost,
    /// The server said that it was stopping.
    Stopped,
    Over,
}

pub struct Table {
    pub link: LinkState,
    pub watchers: u32,
    pub away_since: [Option<Instant>; 2],
    pub turn_ends: Option<Instant>,
    pub last_event_at: Instant,
    pub is_auto: bool,
    /// Automatic throwing waits until then.
    pub held_until: Instant,
    pub verdict: Option<Verdict>,
    pub is_muted: bool,
    pub rematch_offered: Option<Seat>,

    room: Option<Room>,
    code: Option<RoomCode>,
    venue: Venue,
    address: Option<Address>,
    /// A spectator has none.
    ticket: Option<Ticket>,
    /// Set when a stored seat is being taken up: the server is waited for, and this is followed if the seat is gone.
    returning: Option<Option<Plan>>,
    seals: Option<Seals>,
    transcript: Transcript,
    /// Requests that have not been answered yet, in order.
    unanswered: VecDeque<Asked>,
    retry_at: Option<Instant>,
    chores: Vec<Chore>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Asked {
    Entry,
    Record,
    Action,
    Talk,
}

impl Table {
    pub fn new(entry: Entry, site: &Site, fallback: Option<Plan>, now: Instant) -> Self {
        Self::at(entry, site.venue.clone(), site.address.clone(), fallback, now)
    }

    fn at(
        entry: Entry,
        venue: Venue,
        address: Option<Address>,
        fallback: Option<Plan>,
        now: Instant,
    ) -> Self {
        let returning = matches!(entry, Entry::Return(_)).then_some(fallback);
        let (code, ticket) = match entry {
            Entry::Create(mut ticket, terms) => {
                (ticket.venue, ticket.offer) = (venue.clone(), Some(terms));
                (None, Some(*ticket))
            }
            Entry::Join(mut ticket, code) => {
                ticket.room = Some(code.clone());
                (Some(code), Some(*ticket))
            }
            Entry::Return(ticket) => (ticket.room.clone(), Some(*ticket)),
            Entry::Watch(code) => (Some(code), None),
        };
        Self {
            link: LinkState::Entering,
            watchers: 0,
            away_since: [None; 2],
            turn_ends: None,
            last_event_at: now,
            is_auto: false,
            held_until: now,
            verdict: None,
            is_muted: false,
            rematch_offered: None,
            room: None,
            code,
            venue,
            address,
            seals: ticket.as_ref().and_then(|ticket| ticket.seals),
            ticket,
            returning,
            transcript: Transcript::default(),
            unanswered: VecDeque::new(),
            retry_at: None,
            chores: Vec::new(),
        }
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.room().map(|room| room.phase)
    }

    pub fn seat(&self) -> Option<Seat> {
        self.ticket.as_ref()?.seat
    }

    /// Whom "you" means. At a shared keyboard it would be unclear, so both go by name.
    pub fn me(&self) -> Option<Seat> {
        self.seat().filter(|_| self.kind().opponent != Opponent::Keyboard)
    }

    /// The seat that this keyboard plays now.
    pub fn acting_seat(&self) -> Option<Seat> {
        self.me().or_else(|| self.seat().and(Some(self.room()?.next.as_ref()?.seat)))
    }

    pub fn kind(&self) -> Kind {
        self.ticket.as_ref().map(|ticket| ticket.kind).unwrap_or_default()
    }

    /// Whether this is a stored game that is under way.
    pub fn is_resumed(&self) -> bool {
        self.returning.is_some() && self.phase() == Some(Phase::Playing)
    }

    pub fn is_player(&self) -> bool {
        self.ticket.is_some()
    }

    /// How many hints this player has had.
    pub fn hints(&self) -> Option<u32> {
        self.ticket.as_ref().map(|ticket| ticket.hints)
    }

    pub fn venue(&self) -> &Venue {
        &self.venue
    }

    pub fn invite(&self) -> Option<Invite> {
        Some(Invite { address: self.address.clone()?, code: self.code.clone()? })
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.transcript.events()
    }

    /// In the room, with no action of this player's on its way.
    pub fn is_ready(&self) -> bool {
        self.link == LinkState::Up && !self.unanswered.contains(&Asked::Action)
    }

    /// The action that this player can take now.
    pub fn awaited(&self) -> Option<Action> {
        self.room()?.awaits(self.acting_seat()?).filter(|_| self.is_ready())
    }

    /// When this player may claim the win, if the other stays away.
    pub fn claim_at(&self) -> Option<Instant> {
        let since = self.away_since[self.me()?.other()]?;
        (self.phase() == Some(Phase::Playing) && self.is_ready()).then(|| since + CLAIM_AFTER)
    }

    pub fn wake_at(&self) -> Option<Instant> {
        [self.retry_at, self.auto_throw_at(), self.unchecked_at()].into_iter().flatten().min()
    }

    pub fn tick(&mut self, now: Instant) {
        if self.retry_at.take_if(|at| *at <= now).is_some() {
            if self.link == LinkState::Up { self.ask_for_record() } else { self.ask_to_enter() }
        }
        if self.unchecked_at().is_some_and(|at| at <= now) {
            self.conclude(true);
        }
        if self.auto_throw_at().is_some_and(|at| at <= now) {
            self.throw();
        }
    }

    pub fn take_chores(&mut self) -> Vec<Chore> {
        std::mem::take(&mut self.chores)
    }

    /// When to stop waiting for a finished room's record, from a server that is there and does not give it.
    fn unchecked_at(&self) -> Option<Instant> {
        let is_waiting =
            self.phase() == Some(Phase::Finished) && self.verdict.is_none() && self.link == LinkState::Up;
        is_waiting.then(|| self.last_event_at + RECORD_LIMIT)
    }

    fn auto_throw_at(&self) -> Option<Instant> {
        let is_due = self.is_auto && self.awaited() == Some(Action::Roll);
        is_due.then(|| self.held_until.max(self.last_event_at + AUTO_PAUSE))
    }

    fn ask(&mut self, asked: Asked, request: Request) {
        self.unanswered.push_back(asked);
        self.chores.push(Chore::Send(request));
    }

    fn keep_seat(&mut self) {
        // A finished room is worth coming back to only for its rematch.
        if let Some(ticket) =
            self.ticket.as_mut().filter(|ticket| self.verdict.is_none() || ticket.next_salt.is_some())
        {
            ticket.seals = self.seals;
            self.chores.push(Chore::KeepSeat(Box::new(ticket.clone())));
        }
    }
}
