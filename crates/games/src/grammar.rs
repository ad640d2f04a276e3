//! Numbers, plurals, lists, and the words for ships and directions.

use protocol::{Direction, Seat};

/// Writes a number with commas between the thousands.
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

/// Joins items as in "a, b or c".
pub fn list(mut items: Vec<String>, joiner: &str) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joiner} {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

pub fn letter(seat: Seat) -> &'static str {
    ["A", "B"][seat]
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}
