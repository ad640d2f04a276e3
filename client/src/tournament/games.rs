//! Leads a player from one game to the next. One who has left their terminal is not paired, as that wastes another's time.

use std::time::{Duration, Instant};

use link::Update;
use protocol::{Message, Phase, Request, RoomCode, Seat};
use words::say;

use super::{Bulletin, Purpose, TournamentClient};
use crate::table::{Effect, Exit, Table, Ticket};

/// How long to wait for the server to lead a player back to their game. If it does not, the game has ended.
const SEAT_WAIT: Duration = Duration::from_secs(1);
const RACE_RESULT_TIME: Duration = Duration::from_secs(7);
const CODE_RESULT_TIME: Duration = Duration::from_secs(3);
/// A player who has been in games for this long without a key has walked away.
const IDLE_LIMIT: Duration = Duration::from_secs(60);

/// A player's present game, and their readiness for the next.
#[derive(Default)]
pub struct Games {
    open: Option<OpenGame>,
    /// The table of the open game, until a front end takes it.
    new_table: Option<Table>,
    /// When to ask for a game.
    ready_at: Option<Instant>,
    /// Whether the player seems to have left their terminal. They get no game until they press a key.
    is_away: bool,
    /// When the first game since their last key began.
    idle_since: Option<Instant>,
}

/// The game whose table is open.
struct OpenGame {
    room: RoomCode,
    /// When to enter the room to see how its game ended.
    resume_at: Option<Instant>,
    /// Whether the server did not lead the player back, so that the table's last picture of the room is out of date.
    has_ended_unseen: bool,
    /// When to stop showing the result.
    leave_at: Option<Instant>,
}

impl Games {
    pub fn wake_times(&self) -> [Option<Instant>; 2] {
        [self.ready_at, self.open.as_ref().and_then(|game| game.resume_at.or(game.leave_at))]
    }

    pub fn ask_again_at(&mut self, at: Instant) {
        self.ready_at = Some(at);
    }

    /// Stops waiting for anything, until the connection is back.
    pub fn lose_link(&mut self) {
        self.ready_at = None;
        self.resume_at(None);
    }

    /// Closes the open game, and says whether there was one.
    pub fn close(&mut self) -> bool {
        self.open.take().is_some()
    }

    fn resume_at(&mut self, at: Option<Instant>) {
        if let Some(game) = &mut self.open {
            game.resume_at = at;
        }
    }
}

impl TournamentClient {
    pub fn has_game(&self) -> bool {
        self.games.open.is_some()
    }

    /// The table of a game to which this player has just been led.
    pub fn take_table(&mut self) -> Option<Table> {
        self.games.new_table.take()
    }

    /// Takes over the table's effects, and says whether it is still to be shown.
    pub fn attend(&mut self, table: &mut Table, now: Instant) -> bool {
        let Some(game) = &mut self.games.open else { return false };
        if table.code() != Some(&game.room) {
            return false;
        }
        if game.resume_at.is_some_and(|at| at <= now) {
            game.resume_at = None;
            game.has_ended_unseen = true;
            table.receive(Update::Message(Message::welcome(self.ticket.store)), now);
        }
        let is_result_seen = game.leave_at.is_some_and(|at| at <= now);
        if game.leave_at.is_none() && table.verdict().is_some() {
            let result_time = if table.code_rows().is_some() { CODE_RESULT_TIME } else { RACE_RESULT_TIME };
            game.leave_at = Some(now + result_time);
            self.note_if_missed(table, now);
        }
        table.take_effects().into_iter().for_each(|effect| self.take_over(effect));

        let is_in_play = table.is_up() && !table.is_over();
        if self.is_finished() && is_in_play && !self.is_game_counted() {
            self.bulletins.push(Bulletin::News(say!("player-game-cut-short")));
            self.next_game(now);
        } else if is_result_seen {
            self.next_game(now);
        }
        self.games.open.is_some()
    }

    /// Handles a table that has closed itself. A game that did not take place is passed over. One that was broken
    /// off, as the server cheated or lost count, ends the tournament for this player.
    pub fn table_exited(&mut self, table: &mut Table, exit: Exit, now: Instant) {
        table.take_effects().into_iter().for_each(|effect| self.take_over(effect));
        let has_ended_unseen = self.games.open.take().is_some_and(|game| game.has_ended_unseen);
        let Exit::Failed(why) = exit else { return self.next_game(now) };
        if !has_ended_unseen && table.phase().is_some_and(|phase| phase != Phase::Finished) {
            self.failure = Some(why);
        } else {
            self.note_if_missed(table, now);
            self.bulletins.push(Bulletin::News(why));
            self.next_game(now);
        }
    }

    /// Closes the table, and asks for another.
    pub fn next_game(&mut self, now: Instant) {
        // Until the tournament ends, the next `ready` leaves the room by itself.
        if self.games.open.is_some() && self.is_up() && self.is_finished() {
            self.outbox.leave_room();
        }
        self.games.open = None;
        self.take_over(Effect::ForgetSeat);
        if self.is_up() {
            self.games.ready_at = Some(now);
        }
    }

    /// Goes on after a new connection. A game that ended meanwhile is shown and checked first.
    pub(super) fn go_on_playing(&mut self, now: Instant) {
        match self.ticket.saved.as_ref().and_then(|saved| saved.room.clone()) {
            Some(room) => self.open_table(room, Some(now + SEAT_WAIT), now),
            // The server may be about to lead this player to a game that began on their other device.
            None if self.ticket.has_link() => self.games.ready_at = Some(now + SEAT_WAIT),
            None => self.ask_for_game(),
        }
    }

    /// Enters the open game's room at once if that game has been counted, as the server leads nobody back to it.
    pub(super) fn resume_if_counted(&mut self, now: Instant) {
        if self.is_game_counted() && self.games.open.as_ref().is_some_and(|game| game.resume_at.is_some()) {
            self.games.resume_at(Some(now));
        }
    }

    pub(super) fn ask_for_game_if_due(&mut self, now: Instant) {
        if self.games.ready_at.take_if(|at| *at <= now).is_some() {
            self.ask_for_game();
        }
    }

    /// Whether the tournament has given points for the open game.
    fn is_game_counted(&self) -> bool {
        let latest = self.place.as_ref().and_then(|place| place.game.as_ref());
        latest
            .zip(self.games.open.as_ref())
            .is_some_and(|(latest, open)| latest.room == open.room && latest.points.is_some())
    }

    /// Sends `ready`. The salt is on disk before its pledge is sent, and is kept until a game takes it.
    fn ask_for_game(&mut self) {
        if !self.is_player() || self.is_away() || self.games.open.is_some() || self.is_finished() {
            return;
        }
        let pledge = self.ticket.next_pledge(self.random);
        self.save();
        self.outbox.ask(Purpose::Ready, Request::Ready { pledge: self.race_terms().and(pledge) });
    }

    pub(super) fn take_seat(&mut self, room: &RoomCode, seat: Seat, now: Instant) {
        let has_dice = self.race_terms().is_some();
        let Some(saved) = &mut self.ticket.saved else { return };
        if saved.room.as_ref() != Some(room) {
            // The player was paired just as they stepped away. Leaving a race frees the other player at once.
            if self.games.is_away && has_dice {
                return self.outbox.leave_room();
            }
            saved.forget_game();
            // With no salt pledged, the table finds that its pledge was not kept.
            saved.salt = saved.next_salt.take().unwrap_or_else(self.random);
            saved.room = Some(room.clone());
            saved.seat = Some(seat);
            self.save();
        }
        self.games.idle_since.get_or_insert(now);
        self.open_table(room.clone(), None, now);
        self.watch(false);
    }

    /// Opens the table of a game, unless it is open. With `resume_at`, it enters the room then if nothing has led it there.
    fn open_table(&mut self, room: RoomCode, resume_at: Option<Instant>, now: Instant) {
        if self.games.open.as_ref().is_some_and(|game| game.room == room) {
            return self.games.resume_at(resume_at);
        }
        let Some(saved) = self.ticket.saved.clone() else { return };
        let ticket = Ticket {
            location: self.ticket.location.clone(),
            address: self.ticket.address.clone(),
            internet: self.ticket.internet.clone(),
            ..Ticket::to_resume(saved)
        };
        self.games.open = Some(OpenGame { room, resume_at, has_ended_unseen: false, leave_at: None });
        self.games.new_table = Some(Table::new(ticket, self.random, now));
    }

    /// Takes over one of a table's effects. The table's saved seat is kept as a part of the tournament's.
    fn take_over(&mut self, effect: Effect) {
        match (effect, &mut self.ticket.saved) {
            (Effect::SaveSeat(mut seat), Some(saved)) => {
                seat.tournament = saved.tournament.take();
                seat.set_store(saved.store);
                *saved = *seat;
                self.save();
            }
            (Effect::ForgetSeat, Some(saved)) => {
                saved.forget_game();
                self.save();
            }
            (record @ Effect::SaveRecord { .. }, _) => {
                self.outbox.push(record);
                self.take_over(Effect::ForgetSeat);
            }
            (other, _) => self.outbox.push(other),
        }
    }

    pub fn is_away(&self) -> bool {
        self.games.is_away
    }

    /// Leaves the queue until [`Self::come_back`].
    pub fn step_away(&mut self) {
        self.games.is_away = self.is_player();
        if self.is_away() && self.is_up() && self.games.open.is_none() {
            self.outbox.ask(Purpose::Ready, Request::Unready);
        }
    }

    /// Notes any key, click or typed line. A player who was away asks for a game again.
    pub fn come_back(&mut self, now: Instant) {
        if self.is_away() && self.is_up() {
            self.games.ready_at = Some(now);
        }
        self.games.is_away = false;
        self.games.idle_since = None;
    }

    fn note_if_missed(&mut self, table: &Table, now: Instant) {
        let is_idle =
            table.verdict().is_some() && self.games.idle_since.is_some_and(|since| since + IDLE_LIMIT < now);
        self.games.is_away |= (table.was_missed() || is_idle) && !self.is_scripted;
    }
}
