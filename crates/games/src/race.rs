//! The turns, levels and score of Missile Crisis, under either rule set.

use std::cmp::Ordering;

use protocol::{Action, Direction, Happening, Next, Race, RaceTerms, Reason, Refusal, Rules, Seat, Square};

use crate::board::Board;
use crate::chart::{CLOSED, Chart};
use crate::{Ruling, Then, missiles};

pub const SIDES: u8 = 6;
/// The throw that earns a move under the classic rules.
pub const SIX: u8 = 6;

pub fn start(terms: RaceTerms) -> Ruling {
    start_level(terms, terms.from, Vec::new())
}

/// How many orders `die` would give `seat` now. Under the classic rules an order is always a move.
pub fn orders(terms: RaceTerms, race: &Race, seat: Seat, die: u8) -> u8 {
    if terms.rules != Rules::Missiles {
        return (die == SIX).into();
    }
    // Every other throw gives an order, and every order leaves a mark.
    let is_opening = seat == first_thrower(terms, race.level)
        && race.paths.iter().all(|path| path.len() == 1)
        && !race.board.iter().any(|row| row.contains(CLOSED));
    missiles::orders(die, is_opening)
}

pub fn roll(terms: RaceTerms, race: &Race, seat: Seat, die: u8) -> Ruling {
    let rolled = Happening::Rolled { seat, die, throw: race.throw + 1 };
    go_on(terms, race, seat, orders(terms, race, seat, die), rolled)
}

/// Spends the order that `next` awaits on a launch.
pub fn launch(terms: RaceTerms, race: &Race, next: &Next, target: Square) -> Result<Ruling, Refusal> {
    let seat = next.seat;
    let chart = Chart::read(terms.goal, race).filter(|_| missiles_left(race, seat) > 0);
    let chart = chart.ok_or_else(|| illegal("You have no missiles left. Sail instead."))?;
    missiles::check_target(&chart, target)?;
    Ok(go_on(terms, race, seat, orders_after(next), Happening::Launched { seat, target }))
}

/// Spends the six or the order that `next` awaits on a move.
pub fn sail(terms: RaceTerms, race: &Race, next: &Next, direction: Direction) -> Result<Ruling, Refusal> {
    let seat = next.seat;
    let to =
        Chart::read(terms.goal, race).and_then(|chart| chart.sail(seat, direction)).ok_or_else(|| {
            illegal(match terms.rules {
                Rules::Missiles => "There is no open water that way. You keep your order: pick another way.",
                _ => "There is no water that way. You keep your six: pick another way.",
            })
        })?;
    let moved = Happening::Moved { seat, direction, to };
    if to != Board::new(race.level).goal(terms.goal, seat) {
        return Ok(go_on(terms, race, seat, orders_after(next), moved));
    }

    let mut happenings = vec![moved];
    let mut score = race.score;
    score[seat] += 1;
    happenings.push(Happening::LevelWon { level: race.level, seat, score });
    if race.level < terms.to {
        return Ok(start_level(terms, race.level + 1, happenings));
    }
    Ok(Ruling { happenings, then: Then::GameOver { winner: leader(score) } })
}

pub fn leader(score: [u8; 2]) -> Option<Seat> {
    match score[0].cmp(&score[1]) {
        Ordering::Greater => Some(Seat::A),
        Ordering::Less => Some(Seat::B),
        Ordering::Equal => None,
    }
}

pub fn missiles_left(race: &Race, seat: Seat) -> u8 {
    race.missiles.map_or(0, |left| left[seat])
}

pub fn first_thrower(terms: RaceTerms, level: u8) -> Seat {
    if level.abs_diff(terms.from).is_multiple_of(2) { Seat::A } else { Seat::B }
}

fn orders_after(next: &Next) -> u8 {
    next.orders.unwrap_or(1).saturating_sub(1)
}

fn illegal(message: &str) -> Refusal {
    Refusal::new(Reason::IllegalMove, message)
}

/// After `what`, `seat` gives its next order, or the turn passes if it has none.
fn go_on(terms: RaceTerms, race: &Race, seat: Seat, orders: u8, what: Happening) -> Ruling {
    let offer = || {
        let mut race = race.clone();
        apply(&mut race, &what);
        let chart = Chart::read(terms.goal, &race)?;
        let mut next = Next::new(seat, Action::Move);
        next.directions = Some(chart.directions(seat).collect());
        if terms.rules == Rules::Missiles {
            (next.action, next.orders) = (Action::Order, Some(orders));
            next.protected = (missiles_left(&race, seat) > 0).then(|| missiles::protected(&chart)).flatten();
        }
        Some(next)
    };
    let next = (orders > 0).then(offer).flatten().unwrap_or(Next::new(seat.other(), Action::Roll));
    Ruling { happenings: vec![what], then: Then::Await(next) }
}

fn start_level(terms: RaceTerms, level: u8, mut happenings: Vec<Happening>) -> Ruling {
    let board = Board::new(level);
    let carriers = Seat::BOTH.map(|seat| board.harbour(seat));
    let missiles = (terms.rules == Rules::Missiles).then(|| [missiles::stock(level); 2]);
    happenings.push(Happening::LevelStarted { level, board: board.rows(), carriers, missiles });
    Ruling { happenings, then: Then::Await(Next::new(first_thrower(terms, level), Action::Roll)) }
}

pub fn apply(race: &mut Race, what: &Happening) {
    match what {
        Happening::LevelStarted { level, board, carriers, missiles } => {
            race.missiles = *missiles;
            race.level = *level;
            race.board.clone_from(board);
            race.paths = carriers.map(|harbour| vec![harbour]);
        }
        Happening::Rolled { throw, .. } => race.throw = *throw,
        Happening::Moved { seat, to, .. } => race.paths[*seat].push(*to),
        Happening::Launched { seat, target: Square(row, column) } => {
            race.missiles.iter_mut().for_each(|left| left[*seat] = left[*seat].saturating_sub(1));
            if let Some(row) = race.board.get_mut(usize::from(*row)) {
                let close = |(at, shown)| if at == usize::from(*column) { CLOSED } else { shown };
                *row = row.chars().enumerate().map(close).collect();
            }
        }
        Happening::LevelWon { score, .. } => race.score = *score,
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use protocol::Goal;

    use super::*;

    fn six(seat: Seat) -> Next {
        Next::new(seat, Action::Move)
    }

    fn play(race: &mut Race, ruling: Ruling) -> Then {
        ruling.happenings.iter().for_each(|what| apply(race, what));
        ruling.then
    }

    /// Follows every throw of a level through the rules, merging equal positions, with both sailing straight.
    /// Gives the first thrower's chance to win and the mean number of throws.
    fn odds(level: u8) -> (f64, f64) {
        let terms = RaceTerms::levels(level, level);
        let mut opening = Race::default();
        play(&mut opening, start(terms));
        let mut positions = vec![(opening, Seat::A, 1.0)];
        let (mut wins, mut throws) = (0.0, 0.0);
        while !positions.is_empty() {
            let mut after = HashMap::new();
            for (race, seat, chance) in positions {
                throws += chance;
                for (die, chance) in [(1, chance * 5.0 / 6.0), (6, chance / 6.0)] {
                    let mut race = race.clone();
                    let rolled = roll(terms, &race, seat, die);
                    let mut then = play(&mut race, rolled);
                    if matches!(&then, Then::Await(next) if next.action == Action::Move) {
                        let moved =
                            sail(terms, &race, &six(seat), [Direction::Down, Direction::Up][seat]).unwrap();
                        then = play(&mut race, moved);
                    }
                    match then {
                        Then::GameOver { winner } => wins += chance * f64::from(winner == Some(Seat::A)),
                        Then::Await(next) => {
                            after.entry(race.paths.clone()).or_insert((race, next.seat, 0.0)).2 += chance;
                        }
                    }
                }
            }
            positions = after.into_values().filter(|position| position.2 > 1e-10).collect();
        }
        (wins, throws)
    }

    #[test]
    fn the_rules_give_the_published_odds_and_lengths() {
        let wins =
            [6.0 / 11.0, 696.0 / 1331.0, 0.5171, 0.5143, 0.5125, 0.5112, 0.5103, 0.5096, 0.5090, 0.5085];
        let throws = [6.0, 15.3, 25.2, 35.5, 46.0, 56.7, 67.4, 78.3, 89.2, 100.2];
        for (level, (wins, throws)) in (1..).zip(wins.into_iter().zip(throws)) {
            let found = odds(level);
            assert!(
                (found.0 - wins).abs() < 6e-5 && (found.1 - throws).abs() < 0.06,
                "level {level}: {found:?}"
            );
        }
    }

    #[test]
    fn a_crossing_is_won_beyond_the_strait_where_carriers_may_meet() {
        let mut terms = RaceTerms::levels(1, 2);
        terms.goal = Goal::Crossing;
        let mut race = Race::default();
        play(&mut race, start(terms));
        for (seat, direction) in [(Seat::A, Direction::Down), (Seat::B, Direction::Up)] {
            let moved = sail(terms, &race, &six(seat), direction).unwrap();
            play(&mut race, moved);
        }
        assert_eq!(
            (Seat::BOTH.map(|seat| race.carrier(seat)), race.score),
            ([Some(Square(1, 2)); 2], [0, 0])
        );

        let won = sail(terms, &race, &six(Seat::A), Direction::Down).unwrap();
        assert_eq!(play(&mut race, won), Then::Await(Next::new(Seat::B, Action::Roll)));
        assert_eq!((race.level, race.score), (2, [1, 0]));
    }
}
