//! The certificates that a client believes, and what it says when a server's is not among them.

use std::io;
use std::path::{Path, PathBuf, absolute};

use invite::Address;
use os::{NameCheck, TrustError};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{CertificateError, Error};
use words::{Words, words};

use crate::LinkError;

/// The certificates to believe: the system's roots by default, or those in one file.
#[derive(Clone, Default)]
pub struct Trust(Option<(PathBuf, TlsConnector)>);

impl Trust {
    pub fn from_file(path: &Path) -> Result<Self, Words> {
        let unreadable = |why| words!("file-certificate-unreadable", path, why);
        match os::trusting_file(path, NameCheck::Checked) {
            Ok(connector) => Ok(Self(Some((absolute(path).map_err(unreadable)?, connector)))),
            Err(TrustError::Unreadable(_, why)) => Err(unreadable(why)),
            Err(TrustError::Empty(_)) => Err(words!("file-certificate-empty", path)),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.0.as_ref().map(|(path, _)| path.as_path())
    }

    pub(crate) async fn handshake(
        &self,
        address: &Address,
        stream: TcpStream,
    ) -> Result<TlsStream<TcpStream>, LinkError> {
        let connector = self.0.as_ref().map(|(_, given)| given.clone()).or_else(os::trusting_system);
        let connector = connector.ok_or_else(|| LinkError::Untrusted(address.to_string()))?;
        let name = ServerName::try_from(address.host_without_zone().to_owned());
        let name = name.map_err(|_| LinkError::UnknownHost(address.host().into()))?;
        connector.connect(name, stream).await.map_err(|error| explain(&error)(address.to_string()))
    }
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
