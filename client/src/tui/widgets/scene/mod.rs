//! A race at one moment, filling the window: the board, and beside it the players, the die, the odds and the log.

mod die;
mod odds;
mod players;

use games::dice::SIX;
use protocol::Event;

pub use self::odds::OddsHistory;
use super::animation::{Motion, Motions};
use super::big;
use super::board::BoardView;
use super::portrait;
use crate::table::last_throws;
use crate::tui::prelude::*;

const LEAST_SIDE_HEIGHT: u16 = 14;
/// The spare rows from which the odds get a graph of their own.
const ROOM_FOR_GRAPH: u16 = 8;

pub struct Scene<'a> {
    room: &'a Room,
    /// The events up to this moment.
    events: Vec<&'a Event>,
    odds: &'a OddsHistory,
    pub board: BoardView<'a>,
    pub me: Option<Seat>,
    /// Whether it should be readable across a room.
    pub is_for_audience: bool,
    /// What to say under each player's name.
    pub statuses: [Option<Span<'static>>; 2],
}

/// Where a screen may add what is its own.
pub struct SceneAreas {
    pub board: Rect,
    pub die: Rect,
    /// Two rows beside the die. An audience has none.
    pub buttons: Rect,
    pub footer: Rect,
}

/// The square that a launch has closed.
pub fn crater(what: &Happening) -> Option<Square> {
    if let Happening::Launched { target, .. } = what { Some(*target) } else { None }
}

/// The board's area, and the inside of a column beside it that takes `percent` of the width, or `least`.
pub fn split(area: Rect, percent: u16, least: u16) -> [Rect; 2] {
    let width = (u32::from(area.width) * u32::from(percent) / 100) as u16;
    let side = Length(width.clamp(least, 2 * percent));
    let [board, _, side, _] = Layout::horizontal([Fill(1), Length(3), side, Length(1)]).areas(area);
    [board, side]
}

impl<'a> Scene<'a> {
    /// The scene of a room, once its race has started.
    pub fn new(
        room: &'a Room,
        events: impl Iterator<Item = &'a Event>,
        odds: &'a OddsHistory,
        motions: Motions,
    ) -> Option<Self> {
        let events: Vec<&Event> = events.take_while(|event| event.seq <= room.seq).collect();
        let newest_crater = events.iter().rev().find_map(|event| crater(&event.what));
        let board = BoardView { newest_crater, motions, ..BoardView::of(room)? };
        Some(Self { room, events, odds, board, me: None, is_for_audience: false, statuses: [None, None] })
    }

    /// The board's area and the side's.
    pub fn split(&self, area: Rect) -> [Rect; 2] {
        if self.is_for_audience && area.width >= 80 { split(area, 38, 35) } else { split(area, 27, 25) }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, footer_rows: u16) -> SceneAreas {
        let [board, side] = self.split(area);
        canvas.place(side, 0, LEAST_SIDE_HEIGHT);
        self.board.draw_to_play(canvas, board);
        if self.is_for_audience && canvas.has_pictures {
            self.draw_large_score(canvas, board);
        }

        let mut rest = side;
        let is_tall = side.height >= 30;
        take_top(&mut rest, is_tall.into());
        self.draw_levels(canvas, take_top(&mut rest, if self.is_for_audience && !is_tall { 1 } else { 2 }));
        let names = if self.is_for_audience { self.large_names(side) } else { Default::default() };
        let least_height = if self.is_for_audience { 30 } else { LEAST_SIDE_HEIGHT + portrait::SMALL.height };
        let rows_with_face = players::HEIGHT + players::HEIGHT_WITH_FACE + die::SMALL.height + footer_rows;
        let has_room_for_face =
            canvas.has_pictures && side.height >= least_height && rest.height >= rows_with_face;
        for (seat, name) in Seat::BOTH.into_iter().zip(names) {
            canvas.lines_at_top(&mut rest, name);
            match text::captain_in(self.room, seat) {
                Some(captain) if has_room_for_face => {
                    let height = players::HEIGHT_WITH_FACE + u16::from(is_tall);
                    self.draw_captain(canvas, take_top(&mut rest, height), seat, captain)
                }
                _ => self.draw_player(canvas, take_top(&mut rest, players::HEIGHT), seat),
            }
        }
        let has_room = side.height >= if self.is_for_audience { 44 } else { 30 };
        let size = if has_room && side.width >= 30 { die::LARGE } else { die::SMALL };
        let [die, _, beside] = Layout::horizontal([Length(size.width), Length(2), Fill(1)])
            .areas(take_top(&mut rest, size.height));
        let footer = take_foot(&mut rest, footer_rows);
        self.draw_die(canvas, die);
        let buttons = self.draw_news(canvas, beside, rest);
        SceneAreas { board, die, buttons, footer }
    }

    /// Shares the room beside the die and under it. Returns what is left for buttons.
    fn draw_news(&self, canvas: &mut Canvas, mut beside: Rect, mut spare: Rect) -> Rect {
        let has_graph = spare.height >= ROOM_FOR_GRAPH;
        match (self.is_for_audience, has_graph) {
            (true, true) => self.draw_last_deed(canvas, beside),
            (true, false) => self.odds.draw(canvas, beside, false),
            (false, _) => {
                beside = below(beside, beside.height.saturating_sub(die::SMALL.height) / 2);
                self.draw_throw(canvas, take_top(&mut beside, 3));
            }
        }
        if spare.height > 2 && (has_graph || self.is_for_audience) {
            take_top(&mut spare, 1);
        }
        if has_graph {
            let rows = (spare.height * if self.is_for_audience { 3 } else { 2 } / 4).clamp(4, 14);
            self.odds.draw(canvas, take_top(&mut spare, rows), self.is_for_audience && rows >= 7);
            take_top(&mut spare, 1);
        } else if !self.is_for_audience && spare.height >= 4 {
            self.odds.draw(canvas, take_top(&mut spare, 2), false);
        }
        let gap = u16::from(spare.height > 2);
        self.draw_log(canvas, Rect { height: spare.height - gap, ..spare });
        if self.is_for_audience { Rect::ZERO } else { beside }
    }

    fn draw_die(&self, canvas: &mut Canvas, area: Rect) {
        let die = self.throws().first().map_or(0, |throw| throw.1);
        let tumble = self.board.motions.progress(Motion::Tumble);
        // With missiles a six is no better than a three.
        let is_lucky = die == SIX && self.board.race.missiles.is_none() && tumble.is_none();
        die::draw(canvas, area, die, if is_lucky { GOLD } else { IVORY }, tumble);
    }

    fn draw_throw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(&(seat, die)) = self.throws().first() {
            canvas.put(area, 0, say!("side-threw", ship = seat, die).fg(palette::player(seat)));
        }
        if let Some((seat, left)) = self.room.next.as_ref().and_then(|next| Some((next.seat, next.orders?))) {
            let orders = say!("side-orders-left", count = left);

            canvas.lines(below(area, 1), wrap(orders, area.width, bold(palette::player(seat))));
        }
    }

    /// This level's throws, the newest first.
    fn throws(&self) -> Vec<(Seat, u8)> {
        last_throws(self.events.iter().copied())
    }

    /// What has been done, the newest first. Throws are left to the die, as most come to nothing.
    fn deeds(&self) -> impl Iterator<Item = (Seat, &Happening)> {
        let orders = self.events.iter().rev().filter(|event| !matches!(event.what, Happening::Rolled { .. }));
        orders.filter_map(|event| Some((text::doer(&event.what)?, &event.what)))
    }

    fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        let line = |(age, (seat, what))| {
            // A name that would not fit the longest deed gives way to the ship's letter.
            let name = text::name(self.room, seat);
            let is_you = self.me == Some(seat);
            let sailed = Direction::ALL
                .map(|way| say!("deed-sailed", is_you, name = &name, direction = text::direction(way)));
            let others = [
                say!("deed-fired", is_you, name = &name),
                say!("deed-won-level", is_you, name = &name, level = 10),
            ];
            let fits = sailed.iter().chain(&others).all(|it| width_of(it) <= area.width.into());
            let deed = text::deed(what, is_you && fits, if fits { &name } else { text::letter(seat) });
            let line = cut(&deed, area.width.into()).fg(palette::player(seat));
            if age == 0 { line.bold() } else { line }
        };
        canvas.lines(area, self.deeds().take(area.height.into()).enumerate().map(line));
    }

    /// Draws the last deed in the colour of whoever did it. As many of its last words as fit are large.
    fn draw_last_deed(&self, canvas: &mut Canvas, area: Rect) {
        let Some((seat, what)) = self.deeds().next() else { return };
        let colour = palette::player(seat);
        let name = text::name(self.room, seat);
        let deed = text::deed(what, false, &name);
        let deed = deed.trim_end_matches('.');
        let large =
            |start| Some((&deed[..start], big::squeezed(&deed[start..], big::SMALL, area.width, colour)?));
        let mut starts = deed.match_indices(' ').map(|(at, _)| at + 1).filter(|&at| at > name.len());
        let (small, large) = starts.find_map(large).unwrap_or((deed, Vec::new()));
        let opening = small.to_owned().fg(colour).bold();
        canvas.lines_halfway(area, [vec![opening.into()], large].concat());
    }
}
