//! Connects to the first of the database's addresses that lets this server in.

use std::env;
use std::net::IpAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rand::seq::SliceRandom;
use tokio::net::lookup_host;
use tokio::time::timeout;
use tokio_postgres::config::{Host, LoadBalanceHosts, SslMode};
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_util::task::AbortOnDropHandle;

use super::DatabaseError;
use super::url::{self, Url};

/// The wait for each address, unless the URL has a `connect_timeout`.
const CONNECT_LIMIT: Duration = Duration::from_secs(5);
const DEFAULT_PORT: u16 = 5432;

/// A connection's settings. They make every statement use its index, even if it was planned for an empty table.
const SETTINGS: &str = "
    SET search_path = missile_crisis;
    SET default_transaction_isolation = 'read committed';
    SET statement_timeout = '4s';
    SET idle_in_transaction_session_timeout = '5s';
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
";

pub struct DatabaseTarget {
    url: Url,
    places: Vec<HostAddress>,
    /// The index of the host that answered last. It is tried first, so that both connections go to the same one.
    first: AtomicUsize,
    limit: Duration,
}

struct HostAddress {
    host: Host,
    address: Option<IpAddr>,
    port: u16,
}

/// The task that carries a client's traffic. Dropping it closes the socket, whatever is still unanswered.
pub type Driver = AbortOnDropHandle<Result<(), tokio_postgres::Error>>;

impl DatabaseTarget {
    pub fn parse(url: &str) -> Result<Self, String> {
        url::warn_of_what_is_not_read();
        let url = Url::parse(url, |name| env::var(name).ok().filter(|value| !value.is_empty()))?;
        let mut places =
            places(&url.config).ok_or("--postgres must have as many ports and hostaddrs as hosts")?;
        if url.config.get_load_balance_hosts() == LoadBalanceHosts::Random {
            places.shuffle(&mut rand::rng());
        }
        let limit = url.config.get_connect_timeout().copied().unwrap_or(CONNECT_LIMIT);
        Ok(Self { url, places, first: AtomicUsize::new(0), limit })
    }

    /// Tries each host in turn. The driver would too, but waits for ever on one that accepts and says nothing.
    pub async fn connect(&self) -> Result<(Client, Driver), DatabaseError> {
        let mut errors = Vec::new();
        let first = self.first.load(Ordering::Relaxed);
        for (index, place) in self.places.iter().enumerate().cycle().skip(first).take(self.places.len()) {
            for address in self.addresses(place).await.map_err(|why| errors.push(why)).unwrap_or_default() {
                if let Some(connected) = self.try_address(place, address, &mut errors).await {
                    self.first.store(index, Ordering::Relaxed);
                    return Ok(connected);
                }
            }
        }
        errors.dedup_by_key(|why| why.to_string());
        Err(DatabaseError::Attempts(errors))
    }

    /// A host's addresses. A Unix socket has one, which is `None`.
    async fn addresses(&self, place: &HostAddress) -> Result<Vec<Option<IpAddr>>, DatabaseError> {
        match (&place.host, place.address) {
            (Host::Tcp(name), None) => {
                let found = timeout(self.limit, lookup_host((name.as_str(), place.port))).await?;
                Ok(found.map_err(DatabaseError::UnknownHost)?.map(|address| Some(address.ip())).collect())
            }
            (_, address) => Ok(vec![address]),
        }
    }

    async fn try_address(
        &self,
        place: &HostAddress,
        address: Option<IpAddr>,
        errors: &mut Vec<DatabaseError>,
    ) -> Option<(Client, Driver)> {
        // PostgreSQL has no TLS on a Unix socket.
        for mode in if address.is_some() { self.url.modes } else { &[SslMode::Disable] } {
            let mut config = without_hosts(&self.url.config);
            config.port(place.port).ssl_mode(*mode);
            match &place.host {
                Host::Tcp(name) => config.host(name),
                #[cfg(unix)]
                Host::Unix(folder) => config.host_path(folder),
            };
            if let Some(address) = address {
                config.hostaddr(address);
            }
            match self.log_in(&config).await {
                Ok(connected) => return Some(connected),
                Err(why) => errors.push(why),
            }
            // Only `pg_hba.conf` is a reason to try the other way. A failed handshake is not.
            let is_barred = matches!(errors.last(), Some(DatabaseError::Driver(why))
                if why.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION));
            if !is_barred {
                break;
            }
        }
        None
    }

    async fn log_in(&self, config: &Config) -> Result<(Client, Driver), DatabaseError> {
        let connecting = async {
            let tls = MakeRustlsConnect::new((**self.url.tls.config()).clone());
            let (client, connection) = config.connect(tls).await?;
            let driver = AbortOnDropHandle::new(tokio::spawn(connection));
            client.batch_execute(SETTINGS).await?;
            Ok((client, driver))
        };
        timeout(self.limit, connecting).await?
    }
}

/// Pairs hosts with their addresses and ports, or gives `None` if the lists do not match. One port serves every host.
fn places(config: &Config) -> Option<Vec<HostAddress>> {
    let mut hosts = config.get_hosts().to_vec();
    let addresses = config.get_hostaddrs();
    let ports = config.get_ports();
    if hosts.is_empty() {
        hosts.extend(addresses.iter().map(|address| Host::Tcp(address.to_string())));
    }
    let is_even = [0, hosts.len()].contains(&addresses.len()) && [0, 1, hosts.len()].contains(&ports.len());
    let place = |(index, host)| HostAddress {
        host,
        address: addresses.get(index).copied(),
        port: ports.get(index).or(ports.first()).copied().unwrap_or(DEFAULT_PORT),
    };
    is_even.then(|| (0_usize..).zip(hosts).map(place).collect())
}

/// Copies all settings but the hosts. The driver has no way to take a host out.
fn without_hosts(all: &Config) -> Config {
    let mut one = Config::new();
    all.get_user().map(|it| one.user(it));
    all.get_password().map(|it| one.password(it));
    all.get_dbname().map(|it| one.dbname(it));
    all.get_options().map(|it| one.options(it));
    all.get_tcp_user_timeout().map(|it| one.tcp_user_timeout(*it));
    all.get_keepalives_interval().map(|it| one.keepalives_interval(it));
    all.get_keepalives_retries().map(|it| one.keepalives_retries(it));
    one.application_name(all.get_application_name().unwrap_or("missile-crisis"))
        .ssl_negotiation(all.get_ssl_negotiation())
        .keepalives(all.get_keepalives())
        .keepalives_idle(all.get_keepalives_idle())
        .target_session_attrs(all.get_target_session_attrs())
        .channel_binding(all.get_channel_binding());
    one
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_reaches_the_driver() {
        let options = "user=a password=b dbname=c options=d application_name=e sslnegotiation=direct keepalives=0 \
                       keepalives_idle=1 keepalives_interval=2 keepalives_retries=3 tcp_user_timeout=4 \
                       target_session_attrs=read-write channel_binding=require";
        assert_eq!(
            without_hosts(&format!("host=db port=1 {options}").parse().unwrap()),
            options.parse().unwrap()
        );
    }
}
