//! Getting into a tournament, and applying what the link receives.

use std::collections::HashMap;
use std::time::Instant;

use link::{LinkError, Update};
use protocol::{
    Boards, Control, CreateTournament, Enter, Follow, Message, Organise, Place, Reason, Refusal, Request,
    RoomCode, Standings,
};
use words::say;

use super::{Bulletin, Loss, Purpose, TournamentClient};
use crate::table::{Effect, RETRY_AFTER, Role, TOO_FAST_LIMIT, says_gone};

impl TournamentClient {
    /// Takes in an update, and gives it back if it is for the table of this player's game.
    pub fn receive(&mut self, update: Update, now: Instant) -> Option<Update> {
        let before = self.status();
        let is_for_table = self.apply(&update, now);
        if self.status() != before {
            self.bulletins.push(Bulletin::Status(self.status()));
        }
        is_for_table.then_some(update)
    }

    fn apply(&mut self, update: &Update, now: Instant) -> bool {
        let message = match update {
            Update::Event(..) => return true,
            Update::Message(message) => message,
            Update::Tunnel(status) => {
                self.ticket.set_tunnel(status.clone());
                return false;
            }
            Update::Down(why) => {
                self.lose_link(why, now);
                return true;
            }
        };
        match message {
            Message::Welcome { store, internet, .. } => {
                self.ticket.welcome(*store, internet.as_deref());
                self.ask_to_enter();
            }
            Message::Organising { tournament, token } => self.become_organiser(tournament, token),
            Message::Entered { .. } => {
                if let Some(membership) = self.membership() {
                    membership.role = Role::Player;
                }
            }
            Message::Standings(standings) => self.receive_standings(standings, now),
            Message::Place(place) => self.receive_place(place, now),
            Message::Boards(boards) => self.boards.clone_from(boards),
            Message::Pong => self.end_instruction(),
            Message::Queued | Message::Unqueued => self.outbox.forget(Purpose::Ready),
            Message::Removed => self.lose_place(Loss::Removed),
            Message::Replaced => self.failure = Some(say!("player-replaced")),
            Message::Seated { room, seat, .. } => {
                self.take_seat(room, *seat, now);
                return true;
            }
            Message::Refused(refusal) => return self.receive_refusal(refusal, now),
            _ => return true,
        }
        false
    }

    fn lose_link(&mut self, why: &LinkError, now: Instant) {
        if self.standings.is_none() {
            if !self.ticket.is_resuming || matches!(why, LinkError::Outdated(_)) {
                self.failure.get_or_insert(why.to_string());
            } else if self.lost_at.is_none() {
                self.bulletins.push(Bulletin::Trouble(say!("connection-no-server")));
            }
        }

        self.lost_at.get_or_insert(now);
        self.outbox.forget_all();
        self.games.lose_link();
        if std::mem::take(&mut self.pending).drop_pass() {
            self.bulletins.push(Bulletin::Trouble(say!("organiser-pass-in-doubt")));
        }
        self.has_other_store = false;
        self.is_place_current = false;
        self.boards = Boards::default();
    }

    fn ask_to_enter(&mut self) {
        if let Some(new) = &self.to_create {
            let request = CreateTournament::new(&new.title, new.terms, new.seconds);
            return self.outbox.ask(Purpose::TournamentEntry, Request::CreateTournament(request));
        }
        let Some(code) = self.ticket.code.clone() else { return };
        let request = match self.role().zip(self.token()) {
            Some((Role::Organiser, token)) => {
                Request::Organise(Box::new(Organise::new(&code, token, Control::Oversee)))
            }
            Some((Role::Player, token)) => Request::Enter(Enter::again(&code, token)),
            Some((Role::Newcomer, token)) => {
                if self.ticket.holder.is_none() {
                    self.ticket.settle();
                }
                // The token is saved first, so that neither a lost answer nor a crash makes a second player.
                self.save();
                Request::Enter(Enter::first(&code, token))
            }
            None => Request::Follow(Follow::new(&code, false)),
        };
        self.outbox.ask(Purpose::TournamentEntry, request);
    }

    /// Saves the code and the token of the tournament that this client has just made.
    fn become_organiser(&mut self, code: &RoomCode, token: &str) {
        let (Some(_), Some(saved)) = (self.to_create.take(), &mut self.ticket.saved) else { return };
        saved.enrol(code.clone(), Role::Organiser);
        saved.token = token.into();
        self.ticket.code = Some(code.clone());
        self.ticket.settle();
        self.save();
        self.ask_to_enter();
    }

    fn receive_standings(&mut self, standings: &Standings, now: Instant) {
        let has_come_in = !self.is_up();
        if let Some(before) = self.standings.replace(Box::new(standings.clone())) {
            self.note_changes(&before, standings, now);
        }
        self.told_at = now;
        self.lost_at = None;
        let is_finished = self.is_finished();
        self.ticket.settle();
        if let Some(membership) = self.membership()
            && (has_come_in || membership.is_finished != is_finished)
        {
            membership.title = standings.title.clone();
            membership.is_finished = is_finished;
            self.save();
        }
        if has_come_in {
            if self.wants_boards {
                self.ask_for_boards();
            }
            self.go_on_playing(now);
        }
    }

    /// Notes who has just scored, and any time that was added.
    fn note_changes(&mut self, before: &Standings, after: &Standings, now: Instant) {
        let old: HashMap<_, _> = before.players.iter().map(|row| (row.player, row.points)).collect();
        for row in &after.players {
            if old.get(&row.player).is_some_and(|&points| points < row.points) {
                self.scored_at.insert(row.player, now);
            }
        }
        if after.seconds > before.seconds {
            self.bulletins.push(Bulletin::TimeAdded(after.seconds - before.seconds));
        }
    }

    fn receive_place(&mut self, place: &Place, now: Instant) {
        // A private link holds no name, so the first place brings it.
        if self.place.is_none()
            && let Some(saved) = self.ticket.saved.as_mut().filter(|saved| saved.has_link)
        {
            saved.name = place.standing.name.clone();
            self.save();
        }
        self.is_place_current = true;
        let before = self.place.replace(Box::new(place.clone()));
        if before.is_some_and(|before| before.standing.name != place.standing.name) {
            let name = room::name::shown(&place.standing.name);
            self.bulletins.push(Bulletin::News(say!("player-renamed", name)));
        }
        self.resume_if_counted(now);
    }

    /// Makes a spectator of a player whose place is gone.
    fn lose_place(&mut self, loss: Loss) {
        if self.games.close() {
            self.outbox.leave_room();
        }
        self.ticket.saved = None;
        self.place = None;
        self.is_place_current = false;
        self.outbox.forget(Purpose::Ready);
        self.lost_place = Some(loss);
        self.outbox.push(Effect::ForgetSeat);
        self.bulletins.push(Bulletin::LostPlace(loss));
    }

    /// Takes in a refusal, and says whether it is for the table of this player's game.
    fn receive_refusal(&mut self, refusal: &Refusal, now: Instant) -> bool {
        let is_patient =
            self.standings.is_some() || self.ticket.is_resuming || now < self.told_at + TOO_FAST_LIMIT;
        match Purpose::of(refusal).filter(|purpose| *purpose >= Purpose::TournamentEntry) {
            Some(purpose) if refusal.reason.is_passing() && is_patient => {
                self.outbox.retry(purpose, now + RETRY_AFTER, None);
                self.bulletins
                    .push(Bulletin::Trouble(say!("connection-retrying", why = refusal.to_string())));
            }
            // The game that is in the way is about to be shown, or about to end.
            Some(Purpose::Ready) if refusal.reason == Reason::NotNow => {
                self.outbox.forget(Purpose::Ready);
                self.games.ask_again_at(now + RETRY_AFTER);
            }
            Some(Purpose::TournamentEntry | Purpose::Ready) => self.turn_away(refusal),
            Some(purpose) => {
                if purpose == Purpose::Instruction {
                    self.pending.drop_pass();
                }
                self.bulletins.push(Bulletin::Trouble(refusal.to_string()));
            }
            // Before the first standings, a refusal with no `id` can only be of the `hello`.
            None if self.standings.is_none() && !refusal.reason.is_passing() => {
                self.failure = Some(refusal.to_string())
            }
            None if self.has_game() => return true,
            None if refusal.id.is_none() && refusal.reason.is_passing() => {
                self.bulletins.push(Bulletin::Trouble(refusal.to_string()));
            }
            // The refusal is of something that was done in a room which has been left since.
            None => {}
        }
        false
    }

    /// Handles a refusal to let this client in. Only the store that held a place can say that it is gone.
    fn turn_away(&mut self, refusal: &Refusal) {
        let says_gone = says_gone(refusal);
        let has_been_in = self.ticket.is_resuming || self.standings.is_some();
        let was_let_in = has_been_in || self.ticket.holder.is_some();
        if says_gone && self.ticket.has_only_link() {
            self.failure = Some(say!("player-dead-link"));
        } else if says_gone && self.ticket.is_other_store() && self.standings.is_some() {
            self.has_other_store = true;
        } else if says_gone && was_let_in && self.ticket.saved.is_some() && !self.ticket.is_same_store() {
            self.failure = Some(say!("player-place-kept"));
        } else if refusal.reason == Reason::BadToken && self.is_player() {
            self.lose_place(Loss::Unexplained);
            self.ask_to_enter();
        } else {
            let is_gone = says_gone && has_been_in;
            if is_gone || self.role() == Some(Role::Newcomer) && !self.ticket.is_other_store() {
                self.outbox.push(Effect::ForgetSeat);
            }
            self.failure = Some(match refusal.reason {
                Reason::NoSuchRoom if is_gone => say!("tournament-gone"),
                _ => refusal.to_string(),
            });
        }
    }
}
