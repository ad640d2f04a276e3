//! `--internet`: opens the tunnel, and tells the operator how it is.

use std::io::{self, Write};
use std::path::PathBuf;

use tokio::sync::watch;
use tunnel::{OwnCommand, Status, Tunnel};

use crate::net::Audience;
use crate::server::Server;

/// Opens the tunnel. It keeps its key in `data`, the server's folder.
pub fn open(server: &Server, data: Option<PathBuf>, command: Option<OwnCommand>) -> io::Result<()> {
    let mut folder =
        data.ok_or(io::Error::other("--internet needs a folder for its key; name one with --data"))?;
    folder.push("tunnel");
    // Servers of different databases may share a data folder, and each needs its own key and address.
    let context = &server.endpoint.context;
    if context.settings.postgres.is_some() {
        folder.push(context.store_id.to_string());
    }
    let tunnel = Tunnel::new(folder, command);
    tokio::spawn(announce(tunnel.status()));
    server.open_tunnel(tunnel, Audience::Public)
}

async fn announce(mut changes: watch::Receiver<Status>) {
    let mut disclosed = String::new();
    changes.mark_changed();
    while changes.changed().await.is_ok() {
        let status = changes.borrow_and_update().clone();
        if let Some(trouble) = &status.trouble {
            tracing::warn!("the internet link is down, and is being dialled again: {trouble}");
            continue;
        }
        if disclosed != status.carrier {
            let _ = writeln!(io::stdout(), "{}", status.disclosure());
            disclosed = status.carrier;
        }
        if let Some(address) = status.address {
            let lasting = if status.is_temporary { " (this link will not last)" } else { "" };
            if status.has_lost_one {
                tracing::warn!("an earlier internet link has stopped working, so players need this one");
            }
            let _ = writeln!(io::stdout(), "from anywhere, play at {}/{lasting}", address.url("http"));
        }
    }
}
