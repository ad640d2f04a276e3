//! The ten captains, and how far a player has come.

use captain::LADDER;
use room::name::translated;

use crate::files::Progress;
use crate::tui::prelude::*;
use crate::tui::widgets::{Seascape, banner, chrome, portrait};

pub struct Voyage {
    progress: Progress,
    selected: usize,
    error: Option<String>,
}

impl Voyage {
    pub fn new(progress: Progress) -> Self {
        let selected = LADDER.iter().position(|it| !progress.has_beaten(it)).unwrap_or(LADDER.len() - 1);
        Self { progress, selected, error: None }
    }

    /// Draws an island for each captain, with a flag on those that are beaten, and the face of the one who is chosen.
    fn draw_picture(&self, canvas: &mut Canvas, mut area: Rect) {
        let zoom = (area.height / portrait::SMALL.height).min(area.width / 55).max(1);
        let face = take_right(&mut area, zoom * portrait::SMALL.width + 4);
        portrait::draw(canvas, face, &LADDER[self.selected]);
        let mut picture = Seascape::new(area);
        let share = |index: usize| (index as f32 + 1.5) / (LADDER.len() as f32 + 2.0);
        picture.title(&say!("menu-voyage"), IVORY);
        picture.sun(0.95);
        for (index, captain) in LADDER.iter().enumerate() {
            picture.island(share(index), area.width / 17, self.progress.has_beaten(captain));
        }
        let reached = LADDER.iter().filter(|captain| self.progress.has_beaten(captain)).count();
        picture.ship(Seat::A, share(reached.min(LADDER.len() - 1)), area.width / 5);
        picture.draw(canvas);
    }

    /// A captain's row. Its style takes `style_width` columns, which may be none.
    fn row(&self, index: usize, name_width: usize, style_width: usize) -> Line<'static> {
        let captain = &LADDER[index];
        let (mark, colour) = match (self.progress.has_beaten(captain), self.progress.may_challenge(captain)) {
            (true, _) if self.progress.has_stars(captain) => ("★".fg(GOLD), DIM),
            (true, _) => ("+".fg(GOOD), DIM),
            (_, true) => ("●".fg(IVORY), TEXT),
            _ => ("○".fg(FAINT), FAINT),
        };
        let name = fit(&translated(captain.name).to_string(), name_width);
        let name = if index == self.selected {
            chip(format!(" ► {name}"), GOLD)
        } else {
            format!("   {name}").fg(if colour == FAINT { FAINT } else { TEXT })
        };
        let style =
            if style_width > 0 { fit(&format!(" {}", captain.style), style_width) } else { String::new() };
        mark + name + style.fg(colour)
    }
}

impl Screen for Voyage {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        vec![keys::UP_DOWN, keys::PICK.to(Label("key-play")), keys::BACK]
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        self.hover(press.command);
        let captain = &LADDER[self.selected];
        match press.command {
            Command::Arrow(way) => self.selected = super::cycle(self.selected, way, LADDER.len()),
            Command::Accept | Command::Pick(_) if self.progress.may_challenge(captain) => {
                return Some(Intent::Go(Step::challenge(captain)));
            }
            Command::Accept | Command::Pick(_) => {
                self.error =
                    Some(say!("voyage-locked", name = translated(self.progress.next_captain()?.name)))
            }
            Command::Back => return Some(Intent::MENU),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let chosen = &LADDER[self.selected];
        let state = text::progress::captain_state(&self.progress, chosen)
            .map_or(say!("voyage-how-to-star"), |state| {
                say!("study-labelled", label = translated(chosen.name), words = state)
            });
        let mut column = Column::new(area.width);
        column.text(text::progress::voyage(&self.progress), GOLD).text(state, DIM);
        let name_width = longest(LADDER.iter().map(|it| translated(it.name))) + 1;
        let room = usize::from(area.width).saturating_sub(name_width + 4);
        let longest_style = longest(LADDER.iter().map(|it| it.style));
        let style_width = if longest_style < room { room.min(longest_style + 3) } else { 0 };
        // With no room for styles in the rows, the chosen one stands above them.
        if style_width == 0 {
            column.text(chosen.style, TEXT);
        }
        for index in 0..LADDER.len() {
            column.button(self.row(index, name_width, style_width), Command::Pick(index));
        }

        column.lines(chrome::error(self.error.as_deref(), area.width));
        banner::with_picture(canvas, area, column, (&say!("menu-voyage"), IVORY), |canvas, sky| {
            self.draw_picture(canvas, sky)
        });
        canvas.on_wheel(keys::UP, keys::DOWN);
    }

    fn hover(&mut self, command: Command) {
        if let Command::Pick(index) = command {
            self.selected = index;
        }
    }

    fn help(&self) -> Vec<String> {
        text::rules_help(&games::rules::ISLANDS)
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
