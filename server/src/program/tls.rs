//! TLS from PEM files, which may be replaced while the server runs.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::RwLock;
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{Error, ServerConfig};
use tokio_rustls::server::TlsStream;
use webpki::EndEntityCert;

const RELOAD_EVERY: Duration = Duration::from_secs(2);
/// The first byte of every TLS connection.
const HANDSHAKE: u8 = 22;
const USE_TLS: &str = "HTTP/1.1 426 Upgrade Required\r\nupgrade: TLS/1.3\r\nconnection: upgrade, close\r\n\
                       \r\nThis server needs https:// before its address.\n";

#[derive(Clone)]
pub struct Tls {
    acceptor: Arc<RwLock<TlsAcceptor>>,
    /// A host name of the certificate that the server started with.
    pub name: Option<String>,
}

pub struct PemFiles {
    pub certificate: PathBuf,
    pub key: PathBuf,
}

/// What the two files hold.
#[derive(PartialEq)]
struct Identity {
    chain: Vec<CertificateDer<'static>>,
    key: PrivateKeyDer<'static>,
}

impl Tls {
    /// Reads the files now, and again on a thread of its own for as long as the process runs.
    pub fn from_files(files: PemFiles) -> Result<Self, String> {
        let first = files.read()?;
        let tls = Self { acceptor: Arc::new(RwLock::new(files.acceptor(&first)?)), name: first.name() };
        let renewing = tls.clone();
        let thread = std::thread::Builder::new().spawn(move || renewing.renew(&files, first));
        thread.map_err(|why| format!("cannot watch the certificate: {why}"))?;
        Ok(tls)
    }

    /// Shakes hands, or tells a plain HTTP client to use TLS. The caller bounds the wait.
    pub async fn accept(self, mut stream: TcpStream) -> io::Result<TlsStream<TcpStream>> {
        let mut first = [0];
        stream.peek(&mut first).await?;
        if first != [HANDSHAKE] {
            stream.write_all(USE_TLS.as_bytes()).await?;
            stream.shutdown().await?;
            copy(&mut stream, &mut sink()).await?;
            return Err(io::ErrorKind::InvalidData.into());
        }
        let acceptor = self.acceptor.read().clone();
        acceptor.accept(stream).await
    }

    fn renew(&self, files: &PemFiles, first: Identity) {
        let mut seen = Ok(first);
        loop {
            std::thread::sleep(RELOAD_EVERY);
            let found = files.read();
            if found == seen {
                continue;
            }
            match found.as_ref().map_err(String::clone).and_then(|identity| files.acceptor(identity)) {
                Ok(acceptor) => {
                    *self.acceptor.write() = acceptor;
                    tracing::info!("the certificate is renewed");
                }
                Err(why) => tracing::warn!("the old certificate stays in use: {why}"),
            }
            seen = found;
        }
    }
}

impl PemFiles {
    /// Parses both files. The parser's own errors are left out, because they can quote a line of the key.
    fn read(&self) -> Result<Identity, String> {
        let chain: Option<Vec<_>> =
            CertificateDer::pem_slice_iter(&read(&self.certificate)?).map(Result::ok).collect();
        let key = PrivateKeyDer::from_pem_slice(&read(&self.key)?).ok();
        match (chain.filter(|chain| !chain.is_empty()), key) {
            (Some(chain), Some(key)) => Ok(Identity { chain, key }),
            (None, _) => Err(format!("{} holds no certificate in PEM form", self.certificate.display())),
            (_, None) => Err(format!("{} holds no unencrypted private key in PEM form", self.key.display())),
        }
    }

    fn acceptor(&self, identity: &Identity) -> Result<TlsAcceptor, String> {
        let chain = identity.chain.clone();
        let key = identity.key.clone_key();
        let config = ServerConfig::builder_with_provider(os::cryptography())
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key));
        let certificate = self.certificate.display();
        let key = self.key.display();
        config.map(|config| Arc::new(config).into()).map_err(|why| match why {
            Error::InconsistentKeys(_) => {
                format!("{key} is not the key of the first certificate in {certificate}")
            }
            Error::InvalidCertificate(_) => {
                format!("{certificate} is not an X.509 version 3 certificate; make one with a subjectAltName")
            }
            Error::General(_) => {
                format!("{key} is not a key of RSA (2048 to 4096 bits), Ed25519, or the named curve P-256 or P-384")
            }
            why => format!("cannot use {certificate} with {key}: {why}"),
        })
    }
}

impl Identity {
    fn name(&self) -> Option<String> {
        let certificate = EndEntityCert::try_from(self.chain.first()?).ok()?;
        certificate.valid_dns_names().find(|name| !name.starts_with('*')).map(String::from)
    }
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    os::read_pem(path).map_err(|why| format!("cannot read {}: {why}", path.display()))
}
