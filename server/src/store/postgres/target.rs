//! Where the database is. No error here repeats any of the URL, since it may hold a password.

use std::path::Path;
use std::time::Duration;

use link::Trust;
use percent_encoding::percent_decode_str;
use tokio::time::timeout;
use tokio_postgres::Client;
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_util::task::AbortOnDropHandle;

use super::DatabaseError;
use crate::config::DatabaseUrl;

const CONNECT_LIMIT: Duration = Duration::from_secs(5);
const NOT_A_URL: &str = "--postgres is not a URL like postgres://USER:PASSWORD@HOST/DATABASE?sslmode=verify-full, \
                         or has an option that is not known; write a % in a password as %25";

/// Every statement finds its rows by an index, and must go on doing so when a table that was empty has grown.
const SETTINGS: &str = "
    SET search_path = missile_crisis;
    SET default_transaction_isolation = 'read committed';
    SET statement_timeout = '4s';
    SET idle_in_transaction_session_timeout = '5s';
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
";

pub struct Target {
    config: tokio_postgres::Config,
    tls: MakeRustlsConnect,
}

/// The task that carries a client's traffic. Dropping it closes the socket, whatever is still unanswered.
pub type Driver = AbortOnDropHandle<Result<(), tokio_postgres::Error>>;

impl Target {
    /// Reads `sslmode` and `sslrootcert` as libpq does. The driver knows only the weaker modes.
    pub fn parse(url: &DatabaseUrl) -> Result<Self, String> {
        let url = url.reveal();
        let (place, query) =
            url.rsplit_once('?').filter(|(_, query)| query.contains('=')).unwrap_or((url, ""));
        let (mut options, mut trust) = (Vec::new(), None);
        for option in query.split('&').filter(|option| !option.is_empty()) {
            match option.split_once('=') {
                Some(("sslmode", "verify-ca" | "verify-full")) | Some(("sslrootcert", "system")) => {
                    options.push("sslmode=require");
                    trust.get_or_insert_default();
                }
                Some(("sslrootcert", file)) => {
                    let file = percent_decode_str(file).decode_utf8_lossy();
                    trust = Some(Trust::from_file(Path::new(&*file)).map_err(|why| why.to_string())?);
                }
                Some(("sslmode", "allow")) => {}
                _ => options.push(option),
            }
        }
        // Only the last @ can be the one before the host.
        let place = place.replacen('@', "%40", place.matches('@').count().saturating_sub(1));
        let url = if options.is_empty() { place } else { format!("{place}?{}", options.join("&")) };
        let mut config: tokio_postgres::Config = url.parse().map_err(|_| NOT_A_URL)?;
        // With & typed for ?, the options would be taken for a name, which the database repeats in its error.
        let has_no_host = config.get_hosts().is_empty() && config.get_hostaddrs().is_empty();
        if has_no_host || config.get_dbname().is_some_and(|name| name.contains('=')) {
            return Err(NOT_A_URL.into());
        }
        if config.get_application_name().is_none() {
            config.application_name("missile-crisis");
        }
        let tls = trust.as_ref().map_or_else(link::trusting_anyone, Trust::connector);
        let tls = tls.ok_or("this system has no root certificates; give sslrootcert=FILE in --postgres")?;
        Ok(Self { config, tls: MakeRustlsConnect::new((**tls.config()).clone()) })
    }

    pub async fn connect(&self) -> Result<(Client, Driver), DatabaseError> {
        let connecting = async {
            let (client, connection) = self.config.connect(self.tls.clone()).await?;
            let driver = AbortOnDropHandle::new(tokio::spawn(connection));
            client.batch_execute(SETTINGS).await?;
            Ok((client, driver))
        };
        timeout(CONNECT_LIMIT, connecting).await?
    }
}

#[cfg(test)]
mod tests {
    use tokio_postgres::config::{Host, SslMode};

    use super::*;

    #[test]
    fn a_password_may_be_typed_as_it_is() {
        for password in ["plain", "p@ss@word", "a/b:c", "why?", "#1"] {
            for query in ["", "?sslmode=require"] {
                let url = DatabaseUrl::from(format!(" postgres://ada:{password}@db:5433/games{query}\n"));
                let config = Target::parse(&url).ok().unwrap().config;
                assert_eq!(config.get_password(), Some(password.as_bytes()));
                assert_eq!(
                    (config.get_hosts(), config.get_ports()),
                    (&[Host::Tcp("db".into())][..], &[5433][..])
                );
                assert_eq!(config.get_ssl_mode() == SslMode::Require, !query.is_empty());
            }
        }
    }

    #[test]
    fn a_bad_url_is_not_repeated() {
        for url in [
            "hunter2",
            "postgres://ada:hunter2@db:x/games",
            "postgres://db/games?hunter2=1",
            "postgres://db/games&password=hunter2",
            "",
        ] {
            let url = DatabaseUrl::from(url.to_owned());
            assert!(!format!("{url:?} {}", Target::parse(&url).err().unwrap()).contains("hunter2"));
        }
    }
}
