//! Before there are two players: the invite, large enough to read from across a room, and its link.

use std::ops::RangeInclusive;

use invite::{Invite, Reach};

use crate::table::Table;
use crate::tui::prelude::*;
use crate::tui::screens::in_halves;
use crate::tui::widgets::big::{self, Scale};
use crate::tui::widgets::{banner, qr};

/// The text's width beside a QR code: enough to keep its lines, and for the invite at its largest.
const TEXT_WIDTHS: RangeInclusive<u16> = 42..=72;
const GAP: u16 = 1;
/// The rows that the invite takes in large letters.
const ROWS: u16 = 23;

pub fn draw_entering(canvas: &mut Canvas, area: Rect, table: &Table) {
    let text = table.invite().map_or(say!("waiting-getting-ready"), |invite| {
        say!("waiting-calling", address = invite.address.to_string())
    });
    draw_titled(canvas, area, "Missile Crisis", wrap(&text, area.width, DIM));
}

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let Some(room) = table.room() else { return };
    if let Some(at) = table.computer_offer_at() {
        let mut lines = wrap(say!("waiting-seeking"), area.width, TEXT);
        let offer = match table.other_game_sought() {
            Some(rules) => text::two(text::other_game_sought(rules), say!("waiting-switch-key")),
            None if at <= canvas.now => say!("waiting-computer-key"),
            None if table.has_passed_over_host() => say!("waiting-host-passed-over"),
            None => String::new(),
        };
        lines.extend([blank()].into_iter().chain(wrap(&offer, area.width, GOLD)));
        return draw_titled(canvas, area, &say!("menu-quick"), lines);
    }
    let own_invite = if table.is_player() { table.invite() } else { None };
    let Some(invite) = own_invite else {
        let text = say!("waiting-for-friend", is_you = false, name = text::name(room, Seat::A));
        return draw_titled(canvas, area, "Missile Crisis", wrap(&text, area.width, TEXT));
    };
    if table.is_dialling() {
        let words = text::about_invite(&invite, table.tunnel());
        return draw_titled(
            canvas,
            area,
            &say!("waiting-invite-title"),
            words.iter().flat_map(|it| wrap(it, area.width, TEXT)).collect(),
        );
    }
    let mut area = if area.height >= ROWS + 8 {
        banner::above(canvas, area, &say!("waiting-invite-title"), ROWS)
    } else {
        area
    };
    if invite.address.is_secure() {
        return draw_link(canvas, area, table, &invite);
    }
    let link = invite.link();
    draw_code(canvas, &mut area, &invite, &link, link.len());
    draw_words(canvas, area, invitation(area, table, &invite), &link);
}

/// Draws an invite that is too long to read out. Its link has a row to itself, so that it can be selected whole.
fn draw_link(canvas: &mut Canvas, area: Rect, table: &Table, invite: &Invite) {
    let link = invite.link();
    let mut area = area.centered_vertically(Length(ROWS));
    let rows = wrap(&link, area.width, Style::new().bold());
    draw_words(canvas, take(&mut area, rows.len() as u16 + 1), rows, &link);
    draw_code(canvas, &mut area, invite, &invite.short_link(), 0);
    let mut lines = wrap(say!("waiting-send-link"), area.width, TEXT);
    lines.push(blank());
    lines.extend(footer(area, table, invite));
    draw_words(canvas, area, lines, &link);
}

/// Takes room for a QR code from the right of `area`, if that leaves `least_width` and enough for the words.
fn draw_code(canvas: &mut Canvas, area: &mut Rect, invite: &Invite, link: &str, least_width: usize) {
    // A phone cannot reach what only this computer can.
    if Reach::of(&invite.address) == Reach::ThisComputer {
        return;
    }
    let code = qr::code(link, 1);
    let code_width = code.first().map_or(0, Line::width) as u16;
    let text_width = area.width.saturating_sub(code_width + GAP).min(*TEXT_WIDTHS.end());
    if code.len() <= area.height.into()
        && TEXT_WIDTHS.contains(&text_width)
        && least_width <= text_width.into()
    {
        let sides = Layout::horizontal([text_width, code_width]);
        let [left, right] = sides.spacing(GAP).flex(Flex::Center).areas(*area);
        canvas.column(right, code);
        *area = left;
    }
}

/// Draws a column in which the link and the button copy when they are clicked.
fn draw_words(canvas: &mut Canvas, area: Rect, lines: Vec<Line>, link: &str) {
    let place = canvas.column(area, lines.clone());
    for (row, text) in (0..)
        .zip(lines.iter().map(Line::to_string))
        .filter(|(_, text)| text == link || *text == copy_button())
    {
        let width = Span::raw(&text).width() as u16;
        let x = place.x + (place.width / 2).saturating_sub(width / 2);
        let words = Rect { x, width, ..row_of(place, row) }.intersection(place);
        canvas.clickable(words, Command::Copy);
        canvas.targets.links.extend((text == link).then(|| (words, link.into())));
    }
}

pub fn draw_paired(canvas: &mut Canvas, area: Rect, table: &Table) {
    let Some((room, seat)) = table.seated() else { return };
    let text = say!("waiting-you-play", name = text::name(room, seat.other()));
    draw_titled(canvas, area, &say!("headline-paired"), wrap(&text, area.width, TEXT));
}

fn draw_titled(canvas: &mut Canvas, area: Rect, title: &str, lines: Vec<Line>) {
    let rest = banner::above(canvas, area, title, 6);
    canvas.column(rest, lines);
}

fn invitation(area: Rect, table: &Table, invite: &Invite) -> Vec<Line<'static>> {
    let address = invite.address.to_string();
    let bold = Style::new().bold();
    let mut lines = wrap(say!("waiting-tell-friend"), area.width, TEXT);
    // Trouble with a tunnel takes the place of the large letters.
    if area.height >= 21 && table.tunnel().is_none() {
        lines.push(blank());
        if address.len() < 40 {
            lines.extend(big::text(&address, Scale::Half, area.width, IVORY));
        }
        lines.push(blank());
        lines.extend(big::text(&in_halves(&invite.code), Scale::Full, area.width, GOLD));
    }
    lines.push(blank());
    lines.extend(wrap(invite, area.width, bold));
    lines.push(blank());
    lines.extend(wrap(say!("waiting-or-browser"), area.width, TEXT));
    lines.extend(wrap(invite.link(), area.width, bold));
    lines.extend((area.height >= ROWS).then(blank));
    lines.extend(footer(area, table, invite));
    lines
}

fn copy_button() -> String {
    format!("  {}  ", say!("waiting-copy-link"))
}

/// The button that copies, who can use the invite, and who is watching.
fn footer(area: Rect, table: &Table, invite: &Invite) -> Vec<Line<'static>> {
    let mut lines = vec![chip(copy_button(), IVORY).into(), blank()];
    let colour = if table.tunnel().is_some_and(|tunnel| !tunnel.is_up()) { ALARM } else { DIM };
    let about = text::about_invite(invite, table.tunnel());
    lines.extend(about.iter().flat_map(|words| wrap(words, area.width, colour)));
    lines.extend((!about.is_empty()).then(|| say!("waiting-help-key").fg(DIM).into()));
    if table.room().is_some_and(|room| room.listed.is_some()) {
        lines.extend(wrap(say!("waiting-listed"), area.width, DIM));
    }
    let watchers = table.presence.watchers;
    lines.extend((watchers > 0).then(|| Line::from(say!("side-watching", count = watchers).fg(DIM))));
    lines
}

/// How many are watching, and the invite for more.
pub fn watchers(table: &Table, width: u16) -> Vec<Line<'static>> {
    let count = table.presence.watchers;
    let at = say!("side-watching-at", count);
    let paragraphs = match table.invite().map(|invite| invite.to_string()) {
        // The code of a tournament's game would be taken for that of the tournament.
        _ if table.is_in_tournament() => Vec::new(),
        None if table.is_player() => Vec::new(),
        None => vec![say!("side-watching", count), String::new()],
        Some(invite) if Span::raw(&at).width() + invite.len() < width.into() => {
            vec![format!("{at} {invite}")]
        }
        Some(invite) if invite.len() <= width.into() => vec![at, invite],
        Some(invite) => vec![at, invite.replace('/', " /")],
    };
    paragraphs.iter().flat_map(|it| wrap(it, width, DIM)).collect()
}
