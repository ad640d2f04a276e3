//! How much each address, and everyone together, may ask of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use hyper::{HeaderMap, StatusCode};
use protocol::{Reason, Refusal};

use crate::proxy::{self, Proxy};
use crate::{Config, now};

const MINUTE: Duration = Duration::from_secs(60);

/// So many things in a period, all at once or spread out. It keeps only when it will be full again.
#[derive(Clone, Copy)]
pub struct Allowance {
    period: Duration,
    cost: Duration,
    full_at: Instant,
}

impl Allowance {
    /// A `count` of 0 allows everything.
    pub fn new(count: u32, period: Duration, now: Instant) -> Self {
        Self { period, cost: period.checked_div(count).unwrap_or_default(), full_at: now }
    }

    pub fn has_some(&self, now: Instant) -> bool {
        self.ready_at(now) == now
    }

    /// When there will be some again.
    pub fn ready_at(&self, now: Instant) -> Instant {
        now + (self.full_at + self.cost).saturating_duration_since(now + self.period)
    }

    pub fn spend(&mut self, count: u32, now: Instant) {
        self.full_at = self.full_at.max(now) + self.cost * count;
    }

    pub fn try_spend(&mut self, now: Instant) -> bool {
        let allowed = self.has_some(now);
        self.spend(allowed.into(), now);
        allowed
    }
}

pub struct Gate {
    max_connections: u32,
    max_per_address: u32,
    max_wrong_codes: u32,
    proxies: Vec<Proxy>,
    tally: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    connections: u32,
    addresses: HashMap<IpAddr, Address>,
}

struct Address {
    connections: u32,
    wrong_codes: Allowance,
    /// New rooms and records, which cost disk and bandwidth.
    work: Allowance,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Crowded {
    Address,
    Server,
}

/// One connection's place, given back on drop.
pub struct Pass {
    gate: Arc<Gate>,
    /// Whose limits apply. Behind a proxy that is not known until the request has been read.
    address: OnceLock<IpAddr>,
}

impl Gate {
    pub fn new(config: &Config) -> Arc<Self> {
        let Config { max_connections, max_per_address, max_wrong_codes, .. } = *config;
        let proxies = config.trusted_proxy.clone();
        Arc::new(Self { max_connections, max_per_address, max_wrong_codes, proxies, tally: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Result<Pass, Crowded> {
        let mut tally = self.tally();
        if tally.connections >= self.max_connections {
            return Err(Crowded::Server);
        }
        let mut address = OnceLock::new();
        if !proxy::is_among(&self.proxies, peer) {
            address = self.count_in(&mut tally, peer)?.into();
        }
        tally.connections += 1;
        Ok(Pass { gate: self.clone(), address })
    }

    pub fn connections(&self) -> u32 {
        self.tally().connections
    }

    /// Forgets the addresses that have gone and owe nothing.
    pub fn tidy(&self, now: Instant) {
        let matters = |known: &Address| {
            known.connections > 0 || known.wrong_codes.full_at.max(known.work.full_at) > now
        };
        self.tally().addresses.retain(|_, known| matters(known));
    }

    /// Gives the address that the connection was counted under.
    fn count_in(&self, tally: &mut Tally, client: IpAddr) -> Result<IpAddr, Crowded> {
        let address = network_of(client);
        let known = self.address(tally, address);
        if self.max_per_address != 0 && known.connections >= self.max_per_address {
            return Err(Crowded::Address);
        }
        known.connections += 1;
        Ok(address)
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn address<'a>(&self, tally: &'a mut Tally, address: IpAddr) -> &'a mut Address {
        tally.addresses.entry(address).or_insert_with(|| Address {
            connections: 0,
            wrong_codes: Allowance::new(self.max_wrong_codes, MINUTE, now()),
            work: Allowance::new(self.max_per_address, MINUTE, now()),
        })
    }
}

impl Crowded {
    pub fn answer(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Address => (StatusCode::TOO_MANY_REQUESTS, "Too many connections from your address."),
            Self::Server => (StatusCode::SERVICE_UNAVAILABLE, "The server is full."),
        }
    }
}

impl Pass {
    /// Counts a connection from a proxy under the client that its request names.
    pub fn settle(&self, peer: IpAddr, headers: &HeaderMap) -> Result<(), Crowded> {
        if self.address.get().is_none() {
            let client = proxy::client(&self.gate.proxies, peer, headers);
            let _ = self.address.set(self.gate.count_in(&mut self.gate.tally(), client)?);
        }
        Ok(())
    }

    pub fn may_try_a_code(&self) -> Result<(), Refusal> {
        let allowed = self.with_address(|known| known.wrong_codes.has_some(now()));
        too_fast_unless(allowed, "Too many wrong codes were tried from here. Wait a little.")
    }

    /// Counts a refusal that came from a wrong guess. Past the limit, it hides what was wrong.
    pub fn count_if_wrong(&self, refusal: Refusal) -> Refusal {
        if !matches!(refusal.reason, Reason::NoSuchRoom | Reason::BadToken) {
            return refusal;
        }
        let verdict = self.may_try_a_code();
        self.with_address(|known| known.wrong_codes.try_spend(now()));
        verdict.err().unwrap_or(refusal)
    }

    pub fn may_work(&self) -> Result<(), Refusal> {
        let allowed = self.with_address(|known| known.work.try_spend(now()));
        too_fast_unless(allowed, "Too many rooms or records were asked for from here. Wait a little.")
    }

    pub fn count_extra_work(&self, count: u32) {
        self.with_address(|known| known.work.spend(count, now()));
    }

    fn with_address<T>(&self, action: impl FnOnce(&mut Address) -> T) -> T {
        let address = self.address.get().copied().unwrap_or(Ipv6Addr::UNSPECIFIED.into());
        action(self.gate.address(&mut self.gate.tally(), address))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut tally = self.gate.tally();
        tally.connections -= 1;
        if let Some(&address) = self.address.get() {
            self.gate.address(&mut tally, address).connections -= 1;
        }
    }
}

pub fn too_fast_unless(allowed: bool, message: &str) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(Refusal::new(Reason::TooFast, message)) }
}

/// One IPv6 subscriber has a whole /64.
fn network_of(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
        v4 => v4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_gives_a_burst_and_then_refills_evenly() {
        let start = Instant::now();
        let mut allowance = Allowance::new(4, Duration::from_secs(1), start);
        let mut taken_at =
            |ms| (0..9).filter(|_| allowance.try_spend(start + Duration::from_millis(ms))).count();
        assert_eq!([taken_at(0), taken_at(249), taken_at(500), taken_at(60_000)], [4, 0, 2, 4]);
    }

    #[test]
    fn places_are_counted_by_network_and_given_back() {
        let gate = Gate::new(&Config { max_connections: 2, max_per_address: 1, ..Config::default() });
        let admit = |peer: &str| gate.admit(peer.parse().unwrap());
        let first = admit("2001:db8::1").unwrap();
        assert_eq!(admit("2001:db8::2").err(), Some(Crowded::Address));
        let second = admit("192.0.2.1").unwrap();
        assert_eq!(admit("192.0.2.2").err(), Some(Crowded::Server));
        drop(first);
        assert_eq!(admit("::ffff:192.0.2.1").err(), Some(Crowded::Address));
        drop(second);
        gate.tidy(Instant::now());
        assert!(gate.tally().addresses.is_empty());
    }
}
