//! The live boards that a projector shows.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use protocol::{Boards, Message, RoomCode, Snapshot};
use tokio::task::yield_now;
use tournament::Pairing;

use super::live::LiveTournament;
use super::standings::AT_A_TIME;
use crate::clock::now;
use crate::outbox::Delivery;

/// How many players' boards are shown: about a class.
const PLAYERS_SHOWN: usize = 32;
const TELL_EVERY: Duration = Duration::from_millis(450);
/// How long one game stays featured, so that it can be followed.
const KEEP_CLOSEST_FOR: Duration = Duration::from_secs(15);
/// A game with no event for this long gives way to those in which people are moving.
const IDLE_AFTER: Duration = Duration::from_secs(10);

/// Chooses the boards, and remembers what the viewers were last sent.
pub struct Projection {
    told: Option<Boards>,
    told_at: Instant,
    closest: Option<(RoomCode, Instant)>,
    /// The last event that was seen in each game in play, and when.
    moves: HashMap<RoomCode, (u64, Instant)>,
}

impl Projection {
    pub fn new(now: Instant) -> Self {
        Self { told: None, told_at: now, closest: None, moves: HashMap::new() }
    }

    /// Sends the boards to those who want them, if they have changed or someone new is looking.
    pub async fn tell_everyone(&mut self, live: &mut LiveTournament) {
        let wanted_by = live.visitors.iter_mut().filter(|visitor| visitor.feeds.wants_boards).count();
        let crowds = wanted_by.div_ceil(AT_A_TIME) as u32;
        if wanted_by == 0 || now() < self.told_at + TELL_EVERY * crowds {
            return;
        }
        let boards = self.boards(live);
        let has_newcomer =
            live.visitors.iter_mut().any(|visitor| visitor.feeds.wants_boards && !visitor.feeds.has_boards);
        if !has_newcomer && self.told.as_ref() == Some(&boards) {
            return;
        }
        let text = [Delivery::from(Message::Boards(boards.clone()))];
        self.told = Some(boards);
        self.told_at = now();
        for (count, visitor) in
            (1..).zip(live.visitors.iter_mut().filter(|visitor| visitor.feeds.wants_boards))
        {
            visitor.outbox.put(&text);
            visitor.feeds.has_boards = true;
            if count % AT_A_TIME == 0 {
                yield_now().await;
            }
        }
    }

    fn boards(&mut self, live: &LiveTournament) -> Boards {
        let mut games = Vec::from_iter(live.state().games_in_play());
        let last_event = |room| live.observers.read(room, |seen| Some((room, seen.room()?.seq)));
        let board =
            |game: &Pairing| live.observers.read(&game.room, |seen| live.state().board(game, seen.room()?));
        self.note_moves(games.iter().filter_map(|game| last_event(&game.room)), now());
        games.sort_by_key(|game| (self.is_idle(&game.room, now()), game.began));
        let most = PLAYERS_SHOWN / games.first().map_or(1, |game| game.players.len().max(1));
        let mut shown: Vec<_> =
            games.into_iter().filter_map(|game| Some((game.began, board(game)?))).take(most).collect();
        shown.sort_by_key(|(began, _)| *began);
        let games = Vec::from_iter(shown.into_iter().map(|(_, board)| board));
        Boards { closest: self.choose_closest(&games, now()), games }
    }

    fn note_moves<'a>(&mut self, games: impl Iterator<Item = (&'a RoomCode, u64)>, now: Instant) {
        let latest = |(room, seq): (&RoomCode, u64)| match self.moves.get(room) {
            Some(&(known, at)) if known == seq => (room.clone(), (seq, at)),
            _ => (room.clone(), (seq, now)),
        };
        self.moves = games.map(latest).collect();
    }

    fn is_idle(&self, room: &RoomCode, now: Instant) -> bool {
        self.moves.get(room).is_none_or(|&(_, at)| now >= at + IDLE_AFTER)
    }

    fn choose_closest(&mut self, games: &[Snapshot], now: Instant) -> Option<RoomCode> {
        let mut worthy: Vec<_> = games.iter().filter(|game| !self.is_idle(&game.room, now)).collect();
        if worthy.is_empty() {
            worthy.extend(games);
        }
        self.closest.take_if(|(room, since)| {
            now >= *since + KEEP_CLOSEST_FOR || worthy.iter().all(|game| game.room != *room)
        });
        self.closest = self.closest.take().or_else(|| Some((tournament::closest(worthy)?.room.clone(), now)));
        self.closest.as_ref().map(|(room, _)| room.clone())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A Mastermind game whose last guess had `exact` numbers in place.
    fn game(room: &str, exact: u8) -> Snapshot {
        let guess = json!({"code": [], "exact": exact, "misplaced": 0});
        let terms = json!({"length": 4, "symbols": 6, "turns": 10});
        serde_json::from_value(json!({
            "room": room, "game": "mastermind", "seq": 1, "phase": "playing", "terms": terms,
            "commitment": "0".repeat(64), "players": [], "guesses": [guess],
        }))
        .unwrap()
    }

    #[test]
    fn the_closest_game_gives_way_while_nobody_moves_in_it() {
        let start = now();
        let games = [game("BBBBBB", 3), game("CCCCCC", 0)];
        let mut projection = Projection::new(start);
        let mut featured = |seconds, seqs: [u64; 2]| {
            let at = start + Duration::from_secs(seconds);
            projection.note_moves(games.iter().map(|game| &game.room).zip(seqs), at);
            projection.choose_closest(&games, at).unwrap().to_string()
        };
        assert_eq!(featured(0, [1, 1]), "BBBBBB");
        assert_eq!(featured(9, [1, 2]), "BBBBBB");
        assert_eq!(featured(11, [1, 2]), "CCCCCC");
        assert_eq!(featured(30, [1, 2]), "BBBBBB");
    }
}
