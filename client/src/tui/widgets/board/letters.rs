//! The board in letters and shapes, for few colours or little room.

use games::board::{CLOSED, WATER};

use super::grid::Grid;
use super::{BoardView, Ship};
use crate::table::heading;
use crate::tui::prelude::*;
use crate::tui::widgets::sprites::Sprite;

/// The columns to a square from which one character would be lost in it.
const LARGE: i32 = 8;

/// A carrier in one row, two rows and so on. Its letter goes at `L`, and its heading at `>`.
const CARRIERS: [&[&str]; 6] = [
    &["L>"],
    &["▄▄█▄", "▀L>▀"],
    &["   ▄  ", "▄▄██▄▄", "▀█L>█▀"],
    &["     ▄  ", "▄▄▄▄██▄▄", "▀██L>██▀", "~ ~~~~ ~"],
    &["      ▄   ", "     ███  ", "██████████", " ▀██L>██▀ ", "~ ~~  ~~ ~"],
    &["            ", "        █   ", " ▄▄    ███  ", "████████████", " ▀███L>███▀ ", "~ ~~ ~~ ~~ ~"],
];

pub fn terrain(canvas: &mut Canvas, grid: &Grid, view: &BoardView) {
    for (square, terrain) in view.squares().filter(|(_, terrain)| *terrain != ' ') {
        let cells = grid.cells(square);
        if [WATER, CLOSED].contains(&terrain) {
            canvas.fill(cells, SEA);
            in_middle(canvas, cells, "~".fg(WAVE));
        } else {
            in_every_row(canvas, cells, "░".repeat(cells.width.into()).fg(SAND).bg(LAND));
        }
    }
}

pub(super) fn pieces(canvas: &mut Canvas, grid: &Grid, view: &BoardView, ships: &[Ship]) {
    for ship in ships {
        if canvas.has_pictures {
            track(canvas, grid, view, ship);
            continue;
        }
        let letter = text::letter(ship.seat).to_lowercase();
        for square in &ship.wake {
            let is_shared = ships.iter().all(|it| it.wake.contains(square));
            let cells = if is_shared { half(grid.cells(*square), ship.seat) } else { grid.cells(*square) };
            in_middle(canvas, cells, letter.clone().fg(palette::player(ship.seat)));
        }
    }
    let dot = if grid.scale >= LARGE { "██" } else { "●" };
    for (square, seat) in view.dots() {
        in_middle(canvas, grid.cells(square), dot.fg(palette::player(seat)));
    }
    for (square, colour) in view.stars() {
        star(canvas, grid, square, colour);
    }
    for &(square, direction) in &view.moves {
        if canvas.has_pictures {
            in_middle(canvas, grid.cells(square), pointer(direction).fg(GOLD));
        } else {
            flag(
                canvas,
                grid.cells(square),
                &format!("{}{}", arrow(direction), words::Words::from(direction)),
                GOLD,
            );
        }
    }
    if let Some(square) = view.aim {
        brackets(canvas, grid, grid.cells(square), view.sights_colour());
    }
    for (square, terrain) in view.obstacles() {
        if terrain == CLOSED {
            crater(canvas, grid.cells(square), view.newest_crater == Some(square));
        } else {
            island(canvas, grid.cells(square));
        }
    }
    for &(square, label, colour) in &view.labels {
        flag(canvas, grid.cells(square), label, colour);
    }
    if let Some(square) = view.aim {
        flag(canvas, grid.cells(square), if grid.width == 3 { "(+)" } else { "()" }, view.sights_colour());
    }
    let is_crowded = matches!(ships, [a, b] if a.centre == b.centre);
    for &Ship { seat, centre, heading, .. } in ships {
        let cells = grid.cells_around(centre);
        if is_crowded {
            flag(canvas, half(cells, seat), text::letter(seat), palette::player(seat));
        } else if grid.width == 3 {
            flag(canvas, cells, text::letter(seat), palette::player(seat));
        } else {
            canvas.fill(cells, SEA);
            canvas.lines(cells, turned_carrier(seat, cells.height, heading));
        }
    }
    if !is_crowded {
        for (square, colour) in view.stars_under_ships() {
            canvas.right(grid.cells(square), 0, "★".fg(colour).bg(SEA));
        }
    }
}

/// Draws a ship's wake as a thin line, which leaves the chequer of a painted sea in view.
fn track(canvas: &mut Canvas, grid: &Grid, view: &BoardView, ship: &Ship) {
    // By the ways that the line leaves a square: 1 is up, 2 down, 4 left and 8 right.
    const JOINTS: [&str; 16] =
        [" ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"];
    let path = view.race.paths[ship.seat].iter().take(ship.wake.len() + 1);
    let legs: Vec<_> = path.clone().zip(path.skip(1)).flat_map(|(&a, &b)| [(a, b), (b, a)]).collect();
    for &square in &ship.wake {
        let leaves =
            |way| legs.iter().any(|&(from, to)| from == square && heading(view.race, from, to) == Some(way));
        let ways = Direction::ALL.map(leaves);
        let joint = JOINTS[ways.iter().rev().fold(0, |index, &way| 2 * index + usize::from(way))];
        let [left, right] = [ways[2], ways[3]].map(|way| if way { "─" } else { " " });
        let left = if grid.width == 3 { left } else { "" };
        canvas.put(grid.cells(square), 0, format!("{left}{joint}{right}").fg(SURF));
    }
}

fn turned_carrier(seat: Seat, rows: u16, heading: Direction) -> Vec<Line<'static>> {
    let colour = palette::player(seat);

    let part = |part: char| match part {
        'L' => chip(text::letter(seat), colour),
        '>' => chip(pointer(heading), colour),
        '~' => "~".fg(DIM),
        _ => part.fg(colour),
    };
    let art = CARRIERS[usize::from(rows).clamp(1, CARRIERS.len()) - 1];
    art.iter().map(|row| row.chars().map(part).collect()).collect()
}

fn star(canvas: &mut Canvas, grid: &Grid, square: Square, colour: Color) {
    if grid.scale < LARGE {
        return in_middle(canvas, grid.cells(square), "★".fg(colour).bold());
    }
    let mut pixels = Pixels::new(grid.area);
    Sprite::star(colour, grid.scale - 1).draw(&mut pixels, grid.centre(square));
    canvas.fill(grid.cells(square), SEA);
    pixels.draw(canvas);
}

fn crater(canvas: &mut Canvas, cells: Rect, is_newest: bool) {
    let cross = if cells.width == 3 { "X" } else { "XX" };
    canvas.fill(cells, SHADOW);
    in_middle(canvas, cells, cross.fg(if is_newest { GOLD } else { ALARM }).bold());
}

/// Draws an island, as a hill on a beach.
fn island(canvas: &mut Canvas, cells: Rect) {
    let (ink, paper) = if canvas.has_pictures { (PINE, SAND) } else { (IVORY, LAND) };
    let slope = |row: u16| {
        if cells.width == 3 { "▲".into() } else { format!("/{}\\", "░░".repeat(row.into())) }
    };
    canvas.fill(cells, paper);
    canvas.centred_lines(cells, (0..cells.height).map(|row| slope(row).fg(ink).bold()));
}

/// Draws the sights' sides. They reach out, and so still show when a ship is drawn between them.
fn brackets(canvas: &mut Canvas, grid: &Grid, cells: Rect, colour: Color) {
    for (x, bracket) in [(cells.x.saturating_sub(1), "["), (cells.right(), "]")] {
        in_every_row(canvas, Rect { x, width: 1, ..cells }.intersection(grid.area), chip(bracket, colour));
    }
}

fn half(cells: Rect, seat: Seat) -> Rect {
    columns_of(cells, [0, cells.width.div_ceil(2)][seat], cells.width / 2)
}

fn in_every_row(canvas: &mut Canvas, cells: Rect, row: Span) {
    canvas.lines(cells, std::iter::repeat(row));
}

pub fn in_middle(canvas: &mut Canvas, cells: Rect, span: Span) {
    let indent = cells.width.saturating_sub(span.width() as u16) / 2;
    canvas.put(columns_of(cells, indent, cells.width), cells.height.saturating_sub(1) / 2, span);
}

/// Fills a square with a colour, and writes `text` on it.
fn flag(canvas: &mut Canvas, cells: Rect, text: &str, colour: Color) {
    in_every_row(canvas, cells, chip(" ".repeat(cells.width.into()), colour));
    in_middle(canvas, cells, chip(text, colour));
}

pub fn pointer(direction: Direction) -> &'static str {
    ["▲", "▼", "◄", "►"][direction as usize]
}

pub fn arrow(direction: Direction) -> &'static str {
    ["↑", "↓", "←", "→"][direction as usize]
}
