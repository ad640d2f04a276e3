//! The screen on which the terms are agreed. Every value is in sight, and one click chooses it.

use std::collections::BTreeSet;

use games::rules::{self, RuleSet};
use protocol::{Goal, RaceTerms};

use crate::table::{with_clocks, with_days};
use crate::tui::prelude::*;
use crate::tui::screens::cycle;
use crate::tui::widgets::icons;

const ROWS: [Label; 7] = [
    Label("terms-first-level"),
    Label("terms-last-level"),
    Label("terms-rules-row"),
    Label("terms-goal-row"),
    Label("terms-clock-row"),
    Label("terms-bank-row"),
    Label("terms-days-row"),
];
const DAYS: [u8; 6] = [0, 1, 2, 3, 7, 14];
const BANKS: [u16; 6] = [0, 60, 120, 180, 300, 600];
const CLOCKS: [u16; 6] = [0, 10, 20, 30, 60, 120];
const NARROWEST: u16 = 50;
/// How long Enter is ignored after the other player's change, as it was meant for the terms before.
const TIME_TO_SEE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct TermsEditor {
    row: usize,
    /// When the other player last changed what is shown.
    pub changed_at: Option<Instant>,
}

pub fn bindings(table: &Table) -> Vec<Binding> {
    let mut all = vec![keys::ENTER.to(Label("key-accept")), keys::UP_DOWN, keys::LEFT_RIGHT];
    all.extend(offered([
        (table.offers_lesson(), keys::LESSON),
        (table.has_draft(), keys::ERASE.to(Label("key-undo"))),
    ]));
    all
}

impl TermsEditor {
    pub fn press(&mut self, table: &mut Table, press: Press) {
        let Some(terms) = table.terms_shown() else { return };
        match press.command {
            Command::Accept if self.changed_at.is_some_and(|at| press.now < at + TIME_TO_SEE) => {}
            // The key that has just ended the lesson may come again.
            Command::Accept if press.is_repeat && table.offers_lesson() => {}
            Command::Accept if may_accept(table) => table.propose(terms),
            Command::Arrow(way @ (Direction::Up | Direction::Down)) => {
                self.row = cycle(self.row, way, row_count(table))
            }
            Command::Arrow(way) => {
                let values = values(terms, self.row);
                let Some(place) = values.iter().position(|(_, it)| *it == terms) else { return };
                let next = cycle(place, way, values.len());
                // Words go round, and numbers stop at their ends.
                if matches!(self.row, 2 | 3) || next.abs_diff(place) == 1 {
                    table.edit_terms(values[next].1);
                }
            }
            Command::Pick(number) => {
                self.row = number % ROWS.len();
                if let Some((_, chosen)) = values(terms, self.row).get(number / ROWS.len()) {
                    table.edit_terms(*chosen);
                }
            }
            Command::Erase => table.drop_draft(),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, table: &Table) {
        let Some(terms) = table.terms_shown() else { return };
        let (row_height, margin) = match area.height {
            44.. => (3, 0),
            30.. => (1, 1),
            _ => (1, 0),
        };
        let pitch = row_height + margin;
        let width = (area.width * 7 / 8).clamp(area.width.clamp(NARROWEST, 76), 150);
        // The rules' words get a fixed height, so that other words do not move what was clicked.
        let brief = |rules: &RuleSet| wrap(text::rules_in_brief(rules), width - 4, DIM);
        let most_rows = rules::ALL.iter().map(|rules| brief(rules).len() as u16).fold(5, u16::max);
        let brief_rows = if area.height >= 30 { most_rows.min(area.height - 23) } else { 0 };
        let rows = row_count(table) as u16 * pitch + 2 + margin;
        let fixed = 3 + rows + brief_rows + row_height;
        let picture = Some(area.height.saturating_sub(fixed + 2).min(21)).filter(|it| *it >= icons::HEIGHT);
        let heights = [picture.unwrap_or(0) + 3, rows, brief_rows, row_height];
        let place = canvas.place(area, width, heights.iter().sum());
        let [players, middle, words, foot] = Layout::vertical(heights).areas(place);

        let sides: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(players);
        for seat in Seat::BOTH {
            draw_player(canvas, sides[seat], table, seat);
        }
        if table.room().is_some_and(|room| room.series.is_some()) {
            canvas.centre(last_row(players), 0, text::seats_swapped(table.me()));
        }
        let inside = canvas.frame(middle, FAINT).inner(Margin::new(1, 0));
        // The rows say it all again, so the summary may leave the clocks out, or go.
        let untimed = RaceTerms { turn_seconds: 0, bank_seconds: 0, turn_days: 0, ..terms };
        let summary = first_to_fit([terms, untimed].map(|it| format!(" {} ", text::terms(it))), inside.width);
        canvas.centre(middle, 0, summary.unwrap_or_default().fg(TEXT));
        for row in 0..row_count(table) {
            let strip = take_top(&mut below(inside, row as u16 * pitch + margin), row_height);
            self.draw_row(canvas, strip, table, terms, row);
        }
        // The help has them too.
        let brief = rules::find(terms.rules).map(brief).filter(|it| it.len() <= words.height.into());
        canvas.centred_lines(words, brief.unwrap_or_default());
        if may_accept(table) {
            let button = canvas.place(foot, 20 + 4 * pitch, foot.height);
            patch(canvas, button, chip(say!("terms-accept"), GOLD));
            canvas.clickable(button, Command::Accept);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, mut area: Rect, table: &Table, terms: RaceTerms, row: usize) {
        let has_focus = row == self.row && table.is_player();
        let left = take_left(&mut area, longest(ROWS) as u16 + 3);
        let (mark, colour) = if has_focus { ("►", GOLD) } else { (" ", DIM) };
        let label = format!("{mark} {}", ROWS[row]).fg(colour);
        canvas.put(left, left.height / 2, label);
        let values = values(terms, row);
        let places = Layout::horizontal(values.iter().map(|_| Fill(1))).split(area);
        for (index, ((label, value), place)) in values.into_iter().zip(places.iter()).enumerate() {
            let is_played = row < 2 && (terms.from..=terms.to).contains(&(index as u8 + 1));
            let label = match (value == terms, has_focus) {
                (true, true) => chip(label, GOLD),
                (true, false) => chip(label, IVORY),
                _ if is_played => label.fg(TEXT).bg(PANEL),
                _ => label.fg(DIM),
            };
            patch(canvas, *place, label);
            if table.is_player() {
                canvas.clickable(*place, Command::Pick(index * ROWS.len() + row));
            }
        }
    }
}

pub fn status(table: &Table) -> Span<'static> {
    let Some((room, me)) = table.seated() else {
        return say!("terms-players-choosing").fg(DIM);
    };
    let name = text::name(room, me.other());
    match [me, me.other()].map(|seat| has_accepted(table, seat)) {
        _ if let Some(warning) = text::hosting_days(table) => warning.fg(GOLD),
        _ if table.presence.is_taking_lesson[me.other()] => text::taking_lesson(room, me.other()).fg(GOLD),
        [true, _] if table.is_by_days() => say!("terms-waiting-by-days", name).fg(DIM),
        [true, _] => say!("terms-waiting", name).fg(DIM),
        [_, true] => say!("terms-start-key", name).fg(GOLD),
        _ if let Some(theirs) = table.proposal(me.other()) => {
            let wish = say!("terms-wanted", is_you = false, name, terms = text::terms(theirs));
            text::two(wish, say!("terms-offer-key")).fg(GOLD)
        }
        _ => say!("terms-accept-key").fg(GOLD),
    }
}

/// Draws a name, and under it whether that player accepts what is shown.
fn draw_player(canvas: &mut Canvas, mut area: Rect, table: &Table, seat: Seat) {
    let Some(room) = table.room() else { return };
    let words = take_foot(&mut area, 3);
    let is_computer = table.me() == Some(seat.other()) && room.opponent == Some(protocol::Opponent::Computer);
    icons::draw(canvas, area, if is_computer { &icons::ROBOT } else { &icons::SAILOR }, seat);
    let name = text::name(room, seat);
    let name = if table.me() == Some(seat) { say!("player-you", name) } else { name };
    let name = cut(&name, area.width.into()).fg(palette::player(seat)).bold();
    let (state, style) = match (table.presence.is_away(seat), has_accepted(table, seat)) {
        (true, _) if !table.is_by_days() => ("away", ALARM.into()),
        _ if table.presence.is_taking_lesson[seat] => ("lesson", GOLD.into()),
        (_, true) => ("ready", bold(GOOD)),
        _ if table.proposal(seat).is_some() => ("other", DIM.into()),
        _ => ("choosing", DIM.into()),
    };
    canvas.centred_lines(words, [name, Span::styled(say!("terms-state", state), style)]);
}

/// How many of the rows are offered. The last is only against a person who is elsewhere.
fn row_count(table: &Table) -> usize {
    ROWS.len() - usize::from(!table.may_choose_days())
}

/// Whether the player in `seat` has proposed the terms that are shown.
fn has_accepted(table: &Table, seat: Seat) -> bool {
    table.proposal(seat).is_some_and(|it| Some(it) == table.terms_shown())
}

fn may_accept(table: &Table) -> bool {
    table.seat().is_some_and(|seat| !has_accepted(table, seat)) && !table.lacks_salt()
}

/// Draws `label` in the middle of `area`, all of which takes its colours. A tall patch is half a row short at each end.
fn patch(canvas: &mut Canvas, area: Rect, label: Span) {
    let face = Span::styled(format!("{:^1$}", label.content, area.width.into()), label.style);
    canvas.lines_halfway(
        area,
        if area.height == 3 && label.style.bg.is_some() { rimmed(face) } else { vec![face.into()] },
    );
}

/// The values of a row: each label, and the terms that choosing it gives.
fn values(terms: RaceTerms, row: usize) -> Vec<(String, RaceTerms)> {
    let levels = |(from, to)| RaceTerms { from, to, ..terms };
    let time = |seconds: u16, has_minutes: bool| match seconds {
        0 => say!("terms-none"),
        _ if has_minutes && seconds.is_multiple_of(60) => say!("terms-short-minutes", count = seconds / 60),
        _ => say!("terms-short-seconds", count = seconds),
    };
    match row {
        // One end of the levels pushes the other along, so they can never be out of order.
        0 => RaceTerms::LEVELS.map(|n| (n.to_string(), levels((n, terms.to.max(n))))).collect(),
        1 => RaceTerms::LEVELS.map(|n| (n.to_string(), levels((terms.from.min(n), n)))).collect(),
        2 => {
            // Levels that nobody has chosen follow the rules.
            let are_usual =
                rules::find(terms.rules).is_some_and(|it| (terms.from, terms.to) == it.usual_levels);
            let under = |rules: &RuleSet| RaceTerms {
                rules: rules.id,
                ..if are_usual { levels(rules.usual_levels) } else { terms }
            };
            rules::ALL.iter().map(|rules| (text::rules_name(rules), under(rules))).collect()
        }
        3 => [Goal::Strait, Goal::Crossing]
            .map(|goal| {
                (say!("terms-goal", is_crossing = goal == Goal::Crossing), RaceTerms { goal, ..terms })
            })
            .into(),
        4 => with_own(CLOCKS, terms.turn_seconds)
            .map(|n| (time(n, false), with_clocks(terms, n, terms.bank_seconds)))
            .collect(),
        5 => with_own(BANKS, terms.bank_seconds)
            .map(|n| (time(n, true), with_clocks(terms, terms.turn_seconds, n)))
            .collect(),
        _ => {
            let label = |count| if count == 0 { say!("terms-none") } else { say!("common-days", count) };
            with_own(DAYS, terms.turn_days).map(|n| (label(n), with_days(terms, n))).collect()
        }
    }
}

/// The usual values of a row and the room's own, in order.
fn with_own<T: Ord>(usual: [T; 6], own: T) -> impl Iterator<Item = T> {
    BTreeSet::from_iter(usual.into_iter().chain([own])).into_iter()
}
