//! Tells the viewers how things stand. What a player is sent does not grow with the field.

use std::collections::HashMap;
use std::time::Duration;

use protocol::{Message, Place, Standings};
use tokio::task::yield_now;

use super::TournamentTask;
use super::viewers::Viewer;
use crate::clock::now;
use crate::rooms::{Delivery, ViewerId};

const PLAYERS_SHOWN: usize = 50;
/// So a crowd is told less often, and the server's work for it has a bound.
const PAUSE_FOR_EACH_VIEWER: Duration = Duration::from_millis(1);
/// Clients count the time down themselves, and are put right this often.
const RETELL_TIME_SECONDS: u64 = 10;
/// Other tasks run between so many writes.
pub const AT_A_TIME: usize = 48;

impl TournamentTask {
    pub(super) async fn tell_standings(&mut self) {
        if now() < self.told_at + PAUSE_FOR_EACH_VIEWER * self.viewers.len() as u32 {
            return;
        }
        self.told_at = now();
        let (standings, elapsed) = (self.standings(), self.elapsed());
        let roughly = with_rough_times(standings.clone());
        let is_new = self.told.as_ref() != Some(&roughly);
        let texts = is_new.then(|| [false, true].map(|oversees| self.encode(&standings, oversees)));
        self.told = Some(roughly);
        let rows: HashMap<_, _> = standings.players.iter().map(|row| (row.player, row)).collect();
        for (count, viewer) in (1..).zip(self.viewers.iter_mut()) {
            let text = texts.as_ref().map(|texts| texts[usize::from(viewer.oversees)].clone());
            let row = viewer.player.and_then(|(player, _)| rows.get(&player));
            let place = row.map(|&row| self.state.place(row.clone(), elapsed));
            viewer.tell(text, place);
            if count % AT_A_TIME == 0 {
                yield_now().await;
            }
        }
    }

    /// In answer to a request.
    pub(super) fn tell_standings_to(&mut self, id: ViewerId) {
        let Some(&mut Viewer { oversees, player, .. }) = self.viewers.get(id) else { return };
        let standings = self.standings();
        let row = standings.players.iter().find(|row| player.is_some_and(|(player, _)| player == row.player));
        let place = row.map(|row| self.state.place(row.clone(), self.elapsed()));
        let text = self.encode(&standings, oversees);
        self.viewers.get(id).into_iter().for_each(|viewer| viewer.tell(Some(text.clone()), place.clone()));
        // This viewer now has something that the others lack.
        self.told.take_if(|told| *told != with_rough_times(standings));
    }

    fn standings(&self) -> Standings {
        self.state.standings(self.elapsed(), |player| self.viewers.is_present(player))
    }

    fn encode(&self, standings: &Standings, is_for_organiser: bool) -> Delivery {
        let mut shown = Box::new(standings.clone());
        if is_for_organiser {
            shown.players.iter_mut().for_each(|row| row.entered_as = self.state.entered_as(row.player));
        } else {
            shown.players.truncate(PLAYERS_SHOWN);
        }
        Message::Standings(shown).into()
    }
}

impl Viewer {
    fn tell(&mut self, standings: Option<Delivery>, place: Option<Place>) {
        let place = place.filter(|place| self.told_place.as_ref() != Some(place));
        self.told_place = place.clone().or(self.told_place.take());
        let place = place.map(|place| Message::Place(Box::new(place)).into());
        let deliveries = Vec::from_iter(standings.into_iter().chain(place));
        if !deliveries.is_empty() {
            self.outbox.put(&deliveries);
        }
    }
}

fn with_rough_times(mut standings: Standings) -> Standings {
    for seconds in [&mut standings.seconds_left, &mut standings.closing_seconds].into_iter().flatten() {
        *seconds = seconds.div_ceil(RETELL_TIME_SECONDS);
    }
    standings
}
