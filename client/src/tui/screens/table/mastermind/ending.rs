//! The end of a Mastermind game, and its review.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use solver::Turn;

use super::{CoachJob, CoachResult, Mastermind};
use crate::table::Table;
use crate::text::code::format_code;
use crate::text::{self, coach};
use crate::tui::canvas::{Canvas, blank, item, wrap};
use crate::tui::palette::{DIM, GOLD, IVORY, TEXT};
use crate::tui::screens::table::ending::{standing, verdict};
use crate::tui::widgets::big::{self, Scale};
use crate::tui::widgets::pegs::PegBoard;

impl Mastermind {
    pub(super) fn draw_ending(&self, canvas: &mut Canvas, area: Rect, table: &Table, job: &CoachJob) {
        let Some((room, end)) = table.room().and_then(|room| Some((room, room.result.as_ref()?))) else {
            return;
        };
        let lines = match (self.reviewing, self.result(table)) {
            (Some(selected), Some(CoachResult::Review(turns))) => review(job, turns, selected, area),
            (Some(_), _) => wrap("The coach is thinking...", area.width, DIM),
            (None, _) => {
                let (title, colour) =
                    if end.winner.is_some() { ("Cracked!", GOLD) } else { ("Good try", IVORY) };
                let mut lines =
                    big::text(title, Scale::Half, if area.height >= 20 { area.width } else { 0 }, colour);
                let code = end
                    .code
                    .as_deref()
                    .map(|code| format!(" The code was {}.", format_code(code)))
                    .unwrap_or_default();
                lines.extend(wrap(
                    &(text::outcome(room, table.seat()) + &code),
                    area.width,
                    Style::new().bold(),
                ));
                lines.extend(standing(table, area.width));
                lines.push(blank());

                // Only the turns that were played.
                let mut terms = job.terms;
                terms.turns = terms.turns.min(job.clues.len() as u8);
                let board = PegBoard {
                    terms,
                    guesses: &job.clues,
                    draft: None,
                    contradicted: None,
                    code: end.code.as_deref(),
                };
                lines.extend(board.lines(area.height.saturating_sub(lines.len() as u16 + 3)));
                lines.push(blank());
                lines.extend(table.hints().map(|hints| Line::from(coach::hints_used(hints))));
                lines.extend(verdict(room, table, area.width));
                lines
            }
        };
        canvas.column(area, lines);
    }
}

fn review(job: &CoachJob, turns: &[Turn], selected: usize, area: Rect) -> Vec<Line<'static>> {
    let guess_width = (2 * usize::from(job.terms.length)).max(5);
    let columns = |cells: [&str; 6]| {
        let [turn, guess, before, after, grade, luck] = cells;
        format!("{turn:>3} {guess:<guess_width$}{before:>15}{after:>15}  {grade:<7}{luck:<11}")
    };
    let heading = columns(["", "Guess", "Codes before", "Codes after", "Choice", "Answer"]);
    let row = |(index, (turn, clue)): (usize, (&Turn, &protocol::Guess))| {
        let (number, before, after) =
            (format!("{}:", index + 1), text::number(turn.before), text::number(turn.after));
        let digits: Vec<u8> = clue.code.iter().map(|number| number % 10).collect();
        let cells =
            [number.as_str(), &format_code(&digits), &before, &after, coach::grade(turn), coach::luck(turn)];
        item(&columns(cells), heading.len(), index == selected)
    };
    let rows = usize::from(area.height.saturating_sub(7).max(1));
    let mut lines =
        vec![Line::from("The coach's review".bold()), blank(), Line::from(format!("   {heading}").fg(DIM))];
    lines.extend(
        turns
            .iter()
            .zip(&job.clues)
            .enumerate()
            .skip((selected + 1).saturating_sub(rows))
            .take(rows)
            .map(row),
    );
    let detail = turns
        .get(selected)
        .zip(job.clues.get(selected))
        .map_or("No guess was made.".into(), |(turn, clue)| coach::comparison(turn, &clue.code));
    let mut detail = wrap(&detail, area.width.min(70), TEXT);
    detail.resize(3, blank());
    lines.extend([blank()].into_iter().chain(detail));
    lines
}
