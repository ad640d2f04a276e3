//! Sentences that both front ends say. `me` is the viewer's own seat.

use std::time::Duration;

use link::Reach;
use protocol::{CodeTerms, Direction, Ending, Event, Goal, Happening, Phrase, RaceTerms, Rules, Seat, Terms};
use room::Room;

use crate::files::Played;
use crate::plan::Venue;
use crate::table::{LinkState, Table, Ticket, Verdict};

pub const RACE_RULES: &str = "Take turns to throw the die. A six lets you sail one square: up, down, left or right, \
    on water. The first carrier to reach the goal wins the level. Win more levels to win the match.";

pub const CODE_RULES: &str = "The computer hides a code of numbers, and you have ten turns to find it. A number may be \
    in it more than once. After each guess you learn how many numbers are right and in place, and how many are right \
    but in the wrong place. You are not told which ones!";

pub const ALSO_A_LINK: &str = "It opens in a browser too.";

pub const NETWORK_HELP: [&str; 2] = [
    "If your friend cannot connect, check that you are on the same Wi-Fi, and let this program through the firewall \
     (TCP, port 1962 unless the invite shows another).",
    "For a friend far away, join one VPN (such as Tailscale), or forward that port on your router, or host on a \
     server that you can both reach.",
];

pub const PHRASES: [(Phrase, &str); 6] = [
    (Phrase::Hello, "Hello!"),
    (Phrase::GoodLuck, "Good luck!"),
    (Phrase::NiceMove, "Nice move!"),
    (Phrase::Wow, "Wow!"),
    (Phrase::Hooray, "Hooray!"),
    (Phrase::GoodGame, "Good game!"),
];

pub fn said(room: &Room, seat: Option<Seat>, phrase: Phrase) -> String {
    let text = PHRASES.iter().find(|known| known.0 == phrase).map_or("", |known| known.1);
    format!("{}: {text}", seat.map_or("A watcher".into(), |seat| name(room, seat)))
}

pub fn muting(table: &Table) -> &'static str {
    if table.is_muted { "You will not see what others say." } else { "You will see what others say." }
}

pub fn series(room: &Room, wins: [u32; 2]) -> String {
    format!("Matches won: {} {}, {} {}.", name(room, Seat::A), wins[0], name(room, Seat::B), wins[1])
}

/// Each seat's chance to win the level in per cent, and whether that is exact.
pub fn chances(room: &Room) -> Option<([u8; 2], bool)> {
    let odds = captain::odds(room.terms.race()?, room.race.as_ref()?, room.next.as_ref()?)?;
    let of_a = ((odds.of_a * 100.0).round() as u8).min(100);
    Some(([of_a, 100 - of_a], odds.is_exact))
}

pub fn letter(seat: Seat) -> &'static str {
    ["A", "B"][seat]
}

/// With commas between the thousands.
pub fn number(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", self::number(number / 1000), number % 1000)
    }
}

pub fn count(how_many: impl Into<u64>, thing: &str) -> String {
    match how_many.into() {
        1 => format!("1 {thing}"),
        many => format!("{} {thing}{}", number(many), if thing.ends_with(['s', 'x']) { "es" } else { "s" }),
    }
}

pub fn span(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => count(seconds / 3600, "hour"),
    }
}

/// A player's name, with their letter if both have the same.
pub fn name(room: &Room, seat: Seat) -> String {
    match (room.player(seat), room.player(seat.other())) {
        (Some(player), Some(other)) if player.name == other.name => {
            format!("{} {}", player.name, letter(seat))
        }
        (Some(player), _) => player.name.to_string(),
        (None, _) => format!("Player {}", letter(seat)),
    }
}

/// "You", or the player's name.
pub fn who(room: &Room, seat: Seat, me: Option<Seat>) -> String {
    if me == Some(seat) { "You".into() } else { name(room, seat) }
}

/// "You win" or "Ada wins".
pub fn wins(room: &Room, seat: Seat, me: Option<Seat>) -> String {
    format!("{} {}", who(room, seat, me), if me == Some(seat) { "win" } else { "wins" })
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

pub fn directions(legal: &[Direction]) -> String {
    list(legal.iter().map(|&way| direction(way).to_owned()).collect(), "or")
}

/// "a, b or c".
pub fn list(mut items: Vec<String>, joiner: &str) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joiner} {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

pub fn levels(terms: RaceTerms) -> String {
    if terms.from == terms.to {
        format!("level {}", terms.from)
    } else {
        format!("levels {} to {}", terms.from, terms.to)
    }
}

pub fn goal(goal: Goal) -> &'static str {
    if goal == Goal::Crossing { "cross the strait" } else { "reach the strait" }
}

pub fn terms(terms: RaceTerms) -> String {
    let clock = if terms.turn_seconds > 0 {
        format!(", {} a turn", count(terms.turn_seconds, "second"))
    } else {
        "".into()
    };
    let missiles = if terms.rules == Rules::Missiles { " with missiles" } else { "" };
    format!("{}{missiles}, first to {}{clock}", levels(terms), goal(terms.goal))
}

pub fn code_terms(terms: CodeTerms) -> String {
    if terms.symbols == 1 && terms.length == 1 {
        return "just the number 1".into();
    }
    format!("{} from 1 to {}", count(terms.length, "number"), terms.symbols)
}

pub fn repeats(terms: CodeTerms) -> &'static str {
    if terms.length > 1 { ", which may repeat" } else { "" }
}

/// Its name, its size, and how many codes it has.
pub fn difficulty(terms: CodeTerms) -> [String; 3] {
    let name =
        if terms == crate::plan::CLASSIC { "Classic".into() } else { format!("Difficulty {}", terms.length) };
    [name, code_terms(terms), count(solver::code_count(terms), "code")]
}

pub fn reach(reach: Reach) -> Option<&'static str> {
    match reach {
        Reach::ThisComputer => Some("This invite works on this computer only."),
        Reach::ThisNetwork => Some("This invite works on this network only."),
        Reach::Anywhere => None,
    }
}

pub fn link_trouble(table: &Table) -> Option<&'static str> {
    match table.link {
        LinkState::Stopped => {
            Some("The server has stopped. The game is saved, and will resume when it is back.")
        }
        LinkState::Lost if table.room().is_none() => Some("The host is not there yet. Still trying..."),
        LinkState::Lost => Some("The connection is lost. The game is safe. Trying again..."),
        _ => None,
    }
}

/// What leaving in play would mean.
pub fn leaving(table: &Table) -> &'static str {
    match table.venue() {
        Venue::Hosted(_) => {
            "You are the host, so the match pauses for everyone. Resume in the menu brings it back."
        }
        Venue::Remote(_) if table.room().is_some_and(|room| room.race.is_some()) => {
            "Resume in the menu brings you back. After a minute the other player may claim the win."
        }
        _ => "The game is saved. Resume in the menu brings it back.",
    }
}

/// How a room ended.
pub fn outcome(room: &Room, me: Option<Seat>) -> String {
    let Some(end) = &room.result else { return "The game is unfinished.".into() };
    if let Some(guesses) = &room.guesses {
        let who = who(room, Seat::A, me);
        return match (end.winner, end.reason) {
            (Some(_), _) => format!("{who} found the code in {}!", count(guesses.len() as u64, "turn")),
            (None, Ending::Played) => format!("{who} ran out of turns."),
            (None, _) => format!("{who} gave up."),
        };
    }
    let score = end.score.unwrap_or_default();
    let Some(winner) = end.winner else {
        return if end.reason == Ending::Played {
            format!("It is a draw, {} all.", score[0])
        } else {
            "The game was called off.".into()
        };
    };
    let (wins, loser) = (wins(room, winner, me), who(room, winner.other(), me));
    match end.reason {
        Ending::Resigned => format!("{loser} gave up. {wins} the match."),
        Ending::Timeout => format!("{loser} ran out of time. {wins} the match."),
        Ending::Forfeit => format!("{loser} stayed away. {wins} the match."),
        _ => format!("{wins} the match, {} to {}.", score[winner], score[winner.other()]),
    }
}

pub fn verdict(room: &Room, verdict: &Verdict) -> String {
    match (verdict, room.guesses.is_some()) {
        (Verdict::Fair | Verdict::Consistent, true) => "Checked: the code never changed.".into(),
        (Verdict::Fair, false) => "Every throw was checked: the dice were fair.".into(),
        (Verdict::Consistent, false) => "Every throw adds up, but you did not see the dice sealed.".into(),
        (Verdict::Foul(why), _) => format!("WARNING: THIS GAME WAS NOT FAIR. {}", protocol::printable(why)),
        (Verdict::Unchecked, _) => {
            "WARNING: this game could not be checked, as its record is missing or too new.".into()
        }
    }
}

/// Each player's sixes, beside what chance would give.
pub fn sixes<'a>(room: &Room, events: impl IntoIterator<Item = &'a Event>) -> Vec<String> {
    let mut tally = [(0u32, 0u32); 2];
    for event in events {
        if let Happening::Rolled { seat, die, .. } = event.what {
            tally[seat] = (tally[seat].0 + u32::from(die == games::race::SIX), tally[seat].1 + 1);
        }
    }
    let line = |seat| {
        let (sixes, throws) = tally[seat];
        let (name, chance) = (name(room, seat), f64::from(throws) / f64::from(games::race::SIDES));
        (throws > 0).then(|| {
            format!(
                "{name}: {} in {}; chance gives {chance:.1}.",
                count(sixes, "six"),
                count(throws, "throw")
            )
        })
    };
    Seat::BOTH.into_iter().filter_map(line).collect()
}

/// A stored seat, for a list.
pub fn ticket(ticket: &Ticket) -> String {
    let code = ticket.room.as_ref().map(ToString::to_string).unwrap_or_default();
    match (ticket.offer, &ticket.opponent) {
        (Some(Terms::Code(terms)), _) => {
            format!("Mastermind, {}", code_terms(terms))
        }
        (_, Some(opponent)) => format!("{} against {opponent} ({code})", ticket.name),
        (_, None) => format!("{}, waiting for a friend ({code})", ticket.name),
    }
}

/// A finished game, for a list.
pub fn played(game: &Played) -> String {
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

pub fn tally(games: &[Played]) -> String {
    let total = |word| games.iter().filter(|game| result(game) == word).count();
    format!("{} won, {} lost, {} drawn", total("Won"), total("Lost"), total("Drew"))
}

fn result(game: &Played) -> &'static str {
    let Some((end, me)) = game.room.result.as_ref().zip(game.seat) else { return "" };
    match end.winner {
        Some(winner) if winner == me => "Won",
        None if end.reason == Ending::Abandoned => "",
        None if game.room.race.is_some() => "Drew",
        _ => "Lost",
    }
}
