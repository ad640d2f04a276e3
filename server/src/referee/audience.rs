//! Everyone who is connected to a room. Nothing here waits for any of them.

use std::sync::Arc;

use protocol::{Message, Refusal, RoomCode, Rules, Seat};

use super::door::ViewerId;
use super::gallery::Gallery;
use crate::outlet::{Delivery, Outlet};

struct Player {
    id: ViewerId,
    outlet: Arc<dyn Outlet>,
    /// On the way to a rematch, a player gets answers from here but no more news.
    is_moving_on: bool,
}

#[derive(Default)]
pub struct Audience {
    players: [Option<Player>; 2],
    pub gallery: Gallery,
    /// Held until [`Self::flush`], so that all that one command causes takes one write.
    news: Vec<Delivery>,
    admitted: u64,
}

impl Audience {
    /// The viewer hears what is told from now on.
    pub fn admit(&mut self, seat: Option<Seat>, rules: Vec<Rules>, outlet: Arc<dyn Outlet>) -> ViewerId {
        self.flush();
        self.admitted += 1;
        let id = ViewerId(self.admitted);
        match seat {
            Some(seat) => {
                if let Some(older) = self.players[seat].replace(Player { id, outlet, is_moving_on: false }) {
                    older.outlet.put(&[Message::Replaced.into(), Delivery::Dismiss]);
                }
            }
            None => self.gallery.admit(id, rules, outlet),
        }
        id
    }

    pub fn remove(&mut self, id: ViewerId) {
        match self.seat_of(id) {
            Some(seat) => self.players[seat] = None,
            None => drop(self.gallery.spectators.remove(&id)),
        }
    }

    pub fn seat_of(&self, id: ViewerId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].as_ref().is_some_and(|player| player.id == id))
    }

    pub fn is_watching(&self, id: ViewerId) -> bool {
        self.gallery.spectators.contains_key(&id)
    }

    pub fn holds(&self, id: ViewerId) -> bool {
        self.seat_of(id).is_some() || self.is_watching(id)
    }

    pub fn watchers(&self) -> u32 {
        self.gallery.spectators.len() as u32
    }

    pub fn is_empty(&self) -> bool {
        self.watchers() == 0 && !self.has_a_player()
    }

    pub fn has_a_player(&self) -> bool {
        self.players.iter().any(Option::is_some)
    }

    /// Refuses and dismisses the spectators whose known rules fail `check`, and says whether there were any.
    pub fn turn_away(&mut self, check: impl Fn(&[Rules]) -> Result<(), Refusal>) -> bool {
        let spectators = self.gallery.spectators.iter();
        let refused: Vec<_> =
            spectators.filter_map(|(&id, it)| Some((id, check(&it.rules).err()?))).collect();
        for (id, refusal) in &refused {
            self.tell_one(*id, &[Message::Refused(refusal.clone()).into(), Delivery::Dismiss]);
            self.remove(*id);
        }
        !refused.is_empty()
    }

    pub fn tell(&mut self, delivery: impl Into<Delivery>) {
        self.news.push(delivery.into());
    }

    /// Writes to one viewer now, after all that has been told so far.
    pub fn tell_one(&mut self, id: ViewerId, deliveries: &[Delivery]) {
        self.flush();
        let outlet = match self.players.iter().flatten().find(|player| player.id == id) {
            Some(player) => Some(&*player.outlet),
            None => self.gallery.caught_up(id),
        };
        if let Some(outlet) = outlet.filter(|_| !deliveries.is_empty()) {
            outlet.put(deliveries);
        }
    }

    pub fn send_on(&mut self, seat: Seat, code: RoomCode) {
        self.flush();
        if let Some(player) = &mut self.players[seat] {
            player.outlet.put(&[Delivery::Follow(code)]);
            player.is_moving_on = true;
        }
    }

    /// The players get the news now, and the spectators in their turn.
    pub fn flush(&mut self) {
        if !self.news.is_empty() {
            for player in self.players.iter().flatten().filter(|player| !player.is_moving_on) {
                player.outlet.put(&self.news);
            }
            self.gallery.post(self.news.drain(..));
        }
    }
}

/// However the room ends, nobody is left waiting for it.
impl Drop for Audience {
    fn drop(&mut self) {
        let players = self.players.iter().flatten().map(|player| player.id);
        for id in players.chain(self.gallery.spectators.keys().copied()).collect::<Vec<_>>() {
            self.tell_one(id, &[Delivery::Resync]);
        }
    }
}
