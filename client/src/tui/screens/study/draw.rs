//! An exercise's board, the line under it, and its buttons.

use games::board::Board;
use protocol::{Advice, Moment};

use super::Study;
use super::reel::Reel;
use crate::session::study::{Kind, Stage};
use crate::tui::prelude::*;
use crate::tui::widgets::{BoardView, chrome, scene};

/// The sign and the colour of a good turn or a worse one, on the board and beside it.
pub fn tag(is_good: bool) -> (&'static str, Color) {
    if is_good { ("OK", GOOD) } else { ("??", GOLD) }
}

impl Study {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, area: Rect) {
        let [board, side] = scene::split(above_last_row(area), 30, 30);

        let goal = self.exercise.problem.moment.terms.goal;
        let mut view =
            BoardView { labels: self.labels(), aim: self.helm.aim, ..BoardView::new(self.race(), goal) };
        if let Some(reel) = &self.reel {
            view.motions = reel.animations.motions(canvas);
            view.newest_crater = reel.newest_crater();
        }
        if let Some(moment) = self.awaited()
            && self.helm.aim.is_none()
            && !self.is_playing()
        {
            view.offer(&moment.next);
        }
        view.draw_to_play(canvas, board);
        if self.awaited().is_some() {
            view.take_clicks(canvas, board);
        } else {
            canvas.on_wheel(keys::LEFT, keys::RIGHT);
        }
        let status = self.status();
        self.draw_side(canvas, side, chrome::overflow(area, &status) > 0);
        chrome::status(canvas, area, status);
        if self.is_sharing
            && let Some(result) = self.exercise.share()
        {
            draw_result(canvas, area, &result);
        }
    }

    /// The race that the board shows.
    pub(super) fn race(&self) -> &Race {
        let moment = self.awaited().unwrap_or(&self.exercise.problem.moment);
        self.reel.as_ref().map_or(&moment.race, |reel| &reel.race)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.reel.as_ref().is_some_and(Reel::is_playing)
    }

    /// The signs on the squares of the turn that is shown, or that a lesson points at.
    fn labels(&self) -> Vec<(Square, &'static str, Color)> {
        let exercise = &self.exercise;
        let mut turns = match (&exercise.stage, &exercise.kind) {
            _ if self.is_practice() || exercise.first.is_some() => Vec::new(),
            _ if self.reel.as_ref().is_some_and(|reel| !reel.is_at_start()) => Vec::new(),
            (Stage::Trying, Kind::Mistake(played, _)) => vec![(played, false)],
            _ => Vec::from_iter(exercise.turns().get(self.turn).map(|turn| (turn.advice, turn.is_good))),
        };
        if exercise.is_pointing() && !exercise.stage.is_over() {
            turns.push((&exercise.problem.best, true));
        }
        let labels = turns.into_iter().flat_map(|(advice, is_good)| {
            let (sign, colour) = tag(is_good);
            squares(advice, &exercise.problem.moment).into_iter().map(move |it| (it, sign, colour))
        });
        labels.collect()
    }

    fn status(&self) -> Span<'static> {
        match (self.awaited(), &self.reel) {
            _ if let Some(note) = &self.note => note.clone().fg(GOLD),
            (Some(moment), _) if let Some(effect) = self.helm.status(moment.terms.goal, &moment.race) => {
                effect.fg(GOLD)
            }
            _ if self.exercise.is_lesson() => Span::default(),
            (Some(Moment { next, .. }), _) if !self.is_playing() => {
                let ways = text::directions(next.directions.as_deref().unwrap_or_default());
                let is_rest = self.exercise.first.is_some() || self.is_practice();
                let orders = say!("study-orders-given", orders = next.orders.unwrap_or(1), is_rest);
                let how = say!("study-sail-ways", ways, has_missile = self.has_missile());
                text::two(orders, how).fg(palette::player(next.seat))
            }
            (_, Some(reel)) => match (reel.told().last(), reel.ending()) {
                (_, Some(ending)) if self.is_practice() => ending.to_string().fg(GOLD),
                (Some(text), Some(ending)) => format!("{text} {ending}").fg(TEXT),
                (Some(&text), None) => text.to_string().fg(TEXT),
                (None, _) if reel.is_playing() => say!("study-watch").fg(DIM),
                (None, _) => say!("study-step-or-play").fg(DIM),
            },
            (_, None) => Span::default(),
        }
    }
}

/// The squares that a turn sails to and launches at.
fn squares(advice: &Advice, Moment { race, next, .. }: &Moment) -> Vec<Square> {
    let mut ship = race.carrier(next.seat);
    let square = |order| match order {
        Order::Launch(target) => Some(target),
        Order::Sail(way) => {
            ship = Board::new(race.level).sail(ship?, way);
            ship.filter(|&at| Some(at) != race.carrier(next.seat))
        }
    };
    advice.orders().into_iter().filter_map(square).collect()
}

/// Shows the text that has been shared, to be selected, as a terminal does not say whether it has copied.
fn draw_result(canvas: &mut Canvas, area: Rect, result: &str) {
    let mut column = Column::new(area.width);
    column.gap().lines(result.lines().map(|line| Line::from(line.to_owned()).left_aligned()));
    column.gap().line(say!("puzzle-copied-maybe").fg(DIM)).gap();
    column.buttons(vec![button(words::capitalised(&say!("key-close")), Command::Accept)]);
    column.draw_on_panel(canvas, area);
    canvas.clickable(area, Command::Accept);
}
