//! Which servers are believed to be who they say.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::client::WebPkiServerVerifier;
use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::crypto::{CryptoProvider, ring, verify_tls13_signature_with_raw_key};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use tokio_rustls::rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use webpki::{RawPublicKeyEntity, anchor_from_trusted_cert, spki_for_anchor};

use crate::{Address, LinkError, read_pem};

/// `None` on a system that has no roots.
static SYSTEM: LazyLock<Option<TlsConnector>> =
    LazyLock::new(|| connector(rustls_native_certs::load_native_certs().certs, Vec::new(), Names::Checked));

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

/// Whether a certificate from a trusted authority must also be for the host that was dialled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    Checked,
    Ignored,
}

impl Trust {
    pub fn from_file(path: &Path) -> Result<Self, TrustError> {
        let connector = trusting_file(path, Names::Checked)?;
        let absolute = std::path::absolute(path).map_err(|why| TrustError::Unreadable(path.into(), why))?;
        Ok(Self(Some((absolute, connector))))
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

/// Each certificate counts as an authority, and as itself if a server shows it.
pub fn trusting_file(path: &Path, names: Names) -> Result<TlsConnector, TrustError> {
    let pem = read_pem(path).map_err(|why| TrustError::Unreadable(path.into(), why))?;
    let given: Vec<_> = CertificateDer::pem_slice_iter(&pem).map_while(Result::ok).collect();
    connector(given.clone(), given, names).ok_or_else(|| TrustError::Empty(path.into()))
}

pub fn trusting_only(certificate: CertificateDer<'static>) -> Option<TlsConnector> {
    connector(vec![certificate.clone()], vec![certificate], Names::Checked)
}

/// Keeps out someone who listens, but not someone who stands in between.
pub fn trusting_anyone() -> Option<TlsConnector> {
    checked_by(Verifier { pinned: Vec::new(), usual: None, names: Names::Ignored })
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
    names: Names,
) -> Option<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(authorities);
    let usual = WebPkiServerVerifier::builder_with_provider(roots.into(), cryptography()).build().ok()?;
    checked_by(Verifier { pinned, usual: Some(usual), names })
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
    names: Names,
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
        let Some(usual) = self.usual.as_ref().filter(|_| !self.pinned.contains(shown)) else {
            return Ok(ServerCertVerified::assertion());
        };
        match usual.verify_server_cert(shown, chain, name, ocsp, now) {
            // The name is checked last, so all else is in order.
            Err(Error::InvalidCertificate(CertificateError::NotValidForNameContext { .. }))
                if self.names == Names::Ignored =>
            {
                Ok(ServerCertVerified::assertion())
            }
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        // rustls has no such call for a bare key in TLS 1.2, where a scheme stands for several algorithms.
        let key = public_key(shown)?;
        let key = RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        let schemes = cryptography().signature_verification_algorithms.mapping.iter();
        let mut algorithms =
            schemes.filter(|(scheme, _)| *scheme == signature.scheme).flat_map(|(_, all)| *all);
        let is_valid = algorithms.any(|it| key.verify_signature(*it, message, signature.signature()).is_ok());
        is_valid.then(HandshakeSignatureValid::assertion).ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let algorithms = cryptography().signature_verification_algorithms;
        verify_tls13_signature_with_raw_key(message, &public_key(shown)?, signature, &algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        cryptography().signature_verification_algorithms.supported_schemes()
    }
}

/// Only the parser of authorities reads X.509 version 1, which PostgreSQL's manual makes. This trusts nothing.
fn public_key(shown: &CertificateDer<'_>) -> Result<SubjectPublicKeyInfoDer<'static>, CertificateError> {
    anchor_from_trusted_cert(shown).map(|it| spki_for_anchor(&it)).map_err(|_| CertificateError::BadEncoding)
}
