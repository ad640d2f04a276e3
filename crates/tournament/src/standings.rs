//! A tournament as it is shown.

use std::time::Duration;

use protocol::{Name, Place, Results, Standing, Standings, TournamentGame, TournamentPhase as Phase};

use crate::decide::CLOSING_TIME;
use crate::ranking::Total;
use crate::{Pairing, PlayerId, Tournament};

const ROOMS_SHOWN: usize = 50;

impl Tournament {
    /// The standings, with the first `most` players. They cost no more for a larger field.
    pub fn standings(
        &self,
        elapsed: Duration,
        most: usize,
        is_present: impl Fn(PlayerId) -> bool,
    ) -> Standings {
        let title = self.title();
        let terms = self.header.terms;
        let mut standings = Standings::new(self.code.clone(), title, terms, self.length.as_secs());
        standings.phase = self.phase;
        if matches!(self.phase, Phase::Playing | Phase::Paused) {
            let until = |end: Duration| whole_seconds(end.saturating_sub(elapsed));
            standings.seconds_left = Some(until(self.length));
            standings.closing_seconds = (elapsed >= self.length).then(|| until(self.length + CLOSING_TIME));
        }
        standings.open = self.is_open && self.phase != Phase::Finished;
        standings.made_up_names = self.makes_up_names;
        standings.renames = (self.renames > 0).then_some(self.renames);
        standings.pretend = self.is_rehearsal().then(|| self.pretend_children().count() as u32);
        standings.entrants = self.players.len() as u32;
        let shown = self.ranking().order.iter().take(most);
        standings.players = shown.filter_map(|&id| self.standing(id, is_present(id))).collect();
        standings.rooms = self.in_play.keys().take(ROOMS_SHOWN).cloned().collect();
        standings
    }

    /// What a player is told of themselves. `None` for one who was removed.
    pub fn place(&self, player: PlayerId, elapsed: Duration) -> Option<Place> {
        Some(Place {
            standing: self.standing(player, true)?,
            wait_seconds: self.wait_for_code(player, elapsed).map(whole_seconds),
            game: self.latest_game(player).map(|game| self.as_seen_by(player, game)),
        })
    }

    pub fn results(&self) -> Results {
        let standings = self.standings(self.elapsed, usize::MAX, |_| false);
        let games_of = |row: &Standing| {
            self.counted_games(row.player).map(|game| self.as_seen_by(row.player, game)).collect()
        };
        let games = standings.players.iter().map(games_of).collect();
        Results { standings, games }
    }

    /// The name that a player gave, if they go by another.
    pub fn entered_as(&self, player: PlayerId) -> Option<Name> {
        self.player(player).filter(|it| it.entered_as != it.name).map(|it| it.entered_as.clone())
    }

    /// The current names of a game's players, in the order of their seats. One who was removed is anonymous, as the
    /// name may have been the reason.
    pub fn names_in(&self, game: &Pairing) -> Vec<Name> {
        let name = |&id| self.player(id).map_or_else(|| room::name::anonymous(id), |it| it.name.clone());
        game.players.iter().map(name).collect()
    }

    fn standing(&self, id: PlayerId, present: bool) -> Option<Standing> {
        let &(rank, Total { played, points, tiebreak, second_tiebreak }) = self.ranking().places.get(&id)?;
        let name = self.player(id)?.name.clone();
        Some(Standing { rank, points, played, tiebreak, second_tiebreak, present, ..Standing::new(id, name) })
    }

    fn as_seen_by(&self, player: PlayerId, game: &Pairing) -> TournamentGame {
        let opponent = game.opponent_of(player).and_then(|id| self.player(id)).map(|it| it.name.clone());
        TournamentGame { room: game.room.clone(), opponent, points: game.points_of(player) }
    }
}

/// A time in seconds, rounded up, so that 0 means none.
fn whole_seconds(time: Duration) -> u64 {
    time.as_millis().div_ceil(1000) as u64
}
