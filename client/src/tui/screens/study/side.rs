//! The words beside an exercise's board.

use protocol::{Advice, Order};
use words::Words;

use super::Study;
use super::draw::tag;
use crate::session::study::{Kind, ShownTurn};
use crate::tui::prelude::*;

type Lines = Vec<Line<'static>>;

/// The most rows that the words and buttons are spread over in a tall window.
const TALLEST: u16 = 26;

impl Study {
    /// The buttons keep their place at the foot. Words that do not fit lose their blank lines first.
    pub(super) fn draw_side(&self, canvas: &mut Canvas, area: Rect, is_foot_covered: bool) {
        let mut area = canvas.place(area, area.width, area.height.clamp(16, TALLEST));
        let foot = take_foot(&mut area, 4);
        for (row, buttons) in [1, 3 - u16::from(is_foot_covered)].into_iter().zip(self.buttons(area.width)) {
            canvas.buttons(foot, row, buttons);
        }
        let mut lines = self.heading(area.width);
        lines.push(blank());
        lines.extend(match self.exercise.turns().get(self.turn) {
            _ if self.is_practice() => self.practice(area.width),
            Some(turn) if self.awaited().is_none() => self.explanation(turn, area.width),
            wrong_try => self.question(wrong_try, area.width),
        });
        while lines.len() > area.height.into()
            && let Some(gap) = lines.iter().rposition(|line| line.width() == 0)
        {
            lines.remove(gap);
        }
        area.height += 1;
        if self.has_controls() {
            let mut rest = row_of(area, lines.len() as u16 - 1);
            let play = format!(" {} ", say!("study-play-button", is_playing = self.is_playing()));
            // The two arrows and the gaps take eight columns.
            take_left(&mut rest, area.width.saturating_sub(Span::raw(&play).width() as u16 + 8));
            for (label, command) in [(" ← ", keys::LEFT), (&play, Command::Throw), (" → ", keys::RIGHT)] {
                canvas.put_button(&mut rest, label.bg(PANEL).bold(), command);
                take_left(&mut rest, 1);
            }
        }
        canvas.lines(area, lines);
    }

    fn heading(&self, width: u16) -> Lines {
        let exercise = &self.exercise;
        let title = if self.is_practice() { say!("practice-title") } else { exercise.title.clone() };
        let mut lines = wrap(&title, width, Style::new().bold());
        if let Some(puzzle) = exercise.puzzle().filter(|_| !self.is_practice()) {
            let day = puzzle.date().map_or(say!("setup-difficulty"), text::puzzle::weekday);
            lines.extend(puzzle.id().map(|id| format!("{day} ").fg(DIM) + text::puzzle::stars(id).fg(GOLD)));
            lines.extend(wrap(puzzle.rating(), width, DIM));
            lines.extend(
                puzzle
                    .streak()
                    .filter(|_| exercise.stage.is_over())
                    .iter()
                    .flat_map(|it| wrap(it, width, GOLD)),
            );
        }
        lines.extend([exercise.seat(), exercise.seat().other()].map(|seat| {
            let is_own = seat == exercise.seat();
            let whose = match self.race().missiles {
                Some(left) => say!("study-ship-armed", is_own, missiles = left[seat]),
                None => say!("study-ship", is_own),
            };
            badge(seat) + format!(" {whose}").fg(palette::player(seat))
        }));
        lines
    }

    fn question(&self, wrong_try: Option<&ShownTurn>, width: u16) -> Lines {
        let exercise = &self.exercise;
        let mut lines = wrap(&exercise.prompt, width, Style::new().fg(TEXT).bold());
        if let Kind::Mistake(played, is_own) = &exercise.kind {
            let label = if *is_own { Label("study-label-own") } else { Label("study-label-played") };
            lines.push(blank());
            lines.extend(turn_heading(&ShownTurn { label, advice: played, is_good: false }, width));
        }
        if let Some(turn) = wrong_try {
            lines.extend(
                [vec![blank()], turn_heading(turn, width), wrap(&turn.advice.reason, width, TEXT)].concat(),
            );
        }
        let help = match exercise.problem.best.order {
            _ if let Some((first, _)) = exercise.first => say!("study-second-order", order = variant(first)),
            _ if !exercise.is_lesson() => return lines,
            Order::Launch(_) if exercise.is_pointing() => say!("lesson-aim-here"),
            Order::Sail(way) if exercise.is_pointing() => say!("lesson-sail-here", way),
            _ if wrong_try.is_some() => say!("lesson-try-again"),
            Order::Sail(_) => say!("lesson-how-to-sail"),
            Order::Launch(_) => say!("lesson-how-to-fire"),
        };
        [lines, vec![blank()], wrap(&help, width, GOLD)].concat()
    }

    fn explanation(&self, turn: &ShownTurn, width: u16) -> Lines {
        let mut lines = [turn_heading(turn, width), wrap(&turn.advice.reason, width, TEXT)].concat();
        if let Some(title) = self.exercise.idea() {
            lines.push(blank());
            lines.extend(wrap(say!("study-idea", title), width, Style::new().fg(GOLD).bold()));
        }
        if let Some(reel) = self.reel.as_ref().filter(|_| !self.exercise.is_lesson()) {
            let told = reel.told().len();
            let steps =
                "● ".repeat(told).fg(tag(turn.is_good).1) + "○ ".repeat(reel.passages() - told).fg(FAINT);
            lines.extend([vec![blank()], wrap(self.exercise.dice(), width, DIM), vec![steps]].concat());
        }
        lines
    }

    fn practice(&self, width: u16) -> Lines {
        let told = self.reel.iter().flat_map(|reel| reel.told()).flat_map(|text| wrap(text, width, TEXT));
        wrap(text::review::PRACTICE, width, DIM).into_iter().chain([blank()]).chain(told).collect()
    }
}

fn turn_heading(&ShownTurn { label, advice, is_good }: &ShownTurn, width: u16) -> Lines {
    let (sign, colour) = tag(is_good);
    let mut lines = wrap(
        format!("{sign} {}", say!("study-labelled", label, words = deeds(advice))),
        width,
        Style::new().fg(colour).bold(),
    );
    if let Some(first) = lines.first_mut() {
        *first = chip(sign, colour) + first.to_string().trim_start_matches(sign).to_owned().fg(colour).bold();
    }
    lines
}

/// A turn in words. The board shows where a missile goes.
fn deeds(advice: &Advice) -> String {
    let deed = |order| match order {
        Order::Launch(_) => say!("study-order-fire"),
        Order::Sail(_) => text::review::order(order),
    };
    match advice.then {
        Some(then) if variant(then) == variant(advice.order) => {
            say!("study-order-twice", order = variant(then))
        }
        Some(then) => say!("study-orders", first = deed(advice.order), second = deed(then)),
        None => deed(advice.order),
    }
}

/// The key by which an order chooses among a message's variants.
fn variant(order: Order) -> Words {
    if let Order::Sail(way) = order { way.into() } else { "fire".into() }
}
