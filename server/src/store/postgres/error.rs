//! What can go wrong with the database, in words for an operator, and what it means for a write.

use std::error::Error;
use std::io;

use tokio::time::error::Elapsed;
use tokio_postgres::error::Severity;
use tokio_rustls::rustls::{self, CertificateError};

use crate::open_error::OpenError;
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    /// Nothing was sent.
    #[error("the connection is closed")]
    Away,
    #[error("it did not answer in time")]
    Silent(#[from] Elapsed),
    #[error("{}", explain(.0))]
    Driver(#[from] tokio_postgres::Error),
    #[error("its host is not known: {0}")]
    UnknownHost(io::Error),
    /// The errors of each address and way that was tried.
    #[error("{}", Vec::from_iter(.0.iter().map(Self::to_string)).join("; then "))]
    Attempts(Vec<Self>),
    #[error("it has format {found}, and this server knows only up to {known}; run a newer server")]
    Newer { found: i32, known: usize },
    #[error("its encoding is {0}, which cannot hold every name; make one with --encoding UTF8")]
    Encoding(String),
    #[error("the store_id in its table `formats` is not 32 bytes long")]
    BadId,
}

/// Words an error without the database's details, which can quote a row with a secret in it.
fn explain(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(said), _) => said.message().into(),
        (None, Some(cause)) if let Some(words) = explain_certificate(cause) => {
            format!("its certificate {words}")
        }
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

fn explain_certificate(cause: &(dyn Error + 'static)) -> Option<&'static str> {
    let rustls::Error::InvalidCertificate(why) =
        cause.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()?
    else {
        return None;
    };
    match why {
        CertificateError::UnknownIssuer | CertificateError::BadSignature => {
            Some("is not from a trusted authority; name one with sslrootcert=FILE")
        }
        CertificateError::NotValidForNameContext { .. } => Some(
            "has no subjectAltName for this host, and its Common Name is not read; \
             add one, or use sslmode=verify-ca with sslrootcert=FILE",
        ),
        CertificateError::Other(other) => match other.0.downcast_ref()? {
            webpki::Error::UnsupportedCertVersion => Some(
                "is X.509 version 1, which cannot be checked against an authority; \
                 issue it again with a subjectAltName, or give the certificate itself as sslrootcert",
            ),
            webpki::Error::CaUsedAsEndEntity => {
                Some("is an authority's own; give the certificate itself as sslrootcert")
            }
            _ => None,
        },
        _ => None,
    }
}

impl From<&DatabaseError> for StoreError {
    fn from(why: &DatabaseError) -> Self {
        let severity = |error: &tokio_postgres::Error| error.as_db_error()?.parsed_severity();
        match why {
            DatabaseError::Away => Self::Refused,
            // Anything worse ends the connection, which may happen after the commit.
            DatabaseError::Driver(error) if severity(error) == Some(Severity::Error) => Self::Refused,
            _ => Self::FateUnknown,
        }
    }
}

impl From<DatabaseError> for OpenError {
    fn from(why: DatabaseError) -> Self {
        Self::new(format!("cannot use the database: {why}"))
    }
}

impl DatabaseError {
    /// Whether one row's values were refused, as a data exception or by a constraint. Other rows might be taken.
    pub fn is_about_a_row(&self) -> bool {
        let Self::Driver(error) = self else { return false };
        error.code().is_some_and(|state| ["22", "23"].iter().any(|class| state.code().starts_with(class)))
    }

    /// Logs the error, unless it is a closed connection, which the lease reports once.
    pub fn log(&self) {
        if !matches!(self, Self::Away) {
            tracing::error!("the journal failed: {self}");
        }
    }
}
