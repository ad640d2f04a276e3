//! The server inside the client. Nothing else here knows that there is one.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, bail};
use link::{Address, Route, Trust, bind};
use protocol::DEFAULT_PORT;
use server::{Config, OpenError, Server};
use tokio::net::TcpListener;

use crate::files::Files;
use crate::table::{Entry, Location, SavedSeat, Table};

const PORTS_TO_TRY: u16 = 20;
const SOLO_FOLDERS: u32 = 64;

/// A location that has been opened: its server runs, and there is a route to it.
pub struct Endpoint {
    /// With its port or folder chosen.
    pub location: Location,
    pub route: Route,
    /// Where others can come in.
    pub address: Option<Address>,
    server: Option<Server>,
}

impl Endpoint {
    pub async fn open(location: Location, files: &Files, trust: Trust) -> anyhow::Result<Self> {
        match location {
            Location::Remote(address) => Ok(Self::remote(address, trust)),
            Location::Hosted(listen) => {
                let listener = listen.map_or_else(|| bind_usual(files), bind_given)?;
                let listen = listener.local_addr()?;
                // A port has one owner, so a folder named after it has one too.
                let server = open_server(Some(files.journal(&format!("port-{}", listen.port())))).await?;
                server.listen(listener);
                Ok(Self::local(Location::Hosted(Some(listen)), server, Some(Address::of_listener(listen))))
            }
            Location::Solo(folder) => {
                for number in folder.map_or(1..=SOLO_FOLDERS, |number| number..=number) {
                    match open_server(Some(files.journal(&format!("solo-{number}")))).await {
                        Err(error) if error.is_in_use() => {}
                        opened => return Ok(Self::local(Location::Solo(Some(number)), opened?, None)),
                    }
                }
                bail!("Another window has this game's files open, so close it and try again.")
            }
        }
    }

    /// A server on loopback that stores nothing, reached over real sockets.
    pub async fn for_demo() -> anyhow::Result<Self> {
        let listener = bind_given((Ipv4Addr::LOCALHOST, 0).into())?;
        let (endpoint, server) =
            (Self::remote(listener.local_addr()?.into(), Trust::default()), open_server(None).await?);
        server.listen(listener);
        Ok(Self { server: Some(server), address: None, ..endpoint })
    }

    pub fn table(&self, entry: Entry) -> Table {
        Table::new(entry, self.location.clone(), self.address.clone(), Instant::now())
    }

    pub async fn close(self) {
        if let Some(server) = self.server {
            server.stop().await;
        }
    }

    fn remote(address: Address, trust: Trust) -> Self {
        let (location, route) = (Location::Remote(address.clone()), Route::Network(address.clone(), trust));
        Self { location, route, address: Some(address), server: None }
    }

    fn local(location: Location, server: Server, address: Option<Address>) -> Self {
        let handle = server.clone();
        Self {
            location,
            route: Route::Local(Arc::new(move || handle.connect())),
            address,
            server: Some(server),
        }
    }
}

async fn open_server(data: Option<PathBuf>) -> Result<Server, OpenError> {
    let mut config = Config::default();
    config.data = data;
    // Well within the files that a desktop lets a program open.
    config.max_connections = 200;
    Server::open(config).await
}

/// Every interface, on the usual port or the next free one. A paused match keeps its port, because serving it
/// would let it go on without its host.
fn bind_usual(files: &Files) -> anyhow::Result<TcpListener> {
    let seats = files.free_seats();
    let is_kept = |port: &u16| {
        let is_there = |saved: &SavedSeat| matches!(saved.location, Location::Hosted(Some(there)) if there.port() == *port);
        seats.iter().any(|(_, saved)| is_there(saved) && saved.commitments.is_some())
    };
    let everywhere = |port| match bind((IpAddr::from(Ipv6Addr::UNSPECIFIED), port).into()) {
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => bind((Ipv4Addr::UNSPECIFIED, port).into()),
        bound => bound,
    };
    let usual = (DEFAULT_PORT..DEFAULT_PORT + PORTS_TO_TRY)
        .filter(|port| !is_kept(port))
        .find_map(|port| everywhere(port).ok());
    usual.map_or_else(|| everywhere(0), Ok).context("This computer does not let the game open a port")
}

fn bind_given(address: SocketAddr) -> anyhow::Result<TcpListener> {
    bind(address).or_else(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            bail!(
                "Port {} is in use, so close the other game or program that has it and try again.",
                address.port()
            )
        }
        _ => bail!("This computer cannot listen on {address} ({error}), so try another address."),
    })
}
