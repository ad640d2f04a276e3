//! The screen on which the terms are agreed.

use games::rules;
use protocol::{Direction, Goal, RaceTerms, Seat, Terms};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use crate::table::Table;
use crate::text;
use crate::tui::canvas::{Canvas, blank, chip, fit};
use crate::tui::keys::Command;
use crate::tui::palette::{self, DIM, FAINT, GOLD, GOOD};
use crate::tui::screen::Press;
use crate::tui::screens::cycle;
use crate::tui::widgets::board::carrier;

const ROWS: [&str; 5] = ["First level", "Last level", "Rules", "Goal", "Turn clock"];
const CLOCKS: [u16; 6] = [0, 10, 20, 30, 60, 120];

#[derive(Default)]
pub struct TermsEditor {
    row: usize,
}

impl TermsEditor {
    pub fn press(&mut self, table: &mut Table, press: Press) {
        let Some(terms) = table.terms_shown() else { return };
        match press.command {
            Command::Accept if !self.has_accepted(table, table.seat()) => table.propose(terms),
            Command::Arrow(way @ (Direction::Up | Direction::Down)) => {
                self.row = cycle(self.row, way, ROWS.len())
            }
            Command::Arrow(way) => table.edit_terms(change(terms, self.row, way == Direction::Right)),
            Command::Erase => table.draft = None,
            _ => {}
        }
    }

    fn has_accepted(&self, table: &Table, seat: Option<Seat>) -> bool {
        seat.and_then(|seat| table.proposal(seat))
            .is_some_and(|proposal| Some(proposal) == table.terms_shown())
    }

    pub fn status(&self, table: &Table) -> (String, Color) {
        let Some((room, me)) = table.room().zip(table.seat()) else {
            return ("The players are choosing the levels.".into(), DIM);
        };
        let other = text::name(room, me.other());
        if let Some(Err(why)) = table.terms_shown().map(|terms| table.check_terms(Terms::Race(terms))) {
            return (why.into(), palette::ALARM);
        }
        match [me, me.other()].map(|seat| self.has_accepted(table, Some(seat))) {
            [true, _] => (format!("Waiting for {other} to accept."), DIM),
            [_, true] => (format!("{other} wants these. Press Enter to start!"), GOLD),
            _ if let Some(theirs) = table.proposal(me.other()) => {
                (format!("{other} wants {}. Enter offers yours instead.", text::terms(theirs)), GOLD)
            }
            _ if table.must_agree_quickly() => {
                ("Press Enter to play. A quick match does not wait long!".into(), GOLD)
            }
            _ => ("Press Enter to accept, or change them with the arrows.".into(), GOLD),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, table: &Table) {
        let Some(terms) = table.terms_shown() else { return };
        let mut lines = Vec::new();
        if area.height >= 19 {
            let [left, right] = Seat::BOTH.map(|seat| carrier(seat, 5));
            let row = |(left, right): (Line<'static>, Line<'static>)| {
                left.into_iter().chain([" ".repeat(18).into()]).chain(right).collect::<Line>()
            };
            lines.extend(left.into_iter().zip(right).map(row));
        }
        lines.extend(self.players(table));
        let is_rematch = table.room().is_some_and(|room| room.series.is_some());
        let swap = if is_rematch { Line::from(text::seats_swapped(table.me())) } else { blank() };
        lines.extend([swap, blank(), levels(terms), blank()]);

        let clock =
            if terms.turn_seconds == 0 { "none".into() } else { text::count(terms.turn_seconds, "second") };
        let rules = rules::find(terms.rules).map_or("unknown", |rules| rules.name);
        let values = [
            terms.from.to_string(),
            terms.to.to_string(),
            rules.into(),
            text::goal(terms.goal).into(),
            clock,
        ];
        for (row, (label, value)) in ROWS.into_iter().zip(values).enumerate() {
            let is_selected = row == self.row && table.is_player();
            let value = if is_selected {
                chip(format!(" ◄{value:^20}► "), GOLD)
            } else {
                format!("{value:^24}").bold()
            };
            lines.push(Line::from_iter([format!("{label:<14}").fg(DIM), value]));
        }
        canvas.column(area, lines);
    }

    /// Their names, and under each whether they accept what is shown.
    fn players(&self, table: &Table) -> [Line<'static>; 2] {
        let centred = |text: &str| {
            let text = fit(text, 26);
            let padding = (26 - unicode_width::UnicodeWidthStr::width(text.trim_end()).min(26)) / 2;
            fit(&format!("{}{}", " ".repeat(padding + 1), text.trim_end()), 28)
        };
        let name = |seat| {
            let name = table.room().map(|room| text::name(room, seat)).unwrap_or_default();
            let you = if table.me() == Some(seat) { " (you)" } else { "" };
            centred(&format!("{name}{you}")).fg(palette::player(seat)).bold()
        };
        let state = |seat| match (table.away_since[seat], self.has_accepted(table, Some(seat))) {
            (Some(_), _) => centred("away").fg(palette::ALARM),
            (None, true) => centred("ready!").fg(GOOD).bold(),
            (None, false) if table.proposal(seat).is_some() => centred("ready for other terms").fg(DIM),
            (None, false) => centred("choosing").fg(DIM),
        };
        [Line::from_iter(Seat::BOTH.map(name)), Line::from_iter(Seat::BOTH.map(state))]
    }
}

fn levels(terms: RaceTerms) -> Line<'static> {
    let level = |level| {
        let text = format!("{level:^4}");
        if (terms.from..=terms.to).contains(&level) { chip(text, palette::IVORY) } else { text.fg(FAINT) }
    };
    RaceTerms::LEVELS.map(level).collect()
}

/// One end of the levels pushes the other along, so they can never be out of order or out of range.
fn change(mut terms: RaceTerms, row: usize, is_up: bool) -> RaceTerms {
    let (lowest, highest) = RaceTerms::LEVELS.into_inner();
    let nudge = |level: u8| level.saturating_add_signed(if is_up { 1 } else { -1 }).clamp(lowest, highest);
    match row {
        0 => (terms.from, terms.to) = (nudge(terms.from), terms.to.max(nudge(terms.from))),
        1 => (terms.from, terms.to) = (terms.from.min(nudge(terms.to)), nudge(terms.to)),
        2 => {
            let Some(place) = rules::ALL.iter().position(|rules| rules.id == terms.rules) else {
                return terms;
            };
            let way = if is_up { Direction::Right } else { Direction::Left };
            let (before, after) = (rules::ALL[place], rules::ALL[cycle(place, way, rules::ALL.len())]);
            // Levels that nobody has chosen follow the rules.
            if (terms.from, terms.to) == before.usual_levels {
                (terms.from, terms.to) = after.usual_levels;
            }
            terms.rules = after.id;
        }
        3 => terms.goal = if terms.goal == Goal::Strait { Goal::Crossing } else { Goal::Strait },
        _ => {
            let (mut clocks, now) = (CLOCKS.into_iter(), terms.turn_seconds);
            let other =
                if is_up { clocks.find(|&clock| clock > now) } else { clocks.rfind(|&clock| clock < now) };
            terms.turn_seconds = other.unwrap_or(now);
        }
    }
    terms
}
