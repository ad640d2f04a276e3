//! Reads `--postgres`. No error here repeats any of it, since it may hold a password.

use std::env;
use std::error::Error;
use std::path::Path;

use os::NameCheck;
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::SslMode::{self, Disable, Prefer, Require};
use tokio_rustls::TlsConnector;

const NOT_A_URL: &str = "--postgres is not a URL like postgres://USER:PASSWORD@HOST/DATABASE?sslmode=verify-full, \
                         or has an option that is not known; write a % in a password as %25";
/// libpq's options that the driver lacks. Being no secret, these can be named in an error.
const UNSUPPORTED: &str = "client_encoding fallback_application_name gssdelegation gssencmode gsslib \
    keepalives_count krbsrvname passfile replication require_auth requirepeer requiressl service \
    ssl_max_protocol_version ssl_min_protocol_version sslcert sslcertmode sslcompression sslcrl sslcrldir sslkey \
    sslpassword sslsni";
/// How the names of libpq's variables for a connection begin.
const VARIABLES: &str = "PGAPPNAME PGCHANNELBINDING PGCONNECT_TIMEOUT PGDATABASE PGGSS PGHOST PGKRB PGLOADBALANCE \
    PGOPTIONS PGPASS PGPORT PGREQUIRE PGSERVICE PGSSL PGTARGETSESSIONATTRS PGUSER";
/// The variables that are read. None of them can change which database the URL names.
const READ_VARIABLES: [&str; 3] = ["PGPASSWORD", "PGSSLMODE", "PGSSLROOTCERT"];

pub struct Url {
    pub config: Config,
    /// The ways to connect, with and without TLS, in the order that they are tried.
    pub modes: &'static [SslMode],
    pub tls: TlsConnector,
}

impl Url {
    /// Parses the URL. `sslmode` and `sslrootcert` are read here, since the driver knows only the weaker modes.
    pub fn parse(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let url = url.trim();
        let (place, query) =
            url.rsplit_once('?').filter(|(_, query)| query.contains('=')).unwrap_or((url, ""));
        let [password, mut mode, mut root] = READ_VARIABLES.map(variable);
        let mut options = Vec::new();
        for option in query.split('&').filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or_default();
            let value = Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
            match name {
                "sslmode" => mode = value,
                "sslrootcert" if value.as_deref() == Some("system") => (mode, root) = (None, value),
                "sslrootcert" => root = value,
                _ if UNSUPPORTED.split(' ').any(|it| it == name) => {
                    return Err(format!(
                        "--postgres has libpq's option {name}, which this server does not support"
                    ));
                }
                _ => options.push(option),
            }
        }
        let mut config = parse_config(place, &options)?;
        if let Some(password) = password
            && config.get_password().is_none()
        {
            config.password(password);
        }
        let mode = match (config.get_ssl_mode(), mode.as_deref(), root.as_deref()) {
            // The driver has read these two, from the form `host=db sslmode=require`.
            (Disable, ..) => "disable",
            (Require, ..) => "require",
            (_, Some(mode), _) => mode,
            (_, None, Some("system")) => "verify-full",
            _ => "prefer",
        };
        Ok(Self { modes: modes(mode)?, tls: connector(mode, root.as_deref())?, config })
    }
}

/// Warns of libpq's settings that are not read, since whoever set them may believe that they hold.
pub fn warn_of_what_is_not_read() {
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if VARIABLES.split(' ').any(|start| name.starts_with(start)) && !READ_VARIABLES.contains(&&*name) {
            tracing::warn!("{name} is set, but this server does not read it; only --postgres counts");
        }
    }
    if env::home_dir().is_some_and(|home| home.join(".postgresql/root.crt").exists()) {
        tracing::warn!("~/.postgresql/root.crt is read only if sslrootcert names it");
    }
}

fn parse_config(place: &str, options: &[&str]) -> Result<Config, String> {
    // Only the last @ can be the one before the host.
    let place = place.replacen('@', "%40", place.matches('@').count().saturating_sub(1));
    let url = if options.is_empty() { place } else { format!("{place}?{}", options.join("&")) };
    let config: Config = url.parse().map_err(|why: tokio_postgres::Error| {
        // Of the driver's errors, this one quotes only the driver's own name for an option.
        let why =
            why.source().map(ToString::to_string).filter(|why| why.starts_with("invalid value for option"));
        why.map_or(NOT_A_URL.into(), |why| format!("--postgres has an {why}"))
    })?;
    // With & typed for ?, the options would be taken for a name, which the database repeats in its error.
    let has_no_host = config.get_hosts().is_empty() && config.get_hostaddrs().is_empty();
    if has_no_host || config.get_dbname().is_some_and(|name| name.contains('=')) {
        return Err(NOT_A_URL.into());
    }
    Ok(config)
}

fn modes(mode: &str) -> Result<&'static [SslMode], &'static str> {
    match mode {
        "disable" => Ok(&[Disable]),
        "allow" => Ok(&[Disable, Require]),
        "prefer" => Ok(&[Prefer, Disable]),
        "require" | "verify-ca" | "verify-full" => Ok(&[Require]),
        _ => {
            Err("sslmode or PGSSLMODE is none of disable, allow, prefer, require, verify-ca and verify-full")
        }
    }
}

fn connector(mode: &str, root: Option<&str>) -> Result<TlsConnector, String> {
    let names = if mode == "verify-full" { NameCheck::Checked } else { NameCheck::Ignored };
    let connector = match (mode, root) {
        ("disable", _) | ("allow" | "prefer" | "require", None) => os::trusting_anyone(),
        // Anyone can have a certificate from the system's authorities, so with them the name always counts.
        (_, None | Some("system")) => os::trusting_system(),
        (_, Some(file)) => return os::trusting_file(Path::new(file), names).map_err(|why| why.to_string()),
    };
    connector
        .ok_or_else(|| "this system has no root certificates; give sslrootcert=FILE in --postgres".into())
}

#[cfg(test)]
mod tests {
    use tokio_postgres::config::Host;

    use super::*;

    fn parse(url: &str, variables: &[(&str, &str)]) -> Result<Url, String> {
        let variable = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        Url::parse(url, variable)
    }

    #[test]
    fn a_password_may_be_typed_as_it_is() {
        for password in ["plain", "p@ss@word", "a/b:c", "why?", "#1"] {
            for query in ["", "?sslmode=require"] {
                let url = format!(" postgres://ada:{password}@db:5433/games{query}\n");
                let Url { config, modes, .. } = parse(&url, &[("PGPASSWORD", "other")]).unwrap();
                assert_eq!(config.get_password(), Some(password.as_bytes()));
                assert_eq!(
                    (config.get_hosts(), config.get_ports()),
                    (&[Host::Tcp("db".into())][..], &[5433][..])
                );
                assert_eq!(modes == [Require], !query.is_empty());
            }
        }
    }

    #[test]
    fn the_url_comes_before_the_variable() {
        for (url, modes) in [
            ("postgres://db/games", &[Disable, Require][..]),
            ("postgres://db/games?sslmode=prefer", &[Prefer, Disable]),
            ("host=db sslmode=require", &[Require]),
            ("host=db sslmode=disable", &[Disable]),
        ] {
            assert_eq!(parse(url, &[("PGSSLMODE", "allow")]).unwrap().modes, modes, "{url}");
        }
    }

    #[test]
    fn a_bad_url_is_explained_and_not_repeated() {
        for (url, words) in [
            ("hunter2", "not a URL"),
            ("postgres://ada:hunter2@db:x/games", "`port`"),
            ("postgres://db/games?hunter2=1", "not a URL"),
            ("postgres://db/games&password=hunter2", "not a URL"),
            ("postgres://db/games?sslmode=hunter2", "none of disable"),
            ("postgres://db/games?sslpassword=hunter2", "option sslpassword"),
            ("", "not a URL"),
        ] {
            let said = parse(url, &[]).err().unwrap();
            assert!(said.contains(words) && !said.contains("hunter2"), "{said}");
        }
    }
}
