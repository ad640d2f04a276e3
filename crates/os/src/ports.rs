//! Listening, and the limit on open files that connections count against.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

/// The queue of new connections: room for everyone to come back at once after a restart. The system may allow less.
const BACKLOG: i32 = 8192;
/// The open files kept for journals, pipes and connections that are being turned away.
const SPARE_FILES: u64 = 96;

/// Listens on `address`. `[::]` takes IPv4 too, on every system.
pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    // macOS and Windows let a wildcard share its port with a narrower address, whose owner then gets the guests.
    if address.ip().is_unspecified() && address.port() != 0 {
        for narrower in [Ipv4Addr::LOCALHOST, Ipv4Addr::UNSPECIFIED] {
            match bound((narrower, address.port()).into()) {
                Err(error) if error.kind() == io::ErrorKind::AddrInUse => return Err(error),
                _ => {}
            }
        }
    }
    let socket = bound(address)?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

fn bound(address: SocketAddr) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Reuse is for Unix only. On Windows it would let another program take the port over.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    Ok(socket)
}

/// Raises this program's limit on open files for so many connections, and says how many of them it allows.
pub fn fit_open_files(connections: u32) -> u32 {
    let wanted = u64::from(connections) + SPARE_FILES;
    let granted = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    granted.saturating_sub(SPARE_FILES).max(granted / 4).min(connections.into()) as u32
}
