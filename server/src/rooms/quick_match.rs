//! Seats a player opposite whoever has waited longest, or else in a new room to wait.

use protocol::{Bytes32, RaceTerms, Terms};

use super::{Client, Purpose, Registry, RoomError, ViewerHandle};
use crate::store::lines::Setup;

const TURN_SECONDS: u16 = 20;
/// A host can leave just as a guest arrives, so a few are tried.
const CANDIDATES: usize = 5;

impl Registry {
    pub async fn quick_match(
        &self,
        client: &Client,
        pledge: Option<Bytes32>,
    ) -> Result<ViewerHandle, RoomError> {
        self.context.lobby.matchmake(self.pair_or_wait(client, pledge)).await?
    }

    async fn pair_or_wait(
        &self,
        client: &Client,
        pledge: Option<Bytes32>,
    ) -> Result<ViewerHandle, RoomError> {
        for code in self.context.lobby.waiting(CANDIDATES).await? {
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
        let mut terms = RaceTerms::levels(1, 3);
        terms.turn_seconds = TURN_SECONDS;
        let setup = Setup { listed: true, quick: true, ..Setup::default() };
        self.host(client, pledge, Terms::Race(terms), setup, None).await
    }
}
