//! What was measured.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use hdrhistogram::Histogram;
use serde::Serialize;

const LONGEST_MICROSECONDS: u64 = 600_000_000;

pub struct Tally(Mutex<Counts>);

struct Counts {
    microseconds: Histogram<u64>,
    deliveries: u64,
    faults: u64,
    first_fault: Option<String>,
    matches_away: u64,
    outage_began: Option<Instant>,
    longest_outage: Duration,
}

#[derive(Serialize)]
pub struct Report {
    seconds: f64,
    actions: u64,
    /// Events that reached a player or a spectator.
    deliveries: u64,
    p50_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    /// From the first lost connection until every match was playing again.
    longest_outage_seconds: f64,
    /// A match that is still not back at the end counts as one.
    pub faults: u64,
    first_fault: Option<String>,
}

impl Tally {
    pub fn new() -> anyhow::Result<Self> {
        let microseconds = Histogram::new_with_max(LONGEST_MICROSECONDS, 3)?;
        let (deliveries, faults, first_fault, matches_away, outage_began, longest_outage) =
            Default::default();
        let counts = Counts {
            microseconds,
            deliveries,
            faults,
            first_fault,
            matches_away,
            outage_began,
            longest_outage,
        };
        Ok(Self(Mutex::new(counts)))
    }

    pub fn action(&self, latency: Duration, deliveries: u64) {
        let mut counts = self.counts();
        counts.microseconds.saturating_record(latency.as_micros() as u64);
        counts.deliveries += deliveries;
    }

    pub fn deliveries(&self, count: u64) {
        self.counts().deliveries += count;
    }

    pub fn fault(&self, why: &anyhow::Error) {
        let mut counts = self.counts();
        counts.faults += 1;
        counts.first_fault.get_or_insert_with(|| why.to_string());
    }

    pub fn match_lost(&self) {
        let mut counts = self.counts();
        counts.matches_away += 1;
        counts.outage_began.get_or_insert_with(Instant::now);
    }

    pub fn match_back(&self) {
        let mut counts = self.counts();
        counts.matches_away -= 1;
        let is_over = counts.matches_away == 0;
        if let Some(began) = counts.outage_began.take_if(|_| is_over) {
            counts.longest_outage = counts.longest_outage.max(began.elapsed());
        }
    }

    pub fn actions(&self) -> u64 {
        self.counts().microseconds.len()
    }

    pub fn report(&self, elapsed: Duration) -> Report {
        let counts = self.counts();
        let at = |quantile| counts.microseconds.value_at_quantile(quantile) as f64 / 1000.0;
        let away = (counts.matches_away > 0).then(|| "the server was lost, and did not come back".into());
        Report {
            seconds: elapsed.as_secs_f64(),
            actions: counts.microseconds.len(),
            deliveries: counts.deliveries,
            p50_ms: at(0.5),
            p99_ms: at(0.99),
            max_ms: at(1.0),
            longest_outage_seconds: counts.longest_outage.as_secs_f64(),
            faults: counts.faults + counts.matches_away,
            first_fault: counts.first_fault.clone().or(away),
        }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seconds, actions, deliveries, p50_ms, p99_ms, max_ms, faults, .. } = self;
        writeln!(f, "{actions} actions and {deliveries} deliveries in {seconds:.1} s.")?;
        writeln!(f, "From due to the opponent: median {p50_ms} ms, 99% {p99_ms} ms, worst {max_ms} ms.")?;
        if self.longest_outage_seconds > 0.0 {
            writeln!(
                f,
                "After a loss, every match was playing again in {:.1} s.",
                self.longest_outage_seconds
            )?;
        }
        match &self.first_fault {
            Some(first) => write!(f, "Faults: {faults}. The first: {first}"),
            None => write!(f, "Nothing was refused, lost or out of order."),
        }
    }
}
