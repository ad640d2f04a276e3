//! Everyone who is connected to a room. Nothing here waits for any of them.

use std::collections::BTreeMap;

use futures::channel::mpsc;
use protocol::{Message, Refusal, Rules, Seat};

use super::door::{Admission, Delivery, ViewerId};

/// A viewer who is this many messages behind is cut off, and may come back for a snapshot.
pub const BACKLOG: usize = 256;

struct Outbox(mpsc::Sender<Delivery>);

impl Outbox {
    fn put(&mut self, delivery: Delivery) {
        if self.0.try_send(delivery).is_err() {
            self.0.close_channel();
        }
    }
}

#[derive(Default)]
pub struct Audience {
    players: [Option<(ViewerId, Outbox)>; 2],
    spectators: BTreeMap<ViewerId, (Vec<Rules>, Outbox)>,
    /// What the players have been told and the spectators not yet. It is empty between commands.
    held_back: Vec<Delivery>,
    admitted: u64,
}

impl Audience {
    /// Adds a viewer whose first deliveries are `greeting`, so that no event can fall between the two.
    pub fn admit(
        &mut self,
        seat: Option<Seat>,
        rules: Vec<Rules>,
        greeting: impl IntoIterator<Item = Message>,
    ) -> Admission {
        self.admitted += 1;
        let (id, (sender, deliveries)) = (ViewerId(self.admitted), mpsc::channel(BACKLOG));
        let mut outbox = Outbox(sender);
        greeting.into_iter().for_each(|message| outbox.put(message.into()));
        let Some(seat) = seat else {
            self.spectators.insert(id, (rules, outbox));
            return (id, deliveries);
        };
        if let Some((_, mut older)) = self.players[seat].replace((id, outbox)) {
            older.put(Message::Replaced.into());
            older.put(Delivery::Dismiss);
        }
        (id, deliveries)
    }

    pub fn remove(&mut self, id: ViewerId) {
        match self.seat_of(id) {
            Some(seat) => self.players[seat] = None,
            None => drop(self.spectators.remove(&id)),
        }
    }

    pub fn seat_of(&self, id: ViewerId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].as_ref().is_some_and(|(held, _)| *held == id))
    }

    pub fn is_watching(&self, id: ViewerId) -> bool {
        self.spectators.contains_key(&id)
    }

    pub fn watchers(&self) -> u32 {
        self.spectators.len() as u32
    }

    pub fn is_empty(&self) -> bool {
        self.spectators.is_empty() && !self.has_a_player()
    }

    pub fn has_a_player(&self) -> bool {
        self.players.iter().any(Option::is_some)
    }

    /// Refuses and dismisses the spectators whose known rules fail `check`, and says whether there were any.
    pub fn turn_away(&mut self, check: impl Fn(&[Rules]) -> Result<(), Refusal>) -> bool {
        self.tell_spectators();
        let before = self.spectators.len();
        self.spectators.retain(|_, (rules, outbox)| {
            let Err(refusal) = check(rules) else { return true };
            outbox.put(Message::Refused(refusal).into());
            outbox.put(Delivery::Dismiss);
            false
        });
        self.spectators.len() < before
    }

    pub fn tell_player(&mut self, seat: Seat, delivery: Delivery) {
        if let Some((_, outbox)) = &mut self.players[seat] {
            outbox.put(delivery);
        }
    }

    /// The players get it now, and the spectators at [`Self::tell_spectators`].
    pub fn tell(&mut self, delivery: impl Into<Delivery>) {
        let delivery = delivery.into();
        self.players.iter_mut().flatten().for_each(|(_, outbox)| outbox.put(delivery.clone()));
        if !self.spectators.is_empty() {
            self.held_back.push(delivery);
        }
    }

    pub fn owes_spectators(&self) -> bool {
        !self.held_back.is_empty()
    }

    pub fn tell_spectators(&mut self) {
        for delivery in self.held_back.drain(..) {
            self.spectators.values_mut().for_each(|(_, outbox)| outbox.put(delivery.clone()));
        }
    }
}
