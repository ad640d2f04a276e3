//! A puzzle that is still to be made. It is made once, by whichever thread asks first.

use std::sync::{Arc, OnceLock};

use progress::Fact;
use protocol::Problem;
use review::PuzzleId;

use crate::files::Progress;
use crate::session::{Job, Step};

/// How many of the player's own mistakes that cannot be read are passed over.
const MAX_PASSED_OVER: usize = 20;

#[derive(Clone, Debug)]
pub struct MadePuzzle {
    /// Its id, or that of a `mistake` fact.
    pub name: String,
    pub problem: Problem,
}

#[derive(Clone, Debug)]
pub struct PendingPuzzle(Arc<(Wanted, OnceLock<Option<MadePuzzle>>)>);

#[derive(Debug)]
enum Wanted {
    Named(PuzzleId),
    /// The one that suits this player at this time.
    Suiting(Progress, u64),
}

impl PendingPuzzle {
    pub fn named(id: PuzzleId) -> Self {
        Self(Arc::new((Wanted::Named(id), OnceLock::new())))
    }

    pub(super) fn suiting(progress: Progress, now: u64) -> Self {
        Self(Arc::new((Wanted::Suiting(progress, now), OnceLock::new())))
    }

    /// Begins to make it in the background. With no thread to spare, it is made when it is wanted.
    pub(super) fn start(self) -> Self {
        let pending = self.clone();
        let _ = std::thread::Builder::new().spawn(move || pending.make());
        self
    }

    /// Makes it, or waits for the thread that is making it.
    pub fn make(&self) -> Option<MadePuzzle> {
        let (wanted, made) = &*self.0;
        let make = || match wanted {
            Wanted::Named(id) => Some(MadePuzzle { name: id.to_string(), problem: review::puzzle(*id)? }),
            Wanted::Suiting(progress, now) => suiting(progress.clone(), *now),
        };
        made.get_or_init(make).clone()
    }

    /// The step that opens it, at once if it is ready.
    pub fn step(&self) -> Step {
        match self.0.1.get() {
            Some(Some(made)) => Step::Puzzle(made.clone().into()),
            _ => Step::Run(Job::Puzzle(self.clone())),
        }
    }
}

fn suiting(mut progress: Progress, now: u64) -> Option<MadePuzzle> {
    (0..MAX_PASSED_OVER).find_map(|_| {
        let name = progress.report(now).next;
        let problem = match progress.get(&name) {
            Some(Fact::Mistake { moment: Some(moment), orders, .. }) => review::problem(moment, orders).ok(),
            _ => name.parse().ok().and_then(review::puzzle),
        };
        if problem.is_none() {
            progress.forget(&name);
        }
        Some(MadePuzzle { name, problem: problem? })
    })
}
