//! Tells the viewers how things stand. What a player is sent, and what that costs, does not grow with the field.

use std::time::{Duration, Instant};

use protocol::{Message, Place, Standings, TournamentPhase};
use tokio::task::yield_now;

use super::live::LiveTournament;
use super::visitors::{Feeds, Visitor};
use crate::clock::now;
use crate::limits::Allowance;
use crate::outbox::Delivery;
use crate::referee::ViewerId;

const PLAYERS_SHOWN: usize = 50;
/// What each viewer adds to the pause between two rounds of standings, so that the work has a bound.
const PAUSE_FOR_EACH_VIEWER: Duration = Duration::from_millis(1);
/// How many rows of standings a second are sent in answer to requests. That is a few hundredths of a core, and past it
/// requests wait.
const ROWS_A_SECOND: u32 = 25_000;
/// How often the time left is sent again. Clients count it down in between.
const RETELL_TIME_SECONDS: u64 = 10;
/// How many visitors are written to before other tasks get a turn.
pub const AT_A_TIME: usize = 48;

/// What the viewers have been told of the standings.
pub struct Bulletin {
    /// The standings that everyone has been sent, with their times rounded: the public's, and then the organiser's.
    told: [Option<Standings>; 2],
    told_at: Instant,
    rows: Allowance,
}

impl Bulletin {
    pub fn new(now: Instant) -> Self {
        Self {
            told: [None, None],
            told_at: now,
            rows: Allowance::new(ROWS_A_SECOND, Duration::from_secs(1), now),
        }
    }

    /// Has the next round tell everyone, changed or not.
    pub fn forget_what_was_told(&mut self) {
        self.told = [None, None];
    }

    /// Charges for a look at a room, which costs about as much as an answer with standings.
    pub fn charge_for_a_look(&mut self, now: Instant) {
        self.rows.spend(PLAYERS_SHOWN as u32, now);
    }

    /// When the next request may be taken.
    pub fn ready_at(&self, now: Instant) -> Instant {
        self.rows.ready_at(now)
    }

    /// Tells everyone what has changed, unless the last round was too recent.
    pub async fn tell_everyone(&mut self, live: &mut LiveTournament) {
        let pause = PAUSE_FOR_EACH_VIEWER * live.visitors.len() as u32;
        if live.visitors.is_empty() || now() < self.told_at + pause {
            return;
        }
        self.told_at = now();
        let is_overseen = live.visitors.iter_mut().any(|visitor| visitor.feeds.oversees);
        let texts = [self.news(live, false), if is_overseen { self.news(live, true) } else { None }];
        let elapsed = live.elapsed();
        let (state, visitors) = live.state_and_visitors();
        for (count, visitor) in (1..).zip(visitors.iter_mut()) {
            let place = visitor.player.and_then(|(player, _)| state.place(player, elapsed));
            // A client may leave at the final standings, so its final place must come before them.
            if state.phase == TournamentPhase::Finished {
                tell(visitor, None, place.clone());
            }
            tell(visitor, texts[usize::from(visitor.feeds.oversees)].clone(), place);
            if count % AT_A_TIME == 0 {
                yield_now().await;
            }
        }
    }

    /// Tells one visitor, in answer to a request.
    pub fn tell_one(&mut self, live: &mut LiveTournament, id: ViewerId) {
        let Some(&mut Visitor { feeds: Feeds { oversees, .. }, player, .. }) = live.visitors.get(id) else {
            return;
        };
        let standings = standings(live, oversees);
        self.rows.spend(standings.players.len() as u32, now());
        // If this visitor sees other standings than the last round's, the next round must tell everyone again.
        let seen = with_rough_times(standings.clone());
        self.told[usize::from(oversees)].take_if(|told| *told != seen);
        let place = player.and_then(|(player, _)| live.state().place(player, live.elapsed()));
        if let Some(visitor) = live.visitors.get(id) {
            tell(visitor, Some(encode(standings)), place);
        }
    }

    /// The standings, if they have changed since that audience was last told.
    fn news(&mut self, live: &LiveTournament, is_for_organiser: bool) -> Option<Delivery> {
        let standings = standings(live, is_for_organiser);
        let roughly = Some(with_rough_times(standings.clone()));
        let told = &mut self.told[usize::from(is_for_organiser)];
        if *told == roughly {
            return None;
        }
        *told = roughly;
        Some(encode(standings))
    }
}

fn standings(live: &LiveTournament, is_for_organiser: bool) -> Standings {
    let state = live.state();
    let most = if is_for_organiser { usize::MAX } else { PLAYERS_SHOWN };
    let mut standings = state.standings(live.elapsed(), most, |player| live.visitors.is_present(player));
    if is_for_organiser {
        standings.players.iter_mut().for_each(|row| row.entered_as = state.entered_as(row.player));
    }
    standings
}

/// Sends any standings, and the visitor's own place if that has changed.
fn tell(visitor: &mut Visitor, standings: Option<Delivery>, place: Option<Place>) {
    let mut deliveries = Vec::from_iter(standings);
    if let Some(place) = place
        && visitor.feeds.told_place.as_ref() != Some(&place)
    {
        deliveries.push(Message::Place(Box::new(place.clone())).into());
        visitor.feeds.told_place = Some(place);
    }
    if !deliveries.is_empty() {
        visitor.outbox.put(&deliveries);
    }
}

fn encode(standings: Standings) -> Delivery {
    Message::Standings(Box::new(standings)).into()
}

fn with_rough_times(mut standings: Standings) -> Standings {
    for seconds in [&mut standings.seconds_left, &mut standings.closing_seconds].into_iter().flatten() {
        *seconds = seconds.div_ceil(RETELL_TIME_SECONDS);
    }
    standings
}
