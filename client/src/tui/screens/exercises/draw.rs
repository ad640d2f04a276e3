//! An exercise: the board, and beside it what to do or why an order is good.

use games::board::Board;
use protocol::{Advice, Order, Problem, Seat, Square};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;

use crate::session::{Exercise, State};
use crate::text;
use crate::tui::canvas::{Canvas, above_last_row, blank, chip, wrap};
use crate::tui::palette::{ALARM, DIM, GOLD, GOOD, TEXT};
use crate::tui::widgets::board::{BoardView, LARGEST_SCALE, Mark};
use crate::tui::widgets::chrome;

const SIDE_WIDTH: std::ops::RangeInclusive<u16> = 30..=44;
const GAP: u16 = 3;

/// How an order is marked, on the board and beside it.
#[derive(Clone, Copy)]
struct Tag(&'static str, Color);

const RIGHT: Tag = Tag("OK", GOOD);
const WRONG: Tag = Tag("??", GOLD);

pub fn exercise(
    canvas: &mut Canvas,
    area: Rect,
    exercise: &Exercise,
    aim: Option<Square>,
    note: Option<&str>,
) {
    let (problem, body) = (&exercise.problem, above_last_row(area));
    let board = Board::new(problem.race.level);
    let mut marks = marks(exercise);
    marks.extend(aim.map(Mark::Sights));
    let goals = Seat::BOTH.map(|seat| board.goal(problem.terms.goal, seat));
    let view = BoardView { race: &problem.race, goals, moves: Vec::new(), marks: &marks };
    let fits = |&scale: &u16| {
        let size = view.size(scale);
        size.width + GAP + SIDE_WIDTH.start() <= body.width && size.height <= body.height
    };
    let scale = (1..=LARGEST_SCALE).rfind(fits).unwrap_or(1);
    let size = view.size(scale);
    let width = body.width.saturating_sub(size.width + GAP + 1).clamp(*SIDE_WIDTH.start(), *SIDE_WIDTH.end());
    let side = side(exercise, width);
    let both =
        canvas.place(body, size.width + GAP + width, size.height.max(body.height.min(side.len() as u16)));

    let left = canvas.place(Rect { width: size.width, ..both }.intersection(both), size.width, size.height);
    view.draw(canvas, left, scale);
    canvas.lines(Rect { x: both.right().saturating_sub(width), width, ..both }.intersection(both), side);
    let effect = aim.map(|aim| text::launch_effect(problem.terms.goal, &problem.race, aim));
    match (note, effect) {
        (Some(note), _) => chrome::status(canvas, area, note, GOLD),
        (None, Some(Ok(effect))) => chrome::status(canvas, area, &effect, TEXT),
        (None, Some(Err(why))) => chrome::status(canvas, area, &why, ALARM),
        (None, None) => {}
    }
}

fn marks(exercise: &Exercise) -> Vec<Mark> {
    let tagged = match (&exercise.state, exercise.answer()) {
        (_, Some(answer)) => [exercise.played.as_ref().map(|it| (it, WRONG)), Some((answer, RIGHT))],
        (State::Wrong(tried), _) => {
            [Some((tried, WRONG)), exercise.is_pointing().then_some((&exercise.problem.best, RIGHT))]
        }
        _ => [None, None],
    };
    let mark = |(advice, Tag(sign, colour)): (&Advice, Tag)| {
        Some(Mark::Patch(square_of(&exercise.problem, advice.order)?, sign, colour))
    };
    tagged.into_iter().flatten().filter_map(mark).collect()
}

fn square_of(Problem { race, next, .. }: &Problem, order: Order) -> Option<Square> {
    match order {
        Order::Launch(target) => Some(target),
        Order::Sail(way) => Board::new(race.level).sail(race.carrier(next.seat)?, way),
    }
}

fn side(exercise: &Exercise, width: u16) -> Vec<Line<'static>> {
    let advice = |label: &str, advice: &Advice, Tag(sign, colour): Tag| {
        let heading = format!(" {label}: {}", deed(advice.order)).fg(colour).bold();
        let mut lines = vec![blank(), Line::from_iter([chip(sign, colour), heading])];
        lines.extend(wrap(&advice.reason, width, TEXT));
        if !exercise.is_lesson() {
            lines.push(format!("{}% to win the level", advice.chance).fg(DIM).into());
        }
        lines
    };
    let mut lines = wrap(&exercise.title, width, Style::new().bold());
    if !exercise.is_lesson() {
        lines.extend(wrap(&text::review::situation(&exercise.problem), width, DIM));
    }
    if let Some(answer) = exercise.answer() {
        lines.extend(advice(if exercise.is_solved() { "Well done" } else { "Best" }, answer, RIGHT));
        lines.extend(exercise.played.iter().flat_map(|played| advice("Played", played, WRONG)));
        lines.extend([blank(), "Press Enter to go on.".fg(GOLD).into()]);
        return lines;
    }
    lines.push(blank());
    lines.extend(wrap(&exercise.prompt, width, Style::new().fg(TEXT).bold()));
    if let State::Wrong(tried) = &exercise.state {
        lines.extend(advice("Not the best", tried, WRONG));
        let help = match exercise.problem.best.order {
            _ if !exercise.is_pointing() => "Try again.".into(),
            Order::Launch(_) => "Aim at OK, and press Enter.".into(),
            Order::Sail(way) => format!("Sail {}, to OK.", text::direction(way)),
        };
        lines.extend([blank(), help.fg(GOLD).into()]);
    } else if exercise.is_lesson() {
        let keys = match exercise.problem.best.order {
            Order::Sail(_) => "The arrow keys sail.",
            Order::Launch(_) => "Press M, aim with the arrow keys, and launch with Enter.",
        };
        lines.extend([blank()].into_iter().chain(wrap(keys, width, GOLD)));
    }
    lines
}

/// The board shows where a missile goes.
fn deed(order: Order) -> String {
    if matches!(order, Order::Launch(_)) { "launch here".into() } else { text::review::order(order) }
}
