//! From a finished room to the next, with the seats swapped.

use games::dice::Secret;
use protocol::{Bytes32, Message, Phase, Reason, Refusal, RoomCode, Seat};

use super::{Referee, Setback};
use crate::lobby::{TRIES, server_full};

use crate::saved::{Founder, House, Opening, Private, Setup};
use crate::store::{Entry, Failure, Stage};

#[derive(Clone, Copy)]
pub struct Offer {
    pub seat: Seat,
    pledge: Option<Bytes32>,
}

impl Referee {
    pub(super) async fn offer_rematch(&mut self, seat: Seat, pledge: Option<Bytes32>) -> Result<(), Setback> {
        let room = &self.saved.room;
        if room.phase != Phase::Finished || room.race.is_none() {
            return Err(Refusal::new(Reason::NotNow, "A rematch follows a match that has finished.").into());
        }
        if let Some(code) = self.saved.next_room.clone() {
            self.audience.send_on(seat, code);
            return Ok(());
        }
        let house_offer = self.saved.setup.house.map(|house| Offer { seat: house.seat, pledge: None });
        let Some(other) = self.rematch.or(house_offer).filter(|offer| offer.seat != seat) else {
            self.rematch = Some(Offer { seat, pledge });
            self.audience.tell(Message::RematchOffered { seat });
            return Ok(());
        };
        let mut pledges = [pledge; 2];
        pledges[other.seat] = other.pledge;
        let code = self.open_next_room(pledges).await?;
        self.store(Private::NextRoom { room: code.clone() }.line(), Stage::Finished).await?;

        (self.saved.next_room, self.rematch) = (Some(code.clone()), None);
        self.audience.tell(Message::NextRoom { room: code.clone() });
        for seat in Seat::BOTH {
            self.audience.send_on(seat, code.clone());
        }
        Ok(())
    }

    /// Only stores it. It wakes as any room does, when the players come in with their tokens.
    async fn open_next_room(&self, pledges: [Option<Bytes32>; 2]) -> Result<RoomCode, Setback> {
        let (room, setup) = (&self.saved.room, self.saved.setup);
        let founder = |seat: Seat| {
            let (name, key) = (room.player(seat)?.name.clone(), self.saved.keys[seat].clone());
            Some(Founder { name, pledge: pledges[seat], key })
        };
        let winner = room.result.as_ref().and_then(|end| end.winner);
        let wins = |seat| setup.series.unwrap_or_default()[seat] + u32::from(winner == Some(seat));
        let house = setup.house.map(|house| House { seat: house.seat.other(), ..house });
        let setup = Setup { quick: false, house, series: Some([Seat::B, Seat::A].map(wins)), ..setup };
        let opening = Opening {
            terms: room.terms,
            setup,
            host: founder(Seat::B).ok_or_else(server_full)?,
            guest: founder(Seat::A),
        };

        for _ in 0..TRIES {
            let code = self.lobby.draw_code()?;
            let lines = opening.lines(&code, &Secret::new(self.lobby.draw()));
            match self.lobby.store.append(Entry::opening(code.clone(), lines)).await {
                Err(Failure::Taken) => {}
                // Nobody will be told of that room, so it does not matter whether it was stored.
                Err(_) => return Err(Failure::Refused.into()),
                Ok(()) => return Ok(code),
            }
        }
        Err(server_full().into())
    }
}
