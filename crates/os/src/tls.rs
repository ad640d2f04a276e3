//! TLS connectors, each of which trusts different certificates.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::client::WebPkiServerVerifier;
use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::crypto::{CryptoProvider, ring, verify_tls13_signature_with_raw_key};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use tokio_rustls::rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use webpki::{RawPublicKeyEntity, anchor_from_trusted_cert, spki_for_anchor};

const MAX_PEM_BYTES: u64 = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum TrustError {
    #[error("The certificate {} cannot be read: {}.", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{} holds no certificate: it should have a line with BEGIN CERTIFICATE.", .0.display())]
    Empty(PathBuf),
}

/// Whether a certificate from a trusted authority must also be for the host that was dialled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameCheck {
    Checked,
    Ignored,
}

/// The first 4 MiB of a PEM file, without the byte order mark that Windows editors add.
pub fn read_pem(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_PEM_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec())
}

/// Trusts the certificates in a file. Each counts as an authority, and as itself if a server shows it.
pub fn trusting_file(path: &Path, names: NameCheck) -> Result<TlsConnector, TrustError> {
    let pem = read_pem(path).map_err(|why| TrustError::Unreadable(path.into(), why))?;
    let given: Vec<_> = CertificateDer::pem_slice_iter(&pem).map_while(Result::ok).collect();
    connector(given.clone(), given, names).ok_or_else(|| TrustError::Empty(path.into()))
}

/// Trusts the system's roots. `None` on a system that has no roots.
pub fn trusting_system() -> Option<TlsConnector> {
    static SYSTEM: LazyLock<Option<TlsConnector>> = LazyLock::new(|| {
        connector(rustls_native_certs::load_native_certs().certs, Vec::new(), NameCheck::Checked)
    });
    SYSTEM.clone()
}

pub fn trusting_only(certificate: CertificateDer<'static>) -> Option<TlsConnector> {
    connector(vec![certificate.clone()], vec![certificate], NameCheck::Checked)
}

/// Trusts any certificate. That keeps out someone who listens, but not someone who stands in between.
pub fn trusting_anyone() -> Option<TlsConnector> {
    checked_by(Verifier { pinned: Vec::new(), usual: None, names: NameCheck::Ignored })
}

/// The cryptography for both ends of a connection.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but is much the quicker to build")]
pub fn cryptography() -> Arc<CryptoProvider> {
    ring::default_provider().into()
}

fn connector(
    authorities: Vec<CertificateDer<'static>>,
    pinned: Vec<CertificateDer<'static>>,
    names: NameCheck,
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

/// Checks a server's certificate, and takes a pinned one as it is. `openssl req -x509` marks a self-signed certificate
/// as an authority, and the usual check refuses an authority as a server. A server that shows a pinned certificate must
/// still prove that it has the key.
#[derive(Debug)]
struct Verifier {
    pinned: Vec<CertificateDer<'static>>,
    /// The usual check against authorities. With none, any certificate will do.
    usual: Option<Arc<WebPkiServerVerifier>>,
    names: NameCheck,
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
        let usual = match &self.usual {
            Some(usual) if !self.pinned.contains(shown) => usual,
            _ => return Ok(ServerCertVerified::assertion()),
        };
        match usual.verify_server_cert(shown, chain, name, ocsp, now) {
            // The name is checked last, so all else is in order.
            Err(Error::InvalidCertificate(CertificateError::NotValidForNameContext { .. }))
                if self.names == NameCheck::Ignored =>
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

/// A certificate's key, without trusting it. This goes through the parser of authorities, as only that reads X.509
/// version 1, which PostgreSQL's manual makes.
fn public_key(shown: &CertificateDer<'_>) -> Result<SubjectPublicKeyInfoDer<'static>, CertificateError> {
    anchor_from_trusted_cert(shown).map(|it| spki_for_anchor(&it)).map_err(|_| CertificateError::BadEncoding)
}
