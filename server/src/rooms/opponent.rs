//! The seat that the server plays: the computer, or a friend at the same keyboard.

use std::error::Error;
use std::time::{Duration, Instant};

use captain::Captain;
use protocol::{Action, Opponent, Phase};
use room::{Act, Room};

use super::live::LiveRoom;
use crate::clock::now;
use crate::referee::Context;
use crate::store::lines::ServerSeat;

const THROW_PAUSE: Duration = Duration::from_millis(450);
const ORDER_PAUSE: Duration = Duration::from_millis(800);
/// The pause before a new level's first throw. Clients show the level that was just won for about this long.
const LEVEL_PAUSE: Duration = Duration::from_millis(2000);

pub struct ServerPlayer {
    /// The `seq` of the last event, and whether a person had come by then.
    seen: (u64, bool),
    /// When the pause before its next act began.
    waiting_since: Instant,
}

impl ServerPlayer {
    pub fn new() -> Self {
        Self { seen: (0, false), waiting_since: now() }
    }

    /// Begins a new pause after each event, and when the first person comes.
    pub fn follow(&mut self, live: &LiveRoom) {
        let seen = (live.room().seq, live.attendance().has_had_a_player());
        if live.setup().server_seat.is_some() && self.seen != seen {
            *self = Self { seen, waiting_since: now() };
        }
    }

    /// When the seat acts next: at a human pace, and well within any clock.
    pub fn due_at(&self, live: &LiveRoom) -> Option<Instant> {
        let ServerSeat { seat, opponent, .. } = live.setup().server_seat?;
        let room = live.room();
        if !live.attendance().has_had_a_player() || live.is_store_refusing() {
            return None;
        }
        if room.phase == Phase::Agreeing {
            return room.player(seat.other())?.proposal.map(|_| self.waiting_since);
        }
        let pause = match room.awaits(seat)? {
            _ if opponent != Opponent::Computer => return None,
            _ if live.setup().skips_pauses => Duration::ZERO,
            Action::Roll if live.is_new_level() => LEVEL_PAUSE,
            Action::Roll => THROW_PAUSE,
            _ => ORDER_PAUSE,
        };
        let most = live.attendance().time_to_act(room).map_or(pause, |time| time / 2);
        Some(self.waiting_since + pause.min(most))
    }

    pub async fn play(&mut self, live: &mut LiveRoom) {
        let Some(played) = live.setup().server_seat else { return };
        let act = think(live, played).await.unwrap_or_else(|why| {
            tracing::error!(room = %live.room().room, seq = live.room().seq, "the computer resigns: {why}");
            Act::Resign
        });
        // If the act is refused, it is tried again after another pause.
        let _ = live.act(played.seat, act).await;
        self.waiting_since = now();
    }
}

async fn think(live: &LiveRoom, played: ServerSeat) -> Result<Act, Box<dyn Error>> {
    let Context { compute, random, .. } = &*live.context;
    let named = live.setup().captain.as_deref().and_then(Captain::find);
    // A copy of the public room is all that the computer gets, so it knows no more than a player.
    let room = live.room().clone();
    let seed = random.seed();
    let is_search = room.awaits(played.seat) == Some(Action::Order);
    let choose = move || choose(&room, played, named, seed);
    let act = if !is_search {
        // A quick choice must not queue behind other rooms' searches.
        choose()
    } else if live.setup().skips_pauses {
        compute.run_unhurried(choose).await?
    } else {
        compute.run(choose).await?
    };
    Ok(act.ok_or("it found no move")?)
}

fn choose(room: &Room, played: ServerSeat, named: Option<&Captain>, seed: u64) -> Option<Act> {
    let Some(next) = &room.next else {
        return Some(Act::Agree { terms: room.player(played.seat.other())?.proposal?, salt: None });
    };
    if next.action == Action::Roll {
        return Some(Act::Roll);
    }
    let terms = room.terms.race()?;
    let race = room.race.as_ref()?;
    let order = match named {
        Some(captain) => captain.choose(terms, race, next, seed),
        None => captain::choose(terms, race, next, played.strength, seed),
    };
    order.map(Act::Order)
}
