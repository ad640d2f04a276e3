//! A puzzle that is still to be made. It is made once, by whichever thread asks first.

use std::sync::{Arc, LazyLock};

use progress::Fact;
use protocol::Problem;
use review::PuzzleId;

use crate::files::{Profile, Progress, now};
use crate::session::{Job, Step};

/// How many of the player's own mistakes that cannot be read are passed over.
const MAX_PASSED_OVER: usize = 20;

#[derive(Clone, Debug)]
pub struct MadePuzzle {
    /// Its id, or that of a `mistake` fact.
    pub name: String,
    pub problem: Problem,
}

type Recipe = Box<dyn FnOnce() -> Option<MadePuzzle> + Send>;

#[derive(Clone, Debug)]
pub struct PendingPuzzle(Arc<LazyLock<Option<MadePuzzle>, Recipe>>);

impl PendingPuzzle {
    fn new(recipe: Recipe) -> Self {
        Self(LazyLock::new(recipe).into())
    }

    pub fn named(id: PuzzleId) -> Self {
        Self::new(Box::new(move || Some(MadePuzzle { name: id.to_string(), problem: review::puzzle(id)? })))
    }

    /// Begins to make it in the background. With no thread to spare, it is made when it is wanted.
    pub(super) fn start(self) -> Self {
        let pending = self.clone();
        let _ = std::thread::Builder::new().spawn(move || pending.make());
        self
    }

    /// Makes it, or waits for the thread that is making it.
    pub fn make(&self) -> Option<MadePuzzle> {
        LazyLock::force(&self.0).clone()
    }

    /// The step that opens it, at once if it is ready.
    pub fn step(&self) -> Step {
        match LazyLock::get(&self.0) {
            Some(Some(made)) => Step::Puzzle(made.clone().into()),
            _ => Step::Run(Job::Puzzle(self.clone())),
        }
    }
}

/// The puzzle that suits the player now.
pub fn next_puzzle(profile: &Profile) -> PendingPuzzle {
    let progress = profile.progress();
    PendingPuzzle::new(Box::new(|| suiting(progress, now())))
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
