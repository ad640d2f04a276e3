//! The board of a race, in words and as a picture in text.

use games::board::{Board, CLOSED, LAND};
use games::outlook::routes;
use protocol::{Direction, Goal, Order, Race, Seat, Square};
use room::Room;
use words::{and, say};

use super::lookout::way;
use crate::table::Table;
use crate::text;

pub fn hint(table: &mut Table) -> Option<String> {
    let advice = table.hint()?;
    let order = match advice.order {
        Order::Sail(way) => text::direction(way),
        launch => text::review::order(launch),
    };
    Some(say!("hint-said", order, reason = advice.reason))
}

/// A ship's way, where missiles or islands can bend it.
pub fn way_in_words(room: &Room, seat: Seat) -> Option<String> {
    let race = room.race.as_ref().filter(|race| race.missiles.is_some())?;
    way(room.terms.race()?, race, seat)
}

/// Where a carrier is, as the way to its goal.
pub fn position_in_words(room: &Room, seat: Seat, me: Option<Seat>) -> Option<String> {
    let race = room.race.as_ref()?;
    let at = race.carrier(seat)?;
    let goal = Board::new(race.level).goal(room.terms.race()?.goal, seat);
    let offset = |from: u8, to: u8, [before, beyond]: [Direction; 2]| {
        let side = if from < to { before } else { beyond };
        (from != to).then(|| say!("board-offset", count = from.abs_diff(to), side))
    };
    let offsets = [
        offset(at.0, goal.0, [Direction::Up, Direction::Down]),
        offset(at.1, goal.1, [Direction::Left, Direction::Right]),
    ];
    let offsets = and(offsets.into_iter().flatten());
    (at != goal)
        .then(|| say!("board-position", is_you = me == Some(seat), name = text::name(room, seat), offsets))
}

pub fn picture(goal: Goal, race: &Race) -> Vec<String> {
    let ways = race.missiles.and_then(|_| routes(goal, race)).unwrap_or_default().concat();
    let mark = |square, terrain| {
        let carriers = Seat::BOTH.map(|seat| race.carrier(seat) == Some(square));
        match (carriers, Seat::BOTH.map(|seat| race.paths[seat].contains(&square))) {
            _ if terrain == CLOSED => "X ".into(),
            ([true, true], _) => "AB".into(),
            ([true, _], _) => "A ".into(),
            ([_, true], _) => "B ".into(),
            _ if ways.contains(&square) => ". ".into(),
            _ if terrain == LAND && Board::new(race.level).is_water(square) => "^ ".into(),
            (_, [true, true]) => "+ ".into(),
            (_, [true, _]) => "a ".into(),
            (_, [_, true]) => "b ".into(),
            _ => format!("{terrain} "),
        }
    };
    let row = |(row, squares): (u8, &String)| {
        let marks =
            (0..=u8::MAX).zip(squares.chars()).map(|(column, terrain)| mark(Square(row, column), terrain));
        marks.collect::<String>().trim_end().to_owned()
    };
    let rows = (0..=u8::MAX).zip(&race.board).map(row).collect();
    if race.missiles.is_some() { numbered(rows) } else { rows }
}

/// Adds the numbers that a launch needs. A square is two characters wide, so a column's tens stand above its units.
fn numbered(rows: Vec<String>) -> Vec<String> {
    let columns = 0..rows.iter().map(|row| row.len().div_ceil(2)).max().unwrap_or(0);
    let tens =
        columns.clone().map(|column| if column < 10 { "  ".into() } else { format!("{} ", column / 10) });
    let units = columns.map(|column| format!("{} ", column % 10));
    let heads = [tens.collect::<String>(), units.collect()].into_iter().filter(|it| !it.trim().is_empty());
    let heads = heads.map(|digits| format!("    {}", digits.trim_end()));
    heads.chain(rows.iter().enumerate().map(|(row, squares)| format!("{row:>2}  {squares}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::numbered;

    #[test]
    fn each_square_is_under_its_column_and_beside_its_row() {
        let board = |rows: &[&str]| numbered(rows.iter().map(|&row| row.into()).collect());
        assert_eq!(board(&["# A #", "  ~"]), ["    0 1 2", " 0  # A #", " 1    ~"]);
        assert_eq!(
            board(&["# # # # # # # # # # A #"]),
            ["                        1 1", "    0 1 2 3 4 5 6 7 8 9 0 1", " 0  # # # # # # # # # # A #"]
        );
    }
}
