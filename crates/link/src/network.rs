//! Which of this machine's addresses to put in an invite, and who can use it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::Address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    ThisNetwork,
    Anywhere,
}

impl Reach {
    pub fn of(address: &Address) -> Self {
        let name = address.host();
        match name.split('%').next().and_then(|ip| ip.parse::<IpAddr>().ok()) {
            Some(ip) if ip.is_loopback() || ip.is_unspecified() => Self::ThisComputer,
            Some(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() || is_shared(ip) => {
                Self::ThisNetwork
            }
            Some(IpAddr::V6(ip)) if ip.is_unique_local() || ip.is_unicast_link_local() => Self::ThisNetwork,
            None if name == "localhost" => Self::ThisComputer,
            None if !name.contains('.') || name.ends_with(".local") || name.ends_with(".lan") => {
                Self::ThisNetwork
            }
            _ => Self::Anywhere,
        }
    }
}

/// 100.64.0.0/10, which carriers and mesh VPNs use.
fn is_shared(ip: Ipv4Addr) -> bool {
    matches!(ip.octets(), [100, 64..=127, ..])
}

impl Address {
    /// The address by which others reach a server that listens on `listen`.
    pub fn of_listener(listen: SocketAddr) -> Self {
        if !listen.ip().is_unspecified() {
            return listen.into();
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let usable = interfaces
            .iter()
            .filter(|found| found.is_oper_up() && (listen.is_ipv6() || found.ip().is_ipv4()));
        let ip = best(usable.map(|found| (found.name.as_str(), found.ip())));
        SocketAddr::new(ip, listen.port()).into()
    }
}

fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> IpAddr {
    const VIRTUAL: [&str; 24] = [
        "tun",
        "tap",
        "utun",
        "wg",
        "ppp",
        "ipsec",
        "tailscale",
        "zt",
        "zerotier",
        "nord",
        "docker",
        "br-",
        "veth",
        "virbr",
        "vbox",
        "virtualbox",
        "vmnet",
        "vmware",
        "lxc",
        "lxd",
        "cni",
        "podman",
        "flannel",
        "bridge",
    ];
    const PHYSICAL: [&str; 5] = ["wl", "wi-fi", "wifi", "en", "eth"];
    let rank = |&(name, ip): &(&str, IpAddr)| {
        let name = name.to_lowercase();
        let is_any = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        let is_self_assigned = matches!(ip, IpAddr::V4(ip) if ip.is_link_local());
        (is_self_assigned, is_any(&VIRTUAL) || name.contains("vpn"), ip.is_ipv6(), !is_any(&PHYSICAL))
    };
    let needs_zone = |ip: &IpAddr| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    let best = interfaces.filter(|(_, ip)| !ip.is_loopback() && !needs_zone(ip)).min_by_key(rank);
    best.map_or(Ipv4Addr::LOCALHOST.into(), |(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_and_ethernet_come_before_vpns_and_containers() {
        let mut found = vec![
            ("lo", "127.0.0.1"),
            ("eth1", "fe80::1"),
            ("eth1", "169.254.3.4"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("wlan0", "2001:db8::5"),
            ("team0", "10.1.1.1"),
            ("Wi-Fi", "192.168.1.5"),
        ];
        for expected in ["192.168.1.5", "10.1.1.1", "2001:db8::5", "172.20.0.1", "169.254.3.4", "127.0.0.1"] {
            assert_eq!(
                best(found.iter().map(|&(name, ip)| (name, ip.parse().unwrap()))).to_string(),
                expected
            );
            found.pop();
        }
    }

    #[test]
    fn an_invite_knows_how_far_it_reaches() {
        let reach = ["localhost", "192.168.1.5", "laptop.local", "example.org"]
            .map(|a| Reach::of(&a.parse().unwrap()));
        assert_eq!(reach, [Reach::ThisComputer, Reach::ThisNetwork, Reach::ThisNetwork, Reach::Anywhere]);
    }
}
