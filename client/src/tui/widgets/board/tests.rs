use games::board::{CLOSED, LAND};
use ratatui::buffer::Buffer;

use super::*;

/// The colours of the pixels of a square, and any characters that are written over them.
fn look(view: &BoardView, area: Rect, has_pictures: bool, square: Square) -> Vec<(Color, String)> {
    let mut buffer = Buffer::empty(area);
    let mut canvas = Canvas::new(&mut buffer, Instant::now(), false);
    canvas.has_pictures = has_pictures;
    view.draw(&mut canvas, area);
    let grid = Grid::new(view.race, area, has_pictures);
    let (left, top) = grid.corner(square);
    let pixel = |(x, y): Point| {
        let cell = &buffer[(x as u16, y as u16 / 2)];
        match cell.symbol() {
            "▀" | "▄" | " " => {
                let is_ink = cell.symbol() == ["▀", "▄"][y as usize % 2];
                (if is_ink { cell.fg } else { cell.bg }, String::new())
            }
            symbol => (cell.bg, symbol.into()),
        }
    };
    (top..top + grid.scale).flat_map(|y| (left..left + grid.width).map(move |x| (x, y))).map(pixel).collect()
}

#[test]
fn nothing_of_another_square_covers_an_island_or_closed_water() {
    // Among them are letters of each width, and pictures of odd and even scales.
    let sizes = [
        (3, 51, 22),
        (3, 70, 36),
        (6, 51, 22),
        (6, 60, 26),
        (7, 51, 22),
        (8, 51, 22),
        (8, 90, 43),
        (10, 51, 22),
    ];
    for ((level, width, height), has_pictures) in sizes.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let area = Rect::new(0, 0, width, height);
        let board = Board::new(level);
        let Square(_, middle) = board.strait();
        let obstacle = Square(level + 2, middle);
        let beside = |square, way| board.sail(square, way);
        for (terrain, way) in Direction::ALL.into_iter().flat_map(|way| [(LAND, way), (CLOSED, way)]) {
            let mut rows = board.rows(&[]);
            let column = usize::from(middle);
            rows[usize::from(obstacle.0)].replace_range(column..=column, &terrain.to_string());
            let race = |paths: [Vec<Square>; 2]| -> Race {
                let race = serde_json::json!({"level": level, "board": rows, "paths": paths, "score": [0, 0], "throw": 0});
                serde_json::from_value(race).unwrap()
            };
            let empty = race([Vec::new(), Vec::new()]);
            let bare = look(&BoardView::new(&empty, Goal::Strait), area, has_pictures, obstacle);

            let near = beside(obstacle, way).unwrap();
            let from =
                Direction::ALL.into_iter().filter_map(|way| beside(near, way)).filter(|&it| it != obstacle);
            let sailed = from.flat_map(|from| [[vec![], vec![from, near]], [vec![from, near], vec![near]]]);
            let races: Vec<_> = sailed.map(race).collect();
            let still = || BoardView::new(&empty, Goal::Strait);
            let mut views: Vec<_> = races.iter().map(|race| BoardView::new(race, Goal::Strait)).collect();
            views.push(BoardView { aim: Some(near), ..still() });
            views.push(BoardView { labels: vec![(near, "OK", GOOD)], ..still() });
            views.extend(Direction::ALL.map(|way| BoardView { moves: vec![(near, way)], ..still() }));
            for (number, view) in views.iter().enumerate() {
                let is_whole = look(view, area, has_pictures, obstacle) == bare;
                assert!(
                    is_whole,
                    "level {level} in {area}, pictures {has_pictures}: view {number}, {way:?} of {terrain}"
                );
            }
        }
    }
}

#[test]
fn at_80_by_24_the_levels_in_letters_have_three_columns_to_a_square_where_they_fit() {
    for (level, expected) in [(8, 3), (9, 3), (10, 2)] {
        let rows = Board::new(level).rows(&[]);
        let race = serde_json::json!({"level": level, "board": rows, "paths": [[], []], "score": [0, 0], "throw": 0});
        let grid = Grid::new(&serde_json::from_value(race).unwrap(), Rect::new(0, 0, 51, 22), true);
        assert_eq!(grid.width, expected);
    }
}
