//! The organiser's list of players. It shows the names that they gave, and can show the organiser's own link.

use crossterm::event::KeyCode::Backspace;
use invite::ReturnPass;
use protocol::{Control, Standing};
use room::name::shown;

use crate::session::random_bytes;
use crate::text::tournament as words;
use crate::tournament::{Instruction, TournamentClient};
use crate::tui::prelude::*;
use crate::tui::widgets::{Row, Selection, Sheet};

#[derive(Default)]
pub struct Players {
    selection: Selection,
    shows_link: bool,
}

impl Players {
    pub fn bindings(&self) -> Vec<Binding> {
        if self.shows_link {
            return vec![keys::COPY, keys::close('k', Command::OwnLink).to(Label("key-hide-it"))];
        }
        vec![
            bind("R", Label("key-rename"), Command::Control(Control::Rename)),
            bind("Del", Label("key-remove"), Command::Control(Control::Remove)).or(Backspace),
            bind("G", Label("key-give-back"), Command::Control(Control::GiveBack)),
            bind("K", Label("key-your-link"), Command::OwnLink),
            keys::close('l', Command::List),
            super::NAMES,
            keys::UP_DOWN,
            keys::ENDS,
        ]
    }

    pub fn press(&mut self, tournament: &TournamentClient, command: Command) {
        let count = in_order_of_entry(tournament).len();
        self.shows_link ^= command == Command::OwnLink;
        self.selection = self.selection.within(count);
        self.selection.press(command, count);
    }

    /// What a control does to the selected player.
    pub fn control(&self, tournament: &TournamentClient, control: Control) -> Option<Intent> {
        let rows = in_order_of_entry(tournament);
        let row = rows.get(self.selection.within(rows.len()).index)?;
        let name = shown(&row.name);
        Some(match control {
            Control::Rename => Intent::Rename(row.player, row.name.clone()),
            Control::Remove => Intent::Organise(Instruction::Remove(row.player))
                .after_asking(say!("organiser-remove-question", name), say!("organiser-remove-cost")),
            Control::GiveBack => {
                Intent::Organise(Instruction::GiveBack(row.player, ReturnPass::draw(random_bytes())))
                    .after_asking(say!("organiser-give-back-question", name), say!("moving-giving-back"))
            }
            _ => return None,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, tournament: &TournamentClient) {
        if self.shows_link
            && let Some(link) = tournament.organiser_link()
        {
            return draw_link(canvas, area, &link);
        }
        let row = |row: &Standing| Row {
            title: words::player(row),
            state: if row.present { String::new() } else { say!("standings-away") }.fg(ALARM),
            about: say!("standings-record", points = row.points, games = row.played),
        };
        let rows: Vec<Row> = in_order_of_entry(tournament).into_iter().map(row).collect();
        let sheet = Sheet {
            title: &say!("organiser-players"),
            subtitle: &say!("organiser-players-tip"),
            choice: Choice::Tournament,
            selection: self.selection.within(rows.len()),
            rows,
            placeholder: &say!("tournament-nobody-yet"),
            is_live: true,
            error: None,
        };
        sheet.draw(canvas, area);
    }
}

/// The players in the order of their entry, so that rows do not move as points are won.
pub fn in_order_of_entry(tournament: &TournamentClient) -> Vec<&Standing> {
    let mut rows: Vec<_> = tournament.standings.iter().flat_map(|it| &it.players).collect();
    rows.sort_by_key(|row| row.player);
    rows
}

fn draw_link(canvas: &mut Canvas, area: Rect, link: &str) {
    let width = area.width.saturating_sub(6).max(8);
    let mut column = Column::new(width);
    column.gap().line(say!("organiser-link").fg(GOLD).bold()).gap().link(link).gap();
    let inside = column
        .lines(wrap(say!("organiser-link-about"), width.min(70), DIM))
        .gap()
        .draw_on_panel(canvas, area);
    canvas.clickable(inside, Command::Copy);
}
