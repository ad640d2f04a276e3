//! Addresses and invites, as people type, paste or read them aloud.
//!
//! This crate is internal: its items may change in any release.

mod find;
mod path;
mod reach;
mod return_pass;
mod seat_link;
#[cfg(test)]
mod tests;

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use protocol::{Bytes32, DEFAULT_PORT, RoomCode};
use words::words;

use self::path::{MARKERS, WHOLE_CODE};
pub use self::reach::Reach;
pub use self::return_pass::ReturnPass;
pub use self::seat_link::{SeatLink, seal};

const MAX_BYTES: usize = 400;
/// The longest name in the DNS. It also keeps every invite that is shown within `MAX_BYTES`.
const MAX_HOST_BYTES: usize = 253;
const ORGANISER: &str = "#organiser=";
const HTTP_PORT: u16 = 80;
const HTTPS_PORT: u16 = 443;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// A name or an IP address, in lower case and without brackets.
    host: String,
    port: u16,
    is_secure: bool,
    /// The folders of a server under a path of some site, like `/games`. Otherwise empty.
    path: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub address: Address,
    pub code: RoomCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error("{}", words!("invite-fault-incomplete"))]
    Incomplete,
    #[error("{}", words!("invite-fault-host"))]
    BadHost,
    #[error("{}", words!("invite-fault-port"))]
    BadPort,
    #[error("{}", words!("invite-fault-path"))]
    BadPath,
    #[error("{}", words!("invite-fault-code"))]
    BadCode,
    #[error("{}", words!("invite-fault-long"))]
    TooLong,
    #[error("{}", words!("invite-fault-token"))]
    BadToken,
    #[error("{}", words!("invite-fault-cut"))]
    CutLink,
    #[error("{}", words!("invite-fault-newer"))]
    NewerLink,
    #[error("{}", words!("invite-fault-pass"))]
    BadPass,
}

impl Address {
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// The same port over TLS, under the certificate's name if it has one.
    pub fn secured(self, name: Option<&str>) -> Self {
        Self { host: name.map_or(self.host, str::to_lowercase), is_secure: true, ..self }
    }

    /// A URL with no slash at its end. `scheme` is `http` or `ws`, and gains its `s` over TLS.
    pub fn url(&self, scheme: &str) -> String {
        let (s, usual_port) = if self.is_secure { ("s", HTTPS_PORT) } else { ("", HTTP_PORT) };
        format!(
            "{scheme}{s}://{}{}",
            host_and_port(self.host_without_zone(), self.port, usual_port),
            self.path
        )
    }

    /// The host without its IPv6 zone, which means something only on this machine.
    pub fn host_without_zone(&self) -> &str {
        self.host.split('%').next().unwrap_or_default()
    }

    fn parse(text: &str, folders: &[&str], usual_port: u16, is_secure: bool) -> Result<Self, InviteError> {
        let (host, port) = match text.strip_prefix('[').map(|inside| inside.split_once(']')) {
            Some(Some((host, ""))) => (host, None),
            Some(Some((host, port))) => (host, Some(port.strip_prefix(':').ok_or(InviteError::BadPort)?)),
            Some(None) => return Err(InviteError::BadHost),
            None if text.matches(':').count() > 1 => (text, None),
            None => text.split_once(':').map_or((text, None), |(host, port)| (host, Some(port))),
        };
        let port = port.map_or(Some(usual_port), |port| port.parse().ok().filter(|&port| port != 0));
        Ok(Self {
            host: parse_host(host).filter(|host| host.len() <= MAX_HOST_BYTES).ok_or(InviteError::BadHost)?,
            port: port.ok_or(InviteError::BadPort)?,
            is_secure,
            path: path::join(folders).ok_or(InviteError::BadPath)?,
        })
    }
}

impl Invite {
    /// The room's page, for a browser. It is an invite too.
    pub fn link(&self) -> String {
        format!("{}/rooms/{}", self.address.url("http"), self.code)
    }

    /// The link by which a tournament is shared.
    pub fn short_link(&self) -> String {
        format!("{}/{}", self.address.url("http"), self.code)
    }

    /// The organiser's link. Whoever has it can run the tournament. A browser sends nobody the part after the `#`.
    pub fn organiser_link(&self, token: Bytes32) -> String {
        format!("{}/tournaments/{}{ORGANISER}{token}", self.address.url("http"), self.code)
    }

    /// The token, if `text` holds an organiser's link.
    pub fn organiser_token(text: &str) -> Result<Option<Bytes32>, InviteError> {
        let text = visible(text).to_lowercase();
        let Some((_, rest)) = text.split_once(ORGANISER) else { return Ok(None) };
        let digits = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        digits.parse().map(Some).map_err(|_| InviteError::BadToken)
    }
}

/// Why no server could have drawn this code. It is for when one has said that it has no such room.
pub fn slip_in(code: &RoomCode) -> Option<String> {
    let length = code.as_str().len();
    let why = match code.as_str().chars().find(|&c| !RoomCode::ALPHABET.contains(c)) {
        Some(stray) => words!("invite-fault-stray", code, stray = stray.to_string()),
        None if length != WHOLE_CODE => words!("invite-fault-length", code, whole = WHOLE_CODE, length),
        None => return None,
    };
    Some(why.into())
}

fn host_and_port(host: &str, port: u16, usual_port: u16) -> String {
    let host = if host.contains(':') { format!("[{host}]") } else { host.into() };
    if port == usual_port { host } else { format!("{host}:{port}") }
}

fn parse_host(text: &str) -> Option<String> {
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
    };
    if text.contains(':') {
        let (address, zone) =
            text.split_once('%').map_or((text, None), |(address, zone)| (address, Some(zone)));
        let address: Ipv6Addr = address.parse().ok()?;
        return zone
            .map_or(Some(address.to_string()), |zone| is_label(zone).then(|| format!("{address}%{zone}")));
    }
    let name = text.trim_end_matches('.');
    if name.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ',')) {
        // The system would read 010 as octal, and 10.1 as 10.0.0.1. A number pad's point may be a comma.
        let parts: Vec<u8> = name.split(['.', ',']).map(|part| part.parse().ok()).collect::<Option<_>>()?;
        return Some(Ipv4Addr::from(<[u8; 4]>::try_from(parts).ok()?).to_string());
    }
    name.split('.').all(is_label).then(|| name.to_owned())
}

/// The address, and the text that stands where a code would.
type AddressAndCode = (Result<Address, InviteError>, String);

/// Splits text into an address and a code. A whole invite among other words counts first. Failing that, the text is
/// read as one.
fn split(text: &str) -> Result<AddressAndCode, InviteError> {
    if text.len() > MAX_BYTES {
        return Err(InviteError::TooLong);
    }
    let text = mark_code(&visible(text).replace('\\', "/")).to_lowercase();
    let links = find::links(&text);
    let words = find::words(&text);
    let is_whole = |(address, code): &AddressAndCode| address.is_ok() && code.len() >= WHOLE_CODE;
    let whole = links.iter().chain(&words).filter_map(|word| split_alone(word).ok()).find(is_whole);
    match whole {
        Some(whole) => Ok(whole),
        None => split_alone(&text).or_else(|why| split_alone(links.first().ok_or(why)?)),
    }
}

/// Puts `/rooms` before a last word in capitals. Links show codes that way, so it is no folder, even if one slip has
/// given it a vowel.
fn mark_code(text: &str) -> String {
    let Some((start, last)) =
        text.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '/').rsplit_once('/')
    else {
        return text.into();
    };
    let is_in_capitals = last.len().abs_diff(WHOLE_CODE) <= 1 && last.chars().all(|c| c.is_ascii_uppercase());
    let strays = last.chars().filter(|&c| !RoomCode::ALPHABET.contains(c)).count();
    let is_marked = MARKERS.iter().any(|marker| start.to_lowercase().contains(&format!("/{marker}")));
    if is_in_capitals
        && strays <= 1
        && start.contains(char::is_lowercase)
        && !start.ends_with('/')
        && !is_marked
    {
        return format!("{start}/rooms/{last}");
    }
    text.into()
}

/// `text` without the unseen marks that a chat program may put in a link.
fn visible(text: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    text.replace(is_invisible, "")
}

fn split_alone(text: &str) -> Result<AddressAndCode, InviteError> {
    let is_wrapping = |c: char| c.is_whitespace() || "\"'`<>().,!‘’“”".contains(c);
    let text = text.trim_matches(is_wrapping);
    let text =
        text.rsplit_once(" join ").or(text.rsplit_once(" watch ")).map_or(text, |(_command, rest)| rest);
    let is_link = text.contains("://");
    let (scheme, text) = text.split_once("://").unwrap_or(("ws", text));
    // A link leads where it would in a browser.
    let (usual_port, is_secure) = match scheme.trim() {
        "ws" => (DEFAULT_PORT, false),
        "http" => (HTTP_PORT, false),
        "wss" | "https" => (HTTPS_PORT, true),
        _ => return Err(InviteError::BadHost),
    };
    let text = text.trim_start().split(['?', '#']).next().unwrap_or_default();
    let (address, path) = text.split_once('/').or(text.split_once(char::is_whitespace)).unwrap_or((text, ""));
    let path = path.replace("%20", " ");
    // A code ends in a letter or a digit, and a folder may end in a slash. The rest is the sentence's.
    let path = path.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '/');
    let (folders, code) = path::split(path, is_link);
    Ok((Address::parse(&address.replace(char::is_whitespace, ""), &folders, usual_port, is_secure), code))
}

impl FromStr for Address {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        let (address, code) = split(text)?;
        // Where no code is wanted, `example.org/games` needs no slash to make a folder of its last word.
        if path::is_word(&code) && text.trim().to_lowercase().ends_with(&format!("/{code}")) {
            return split(&format!("{}/", text.trim()))?.0;
        }
        address
    }
}

impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        let (address, code) = split(text)?;
        // A code by itself, read aloud as two halves, looks like a short name and a short code.
        let is_half_a_code = !text.contains(['/', '.', ':']) && code.len() <= 3;
        if code.is_empty() || is_half_a_code {
            return Err(InviteError::Incomplete);
        }
        let is_a_code =
            |code: &RoomCode| !MARKERS.iter().any(|path| path.eq_ignore_ascii_case(code.as_str()));
        Ok(Self { address: address?, code: code.parse().ok().filter(is_a_code).ok_or(InviteError::BadCode)? })
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        let host = address.ip().to_canonical().to_string();
        Self { host, port: address.port(), is_secure: false, path: String::new() }
    }
}

/// Writes the address as short as it can be: the usual port is left out.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scheme, usual_port) = if self.is_secure { ("https://", HTTPS_PORT) } else { ("", DEFAULT_PORT) };
        // The last slash tells a folder from a code.
        let slash = if self.path.is_empty() { "" } else { "/" };
        write!(f, "{scheme}{}{}{slash}", host_and_port(&self.host, self.port, usual_port), self.path)
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // What starts like a link should open in a browser.
        let path = if self.address.is_secure || !self.address.path.is_empty() { "/rooms" } else { "" };
        write!(f, "{}{path}/{}", self.address.to_string().trim_end_matches('/'), self.code)
    }
}
