//! The room that follows a finished one, for a rematch or for a host who goes on waiting.

use games::dice::Secret;
use protocol::{Bytes32, Message, Reason, Refusal, RoomCode, Seat};

use super::RoomTask;
use crate::rooms::RoomError;
use crate::store::lines::{NewPlayer, NewRoom, PrivateLine};
use crate::store::{self, Entry, StoreError};

impl RoomTask {
    /// With the same name and token.
    pub(super) fn player_again(&self, seat: Seat, pledge: Option<Bytes32>) -> Result<NewPlayer, Refusal> {
        let empty =
            || Refusal::new(Reason::NotNow, "A seat of this game is empty, so it cannot be played again.");
        let name = self.stored.room.player(seat).ok_or_else(empty)?.name.clone();
        Ok(NewPlayer { name, pledge, key: self.stored.keys[seat].clone() })
    }

    /// Stores it and says where it is. It is loaded as any room is, when the players enter with their tokens.
    pub(super) async fn open_next_room(&mut self, new: &NewRoom) -> Result<RoomCode, RoomError> {
        let code = self.store_under_a_free_code(new).await?;
        self.store(PrivateLine::NextRoom { room: code.clone() }.encode(), true).await?;
        self.stored.next_room = Some(code.clone());
        self.viewers.tell(Message::NextRoom { room: code.clone() });
        Ok(code)
    }

    async fn store_under_a_free_code(&self, new: &NewRoom) -> Result<RoomCode, Refusal> {
        for code in self.context.random.codes() {
            let lines = new.lines(&code, &Secret::new(self.context.random.bytes()));
            match self.context.store.append(Entry::new_room(code.clone(), lines)).await {
                Ok(()) => return Ok(code),
                Err(StoreError::Taken) => {}
                // Nobody will be told of that room, so it does not matter whether it was stored.
                Err(_) => break,
            }
        }
        Err(store::unwritable())
    }
}
