//! What comes out of a table or a tournament: effects to perform, requests that await their answers, and changes to show.

use std::collections::BTreeMap;
use std::time::Instant;

use invite::Invite;
use protocol::{Event, Phrase, Refusal, Request, RoomCode, Seat};

use super::{NewRoom, SavedSeat};

#[derive(Debug)]
pub enum Effect {
    Send(Request),
    /// Sends a request with an `id`, by which its refusal is known.
    Ask(u8, Request),
    SaveSeat(Box<SavedSeat>),
    ForgetSeat,
    /// Saves the record, and then forgets the seat.
    SaveRecord {
        room: RoomCode,
        text: String,
        seat: Seat,
        is_foul: bool,
    },
}

/// What a request is for. Its number is sent as its `id`, which a refusal repeats, and is the same as the page's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Entry = 1,
    Record,
    Action,
    Talk,
    Reopening,
    Search,
    Lesson = 9,
    /// The first of a tournament's purposes, which share a connection with a table's.
    TournamentEntry = 11,
    /// `ready` and `unready`. They share a purpose, so that sending one cancels any retry of the other.
    Ready,
    Instruction,
    Boards,
}

impl Purpose {
    /// The purpose of the refused request. `None` if the refusal is of the `hello`, or of no request.
    pub fn of(refusal: &Refusal) -> Option<Self> {
        use Purpose::*;
        let id = refusal.id.as_ref()?.as_u64()?;
        [Entry, Record, Action, Talk, Reopening, Search, Lesson, TournamentEntry, Ready, Instruction, Boards]
            .into_iter()
            .find(|&purpose| purpose as u64 == id)
    }
}

/// The effects that are still to be carried out, and the requests that await their answers.
#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    /// The latest request for each purpose, until it is answered.
    unanswered: BTreeMap<Purpose, Asked>,
}

struct Asked {
    request: Request,
    /// When to send it again, after a refusal that may pass.
    retry_at: Option<Instant>,
    /// That refusal, if the player should be shown it.
    delay: Option<Refusal>,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Gives up the room that the connection is in.
    pub fn leave_room(&mut self) {
        self.push(Effect::Send(Request::Leave));
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Sends a request, and notes that it awaits its answer.
    pub fn ask(&mut self, purpose: Purpose, request: Request) {
        self.push(Effect::Ask(purpose as u8, request.clone()));
        self.unanswered.insert(purpose, Asked { request, retry_at: None, delay: None });
    }

    pub fn awaits(&self, purpose: Purpose) -> bool {
        self.unanswered.contains_key(&purpose)
    }

    pub fn forget(&mut self, purpose: Purpose) {
        self.unanswered.remove(&purpose);
    }

    pub fn forget_all(&mut self) {
        self.unanswered.clear();
    }

    pub fn retry(&mut self, purpose: Purpose, at: Instant, delay: Option<Refusal>) {
        if let Some(asked) = self.unanswered.get_mut(&purpose) {
            asked.retry_at = Some(at);
            asked.delay = delay.or(asked.delay.take());
        }
    }

    pub fn retry_at(&self) -> Option<Instant> {
        self.unanswered.values().filter_map(|asked| asked.retry_at).min()
    }

    pub fn delay(&self) -> Option<&Refusal> {
        self.unanswered.values().find_map(|asked| asked.delay.as_ref())
    }

    /// Sends again whatever is due, and gives the purposes of those requests.
    pub fn send_retries(&mut self, now: Instant) -> Vec<Purpose> {
        let mut sent = Vec::new();
        for (&purpose, asked) in &mut self.unanswered {
            if asked.retry_at.take_if(|at| *at <= now).is_some() {
                self.effects.push(Effect::Ask(purpose as u8, asked.request.clone()));
                sent.push(purpose);
            }
        }
        sent
    }
}

/// What an update means to a person. The table has already applied it.
#[derive(Debug, PartialEq)]
pub enum TableChange {
    Entered,
    /// The table is back in its room after a lost connection.
    Returned,
    LinkLost,
    /// Another device has the seat, and the table goes on as a spectator's.
    Moved,
    /// What happened while this player was away has come.
    CaughtUp,
    Event(Event),
    Presence(Seat),
    /// The count towards a claim against this absent player has begun or stopped.
    ClaimCount(Seat),
    /// This player has begun the lesson, or is no longer in it.
    Lesson(Seat),
    Renamed(Seat),
    /// A phrase, said by that player or else by a spectator.
    Said(Option<Seat>, Phrase),
    RematchOffered(Seat),
    RematchLapsed,
    Refused(Refusal),
    /// The server has put a request off. [`Table::delay`](super::Table::delay) says why.
    Delayed,
    /// The tunnel of the server inside this program has changed.
    Tunnel,
    /// The table is of no more use.
    Exited(Exit),
}

/// Why a table has closed, and what should follow.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Failed(String),
    /// There is no free seat, but the game can be watched.
    Full(Invite),
    /// This room should be made at once, and the note shown there.
    Create(NewRoom, Option<String>),
    /// The saved seat is gone, but the room may have a free one.
    Join(Invite),
    /// The code leads to a tournament, to play in or to watch.
    Tournament {
        invite: Invite,
        is_player: bool,
    },
}

impl Exit {
    pub(super) fn failed(why: impl ToString) -> Self {
        Self::Failed(why.to_string())
    }
}
