//! Mastermind in play: the pegs, and beside them the key to the answers and the coach.

use protocol::{Phase, Seat};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::{CoachJob, Mastermind};
use crate::table::Table;
use crate::text::code::format_code;
use crate::text::{self, coach};
use crate::tui::canvas::{Canvas, blank, wrap};
use crate::tui::palette::{ALARM, DIM, GOLD, GOOD, IVORY, TEXT};
use crate::tui::screens::table::watchers;
use crate::tui::widgets::pegs::{EXACT, MISPLACED, PegBoard, peg};

const SIDE_WIDTH: u16 = 24;

impl Mastermind {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, table: &Table) {
        let Some(job) = CoachJob::of(table) else { return };
        if job.is_over {
            return self.draw_ending(canvas, area, table, &job);
        }
        let draft = Some((self.editor.places(job.terms), table.is_player().then_some(self.editor.cursor)));
        let contradicted = self.objection(table, &job).map(|(turn, _)| turn);
        let board = PegBoard { terms: job.terms, guesses: &job.clues, draft, contradicted, code: None }
            .lines(area.height);

        let width = board.first().map_or(0, Line::width) as u16;
        let gap = (area.width.saturating_sub(width + SIDE_WIDTH) / 3).clamp(2, 8);
        let both = canvas.place(area, width + gap + SIDE_WIDTH, board.len() as u16);
        canvas.lines(both, board);
        let side =
            Rect::new(both.right().saturating_sub(SIDE_WIDTH), both.y, SIDE_WIDTH, area.bottom() - both.y);
        canvas.lines(side.intersection(area), self.side(table, &job));
    }

    pub fn status(&self, table: &Table) -> (String, Color) {
        let Some(job) = CoachJob::of(table).filter(|_| table.phase() == Some(Phase::Playing)) else {
            return (String::new(), DIM);
        };
        let is_full = self.editor.numbers().len() == usize::from(job.terms.length);
        match (self.objection(table, &job), job.clues.last()) {
            (Some(_), _) => ("Enter sends it anyway.".into(), DIM),
            _ if is_full => ("Press Enter to guess.".into(), GOLD),
            (_, Some(last)) => {
                (format!("Turn {}: {}.", job.clues.len(), coach::answer(last.exact, last.misplaced)), TEXT)
            }
            _ if table.is_player() => {
                (format!("Type {}{}.", text::code_terms(job.terms), text::repeats(job.terms)), GOLD)
            }
            _ => (String::new(), DIM),
        }
    }

    fn objection(&self, table: &Table, job: &CoachJob) -> Option<(usize, String)> {
        let guess = self.editor.numbers();
        let should_check = self.is_coaching && guess.len() == usize::from(job.terms.length);
        let is_hinted = self
            .advice(table)
            .is_some_and(|advice| advice.suggests(&guess) && self.hints_given == advice.hints.len());
        (should_check && !is_hinted).then(|| coach::objection(&job.clues, &guess)).flatten()
    }

    fn side(&self, table: &Table, job: &CoachJob) -> Vec<Line<'static>> {
        let CoachJob { terms, clues, .. } = job;
        let turn = format!("TURN {}", (clues.len() + 1).min(terms.turns.into()));
        let numbers: Vec<u8> = (1..=terms.symbols).collect();
        let mut lines = vec![Line::from_iter([turn.bold(), format!(" of {}", terms.turns).fg(DIM)]), blank()];
        lines.extend(
            numbers
                .chunks(if terms.symbols > 6 { 5 } else { 6 })
                .map(|row| row.iter().flat_map(|&n| [peg(n, 3), " ".into()]).collect()),
        );
        lines.extend(
            (terms.symbols == 10 && table.is_player()).then(|| Line::from("Type 0 for 10.".fg(GOLD))),
        );
        lines.extend([
            blank(),
            Line::from_iter([EXACT.fg(GOOD), " right, and in place".fg(DIM)]),
            Line::from_iter([MISPLACED.fg(IVORY), " right, wrong place".fg(DIM)]),
            blank(),
        ]);
        lines.extend(self.coaching(table, job));
        if let Some(room) = table.room().filter(|_| table.invite().is_some()) {
            lines.push(blank());
            let state = if table.away_since[Seat::A].is_some() { "away" } else { "playing" };
            let player = format!("{} is {state}", text::name(room, Seat::A));
            lines.extend(wrap(&player, SIDE_WIDTH, DIM).into_iter().filter(|_| !table.is_player()));
            lines.extend(watchers(table, SIDE_WIDTH));
        }
        lines
    }

    fn coaching(&self, table: &Table, job: &CoachJob) -> Vec<Line<'static>> {
        if !self.is_coaching && self.hints_asked == 0 {
            return wrap("Press C for the coach.", SIDE_WIDTH, DIM);
        }
        let Some(advice) = self.advice(table) else {
            return wrap("The coach is thinking...", SIDE_WIDTH, DIM);
        };
        let mut lines =
            if self.is_coaching { wrap(&advice.headline(), SIDE_WIDTH, TEXT) } else { Vec::new() };
        if let Some((_, why)) = self.objection(table, job) {
            lines.extend(wrap(&why, SIDE_WIDTH, ALARM));
        } else if self.is_coaching {
            lines.extend(
                advice.few.iter().flatten().flat_map(|code| wrap(&format_code(code), SIDE_WIDTH + 6, DIM)),
            );
        }
        for hint in advice.hints.iter().take(self.hints_given) {
            lines.extend(wrap(&hint.text, SIDE_WIDTH, GOLD));
            lines.extend(
                hint.guess
                    .as_ref()
                    .filter(|guess| **guess != self.editor.numbers())
                    .map(|_| Line::from("H again types it in.".fg(DIM))),
            );
        }
        lines
    }
}
