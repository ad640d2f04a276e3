//! The services that can carry a game: how each is dialled, and how it tells its address.

use std::fs;
use std::path::Path;
use std::str::FromStr;

use invite::Address;
use words::{Words, words};

use crate::error::DialError;
use crate::subprocess::Subprocess;

const PORT: &str = "{port}";
const KEY: &str = "key";

/// The options for ssh. They keep the person's keys, agent, known hosts and settings out, ask nothing, and notice a
/// silent line in 9 s. The files are named from the tunnel's folder, because ssh would take a path's spaces and `%` for
/// syntax.
const SSH_OPTIONS: [&str; 12] = [
    "IdentitiesOnly=yes",
    "IdentityAgent=none",
    "IdentityFile=key",
    "UserKnownHostsFile=known_hosts",
    "GlobalKnownHostsFile=known_hosts",
    "StrictHostKeyChecking=accept-new",
    "PreferredAuthentications=publickey",
    "BatchMode=yes",
    "ExitOnForwardFailure=yes",
    "ConnectTimeout=6",
    "ServerAliveInterval=3",
    "ServerAliveCountMax=2",
];

#[derive(Clone)]
pub enum Service {
    Public(&'static PublicService),
    Own(OwnCommand),
}

/// A service that takes `ssh -R` from anyone, with no account.
pub struct PublicService {
    host: &'static str,
    user: &'static str,
    remote_port: u16,
    /// The text that marks the line with the address. The service's banner has other links too.
    marker: &'static str,
    /// Whether the address changes, even while the line is up.
    renames: bool,
}

/// The preferred service, whose address follows from the key. The user `nomatch` keeps it from looking anyone up on
/// GitHub.
pub const SRV_US: PublicService =
    PublicService { host: "srv.us", user: "nomatch", remote_port: 1, marker: "1: ", renames: false };
pub const LOCALHOST_RUN: PublicService = PublicService {
    host: "localhost.run",
    user: "nokey",
    remote_port: 80,
    marker: "tunneled with",
    renames: true,
};

/// A command that opens a tunnel to `{port}` and prints its address. It is split into words as a shell would.
#[derive(Clone, Debug)]
pub struct OwnCommand(Vec<String>);

impl FromStr for OwnCommand {
    type Err = Words;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if !text.contains(PORT) {
            return Err(words!("tunnel-command-port"));
        }
        shell_words::split(text).map(Self).map_err(|_| words!("tunnel-command-quotes"))
    }
}

impl Service {
    pub fn name(&self) -> String {
        match self {
            Self::Public(service) => service.host.into(),
            Self::Own(_) => words!("tunnel-own").into(),
        }
    }

    pub fn renames(&self) -> bool {
        matches!(self, Self::Public(service) if service.renames)
    }

    pub async fn start(&self, folder: &Path, port: u16) -> Result<Subprocess, DialError> {
        match self {
            Self::Public(service) => service.start(folder, port).await,
            Self::Own(OwnCommand(words)) => Subprocess::spawn(
                words.iter().map(|word| word.replace(PORT, &port.to_string())),
                Path::new("."),
            ),
        }
    }

    /// The first `https://` link in this line of the program's output that has no path.
    pub fn address_in(&self, line: &str) -> Option<Address> {
        if matches!(self, Self::Public(service) if !line.contains(service.marker)) {
            return None;
        }
        line.split("https://").skip(1).find_map(|rest| {
            let link = rest.split(|c: char| !c.is_ascii_graphic() || "\"',|<>()".contains(c)).next()?;
            let host = link.trim_end_matches(['/', '.']);
            if host.contains(['/', '?', '#']) { None } else { format!("https://{host}").parse().ok() }
        })
    }
}

impl PublicService {
    async fn start(&self, folder: &Path, port: u16) -> Result<Subprocess, DialError> {
        // An empty file of settings takes the place of the person's and the system's.
        os::create_private_dir(folder)
            .and_then(|()| fs::write(folder.join("config"), ""))
            .map_err(|why| DialError::NoFolder(why.to_string()))?;
        if !folder.join(KEY).exists() {
            let words = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "missile-crisis", "-f", KEY];
            Subprocess::spawn(words, folder)?.wait().await?;
        }
        let forward = format!("{}:127.0.0.1:{port}", self.remote_port);
        let destination = format!("{}@{}", self.user, self.host);
        let options = SSH_OPTIONS.into_iter().flat_map(|option| ["-o", option]);
        let words = ["ssh", "-F", "config", "-T"].into_iter().chain(options);
        Subprocess::spawn(words.chain(["-R", &forward, &destination]), folder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_is_told_from_the_other_links_in_a_banner() {
        let first = Service::Public(&SRV_US);
        let spare = Service::Public(&LOCALHOST_RUN);
        let own = Service::Own("cloudflared tunnel --url http://127.0.0.1:{port}".parse().unwrap());
        for (service, line, host) in [
            (&first, "Support: https://chat.example/", None),
            (&first, "1: https://abc.srv.us/, https://ada.gh.srv.us/", Some("abc.srv.us")),
            (&spare, "Manage domains at https://admin.localhost.run/", None),
            (&spare, "b1.lhr.life tunneled with tls termination, https://b1.lhr.life", Some("b1.lhr.life")),
            (&own, "INF Read the terms (https://www.example.com/terms/), please.", None),
            (&own, "Post \"https://api.example.com/tunnel\": no route", None),
            (&own, "INF |  https://big-red-sea.example.com   |", Some("big-red-sea.example.com")),
            (&own, "{\"url\":\"https://games.example.org:8443\"}", Some("games.example.org")),
            (&own, "At \u{1b}[32mhttps://games.example.org\u{1b}[0m.", Some("games.example.org")),
        ] {
            assert_eq!(service.address_in(line).as_ref().map(Address::host), host, "{line}");
        }
    }
}
