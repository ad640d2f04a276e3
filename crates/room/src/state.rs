use std::ops::Deref;

use protocol::{Action, Event, Game, Happening, Header, Next, Phase, Player, Seat, Snapshot};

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

    // The lint keeps the wildcard, which another crate's enum forces, from hiding a new kind of event.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn apply(&mut self, event: &Event) -> Result<(), OutOfOrder> {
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
                room.players.iter_mut().for_each(|host| host.proposal = None);
                room.phase = Phase::Waiting;
            }
            Happening::Proposed { seat, terms, salt } => {
                if let Some(player) = room.players.get_mut(*seat as usize) {
                    (player.proposal, player.salt) = (Some(*terms), *salt);
                }
            }
            Happening::LevelStarted { .. } => {
                room.phase = Phase::Playing;
                room.terms = room.player(Seat::A).and_then(|host| host.proposal).unwrap_or(room.terms);
                games::race::apply(room.race.get_or_insert_default(), &event.what);
            }
            Happening::Rolled { .. }
            | Happening::Moved { .. }
            | Happening::Launched { .. }
            | Happening::LevelWon { .. } => {
                room.race.iter_mut().for_each(|race| games::race::apply(race, &event.what));
            }
            Happening::Guessed { guess, .. } => room.guesses.get_or_insert_default().push(guess.clone()),
            Happening::Finished(outcome) => {
                room.phase = Phase::Finished;
                room.result = Some(outcome.clone());
            }
            Happening::Unknown | _ => {}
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
