//! Counts connections, and what each address asks for.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use hyper::HeaderMap;
use parking_lot::Mutex;
use protocol::{Reason, Refusal};
use words::Words;

use super::Allowance;
use super::quota::{Limits, Quota};
use crate::clock::now;
use crate::settings::Settings;
use crate::settings::proxy::{self, Proxy};

/// A record uses one more of its reader's quota for each so many bytes.
const RECORD_UNIT_BYTES: usize = 32 << 10;

/// The address of everyone who comes through a tunnel. No real peer has it.
pub const TUNNEL: IpAddr = IpAddr::V4(Ipv4Addr::BROADCAST);

pub struct Admission {
    max_connections: u32,
    address_limits: Limits,
    proxies: Vec<Proxy>,
    usage: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    connections: u32,
    addresses: HashMap<IpAddr, AddressUsage>,
}

#[derive(Default)]
struct AddressUsage {
    connections: u32,
    allowances: HashMap<Quota, Allowance>,
}

/// Whose limit on connections was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    Address,
    Server,
}

impl Overload {
    /// The refusal for this overload, with the message that fits it.
    pub fn refusal(self, of_address: Words, of_server: Words) -> Refusal {
        match self {
            Self::Address => Refusal::new(Reason::TooFast, of_address),
            Self::Server => Refusal::new(Reason::ServerFull, of_server),
        }
    }
}

/// One admitted connection, and the way to its address's quotas. The connection counts until this is dropped.
pub struct Permit {
    admission: Arc<Admission>,
    /// The address whose limits apply. Behind a proxy that is not known until the request has been read.
    address: OnceLock<IpAddr>,
}

impl Admission {
    pub fn new(settings: &Settings) -> Arc<Self> {
        Arc::new(Self {
            max_connections: settings.max_connections,
            address_limits: Limits::of_an_address(settings),
            proxies: settings.trusted_proxy.clone(),
            usage: Mutex::default(),
        })
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Result<Permit, Overload> {
        let mut usage = self.usage.lock();
        if usage.connections >= self.max_connections {
            return Err(Overload::Server);
        }
        let mut address = OnceLock::new();
        if peer == TUNNEL || !proxy::is_among(&self.proxies, peer) {
            address = self.count_connection(&mut usage, peer)?.into();
        }
        usage.connections += 1;
        Ok(Permit { admission: self.clone(), address })
    }

    pub fn connections(&self) -> u32 {
        self.usage.lock().connections
    }

    /// Forgets the addresses that have no connection and have all their quotas back.
    pub fn forget_idle_addresses(&self, now: Instant) {
        let owes = |used: &AddressUsage| used.allowances.values().any(|allowance| !allowance.is_full(now));
        self.usage.lock().addresses.retain(|_, used| used.connections > 0 || owes(used));
    }

    /// Counts a connection, and gives the address that it is counted under.
    fn count_connection(&self, usage: &mut Usage, client: IpAddr) -> Result<IpAddr, Overload> {
        let address = network_of(client);
        let used = usage.addresses.entry(address).or_default();
        let most = self.limits_of(address).connections;
        if most != 0 && used.connections >= most {
            return Err(Overload::Address);
        }
        used.connections += 1;
        Ok(address)
    }

    fn limits_of(&self, address: IpAddr) -> Limits {
        if address == TUNNEL { Limits::OF_A_TUNNEL } else { self.address_limits }
    }
}

impl Permit {
    /// Counts a connection from a proxy under the client that its request names.
    pub fn identify_client(&self, peer: IpAddr, headers: &HeaderMap) -> Result<(), Overload> {
        if self.address.get().is_none() {
            let client = proxy::client(&self.admission.proxies, peer, headers);
            let _ =
                self.address.set(self.admission.count_connection(&mut self.admission.usage.lock(), client)?);
        }
        Ok(())
    }

    pub fn is_from_tunnel(&self) -> bool {
        self.address() == TUNNEL
    }

    /// Refuses if the address has used up this quota.
    pub fn check(&self, quota: Quota) -> Result<(), Refusal> {
        self.with_allowance(quota, |allowance| allowance.check(now(), quota.refusal_message()))
    }

    /// Uses one of the quota, or refuses.
    pub fn take(&self, quota: Quota) -> Result<(), Refusal> {
        self.with_allowance(quota, |allowance| allowance.take(now(), quota.refusal_message()))
    }

    /// Uses `count` of the quota, even if that leaves a debt.
    pub fn spend(&self, quota: Quota, count: u32) {
        self.with_allowance(quota, |allowance| allowance.spend(count, now()));
    }

    /// Counts a refusal as a wrong guess, if it is for a code or a token. Past the limit it gives `too_fast` instead,
    /// which hides what was wrong.
    pub fn count_if_wrong(&self, refusal: Refusal) -> Refusal {
        if !matches!(refusal.reason, Reason::NoSuchRoom | Reason::BadToken) {
            return refusal;
        }
        let allowed = self.check(Quota::WrongCodes);
        // A guess counts past the limit too, since guesses that were sent together have all slipped under it.
        self.spend(Quota::WrongCodes, 1);
        allowed.err().unwrap_or(refusal)
    }

    /// Counts a large record as several.
    pub fn count_record_bytes(&self, bytes: usize) {
        self.spend(Quota::Records, (bytes / RECORD_UNIT_BYTES) as u32);
    }

    pub(super) fn address(&self) -> IpAddr {
        self.address.get().copied().unwrap_or(Ipv6Addr::UNSPECIFIED.into())
    }

    fn with_allowance<T>(&self, quota: Quota, action: impl FnOnce(&mut Allowance) -> T) -> T {
        let unused = || quota.allowance(self.admission.limits_of(self.address()), now());
        let mut usage = self.admission.usage.lock();
        action(
            usage.addresses.entry(self.address()).or_default().allowances.entry(quota).or_insert_with(unused),
        )
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut usage = self.admission.usage.lock();
        usage.connections -= 1;
        if let Some(&address) = self.address.get() {
            usage.addresses.entry(address).and_modify(|used| used.connections -= 1);
        }
    }
}

/// The address under which a peer is counted. One IPv6 subscriber has a whole /64.
pub(super) fn network_of(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
        v4 => v4,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn wrong_codes_that_were_tried_together_are_all_paid_for() {
        let admission = Admission::new(&Settings { max_wrong_codes: 60, ..Settings::default() });
        let permit = admission.admit([192, 0, 2, 1].into()).unwrap();
        (0..100).for_each(|_| drop(permit.count_if_wrong(Refusal::new(Reason::NoSuchRoom, ""))));
        tokio::time::advance(Duration::from_secs(39)).await;
        assert!(permit.check(Quota::WrongCodes).is_err());
        tokio::time::advance(Duration::from_secs(2)).await;
        assert!(permit.check(Quota::WrongCodes).is_ok());
    }

    #[test]
    fn places_are_counted_by_network_and_given_back() {
        let admission =
            Admission::new(&Settings { max_connections: 2, max_per_address: 1, ..Settings::default() });
        let admit = |peer: &str| admission.admit(peer.parse().unwrap());
        let first = admit("2001:db8::1").unwrap();
        assert_eq!(admit("2001:db8::2").err(), Some(Overload::Address));
        let second = admit("192.0.2.1").unwrap();
        assert_eq!(admit("192.0.2.2").err(), Some(Overload::Server));
        drop(first);
        assert_eq!(admit("::ffff:192.0.2.1").err(), Some(Overload::Address));
        drop(second);
        admission.forget_idle_addresses(Instant::now());
        assert!(admission.usage.lock().addresses.is_empty());
    }
}
