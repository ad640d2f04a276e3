//! Parts of an area. None of them reaches outside it.

use ratatui::layout::Rect;

/// Row `row` of `area`, or nothing if it has no such row.
pub fn row_of(area: Rect, row: u16) -> Rect {
    Rect { y: area.y.saturating_add(row), height: 1, ..area }.intersection(area)
}

pub fn last_row(mut area: Rect) -> Rect {
    take_foot(&mut area, 1)
}

/// `area` without its last row.
pub fn above_last_row(area: Rect) -> Rect {
    Rect { height: area.height.saturating_sub(1), ..area }
}

/// `area` without its first `rows` rows.
pub fn below(mut area: Rect, rows: u16) -> Rect {
    take_top(&mut area, rows);
    area
}

/// As many as `width` columns of `area`, from its column `column` on.
pub fn columns_of(area: Rect, column: u16, width: u16) -> Rect {
    Rect { x: area.x.saturating_add(column), width, ..area }.intersection(area)
}

/// Cuts as many as `rows` off the top of `area`, and gives them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Cuts as many as `rows` off the foot of `area`, and gives them.
pub fn take_foot(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts as many as `columns` off the left of `area`, and gives them.
pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: left.right(), width: area.width - left.width, ..*area };
    left
}

/// Cuts as many as `columns` off the right of `area`, and gives them.
pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}
