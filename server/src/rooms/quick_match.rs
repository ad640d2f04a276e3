//! Seats a player opposite whoever has waited longest for the same rules, or else in a new room to wait.

use std::sync::Arc;

use games::rules::{self, RuleSet};
use protocol::{Bytes32, Reason, Refusal, Rules, Terms};

use super::{Client, Purpose, Registry, RoomError, ViewerHandle};
use crate::store::lines::Setup;

const TURN_SECONDS: u16 = 20;
/// Aiming takes thought.
const TURN_SECONDS_WITH_MISSILES: u16 = 40;
/// A host can leave just as a guest arrives, so a few are tried.
const CANDIDATES: usize = 5;

impl Registry {
    pub async fn quick_match(
        self: &Arc<Self>,
        client: &Client,
        rules: Rules,
        pledge: Option<Bytes32>,
    ) -> Result<ViewerHandle, RoomError> {
        let unknown = || Refusal::new(Reason::UnsupportedRules, "This server does not know those rules.");
        let rules = rules::find(rules).ok_or_else(unknown)?;
        self.context.lobby.matchmake(self.pair_or_wait(client, rules, pledge)).await?
    }

    async fn pair_or_wait(
        self: &Arc<Self>,
        client: &Client,
        rules: &RuleSet,
        pledge: Option<Bytes32>,
    ) -> Result<ViewerHandle, RoomError> {
        for code in self.context.lobby.waiting(rules.id, CANDIDATES).await? {
            let purpose = Purpose::Join {
                name: client.name.clone(),
                pledge,
                token: self.new_token(),
                needs_host: true,
            };
            match self.enter(client.entering(code, purpose)).await {
                Err(RoomError::Refused(_)) => {}
                outcome => return outcome,
            }
        }
        let mut terms = rules.usual_terms();
        terms.turn_seconds = if rules.has_missiles() { TURN_SECONDS_WITH_MISSILES } else { TURN_SECONDS };
        let setup = Setup { listed: true, quick: true, ..Setup::default() };
        self.host(client, pledge, Terms::Race(terms), setup, None).await
    }
}
