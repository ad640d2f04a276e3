//! Whether the rooms that this server has loaded are still its own to run.
//!
//! A single server's always are. In a cluster they are only while its lease holds, which `cluster` reports here.

use std::pin::Pin;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use crate::clock::now;

/// How long after a renewal the other servers leave this one's rooms alone.
pub const LEASE: Duration = Duration::from_secs(3);
/// How long this server relies on a renewal. It is less than the lease, which runs by the database's clock.
const SURE_FOR: Duration = Duration::from_millis(2700);
/// With this long between two renewals, the server or the database has stood still.
const STALL: Duration = Duration::from_millis(1500);

pub struct Ownership {
    state: Mutex<State>,
    stopping: CancellationToken,
}

struct State {
    /// This server's id in the cluster. A server that was replaced comes back under another, with none of its rooms.
    server: i64,
    /// Cancelled when the present tenure ends.
    tenure_ended: CancellationToken,
    /// The time until which no other server can have taken a room from this one.
    sure_until: Option<Instant>,
    is_isolated: bool,
}

/// A stretch of time in which the server has held its lease without a break. Each referee watches for its end. A single
/// server has one tenure, which ends when it stops.
pub struct Tenure {
    server: i64,
    ended: Pin<Box<WaitForCancellationFutureOwned>>,
}

impl Tenure {
    /// Waits for this tenure to end, and says whether the server has kept its rooms for another. If not, the referee
    /// must end. Nothing is lost if this is cancelled.
    pub async fn renewed(&mut self, ownership: &Ownership) -> bool {
        self.ended.as_mut().await;
        let state = ownership.state.lock();
        self.ended.set(state.tenure_ended.clone().cancelled_owned());
        state.server == self.server && !state.is_isolated && !ownership.stopping.is_cancelled()
    }
}

impl Ownership {
    pub fn new(stopping: CancellationToken) -> Self {
        let state =
            State { server: 0, tenure_ended: stopping.child_token(), sure_until: None, is_isolated: false };
        Self { state: Mutex::new(state), stopping }
    }

    /// Whether no other server can have taken a room from this one.
    pub fn is_sure(&self) -> bool {
        self.state.lock().is_sure()
    }

    /// Whether the database is away for this server alone, so that its clients should go to another.
    pub fn is_isolated(&self) -> bool {
        self.state.lock().is_isolated
    }

    pub fn server(&self) -> i64 {
        self.state.lock().server
    }

    pub fn tenure(&self) -> Tenure {
        let state = self.state.lock();
        Tenure { server: state.server, ended: Box::pin(state.tenure_ended.clone().cancelled_owned()) }
    }

    /// Notes a lease that was asked for at `asked_at`, and says whether a new tenure has begun.
    pub fn renew(&self, server: i64, asked_at: Instant) -> bool {
        let mut state = self.state.lock();
        let has_stalled = state.sure_until.is_some_and(|until| until + STALL < now() + SURE_FOR);
        let is_new_tenure = has_stalled || state.server != server;
        if is_new_tenure {
            state.tenure_ended.cancel();
            state.tenure_ended = self.stopping.child_token();
        }
        state.server = server;
        state.sure_until = Some(asked_at + SURE_FOR);
        state.is_isolated = false;
        is_new_tenure
    }

    /// Notes that the lease could not be renewed.
    pub fn doubt(&self) {
        self.state.lock().sure_until = Some(now());
    }

    /// Closes every room, unless the lease has been renewed meanwhile.
    pub fn isolate(&self) {
        let mut state = self.state.lock();
        if !state.is_sure() {
            state.is_isolated = true;
            state.tenure_ended.cancel();
        }
    }
}

impl State {
    fn is_sure(&self) -> bool {
        self.sure_until.is_none_or(|until| now() < until)
    }
}
