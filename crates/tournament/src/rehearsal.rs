//! A rehearsal: a tournament of pretend children. It is never one that a real class has entered.

use games::dice::hash;
use protocol::{Bytes32, Refusal, TournamentPhase as Phase};
use words::words;

use crate::header::MAX_TITLE_LENGTH;
use crate::{PlayerId, Tournament, TournamentEvent};

const NAMES: [&str; 8] = ["Ada", "Ben", "Chen", "Dara", "Eli", "Farah", "Gus", "Hana"];
/// The length in seconds to which a rehearsal cuts a tournament.
const USUAL_REHEARSAL: u64 = 5 * 60;
/// The most seconds that a rehearsal can last, with added time.
pub(crate) const LONGEST_REHEARSAL: u64 = 15 * 60;

impl Tournament {
    /// Whether it has pretend children, or has had them in a game.
    pub fn is_rehearsal(&self) -> bool {
        let has_played = |game: &crate::Pairing| game.players.iter().any(|id| self.pretend.contains(id));
        !self.pretend.is_empty()
            && (self.pretend_children().next().is_some() || self.games.iter().any(has_played))
    }

    pub fn pretend_children(&self) -> impl Iterator<Item = PlayerId> {
        self.pretend.iter().copied().filter(|id| self.players.contains_key(id))
    }

    /// A pretend child's token. It follows from what is stored in private, so any server can play on after a restart.
    pub fn pretend_token(&self, player: PlayerId) -> Bytes32 {
        let mut seed = self.header.key;
        seed.0.iter_mut().zip(player.to_le_bytes()).for_each(|(byte, other)| *byte ^= other);
        hash(seed)
    }

    /// The title that is shown. Every screen has it, so it is what marks a rehearsal.
    pub(crate) fn title(&self) -> String {
        let mark = if self.is_rehearsal() { "Rehearsal: " } else { "" };
        mark.chars().chain(self.header.title.chars()).take(MAX_TITLE_LENGTH).collect()
    }

    pub(crate) fn rehearse(&self) -> Result<Vec<TournamentEvent>, Refusal> {
        if self.pretend_children().next().is_some() {
            return Ok(Vec::new());
        }
        if self.phase != Phase::Waiting || !self.players.is_empty() {
            return Err(Refusal::not_now(words!("refusal-rehearsal-too-late")));
        }
        let mut so_far = self.clone();
        so_far.is_open = true;
        let mut events = Vec::new();
        for name in NAMES {
            let key = hash(self.pretend_token(so_far.last_player + 1));
            let (player, entering) = so_far.enter(format!("Pretend {name}").parse()?, key)?;
            entering.iter().cloned().for_each(|event| so_far.apply(event));
            events.extend(entering.into_iter().chain([TournamentEvent::Pretend { player }]));
        }
        let seconds = self.length.as_secs().min(USUAL_REHEARSAL);
        events.extend([TournamentEvent::Length { seconds }, TournamentEvent::Door { open: false }]);
        Ok(events)
    }

    /// Removes the pretend children. Before the start, that leaves the tournament as it was made.
    pub(crate) fn send_away(&self) -> Vec<TournamentEvent> {
        let mut events =
            Vec::from_iter(self.pretend_children().map(|player| TournamentEvent::Removed { player }));
        if self.phase == Phase::Waiting && !events.is_empty() {
            let seconds = self.header.seconds;
            events.extend([TournamentEvent::Length { seconds }, TournamentEvent::Door { open: true }]);
        }
        events
    }
}
