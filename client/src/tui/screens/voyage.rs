//! The ten captains, and how far a player has come.

use captain::LADDER;
use room::name::translated;

use crate::files::Progress;
use crate::session::Step;
use crate::tui::prelude::*;
use crate::tui::widgets::big::{self, Scale};
use crate::tui::widgets::seascape::Seascape;
use crate::tui::widgets::{chrome, portrait};

const LEAST_PICTURE: u16 = 8;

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

    /// An island for each captain, with a flag on those that are beaten, and the face of the one who is chosen.
    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        let zoom = (area.height / portrait::SMALL.height).min(area.width / 55).max(1);
        let [area, face] =
            Layout::horizontal([Fill(1), Length(zoom * portrait::SMALL.width + 4)]).areas(area);
        portrait::draw(canvas, face, &LADDER[self.selected]);
        let mut picture = Seascape::new(area);
        let share = |index: usize| (index as f32 + 1.5) / (LADDER.len() as f32 + 2.0);
        picture.title(&say!("menu-voyage"), IVORY);
        picture.sun(0.95);
        for (index, captain) in LADDER.iter().enumerate() {
            picture.island(share(index), i32::from(area.width / 17), self.progress.has_beaten(captain));
        }
        let reached = LADDER.iter().filter(|captain| self.progress.has_beaten(captain)).count();
        picture.ship(Seat::A, share(reached.min(LADDER.len() - 1)), i32::from(area.width / 5));
        picture.draw(canvas);
    }

    fn row(&self, index: usize, width: u16) -> Line<'static> {
        let captain = &LADDER[index];
        let (mark, colour) = match (self.progress.has_beaten(captain), self.progress.may_challenge(captain)) {
            (true, _) if self.progress.has_stars(captain) => ("★".fg(GOLD), DIM),
            (true, _) => ("+".fg(GOOD), DIM),
            (_, true) => ("●".fg(IVORY), TEXT),
            _ => ("○".fg(FAINT), FAINT),
        };
        let name = fit(&translated(captain.name).to_string(), name_width());
        let name = match colour {
            _ if index == self.selected => chip(format!(" ► {name}"), GOLD),
            FAINT => format!("   {name}").fg(FAINT),
            _ => format!("   {name}").into(),
        };
        let room = if has_room_for_styles(width) { longest_style() + 3 } else { 0 };
        let style = if room > 0 { format!(" {}", captain.style) } else { String::new() };
        let style = fit(&style, room.min(usize::from(width).saturating_sub(name_width() + 4)));
        Line::from_iter([mark, name, style.fg(colour)])
    }
}

fn name_width() -> usize {
    LADDER.iter().map(|it| columns(&translated(it.name).to_string()) + 1).max().unwrap_or(0)
}

fn longest_style() -> usize {
    LADDER.iter().map(|it| Span::raw(it.style.to_string()).width()).max().unwrap_or(0)
}

fn has_room_for_styles(width: u16) -> bool {
    name_width() + 4 + longest_style() < width.into()
}

impl Screen for Voyage {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        vec![keys::UP_DOWN, keys::PICK.to(Label("key-play")), keys::BACK, keys::QUIT, keys::HELP]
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
        let mut lines = wrap(text::progress::voyage(&self.progress), area.width, GOLD);
        lines.extend(wrap(&state, area.width, DIM));
        // The rows have no styles here, so the chosen one stands above them.
        if !has_room_for_styles(area.width) {
            lines.extend(wrap(chosen.style, area.width, TEXT));
        }
        lines.extend((0..LADDER.len()).map(|index| self.row(index, area.width)));
        let spare = area.height.saturating_sub(lines.len() as u16 + 3);
        let error = chrome::error(self.error.as_deref(), area.width);
        let rows_from_foot = (LADDER.len() + error.len()) as u16;
        lines.extend(error);
        let place = if canvas.has_pictures && spare >= LEAST_PICTURE {
            let sky = Rect { height: spare - (spare - LEAST_PICTURE) / 3, ..area };
            self.draw_picture(canvas, sky);
            canvas.column(from_row(area, sky.bottom() + 1), lines)
        } else {
            let title =
                big::text(&say!("menu-voyage"), Scale::Half, if spare >= 4 { area.width } else { 0 }, IVORY);
            canvas.column(area, [title, vec![blank()], lines].concat())
        };
        let first = place.height.saturating_sub(rows_from_foot);
        for index in 0..LADDER.len() {
            canvas.clickable(row_of(place, first + index as u16), Command::Pick(index));
        }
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
