//! Answers questions about a position, for a player who cannot see the board. It needs no table.

use games::board::{Board, CLOSED, LAND, WATER};
use games::outlook::routes;
use games::race::fuel_left;
use games::rules;
use protocol::{Direction, Goal, Next, Race, RaceTerms, Seat, Square};
use words::{commas, or, say, sentences};

use crate::table::{heading, squares, targets};
use crate::text::{self, parse, two};

/// The lines that answer a question, or what was wrong with it.
type Reply = Result<Vec<String>, String>;

pub struct Lookout<'a> {
    pub terms: RaceTerms,
    pub race: &'a Race,
    /// The seat of whoever asks, if they have one.
    pub seat: Option<Seat>,
    pub next: Option<&'a Next>,
}

impl Lookout<'_> {
    /// Answers `where`, `look` and `look 5 4`, which anyone may ask. `None` for any other line.
    pub fn describe(&self, line: &str) -> Option<Reply> {
        match line {
            "where" => Some(Ok(self.ships())),
            "look" | "look around" | "look round" => Some(Ok(self.surroundings())),
            _ => Some(square_in(line.strip_prefix("look")?, "look").and_then(|square| self.square(square))),
        }
    }

    /// Answers `targets` and `aim 5 4`. `None` for any other line.
    pub fn advise(&self, line: &str) -> Option<Reply> {
        match line {
            "targets" => Some(Ok(self.targets())),
            _ => Some(square_in(line.strip_prefix("aim")?, "aim").and_then(|square| self.aim(square))),
        }
    }

    /// Both ships, the asker's first, with their ways and their goals.
    fn ships(&self) -> Vec<String> {
        let board = Board::new(self.race.level);
        let mut lines = Vec::new();
        for seat in self.seats() {
            let Some(at) = self.race.carrier(seat) else { continue };
            let ship =
                say!("board-ship-at", is_you = self.seat == Some(seat), ship = seat, square = place(at));
            lines.push(two(ship, way(self.terms, self.race, seat)));
        }
        let goal = |seat| place(board.goal(self.terms.goal, seat));
        let square = place(board.strait());
        lines.push(match self.terms.goal {
            Goal::Strait => say!("board-goal", square),
            _ => say!("board-goals", square, first = goal(Seat::A), second = goal(Seat::B)),
        });
        lines
    }

    /// What is next to each ship, and what is in the way in each ocean.
    fn surroundings(&self) -> Vec<String> {
        let round_ship = |seat| {
            let at = self.race.carrier(seat)?;
            Some(say!("board-round-ship", ship = seat, square = place(at), neighbours = self.neighbours(at)))
        };
        let oceans = self.seats().map(|seat| self.ocean(seat));
        self.seats().into_iter().filter_map(round_ship).chain(oceans).collect()
    }

    fn ocean(&self, seat: Seat) -> String {
        let board = Board::new(self.race.level);
        let strait = board.strait().0;
        let rows = [0..=strait.saturating_sub(1), strait + 1..=2 * strait][seat].clone();
        let list = |wanted: char| {
            let is_wanted = |&(square, terrain): &(Square, char)| {
                terrain == wanted && rows.contains(&square.0) && board.is_water(square)
            };
            let places: Vec<_> = squares(self.race).filter(is_wanted).map(|it| place(it.0)).collect();
            (places.len(), places.join("; "))
        };
        let ocean = say!("board-ocean", ship = seat, first = rows.start(), last = rows.end());
        let (count, squares) = list(LAND);
        let islands = say!("board-islands", count, squares);
        let (count, squares) = list(CLOSED);
        sentences([ocean, islands, say!("board-closed", count, squares)]).into()
    }

    fn square(&self, square @ Square(row, column): Square) -> Reply {
        let last_row = self.race.board.len().saturating_sub(1);
        let last_column = self.race.board.first().map_or(0, String::len).saturating_sub(1);
        if usize::from(row) > last_row || usize::from(column) > last_column {
            return Err(say!("board-beyond", row = last_row, column = last_column));
        }
        let board = Board::new(self.race.level);
        let mut sea = (0..=u8::MAX).filter(|&column| board.is_water(Square(row, column)));
        let span = match (sea.next(), sea.next_back()) {
            (Some(first), Some(last)) => say!("board-row-span", first, last),
            (only, _) => say!("board-row-narrow", column = only.unwrap_or_default()),
        };
        let neighbours = self.neighbours(square);
        let look = say!("board-look", row, column, contents = self.contents(square), neighbours);
        Ok(vec![two(look, span)])
    }

    fn neighbours(&self, Square(row, column): Square) -> String {
        let side = |direction| {
            let beside = match direction {
                Direction::Up => Square(row.wrapping_sub(1), column),
                Direction::Down => Square(row.wrapping_add(1), column),
                Direction::Left => Square(row, column.wrapping_sub(1)),
                Direction::Right => Square(row, column.wrapping_add(1)),
            };
            say!("board-neighbour", direction = text::direction(direction), contents = self.contents(beside))
        };
        commas(Direction::ALL.map(side)).into()
    }

    /// What a square is, and any ship on it. All that is beyond the coast is land.
    fn contents(&self, square: Square) -> String {
        let board = Board::new(self.race.level);
        let whose = |spot: &dyn Fn(Seat) -> Square| {
            Seat::BOTH.into_iter().find(|&it| spot(it) == square).map(text::letter)
        };
        let (terrain, ship) = match squares(self.race).find(|it| it.0 == square).map(|it| it.1) {
            _ if square == board.strait() => ("strait", ""),
            _ if let Some(ship) = whose(&|seat| board.harbour(seat)) => ("harbour", ship),
            Some(WATER) if let Some(ship) = whose(&|seat| board.goal(self.terms.goal, seat)) => {
                ("goal", ship)
            }
            Some(WATER) => ("water", ""),
            Some(CLOSED) => ("closed", ""),
            _ if board.is_water(square) => ("island", ""),
            _ => ("land", ""),
        };
        let ships = match Seat::BOTH.map(|seat| self.race.carrier(seat) == Some(square)) {
            [true, true] => "both",
            [true, false] => "A",
            [false, true] => "B",
            [false, false] => "none",
        };
        say!("board-contents", ships, terrain = say!("board-terrain", terrain, ship))
    }

    fn aim(&self, target: Square) -> Reply {
        self.race.missiles.ok_or(say!("aim-no-missiles"))?;
        Ok(vec![say!("aim-there", effect = text::launch_effect(self.terms.goal, self.race, target)?)])
    }

    fn targets(&self) -> Vec<String> {
        let own_turn = self.next.filter(|next| Some(next.seat) == self.seat);
        let targets = own_turn.map_or(Vec::new(), |next| targets(self.race, next));
        let row = |squares: &[Square]| {
            say!("aim-targets", row = squares[0].0, columns = or(squares.iter().map(|square| square.1)))
        };
        if targets.is_empty() {
            return vec![say!("aim-cannot-launch")];
        }
        targets.chunk_by(|a, b| a.0 == b.0).map(row).collect()
    }

    fn seats(&self) -> [Seat; 2] {
        self.seat.map_or(Seat::BOTH, |seat| [seat, seat.other()])
    }
}

/// A ship's way to its goal: "A has 7 moves to go: down 2, left 1, down 4."
pub fn way(terms: RaceTerms, race: &Race, seat: Seat) -> Option<String> {
    let route = &routes(terms.goal, race)?[seat];
    let steps = [race.carrier(seat)?].into_iter().chain(route.iter().copied()).zip(route);
    let headings: Vec<_> = steps.filter_map(|(from, &to)| heading(race, from, to)).collect();
    let legs = headings
        .chunk_by(|a, b| a == b)
        .map(|leg| say!("board-leg", direction = text::direction(leg[0]), count = leg.len()));
    let way = say!("board-way", ship = seat, count = route.len(), legs = commas(legs));
    let fuel = rules::find(terms.rules).and_then(|rules| fuel_left(rules, race, seat));
    let fuel = fuel.map(|count| say!("board-fuel", count));
    (!route.is_empty()).then(|| two(way, fuel))
}

pub fn place(Square(row, column): Square) -> String {
    say!("board-square", row, column)
}

/// The square after a command, also in the words that the answers use: "look at row 5, column 4".
fn square_in(words: &str, command: &str) -> Result<Square, String> {
    let numbers = words.replace(char::is_alphabetic, " ");
    parse::square(&numbers).map_err(|_| say!("board-give-square", command))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// B's answer on level 6, where A has sailed one square and has closed water ahead and an island beside it.
    fn ask(line: &str, goal: Goal) -> String {
        let mut board = Board::new(6).rows(&[Square(1, 8), Square(11, 8)]);
        board[2].replace_range(7..8, "x");
        let race = serde_json::json!({
            "level": 6, "board": board, "paths": [[[0, 7], [1, 7]], [[12, 7]]], "score": [0, 0], "throw": 2,
            "missiles": [3, 2],
        });
        let race = serde_json::from_value(race).unwrap();
        let terms = RaceTerms { goal, ..rules::ISLANDS.usual_terms() };
        let lookout = Lookout { terms, race: &race, seat: Some(Seat::B), next: None };
        let answer = lookout.describe(line).or_else(|| lookout.advise(line)).unwrap();
        answer.map_or_else(|why| why, |lines| lines.join("\n"))
    }

    #[test]
    fn the_whole_board_can_be_heard() {
        let lines = [
            "where",
            "look",
            "look 1 6",
            "look at row 1, column 8",
            "look 6 7",
            "look 0 0",
            "look 13 0",
            "look 255 255",
            "look 5",
            "aim 10 7",
            "targets",
        ];
        let mut heard = lines.map(|line| format!("> {line}\n{}\n", ask(line, Goal::Strait))).concat();
        heard += &["where", "look 6 7"]
            .map(|line| format!("> {line}, crossing\n{}\n", ask(line, Goal::Crossing)))
            .concat();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!("lookout", heard);
        });
    }
}
