//! Finds a client's address behind trusted proxies.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use hyper::HeaderMap;
use ipnet::IpNet;

/// The address of a proxy, or a network of them.
#[derive(Clone, Copy, Debug)]
pub struct Proxy(IpNet);

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let one = || text.trim_matches(['[', ']']).parse().map(|ip: IpAddr| ip.to_canonical().into());
        let network = text.parse().or_else(|_| one());
        network.map(Self).map_err(|_| "expected an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

pub fn is_among(proxies: &[Proxy], address: IpAddr) -> bool {
    proxies.iter().any(|proxy| proxy.0.contains(&address.to_canonical()))
}

/// The client's address: the last in `X-Forwarded-For` that is no trusted proxy. Each proxy adds its own peer at the
/// end, so whatever stands before that is only the client's claim.
pub fn client(proxies: &[Proxy], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev().map_while(parse_hop);
    let mut client = peer;
    for hop in hops {
        if !is_among(proxies, client) {
            break;
        }
        client = hop;
    }
    client
}

/// Reads one address of the list. Some proxies add the port.
fn parse_hop(text: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(text).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|hop: SocketAddr| hop.ip())).ok()
}

#[cfg(test)]
mod tests {
    use hyper::header::HeaderValue;

    use super::*;

    #[test]
    fn the_client_is_the_last_hop_that_is_no_proxy() {
        let proxies = ["127.0.0.1", " 10.0.0.0/8"].map(|proxy| proxy.parse().unwrap());
        for (peer, lines, expected) in [
            ("127.0.0.1", &["192.0.2.1"][..], "192.0.2.1"),
            ("::ffff:127.0.0.1", &["2001:db8::1"], "2001:db8::1"),
            ("127.0.0.1", &["192.0.2.9, 192.0.2.1,10.1.2.3"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.9", "[2001:db8::1]:5000"], "2001:db8::1"),
            ("127.0.0.1", &["zoë, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.9, unknown"], "127.0.0.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("192.0.2.1", &["192.0.2.9"], "192.0.2.1"),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", HeaderValue::from_bytes(line.as_bytes()).unwrap());
            }
            assert_eq!(client(&proxies, peer.parse().unwrap(), &headers).to_string(), expected, "{lines:?}");
        }
    }
}
