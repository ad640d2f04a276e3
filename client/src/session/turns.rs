//! Learns whose turn it is in the saved games by days, by watching each for a moment.

use std::time::Duration;

use invite::Invite;
use link::Link;
use protocol::Message;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::lobby::look_in;
use super::opening::resolve_trust;
use crate::files::{Profile, SeatId};
use crate::table::{Location, SavedSeat, WhoseTurn};

const MAX_GAMES: usize = 16;
const LOOK_LIMIT: Duration = Duration::from_secs(8);

/// Starts a look at each game on another server. A look that fails gives no turn.
pub fn look_at_turns(profile: &Profile) -> JoinSet<(SeatId, Option<WhoseTurn>)> {
    let look = |(id, mut saved): (SeatId, SavedSeat)| {
        let visit = saved.days?;
        let location = saved.location.clone();
        let trust = resolve_trust(&location, &mut saved, &profile.trust).ok()?;
        let Location::Remote(address) = location else { return None };
        let seat = saved.seat?;
        let turn = move |_: &Link, message| match message {
            Message::Snapshot(room) => Some(WhoseTurn::of(&room, seat, visit)),
            _ => None,
        };
        let look = timeout(LOOK_LIMIT, look_in(Invite { address, code: saved.room? }, trust, turn));
        Some(async { (id, look.await.ok().and_then(Result::ok)) })
    };
    profile.files.free_seats().into_iter().filter_map(look).take(MAX_GAMES).collect()
}
