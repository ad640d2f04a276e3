//! The server inside the client, which no other module knows of. A new game starts even if no journal can be opened.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use invite::Address;
use link::{Route, Trust, bind};
use protocol::DEFAULT_PORT;
use server::{Audience, Config, Server};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tunnel::{OwnCommand, Tunnel};
use words::say;

use crate::files::{Files, tunnel_command};
use crate::table::{Location, SavedSeat};

const PORTS_TO_TRY: u16 = 20;
const SOLO_FOLDERS: u32 = 64;
const OPEN_LIMIT: Duration = Duration::from_secs(15);

/// A location that has been opened: its server runs, and there is a route to it.
pub struct ServerAccess {
    /// The location, with its port or folder chosen.
    pub location: Location,
    pub route: Route,
    /// Where others can come in.
    pub address: Option<Address>,
    /// Trouble with a journal, which did not stop the game.
    pub warning: Option<String>,
    /// False if the game ends with this program.
    pub is_stored: bool,
    /// The state of the tunnel, if there is one.
    tunnel: Option<watch::Receiver<tunnel::Status>>,
    server: Option<Server>,
}

impl ServerAccess {
    /// Opens a location. A saved game needs its own journal, but a new one takes another or does without.
    pub async fn open(location: Location, is_new: bool, files: &Files, trust: Trust) -> anyhow::Result<Self> {
        match location {
            Location::Remote(address) => {
                Ok(Self { address: Some(address.clone()), ..Self::remote(address, trust) })
            }
            Location::Hosted(listen) => Self::host(listen, Location::Hosted, is_new, files).await,
            Location::Internet(listen) => {
                let command = tunnel_command(files)?;
                Self::host(listen, Location::Internet, is_new, files).await?.with_tunnel(command, files)
            }
            Location::Solo(number) => {
                let numbers = number.map_or_else(|| solo_numbers(files), |number| vec![number]);
                let places = numbers.into_iter().map(|n| (Location::Solo(Some(n)), format!("solo-{n}")));
                Self::open_first(places.collect(), is_new, files).await
            }
        }
    }

    async fn host(
        listen: Option<SocketAddr>,
        location: fn(Option<SocketAddr>) -> Location,
        is_new: bool,
        files: &Files,
    ) -> anyhow::Result<Self> {
        let listener = listen.map_or_else(|| bind_usual(files), bind_given)?;
        let listen = listener.local_addr()?;
        let place = (location(Some(listen)), journal_of(listen.port()));
        let access = Self::open_first(vec![place], is_new, files).await?;
        if let Some(server) = &access.server {
            server.listen(listener);
        }
        Ok(Self { address: Some(os::reachable_address(listen).into()), ..access })
    }

    /// Opens a tunnel. Its key is beside the journal, so a game that is resumed has the same link.
    fn with_tunnel(mut self, command: Option<OwnCommand>, files: &Files) -> anyhow::Result<Self> {
        if let Some((server, address)) = self.server.as_ref().zip(self.address.as_ref()) {
            let tunnel = Tunnel::new(files.journal(&journal_of(address.port())).join("tunnel"), command);
            self.tunnel = Some(tunnel.status());
            server.open_tunnel(tunnel, Audience::Invited).context(say!("hosting-no-tunnel-port"))?;
        }
        Ok(self)
    }

    pub fn tunnel(&self) -> Option<tunnel::Status> {
        Some(self.tunnel.as_ref()?.borrow().clone())
    }

    /// Waits for the tunnel to change, or for ever if there is none.
    pub async fn tunnel_change(&mut self) -> tunnel::Status {
        if let Some(status) = &mut self.tunnel
            && status.changed().await.is_ok()
        {
            return status.borrow().clone();
        }
        std::future::pending().await
    }

    /// Starts a server on the first journal that opens. Each place is a location and the name of its journal.
    async fn open_first(
        places: Vec<(Location, String)>,
        is_new: bool,
        files: &Files,
    ) -> anyhow::Result<Self> {
        let mut trouble: Option<(_, JournalError)> = None;
        for (location, name) in places {
            match open_journal(files.journal(&name)).await {
                Ok(server) => {
                    let warning = trouble.map(|(_, why)| say!("saving-elsewhere", why = why.to_string()));
                    return Ok(Self { warning, ..Self::local(location, server) });
                }
                Err(JournalError::InUse) => {}
                Err(why @ JournalError::Unusable(_)) => trouble = Some((location, why)),
                Err(why @ JournalError::Disk(_)) => {
                    trouble = Some((location, why));
                    break;
                }
            }
        }
        let (location, why) = trouble.ok_or(JournalError::InUse)?;
        if !is_new {
            return Err(why.into());
        }
        let warning = Some(say!("saving-impossible", why = why.to_string()));
        Ok(Self { warning, is_stored: false, ..Self::local(location, in_memory().await?) })
    }

    /// A server that stores nothing, reached over real sockets on loopback, except in a kiosk.
    pub async fn for_demo() -> anyhow::Result<Self> {
        if link::only_server().is_some() {
            return Self::unstored().await;
        }
        let listener = bind_given((Ipv4Addr::LOCALHOST, 0).into())?;
        let access = Self::remote(listener.local_addr()?.into(), Trust::default());
        let server = in_memory().await?;
        server.listen(listener);
        Ok(Self { server: Some(server), ..access })
    }

    /// A server that stores nothing and has no port.
    pub async fn unstored() -> anyhow::Result<Self> {
        Ok(Self { is_stored: false, ..Self::local(Location::Solo(None), in_memory().await?) })
    }

    /// Whether its server runs in this program.
    pub fn is_local(&self) -> bool {
        self.server.is_some()
    }

    pub async fn close(self) {
        if let Some(server) = self.server {
            server.stop().await;
        }
    }

    fn new(location: Location, route: Route) -> Self {
        Self { location, route, address: None, warning: None, is_stored: true, tunnel: None, server: None }
    }

    fn remote(address: Address, trust: Trust) -> Self {
        Self::new(Location::Remote(address.clone()), Route::Network(address, trust))
    }

    fn local(location: Location, server: Server) -> Self {
        Self {
            server: Some(server.clone()),
            ..Self::new(location, Route::Local(Arc::new(move || server.connect())))
        }
    }
}

/// Where a game is made that others will come to.
pub fn place_to_host() -> Location {
    link::only_server().cloned().map_or(Location::Hosted(None), Location::Remote)
}

/// The name of the journal for a port. Only one program can listen there, so only one will want that journal.
fn journal_of(port: u16) -> String {
    format!("port-{port}")
}

/// The folders to try for an offline game. Those of paused games come last, so that other windows can resume them.
fn solo_numbers(files: &Files) -> Vec<u32> {
    let seats = files.free_seats();
    let mut numbers = Vec::from_iter(1..=SOLO_FOLDERS);
    numbers.sort_by_key(|&n| seats.iter().any(|(_, saved)| saved.location == Location::Solo(Some(n))));
    numbers
}

/// Listens on every interface, on the usual port or the next free one. A paused match or tournament keeps its port,
/// because serving it would let it go on without its host.
fn bind_usual(files: &Files) -> anyhow::Result<TcpListener> {
    let kept_port = |(_, saved): (_, SavedSeat)| {
        let is_under_way = saved.commitments.is_some() || saved.has_link || saved.days.is_some();
        let is_paused = is_under_way || saved.tournament.is_some_and(|it| !it.is_finished);
        match saved.location {
            Location::Hosted(Some(there)) | Location::Internet(Some(there)) if is_paused => {
                Some(there.port())
            }
            _ => None,
        }
    };
    let kept: Vec<u16> = files.free_seats().into_iter().filter_map(kept_port).collect();
    let everywhere = |port| match bind((Ipv6Addr::UNSPECIFIED, port).into()) {
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => bind((Ipv4Addr::UNSPECIFIED, port).into()),
        bound => bound,
    };
    let ports = (DEFAULT_PORT..DEFAULT_PORT + PORTS_TO_TRY).filter(|port| !kept.contains(port));
    let usual = ports.map(everywhere).find(Result::is_ok);
    usual.unwrap_or_else(|| everywhere(0)).context(say!("hosting-no-port"))
}

fn bind_given(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let port = address.port().to_string();
    bind(address).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(say!("hosting-port-in-use", port)),
        _ => anyhow!(say!("hosting-cannot-listen", address = address.to_string(), why = error)),
    })
}

#[derive(Debug, thiserror::Error)]
pub enum JournalError {
    #[error("{}", say!("saving-in-use"))]
    InUse,
    /// This journal is damaged, but another folder may do.
    #[error("{0}.")]
    Unusable(String),
    /// The disk is in trouble, so no folder will do.
    #[error("{0}.")]
    Disk(String),
}

/// Opens a server on the journal in `folder`.
async fn open_journal(folder: PathBuf) -> Result<Server, JournalError> {
    let place = folder.display().to_string();
    let runtime = Handle::current();
    // The server opens on a thread that can be left behind, as a disk may never answer.
    let opening = spawn_blocking(move || {
        let is_old = folder.exists();
        runtime.block_on(Server::open(config(Some(folder)))).map_err(|why| match why {
            _ if why.is_in_use() => JournalError::InUse,
            _ if is_old => JournalError::Unusable(why.to_string()),
            _ => JournalError::Disk(why.to_string()),
        })
    });
    let Ok(Ok(opened)) = timeout(OPEN_LIMIT, opening).await else {
        return Err(JournalError::Disk(say!("saving-disk-silent", folder = &place)));
    };
    let server = opened?;
    if let Some(why) = complaint(&server).await {
        server.stop().await;
        return Err(JournalError::Disk(format!("{place}: {why}")));
    }
    Ok(server)
}

async fn in_memory() -> anyhow::Result<Server> {
    Ok(Server::open(config(None)).await?)
}

/// Why a server cannot store, if it says so at `/healthz`. It opens even on a full disk.
async fn complaint(server: &Server) -> Option<String> {
    let mut pipe = server.connect();
    let mut answer = String::new();
    pipe.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").await.ok()?;
    timeout(OPEN_LIMIT, pipe.read_to_string(&mut answer)).await.ok()?.ok()?;
    answer.lines().last()?.strip_prefix("unavailable: ").map(String::from)
}

fn config(data: Option<PathBuf>) -> Config {
    let mut config = Config::default();
    config.data = data;
    config.max_connections = os::fit_open_files(config.max_connections);
    // A whole tournament may be behind one router, and its host has no flag to allow that.
    config.max_per_address += tournament::MAX_PLAYERS;
    // Idle rooms leave memory soon, before a flood of new ones can fill it.
    config.dormant_after = Duration::from_secs(60);
    config
}
