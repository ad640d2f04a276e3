//! What a player's files hold: saved seats, past games, the voyage, the streak and the scores.

use captain::{Captain, LADDER};
use protocol::{CodeTerms, Ending, Seat, Terms};
use review::Date;
use room::Room;
use room::name::shown;

use super::{code_terms, count, difficulties, difficulty, name, who};
use crate::files::{MAX_PAST_GAMES, PastGame, Progress, Score, Scores, friend};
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

pub fn voyage(progress: &Progress) -> String {
    let beaten = LADDER.iter().filter(|captain| progress.has_beaten(captain)).count();
    match progress.next_captain() {
        Some(next) if beaten == 0 => format!("Ten captains to beat. The first is {}.", next.name),
        Some(next) => format!("{beaten} of {} beaten. Next is {}.", LADDER.len(), next.name),
        None => "You have beaten all ten captains!".into(),
    }
}

pub fn puzzle_state(progress: &Progress, today: Date) -> String {
    match (progress.has_solved(today), progress.streak(crate::files::here(today))) {
        (true, days) => format!("Solved! Your streak is {}.", count(days, "day")),
        (false, 0) => "Find the best turn.".into(),
        (false, days) => format!("Keep your streak of {}.", count(days, "day")),
    }
}

pub fn captain_beaten(captain: &Captain, progress: &Progress) -> String {
    format!("You beat {}! {}", captain.name, voyage(progress))
}

/// How a game that has just ended stands among the earlier ones, if there are any.
pub fn standing(scores: &Scores, room: &Room, me: Seat) -> Option<String> {
    if let Some(terms) = room.terms.code() {
        room.result.as_ref()?.winner?;
        let turns = room.guesses.as_ref()?.len();
        let best = scores.turns(terms).skip(1).min()?;
        let words = if turns < best { "A new best! The old one was" } else { "Your best is" };
        return Some(format!("{words} {}.", count(best as u64, "turn")));
    }
    let name = friend(room, me)?;
    let score = scores.friends.get(&name).filter(|it| it.won + it.lost + it.drawn > 1)?;
    Some(against(&name, *score))
}

pub fn best(scores: &Scores, terms: CodeTerms) -> Option<String> {
    scores.turns(terms).min().map(|turns| count(turns as u64, "turn"))
}

pub fn scores(scores: &Scores, progress: &Progress, today: Date) -> Vec<String> {
    let mut lines = vec![
        format!("Voyage: {}", voyage(progress)),
        format!("Puzzle streak: {}.", count(progress.streak(crate::files::here(today)), "day")),
    ];
    lines.extend(scores.friends.iter().map(|(name, score)| against(name, *score)));
    lines.extend(scores.friends.is_empty().then(|| "Friends: Play one, and your score is kept here.".into()));
    for terms in difficulties() {
        let name = difficulty(terms)[0].to_lowercase();
        lines.extend(best(scores, terms).map(|best| format!("Mastermind, {name}: your best is {best}.")));
    }
    lines
}

fn against(name: &str, Score { won, lost, drawn }: Score) -> String {
    let draws = if drawn > 0 { format!(", {drawn} drawn") } else { String::new() };
    format!("Against {name}: {won} won, {lost} lost{draws}.")
}
