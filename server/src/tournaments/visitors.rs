//! A tournament's viewers, called visitors, and who among its players is ready. None of it is stored.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use protocol::{Bytes32, Message, Name, Place, Support};
use tournament::{PlayerId, ReadyPlayer};

use crate::outbox::{Delivery, Outbox};
use crate::referee::ViewerId;

pub struct Visitor {
    pub name: Name,
    pub support: Support,
    pub outbox: Arc<dyn Outbox>,
    /// The player that this is, and their token, which is also that of every seat that they are given.
    pub player: Option<(PlayerId, Bytes32)>,
    pub ready: Option<Ready>,
    pub feeds: Feeds,
}

/// What a visitor has asked to be sent, and what they have been sent so far.
#[derive(Default)]
pub struct Feeds {
    /// Whether this is the organiser, who is shown every player.
    pub oversees: bool,
    pub wants_boards: bool,
    /// Whether the visitor has been sent boards since asking for them.
    pub has_boards: bool,
    pub told_place: Option<Place>,
}

pub struct Ready {
    pub pledge: Option<Bytes32>,
    pub since: Instant,
    pub is_passed_over: bool,
}

#[derive(Default)]
pub struct Visitors {
    by_id: BTreeMap<ViewerId, Visitor>,
    by_player: BTreeMap<PlayerId, ViewerId>,
    times_passed_over: BTreeMap<PlayerId, u32>,
    last_id: u64,
}

impl Visitors {
    pub fn add(&mut self, name: Name, support: Support, outbox: Arc<dyn Outbox>) -> ViewerId {
        self.last_id += 1;
        let visitor = Visitor { name, support, outbox, player: None, ready: None, feeds: Feeds::default() };
        self.by_id.insert(ViewerId(self.last_id), visitor);
        ViewerId(self.last_id)
    }

    pub fn remove(&mut self, id: ViewerId) -> Option<Visitor> {
        let visitor = self.by_id.remove(&id)?;
        if let Some((player, _)) = visitor.player {
            self.by_player.remove(&player);
        }
        Some(visitor)
    }

    /// Makes a visitor this player, in place of any older connection.
    pub fn identify(&mut self, id: ViewerId, player: PlayerId, token: Bytes32) {
        if self.by_player.get(&player) != Some(&id) {
            self.dismiss_player(player);
        }
        if let Some(visitor) = self.by_id.get_mut(&id) {
            visitor.player = Some((player, token));
            self.by_player.insert(player, id);
        }
    }

    /// Tells a player's connection that another has the place now.
    pub fn dismiss_player(&mut self, player: PlayerId) {
        if let Some(older) = self.by_player.get(&player).copied().and_then(|older| self.remove(older)) {
            older.outbox.put(&[Message::Replaced.into(), Delivery::Dismiss]);
        }
    }

    pub fn get(&mut self, id: ViewerId) -> Option<&mut Visitor> {
        self.by_id.get_mut(&id)
    }

    pub fn contains(&self, id: ViewerId) -> bool {
        self.by_id.contains_key(&id)
    }

    pub fn of_player(&mut self, player: PlayerId) -> Option<&mut Visitor> {
        self.by_id.get_mut(self.by_player.get(&player)?)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Visitor> {
        self.by_id.values_mut()
    }

    pub fn is_present(&self, player: PlayerId) -> bool {
        self.by_player.contains_key(&player)
    }

    pub fn players_present(&self) -> usize {
        self.by_player.len()
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    /// Tells a player that they were removed. Their connection goes on following.
    pub fn expel(&mut self, player: PlayerId) {
        if let Some(visitor) = self.of_player(player) {
            visitor.ready = None;
            visitor.outbox.put(&[Message::Removed.into()]);
        }
    }

    pub fn waiting(&self, now: Instant) -> Vec<ReadyPlayer> {
        let waiting = |visitor: &Visitor| {
            let (player, _) = visitor.player?;
            let ready = visitor.ready.as_ref()?;
            let times_passed_over = self.times_passed_over.get(&player).copied().unwrap_or(0);
            Some(ReadyPlayer {
                player,
                waited: now - ready.since,
                is_passed_over: ready.is_passed_over,
                times_passed_over,
            })
        };
        self.by_id.values().filter_map(waiting).collect()
    }

    /// Notes that games have begun without those who are still ready.
    pub fn pass_over_the_waiting(&mut self) {
        for visitor in self.by_id.values_mut() {
            if let (Some((player, _)), Some(ready)) = (visitor.player, &mut visitor.ready)
                && !ready.is_passed_over
            {
                ready.is_passed_over = true;
                *self.times_passed_over.entry(player).or_default() += 1;
            }
        }
    }
}

/// Tells every visitor to connect again, however the tournament's task ends.
impl Drop for Visitors {
    fn drop(&mut self) {
        self.by_id.values().for_each(|visitor| visitor.outbox.put(&[Delivery::Resync]));
    }
}
