//! Before there are two players: the invite, large enough to read from across a room.

use protocol::Seat;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::network::Reach;
use crate::table::Table;
use crate::tui::canvas::{Canvas, blank, wrap};
use crate::tui::palette::{DIM, GOLD, IVORY, TEXT};
use crate::tui::widgets::big::{self, Scale};
use crate::words;

pub fn draw_entering(canvas: &mut Canvas, area: Rect, table: &Table) {
    let text =
        table.invite().map_or("Getting ready...".into(), |invite| format!("Calling {}...", invite.address));
    canvas.column(area, wrap(&text, area.width, DIM));
}

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let Some(room) = table.room() else { return };
    if let Some(at) = table.computer_offer_at() {
        let mut lines = wrap("Looking for someone to play...", area.width, TEXT);
        let offer =
            if at <= canvas.now { "Nobody yet. Press C to play the computer instead, or wait." } else { "" };
        lines.extend([blank()].into_iter().chain(wrap(offer, area.width, GOLD)));
        canvas.column(area, lines);
        return;
    }
    let Some(invite) = table.invite().filter(|_| table.is_player()) else {
        let text = format!("{} is waiting for a friend to join.", words::name(room, Seat::A));
        canvas.column(area, wrap(&text, area.width, TEXT));
        return;
    };
    let (first, second) = invite.code.as_str().split_at(invite.code.as_str().len() / 2);
    let address = invite.address.to_string();
    let mut lines = wrap("Tell your friend to choose Join, and type:", area.width, TEXT);
    if area.height >= 18 {
        lines.push(blank());
        lines.extend(
            big::text(&address, Scale::Half, area.width, IVORY).into_iter().filter(|_| address.len() < 40),
        );
        lines.push(blank());
        lines.extend(big::text(&format!("{first} {second}"), Scale::Full, area.width, GOLD));
    }
    lines.push(blank());
    lines.extend(wrap(&invite.to_string(), area.width, ratatui::style::Style::new().bold()));
    lines.push(blank());
    if let Some(reach) = words::reach(Reach::of(&invite.address)) {
        lines.extend(wrap(&format!("{reach} Press ? for help."), area.width, DIM));
    }
    lines.extend(
        room.listed
            .into_iter()
            .flat_map(|_| wrap("It is listed: anyone on this server can join or watch.", area.width, DIM)),
    );
    lines.extend((table.watchers > 0).then(|| Line::from(format!("{} watching", table.watchers).fg(DIM))));
    canvas.column(area, lines);
}
