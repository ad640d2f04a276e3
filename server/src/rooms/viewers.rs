//! Everyone who is connected to a room. Nothing here waits for any of them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use games::Few;
use protocol::{Message, Refusal, RoomCode, Seat, Support};

use super::spectators::Spectators;
use crate::clock::now;
use crate::outbox::{Delivery, Outbox};
use crate::referee::ViewerId;

/// The wait before the count of watchers is told, so that a crowd that arrives at once is announced once.
const COUNT_WATCHERS_AFTER: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
pub enum Role {
    Player(Seat),
    Spectator,
    /// The room's tournament. An informant has brought a briefing, and will bring any change while it stays.
    Observer {
        is_informant: bool,
    },
}

struct Seated {
    id: ViewerId,
    outbox: Arc<dyn Outbox>,
    /// Whether the player is on the way to the next room. This one then sends them only answers.
    is_moving: bool,
}

#[derive(Default)]
pub struct Viewers {
    players: [Option<Seated>; 2],
    /// Everyone who has no seat, observers too.
    spectators: Spectators,
    /// The spectators who have asked for the odds, which have a feed of their own.
    odds_readers: Spectators,
    observers: Vec<ViewerId>,
    informant: Option<ViewerId>,
    /// Deliveries that wait for [`Self::flush`], so that all that one command causes takes one write.
    pending: Few<Delivery>,
    count_due_at: Option<Instant>,
    last_id: u64,
}

impl Viewers {
    /// Adds a viewer, who hears what is told from now on. A player replaces any older connection to the seat.
    pub fn add(&mut self, role: Role, support: Support, outbox: Arc<dyn Outbox>) -> ViewerId {
        self.flush();
        self.last_id += 1;
        let id = ViewerId(self.last_id);
        tracing::debug!(viewer = id.0, ?role, "admitted");
        match role {
            Role::Player(seat) => {
                self.dismiss_player(seat);
                self.players[seat] = Some(Seated { id, outbox, is_moving: false });
                return id;
            }
            Role::Spectator => self.recount_watchers(),
            Role::Observer { is_informant } => {
                self.observers.push(id);
                if is_informant {
                    self.informant = Some(id);
                }
            }
        }
        self.spectators.add(id, support, outbox);
        id
    }

    /// Removes a viewer, and gives the seat if they had one.
    pub fn remove(&mut self, id: ViewerId) -> Option<Seat> {
        tracing::debug!(viewer = id.0, "gone");
        let seat = self.seat_of(id);
        self.odds_readers.remove(id);
        if let Some(seat) = seat {
            self.players[seat] = None;
        } else if self.spectators.remove(id) && !self.observers.contains(&id) {
            self.recount_watchers();
        }
        self.observers.retain(|&observer| observer != id);
        seat
    }

    /// Tells the connection in a seat that another has it now, and says whether there was one.
    pub fn dismiss_player(&mut self, seat: Seat) -> bool {
        let Some(player) = self.players[seat].take() else { return false };
        player.outbox.put(&[Message::Replaced.into(), Delivery::Dismiss]);
        true
    }

    /// Refuses and removes the spectators who fail `check`.
    pub fn dismiss_spectators(&mut self, check: impl Fn(&Support) -> Result<(), Refusal>) {
        for (id, refusal) in self.spectators.failing(check) {
            self.tell_one(id, &[Message::Refused(refusal).into(), Delivery::Dismiss]);
            self.remove(id);
        }
    }

    /// Sends the observers away, as the room is leaving memory.
    pub fn dismiss_observers(&mut self) {
        while let Some(&observer) = self.observers.last() {
            self.tell_one(observer, &[Delivery::Dismiss]);
            self.remove(observer);
        }
    }

    pub fn seat_of(&self, id: ViewerId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].as_ref().is_some_and(|player| player.id == id))
    }

    pub fn contains(&self, id: ViewerId) -> bool {
        self.seat_of(id).is_some() || self.spectators.contains(id)
    }

    pub fn has_a_player(&self) -> bool {
        self.players.iter().any(Option::is_some)
    }

    pub fn has_a_person(&self) -> bool {
        self.has_a_player() || self.watchers() > 0
    }

    pub fn has_an_informant(&self) -> bool {
        self.informant.is_some_and(|id| self.observers.contains(&id))
    }

    /// How many people are watching.
    pub fn watchers(&self) -> u32 {
        (self.spectators.ids().len() - self.observers.len()) as u32
    }

    fn recount_watchers(&mut self) {
        self.count_due_at.get_or_insert_with(|| now() + COUNT_WATCHERS_AFTER);
    }

    pub fn count_due_at(&self) -> Option<Instant> {
        self.count_due_at
    }

    pub fn count_watchers_if_due(&mut self) {
        if self.count_due_at.is_some_and(|at| at <= now()) {
            self.count_due_at = None;
            self.tell(Message::Watchers { count: self.watchers() });
        }
    }

    /// Tells everyone, at the next [`Self::flush`].
    pub fn tell(&mut self, delivery: impl Into<Delivery>) {
        self.pending.push(delivery.into());
    }

    /// Writes to one viewer now, after all that has been told so far.
    pub fn tell_one(&mut self, id: ViewerId, deliveries: &[Delivery]) {
        self.flush();
        let outbox = match self.players.iter().flatten().find(|player| player.id == id) {
            Some(player) => Some(&*player.outbox),
            None => self.spectators.catch_up(id),
        };
        if let Some(outbox) = outbox
            && !deliveries.is_empty()
        {
            outbox.put(deliveries);
        }
    }

    pub fn add_odds_reader(&mut self, id: ViewerId) {
        if let Some(outbox) = self.spectators.outbox(id) {
            self.odds_readers.add(id, Support::default(), outbox);
        }
    }

    pub fn has_an_odds_reader(&self) -> bool {
        self.odds_readers.ids().len() > 0
    }

    pub fn tell_odds_readers(&mut self, message: Message) {
        self.odds_readers.queue([message.into()]);
    }

    /// Whether some spectator has yet to hear something.
    pub fn has_untold_spectators(&self) -> bool {
        self.spectators.are_behind() || self.odds_readers.are_behind()
    }

    pub fn tell_a_few_spectators(&mut self) {
        self.spectators.tell_a_few();
        self.odds_readers.tell_a_few();
    }

    /// Has a player's connection go on to another room.
    pub fn move_player(&mut self, seat: Seat, to: RoomCode) {
        self.flush();
        if let Some(player) = &mut self.players[seat] {
            player.outbox.put(&[Delivery::Follow(to)]);
            player.is_moving = true;
        }
    }

    /// Writes what is pending to the players now, and queues it for the spectators.
    pub fn flush(&mut self) {
        if !self.pending.is_empty() {
            for player in self.players.iter().flatten().filter(|player| !player.is_moving) {
                player.outbox.put(&self.pending);
            }
            self.spectators.queue(std::mem::take(&mut self.pending));
        }
    }
}

/// Tells every viewer to connect again, however the room's task ends.
impl Drop for Viewers {
    fn drop(&mut self) {
        let players = self.players.iter().flatten().map(|player| player.id);
        for id in players.chain(self.spectators.ids()).collect::<Vec<_>>() {
            self.tell_one(id, &[Delivery::Resync]);
        }
    }
}
