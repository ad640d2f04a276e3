//! What the server and the client both ask of the operating system.

use std::fs::{DirBuilder, File};
use std::io::{self, Read};
use std::net::SocketAddr;
use std::path::Path;

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

const MAX_PEM_BYTES: u64 = 4 << 20;
/// Room for everyone to come back at once after a restart. The system may allow less.
const BACKLOG: i32 = 8192;

/// The first 4 MiB of a PEM file, without the byte order mark that Windows editors add.
pub fn read_pem(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_PEM_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec())
}

/// Listens on `address`. `[::]` takes IPv4 too, on every system.
pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    if crate::only_server().is_some() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "a kiosk opens no port"));
    }
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows the same option would let another program take the port over.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Creates a folder and its missing parents, for their owner alone.
pub fn create_private_dir(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
