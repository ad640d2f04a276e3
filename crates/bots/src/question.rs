//! What a bot is asked, and what it may answer. Each question is whole, so a bot need remember nothing.

use games::launch::check_target;
use games::mastermind::check_guess;
use games::position::Position;
use games::race::missiles_left;
use protocol::{Action, CodeTerms, Direction, Guess, Moment, Order, Rules, Seat, Square};
use room::{Act, Room};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fault::{Fault, quote};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Question {
    MissileCrisis(Box<RaceQuestion>),
    Mastermind {
        #[serde(flatten)]
        terms: CodeTerms,
        guesses: Vec<Guess>,
        seed: u32,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct RaceQuestion {
    rules: Rules,
    board: Vec<String>,
    you: AskedShip,
    other: AskedShip,
    orders: u8,
    directions: Vec<Direction>,
    targets: Vec<Square>,
    /// The direction of the first square of the bot's own route.
    onward: Direction,
    seed: u32,
    #[serde(skip)]
    pub moment: Moment,
    #[serde(skip)]
    position: Position,
}

#[derive(Clone, Debug, Serialize)]
struct AskedShip {
    ship: Square,
    goal: Square,
    missiles: u8,
    route: Vec<Square>,
}

/// An answer as it is printed. Other fields are ignored.
#[derive(Deserialize)]
struct PrintedAnswer {
    sail: Option<Direction>,
    launch: Option<[i64; 2]>,
    guess: Option<Vec<i64>>,
}

impl Question {
    /// The question for whoever the room awaits, unless it awaits a throw or nothing. `seed` is for a bot's own dice.
    pub fn of(room: &Room, seed: u32) -> Option<Self> {
        let next = room.next.clone()?;
        match next.action {
            Action::Guess => Some(Self::Mastermind {
                terms: room.terms.code()?,
                guesses: room.guesses.clone().unwrap_or_default(),
                seed,
            }),
            Action::Move | Action::Order => {
                let moment = Moment { terms: room.terms.race()?, race: room.race.clone()?, next };
                Some(Self::MissileCrisis(Box::new(RaceQuestion::new(moment, seed)?)))
            }
            Action::Roll | Action::Unknown => None,
        }
    }

    /// The question as a bot reads it, with its end of line.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }

    /// The act, if there is no choice to make.
    pub fn only_answer(&self) -> Option<Act> {
        match self {
            Self::MissileCrisis(race) if race.directions.len() == 1 && race.targets.is_empty() => {
                race.directions.first().map(|&direction| Act::Order(Order::Sail(direction)))
            }
            _ => None,
        }
    }

    /// The legal act that a bot's line stands for.
    pub fn read_answer(&self, line: &str) -> Result<Act, Fault> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let json = match serde_json::from_str(line) {
            Ok(json @ Value::Object(_)) => json,
            _ if line.starts_with('{') && ["sail", "launch", "guess"].iter().any(|it| line.contains(it)) => {
                return Err(Fault::NotJson(quote(line)));
            }
            _ if line
                .find('{')
                .is_some_and(|start| start > 0 && self.read_answer(&line[start..]).is_ok()) =>
            {
                return Err(Fault::Prompt(quote(line)));
            }
            _ => return Err(Fault::Stray(quote(line))),
        };
        // A number that does not fit is off every board, and in no code.
        let small = |number: i64| u8::try_from(number).unwrap_or(u8::MAX);
        let act = match (self, serde_json::from_value(json)) {
            (Self::MissileCrisis(race), Ok(PrintedAnswer { sail: Some(direction), launch: None, .. })) => {
                race.sail(direction)
            }
            (
                Self::MissileCrisis(race),
                Ok(PrintedAnswer { launch: Some([row, column]), sail: None, .. }),
            ) => race.launch(Square(small(row), small(column))),
            (Self::Mastermind { terms, .. }, Ok(PrintedAnswer { guess: Some(code), .. })) => {
                let code = Vec::from_iter(code.into_iter().map(small));
                check_guess(*terms, &code).map(|()| Act::Guess(code)).map_err(|why| why.message.english())
            }
            _ => return Err(Fault::Misshapen { line: quote(line), example: self.example() }),
        };
        act.map_err(|why| Fault::Illegal { line: quote(line), why })
    }

    fn example(&self) -> &'static str {
        match self {
            Self::MissileCrisis(_) => r#"{"sail": "D"}, with U, D, L or R, or like {"launch": [3, 7]}"#,
            Self::Mastermind { .. } => r#"{"guess": [1, 1, 2, 2]}"#,
        }
    }
}

impl RaceQuestion {
    fn new(moment: Moment, seed: u32) -> Option<Self> {
        let Moment { terms, race, next } = &moment;
        let position = Position::read(terms.goal, race)?;
        let ship = |seat: Seat| {
            let goal = position.board.goal(terms.goal, seat);
            Some(AskedShip {
                ship: position.carrier(seat),
                goal,
                missiles: missiles_left(race, seat),
                route: position.route(seat)?,
            })
        };
        let you = ship(next.seat)?;
        let mut targets = Vec::new();
        if you.missiles > 0 {
            for seat in Seat::BOTH {
                let cells = position.ships[seat].targets(position.board).cells();
                targets.extend(cells.map(|cell| position.board.square(seat, cell)));
            }
        }
        targets.sort_by_key(|&Square(row, column)| (row, column));
        Some(Self {
            rules: terms.rules,
            board: race.board.clone(),
            other: ship(next.seat.other())?,
            orders: next.orders.unwrap_or(1),
            directions: next.directions.clone()?,
            targets,
            onward: position.heading(next.seat, *you.route.first()?)?,
            you,
            seed,
            position,
            moment,
        })
    }

    fn sail(&self, direction: Direction) -> Result<Act, String> {
        if self.directions.contains(&direction) {
            return Ok(Act::Order(Order::Sail(direction)));
        }
        let why = match self.position.sail(self.moment.next.seat, direction) {
            Some(_) => "The fuel is gone, so the ship may only sail nearer.",
            None => "There is no open water that way.",
        };
        Err(format!("{why} The question's directions are {}.", serde_json::json!(self.directions)))
    }

    fn launch(&self, target: Square) -> Result<Act, String> {
        if self.you.missiles == 0 {
            return Err("The bot has no missiles, so the question has no targets.".into());
        }
        check_target(&self.position, target)
            .map_err(|why| format!("{why} The question's targets are the legal ones."))?;
        Ok(Act::Order(Order::Launch(target)))
    }
}
