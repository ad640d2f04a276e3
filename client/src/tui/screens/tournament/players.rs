//! The organiser's list of players. It shows the names that they gave, and can show the organiser's own link.

use invite::ReturnPass;
use protocol::{Control, Standing};
use room::name::shown;

use crate::session::{Choice, random_bytes};
use crate::text::tournament as words;
use crate::tournament::{Instruction, TournamentClient};
use crate::tui::prelude::*;
use crate::tui::widgets::icons;
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::sheet::{Row, Sheet};

#[derive(Default)]
pub struct Players {
    selection: Selection,
    shows_link: bool,
}

impl Players {
    pub fn bindings(&self) -> Vec<Binding> {
        if self.shows_link {
            return vec![keys::COPY, keys::HIDE_LINK];
        }
        let rename = letter("R", Label("key-rename"), Command::Control(Control::Rename));
        let own_link = letter("K", Label("key-your-link"), Command::OwnLink);
        let give_back = letter("G", Label("key-give-back"), Command::Control(Control::GiveBack));
        vec![
            rename,
            keys::REMOVE,
            give_back,
            own_link,
            keys::END_PLAYERS,
            keys::NAMES,
            keys::UP_DOWN,
            keys::ENDS,
        ]
    }

    pub fn press(&mut self, tournament: &TournamentClient, command: Command) -> Option<Intent> {
        let rows = in_order_of_entry(tournament);
        self.selection = self.selection_among(rows.len());
        match (command, rows.get(self.selection.index)) {
            (Command::OwnLink, _) => self.shows_link = !self.shows_link,
            (Command::Control(Control::Rename), Some(row)) => {
                return Some(Intent::Rename(row.player, row.name.clone()));
            }
            (Command::Control(Control::Remove), Some(row)) => {
                let remove = Intent::Organise(Instruction::Remove(row.player));
                let question = say!("organiser-remove-question", name = shown(&row.name));
                return Some(remove.after_asking(question, say!("organiser-remove-cost")));
            }
            (Command::Control(Control::GiveBack), Some(row)) => {
                let give =
                    Intent::Organise(Instruction::GiveBack(row.player, ReturnPass::draw(random_bytes())));
                let question = say!("organiser-give-back-question", name = shown(&row.name));
                return Some(give.after_asking(question, say!("moving-giving-back")));
            }
            _ => self.selection.press(command, rows.len()),
        }
        None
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
            icon: icons::of(Choice::Tournament),
            selection: self.selection_among(rows.len()),
            rows,
            placeholder: &say!("tournament-nobody-yet"),
            is_live: true,
            error: None,
        };
        sheet.draw(canvas, area);
    }

    /// The selection, kept within `count` rows, as the last player may have been removed.
    fn selection_among(&self, count: usize) -> Selection {
        if self.selection.index < count { self.selection } else { Selection::at(count.saturating_sub(1)) }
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
    let letters: Vec<char> = link.chars().collect();
    let parts =
        letters.chunks(width.into()).map(|part| Line::from(String::from_iter(part).bold()).left_aligned());
    let lines = [
        vec![blank(), say!("organiser-link").fg(GOLD).bold().into(), blank()],
        parts.collect(),
        vec![blank()],
        wrap(say!("organiser-link-about"), width.min(70), DIM),
        vec![blank()],
    ];
    let inside = canvas.panel(area, GOLD, lines.concat());
    canvas.clickable(inside, Command::Copy);
}
