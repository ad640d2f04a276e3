//! The turns, levels and score of Missile Crisis, which every rule set shares.

use std::borrow::Cow;

use protocol::{Action, Direction, Happening, Next, Order, Race, RaceTerms, Reason, Refusal, Seat, Square};
use smallvec::smallvec;
use words::{Words, words};

use crate::board::{Board, CLOSED};
use crate::islands::{self, Seed};
use crate::position::Position;
use crate::rules::{self, RuleSet};
use crate::{Few, PlayStatus, Ruling, launch};

/// Plays a match on the given terms. It holds what is fixed for the match, and is passed the [`Race`] so far.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub terms: RaceTerms,
    pub rules: &'static RuleSet,
    pub seed: Seed,
}

impl Engine {
    /// Refuses a rule set that this version does not know.
    pub fn new(terms: RaceTerms, seed: Seed) -> Result<Self, Refusal> {
        let rules = rules::find(terms.rules)
            .ok_or_else(|| Refusal::new(Reason::UnsupportedRules, words!("refusal-newer-rules")))?;
        Ok(Self { terms, rules, seed })
    }

    pub fn start(&self) -> Ruling {
        self.start_level(self.terms.from, Few::new())
    }

    /// How many moves or orders `die` would give `seat` now.
    pub fn orders(&self, race: &Race, seat: Seat, die: u8) -> u8 {
        // An untouched board shows the opening throw: under rules where it differs, every later throw gives an order.
        let is_opening_throw = seat == self.first_thrower(race.level)
            && race.paths.iter().all(|path| path.len() == 1)
            && !race.board.iter().any(|row| row.contains(CLOSED));
        (self.rules.orders)(die, is_opening_throw)
    }

    pub fn roll(&self, race: &Race, seat: Seat, die: u8) -> Ruling {
        let rolled = Happening::Rolled { seat, die, throw: race.throw + 1 };
        self.continue_turn(race, seat, self.orders(race, seat, die), rolled)
    }

    /// Spends the six or the order that `next` awaits.
    pub fn give(&self, race: &Race, next: &Next, order: Order) -> Result<Ruling, Refusal> {
        let seat = next.seat;
        let no_way = || illegal(words!("refusal-no-way", has_missiles = self.rules.has_missiles()));
        let position = Position::read(self.terms.goal, race).ok_or_else(no_way)?;
        let what = match order {
            Order::Launch(_) if missiles_left(race, seat) == 0 => {
                return Err(illegal(words!("refusal-no-missiles-left")));
            }
            Order::Launch(target) => {
                launch::check_target(&position, target)?;
                Happening::Launched { seat, target }
            }
            Order::Sail(direction) => {
                let to = position.sail(seat, direction).ok_or_else(no_way)?;
                if !directions(self.rules, race, &position, seat).any(|legal| legal == direction) {
                    return Err(illegal(words!("refusal-no-fuel")));
                }
                let moved = Happening::Moved { seat, direction, to };
                if to == position.board.goal(self.terms.goal, seat) {
                    return Ok(self.win_level(race, seat, moved));
                }
                moved
            }
        };
        Ok(self.continue_turn(race, seat, next.orders.unwrap_or(1).saturating_sub(1), what))
    }

    /// The `level_started` of `level`.
    pub fn opening(&self, level: u8) -> Happening {
        let board = Board::new(level);
        let islands = islands::draw(&self.seed, board, (self.rules.islands)(board.level()));
        let carriers = Seat::BOTH.map(|seat| board.harbour(seat));
        let missiles = self.rules.missiles.map(|at_start_of| [at_start_of(level); 2]);
        Happening::LevelStarted { level, board: board.rows(&islands), carriers, missiles }
    }

    pub fn first_thrower(&self, level: u8) -> Seat {
        if level.abs_diff(self.terms.from).is_multiple_of(2) { Seat::A } else { Seat::B }
    }

    /// Has `seat` give its next order after `what`, or passes the turn if it has none.
    fn continue_turn(&self, race: &Race, seat: Seat, orders: u8, what: Happening) -> Ruling {
        let order = if orders > 0 { self.next_order(race, seat, orders, &what) } else { None };
        let next = order.unwrap_or(Next::new(seat.other(), Action::Roll));
        Ruling { happenings: smallvec![what], status: PlayStatus::Awaiting(next) }
    }

    /// The order that is awaited after `what`, with the choices that it has.
    fn next_order(&self, race: &Race, seat: Seat, orders: u8, what: &Happening) -> Option<Next> {
        // A throw leaves the board as it is, so it needs no copy.
        let mut race = Cow::Borrowed(race);
        if !matches!(what, Happening::Rolled { .. }) {
            apply(race.to_mut(), what);
        }
        let position = Position::read(self.terms.goal, &race)?;
        let mut next = Next::new(seat, self.rules.earns);
        next.directions = Some(directions(self.rules, &race, &position, seat).collect());
        if next.action == Action::Order {
            next.orders = Some(orders);
            if missiles_left(&race, seat) > 0 {
                next.protected = launch::protected(&position);
            }
        }
        Some(next)
    }

    /// Scores the level that `cause` won for `seat`, and starts the next or ends the match.
    fn win_level(&self, race: &Race, seat: Seat, cause: Happening) -> Ruling {
        let mut score = race.score;
        score[seat] += 1;
        let happenings = smallvec![cause, Happening::LevelWon { level: race.level, seat, score }];
        let levels_left = self.terms.to.saturating_sub(race.level);
        let is_decided = self.rules.ends_when_decided && score[0].abs_diff(score[1]) > levels_left;
        if levels_left > 0 && !is_decided {
            return self.start_level(race.level + 1, happenings);
        }
        let winner = Seat::BOTH.into_iter().find(|&seat| score[seat] > score[seat.other()]);
        Ruling { happenings, status: PlayStatus::Over { winner } }
    }

    fn start_level(&self, level: u8, mut happenings: Few<Happening>) -> Ruling {
        happenings.push(self.opening(level));
        Ruling {
            happenings,
            status: PlayStatus::Awaiting(Next::new(self.first_thrower(level), Action::Roll)),
        }
    }
}

pub fn missiles_left(race: &Race, seat: Seat) -> u8 {
    race.missiles.map_or(0, |left| left[seat])
}

/// How many more moves `seat` may make in any direction, under rules that limit them.
pub fn fuel_left(rules: &RuleSet, race: &Race, seat: Seat) -> Option<u8> {
    let moves = u8::try_from(race.paths[seat].len().saturating_sub(1)).unwrap_or(u8::MAX);
    Some(rules.fuel?.saturating_sub(moves))
}

/// The moves that `seat` may make.
pub fn directions(
    rules: &RuleSet,
    race: &Race,
    position: &Position,
    seat: Seat,
) -> impl Iterator<Item = Direction> {
    let has_fuel = fuel_left(rules, race, seat) != Some(0);
    position.directions(seat).filter(move |&direction| has_fuel || position.is_nearer(seat, direction))
}

fn illegal(message: impl Into<Words>) -> Refusal {
    Refusal::new(Reason::IllegalMove, message)
}

/// Takes in one happening. That needs no rule set, so a client can follow one that it does not know.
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
            if let Some(left) = &mut race.missiles {
                left[*seat] = left[*seat].saturating_sub(1);
            }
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

    fn play(race: &mut Race, step: Ruling) -> PlayStatus {
        step.happenings.iter().for_each(|what| apply(race, what));
        step.status
    }

    /// Follows every throw of a level through the rules, merging equal positions, with both sailing straight.
    /// Gives the first thrower's chance to win and the mean number of throws.
    fn odds(level: u8) -> (f64, f64) {
        let engine = Engine::new(RaceTerms::levels(level, level), Seed::default()).unwrap();
        let mut opening = Race::default();
        play(&mut opening, engine.start());
        let mut positions = vec![(opening, Seat::A, 1.0)];
        let mut wins = 0.0;
        let mut throws = 0.0;
        while !positions.is_empty() {
            let mut after = HashMap::new();
            for (race, seat, chance) in positions {
                throws += chance;
                for (die, chance) in [(1, chance * 5.0 / 6.0), (6, chance / 6.0)] {
                    let mut race = race.clone();
                    let rolled = engine.roll(&race, seat, die);
                    let mut status = play(&mut race, rolled);
                    if matches!(&status, PlayStatus::Awaiting(next) if next.action == Action::Move) {
                        let moved = engine
                            .give(&race, &six(seat), Order::Sail([Direction::Down, Direction::Up][seat]))
                            .unwrap();
                        status = play(&mut race, moved);
                    }
                    match status {
                        PlayStatus::Over { winner } => wins += chance * f64::from(winner == Some(Seat::A)),
                        PlayStatus::Awaiting(next) => {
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
        let engine = Engine::new(terms, Seed::default()).unwrap();
        let mut race = Race::default();
        play(&mut race, engine.start());
        for (seat, direction) in [(Seat::A, Direction::Down), (Seat::B, Direction::Up)] {
            let moved = engine.give(&race, &six(seat), Order::Sail(direction)).unwrap();
            play(&mut race, moved);
        }
        assert_eq!(
            (Seat::BOTH.map(|seat| race.carrier(seat)), race.score),
            ([Some(Square(1, 2)); 2], [0, 0])
        );

        let won = engine.give(&race, &six(Seat::A), Order::Sail(Direction::Down)).unwrap();
        assert_eq!(play(&mut race, won), PlayStatus::Awaiting(Next::new(Seat::B, Action::Roll)));
        assert_eq!((race.level, race.score), (2, [1, 0]));
    }
}
