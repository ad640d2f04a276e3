//! A room's state, and how each event alters it.

use std::ops::Deref;

use games::islands::Seed;
use games::race::Engine;
use protocol::{
    Action, Event, Game, Happening, Header, Moment, Name, Next, Phase, Player, Seat, Snapshot, Terms,
};
use words::say;

/// A room's public state. That is exactly what a snapshot holds, so it is kept as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room(Snapshot);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {found} came after event {after}")]
pub struct OutOfOrder {
    pub after: u64,
    pub found: u64,
}

impl Room {
    pub fn open(header: Header) -> Self {
        let mut room = Snapshot::new(header);
        if room.game == Game::Mastermind {
            room.phase = Phase::Playing;
            room.next = Some(Next::new(Seat::A, Action::Guess));
            room.guesses = Some(Vec::new());
        }
        Self(room)
    }

    /// The action that the room awaits of `seat`.
    pub fn awaits(&self, seat: Seat) -> Option<Action> {
        self.next.as_ref().filter(|next| next.seat == seat).map(|next| next.action)
    }

    /// The race as it stands, while an action is awaited.
    pub fn moment(&self) -> Option<Moment> {
        Some(Moment { terms: self.terms.race()?, race: self.race.clone()?, next: self.next.clone()? })
    }

    pub fn is_in_play_by_days(&self) -> bool {
        self.phase == Phase::Playing && self.terms.is_by_days()
    }

    /// The commitment and the salts that have been shown.
    pub fn seed(&self) -> Seed {
        let salt = |seat| self.player(seat).and_then(|player| player.salt).unwrap_or_default();
        Seed { commitment: self.commitment, salts: Seat::BOTH.map(salt) }
    }

    /// Whether a `level_started`, not yet applied, is the one that is due. That needs no secret. Any other
    /// happening passes, and so does any board under rules that are not known.
    pub fn check_level(&self, what: &Happening) -> Result<(), String> {
        let Happening::LevelStarted { .. } = what else { return Ok(()) };
        let Some(Ok(engine)) = self.agreed_terms().race().map(|terms| Engine::new(terms, self.seed())) else {
            return Ok(());
        };
        let level = self.race.as_ref().map_or(engine.terms.from, |race| race.level.saturating_add(1));
        if *what == engine.opening(level) {
            return Ok(());
        }
        Err(say!("common-foul-level", level))
    }

    /// Renames a player, and says whether the name was new.
    pub fn rename(&mut self, seat: Seat, name: &Name) -> bool {
        let Some(player) = self.0.players.get_mut(seat as usize) else { return false };
        let is_new = player.name != *name;
        player.name.clone_from(name);
        is_new
    }

    fn agreed_terms(&self) -> Terms {
        self.player(Seat::A).and_then(|host| host.proposal).unwrap_or(self.terms)
    }

    /// Takes in the next event.
    pub fn apply(&mut self, event: &Event) -> Result<(), OutOfOrder> {
        let agreed_terms = self.agreed_terms();
        let room = &mut self.0;
        if room.seq.checked_add(1) != Some(event.seq) {
            return Err(OutOfOrder { after: room.seq, found: event.seq });
        }
        room.seq = event.seq;
        room.next.clone_from(&event.next);
        match &event.what {
            Happening::Joined { name, pledge, .. } => {
                room.players.truncate(1);
                room.players.reserve_exact(1);
                room.players.push(Player::new(name.clone(), *pledge));
                room.phase = Phase::Agreeing;
            }
            Happening::Vacated { .. } => {
                room.players.truncate(1);
                if let Some(host) = room.players.first_mut() {
                    host.proposal = None;
                }
                room.phase = Phase::Waiting;
            }
            Happening::Proposed { seat, terms, salt } => {
                if let Some(player) = room.players.get_mut(*seat as usize) {
                    player.proposal = Some(*terms);
                    player.salt = *salt;
                }
            }
            Happening::LevelStarted { .. } => {
                room.phase = Phase::Playing;
                room.terms = agreed_terms;
                games::race::apply(room.race.get_or_insert_default(), &event.what);
            }
            Happening::Rolled { .. }
            | Happening::Moved { .. }
            | Happening::Launched { .. }
            | Happening::LevelWon { .. } => {
                if let Some(race) = &mut room.race {
                    games::race::apply(race, &event.what);
                }
            }
            Happening::Guessed { guess, .. } => room.guesses.get_or_insert_default().push(guess.clone()),
            Happening::Finished(outcome) => {
                room.phase = Phase::Finished;
                room.result = Some(outcome.clone());
            }
            Happening::Unknown => {}
        }
        Ok(())
    }
}

impl From<Snapshot> for Room {
    fn from(snapshot: Snapshot) -> Self {
        Self(snapshot)
    }
}

impl Deref for Room {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.0
    }
}
