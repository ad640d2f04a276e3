//! The board of a race, as a picture in text.

use games::board::{Board, CLOSED, LAND};
use games::outlook::routes;
use protocol::{Goal, Race, Seat};

use crate::table::squares;

pub fn picture(goal: Goal, race: &Race) -> Vec<String> {
    let ways = race.missiles.and_then(|_| routes(goal, race)).unwrap_or_default().concat();
    let mark = |square, terrain| {
        let carriers = Seat::BOTH.map(|seat| race.carrier(seat) == Some(square));
        match (carriers, Seat::BOTH.map(|seat| race.paths[seat].contains(&square))) {
            _ if terrain == CLOSED => "X ",
            ([true, true], _) => "AB",
            ([true, _], _) => "A ",
            ([_, true], _) => "B ",
            _ if ways.contains(&square) => ". ",
            _ if terrain == LAND && Board::new(race.level).is_water(square) => "^ ",
            (_, [true, true]) => "+ ",
            (_, [true, _]) => "a ",
            (_, [_, true]) => "b ",
            _ => return format!("{terrain} "),
        }
        .into()
    };
    let mut rows = vec![String::new(); race.board.len()];
    for (square, terrain) in squares(race) {
        rows[usize::from(square.0)] += &mark(square, terrain);
    }
    let rows = rows.iter().map(|row| row.trim_end().into()).collect();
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
