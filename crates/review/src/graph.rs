//! How the chances in a match moved, and how much of that was the dice.

use protocol::{Chance, Seat};
use room::Room;

use crate::candidate::percent;
use crate::grade::Grade;

#[derive(Default)]
pub struct Graph(Vec<GraphPoint>);

/// Seat 0's chance in the match after an event.
struct GraphPoint {
    seq: u64,
    level: u8,
    of_a: f64,
    /// Whose throw led here.
    thrower: Option<Seat>,
}

impl Graph {
    /// Adds the chance in the room as it stands, if it has one.
    pub fn add(&mut self, room: &Room, thrower: Option<Seat>) {
        let Some((terms, race)) = room.terms.race().zip(room.race.as_ref()) else { return };
        let of_a = match &room.result {
            Some(end) => Some(end.winner.map_or(0.5, |winner| [1.0, 0.0][winner])),
            None => room.next.as_ref().and_then(|next| Some(captain::odds(terms, race, next)?.match_of_a)),
        };
        self.0.extend(of_a.map(|of_a| GraphPoint { seq: room.seq, level: race.level, of_a, thrower }));
    }

    /// Takes a grade's chances for the points around its turn, so that the step there is exactly what the turn cost.
    pub fn correct(&mut self, grade: &Grade) {
        for point in &mut self.0 {
            if point.seq + 1 == grade.seq {
                point.of_a = grade.match_of_a(grade.best);
            } else if (grade.seq..grade.seq + grade.orders.len() as u64).contains(&point.seq) {
                point.of_a = grade.match_of_a(grade.played);
            }
        }
    }

    /// The chance that a seat's own throws won it.
    pub fn luck(&self, seat: Seat) -> f64 {
        let throws = self.0.windows(2).filter(|pair| pair[1].thrower == Some(seat));
        throws.map(|pair| pair[1].of_a - pair[0].of_a).sum::<f64>() * [1.0, -1.0][seat]
    }

    pub fn chances(&self) -> Vec<Chance> {
        self.0
            .iter()
            .map(|&GraphPoint { seq, level, of_a, .. }| Chance { seq, level, of_a: percent(of_a) })
            .collect()
    }
}
