//! The words beside an exercise's board.

use protocol::Advice;
use words::Words;

use super::Study;
use super::draw::tag;
use super::reel::Reel;
use crate::session::study::{Kind, ShownTurn};
use crate::tui::prelude::*;

/// The most rows that the words and buttons are spread over in a tall window.
const TALLEST: u16 = 26;

impl Study {
    /// Draws the words, and the buttons in a fixed place at the foot. Words that do not fit lose their blank lines first.
    pub(super) fn draw_side(&self, canvas: &mut Canvas, area: Rect, is_foot_covered: bool) {
        let mut area = canvas.place(area, area.width, area.height.clamp(16, TALLEST));
        let foot = take_foot(&mut area, 4);
        let buttons = self.buttons();
        for (row, pair) in [1, 3 - u16::from(is_foot_covered)].into_iter().zip(buttons.chunks(2)) {
            // Long labels take their margins' room.
            let is_tight =
                pair.iter().map(|(label, _)| width_of(label) + 5).sum::<usize>() > area.width.into();
            let face = |(label, command): &(String, _)| {
                button_with_margin(label, if is_tight { "" } else { "  " }, *command)
            };
            canvas.buttons(foot, row, pair.iter().map(face).collect());
        }
        let mut column = Column::new(area.width);
        self.add_heading(&mut column);
        match self.exercise.turns().get(self.turn) {
            _ if self.is_practice() => {
                column
                    .text(text::review::PRACTICE, DIM)
                    .gap()
                    .texts(self.reel.iter().flat_map(Reel::told), TEXT);
            }
            Some(turn) if self.awaited().is_none() => self.add_explanation(&mut column, turn),
            wrong_try => self.add_question(&mut column, wrong_try),
        }
        while column.height() > area.height
            && let Some(gap) = column.lines.iter().rposition(|line| line.width() == 0)
        {
            column.lines.remove(gap);
        }
        area.height += 1;
        if self.has_controls() {
            let play = say!("study-play-button", is_playing = self.is_playing());
            // The two arrows, the margins and the gaps take ten columns.
            let place = take_right(&mut row_of(area, column.height() - 1), width_of(&play) as u16 + 10);
            let controls = [("←", keys::LEFT), (&play, Command::Throw), ("→", keys::RIGHT)]
                .map(|(label, command)| (format!(" {label} ").bg(PANEL).bold().into(), command));
            canvas.buttons_from_left(place, controls, 1);
        }
        canvas.lines(area, column.lines);
    }

    fn add_heading(&self, column: &mut Column) {
        let exercise = &self.exercise;
        column.text(
            if self.is_practice() { say!("practice-title") } else { exercise.title.clone() },
            bold(TEXT),
        );
        if let Some(puzzle) = exercise.puzzle()
            && !self.is_practice()
        {
            let day = puzzle.date().map_or(say!("setup-difficulty"), text::puzzle::weekday);
            column.lines(puzzle.id().map(|id| format!("{day} ").fg(DIM) + text::puzzle::stars(id).fg(GOLD)));
            column.text(puzzle.rating(), DIM);
            if exercise.stage.is_over() {
                column.texts(puzzle.streak(), GOLD);
            }
        }
        for (seat, is_own) in [(exercise.seat(), true), (exercise.seat().other(), false)] {
            let whose = match self.race().missiles {
                Some(left) => say!("study-ship-armed", is_own, missiles = left[seat]),
                None => say!("study-ship", is_own),
            };
            column.line(badge(seat) + format!(" {whose}").fg(palette::player(seat)));
        }
        column.gap();
    }

    fn add_question(&self, column: &mut Column, wrong_try: Option<&ShownTurn>) {
        let exercise = &self.exercise;
        column.text(&exercise.prompt, bold(TEXT));
        if let Kind::Mistake(played, is_own) = &exercise.kind {
            let label = if *is_own { Label("study-label-own") } else { Label("study-label-played") };
            add_turn(column.gap(), &ShownTurn { label, advice: played, is_good: false });
        }
        if let Some(turn) = wrong_try {
            add_turn(column.gap(), turn).text(&turn.advice.reason, TEXT);
        }
        let help = match exercise.problem.best.order {
            _ if let Some((first, _)) = exercise.first => say!("study-second-order", order = variant(first)),
            _ if !exercise.is_lesson() => return,
            Order::Launch(_) if exercise.is_pointing() => say!("lesson-aim-here"),
            Order::Sail(way) if exercise.is_pointing() => say!("lesson-sail-here", way),
            _ if wrong_try.is_some() => say!("lesson-try-again"),
            Order::Sail(_) => say!("lesson-how-to-sail"),
            Order::Launch(_) => say!("lesson-how-to-fire"),
        };
        column.gap().text(help, GOLD);
    }

    fn add_explanation(&self, column: &mut Column, turn: &ShownTurn) {
        add_turn(column, turn).text(&turn.advice.reason, TEXT);
        if let Some(title) = self.exercise.idea() {
            column.gap().text(say!("study-idea", title), bold(GOLD));
        }
        if let Some(reel) = &self.reel
            && self.has_controls()
        {
            let told = reel.told().len();
            let steps =
                "● ".repeat(told).fg(tag(turn.is_good).1) + "○ ".repeat(reel.passages() - told).fg(FAINT);
            column.gap().text(self.exercise.dice(), DIM).line(steps);
        }
    }
}

/// Adds what a turn did, after its sign.
fn add_turn<'a>(column: &'a mut Column, &ShownTurn { label, advice, is_good }: &ShownTurn) -> &'a mut Column {
    let (sign, colour) = tag(is_good);
    let words = say!("study-labelled", label, words = deeds(advice));
    let mut lines = wrap(format!("{sign} {words}"), column.width, bold(colour));
    lines[0] =
        chip(sign, colour) + lines[0].to_string().trim_start_matches(sign).to_owned().fg(colour).bold();
    column.lines(lines)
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
