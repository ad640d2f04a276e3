//! The end of a match: who won, level by level, and whether the dice were fair.

use protocol::Ending;

use crate::table::DiceVerdict;
use crate::tui::prelude::*;
use crate::tui::widgets::{Animations, Motion, Seascape, banner, big};

pub fn bindings(table: &Table) -> Vec<Binding> {
    offered([
        (table.may_rematch(), bind("P", Label("key-play-again"), Command::Rematch)),
        (table.may_withdraw_rematch(), bind("P", Label("key-take-it-back"), Command::Rematch)),
        (table.may_review(), keys::REVIEW),
        (true, keys::ENTER.to(way_on(table).0)),
    ])
}

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table, animations: &Animations) {
    let Some((room, end)) = table.ending() else { return };

    let (title, colour) = match (end.winner, table.me()) {
        _ if is_foul(table) => (say!("ending-title-foul"), ALARM),
        (Some(winner), Some(me)) if winner != me => (say!("ending-title-lost"), IVORY),
        (Some(winner), me) => {
            let wins = |name: &str| say!("ending-title-wins", is_you = me.is_some(), name);
            let named = wins(&text::name(room, winner));
            let title = if big::fits(&named, area.width, 4) { named } else { wins(text::letter(winner)) };
            (title, if me.is_some() { GOLD } else { palette::player(winner) })
        }
        (None, _) if end.reason == Ending::Played => (say!("ending-title-draw"), IVORY),
        (None, _) => (say!("ending-title-over"), IVORY),
    };
    let ships = end.winner.map_or(Seat::BOTH.to_vec(), |winner| vec![winner]);
    banner::with_picture(canvas, area, summary(room, table, area.width), (&title, colour), |canvas, sky| {
        let mut picture = Seascape::new(sky);
        picture.title(&title, colour);
        picture.sun(0.8);
        picture.island(0.1, sky.width / 7, false);
        picture.island(0.94, sky.width / 10, false);
        for (index, &seat) in ships.iter().enumerate() {
            let share = 0.5 + 0.36 * index as f32 - 0.2 * (ships.len() - 1) as f32;
            picture.ship(seat, share, (sky.width * 3 / 5 / ships.len() as u16).min(sky.height * 3));
        }
        for (motion, progress) in animations.motions(canvas).0 {
            if let Motion::Fireworks(winner) = motion {
                picture.fireworks(winner, progress);
            }
        }
        picture.draw(canvas);
    });
}

/// The outcome, the checks of the dice, and the buttons.
fn summary(room: &Room, table: &Table, width: u16) -> Column {
    let mut column = Column::new(width);
    column.text(text::outcome(room, table.me()), bold(TEXT));
    column
        .texts(table.series().map(|wins| text::series(room, wins)), IVORY)
        .texts(&table.notes.standing, GOLD);
    if room.race.is_some() {
        let levels = levels_won(table);
        if levels.width() > 0 {
            column.gap().line(levels);
        }
        let verdict = verdict(table);
        let style = if is_foul(table) { chip("", ALARM).style } else { verdict.style };
        column.gap().lines(wrap(verdict, width, style).into_iter().take(3));
        column.texts(text::sixes(room, table.events()), DIM);
    }
    let way_on = if is_voyage(table) { say!("ending-voyage") } else { say!("ending-menu") };
    column.gap().buttons(offered([
        (table.may_rematch(), button(say!("ending-play-again"), Command::Rematch)),
        (table.may_withdraw_rematch(), button(say!("ending-take-back"), Command::Rematch)),
        (table.may_review(), button(say!("ending-review"), Command::Review)),
        (
            table.is_in_tournament() && table.verdict().is_some(),
            button(next_in_tournament(table, say!("ending-next-game")), Command::Accept),
        ),
        (!table.is_in_tournament(), button(way_on, Command::Accept)),
    ]));
    column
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

/// The label of the button that leaves a tournament's game. It is `next_game`, unless none will come.
pub fn next_in_tournament(table: &Table, next_game: String) -> String {
    if table.notes.is_last_game { words::capitalised(&say!("key-standings")) } else { next_game }
}

fn is_foul(table: &Table) -> bool {
    matches!(table.verdict(), Some(DiceVerdict::Foul(_)))
}

fn is_voyage(table: &Table) -> bool {
    table.is_player() && table.room().is_some_and(|room| room.captain.is_some())
}

/// Whether the game was fair, once that is known.
pub fn verdict(table: &Table) -> Span<'static> {
    let Some((room, verdict)) = table.room().zip(table.verdict()) else {
        return say!("verdict-checking").fg(DIM);
    };
    text::verdict(room, verdict).fg(match verdict {
        DiceVerdict::Fair => GOOD,
        DiceVerdict::Consistent => DIM,
        DiceVerdict::Foul(_) | DiceVerdict::Unchecked => ALARM,
    })
}

fn levels_won(table: &Table) -> Line<'static> {
    let won = |event: &protocol::Event| {
        let Happening::LevelWon { level, seat, .. } = event.what else { return None };
        Some([chip(format!(" {level} {} ", text::letter(seat)), palette::player(seat)), " ".into()])
    };
    table.events().filter_map(won).take(10).flatten().collect()
}
