//! The Mastermind coach, for the page. A question holds the rows, so no room is read and any server can answer.

use std::time::Duration;

use games::mastermind::check_guess;
use parking_lot::Mutex;
use protocol::{CodeTerms, Guess, Reason, Refusal, Terms};
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use solver::{Turn, coach};
use tungstenite::Bytes;

use super::{Analysis, busy, to_json};
use crate::clock::now;
use crate::limits::{Allowance, Permit};

/// Well above thirty rows of ten numbers.
pub const MAX_QUESTION_BYTES: usize = 8 << 10;
/// What all the large games together may cost in a minute: a quarter of a core, at worst.
const LARGE_GAMES_PER_MINUTE: u32 = 3000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Check,
    Hints,
    Story,
}

impl Topic {
    pub fn named(name: &str) -> Option<Self> {
        [("check", Self::Check), ("hints", Self::Hints), ("story", Self::Story)]
            .into_iter()
            .find_map(|(known, topic)| (known == name).then_some(topic))
    }
}

#[derive(Clone, Deserialize)]
struct Question {
    terms: CodeTerms,
    guesses: Vec<Guess>,
    #[serde(default)]
    crossed: Vec<u8>,
    /// A guess that has not been made yet.
    draft: Option<Vec<u8>>,
}

impl Question {
    fn read(body: &[u8]) -> Result<Self, String> {
        let question: Self = serde_json::from_slice(body).map_err(|why| format!("{why}."))?;
        let Self { terms, guesses, draft, .. } = &question;
        Terms::Code(*terms).check().map_err(|why| why.message)?;
        let mut codes = guesses.iter().map(|guess| &guess.code).chain(draft);
        codes.try_for_each(|code| check_guess(*terms, code)).map_err(|why| why.message)?;
        if guesses.len() > terms.turns.into() {
            return Err("There are more guesses than turns.".into());
        }
        if guesses.iter().any(|guess| guess.exact.saturating_add(guess.misplaced) > terms.length) {
            return Err("An answer counts more numbers than the code has.".into());
        }
        Ok(question)
    }

    /// In units of about 5 ms, at worst.
    fn cost(&self, topic: Topic) -> u32 {
        let rows = self.guesses.len() as u32;
        match (topic, solver::is_large(self.terms)) {
            (Topic::Check, false) => 1,
            (Topic::Hints, false) => 8,
            (Topic::Story, false) => 1 + 6 * rows,
            (Topic::Check, true) => 8,
            (Topic::Hints, true) => 80,
            (Topic::Story, true) => 8 + 24 * rows,
        }
    }

    fn check(&self) -> Bytes {
        let objection = match &self.draft {
            Some(draft) => coach::objection(&self.guesses, draft),
            None => coach::objection_to_last(&self.guesses),
        };
        to_json(&json!({"remaining": coach::remaining(self.terms, &self.guesses), "objection": objection}))
    }
}

/// What is left for large games, whoever asks.
pub struct LargeGames(Mutex<Allowance>);

impl Default for LargeGames {
    fn default() -> Self {
        Self(Allowance::new(LARGE_GAMES_PER_MINUTE, Duration::from_secs(60), now()).into())
    }
}

impl LargeGames {
    fn spend(&self, cost: u32) -> Result<(), Refusal> {
        let mut allowance = self.0.lock();
        allowance.check(now(), "").map_err(|_| busy())?;
        allowance.spend(cost, now());
        Ok(())
    }
}

impl Analysis {
    /// The answer, as JSON, to the question that `fetch` brings.
    pub async fn coach(
        &self,
        topic: Topic,
        fetch: impl Future<Output = Result<Bytes, Refusal>>,
        permit: &Permit,
    ) -> Result<Bytes, Refusal> {
        let body = fetch.await?;
        let question = Question::read(&body)
            .map_err(|why| Refusal::new(Reason::BadMessage, format!("The coach cannot read that: {why}")))?;
        let key = (topic, Sha256::digest(&body).into());
        self.answers.get_or_make(key, self.answer(topic, question, permit)).await
    }

    async fn answer(&self, topic: Topic, question: Question, permit: &Permit) -> Result<Bytes, Refusal> {
        let _place = self.waiting.try_acquire().map_err(|_| busy())?;
        permit.may_ask_the_coach()?;
        let _turn = self.wait_for_turn().await?;
        permit.may_ask_the_coach()?;
        if solver::is_large(question.terms) {
            self.large_games.spend(question.cost(topic))?;
        }
        permit.count_coaching(question.cost(topic));
        match topic {
            Topic::Check => self.run(move || question.check()).await,
            Topic::Hints => {
                self.run(move || to_json(&coach::hints(question.terms, &question.guesses, &question.crossed)))
                    .await
            }
            Topic::Story => self.story(question).await,
        }
    }

    /// A row at a time, so that the computer's moves get in between.
    async fn story(&self, Question { terms, guesses, .. }: Question) -> Result<Bytes, Refusal> {
        let mut turns = Vec::new();
        for index in 0..guesses.len() {
            let guesses = guesses.clone();
            turns.push(self.run(move || Turn::new(terms, &guesses, index)).await?);
        }
        if turns.last().is_some_and(|last| last.after == 0) {
            return Err(Refusal::new(Reason::BadMessage, "No code gives all of those answers."));
        }
        Ok(to_json(&coach::story(terms, &guesses, &turns)))
    }
}
