//! Where the parts of a tournament's screen go, and the words above and below them.

use protocol::{Control, Standings};

use super::{FIREWORKS_TIME, TournamentScreen, boards, invitation, podium, standings};
use crate::text::tournament as words;
use crate::tournament::TournamentStatus::{Finished, Offline, Paused, Playing, Waiting};
use crate::tui::prelude::*;
use crate::tui::screens::in_halves;
use crate::tui::widgets::{banner, big, chrome};

const LEAST_SIZE: Size = Size::new(60, 18);
/// The rows of the standings that a QR code must leave.
const LEAST_STANDINGS: u16 = 12;

impl TournamentScreen {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, area: Rect) {
        let tournament = &self.tournament;
        let mut body = above_last_row(area);
        if canvas.place(area, LEAST_SIZE.width, LEAST_SIZE.height).as_size() != LEAST_SIZE {
            return;
        }
        let status = self.status();
        let covered = take_foot(&mut body, chrome::overflow(area, &status)).height;
        let buttons = Vec::from_iter(self.main_button());
        let foot = take_foot(&mut body, buttons.len() as u16);
        match (&tournament.standings, &self.players) {
            (None, _) => drop(banner::above(canvas, body, &say!("tournament-name"), 0)),
            (_, Some(players)) => players.draw(canvas, body, tournament),
            (Some(it), _) if it.phase == protocol::TournamentPhase::Waiting => {
                // The QR code needs every row.
                invitation::draw(canvas, Rect { height: body.height + covered, ..body }, tournament, it)
            }
            (Some(it), _) => self.draw_under_way(canvas, body, it),
        }
        canvas.buttons(foot, 0, buttons);
        chrome::status(canvas, area, status);
    }

    /// Whether the invite is on show.
    pub(super) fn is_inviting(&self) -> bool {
        !self.tournament.is_player()
            && self.tournament.status() != Finished
            && !self.tournament.is_dialling()
            && self.tournament.is_inviting()
    }

    fn main_button(&self) -> Option<Button> {
        match self.tournament.status() {
            _ if !self.tournament.is_organiser() || self.players.is_some() => None,
            Waiting => Some(button(say!("organiser-start"), Command::Control(Control::Start))),
            Paused => Some(button(say!("menu-resume"), Command::Control(Control::Resume))),
            Finished => Some(button(say!("organiser-save"), Command::Save)),
            _ => None,
        }
    }

    fn status(&self) -> Span<'static> {
        let tournament = &self.tournament;
        let state = words::state(&self.tournament);
        match (tournament.status(), &self.note) {
            (_, Some(note)) if words::seems_away(tournament) => format!("{} {state}", note.words).fg(GOLD),
            (_, Some(note)) => note.words.clone(),
            (Offline, _) => state.fg(ALARM),
            _ if let Some(loss) = tournament.lost_place => words::lost_place(loss).fg(ALARM),
            (Finished, _) => words::rank(tournament).unwrap_or(state).fg(GOLD),
            (Waiting | Playing, _) if !tournament.is_player() => {
                let has_trouble = tournament.tunnel().is_some_and(|tunnel| tunnel.trouble.is_some());
                words::door(tournament).unwrap_or(state).fg(if has_trouble { ALARM } else { DIM })
            }
            _ => state.fg(GOLD),
        }
    }

    fn draw_under_way(&self, canvas: &mut Canvas, mut area: Rect, standings: &Standings) {
        let tournament = &self.tournament;
        let heading = match area.height {
            _ if tournament.status() == Finished => 2,
            ..27 => 2,
            27..44 => 4,
            _ => 6,
        };
        self.draw_heading(canvas, take_top(&mut area, heading), standings);
        let side = (area.width / 4).clamp(26, 44).max(if area.width >= 110 { 37 } else { 0 });
        let side = side + standings::tiebreaks_width(standings);
        let [mut left, main] = Layout::horizontal([Length(side), Fill(1)]).spacing(1).areas(area);
        if self.is_inviting() {
            let room = Size::new(left.width, left.height.saturating_sub(LEAST_STANDINGS).min(20));
            let code = invitation::qr_code(tournament, room);
            canvas.lines_in_middle(take_foot(&mut left, code.len() as u16), code);
        }
        standings::draw(canvas, left, tournament, standings, self.scroll);
        if tournament.status() == Finished {
            let left = self.fireworks_end.map(|end| end.saturating_duration_since(canvas.now));
            let fireworks = left.map(|left| 1.0 - left.div_duration_f32(FIREWORKS_TIME));
            podium::draw(canvas, main, standings, fireworks);
        } else if tournament.boards.games.is_empty() {
            let title = if tournament.status() == Paused {
                say!("tournament-paused-title")
            } else {
                say!("projector-stand-by")
            };
            let words = banner::above(canvas, main, &title, 3);
            let rank = words::rank(tournament).unwrap_or_default();
            canvas.lines_in_middle(words, wrap(&rank, words.width, GOLD));
        } else {
            boards::draw(canvas, main, &tournament.boards.games, self.featured_index().unwrap_or(0));
        }
    }

    /// Draws the title, the code for those who come late, and the time left.
    fn draw_heading(&self, canvas: &mut Canvas, area: Rect, standings: &Standings) {
        let tournament = &self.tournament;
        canvas.fill(area, PANEL);
        let mut titles = area.inner(Margin::new(1, 0));
        let zoom = area.height / 2 - 1;
        let invite = if self.is_inviting() { tournament.invite() } else { None };
        let left = tournament.time_left(canvas.now);
        let clock = take_right(&mut titles, if left.is_some() { (22 * zoom).max(7) } else { 0 });
        let code = take_right(&mut titles, if invite.is_some() { 38 * zoom } else { 0 });

        let fitted = |text: String| cut(&text, titles.width.into());
        let second = match (&invite, words::rank(tournament)) {
            (Some(invite), _) => fitted(say!("projector-join-at", link = invite.short_link())).fg(TEXT),
            (_, Some(rank)) => fitted(rank).fg(GOLD),
            _ => fitted(say!("standings-players", count = standings.entrants)).fg(DIM),
        };
        let lines = [fitted(words::title(standings)).fg(IVORY).bold(), second];
        canvas.lines(below(titles, zoom), lines);
        if zoom > 0
            && let Some(invite) = invite
        {
            big::draw(canvas, code, &in_halves(&invite.code), GOLD);
            canvas.clickable(code, Command::Copy);
        }
        if let Some(left) = left {
            let colour = match tournament.status() {
                Paused | Offline => DIM,
                _ if left.as_secs() < 60 => ALARM,
                _ => IVORY,
            };
            big::draw(canvas, clock, &text::countdown(left), colour);
        }
    }
}
