//! What a player's files hold: saved seats, past games and the streak.

use protocol::{Ending, Seat, Terms};
use review::Date;
use room::Room;
use room::name::shown;

use super::{code_terms, count, name, who};
use crate::files::{MAX_PAST_GAMES, PastGame, Progress, here};
use crate::table::{Membership, Role, SavedSeat};

/// A saved seat, for a list. The code tells rows apart.
pub fn saved_seat(saved: &SavedSeat) -> String {
    if let Some(Membership { code, title, role, is_finished }) = &saved.tournament {
        let title = if title.is_empty() { "A tournament".into() } else { protocol::printable(title) };
        return match role {
            Role::Organiser if *is_finished => format!("The results of {title} ({code})"),
            Role::Organiser => format!("{title}, as its organiser ({code})"),
            Role::Newcomer | Role::Player => format!("{title}, as a player ({code})"),
        };
    }
    let code = saved.room.as_ref().map(ToString::to_string).unwrap_or_default();
    let name = shown(&saved.name);
    match (saved.offer, &saved.opponent) {
        (Some(Terms::Code(terms)), _) => format!("Mastermind, {} ({code})", code_terms(terms)),
        (_, Some(opponent)) => format!("{name} against {} ({code})", shown(opponent)),
        (_, None) => format!("{name}, waiting for a friend ({code})"),
    }
}

/// A finished game, for a list. Names come last, as a long row is cut.
pub fn past_game(game: &PastGame) -> String {
    let Some(room) = &game.room else {
        let file = game.path.file_name().unwrap_or_default().to_string_lossy();
        return protocol::printable(&format!("Cannot be read: {file}"));
    };
    let foul = if game.is_foul { "(NOT FAIR) " } else { "" };
    format!("{:<10}  {:<5} {foul}{}", game.date, result(game), summary(room, game.seat))
}

fn summary(room: &Room, me: Option<Seat>) -> String {
    let seat = me.unwrap_or(Seat::A);
    let players = match (room.terms, me) {
        (Terms::Code(terms), _) => format!("Mastermind, {}", code_terms(terms)),
        (_, Some(_)) => format!("against {}", name(room, seat.other())),
        (_, None) => format!("{} against {}", name(room, seat), name(room, seat.other())),
    };
    let Some(end) = &room.result else { return format!("No result can be read, {players}") };
    let how = match end.reason {
        _ if room.guesses.is_some() => return players,
        Ending::Played => {
            let score = end.score.unwrap_or_default();
            return format!("{} to {} {players}", score[seat], score[seat.other()]);
        }
        Ending::Resigned => "gave up",
        Ending::Timeout => "ran out of time",
        Ending::Forfeit => "stayed away",
        Ending::Abandoned => return format!("Called off, {players}"),
        _ => return players,
    };
    let loser = end.winner.map_or(seat, Seat::other);
    let deed = format!("{} {how}", who(room, loser, me));
    if me == Some(loser.other()) { deed } else { format!("{deed}, {players}") }
}

pub fn totals(games: &[PastGame]) -> String {
    let total = |word| games.iter().filter(|game| result(game) == word).count();
    let part =
        if games.len() == MAX_PAST_GAMES { format!(" of the last {MAX_PAST_GAMES}") } else { String::new() };
    format!("{} won, {} lost, {} drawn{part}", total("Won"), total("Lost"), total("Drew"))
}

fn result(game: &PastGame) -> &'static str {
    let Some(room) = &game.room else { return "" };
    let Some((end, me)) = room.result.as_ref().zip(game.seat) else { return "" };
    match end.winner {
        Some(winner) if winner == me => "Won",
        None if end.reason == Ending::Abandoned => "",
        None if room.race.is_some() => "Drew",
        _ => "Lost",
    }
}

pub fn puzzle_state(progress: &Progress, today: Date) -> String {
    match (progress.has_solved(today), progress.streak(here(today))) {
        (true, days) => format!("Solved! Your streak is {}.", count(days, "day")),
        (false, 0) => "Find the best turn.".into(),
        (false, days) => format!("Keep your streak of {}.", count(days, "day")),
    }
}
