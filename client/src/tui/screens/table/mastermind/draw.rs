//! Draws Mastermind: the board, and beside it the numbers, the buttons and the coach, or how the game went.

use solver::coach::{self, Chapter, Mood, Story};

use super::side::SideColumn;
use super::{MastermindView, is_coach_on};
use crate::tui::keys::Command::{Accept, Coach, Cross, Erase, Hint, Review};
use crate::tui::prelude::*;
use crate::tui::screens::table::ending::{next_in_tournament, verdict};
use crate::tui::screens::table::watchers;
use crate::tui::widgets::pegs::{Peg, PegBoard, PegLayout, PegSize};

impl MastermindView {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, table: &Table) {
        let Some((terms, guesses)) = table.code_rows() else { return };
        let layout = PegLayout::new(canvas, area, terms);
        let board = PegBoard::new(terms, guesses);
        if table.is_over() {
            return self.draw_ending(canvas, layout, table, board);
        }
        let marks = match (self.objection(table), self.coach.given().last()) {
            (Some(objection), _) => vec![(objection.row, '!', ALARM)],
            (_, Some(hint)) => hint.rows.iter().map(|&row| (row, '?', GOLD)).collect(),
            _ => Vec::new(),
        };
        let draft = table.is_player().then(|| (self.editor.places(terms), self.editor.cursor));
        PegBoard { draft, marks, crossed: table.crossed(), ..board }.draw(canvas, layout);

        let mut side = SideColumn::new(canvas, layout);
        if let Some(cursor) = self.open_grid(table) {
            return cursor.draw(&mut side, table, terms);
        }
        let turn = (guesses.len() + 1).min(terms.turns.into());
        side.title(&say!("code-turn", turn), &say!("code-of-turns", turns = terms.turns), TEXT);
        if table.is_player() {
            self.draw_controls(&mut side, table, terms);
        }
        let mut footer = Column::new(side.width());
        footer.texts(&table.notes.caption, GOLD);
        if let (Some(room), Some(_)) = (table.room(), table.invite()) {
            if !table.is_player() {
                let is_away = table.presence.is_away(Seat::A);
                footer.text(say!("code-player-state", name = text::name(room, Seat::A), is_away), DIM);
            }
            footer.texts(watchers(table, side.width()), DIM);
        }
        side.canvas.lines(take_foot(&mut side.rest, footer.height()), footer.lines);
        if table.has_coach() {
            self.draw_coach(&mut side, table);
        }
    }

    pub fn status(&self, table: &Table) -> Span<'static> {
        let Some((terms, rows)) = table.code_rows() else { return Span::default() };
        let is_full = self.is_full(terms);
        match rows.last() {
            _ if table.is_over() => verdict(table),
            _ if self.coach.is_filling => say!("code-thinking").fg(DIM),
            _ if let Some(cursor) = self.open_grid(table) => cursor.status(table).fg(TEXT),
            _ if self.is_crossing => say!("code-which-number").fg(GOLD),
            _ if is_full && self.objection(table).is_some() => say!("code-change-or-send").fg(DIM),
            _ if is_full => say!("code-press-enter").fg(GOLD),
            Some(last) => text::coach::row_answer(rows.len(), last).fg(TEXT),
            None if table.is_player() => {
                say!("code-type-or-click", terms = text::code_terms_in_full(terms)).fg(GOLD)
            }
            None => Span::default(),
        }
    }

    fn draw_controls(&self, side: &mut SideColumn, table: &Table, terms: CodeTerms) {
        let size = match side.size {
            size if size.height == 1 && 6 * u16::from(terms.symbols) > side.width() + 1 => PegSize::SMALL,
            size if size.height == 1 => PegSize { width: 5, across: 6, ..size },
            size => size,
        };
        let numbers: Vec<u8> = (1..=terms.symbols).collect();
        let abreast = usize::from((side.width() + size.across - size.width) / size.across).max(1);
        let rows = numbers.len().div_ceil(abreast);
        for row in numbers.chunks(numbers.len().div_ceil(rows)) {
            let strip = side.take(size.down);
            for (place, &number) in (0..).zip(row) {
                let area = take_top(&mut columns_of(strip, place * size.across, size.width), size.height);
                side.canvas.lines(area, Peg::number(number, table.crossed()).lines(size));
                side.canvas.clickable(area, Command::Number(number));
            }
        }
        if terms.symbols == 10 && is_first_turn(table) {
            side.lines(vec![Line::from(say!("code-ten").fg(GOLD)), blank()]);
        }
        let buttons =
            [(say!("code-guess"), Accept), (say!("code-rub-out"), Erase), (say!("code-cross-out"), Cross)];
        side.buttons(buttons, &offered([(self.is_full(terms), Accept), (self.is_crossing, Cross)]));
    }

    fn draw_coach(&self, side: &mut SideColumn, table: &Table) {
        let next_step = match (self.coach.given(), self.coach.offer()) {
            ([], _) => say!("control-hint"),
            (_, None) => say!("code-hint-next"),
            (_, Some(_)) => say!("code-hint-use"),
        };
        side.heading(&say!("tool-coach"));
        let is_used = self.coach.offer() == Some(&self.editor.numbers());
        let quiet = if is_coach_on(table) { say!("code-turn-off") } else { say!("code-turn-on") };
        side.buttons(
            offered([(table.is_player() && !is_used, (next_step, Hint)), (true, (quiet, Coach))]),
            &[],
        );

        let mut paragraphs = Vec::new();
        let mut add = |text: String, colour| paragraphs.push(side.paragraph(text, colour));
        if is_coach_on(table)
            && let Some(count) = &self.coach.remaining
        {
            add(count.clone(), TEXT);
        }
        for (step, hint) in (1..).zip(self.coach.given()) {
            add(hint.text.to_string(), if step == self.coach.given().len() { GOLD } else { IVORY });
        }
        if self.coach.given().is_empty() && is_first_turn(table) {
            add(say!("code-answer-key"), DIM);
        }
        if let Some(objection) = self.objection(table) {
            add(objection.text.to_string(), ALARM);
        }
        if self.coach.is_thinking() {
            add(say!("code-thinking"), DIM);
        }
        side.blocks(paragraphs.len().saturating_sub(1), paragraphs);
    }

    fn draw_ending(&self, canvas: &mut Canvas, layout: PegLayout, table: &Table, board: PegBoard) {
        let Some((room, end)) = table.ending() else { return };
        let mut board = PegBoard { code: end.code.as_deref(), ..board };
        if let Some(page) = self.reviewing {
            board.current = page;
            if let Some(chapter) = self.coach.story.as_ref().and_then(|story| story.chapters.get(page)) {
                board.marks.push((page, '►', GOLD));
                board.marks.extend(chapter.contradicts.map(|row| (row, '!', ALARM)));
            }
            board.draw(canvas, layout);
            canvas.on_wheel(keys::UP, keys::DOWN);
            return draw_story(SideColumn::new(canvas, layout), self.coach.story.as_ref(), page);
        }
        board.draw(canvas, layout);

        let mut side = SideColumn::new(canvas, layout);
        let (title, colour) =
            if end.winner.is_some() { (say!("code-cracked"), GOLD) } else { (say!("code-good-try"), IVORY) };
        side.title(&title, "", colour);

        let mut blocks = vec![side.paragraph(text::outcome(room, table.seat()), bold(TEXT))];
        blocks
            .extend(board.code.map(|code| side.paragraph(say!("code-was", code = coach::code(code)), TEXT)));
        if table.has_coach() {
            blocks.extend(table.hints().map(|hints| side.paragraph(say!("code-hints-used", hints), TEXT)));
        }
        blocks.extend(table.notes.standing.iter().map(|standing| side.paragraph(standing, GOLD)));
        side.blocks(0, blocks);
        let in_tournament = table.is_in_tournament();
        let buttons = offered([
            (
                in_tournament && table.verdict().is_some(),
                (next_in_tournament(table, say!("code-next")), Accept),
            ),
            (!in_tournament && table.is_player(), (say!("ending-play-again"), Accept)),
            (!in_tournament, (say!("ending-review"), Review)),
        ]);
        side.buttons(buttons, &[Accept]);
    }
}

fn is_first_turn(table: &Table) -> bool {
    table.code_rows().is_some_and(|(_, rows)| rows.is_empty())
}

/// Draws the story, open at `page`, which is a row, or one past the last for the closing words.
fn draw_story(mut side: SideColumn, story: Option<&Story>, page: usize) {
    side.heading(&say!("code-story"));
    side.buttons(
        [(say!("code-earlier"), keys::UP), (say!("button-next"), Accept), (say!("button-done"), Review)],
        &[Accept],
    );
    let Some(story) = story else { return side.lines(side.paragraph(say!("code-thinking"), DIM)) };
    let tone = |index| if index == page { TEXT } else { DIM };
    let mut blocks = vec![side.paragraph(&story.opening, tone(0))];
    for (index, chapter) in story.chapters.iter().enumerate() {
        let heading = chapter_heading(index, chapter, index == page);
        blocks.push([vec![heading], side.paragraph(&chapter.text, tone(index))].concat());
    }
    blocks.push(side.paragraph(&story.closing, if page == story.chapters.len() { GOLD } else { DIM }));
    side.blocks(page + 1, blocks);
}

/// A chapter's heading, which ends in a bar of how much of the search is done.
fn chapter_heading(index: usize, chapter: &Chapter, is_open: bool) -> Line<'static> {
    const BAR: usize = 8;
    let colour = match chapter.mood {
        Mood::Plain => IVORY,
        Mood::Good => GOOD,
        Mood::Slip => ALARM,
    };
    let done = ((chapter.progress * BAR as f64) as usize).min(BAR);
    let title = format!("{}{} {}", if is_open { "►" } else { "" }, index + 1, chapter.title);
    format!("{title:<21} ").fg(colour).bold() + "█".repeat(done).fg(colour) + "░".repeat(BAR - done).fg(FAINT)
}
