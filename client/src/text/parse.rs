//! Values as people type them. Each error is a sentence that says what to type instead.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use games::rules::{self, RuleSet};
use invite::{Address, Invite, InviteError};
use protocol::{CodeTerms, DEFAULT_PORT, Direction, Goal, Name, RaceTerms, Refusal, Square, Strength};
use words::say;

use super::typed::{english, own};
use crate::letters::digit_key;

/// A typed line with single spaces. One that holds nothing but digit keys is those digits.
pub fn line(typed: &str) -> String {
    let line = typed.trim_start_matches('\u{feff}').split_whitespace().collect::<Vec<_>>().join(" ");
    let digits: Option<String> =
        line.chars().map(|c| if c == ' ' { Some(c) } else { digit_key(c) }).collect();
    digits.unwrap_or(line)
}

/// The items of a list that has commas or spaces between them.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// Levels, as `1-3`, `1 3`, `1 to 3`, `levels 1..3` or `4`.
pub fn levels(text: &str) -> Result<RaceTerms, String> {
    let text = english(text);
    let text = text.trim_start_matches("levels").trim_start_matches("level").trim();
    let spaced = text.replace("to", " ").replace("..", " ").replace(['-', '–', '—'], " ");
    let numbers: Option<Vec<u8>> =
        items(&spaced).map(|n| n.parse().ok().filter(|n| RaceTerms::LEVELS.contains(n))).collect();
    match numbers.as_deref() {
        _ if text.starts_with('-') => Err(say!("mistyped-levels")),
        Some(&[only]) => Ok(RaceTerms::levels(only, only)),
        Some(&[from, to]) if from <= to => Ok(RaceTerms::levels(from, to)),
        Some(&[from, to]) => Err(say!("mistyped-levels-reversed", lower = to, higher = from)),
        _ => Err(say!("mistyped-levels")),
    }
}

pub fn goal(text: &str) -> Result<Goal, String> {
    match english(text).as_str() {
        "strait" | "straight" => Ok(Goal::Strait),
        "crossing" | "cross" => Ok(Goal::Crossing),
        _ => Err(say!("mistyped-goal")),
    }
}

/// A rule set's name. A plural may be given in the singular.
pub fn rules(text: &str) -> Result<&'static RuleSet, String> {
    let text = english(text);
    let is_meant = |rules: &&RuleSet| rules.name == text || rules.name.strip_suffix('s') == Some(&text);
    let found = rules::ALL.iter().copied().find(is_meant);
    found.ok_or_else(|| {
        say!("mistyped-rules", names = words::or(rules::ALL.iter().map(|rules| own(rules.name))))
    })
}

pub const STRENGTHS: [(&str, Strength); 4] = [
    ("easy", Strength::Easy),
    ("normal", Strength::Normal),
    ("hard", Strength::Hard),
    ("expert", Strength::Expert),
];

/// A strength's name, or its place from 1.
pub fn strength(text: &str) -> Result<Strength, String> {
    let text = english(text);
    let found = (1..).zip(STRENGTHS).find(|(place, (name, _))| text == *name || text == place.to_string());
    found.map(|(_, (_, strength))| strength).ok_or(say!("mistyped-strength"))
}

/// A row and a column, from 0 at the top left.
pub fn square(text: &str) -> Result<Square, String> {
    let numbers = items(text).filter(|word| !["row", "column"].contains(word));
    match numbers.map(|word| word.parse::<u8>().ok()).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[row, column]) => Ok(Square(row, column)),
        _ => Err(say!("mistyped-square")),
    }
}

/// The rest of a line that asks for a launch.
pub fn after_launch(line: &str) -> Option<&str> {
    line.strip_prefix("launch").or(line.strip_prefix("fire"))
}

pub enum Destination {
    Room(Invite),
    Lobby(Address),
}

/// An invite, or an address by itself. A code by itself is neither: unlike a name, it has no vowel.
pub fn destination(text: &str) -> Result<Destination, InviteError> {
    let is_bare = !text.trim_end_matches('.').contains(['/', '.', ':']);
    if is_bare && let Some(only) = link::only_server() {
        return destination(&format!("{}/rooms/{text}", only.url("http")));
    }
    let may_be_address = text.to_lowercase().contains(['.', ':', 'a', 'e', 'i', 'o', 'u', 'y']);
    match text.parse() {
        Err(InviteError::Incomplete) if may_be_address => text.parse().map(Destination::Lobby),
        invite => invite.map(Destination::Room),
    }
}

/// An invite to show as an example. In a kiosk, a code is a whole invite.
pub fn invite_example() -> &'static str {
    if link::only_server().is_some() { "KQ7M2X" } else { "192.168.1.5/KQ7M2X" }
}

/// A time in seconds, typed as `90 s`, `3 minutes`, `3m`, `2:30` or `off`. A number alone counts in `usual_unit`.
fn seconds(text: &str, usual_unit: u16) -> Option<u16> {
    let text = english(text.trim().trim_start_matches('+'));
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let (unit, more) = match unit.trim() {
        "off" | "none" if number.is_empty() => return Some(0),
        "" => (usual_unit, 0),
        "s" | "second" | "seconds" => (1, 0),
        "m" | "min" | "minute" | "minutes" => (60, 0),
        rest => (60, rest.strip_prefix(':')?.parse().ok().filter(|it| *it < 60)?),
    };
    unit.checked_mul(number.parse().ok()?)?.checked_add(more)
}

pub fn clock(text: &str) -> Result<u16, String> {
    seconds(text, 1).filter(|it| RaceTerms::TURN_SECONDS.contains(it)).ok_or(say!("mistyped-clock"))
}

pub fn bank(text: &str) -> Result<u16, String> {
    seconds(text, 1).filter(|it| RaceTerms::BANK_SECONDS.contains(it)).ok_or(say!("mistyped-bank"))
}

/// The days for a turn, typed as `3`, `3 days`, `3d` or `off`.
pub fn days(text: &str) -> Result<u8, String> {
    let text = english(text);
    let number = ["days", "day", "d"].iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(&text);
    let days = if matches!(number, "off" | "none") { Some(0) } else { number.trim().parse().ok() };
    days.filter(|it| RaceTerms::TURN_DAYS.contains(it)).ok_or(say!("mistyped-days"))
}

/// The length of a tournament, or what is added to it.
pub fn minutes(text: &str) -> Result<u64, String> {
    let most = tournament::SECONDS.end() / 60;
    match seconds(text, 60).map(u64::from) {
        Some(all) if all % 60 == 0 && (1..=most).contains(&(all / 60)) => Ok(all / 60),
        _ => Err(say!("mistyped-minutes", most)),
    }
}

/// The time that a bot has for each answer.
pub fn answer_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse().ok().filter(|it| (0.1..=600.0).contains(it));
    seconds.map(Duration::from_secs_f32).ok_or("Give a number of seconds, from 0.1 to 600.")
}

/// A number from 1 to 10, or `classic`.
pub fn difficulty(text: &str) -> Result<CodeTerms, String> {
    match english(text).trim_start_matches("difficulty").trim() {
        "c" | "classic" => Ok(super::CLASSIC_DIFFICULTY),
        number => {
            let size = number.parse().ok().filter(|size| CodeTerms::SIZES.contains(size));
            size.map(|size| CodeTerms::new(size, size)).ok_or_else(|| say!("mistyped-difficulty"))
        }
    }
}

/// A direction by its word or its English initial. An initial that is also another direction's in this language is
/// not taken: in French `d` may be "down" or "droite".
pub fn direction(text: &str) -> Option<Direction> {
    use Direction::{Down, Left, Right, Up};
    const WORDS: [(&str, Direction); 4] = [("up", Up), ("down", Down), ("left", Left), ("right", Right)];
    let line = english(text);
    let typed = line.trim_start_matches("sail").trim();
    let (_, meant) = WORDS.into_iter().find(|(word, _)| [*word, &word[..1]].contains(&typed))?;
    let is_ambiguous = WORDS.iter().any(|&(word, way)| way != meant && own(word).starts_with(typed));
    if is_ambiguous { None } else { Some(meant) }
}

/// An IP address or `localhost`, a port, or both.
pub fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().to_lowercase().replace("localhost", "127.0.0.1");
    let only_ip = || text.trim_matches(['[', ']']).parse::<IpAddr>().ok().map(|ip| (ip, DEFAULT_PORT).into());
    let only_port =
        || text.trim_start_matches(':').parse().ok().map(|port| (Ipv4Addr::UNSPECIFIED, port).into());
    let address = text.parse().ok().or_else(only_ip).or_else(only_port);
    address.ok_or_else(|| "Give one of this computer's addresses and a port, like 0.0.0.0:1962.".into())
}

/// A typed name. A made-up name that was `offered` in translation, and comes back unchanged, is stored in English.
pub fn name(text: &str, offered: Option<&Name>) -> Result<Name, Refusal> {
    let kept = offered.filter(|name| room::name::shown(name) == text.trim());
    kept.cloned().map_or_else(|| room::name::parse(text), Ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_are_taken_in_any_usual_spelling() {
        for text in ["2-5", " 2 - 5\r", "2 5", "2,5", "2 to 5", "Levels 2..5", "2–5"] {
            assert_eq!(levels(text), Ok(RaceTerms::levels(2, 5)), "{text}");
        }
        assert_eq!(levels("10"), Ok(RaceTerms::levels(10, 10)));
        assert_eq!(levels("5-2").unwrap_err(), "The lower level comes first, so type 2-5.");
        for text in ["", "0-3", "1-11", "-3", "1.5", "1 2 3", "300", "many"] {
            assert!(levels(text).unwrap_err().starts_with("Levels go from 1 to 10"), "{text}");
        }
    }

    #[test]
    fn a_bank_is_taken_in_seconds_or_minutes() {
        assert_eq!(["180", "180 s", "3m", "3 Minutes", "3:00"].map(bank), [const { Ok(180) }; 5]);
        assert_eq!(bank("off"), Ok(0));
        assert!(["", "-1", "7201", "9999m", "3:60", "3 hours"].iter().all(|text| bank(text).is_err()));
    }

    #[test]
    fn a_clock_counts_in_seconds_and_a_tournament_in_whole_minutes() {
        assert_eq!(["60", "60 seconds", "1m"].map(clock), [const { Ok(60) }; 3]);
        assert_eq!(["5", "+5", "5 min", "300s"].map(minutes), [const { Ok(5) }; 4]);
        assert!(["", "0", "off", "90s", "241", "9999"].iter().all(|text| minutes(text).is_err()));
    }

    #[test]
    fn days_are_taken_with_or_without_their_unit() {
        assert_eq!(["3", " 3 Days", "3d", "1 day", "off"].map(days), [3, 3, 3, 1, 0].map(Ok));
        assert!(["", "15", "-1", "1.5", "3 hours", "days"].iter().all(|text| days(text).is_err()));
    }

    #[test]
    fn spacing_and_the_keyboard_do_not_matter_in_a_line() {
        let typed = [" give \t up\r\n", "say\u{a0}good  luck", "&é\"' (-è_çà", "１２", "1-3", "Zoé"];
        assert_eq!(typed.map(line), ["give up", "say good luck", "1234 567890", "12", "1-3", "Zoé"]);
    }

    #[test]
    fn an_address_alone_is_a_lobby_and_a_code_alone_is_a_mistake() {
        for text in ["192.168.1.5", "ws://[::1]:2000/ws", "laptop"] {
            assert!(matches!(destination(text), Ok(Destination::Lobby(_))), "{text}");
        }
        assert!(matches!(destination("laptop kq7m2x"), Ok(Destination::Room(_))));
        assert_eq!(destination("KQ7 M2X").err(), Some(InviteError::Incomplete));
    }

    #[test]
    fn a_listen_address_may_leave_out_either_half() {
        let parsed = ["localhost:0", "::1", ":2000"].map(|text| listen_address(text).unwrap().to_string());
        assert_eq!(parsed, ["127.0.0.1:0", "[::1]:1962", "0.0.0.0:2000"]);
    }
}
