//! Where each square goes.

use crate::tui::prelude::*;

/// Below this many pixels to a square, letters say more than pixels can.
const SMALLEST_PICTURE: i32 = 3;
const LARGEST_LETTERS: i32 = 12;

#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    /// Pixels along a side of a square. With letters it is even, so that a square is whole characters.
    pub scale: i32,
    /// Pixels across a square. That is its scale, but one that is a single row takes three columns if it can.
    pub width: i32,
    pub has_letters: bool,
    /// The first square's corner.
    pub origin: Point,
}

impl Grid {
    /// The largest grid that `area` allows. All the water is in view, but the outer coast may be cut off.
    pub fn new(race: &Race, area: Rect, has_pictures: bool) -> Self {
        let (columns, rows) = squares(race);
        let width = i32::from(area.width);
        let height = 2 * i32::from(area.height);
        let across = (width - 2) / (columns - 4).max(1);
        // A harbour can spare one pixel, which gives level 7 a picture in a window of 24 rows.
        let picture = across.min(height.max(SMALLEST_PICTURE * rows).min(height + 1) / rows);
        let has_letters = !has_pictures || picture < SMALLEST_PICTURE;
        let letters = (across.min(height / rows) / 2 * 2).clamp(2, LARGEST_LETTERS);
        let scale = if has_letters { letters } else { picture };
        // Three columns have a middle one, and keep a square's sign apart from its neighbours'.
        let square_width = if scale == 2 && width >= 3 * (columns - 4) { 3 } else { scale };
        let top = (height - rows * scale) / 2;
        let origin = ((width - columns * square_width) / 2, if has_letters { top / 2 * 2 } else { top });
        Self { area, scale, width: square_width, has_letters, origin }
    }

    pub fn least_size(race: &Race) -> Size {
        let (columns, rows) = squares(race);
        Size::new(2 * (columns - 3).max(1) as u16, rows as u16)
    }

    pub fn centre(&self, square: Square) -> Point {
        let (x, y) = self.corner(square);
        (x + self.width / 2, y + self.scale / 2)
    }

    /// The top left pixel of a square.
    pub fn corner(&self, Square(row, column): Square) -> Point {
        (self.origin.0 + i32::from(column) * self.width, self.origin.1 + i32::from(row) * self.scale)
    }

    /// The character that holds the middle of a square.
    pub fn middle_cell(&self, square: Square) -> Rect {
        let (x, y) = self.centre(square);
        if x < 0 || y < 0 { Rect::ZERO } else { columns_of(row_of(self.area, y as u16 / 2), x as u16, 1) }
    }

    pub fn cells(&self, square: Square) -> Rect {
        self.cells_around(self.centre(square))
    }

    /// The characters of a square with this centre. One that two squares share is the upper square's.
    pub fn cells_around(&self, (x, y): Point) -> Rect {
        let left = x - self.width / 2;
        let top = y - self.scale / 2;
        let column = |x: i32| self.area.x + x.clamp(0, self.area.width.into()) as u16;
        let row = |y: i32| self.area.y + (y + 1).div_euclid(2).clamp(0, self.area.height.into()) as u16;
        let x = column(left);
        let y = row(top);
        Rect::new(x, y, column(left + self.width) - x, row(top + self.scale) - y)
    }
}

/// How many squares a board has across, and how many down.
pub fn squares(race: &Race) -> (i32, i32) {
    let columns = race.board.iter().map(String::len).max().unwrap_or(0);
    (columns.min(255) as i32, race.board.len().clamp(1, 255) as i32)
}
