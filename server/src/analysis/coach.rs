//! The Mastermind coach, for the page. A question holds the rows, so no room is read and any server can answer.

use games::mastermind::check_guess;
use protocol::worded::AsRemaining;
use protocol::{CodeTerms, Guess, Refusal, Terms};
use serde::{Deserialize, Serialize};
use solver::{Candidates, GuessReview, coach};
use tungstenite::Bytes;
use words::Words;

use super::workers::Worker;
use super::{Analysis, to_json};
use crate::limits::{Permit, Quota};

/// The largest question, well above thirty rows of ten numbers.
pub const MAX_QUESTION_BYTES: usize = 8 << 10;

#[derive(Clone, Copy)]
pub enum Topic {
    Check,
    Grid,
    Hints,
    Story,
}

impl Topic {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "check" => Some(Self::Check),
            "grid" => Some(Self::Grid),
            "hints" => Some(Self::Hints),
            "story" => Some(Self::Story),
            _ => None,
        }
    }
}

#[derive(Clone, Deserialize)]
struct CoachQuestion {
    terms: CodeTerms,
    guesses: Vec<Guess>,
    #[serde(default)]
    crossed: Vec<u8>,
    /// A guess that has not been made yet.
    draft: Option<Vec<u8>>,
}

#[derive(Serialize)]
struct CheckAnswer {
    #[serde(flatten, with = "AsRemaining")]
    remaining: Words,
    objection: Option<coach::Objection>,
}

impl CoachQuestion {
    fn read(body: &[u8]) -> Result<Self, String> {
        let question: Self = serde_json::from_slice(body).map_err(|why| format!("{why}."))?;
        let Self { terms, guesses, draft, .. } = &question;
        Terms::Code(*terms).check().map_err(|why| why.message.english())?;
        let mut codes = guesses.iter().map(|guess| &guess.code).chain(draft);
        codes.try_for_each(|code| check_guess(*terms, code)).map_err(|why| why.message.english())?;
        if guesses.len() > terms.turns.into() {
            return Err("There are more guesses than turns.".into());
        }
        if guesses.iter().any(|guess| guess.exact.saturating_add(guess.misplaced) > terms.length) {
            return Err("An answer counts more numbers than the code has.".into());
        }
        Ok(question)
    }

    /// The work that an answer takes at worst, in units of about 5 ms.
    fn cost(&self, topic: Topic) -> u32 {
        let rows = self.guesses.len() as u32;
        match (topic, solver::is_large(self.terms)) {
            (Topic::Check | Topic::Grid, false) => 1,
            (Topic::Hints, false) => 8,
            (Topic::Story, false) => 1 + 6 * rows,
            (Topic::Check, true) => 8,
            (Topic::Grid, true) => 16,
            (Topic::Hints, true) => 80,
            (Topic::Story, true) => 8 + 24 * rows,
        }
    }

    fn check(&self) -> Bytes {
        let objection = match &self.draft {
            Some(draft) => coach::objection(&self.guesses, draft),
            None => coach::objection_to_last(&self.guesses),
        };
        to_json(&CheckAnswer { remaining: coach::remaining(self.terms, &self.guesses), objection })
    }
}

impl Analysis {
    /// The answer, as JSON, to the question in `body`.
    pub async fn coach(&self, topic: Topic, body: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
        let question = CoachQuestion::read(&body)
            .map_err(|why| Refusal::bad_message(format!("The coach cannot read that: {why}")))?;
        let asked = [&[topic as u8], &body[..]].concat();
        self.coaching.answer(asked, permit, |worker| answer(worker, topic, question, permit)).await
    }
}

async fn answer(
    worker: Worker,
    topic: Topic,
    question: CoachQuestion,
    permit: &Permit,
) -> Result<Bytes, Refusal> {
    permit.check(Quota::Coaching)?;
    permit.spend(Quota::Coaching, question.cost(topic));
    let CoachQuestion { terms, guesses, crossed, .. } = question.clone();
    match topic {
        Topic::Check => worker.run(move || question.check()).await,
        Topic::Grid => worker.run(move || to_json(&Candidates::new(terms, &guesses).grid())).await,
        Topic::Hints => worker.run(move || to_json(&coach::hints(terms, &guesses, &crossed))).await,
        Topic::Story => story(worker, terms, guesses).await,
    }
}

/// Tells the story of a game, worked out a row at a time so that the computer's moves get in between.
async fn story(worker: Worker, terms: CodeTerms, guesses: Vec<Guess>) -> Result<Bytes, Refusal> {
    let mut turns = Vec::new();
    for index in 0..guesses.len() {
        let guesses = guesses.clone();
        turns.push(worker.run(move || GuessReview::new(terms, &guesses, index)).await?);
    }
    if turns.last().is_some_and(|last| last.after == 0) {
        return Err(Refusal::bad_message("No code gives all of those answers."));
    }
    Ok(to_json(&coach::story(terms, &guesses, &turns)))
}
