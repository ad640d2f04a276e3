//! From a finished room to the next, with the seats swapped.

use games::dice::Secret;
use protocol::{Bytes32, Message, Phase, Reason, Refusal, RoomCode, Seat};

use super::RoomTask;
use crate::rooms::RoomError;
use crate::store::lines::{NewPlayer, NewRoom, PrivateLine, ServerSeat, Setup};
use crate::store::{self, Entry, StoreError};

#[derive(Clone, Copy)]
pub struct Offer {
    pub seat: Seat,
    pledge: Option<Bytes32>,
}

impl RoomTask {
    pub(super) async fn offer_rematch(
        &mut self,
        seat: Seat,
        pledge: Option<Bytes32>,
    ) -> Result<(), RoomError> {
        let room = &self.stored.room;
        if room.phase != Phase::Finished || room.race.is_none() {
            return Err(Refusal::new(Reason::NotNow, "A rematch follows a match that has finished.").into());
        }
        if let Some(code) = self.stored.next_room.clone() {
            self.viewers.move_player(seat, code);
            return Ok(());
        }
        let servers_offer = self.stored.setup.server_seat.map(|it| Offer { seat: it.seat, pledge: None });
        let Some(other) = self.rematch.or(servers_offer).filter(|offer| offer.seat != seat) else {
            self.rematch = Some(Offer { seat, pledge });
            self.viewers.tell(Message::RematchOffered { seat });
            return Ok(());
        };
        let mut pledges = [pledge; 2];
        pledges[other.seat] = other.pledge;
        let code = self.open_next_room(&self.rematch_room(pledges)?).await?;
        self.rematch = None;
        for seat in Seat::BOTH {
            self.viewers.move_player(seat, code.clone());
        }
        Ok(())
    }

    pub(super) fn withdraw_rematch(&mut self, seat: Seat) {
        if self.rematch.take_if(|offer| offer.seat == seat).is_some() {
            self.viewers.tell(Message::RematchLapsed);
        }
    }

    fn rematch_room(&self, pledges: [Option<Bytes32>; 2]) -> Result<NewRoom, Refusal> {
        let (room, setup) = (&self.stored.room, &self.stored.setup);
        let winner = room.result.as_ref().and_then(|end| end.winner);
        let wins = |seat| setup.series.unwrap_or_default()[seat] + u32::from(winner == Some(seat));
        Ok(NewRoom {
            terms: room.terms,
            setup: Setup {
                listed: setup.listed,
                server_seat: setup.server_seat.map(|it| ServerSeat { seat: it.seat.other(), ..it }),
                series: Some([Seat::B, Seat::A].map(wins)),
                ..Setup::default()
            },
            host: self.player_again(Seat::B, pledges[Seat::B])?,
            guest: Some(self.player_again(Seat::A, pledges[Seat::A])?),
        })
    }

    /// With the same name and token.
    fn player_again(&self, seat: Seat, pledge: Option<Bytes32>) -> Result<NewPlayer, Refusal> {
        let empty =
            || Refusal::new(Reason::NotNow, "A seat of this game is empty, so it cannot be played again.");
        let name = self.stored.room.player(seat).ok_or_else(empty)?.name.clone();
        Ok(NewPlayer { name, pledge, key: self.stored.keys[seat].clone() })
    }

    /// Stores it and says where it is. It is loaded as any room is, when the players enter with their tokens.
    async fn open_next_room(&mut self, new: &NewRoom) -> Result<RoomCode, RoomError> {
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
