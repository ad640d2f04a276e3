//! Reviews and problems.

use protocol::{Advice, Moment, Order, Review, Seat, Square};

use super::{count, direction, letter};

pub const NOTHING_TO_SHOW: &str = "No turn cost enough to be worth showing.";
pub const PRACTICE: &str = "Practice against the computer. It counts for nothing.";

pub fn name(review: &Review, seat: Seat) -> String {
    room::name::shown(&review.names[seat])
}

/// How well a player played, and their luck if there was much of it.
pub fn quality(review: &Review, seat: Seat) -> String {
    let luck = match review.luck[seat] {
        ..=-20 => ", with unlucky dice",
        20.. => ", with lucky dice",
        _ => "",
    };
    match review.quality[seat] {
        Some(quality) => format!("played {quality} out of 100{luck}."),
        None => "had too few choices to be scored.".into(),
    }
}

/// The idea that the viewer missed most, as a heading and a tip. Anyone else hears of each player's.
pub fn missed(review: &Review, me: Option<Seat>) -> Vec<(String, String)> {
    let idea = |seat: Seat| {
        let tip = review.missed[seat].as_ref().filter(|_| me.is_none_or(|me| me == seat))?;
        let who = if me.is_some() { "you".into() } else { name(review, seat) };
        Some((format!("A tip for {who}: {}", tip.title), tip.text.to_string()))
    };
    Seat::BOTH.into_iter().filter_map(idea).collect()
}

/// The graph, for those who cannot see one.
pub fn chances(review: &Review) -> Vec<String> {
    let levels = review.chances.chunk_by(|a, b| a.level == b.level).filter_map(|level| {
        let all = level.iter().map(|it| it.of_a);
        let last = level.last()?;
        let low = all.clone().min()?;
        let high = all.max()?;
        Some(format!("Level {}: between {low}% and {high}%, and {}% at its end.", last.level, last.of_a))
    });
    [format!("{}'s chance to win the match:", name(review, Seat::A))].into_iter().chain(levels).collect()
}

/// Whose order it is, and with what.
pub fn situation(Moment { race, next, .. }: &Moment) -> String {
    let ship = letter(next.seat);
    let other = next.seat.other();
    let missiles = race.missiles.map(|left| {
        let own = count(left[next.seat], "missile");
        format!(" {ship} has {own}, and {} has {}.", letter(other), left[other])
    });
    let orders = count(next.orders.unwrap_or(1), "order");
    format!("It is {ship}'s turn, with {orders} left.{}", missiles.unwrap_or_default())
}

pub fn order(order: Order) -> String {
    match order {
        Order::Sail(way) => format!("sail {}", direction(way)),
        Order::Launch(Square(row, column)) => format!("launch {row} {column}"),
    }
}

/// A turn's orders, as they are typed.
pub fn turn(advice: &Advice) -> String {
    advice.orders().into_iter().map(order).collect::<Vec<_>>().join(", then ")
}
