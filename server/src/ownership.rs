//! Whether this server may speak for the rooms that it has loaded.
//!
//! A single server always may, and has one term, which ends when it stops. Only `cluster` changes that.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::clock::now;

/// How long after a renewal the other servers leave this one's rooms alone.
pub const LEASE: Duration = Duration::from_secs(3);
/// A little less, since the lease runs out by the database's clock and this by the server's own.
const SURE_FOR: Duration = Duration::from_millis(2700);
/// With this long between two renewals, the server or the database has stood still.
const STALL: Duration = Duration::from_millis(1500);

pub struct Ownership {
    state: Mutex<State>,
    stopping: CancellationToken,
}

struct State {
    term: Term,
    /// Until then, no other server can have taken a room from this one.
    sure_until: Option<Instant>,
    is_isolated: bool,
}

/// An unbroken stretch of ownership. When one follows another, every room's clocks start afresh.
#[derive(Clone)]
pub struct Term {
    /// A server that was replaced comes back under another id, with none of its rooms.
    pub server: i64,
    pub ended: CancellationToken,
}

impl Ownership {
    pub fn new(stopping: CancellationToken) -> Self {
        let term = Term { server: 0, ended: stopping.child_token() };
        Self { state: Mutex::new(State { term, sure_until: None, is_isolated: false }), stopping }
    }

    pub fn is_sure(&self) -> bool {
        self.state.lock().is_sure()
    }

    /// Whether the database is away for this server alone, so that its clients should go to another.
    pub fn is_isolated(&self) -> bool {
        self.state.lock().is_isolated
    }

    pub fn term(&self) -> Term {
        self.state.lock().term.clone()
    }

    /// The term in which the rooms that `server` loaded go on, or `None` if they must close.
    pub fn next_term(&self, server: i64) -> Option<Term> {
        let state = self.state.lock();
        let goes_on = state.term.server == server && !state.is_isolated && !self.stopping.is_cancelled();
        goes_on.then(|| state.term.clone())
    }

    /// Notes a lease that was asked for at `asked_at`, and says whether a new term has begun.
    pub fn renew(&self, server: i64, asked_at: Instant) -> bool {
        let mut state = self.state.lock();
        let has_stalled = state.sure_until.is_some_and(|until| until + STALL < now() + SURE_FOR);
        let is_new_term = has_stalled || state.term.server != server;
        if is_new_term {
            let term = Term { server, ended: self.stopping.child_token() };
            std::mem::replace(&mut state.term, term).ended.cancel();
        }
        (state.sure_until, state.is_isolated) = (Some(asked_at + SURE_FOR), false);
        is_new_term
    }

    /// The lease could not be renewed.
    pub fn doubt(&self) {
        self.state.lock().sure_until = Some(now());
    }

    /// Closes every room, unless the lease has been renewed meanwhile.
    pub fn isolate(&self) {
        let mut state = self.state.lock();
        if !state.is_sure() {
            state.is_isolated = true;
            state.term.ended.cancel();
        }
    }
}

impl State {
    fn is_sure(&self) -> bool {
        self.sure_until.is_none_or(|until| now() < until)
    }
}
