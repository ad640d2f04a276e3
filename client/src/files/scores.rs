//! Finished games as facts, and the scores that those add up to.

use std::collections::BTreeMap;

use games::rules::ISLANDS;
use progress::{Fact, GameResult, Progress};
use protocol::{CodeTerms, Ending, Seat};
use room::Room;

use super::{Files, millis};
use crate::table::is_stand_in;

/// The score against each friend and the bests in Mastermind.
#[derive(Default)]
pub struct Scores {
    pub friends: BTreeMap<String, Score>,
    /// The fewest turns, by the code's length and its number of symbols.
    bests: BTreeMap<(u8, u8), u8>,
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl Scores {
    pub fn of(progress: &Progress) -> Self {
        let mut scores = Self::default();
        for (_, fact) in progress.facts() {
            match *fact {
                Fact::Code { length, symbols, turns } => {
                    let best = scores.bests.entry((length, symbols)).or_insert(turns);
                    *best = turns.min(*best);
                }
                Fact::Race { is_friend: true, ref opponent, outcome, .. } => {
                    let name = room::name::parse(opponent).map_or("Sailor".into(), String::from);
                    let score = scores.friends.entry(name).or_default();
                    match outcome {
                        GameResult::Won => score.won += 1,
                        GameResult::Lost => score.lost += 1,
                        GameResult::Drawn => score.drawn += 1,
                    }
                }
                _ => {}
            }
        }
        scores
    }

    pub fn best(&self, terms: CodeTerms) -> Option<u8> {
        self.bests.get(&(terms.length, terms.symbols)).copied()
    }
}

impl Files {
    /// The facts that the records hold. Earlier releases noted none for a game, and a tournament's games leave only records.
    pub fn recorded_facts(&self) -> Progress {
        let mut progress = Progress::default();
        for game in self.past_games().into_iter().filter(|game| !game.is_foul) {
            let at = game.path.metadata().and_then(|file| file.modified()).map_or(0, millis);
            if let Some((room, seat)) = game.room.zip(game.seat)
                && let Some((id, fact)) = fact_of_game(&room, seat, None, at)
            {
                progress.note(id, fact);
            }
        }
        progress
    }
}

/// The fact of a finished game for the player in `seat`, and its id, which is the same on the page. `None` if the game
/// does not count. `hints` is `None` for a record, which does not say, and then the game wins nothing on the voyage.
pub fn fact_of_game(room: &Room, seat: Seat, hints: Option<u32>, at: u64) -> Option<(String, Fact)> {
    let end = room.result.as_ref().filter(|end| end.winner.is_some() || end.reason == Ending::Played)?;
    let id = format!("game/{:.16}/{}", room.commitment.to_string(), seat as u8);
    if let Some(CodeTerms { length, symbols, .. }) = room.terms.code() {
        let turns = end.winner.and(room.guesses.as_ref())?.len().try_into().ok()?;
        return Some((id, Fact::Code { length, symbols, turns }));
    }
    let terms = room.terms.race()?;
    let usual = ISLANDS.usual_terms();
    let is_voyage = (terms.rules, terms.from, terms.to) == (usual.rules, usual.from, usual.to);
    let other = &room.player(seat.other())?.name;
    let is_hidden = room.tournament.is_some() || is_stand_in(other);
    let fact = Fact::Race {
        room: room.room.to_string(),
        seat,
        at,
        outcome: match end.winner {
            Some(winner) if winner == seat => GameResult::Won,
            Some(_) => GameResult::Lost,
            None => GameResult::Drawn,
        },
        opponent: if is_hidden { String::new() } else { other.to_string() },
        is_friend: !is_hidden && friend(room, seat).is_some(),
        captain: if is_voyage && hints.is_some() { room.captain.clone() } else { None },
        has_hints: hints.is_some_and(|hints| hints > 0),
    };
    Some((id, fact))
}

/// The name of the other player of a race. The computer and a shared keyboard's second seat pledge nothing, and are
/// left out. So is a tournament's player, whose name is not kept.
pub fn friend(room: &Room, me: Seat) -> Option<String> {
    let other = room.player(me.other()).filter(|other| other.pledge.is_some() && room.race.is_some())?;
    (!is_stand_in(&other.name)).then(|| room::name::worded(&other.name).english())
}
