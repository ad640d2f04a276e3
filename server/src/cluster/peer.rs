//! How two servers prove themselves to each other.
//!
//! Each makes a certificate and a password when it starts, and leaves them in the database. A caller accepts only
//! that certificate, and then sends that password. So both ends show that they can use the database.

use std::error::Error;
use std::time::Duration;
use std::{fmt, io};

use games::dice::hash;
use protocol::Bytes32;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_postgres::Row;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;
use tokio_rustls::{TlsAcceptor, TlsStream};

pub const HANDSHAKE_LIMIT: Duration = Duration::from_secs(1);
/// The name in every server's certificate.
const NAME: &str = "peer.invalid";

pub type PeerStream = TlsStream<TcpStream>;

#[derive(Clone)]
pub struct Peer {
    pub id: i64,
    pub contact: Contact,
}

/// What another server needs to call this one.
#[derive(Clone)]
pub struct Contact {
    pub address: String,
    pub certificate: Vec<u8>,
    pub password: Vec<u8>,
}

/// Checks the servers that call this one. It holds the private side of this server's [`Contact`].
pub struct Acceptor {
    tls: TlsAcceptor,
    password_hash: Bytes32,
}

impl Peer {
    pub fn from_row(row: &Row) -> Result<Self, tokio_postgres::Error> {
        let contact = Contact {
            address: row.try_get("address")?,
            certificate: row.try_get("certificate")?,
            password: row.try_get("pass")?,
        };
        Ok(Self { id: row.try_get("id")?, contact })
    }

    /// Calls the server, and proves this one to it. The caller bounds the wait.
    pub async fn connect(&self) -> io::Result<PeerStream> {
        let Contact { address, certificate, password } = &self.contact;
        let connector = os::trusting_only(certificate.clone().into()).ok_or(io::ErrorKind::InvalidData)?;
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let mut stream = connector.connect(NAME.try_into().map_err(io::Error::other)?, stream).await?;
        stream.write_all(password).await?;
        stream.flush().await.map(|()| stream.into())
    }
}

impl fmt::Display for Peer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "server {} at {}", self.id, self.contact.address)
    }
}

impl Acceptor {
    pub fn generate(address: String) -> Result<(Self, Contact), Box<dyn Error + Send + Sync>> {
        let made = rcgen::generate_simple_self_signed([NAME.into()])?;
        let password = Bytes32(rand::random());
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        let tls = ServerConfig::builder_with_provider(os::cryptography())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![made.cert.der().clone()], key)?;
        let contact = Contact { address, certificate: made.cert.der().to_vec(), password: password.0.into() };
        Ok((Self { tls: std::sync::Arc::new(tls).into(), password_hash: hash(password) }, contact))
    }

    /// Takes a call, and checks its password. The caller bounds the wait.
    pub async fn accept(&self, stream: TcpStream) -> io::Result<PeerStream> {
        stream.set_nodelay(true)?;
        let mut stream = self.tls.accept(stream).await?;
        let mut password = Bytes32::default();
        stream.read_exact(&mut password.0).await?;
        // Hashes are compared, so that the time taken says nothing of the password.
        if hash(password) == self.password_hash {
            Ok(stream.into())
        } else {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
}
