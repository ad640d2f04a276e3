//! Which servers are believed to be who they say.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::client::WebPkiServerVerifier;
use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::crypto::{CryptoProvider, ring, verify_tls12_signature, verify_tls13_signature};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};

use crate::{Address, LinkError, read_pem};

/// `None` on a system that has no roots.
static SYSTEM: LazyLock<Option<TlsConnector>> =
    LazyLock::new(|| connector(rustls_native_certs::load_native_certs().certs, Vec::new()));

/// The system's roots by default, or the certificates in one file.
#[derive(Clone, Default)]
pub struct Trust(Option<(PathBuf, TlsConnector)>);

#[derive(Debug, thiserror::Error)]
pub enum TrustError {
    #[error("The certificate {} cannot be read: {}.", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{} holds no certificate: it should have a line with BEGIN CERTIFICATE.", .0.display())]
    Empty(PathBuf),
}

impl Trust {
    /// Each certificate counts as an authority, and as itself if a server shows it.
    pub fn from_file(path: &Path) -> Result<Self, TrustError> {
        let unreadable = |why| TrustError::Unreadable(path.into(), why);
        let pem = read_pem(path).map_err(unreadable)?;
        let given: Vec<_> = CertificateDer::pem_slice_iter(&pem).map_while(Result::ok).collect();
        let connector = connector(given.clone(), given).ok_or_else(|| TrustError::Empty(path.into()))?;
        Ok(Self(Some((std::path::absolute(path).map_err(unreadable)?, connector))))
    }

    pub fn file(&self) -> Option<&Path> {
        self.0.as_ref().map(|(path, _)| path.as_path())
    }

    /// `None` on a system that has no roots.
    pub fn connector(&self) -> Option<TlsConnector> {
        self.0.as_ref().map(|(_, given)| given).or_else(|| SYSTEM.as_ref()).cloned()
    }

    pub(crate) async fn handshake(
        &self,
        address: &Address,
        stream: TcpStream,
    ) -> Result<TlsStream<TcpStream>, LinkError> {
        let connector = self.connector().ok_or_else(|| LinkError::Untrusted(address.to_string()))?;
        let name = ServerName::try_from(address.host_without_zone().to_owned());
        let name = name.map_err(|_| LinkError::UnknownHost(address.host().into()))?;
        connector.connect(name, stream).await.map_err(|error| explain(&error)(address.to_string()))
    }
}

pub fn trusting_only(certificate: CertificateDer<'static>) -> Option<TlsConnector> {
    connector(vec![certificate.clone()], vec![certificate])
}

/// Keeps out someone who listens, but not someone who stands in between.
pub fn trusting_anyone() -> Option<TlsConnector> {
    checked_by(Verifier { pinned: Vec::new(), usual: None })
}

/// For both ends of a connection.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but is much the quicker to build")]
pub fn cryptography() -> Arc<CryptoProvider> {
    ring::default_provider().into()
}

fn explain(error: &io::Error) -> fn(String) -> LinkError {
    use CertificateError::{ExpiredContext, NotValidForNameContext, NotValidYetContext};
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(Error::InvalidCertificate(ExpiredContext { .. } | NotValidYetContext { .. })) => {
            LinkError::Expired
        }
        Some(Error::InvalidCertificate(NotValidForNameContext { .. })) => LinkError::WrongName,
        Some(Error::InvalidCertificate(_)) => LinkError::Untrusted,
        Some(_) => LinkError::NotEncrypted,
        None => LinkError::Lost,
    }
}

fn connector(
    authorities: Vec<CertificateDer<'static>>,
    pinned: Vec<CertificateDer<'static>>,
) -> Option<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(authorities);
    let usual = WebPkiServerVerifier::builder_with_provider(roots.into(), cryptography()).build().ok()?;
    checked_by(Verifier { pinned, usual: Some(usual) })
}

fn checked_by(verifier: Verifier) -> Option<TlsConnector> {
    let builder =
        ClientConfig::builder_with_provider(cryptography()).with_safe_default_protocol_versions().ok()?;
    let builder = builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
    Some(Arc::new(builder.with_no_client_auth()).into())
}

/// `openssl req -x509` marks a self-signed certificate as an authority, and the usual check refuses an
/// authority as a server. A server that shows a pinned certificate must still prove that it has the key.
#[derive(Debug)]
struct Verifier {
    pinned: Vec<CertificateDer<'static>>,
    /// With none, any certificate will do.
    usual: Option<Arc<WebPkiServerVerifier>>,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self.usual.as_ref().filter(|_| !self.pinned.contains(shown)) {
            Some(usual) => usual.verify_server_cert(shown, chain, name, ocsp, now),
            None => Ok(ServerCertVerified::assertion()),
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, shown, signature, &cryptography().signature_verification_algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, shown, signature, &cryptography().signature_verification_algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        cryptography().signature_verification_algorithms.supported_schemes()
    }
}
