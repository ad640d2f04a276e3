//! Which of this machine's addresses to put in an invite.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::{Domain, Socket, Type};

/// The address by which others reach a server that listens on `listen`.
pub fn reachable_address(listen: SocketAddr) -> SocketAddr {
    if !listen.ip().is_unspecified() {
        return listen;
    }
    let routed = ELSEWHERE.map(source_for);
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable =
        interfaces.iter().filter(|found| found.is_oper_up() && (listen.is_ipv6() || found.ip().is_ipv4()));
    let ip = best(usable.map(|found| Interface {
        ip: found.ip(),
        is_tunnel: found.is_p2p(),
        has_default_route: routed.contains(&Some(found.ip())),
    }));
    SocketAddr::new(ip, listen.port())
}

/// Addresses that are reserved for documentation, so that only a default route leads to them.
const ELSEWHERE: [IpAddr; 2] =
    [IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1)), IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1))];

const ANY_PORT: u16 = 9;

/// The address from which this machine would send to `destination`. Connecting a UDP socket looks the route up, and
/// sends nothing.
fn source_for(destination: IpAddr) -> Option<IpAddr> {
    let destination = SocketAddr::new(destination, ANY_PORT);
    let socket = Socket::new(Domain::for_address(destination), Type::DGRAM, None).ok()?;
    socket.connect(&destination.into()).ok()?;
    Some(socket.local_addr().ok()?.as_socket()?.ip())
}

struct Interface {
    ip: IpAddr,
    /// Whether this is a tunnel. A VPN may take the default route, though nobody in the room can reach its address.
    is_tunnel: bool,
    has_default_route: bool,
}

fn best(candidates: impl Iterator<Item = Interface>) -> IpAddr {
    let rank = |it: &Interface| {
        let is_self_assigned = matches!(it.ip, IpAddr::V4(ip) if ip.is_link_local());
        (is_self_assigned, it.is_tunnel, !it.has_default_route, it.ip.is_ipv6())
    };
    let needs_zone = |ip: IpAddr| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    let best = candidates.filter(|it| !it.ip.is_loopback() && !needs_zone(it.ip)).min_by_key(rank);
    best.map_or(Ipv4Addr::LOCALHOST.into(), |it| it.ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_tunnel() {
        let mut found = vec![
            ("127.0.0.1", false, false),
            ("fe80::1", false, false),
            ("169.254.3.4", false, false),
            ("10.8.0.2", true, true),
            ("172.17.0.1", false, false),
            ("2001:db8::5", false, true),
            ("192.168.1.5", false, true),
        ];
        for expected in ["192.168.1.5", "2001:db8::5", "172.17.0.1", "10.8.0.2", "169.254.3.4", "127.0.0.1"] {
            let candidates = found.iter().map(|&(ip, is_tunnel, has_default_route)| Interface {
                ip: ip.parse().unwrap(),
                is_tunnel,
                has_default_route,
            });
            assert_eq!(best(candidates).to_string(), expected);
            found.pop();
        }
    }

    #[test]
    fn the_system_says_which_address_a_route_leaves_by() {
        let loopback = IpAddr::from(Ipv4Addr::LOCALHOST);
        assert_eq!(source_for(loopback), Some(loopback));
    }
}
