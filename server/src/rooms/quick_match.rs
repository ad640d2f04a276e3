//! Seats a player opposite whoever has waited longest for the same rules, or else in a new room to wait.

use std::sync::Arc;

use games::rules::{self, RuleSet};
use protocol::{Bytes32, Reason, Refusal, Rules, Terms};
use words::words;

use super::create::host;
use crate::referee::{Client, Failure, Purpose, Registry, ViewerHandle};
use crate::store::lines::Setup;

const TURN_SECONDS: u16 = 20;
/// The turn clock with missiles, which is longer as aiming takes thought.
const TURN_SECONDS_WITH_MISSILES: u16 = 40;
/// Rooms to try. There are several, as a host can leave just as a guest arrives.
const CANDIDATES: usize = 5;

pub async fn quick_match(
    registry: &Arc<Registry>,
    client: &Client,
    rules: Rules,
    pledge: Option<Bytes32>,
) -> Result<ViewerHandle, Failure> {
    let unknown = || Refusal::new(Reason::UnsupportedRules, words!("refusal-unknown-rules"));
    let rules = rules::find(rules).ok_or_else(unknown)?;
    registry.context.lobby.matchmake(pair_or_wait(registry, client, rules, pledge)).await?
}

async fn pair_or_wait(
    registry: &Arc<Registry>,
    client: &Client,
    rules: &RuleSet,
    pledge: Option<Bytes32>,
) -> Result<ViewerHandle, Failure> {
    for code in registry.context.lobby.waiting(rules.id, CANDIDATES).await? {
        let purpose = Purpose::Join {
            name: client.name.clone(),
            pledge,
            token: registry.context.random.bytes(),
            needs_host: true,
        };
        match registry.enter(client.entering(code, purpose)).await {
            Err(Failure::Refused(_)) => {}
            outcome => return outcome,
        }
    }
    let mut terms = rules.usual_terms();
    terms.turn_seconds = if rules.has_missiles() { TURN_SECONDS_WITH_MISSILES } else { TURN_SECONDS };
    let setup = Setup { listed: true, quick: true, ..Setup::default() };
    host(registry, client, pledge, Terms::Race(terms), setup, None).await
}
