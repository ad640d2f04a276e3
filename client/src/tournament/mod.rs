//! All that the client knows of one tournament, as its organiser, a player or a spectator. Like a table, it does no
//! I/O. A player's games are [`Table`]s on the same connection, which it opens and closes.

mod games;
mod messages;
mod organising;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use invite::{Invite, ReturnPass, SeatLink};
use protocol::{
    Boards, Bytes32, Follow, Place, RaceTerms, Request, Standing, Standings, TournamentPhase as Phase,
};

pub use self::organising::{Contest, Instruction, NewTournament};
use crate::table::{Effect, Membership, Outbox, Purpose, Role, Table, Ticket};

/// How long a player who has just scored is marked in the standings.
const MARKED_FOR: Duration = Duration::from_secs(4);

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
    /// Why there is no going on.
    pub failure: Option<String>,
    /// Whether the organiser has saved the final results. Until then the tournament stays among the saved seats.
    pub has_saved_results: bool,
    /// Whether a script is at the controls. Its games go on by themselves, even after one that it has missed.
    pub is_scripted: bool,

    /// The way in. It holds no seat for a spectator, nor for a player who was removed.
    ticket: Ticket,
    to_create: Option<NewTournament>,

    has_other_store: bool,
    /// Whether this player seems to have gone. They get no game until they press a key.
    is_away: bool,
    /// When the first game since this player's last key began.
    idle_since: Option<Instant>,
    outbox: Outbox,
    /// When to ask for a game.
    ready_at: Option<Instant>,
    /// How many of an organiser's instructions await their answers.
    instructions_out: u32,
    /// The player and the pass of a `give_back` that awaits its answer.
    giving_back: Option<(u32, ReturnPass)>,

    /// When the standings came or, until then, when this client was opened.
    told_at: Instant,
    /// When the connection was lost, if it is not back.
    lost_at: Option<Instant>,
    scored_at: BTreeMap<u32, Instant>,
    wants_boards: bool,
    game: Option<games::OpenGame>,
    new_table: Option<Table>,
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
            is_away: false,
            idle_since: None,
            ticket,
            to_create,

            outbox: Outbox::default(),
            ready_at: None,
            instructions_out: 0,
            giving_back: None,

            told_at: now,
            lost_at: None,
            scored_at: BTreeMap::new(),
            wants_boards: false,
            game: None,
            new_table: None,
            bulletins: Vec::new(),
            random,
        }
    }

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
        self.is_up() && self.instructions_out == 0 && !is_waiting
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

    /// Whether this player has a place that another device could take over.
    pub fn may_move(&self) -> bool {
        self.place.is_some() && !self.is_finished() && self.invite().is_some()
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
        let game = self.game.as_ref().and_then(|game| game.resume_at.or(game.leave_at));
        [self.ready_at, self.outbox.retry_at(), game].into_iter().flatten().min()
    }

    pub fn tick(&mut self, now: Instant) {
        if self.outbox.send_retries(now).contains(&Purpose::Instruction) {
            self.mark_instruction();
        }
        if self.ready_at.take_if(|at| *at <= now).is_some() {
            self.ask_for_game();
        }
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

    fn is_running(&self) -> bool {
        matches!(self.status(), TournamentStatus::Playing | TournamentStatus::Closing)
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
