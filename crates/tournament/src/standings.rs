//! A tournament as it is shown.

use std::cmp::Reverse;
use std::time::Duration;

use protocol::{Name, Place, Results, Standing, Standings, TournamentGame, TournamentPhase as Phase};

use crate::decide::CLOSING_TIME;
use crate::{Game, Player, PlayerId, Tournament};

const ROOMS_SHOWN: usize = 50;

impl Tournament {
    /// With every player.
    pub fn standings(&self, elapsed: Duration, is_present: impl Fn(PlayerId) -> bool) -> Standings {
        let (title, terms) = (self.header.title.clone(), self.header.terms);
        let mut standings = Standings::new(self.code.clone(), title, terms, self.length.as_secs());
        standings.phase = self.phase;
        if matches!(self.phase, Phase::Playing | Phase::Paused) {
            let until = |end: Duration| whole_seconds(end.saturating_sub(elapsed));
            standings.seconds_left = Some(until(self.length));
            standings.closing_seconds = (elapsed >= self.length).then(|| until(self.length + CLOSING_TIME));
        }
        standings.open = self.is_open && self.phase != Phase::Finished;
        standings.made_up_names = self.makes_up_names;
        standings.entrants = self.players.len() as u32;
        standings.players = self.ranking(is_present);
        standings.rooms = self.in_play.keys().take(ROOMS_SHOWN).cloned().collect();
        standings
    }

    pub fn place(&self, standing: Standing, elapsed: Duration) -> Place {
        let player = standing.player;
        let mut place = Place::new(standing);
        place.wait_seconds = self.wait_for_code(player, elapsed).map(whole_seconds);
        place.game = self.latest_game(player).map(|game| self.as_seen_by(player, game));
        place
    }

    pub fn results(&self) -> Results {
        let standings = self.standings(self.elapsed, |_| false);
        let games_of = |row: &Standing| {
            let games = self.player(row.player).into_iter().flat_map(|player| &player.games);
            let games = games.map(|&game| self.as_seen_by(row.player, &self.games[game]));
            games.filter(|game| game.points.is_some()).collect()
        };
        let games = standings.players.iter().map(games_of).collect();
        Results::new(standings, games)
    }

    /// The name that a player gave, if they go by another.
    pub fn entered_as(&self, player: PlayerId) -> Option<Name> {
        self.player(player).filter(|it| it.entered_as != it.name).map(|it| it.entered_as.clone())
    }

    /// Less is better.
    pub(crate) fn rank_key(&self, player: &Player) -> (Reverse<u32>, i64) {
        let tiebreak = i64::from(player.total.tiebreak);
        (Reverse(player.total.points), if self.header.terms.code().is_some() { tiebreak } else { -tiebreak })
    }

    fn ranking(&self, is_present: impl Fn(PlayerId) -> bool) -> Vec<Standing> {
        let mut players = Vec::from_iter(&self.players);
        players.sort_by_key(|(_, player)| self.rank_key(player));
        let mut rows = Vec::with_capacity(players.len());
        for tied in players.chunk_by(|a, b| a.1.total == b.1.total) {
            let rank = rows.len() as u32 + 1;
            rows.extend(tied.iter().map(|&(&id, player)| {
                let mut row = Standing::new(id, player.name.clone());
                (row.rank, row.played, row.present) = (rank, player.played, is_present(id));
                (row.points, row.tiebreak) = (player.total.points, player.total.tiebreak);
                row
            }));
        }
        rows
    }

    fn as_seen_by(&self, player: PlayerId, game: &Game) -> TournamentGame {
        let opponent = game.opponent_of(player).and_then(|id| self.player(id)).map(|it| it.name.clone());
        TournamentGame::new(game.room.clone(), opponent, game.points_of(player))
    }
}

/// Rounded up, so that 0 means none.
fn whole_seconds(time: Duration) -> u64 {
    time.as_millis().div_ceil(1000) as u64
}
