//! A match in play.

use std::time::{Duration, Instant};

use games::board::Board;
use protocol::{Action, Advice, Order, Seat, Square};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use room::Room;

use super::controls::Controls;
use crate::table::Table;
use crate::text;
use crate::tui::canvas::{Canvas, blank, fit};
use crate::tui::palette::{self, ALARM, DIM, GOLD, GOOD};
use crate::tui::widgets::scene::{SIDE_WIDTH, Scene};

const LESSON_THROWS: u32 = 6;

pub const HELP: &str = "The star is the goal. Small letters show where each carrier has been. Most throws are not \
    sixes, so the game throws for you, and waits whenever you get a six. A turns that off and on.";

pub const MISSILES_HELP: &str = "The dots are each ship's shortest way to the star. While you aim, they show what the \
    launch would do. The game throws for you, and sails home once no missile can matter. A turns that off and on.";

/// A won level, which stays on the screen for a while though the next has begun.
pub struct LevelBanner {
    room: Room,
    throws: Vec<(Seat, u8)>,
    winner: Seat,
    pub skippable_at: Instant,
    pub until: Instant,
}

impl LevelBanner {
    const SHOWN_AT_LEAST: Duration = Duration::from_millis(500);

    pub fn new(table: &Table, winner: Seat, now: Instant) -> Option<Self> {
        Some(Self {
            room: table.room()?.clone(),
            throws: table.last_throws(),
            winner,
            skippable_at: now + Self::SHOWN_AT_LEAST,
            until: table.paused_until,
        })
    }
}

pub fn status(table: &Table, controls: &Controls, may_claim: bool) -> (String, Color) {
    let Some((room, next)) = table.room().and_then(|room| Some((room, room.next.as_ref()?))) else {
        return (String::new(), DIM);
    };
    let (name, colour) = (text::name(room, next.seat), palette::player(next.seat));
    let ways = text::directions(next.directions.as_deref().unwrap_or_default());
    // The first turns of a match with missiles say more, to teach the rules.
    let is_learning =
        table.has_missiles() && room.race.as_ref().is_some_and(|race| race.throw < LESSON_THROWS);
    let throws = table.rules().and_then(|rules| rules.throws_in_brief);
    let turn = if table.me().is_some() { "Your turn".into() } else { format!("{name}'s turn") };
    match (table.acting_seat() == Some(next.seat), next.action) {
        _ if let Some(hint) = &controls.hint => (hint_status(hint), GOOD),
        _ if let Some(aim) = controls.aim => (aim_status(room, aim).unwrap_or_default(), GOLD),
        (false, _) | (_, Action::Roll) if may_claim => {
            ("The other player is still away. Press C to claim the win, or wait.".into(), GOLD)
        }
        _ if table.is_sailing_home() && table.away_since[next.seat].is_none() => {
            (text::SAILING_HOME.into(), GOOD)
        }
        (true, Action::Order) if text::fuel(room, next.seat) == Some(0) => {
            let missile = if next.protected.is_some() { ", or press M" } else { "" };
            (format!("Your fuel is gone, so only nearer will do. Sail {ways}{missile}."), colour)
        }
        (true, Action::Roll) if is_learning && table.last_throws().is_empty() && !table.is_auto_throw => {
            ("Press Space to throw for orders. Going first gives you one at most.".into(), colour)
        }
        (true, Action::Roll) if let Some(throws) = throws.filter(|_| is_learning && !table.is_auto_throw) => {
            (format!("Press Space. {throws}"), colour)
        }
        (true, Action::Roll) if table.is_auto_throw => ("Throwing for you...".into(), DIM),
        (true, Action::Roll) => (format!("{turn}. Press Space to throw."), colour),
        (true, Action::Order) if next.protected.is_none() => (format!("{turn}. Sail {ways}."), colour),
        (true, Action::Order) if table.last_throws().len() == 1 && !is_learning => {
            (format!("Going first gives one order. Sail {ways}, or press M for a missile."), colour)
        }
        (true, Action::Order) if is_learning => {
            ("An order sails one square. Or press M to block the other ship with a missile.".into(), GOLD)
        }
        (true, Action::Order) => (format!("{turn}. Sail {ways}, or press M for a missile."), colour),
        (true, _) => (format!("A six! Sail {ways}."), GOLD),
        (false, _) if table.away_since[next.seat].is_some() => {
            (text::away(room, next.seat, table.claim_at().is_some()), DIM)
        }
        (false, _) if is_learning => {
            ("A missile closes water for both ships, but never the last way through.".into(), DIM)
        }
        (false, Action::Roll) => (format!("{name} to throw."), DIM),
        (false, Action::Order) => (format!("{name} is giving orders."), colour),
        (false, _) => (format!("{name} has a six!"), colour),
    }
}

fn hint_status(Advice { order, reason, .. }: &Advice) -> String {
    match *order {
        Order::Sail(way) => format!("Sail {}. {reason}", text::direction(way)),
        Order::Launch(_) => format!("Enter launches here. {reason}"),
    }
}

fn aim_status(room: &Room, aim: Square) -> Option<String> {
    let race = room.race.as_ref()?;
    Some(match text::launch_effect(room.terms.race()?.goal, race, aim) {
        Ok(effect) => format!("If you launch here: {effect}"),
        Err(_) if aim == Board::new(race.level).strait() => {
            "Aim with the arrows, up or down from the strait.".into()
        }
        Err(why) => why,
    })
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    table: &Table,
    controls: &Controls,
    banner: Option<&LevelBanner>,
) {
    let live_throws = table.last_throws();
    let (room, throws) =
        banner.map_or((table.room(), &live_throws), |banner| (Some(&banner.room), &banner.throws));
    let Some((room, race)) = room.and_then(|room| Some((room, room.race.as_ref()?))) else { return };
    let (me, statuses) = (table.me(), Seat::BOTH.map(|seat| player_status(table, room, seat, canvas.now)));
    let marks = if banner.is_some() { Vec::new() } else { controls.marks(table, canvas.now) };
    let board =
        Scene { room, race, me, throws, marks, statuses, footer: footer(table, room) }.draw(canvas, area);

    if let Some(&LevelBanner { winner, .. }) = banner {
        let name = fit(&text::wins(room, winner, me), 32);
        let cheer = format!("★  {} level {}!  ★", name.trim_end(), race.level);
        let lines = vec![blank(), Line::from(cheer.fg(palette::player(winner)).bold()), blank()];
        // It covers the loser's sea, so that the winning path stays in view.
        let y = if winner == Seat::A { board.bottom().saturating_sub(5) } else { board.y };
        let width = board.width.max(lines[1].width() as u16 + 6).min(area.width);
        let x = (board.x + board.width / 2).saturating_sub(width / 2).min(area.right() - width);
        canvas.panel(Rect::new(x, y, width, 5).intersection(area), GOLD, lines);
    }
}

fn player_status(table: &Table, room: &Room, seat: Seat, now: Instant) -> Option<Span<'static>> {
    let away = table.away_since[seat]
        .map(|since| format!("away {}", text::span(now.saturating_duration_since(since))));
    let left =
        table.turn_ends.filter(|_| room.awaits(seat).is_some()).map(|end| end.saturating_duration_since(now));
    let clock = left.map(|left| text::span(left + Duration::from_millis(999)));
    let is_urgent = away.is_some() || left.is_some_and(|left| left < Duration::from_secs(5));
    let text = match (away, clock) {
        (Some(away), Some(clock)) => format!("{away}, {clock}"),
        (None, Some(clock)) => format!("{clock} left"),
        (away, None) => away?,
    };
    Some(text.fg(if is_urgent { ALARM } else { DIM }))
}

/// Each side's chance to win the level, told apart by shade as well as by colour.
fn chances(room: &Room) -> Vec<Line<'static>> {
    const WIDTH: usize = 12;
    let Some(([a, b], is_exact)) = text::chances(room) else { return vec![blank(), blank()] };
    let filled = (usize::from(a) * WIDTH + 50) / 100;
    let of_a = format!("{a:>3}% {}", "█".repeat(filled)).fg(palette::player(Seat::A));
    let of_b = format!("{} {b}%", "░".repeat(WIDTH - filled)).fg(palette::player(Seat::B));
    let label = if is_exact { "A's chance  B's chance" } else { "A    (estimated)     B" };
    vec![Line::from(label.fg(DIM)), Line::from_iter([of_a, of_b])]
}

fn footer(table: &Table, room: &Room) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if table.is_player() {
        let state = if table.is_auto_throw { "ON".fg(GOOD).bold() } else { "off".fg(DIM) };
        lines.push(Line::from_iter(["Auto throw ".fg(DIM), state]));
    } else {
        lines.extend(chances(room));
    }
    lines.extend(table.series().map(|[a, b]| Line::from(format!("Matches A {a}, B {b}").fg(DIM))));
    lines.extend(super::watchers(table, SIDE_WIDTH - 2));
    lines.iter_mut().for_each(|line| line.spans.insert(0, "  ".into()));
    lines
}
