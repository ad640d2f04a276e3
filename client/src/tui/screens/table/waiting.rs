//! A room before its terms are chosen: connecting, seeking a player, or showing the invite in large letters.

use std::ops::RangeInclusive;

use invite::Invite;

use crate::tui::prelude::*;
use crate::tui::screens::in_halves;
use crate::tui::widgets::{banner, big, qr};

/// The text's width beside a QR code: enough to keep its lines, and for the invite at its largest.
const TEXT_WIDTHS: RangeInclusive<u16> = 42..=72;
const GAP: u16 = 1;
/// The rows that the invite takes in large letters.
const ROWS: u16 = 23;

pub fn bindings(table: &Table) -> Vec<Binding> {
    if table.computer_offer_at().is_some() {
        return offered([
            (true, bind("C", Label("key-play-the-computer"), Command::Computer)),
            (table.other_game_sought().is_some(), bind("S", Label("key-switch-game"), Command::Switch)),
        ]);
    }
    if !table.is_player() || table.is_dialling() {
        return Vec::new();
    }
    let days = if table.is_by_days() { Label("key-at-one-sitting") } else { Label("key-by-days") };
    let list =
        if table.kind().is_listed { Label("key-invite-only") } else { Label("key-list-it-for-anyone") };
    offered([
        (table.invite().is_some(), keys::COPY),
        (table.remade_with_days(0).is_some(), bind("D", days, Command::Days)),
        (table.relisted().is_some(), bind("L", list, Command::List)),
    ])
}

/// Draws whatever a table shows before its terms are chosen.
pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let mut column = Column::new(area.width);
    let mut title = "Missile Crisis".to_owned();
    match (table.room(), table.invite()) {
        (None, None) => column.text(say!("waiting-getting-ready"), DIM),
        (None, Some(invite)) => {
            column.text(say!("waiting-calling", address = invite.address.to_string()), DIM)
        }
        (Some(room), _) if room.phase == protocol::Phase::Agreeing => {
            let Some(seat) = table.seat() else { return };
            title = say!("headline-paired");
            column.text(say!("waiting-you-play", name = text::name(room, seat.other())), TEXT)
        }
        _ if let Some(at) = table.computer_offer_at() => {
            title = say!("menu-quick");
            let offer = match table.other_game_sought() {
                Some(rules) => text::two(text::other_game_sought(rules), say!("waiting-switch-key")),
                None if at <= canvas.now => say!("waiting-computer-key"),
                None if table.has_passed_over_host() => say!("waiting-host-passed-over"),
                None => String::new(),
            };
            column.text(say!("waiting-seeking"), TEXT).gap().text(offer, GOLD)
        }
        (_, Some(invite)) if table.is_player() => {
            title = say!("waiting-invite-title");
            if !table.is_dialling() {
                let has_banner = area.height >= ROWS + 8;
                let area = if has_banner { banner::above(canvas, area, &title, ROWS) } else { area };
                return draw_invite(canvas, area, table, &invite);
            }
            column.texts(text::about_invite(&invite, table.tunnel()), TEXT)
        }
        (Some(room), _) => {
            column.text(say!("waiting-for-friend", is_you = false, name = text::name(room, Seat::A)), TEXT)
        }
    };
    banner::over(canvas, area, &title, column.lines);
}

fn draw_invite(canvas: &mut Canvas, mut area: Rect, table: &Table, invite: &Invite) {
    let link = invite.link();
    let mut column;
    if invite.address.is_secure() {
        // This link is too long to read out. It has a row to itself, so that it can be selected whole.
        area = area.centered_vertically(Length(ROWS));
        let mut rows = Column::new(area.width);
        add_link(&mut rows, &link);
        rows.draw(canvas, take_top(&mut area, rows.height() + 1));
        draw_code(canvas, &mut area, invite, &invite.short_link(), 0);
        column = Column::new(area.width);
        column.text(say!("waiting-send-link"), TEXT).gap();
    } else {
        draw_code(canvas, &mut area, invite, &link, link.len());
        column = what_to_type(area, table, invite);
    }
    let about = text::about_invite(invite, table.tunnel());
    let colour = if table.tunnel().is_some_and(|tunnel| !tunnel.is_up()) { ALARM } else { DIM };
    column.buttons(vec![button(say!("waiting-copy-link"), Command::Copy)]).gap().texts(&about, colour);
    let count = table.presence.watchers;
    let notes = [
        (!about.is_empty(), say!("waiting-help-key")),
        (table.room().is_some_and(|room| room.listed.is_some()), say!("waiting-listed")),
        (count > 0, say!("side-watching", count)),
    ];
    column.texts(offered(notes), DIM).draw(canvas, area);
    // The link has the first place to click. If it is in one piece, the terminal itself can open it too.
    if let Some(&(place, _)) = canvas.targets.all.first()
        && link.len() == usize::from(place.width)
    {
        canvas.targets.links.push((place, link));
    }
}

/// Takes room for a QR code from the right of `area`, if that leaves `least_width` and enough for the words.
fn draw_code(canvas: &mut Canvas, area: &mut Rect, invite: &Invite, link: &str, least_width: usize) {
    let Some(code) = qr::code(link, 1, qr::MARGIN, area.as_size()) else { return };
    let text_width = area.width.saturating_sub(widest(&code) + GAP).min(*TEXT_WIDTHS.end());
    if qr::suits(invite) && TEXT_WIDTHS.contains(&text_width) && least_width <= text_width.into() {
        let sides = Layout::horizontal([text_width, widest(&code)]);
        let [left, right] = sides.spacing(GAP).flex(Flex::Center).areas(*area);
        canvas.lines_in_middle(right, code);
        *area = left;
    }
}

fn what_to_type(area: Rect, table: &Table, invite: &Invite) -> Column {
    let address = invite.address.to_string();
    let mut column = Column::new(area.width);
    column.text(say!("waiting-tell-friend"), TEXT).gap();
    // Trouble with a tunnel takes the place of the large letters.
    if area.height >= 21 && table.tunnel().is_none() {
        if address.len() < 40 {
            column.lines(big::text(&address, big::SMALL, area.width, IVORY));
        }
        column.gap().lines(big::text(&in_halves(&invite.code), big::LARGE, area.width, GOLD)).gap();
    }
    column.text(invite, bold(TEXT)).gap().text(say!("waiting-or-browser"), TEXT);
    add_link(&mut column, &invite.link());
    if area.height >= ROWS {
        column.gap();
    }
    column
}

/// Adds a link that is copied when it is clicked.
fn add_link(column: &mut Column, link: &str) {
    for row in wrap(link, column.width, bold(TEXT)) {
        column.button(row, Command::Copy);
    }
}

/// How many are watching, and the invite for more, as paragraphs for this `width`.
pub fn watchers(table: &Table, width: u16) -> Vec<String> {
    let count = table.presence.watchers;
    let at = say!("side-watching-at", count);
    match table.invite().map(|invite| invite.to_string()) {
        // The code of a tournament's game would be taken for that of the tournament.
        _ if table.is_in_tournament() => Vec::new(),
        None if table.is_player() => Vec::new(),
        None => vec![say!("side-watching", count), String::new()],
        Some(invite) if width_of(&at) + invite.len() < width.into() => vec![format!("{at} {invite}")],
        Some(invite) if invite.len() <= width.into() => vec![at, invite],
        Some(invite) => vec![at, invite.replace('/', " /")],
    }
}
