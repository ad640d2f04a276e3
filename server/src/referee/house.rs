//! A seat with no connection of its own: the computer, or a friend at the same keyboard.

use std::time::{Duration, Instant};

use captain::Order;
use protocol::{Action, Opponent, Phase, Seat};
use room::{Act, Room};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::Referee;
use crate::saved::House;

const THROW_PAUSE: Duration = Duration::from_millis(450);
const ORDER_PAUSE: Duration = Duration::from_millis(800);
/// Clients show the level that was just won for about this long.
const LEVEL_PAUSE: Duration = Duration::from_millis(2000);

/// However many rooms have a computer, it takes no more cores than this.
static THINKERS: Semaphore = Semaphore::const_new(2);

impl Referee {
    /// The seat that a request from `seat`'s connection is meant for.
    pub(super) fn acting_seat(&self, seat: Seat) -> Seat {
        let is_shared = self.saved.setup.house.is_some_and(|house| house.opponent == Opponent::Keyboard);
        self.saved.room.next.as_ref().filter(|_| is_shared).map_or(seat, |next| next.seat)
    }

    /// When the house acts next: at a human pace, and well within any clock.
    pub(super) fn house_due(&self) -> Option<Instant> {
        let House { seat, opponent, .. } = self.saved.setup.house.filter(|_| !self.attendance.is_paused())?;
        let room = &self.saved.room;
        let is_new_level = room.race.as_ref().is_some_and(|race| race.throw == self.level_began_at_throw);
        let pause = match room.awaits(seat).filter(|_| opponent == Opponent::Computer) {
            _ if room.phase == Phase::Agreeing => {
                room.player(seat.other())?.proposal.map(|_| Duration::ZERO)?
            }
            Some(Action::Roll) if is_new_level => LEVEL_PAUSE,
            Some(Action::Roll) => THROW_PAUSE,
            Some(_) => ORDER_PAUSE,
            None => return None,
        };
        let clock = room.terms.race().map(|terms| terms.turn_seconds).filter(|&seconds| seconds > 0);
        let pause = clock.map_or(pause, |seconds| pause.min(Duration::from_secs(seconds.into()) / 2));
        Some(self.attendance.awaiting_since() + pause).filter(|_| self.probe_store_at.is_none())
    }

    pub(super) async fn play_house(&mut self) {
        let Some(house) = self.saved.setup.house else { return };
        let seed = self.lobby.draw().0.first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
        // A copy of the public room is all that it gets, so it knows no more than a player.
        let room = self.saved.room.clone();
        let act = if room.awaits(house.seat) == Some(Action::Order) {
            let _turn = THINKERS.acquire().await;
            spawn_blocking(move || think(&room, house, seed)).await.ok().flatten()
        } else {
            // Nothing else takes a search, so it must not queue behind other rooms' searches.
            think(&room, house, seed)
        };
        if self.act(house.seat, act.unwrap_or(Act::Resign), None).await.is_err() {
            self.attendance.start_turn(crate::now());
        }
    }
}

fn think(room: &Room, house: House, seed: u64) -> Option<Act> {
    let Some(next) = &room.next else {
        return Some(Act::Agree { terms: room.player(house.seat.other())?.proposal?, salt: None });
    };
    if next.action == Action::Roll {
        return Some(Act::Roll);
    }
    Some(match captain::choose(room.terms.race()?, room.race.as_ref()?, next, house.strength, seed)? {
        Order::Sail(direction) => Act::Move(direction),
        Order::Launch(target) => Act::Launch(target),
    })
}
