//! Saved seats and past games, as rows of a list.

use protocol::{Ending, Seat, Terms};

use super::{code_terms, name};
use crate::files::PastGame;
use crate::table::SavedSeat;

/// A saved seat, for a list.
pub fn saved_seat(saved: &SavedSeat) -> String {
    let code = saved.room.as_ref().map(ToString::to_string).unwrap_or_default();
    match (saved.offer, &saved.opponent) {
        (Some(Terms::Code(terms)), _) => {
            format!("Mastermind, {}", code_terms(terms))
        }
        (_, Some(opponent)) => format!("{} against {opponent} ({code})", saved.name),
        (_, None) => format!("{}, waiting for a friend ({code})", saved.name),
    }
}

/// A finished game, for a list.
pub fn past_game(game: &PastGame) -> String {
    let (room, me) = (&game.room, game.seat.unwrap_or(Seat::A));
    let score = room.race.as_ref().map_or([0; 2], |race| race.score);
    let what = match room.terms {
        Terms::Code(terms) => {
            format!("Mastermind, {}", code_terms(terms))
        }
        _ => format!("{} to {} against {}", score[me], score[me.other()], name(room, me.other())),
    };
    format!("{}  {:<5} {what}{}", game.date, result(game), if game.is_foul { " (NOT FAIR)" } else { "" })
}

pub fn totals(games: &[PastGame]) -> String {
    let total = |word| games.iter().filter(|game| result(game) == word).count();
    format!("{} won, {} lost, {} drawn", total("Won"), total("Lost"), total("Drew"))
}

fn result(game: &PastGame) -> &'static str {
    let Some((end, me)) = game.room.result.as_ref().zip(game.seat) else { return "" };
    match end.winner {
        Some(winner) if winner == me => "Won",
        None if end.reason == Ending::Abandoned => "",
        None if game.room.race.is_some() => "Drew",
        _ => "Lost",
    }
}
