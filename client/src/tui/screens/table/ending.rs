//! The end of a match: who won, level by level, and whether the dice were fair.

use protocol::{Ending, Happening};
use room::Room;

use crate::session::Step;
use crate::table::{Table, Verdict};
use crate::tui::prelude::*;
use crate::tui::widgets::animation::{Animations, Moment, Motion};
use crate::tui::widgets::big::{self, Scale};
use crate::tui::widgets::seascape::Seascape;

const LEAST_PICTURE: u16 = 9;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table, animations: &Animations) {
    let Some((room, end)) = table.ending() else { return };

    let (title, colour) = match (end.winner, table.me()) {
        _ if is_foul(table) => (say!("ending-title-foul"), ALARM),
        (Some(winner), Some(me)) if winner != me => (say!("ending-title-lost"), IVORY),
        (Some(winner), me) => {
            let wins = |name: &str| say!("ending-title-wins", is_you = me.is_some(), name);
            let named = Some(wins(&text::name(room, winner))).filter(|it| big::fits(it, area.width, 4));
            (
                named.unwrap_or_else(|| wins(text::letter(winner))),
                if me.is_some() { GOLD } else { palette::player(winner) },
            )
        }
        (None, _) if end.reason == Ending::Played => (say!("ending-title-draw"), IVORY),
        (None, _) => (say!("ending-title-over"), IVORY),
    };
    let words = words(room, table, area.width);
    let rows = words.len() as u16 + 3;
    let spare = area.height.saturating_sub(rows);
    let place = if canvas.has_pictures && spare >= LEAST_PICTURE {
        // The picture takes all but a margin round the words.
        let sky = Rect { height: spare - (spare - LEAST_PICTURE) / 4, ..area };
        let ships = end.winner.map_or(Seat::BOTH.to_vec(), |winner| vec![winner]);
        draw_picture(canvas, sky, (&title, colour), &ships, animations.moment(canvas));
        canvas.column(from_row(area, sky.bottom() + 1), [words, vec![blank(); 2]].concat())
    } else {
        let title = big::text(&title, if spare >= 6 { Scale::Full } else { Scale::Half }, area.width, colour);
        canvas.column(area, [title, vec![blank()], words, vec![blank(); 2]].concat())
    };
    canvas.buttons(from_row(area, place.bottom().saturating_sub(1)), 0, buttons(table));
}

fn draw_picture(canvas: &mut Canvas, area: Rect, title: (&str, Color), ships: &[Seat], moment: Moment) {
    let mut picture = Seascape::new(area);
    picture.title(title.0, title.1);
    picture.sun(0.8);
    picture.island(0.1, i32::from(area.width / 7), false);
    picture.island(0.94, i32::from(area.width / 10), false);
    for (index, &seat) in ships.iter().enumerate() {
        let share = 0.5 + 0.36 * index as f32 - 0.2 * (ships.len() - 1) as f32;
        picture.ship(seat, share, i32::from((area.width * 3 / 5 / ships.len() as u16).min(area.height * 3)));
    }
    for (motion, progress) in moment.0 {
        if let Motion::Fireworks(winner) = motion {
            picture.fireworks(winner, progress);
        }
    }
    picture.draw(canvas);
}

fn words(room: &Room, table: &Table, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(text::outcome(room, table.me()), width, Style::new().bold());
    lines.extend(table.series().into_iter().flat_map(|wins| wrap(text::series(room, wins), width, IVORY)));
    lines.extend(standing(table, width));
    if room.race.is_some() {
        let levels = levels_won(table);
        if levels.width() > 0 {
            lines.extend([blank(), levels]);
        }
        lines.push(blank());
        let verdict = verdict(table);
        let style = if is_foul(table) { chip("", ALARM).style } else { verdict.style };
        lines.extend(wrap(&verdict.content, width, style).into_iter().take(3));
        lines.extend(text::sixes(room, table.events()).iter().flat_map(|line| wrap(line, width, DIM)));
    }
    lines
}

fn buttons(table: &Table) -> Vec<(Line<'static>, Command)> {
    let all = [
        (table.may_rematch(), say!("ending-play-again"), Command::Rematch),
        (table.may_withdraw_rematch(), say!("ending-take-back"), Command::Rematch),
        (table.may_review(), say!("ending-review"), Command::Review),
        (table.is_in_tournament() && table.verdict().is_some(), say!("ending-next-game"), Command::Accept),
        (
            !table.is_in_tournament(),
            if is_voyage(table) { say!("ending-voyage") } else { say!("ending-menu") },
            Command::Accept,
        ),
    ];
    all.into_iter().filter(|it| it.0).map(|(_, label, command)| button(&label, command)).collect()
}

pub fn status(table: &Table) -> Span<'static> {
    let Some(room) = table.room() else { return Span::default() };
    let is_alone = table.seat().is_some_and(|seat| table.presence.is_away(seat.other()));
    match table.rematch_offered {
        _ if let Some(caption) = &table.notes.caption => caption.clone().fg(DIM),
        _ if is_alone && table.is_by_days() => say!("rematch-needs-both").fg(DIM),
        _ if is_alone => say!("rematch-other-gone").fg(DIM),
        Some(seat) if table.seat() == Some(seat) => say!("rematch-waiting").fg(DIM),
        Some(seat) if table.is_player() => {
            text::two(say!("rematch-wanted", name = text::name(room, seat)), say!("rematch-key")).fg(GOLD)
        }
        Some(seat) => say!("rematch-wanted", name = text::name(room, seat)).fg(DIM),
        None if is_voyage(table) && table.may_review() => say!("ending-keys", choice = "voyage").fg(GOLD),
        None if table.may_rematch() && table.may_review() => say!("ending-keys", choice = "both").fg(GOLD),
        None if table.may_review() => say!("ending-keys", choice = "review").fg(GOLD),
        None if table.may_rematch() => say!("ending-keys", choice = "rematch").fg(GOLD),
        None => Span::default(),
    }
}

/// Where Enter leads, and its hint.
pub fn way_on(table: &Table) -> (Label, Step) {
    if is_voyage(table) { (Label("key-voyage"), Step::Voyage) } else { (Label("key-menu"), Step::Menu) }
}

fn is_foul(table: &Table) -> bool {
    matches!(table.verdict(), Some(Verdict::Foul(_)))
}

fn is_voyage(table: &Table) -> bool {
    table.is_player() && table.room().is_some_and(|room| room.captain.is_some())
}

pub fn standing(table: &Table, width: u16) -> Vec<Line<'static>> {
    table.notes.standing.iter().flat_map(|standing| wrap(standing, width, GOLD)).collect()
}

/// Whether the game was fair, once that is known.
pub fn verdict(table: &Table) -> Span<'static> {
    let Some((room, verdict)) = table.room().zip(table.verdict()) else {
        return say!("verdict-checking").fg(DIM);
    };
    text::verdict(room, verdict).fg(match verdict {
        Verdict::Fair => GOOD,
        Verdict::Consistent => DIM,
        Verdict::Foul(_) | Verdict::Unchecked => ALARM,
    })
}

fn levels_won(table: &Table) -> Line<'static> {
    let won = |level: u8, seat: Seat| {
        [chip(format!(" {level} {} ", text::letter(seat)), palette::player(seat)), " ".into()]
    };
    let levels = table.events().filter_map(|event| match event.what {
        Happening::LevelWon { level, seat, .. } => Some(won(level, seat)),
        _ => None,
    });
    levels.take(10).flatten().collect()
}
