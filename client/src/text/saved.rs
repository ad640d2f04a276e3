//! What a player's files hold: saved seats, past games and the streak.

use std::time::Duration;

use progress::GameResult;
use protocol::{Ending, Seat, Terms};
use review::Date;
use room::Room;
use room::name::shown;
use words::{commas, say};

use super::{code_terms, days_left, name};
use crate::files::{MAX_PAST_GAMES, PastGame, Progress, here};
use crate::table::{Membership, Role, SavedSeat, WhoseTurn};

/// A saved seat, for a list. The code tells rows apart.
pub fn saved_seat(saved: &SavedSeat) -> String {
    if let Some(Membership { code, title, role, is_finished }) = &saved.tournament {
        let title =
            if title.is_empty() { say!("saved-untitled") } else { tournament::worded_title(title).into() };

        return match role {
            Role::Organiser if *is_finished => say!("saved-results", title, code),
            Role::Organiser => say!("saved-as-organiser", title, code),
            Role::Newcomer | Role::Player => say!("saved-as-player", title, code),
        };
    }
    let code = room_code(saved);
    let name = shown(&saved.name);
    match (saved.offer, &saved.opponent) {
        (Some(Terms::Code(terms)), _) => say!("saved-mastermind", terms = code_terms(terms), code),
        (_, Some(opponent)) => say!("saved-match", name, opponent = shown(opponent), code),
        (_, None) => say!("saved-waiting", name, code),
    }
}

/// A saved seat for a list, with how it stands if that is known.
pub fn seat_and_turn(saved: &SavedSeat, turn: Option<WhoseTurn>) -> String {
    let has_name = saved.opponent.is_some();
    let name = saved.opponent.as_ref().map(shown).unwrap_or_default();
    let code = room_code(saved);
    match turn {
        Some(WhoseTurn::Own(Some(left))) => {
            say!("days-own-turn-timed", left = days_left(left), has_name, name, code)
        }
        Some(WhoseTurn::Own(None)) => say!("days-own-turn", has_name, name, code),
        Some(WhoseTurn::Ended) => say!("days-ended", game = saved_seat(saved)),
        Some(WhoseTurn::Other) if has_name => say!("days-other-turn", name, code),
        _ => saved_seat(saved),
    }
}

fn room_code(saved: &SavedSeat) -> &str {
    saved.room.as_ref().map_or("", |code| code.as_str())
}

/// A game by days that awaits this player, with the time that they have left.
pub fn awaiting(saved: &SavedSeat, left: Option<Duration>) -> String {
    let code = room_code(saved);
    // A guest who came while the host was away has no saved name.
    let Some(opponent) = &saved.opponent else { return code.into() };
    let has_limit = left.is_some();
    let left = days_left(left.unwrap_or_default());
    say!("saved-awaiting", has_limit, left, opponent = shown(opponent), code)
}

/// A finished game, for a list. Names come last, as a long row is cut.
pub fn past_game(game: &PastGame) -> String {
    let Some(room) = &game.room else {
        let file = game.path.file_name().unwrap_or_default().to_string_lossy();
        return protocol::printable(&say!("past-unreadable", file = &*file));
    };
    let outcomes = [say!("past-won"), say!("past-lost"), say!("past-drew")];
    let width = outcomes.iter().map(|it| it.chars().count()).max().unwrap_or(0) + 1;
    let outcome = outcome(game).map_or("", |it| &outcomes[it as usize]);
    let summary = summary(room, game.seat);
    let summary = if game.is_foul { say!("past-foul", summary) } else { summary };
    format!("{:<10}  {outcome:<width$} {summary}", game.date)
}

fn summary(room: &Room, me: Option<Seat>) -> String {
    let seat = me.unwrap_or(Seat::A);
    let players = match (room.terms, me) {
        (Terms::Code(terms), _) => say!("past-mastermind", terms = code_terms(terms)),
        (_, Some(_)) => say!("past-against", opponent = name(room, seat.other())),
        (_, None) => say!("past-players", first = name(room, seat), second = name(room, seat.other())),
    };
    let Some(end) = &room.result else { return say!("past-no-result", players) };
    let how = match end.reason {
        _ if room.guesses.is_some() => return players,
        Ending::Played => {
            let score = end.score.unwrap_or_default();
            return say!("past-score", own = score[seat], other = score[seat.other()], players);
        }
        Ending::Resigned => "resigned",
        Ending::Timeout => "timeout",
        Ending::Forfeit => "forfeit",
        Ending::Abandoned => return say!("past-called-off", players),
        _ => return players,
    };
    let loser = end.winner.map_or(seat, Seat::other);
    let deed = say!("past-loser", how, is_you = me == Some(loser), name = name(room, loser));
    if me == Some(loser.other()) { deed } else { commas([deed, players]).into() }
}

pub fn totals(games: &[PastGame]) -> String {
    let [won, lost, drawn] = [GameResult::Won, GameResult::Lost, GameResult::Drawn]
        .map(|it| games.iter().filter(|game| outcome(game) == Some(it)).count());
    say!("past-totals", won, lost, drawn, is_part = games.len() == MAX_PAST_GAMES, most = MAX_PAST_GAMES)
}

fn outcome(game: &PastGame) -> Option<GameResult> {
    let room = game.room.as_ref()?;
    let (end, me) = room.result.as_ref().zip(game.seat)?;
    match end.winner {
        Some(winner) if winner == me => Some(GameResult::Won),
        None if end.reason == Ending::Abandoned => None,
        None if room.race.is_some() => Some(GameResult::Drawn),
        _ => Some(GameResult::Lost),
    }
}

pub fn puzzle_state(progress: &Progress, today: Date) -> String {
    match (progress.has_solved(today), progress.streak(here(today))) {
        (true, days) => say!("menu-puzzle-solved", days),
        (false, 0) => say!("menu-puzzle-about"),
        (false, days) => say!("menu-puzzle-streak", days),
    }
}
