//! The room that follows a finished one, for a rematch or for a host who goes on waiting.

use protocol::{Bytes32, Message, Reason, Refusal, RoomCode, Seat};

use super::RoomTask;
use crate::rooms::RoomError;
use crate::store::lines::{NewPlayer, NewRoom, PrivateLine};

impl RoomTask {
    /// With the same name and token.
    pub(super) fn player_again(&self, seat: Seat, pledge: Option<Bytes32>) -> Result<NewPlayer, Refusal> {
        let empty =
            || Refusal::new(Reason::NotNow, "A seat of this game is empty, so it cannot be played again.");
        let name = self.stored.room.player(seat).ok_or_else(empty)?.name.clone();
        Ok(NewPlayer { name, pledge, key: self.stored.keys[seat].clone() })
    }

    /// Stores it and says where it is.
    pub(super) async fn open_next_room(&mut self, new: &NewRoom) -> Result<RoomCode, RoomError> {
        let code = self.context.store_room(new).await?;
        self.store(PrivateLine::NextRoom { room: code.clone() }.encode(), true).await?;
        self.stored.next_room = Some(code.clone());
        self.viewers.tell(Message::NextRoom { room: code.clone() });
        Ok(code)
    }
}
