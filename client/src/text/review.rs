//! Reviews and problems.

use protocol::{Mistake, Order, Problem, Review, Seat, Square};

use super::{count, direction, letter};

pub const POINT: &str = "Each 1% that the chance to win moved is a point.";

pub fn name(review: &Review, seat: Seat) -> String {
    room::name::shown(&review.names[seat])
}

/// What the dice and the orders did for one player.
pub fn luck_and_play(review: &Review, seat: Seat) -> String {
    let points = |points: i16| count(points.unsigned_abs(), "point");
    let luck = match review.luck[seat] {
        -7..=7 => "The dice were about even".into(),
        gain @ 0.. => format!("Lucky dice gave {}", points(gain)),
        loss => format!("Unlucky dice cost {}", points(loss)),
    };
    match review.play[seat] {
        0.. => format!("{luck}. The orders gave nothing away."),
        loss => format!("{luck}. The orders gave away {}.", points(loss)),
    }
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

pub fn mistakes(review: &Review) -> String {
    match review.mistakes.len() {
        0 => "No order cost enough to be worth showing.".into(),
        many => format!("{} could have been better.", count(many as u64, "order")),
    }
}

pub fn mistake_prompt(review: &Review, mistake: &Mistake, me: Option<Seat>) -> String {
    let seat = mistake.problem.moment.next.seat;
    let who = if me == Some(seat) { "You".into() } else { name(review, seat) };
    format!("{who} (ship {}) had a better order here. Can you find it?", letter(seat))
}

/// Whose order it is, and with what.
pub fn situation(Problem { moment: protocol::Moment { race, next, .. }, .. }: &Problem) -> String {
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
