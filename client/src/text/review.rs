//! Reviews and problems.

use protocol::{Advice, Moment, Order, Review, Seat, Square};
use words::{Label, say};

use super::two;

pub const NOTHING_TO_SHOW: Label = Label("review-nothing");
pub const PRACTICE: Label = Label("practice-about");

pub fn name(review: &Review, seat: Seat) -> String {
    room::name::shown(&review.names[seat])
}

/// The variant for a player's luck, which is told if there was much of it.
pub fn luck(review: &Review, seat: Seat) -> &'static str {
    match review.luck[seat] {
        ..=-20 => "bad",
        20.. => "good",
        _ => "even",
    }
}

/// The idea that the viewer missed most, as a heading and a tip. Anyone else hears of each player's.
pub fn missed(review: &Review, me: Option<Seat>) -> Vec<(String, String)> {
    let idea = |seat: Seat| {
        let tip = review.missed[seat].as_ref()?;
        let heading =
            say!("review-tip", is_you = me.is_some(), name = name(review, seat), title = &tip.title);
        Some((heading, tip.text.to_string()))
    };
    Seat::BOTH.into_iter().filter(|&seat| me.is_none_or(|me| me == seat)).filter_map(idea).collect()
}

/// The graph, for those who cannot see one.
pub fn chances(review: &Review) -> Vec<String> {
    let levels = review.chances.chunk_by(|a, b| a.level == b.level).filter_map(|level| {
        let all = level.iter().map(|it| it.of_a);
        let last = level.last()?;
        let low = all.clone().min()?;
        let high = all.max()?;
        Some(say!("review-level-chances", level = last.level, low, high, last = last.of_a))
    });
    [say!("review-chances", name = name(review, Seat::A))].into_iter().chain(levels).collect()
}

/// Whose order it is, and with what.
pub fn situation(Moment { race, next, .. }: &Moment) -> String {
    let ship = next.seat;
    let other = ship.other();
    let turn = say!("study-turn", ship, orders = next.orders.unwrap_or(1));
    let missiles =
        race.missiles.map(|left| say!("study-missiles", ship, own = left[ship], other, others = left[other]));
    two(turn, missiles)
}

pub fn order(order: Order) -> String {
    match order {
        Order::Sail(way) => say!("study-order-sail", way),
        Order::Launch(Square(row, column)) => say!("study-order-launch", row, column),
    }
}

/// A turn's orders, as they are typed.
pub fn turn(advice: &Advice) -> String {
    let first = order(advice.order);
    advice.then.map_or(first.clone(), |then| say!("study-orders", first, second = order(then)))
}
