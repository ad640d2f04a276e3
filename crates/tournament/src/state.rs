//! A tournament's state, and how each event alters it.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;
use std::time::Duration;

use protocol::{Bytes32, Name, RoomCode, TournamentPhase as Phase};

use crate::ranking::Ranking;
use crate::{PlayerId, SeatScore, TournamentEvent, TournamentHeader};

const RESULT_SHOWN_FOR: Duration = Duration::from_secs(30);

#[derive(Clone, Debug)]
pub struct Tournament {
    pub code: RoomCode,
    pub header: TournamentHeader,
    pub phase: Phase,
    /// The time on the timer, which stands still before the start, in a pause and while no server runs it.
    pub elapsed: Duration,
    pub(crate) length: Duration,
    pub(crate) is_open: bool,
    pub(crate) makes_up_names: bool,
    /// How often a name has been changed or removed.
    pub(crate) renames: u32,
    /// The players, without those who were removed.
    pub(crate) players: BTreeMap<PlayerId, Participant>,
    pub(crate) last_player: PlayerId,
    /// The pretend children, with those who were removed.
    pub(crate) pretend: Vec<PlayerId>,
    /// Every game, oldest first.
    pub(crate) games: Vec<Pairing>,
    /// Indexes into `games` by room: of every game, and of those in play.
    by_room: HashMap<RoomCode, usize>,
    pub(crate) in_play: BTreeMap<RoomCode, usize>,
    /// The cached ranking. It is emptied when the players or their results change.
    pub(crate) ranking: OnceLock<Ranking>,
    /// How many events there have been, leaving out the timer's. It limits what is stored.
    pub(crate) events: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    pub name: Name,
    pub key: Bytes32,
    /// The keys that they had before their place was given back.
    pub void_keys: Vec<Bytes32>,
    /// The name that they gave, which is for the organiser alone.
    pub entered_as: Name,
    /// How much more often they have had the first seat than the second.
    pub(crate) first_seats: i32,
    /// Indexes into the tournament's games.
    pub(crate) games: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub room: RoomCode,
    /// The players, in the order of their seats.
    pub players: Vec<PlayerId>,
    /// Each seat's score. Empty unless the game has counted.
    pub(crate) scores: Vec<SeatScore>,
    /// When the game began, on the tournament's timer.
    pub began: Duration,
    pub(crate) ended: Duration,
}

impl Tournament {
    pub fn new(code: RoomCode, header: TournamentHeader) -> Self {
        Self {
            code,
            length: Duration::from_secs(header.seconds),
            header,
            phase: Phase::Waiting,
            elapsed: Duration::ZERO,
            is_open: true,
            makes_up_names: false,
            renames: 0,
            players: BTreeMap::new(),
            last_player: 0,
            pretend: Vec::new(),
            games: Vec::new(),
            by_room: HashMap::new(),
            in_play: BTreeMap::new(),
            ranking: OnceLock::new(),
            events: 0,
        }
    }

    pub fn apply(&mut self, event: TournamentEvent) {
        use TournamentEvent::*;

        self.events += usize::from(!matches!(event, Time { .. }));
        self.renames += u32::from(matches!(event, Renamed { .. } | Removed { .. }));
        if matches!(event, Entered { .. } | Removed { .. } | Scored { .. }) {
            self.ranking.take();
        }
        match event {
            Time { millis } => self.elapsed = Duration::from_millis(millis),
            Entered { player, name, key } => {
                self.last_player = player;
                self.players.insert(player, Participant::new(name, key));
            }
            Pretend { player } => self.pretend.push(player),
            Renamed { player, name } => {
                self.players.entry(player).and_modify(|player| player.name = name);
            }
            Removed { player } => drop(self.players.remove(&player)),
            GivenBack { player, key } => {
                if let Some(player) = self.players.get_mut(&player) {
                    player.void_keys.push(std::mem::replace(&mut player.key, key));
                }
            }
            NamesMadeUp => self.makes_up_names = true,
            Door { open } => self.is_open = open,
            Started => self.phase = Phase::Playing,
            Paused => self.phase = Phase::Paused,
            Length { seconds } => self.length = Duration::from_secs(seconds),
            Paired { room, players } => self.begin_game(room, players),
            Scored { room, scores } => self.end_game(&room, scores),
            Finished => {
                self.phase = Phase::Finished;
                for room in Vec::from_iter(self.in_play.keys().cloned()) {
                    self.end_game(&room, Vec::new());
                }
            }
            Unknown => {}
        }
    }

    /// A player. `None` for one who was removed.
    pub fn player(&self, id: PlayerId) -> Option<&Participant> {
        self.players.get(&id)
    }

    pub fn player_with(&self, key: Bytes32) -> Option<PlayerId> {
        self.players.iter().find(|(_, player)| player.key == key).map(|(&id, _)| id)
    }

    /// Whether this key was a player's until their place was given back.
    pub fn is_void(&self, key: Bytes32) -> bool {
        self.players.values().any(|player| player.void_keys.contains(&key))
    }

    pub fn games_in_play(&self) -> impl Iterator<Item = &Pairing> {
        self.in_play.values().map(|&game| &self.games[game])
    }

    pub fn game(&self, room: &RoomCode) -> Option<&Pairing> {
        Some(&self.games[*self.by_room.get(room)?])
    }

    /// The games that are over, but whose players may still be looking at them.
    pub fn games_just_ended(&self) -> impl Iterator<Item = &Pairing> {
        let is_recent = |game: &&Pairing| game.ended + RESULT_SHOWN_FOR > self.elapsed;
        self.games.iter().filter(is_recent).filter(|game| !self.is_in_play(&game.room))
    }

    pub fn is_in_play(&self, room: &RoomCode) -> bool {
        self.in_play.contains_key(room)
    }

    pub fn unfinished_game(&self, id: PlayerId) -> Option<&Pairing> {
        self.latest_game(id).filter(|game| self.is_in_play(&game.room))
    }

    pub(crate) fn latest_game(&self, id: PlayerId) -> Option<&Pairing> {
        Some(&self.games[*self.player(id)?.games.last()?])
    }

    /// A player's games that counted, oldest first.
    pub(crate) fn counted_games(&self, id: PlayerId) -> impl Iterator<Item = &Pairing> {
        let games = self.player(id).into_iter().flat_map(|player| &player.games);
        games.map(|&game| &self.games[game]).filter(|game| !game.scores.is_empty())
    }

    fn begin_game(&mut self, room: RoomCode, players: Vec<PlayerId>) {
        let index = self.games.len();
        for id in &players {
            self.players.entry(*id).and_modify(|player| player.games.push(index));
        }
        self.by_room.insert(room.clone(), index);
        self.in_play.insert(room.clone(), index);
        self.games.push(Pairing {
            room,
            players,
            scores: Vec::new(),
            began: self.elapsed,
            ended: self.elapsed,
        });
    }

    /// Scores a game and takes it out of play, so that no result can count twice.
    fn end_game(&mut self, room: &RoomCode, scores: Vec<SeatScore>) {
        let Some(index) = self.in_play.remove(room) else { return };
        if !scores.is_empty() {
            for (&id, seat) in self.games[index].players.iter().zip([1, -1]) {
                self.players.entry(id).and_modify(|player| player.first_seats += seat);
            }
        }
        let game = &mut self.games[index];
        game.scores = scores;
        game.ended = self.elapsed;
    }
}

impl Participant {
    fn new(name: Name, key: Bytes32) -> Self {
        Self { entered_as: name.clone(), name, key, void_keys: Vec::new(), first_seats: 0, games: Vec::new() }
    }
}

impl Pairing {
    pub(crate) fn opponent_of(&self, id: PlayerId) -> Option<PlayerId> {
        self.players.iter().copied().find(|&other| other != id)
    }

    pub(crate) fn points_of(&self, id: PlayerId) -> Option<u32> {
        let seat = self.players.iter().position(|&player| player == id)?;
        Some(self.scores.get(seat)?.points)
    }
}
