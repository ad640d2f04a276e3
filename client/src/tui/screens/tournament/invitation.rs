//! A tournament before its start: the invite, large enough for the back of a room, and who has come.

use invite::Invite;
use protocol::{Standing, Standings};
use room::name::shown;

use super::players::in_order_of_entry;
use crate::text::tournament as words;
use crate::tournament::TournamentClient;
use crate::tui::prelude::*;
use crate::tui::screens::in_halves;
use crate::tui::widgets::{banner, big, qr};

/// A longer address, such as a tunnel's, is sent or scanned and not copied from a wall.
const MOST_TO_TYPE: usize = 36;
const QR_ROWS: u16 = 17;
/// The rows that the invitation takes with a QR code at its smallest, and a row of names.
const LEAST_ROWS: u16 = 21;

pub fn draw(canvas: &mut Canvas, mut area: Rect, tournament: &TournamentClient, standings: &Standings) {
    let title = words::title(standings);
    let has_banner = area.height >= LEAST_ROWS + 8 && big::fits(&title, area.width, 2);
    if has_banner {
        area = banner::above(canvas, area, &title, area.height - (area.height / 5).max(8));
    }
    let top = take_top(&mut area, 1);
    // The names give way to the smallest QR code, down to one row.
    let names = match area.height.saturating_sub(QR_ROWS) {
        spare @ 3..5 if area.width >= 80 => spare,
        _ => ((area.height + 1) / 5).max(5),
    };
    let mut bottom = take_foot(&mut area, names);
    let about = say!("pick-row", title, about = words::in_brief(standings));
    canvas.centre(top, 0, cut(&about, top.width.into()).fg(IVORY).bold());
    match tournament.invite() {
        _ if let Some(place) = &tournament.place => {
            draw_welcome(canvas, area, &shown(&place.standing.name), &words::rules(standings))
        }
        Some(invite) if standings.open && !tournament.is_dialling() => {
            let words = draw_code(canvas, area, &mut bottom, tournament);
            draw_invite(canvas, words, &invite);
        }
        _ => {
            let place = area.inner(Margin::new(4, area.height / 4));
            big::draw(canvas, place, &say!("projector-get-ready"), GOLD)
        }
    }
    draw_arrivals(canvas, bottom, &in_order_of_entry(tournament), standings.entrants);
}

/// The largest QR code of the invite that fits `room`, if any.
pub fn qr_code(tournament: &TournamentClient, room: Size) -> Vec<Line<'static>> {
    let Some(invite) = tournament.invite().filter(qr::suits) else { return Vec::new() };
    (1..=4).rev().find_map(|zoom| qr::code(&invite.short_link(), zoom, qr::MARGIN, room)).unwrap_or_default()
}

/// Draws the QR code at the right of `area`, and gives what is left. A long link's code takes room from the `names` too.
fn draw_code(canvas: &mut Canvas, area: Rect, names: &mut Rect, tournament: &TournamentClient) -> Rect {
    let fitting = |column: Rect| qr_code(tournament, Size::new(column.width * 19 / 40, column.height));
    let is_tall = fitting(area).is_empty();
    let mut left = if is_tall { area.union(*names) } else { area };
    let code = fitting(left);
    let code_width = code.first().map_or(0, |row| row.width() as u16 + area.width / 20);
    canvas.lines_in_middle(take_right(&mut left, code_width), code);
    if is_tall {
        names.width = left.width;
    }
    left.intersection(area)
}

fn draw_invite(canvas: &mut Canvas, area: Rect, invite: &Invite) {
    let left = area.inner(Margin::new(2, 0));
    let mut ways = Column::new(left.width);
    ways.text(invite.short_link(), IVORY).text(format!("missile-crisis join {invite}"), DIM);
    let home = invite.address.url("http");
    let home = home.trim_start_matches("http://");
    let is_typed = home.len() <= MOST_TO_TYPE;
    let how =
        wrap(if is_typed { say!("projector-address") } else { say!("projector-link") }, area.width, TEXT);
    let rows =
        [how.len() as u16, (area.height / 5).clamp(3, 5), (area.height * 2 / 5).min(13), ways.height()];
    let [lead, address, code, foot] = Layout::vertical(rows).flex(Flex::SpaceEvenly).areas(left);
    canvas.centred_lines(Rect { x: area.x, width: area.width, ..lead }, how);
    if is_typed {
        big::draw(canvas, address, home, IVORY);
    }
    big::draw(canvas, code, &in_halves(&invite.code), GOLD);
    canvas.centred_lines(foot, ways.lines);
    canvas.clickable(code.union(foot), Command::Copy);
}

fn draw_welcome(canvas: &mut Canvas, area: Rect, name: &str, rules: &str) {
    let rules = wrap(rules, area.width.saturating_sub(4).min(72), DIM);
    let rows = [1, (area.height / 3).min(10), rules.len() as u16];
    let [lead, middle, foot] = Layout::vertical(rows).flex(Flex::SpaceEvenly).areas(area);
    canvas.centre(lead, 0, say!("player-name", name));
    big::draw(canvas, middle.inner(Margin::new(2, 0)), name, GOLD);
    canvas.lines_in_middle(foot, rules);
}

/// Draws who has come. If there are too many, the newest come first and stay in view.
fn draw_arrivals(canvas: &mut Canvas, area: Rect, players: &[&Standing], entrants: u32) {
    let inside = canvas.frame(area, FAINT);
    canvas.centre(area, 0, format!(" {} ", say!("standings-players", count = entrants)).fg(IVORY).bold());
    let name = |row: &&Standing| {
        let name = format!(" {} ", shown(&row.name));
        if row.present { chip(name, PEGS[row.player as usize % PEGS.len()]) } else { name.fg(DIM) }
    };
    let mut lines = in_lines(players.iter().map(name), inside.width);
    if lines.len() > inside.height.into() {
        lines = in_lines(players.iter().rev().map(name), inside.width);
        lines.truncate(inside.height.into());
    }
    if players.is_empty() {
        lines.push(say!("tournament-nobody-yet").fg(DIM).into());
    }
    if 2 * lines.len() <= usize::from(inside.height) + 1 {
        lines = Vec::from_iter(lines.chunks(1)).join(&blank());
    }
    canvas.lines_halfway(inside, lines.into_iter().map(Line::centered).collect());
}

fn in_lines<'a>(names: impl Iterator<Item = Span<'a>>, width: u16) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for name in names {
        match lines.last_mut().filter(|line| line.width() + name.width() < width.into()) {
            Some(line) => line.extend([" ".into(), name]),
            None => lines.push(name.into()),
        }
    }
    lines
}
