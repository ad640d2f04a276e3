use std::error::Error;
use std::fmt::Debug;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::time::Duration;

use server::{Config, OpenError, Server, stop_signal};
use tokio::io::{AsyncRead, AsyncWrite, DuplexStream};
use tokio::net::{TcpListener, TcpStream};

implement!(Config, OpenError, Server => Send + Sync + Unpin + 'static);
implement!(Config, OpenError => Debug + UnwindSafe + RefUnwindSafe);
implement!(Config => Clone + Default + clap::Parser + clap::Args);
implement!(OpenError => Error);
implement!(Server => Clone);

has_fields!(Config { data: Option<PathBuf>, max_rate: u32, max_per_address: u32, max_wrong_codes: u32 });
has_fields!(Config { max_connections: u32, max_rooms: u32, max_spectators: u32 });
has_fields!(Config { max_message: usize, max_record: usize, max_handshake: Duration });
has_fields!(Config { dormant_after: Duration, keep_dormant: Duration, keep_finished: Duration });

typed! {
    OpenError::is_in_use => fn(&OpenError) -> bool;
    Server::listen => fn(&Server, TcpListener);
    Server::connect => fn(&Server) -> DuplexStream;
}

// A program may spawn each of these futures.

fn open(config: Config) -> impl Future<Output = Result<Server, OpenError>> + Send + 'static {
    Server::open(config)
}

fn stop(server: &Server) -> impl Future<Output = ()> + Send {
    server.stop()
}

fn signal() -> io::Result<impl Future<Output = ()> + Send + 'static> {
    stop_signal()
}

/// No bound may be added to these.
fn listen_through<F, S>(
    server: &Server,
    listener: TcpListener,
    handshake: impl Fn(TcpStream) -> F + Send + 'static,
) where
    F: Future<Output = io::Result<S>> + Send + 'static,
    S: AsyncRead + AsyncWrite + Unpin + Send + 'static,
{
    server.listen_through::<F, S>(listener, handshake)
}
