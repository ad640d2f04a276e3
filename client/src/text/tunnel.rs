//! Who can use an invite, and what a host is told of the link that works anywhere.

use invite::{Invite, Reach};
use tunnel::Status;
use words::say;

use super::two;
use crate::table::Table;

/// The sentences that go with an invite. The service is named before anything is sent through it.
pub fn about_invite(invite: &Invite, tunnel: Option<&Status>) -> Vec<String> {
    let reach = match Reach::of(&invite.address) {
        Reach::ThisComputer => Some(say!("invite-this-computer")),
        Reach::ThisNetwork => Some(say!("invite-this-network")),
        Reach::Anywhere => None,
    };
    let Some(tunnel) = tunnel else { return Vec::from_iter(reach) };
    let advice = match tunnel_trouble(tunnel) {
        Some(trouble) if tunnel.address.is_some() => return vec![trouble],
        Some(trouble) => return [trouble].into_iter().chain(reach).collect(),
        None if tunnel.is_dialling() => return vec![tunnel.disclosure(), say!("tunnel-dialling")],
        None if tunnel.has_lost_one => say!("tunnel-send-again"),
        None if tunnel.is_temporary => say!("tunnel-temporary"),
        None => say!("invite-anywhere"),
    };
    vec![advice, tunnel.disclosure()]
}

pub fn tunnel_trouble(tunnel: &Status) -> Option<String> {
    let why = tunnel.trouble.as_ref()?;
    Some(say!("tunnel-trouble", had_link = tunnel.address.is_some(), why = why.to_string()))
}

/// The state of the tunnel, for a host whose friend may be waiting to come back through it.
pub fn tunnel_news(table: &Table) -> Option<String> {
    let tunnel = table.tunnel()?;
    let link = table.invite()?.link();
    if !tunnel.is_up() {
        return tunnel_trouble(tunnel);
    }
    let advice = tunnel.has_lost_one.then(|| say!("tunnel-send-again"));
    Some(two(say!("tunnel-up", link), advice))
}
