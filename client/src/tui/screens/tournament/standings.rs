//! The standings, with a bar for each player's points.

use protocol::{Standing, Standings};

use room::name::shown;

use super::podium;
use crate::text::tournament::Tiebreak;
use crate::tournament::TournamentClient;
use crate::tournament::TournamentStatus::Finished;
use crate::tui::prelude::*;
use crate::tui::widgets::chrome;

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    tournament: &TournamentClient,
    standings: &Standings,
    scroll: usize,
) {
    let inside = canvas.frame(area, FAINT);
    let tiebreaks = Tiebreak::in_use(standings);
    let title = Line::from(format!(" {} ", say!("standings-title")).fg(IVORY).bold());
    if tiebreaks.is_empty() {
        canvas.centre(area, 0, title);
    } else {
        let edge = Rect { y: area.y, ..inside };
        let headings: String = tiebreaks.iter().map(|it| format!("{} ", it.heading())).collect();
        let headings = format!(" {} {headings}", say!("standings-points-heading")).fg(DIM);
        if title.width() + headings.width() <= edge.width.into() {
            canvas.put(edge, 0, title);
        }
        canvas.right(edge, 0, headings);
    }
    let pitch = if 2 * standings.entrants <= inside.height.into() { 2 } else { 1 };
    let room = usize::from(inside.height / pitch);
    let last_first = standings.players.len().saturating_sub(room);
    let first = scroll.min(last_first);
    canvas.on_wheel(Command::Scroll(first.saturating_sub(1)), Command::Scroll(last_first.min(first + 1)));

    let mut rows: Vec<&Standing> = standings.players.iter().skip(first).take(room).collect();
    let own = tournament.place.as_ref().map(|place| &place.standing);
    // A player's own row stays in view.
    if let Some(own) = own
        && rows.iter().all(|row| row.player != own.player)
        && first == 0
        && rows.len() == room
    {
        rows.pop();
        rows.push(own);
    }
    let most = standings.players.first().map_or(0, |row| row.points).max(1);
    for (index, row) in (0..).zip(&rows) {
        let strip = row_of(inside, index * pitch + pitch - 1);
        let width = (u64::from(strip.width) * u64::from(row.points.min(most)) / u64::from(most)) as u16;
        canvas.buffer.set_style(Rect { width, ..strip }, Style::new().bg(DEPTHS));
        let is_own = own.is_some_and(|own| own.player == row.player);
        let style = if is_own {
            bold(GOLD)
        } else if tournament.has_just_scored(row.player, canvas.now) {
            bold(GOOD)
        } else {
            Style::new().fg(if row.present || tournament.status() == Finished { TEXT } else { DIM })
        };
        canvas.put(strip, 0, line(row, is_own, &tiebreaks, style, strip.width));
    }
    let below = (standings.entrants as usize).saturating_sub(first + rows.len());
    chrome::more(
        canvas,
        area,
        "  ",
        [(first, first.saturating_sub(room)), (below, last_first.min(first + room))],
    );
}

/// The columns that the figures which decide ties take.
pub fn tiebreaks_width(standings: &Standings) -> u16 {
    Tiebreak::in_use(standings).iter().map(|it| it.heading().chars().count() as u16 + 1).sum()
}

fn line(row: &Standing, is_own: bool, tiebreaks: &[Tiebreak], style: Style, width: u16) -> Line<'static> {
    let medal = if row.points > 0 { podium::medal(row.rank) } else { None };
    // Before a player's first result, a rank would say nothing.
    let rank = if row.played > 0 { row.rank.to_string() } else { "-".into() };
    let rank = format!("{}{rank:>2} ", if is_own { '►' } else { ' ' }).fg(medal.unwrap_or(DIM)).bold();
    let points = format!(" {} ", row.points).bold();
    let figure = |it: &Tiebreak| format!("{:>1$} ", it.of(row), it.heading().chars().count());
    let ties = tiebreaks.iter().map(figure).collect::<String>().fg(DIM);
    let room = usize::from(width).saturating_sub(rank.width() + points.width() + ties.width());
    Line::from_iter([rank, fit(&shown(&row.name), room).into(), points, ties]).style(style)
}
