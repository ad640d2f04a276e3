//! A match in play.

use std::time::{Duration, Instant};

use protocol::{Action, Seat};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use room::Room;

use crate::table::Table;
use crate::tui::canvas::{Canvas, blank, fit};
use crate::tui::keys::Command;
use crate::tui::palette::{self, ALARM, DIM, GOLD, GOOD};
use crate::tui::screen::Press;
use crate::tui::widgets::scene::{SIDE_WIDTH, Scene};
use crate::words;

pub const HELP: &str = "The star is the goal. Small letters show where each carrier has been. Most throws are not \
    sixes, so press A and the game throws for you. It waits whenever you get a six.";

/// A won level, which stays on the screen for a while though the next has begun.
pub struct Moment {
    room: Room,
    throws: Vec<(Seat, u8)>,
    winner: Seat,
    pub until: Instant,
}

impl Moment {
    pub const LENGTH: Duration = Duration::from_millis(1800);
    /// The last part of it.
    pub const SKIPPABLE: Duration = Duration::from_millis(1300);

    pub fn new(table: &Table, winner: Seat, now: Instant) -> Option<Self> {
        Some(Self {
            room: table.room()?.clone(),
            throws: table.last_throws(),
            winner,
            until: now + Self::LENGTH,
        })
    }
}

/// The error is a note for the player. It has cost no turn.
pub fn press(table: &mut Table, Press { command, is_repeat, .. }: Press) -> Result<(), String> {
    match command {
        Command::Throw => table.throw(),
        Command::Auto if !is_repeat => table.is_auto = !table.is_auto,
        Command::Arrow(direction) if !is_repeat => table.sail(direction)?,
        _ => {}
    }
    Ok(())
}

pub fn status(table: &Table, may_claim: bool) -> (String, Color) {
    let Some((room, next)) = table.room().and_then(|room| Some((room, room.next.as_ref()?))) else {
        return (String::new(), DIM);
    };
    let name = words::name(room, next.seat);
    match (table.seat() == Some(next.seat), next.action) {
        _ if may_claim && table.awaited() != Some(Action::Move) => {
            ("The other player is still away. Press C to claim the win, or wait.".into(), GOLD)
        }
        (true, Action::Roll) if table.is_auto => ("Throwing for you...".into(), DIM),
        (true, Action::Roll) => ("Your turn. Press Space to throw.".into(), palette::player(next.seat)),
        (true, _) => (
            format!("A six! Sail {}.", words::directions(next.directions.as_deref().unwrap_or_default())),
            GOLD,
        ),
        (false, _) if table.away_since[next.seat].is_some() => {
            (format!("Waiting for {name} to come back."), DIM)
        }
        (false, Action::Roll) => (format!("{name} to throw."), DIM),
        (false, _) => (format!("{name} has a six!"), palette::player(next.seat)),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table, moment: Option<&Moment>) {
    let live_throws = table.last_throws();
    let (room, throws) =
        moment.map_or((table.room(), &live_throws), |moment| (Some(&moment.room), &moment.throws));
    let Some((room, race)) = room.and_then(|room| Some((room, room.race.as_ref()?))) else { return };
    let (me, remarks) = (table.seat(), Seat::BOTH.map(|seat| remark(table, room, seat, canvas.now)));
    let board = Scene { room, race, me, throws, remarks, footer: footer(table) }.draw(canvas, area);

    if let Some(&Moment { winner, .. }) = moment {
        let name = fit(&words::wins(room, winner, me), 32);
        let cheer = format!("★  {} level {}!  ★", name.trim_end(), race.level);
        let lines = vec![blank(), Line::from(cheer.fg(palette::player(winner)).bold()), blank()];
        // It covers the loser's sea, so that the winning path stays in view.
        let y = if winner == Seat::A { board.bottom().saturating_sub(5) } else { board.y };
        let width = board.width.max(lines[1].width() as u16 + 6).min(area.width);
        let x = (board.x + board.width / 2).saturating_sub(width / 2).min(area.right() - width);
        canvas.panel(Rect::new(x, y, width, 5).intersection(area), GOLD, lines);
    }
}

fn remark(table: &Table, room: &Room, seat: Seat, now: Instant) -> Option<Span<'static>> {
    let away = table.away_since[seat]
        .map(|since| format!("away {}", words::span(now.saturating_duration_since(since))));
    let left =
        table.turn_ends.filter(|_| room.awaits(seat).is_some()).map(|end| end.saturating_duration_since(now));
    let clock = left.map(|left| words::span(left + Duration::from_millis(999)));
    let is_urgent = away.is_some() || left.is_some_and(|left| left < Duration::from_secs(5));
    let text = match (away, clock) {
        (Some(away), Some(clock)) => format!("{away}, {clock}"),
        (None, Some(clock)) => format!("{clock} left"),
        (away, None) => away?,
    };
    Some(text.fg(if is_urgent { ALARM } else { DIM }))
}

fn footer(table: &Table) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if table.is_player() {
        let state = if table.is_auto { "ON".fg(GOOD).bold() } else { "off".fg(DIM) };
        lines.push(Line::from_iter(["Auto throw ".fg(DIM), state]));
    }
    lines.extend(super::company(table, SIDE_WIDTH - 2));
    lines.iter_mut().for_each(|line| line.spans.insert(0, "  ".into()));
    lines
}
