//! A match in play.

use protocol::Event;

use super::TableScreen;
use crate::table::is_order;
use crate::tui::prelude::*;
use crate::tui::widgets::{
    Animations, arrow, big,
    scene::{OddsHistory, Scene},
};

/// The time left of a turn by days that is shown as urgent.
const LITTLE_TIME: Duration = Duration::from_secs(60 * 60);

/// The columns under a name, in the narrowest side.
const STATUS_WIDTH: u16 = 25;

/// What the picture of a race keeps between frames.
#[derive(Clone, Default)]
pub struct RaceView {
    pub animations: Animations,
    odds: OddsHistory,
}

/// A won level, which stays on the screen for a while though the next has begun.
pub struct LevelBanner {
    room: Room,
    pub view: RaceView,
    winner: Seat,
    pub skippable_at: Instant,
    pub until: Instant,
}

impl RaceView {
    pub fn follow(&mut self, table: &Table) {
        if let Some(room) = table.room() {
            self.odds.follow(room, table.events());
        }
    }

    pub fn animate(&mut self, table: &Table, what: &Happening, now: Instant) {
        match (what, table.room().and_then(|room| room.race.as_ref())) {
            (Happening::Finished(end), Some(_)) => {
                let cheered = end.winner.filter(|&winner| table.me().is_none_or(|me| me == winner));
                self.animations.end_match(cheered, table.auto.paused_until.max(now));
            }
            (_, Some(race)) => self.animations.start(what, race, now),
            (_, None) => {}
        }
    }
}

impl TableScreen {
    /// Draws the race. Its footer stays above the `covered` rows at the foot, but the board keeps its size, so that it
    /// does not jump.
    pub(super) fn draw_race(&self, canvas: &mut Canvas, area: Rect, covered: u16) {
        let table = &self.table;
        let (view, room) = match (&self.banner, table.room()) {
            (Some(banner), _) => (&banner.view, &banner.room),
            (None, Some(room)) => (&self.race, room),
            (None, None) => return,
        };
        let Some(mut scene) = Scene::new(room, table.events(), &view.odds, view.animations.motions(canvas))
        else {
            return;
        };
        scene.me = table.me();
        scene.is_for_audience = !table.is_player();
        scene.statuses = Seat::BOTH.map(|seat| player_status(table, room, seat, canvas.now));
        if self.banner.is_none() {
            scene.board.labels = missed_labels(table);
            self.controls.mark(&mut scene.board, table);
        }
        let footer = footer(table, scene.split(area)[1].width);
        let places = scene.draw(canvas, area, footer.height() + covered);
        canvas.lines(places.footer, footer.lines);
        if table.is_player() {
            canvas.clickable(row_of(places.footer, 0), Command::Auto);
        }
        if let Some(banner) = &self.banner {
            banner.draw(canvas, places.board, scene.board.race.level, table.me());
        } else if table.is_player() {
            scene.board.take_clicks(canvas, places.board);
            canvas.clickable(places.die, Command::Throw);
            canvas.buttons_from_left(places.buttons, self.controls.button(table, canvas.now), 0);
        }
    }
}

impl LevelBanner {
    const SHOWN_AT_LEAST: Duration = Duration::from_millis(500);

    pub fn new(table: &Table, view: &RaceView, winner: Seat, now: Instant) -> Option<Self> {
        Some(Self {
            room: table.room()?.clone(),
            view: view.clone(),
            winner,
            skippable_at: now + Self::SHOWN_AT_LEAST,
            until: table.auto.paused_until,
        })
    }

    fn draw(&self, canvas: &mut Canvas, board: Rect, level: u8, me: Option<Seat>) {
        let name = cut(&text::name(&self.room, self.winner), 25);
        let cheer = say!("deed-wins-level", is_you = me == Some(self.winner), name, level);
        let colour = palette::player(self.winner);
        let words = match big::squeezed(&cheer, big::SMALL, board.width.saturating_sub(2), colour) {
            Some(large) if board.height >= 30 => [vec![blank()], large].concat(),
            _ => vec![format!("★  {cheer}  ★").fg(colour).bold().into()],
        };
        // The ribbon covers the loser's sea, so that the winning path stays in view.
        let height = words.len() as u16 + 2;
        let middle = [board.height * 3 / 4, board.height / 4][self.winner];
        let ribbon = take_top(&mut below(board, middle.saturating_sub(height / 2)), height);
        let edge = |glyph: &str| vec![glyph.repeat(ribbon.width.into()).fg(colour).into()];
        canvas.cover(ribbon, BACKDROP);
        canvas.centred_lines(ribbon, [edge("▀"), words, edge("▄")].concat());
    }
}

/// When a clock beside a player next shows another second.
pub fn next_second(table: &Table, now: Instant) -> Option<Instant> {
    let falling = [table.turn_left(now), table.running_bank(now), table.claim_in(now)].into_iter().flatten();
    let falling = falling.filter(|left| !left.is_zero()).map(|left| left.subsec_nanos());
    let away = Seat::BOTH.into_iter().filter_map(|seat| table.presence.time_away(seat, now));
    let soonest = falling.chain(away.map(|time| 1_000_000_000 - time.subsec_nanos())).min()?;
    Some(now + Duration::from_nanos(soonest.into()) + Duration::from_millis(2))
}

fn player_status(table: &Table, room: &Room, seat: Seat, now: Instant) -> Option<Span<'static>> {
    let left = room.awaits(seat).and(table.turn_left(now));
    if table.is_by_days() {
        let left = left?;
        let in_hours = Duration::from_hours(left.as_secs() / 3600);
        let words = first_to_fit([left, in_hours].map(text::days_left), STATUS_WIDTH)?;
        return Some(words.fg(if left < LITTLE_TIME { ALARM } else { DIM }));
    }
    let away = table.presence.time_away(seat, now).map(|time| say!("side-away", time = text::span(time)));
    let clock = left.map(|left| text::span(left + Duration::from_millis(999)));
    let bank = table.bank_left(seat, now);
    let is_under = |time: Option<Duration>, seconds| time.is_some_and(|time| time.as_secs() < seconds);
    let is_urgent = away.is_some() || is_under(left, 5) || is_under(bank, 15);
    let worded = clock.clone().map(|time| if away.is_some() { time } else { say!("time-left", time) });
    let banked = bank.map(|left| say!("side-bank", time = text::countdown(left)));
    let wordings = [[&banked, &away, &worded], [&banked, &away, &clock], [&None, &away, &clock]];
    let wordings = wordings.map(|parts| words::commas(parts.into_iter().flatten()).to_string());
    let text = first_to_fit(wordings, STATUS_WIDTH).filter(|it| !it.is_empty())?;
    let colour = if bank.is_some() && room.awaits(seat).is_some() { GOLD } else { DIM };
    Some(text.fg(if is_urgent { ALARM } else { colour }))
}

fn footer(table: &Table, width: u16) -> Column {
    let mut column = Column::new(width);
    if table.is_player() {
        let state =
            if table.auto.is_on { say!("side-on").fg(GOOD).bold() } else { say!("settings-off").fg(DIM) };
        column.line(format!("{} ", say!("side-auto")).fg(DIM) + state);
    }
    column.lines(table.series().map(|[first, second]| say!("side-series", first, second).fg(DIM)));
    column.texts(&table.notes.caption, GOLD);
    match (missed_lines(table, width), table.room().and_then(text::habit)) {
        (Some(missed), _) => column.text(say!("days-since"), bold(GOLD)).lines(missed),
        (_, Some(habit)) => column.text(habit, GOLD),
        _ => column.texts(super::watchers(table, width), DIM),
    };
    column
}

/// What happened since the last visit, in as many of its last turns as fit.
fn missed_lines(table: &Table, width: u16) -> Option<Vec<Line<'static>>> {
    const MOST_ROWS: usize = 4;
    let mut turns =
        text::missed(table).into_iter().map(|(seat, words)| wrap(&words, width, palette::player(seat)));
    let mut lines = turns.next_back()?;
    while let Some(earlier) = turns.next_back().filter(|it| it.len() + lines.len() <= MOST_ROWS) {
        lines = [earlier, lines].concat();
    }
    Some(lines)
}

/// Marks what the other player did on this board in the last turn that was missed.
fn missed_labels(table: &Table) -> Vec<(Square, &'static str, Color)> {
    let Some(race) = table.race() else { return Vec::new() };
    let started = table.events().rfind(|event| matches!(event.what, Happening::LevelStarted { .. }));
    let this_level = table.missed().filter(|event| started.is_none_or(|start| start.seq < event.seq));
    let last_turn = this_level.rev().take_while(|event| is_order(&event.what));
    let mark = |event: &Event| match event.what {
        Happening::Moved { seat, direction, to } => {
            let [from, _] = race.paths[seat].array_windows().rfind(|[_, next]| *next == to)?;
            Some((*from, arrow(direction), GOOD))
        }
        Happening::Launched { target, .. } => Some((target, "!", GOOD)),
        _ => None,
    };
    last_turn.filter_map(mark).collect()
}
