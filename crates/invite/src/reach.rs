//! Who can use an address.

use std::net::{IpAddr, Ipv4Addr};

use crate::Address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    ThisNetwork,
    Anywhere,
}

impl Reach {
    pub fn of(address: &Address) -> Self {
        let name = address.host_without_zone();
        match name.parse::<IpAddr>().ok() {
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

/// Whether an address is in 100.64.0.0/10, which carriers and mesh VPNs use.
fn is_shared(ip: Ipv4Addr) -> bool {
    matches!(ip.octets(), [100, 64..=127, ..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invite_knows_how_far_it_reaches() {
        let reach = ["localhost", "192.168.1.5", "laptop.local", "example.org"]
            .map(|a| Reach::of(&a.parse().unwrap()));
        assert_eq!(reach, [Reach::ThisComputer, Reach::ThisNetwork, Reach::ThisNetwork, Reach::Anywhere]);
    }
}
