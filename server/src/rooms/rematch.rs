//! From a finished room to the next, with the seats swapped.

use protocol::{Bytes32, Message, Phase, Refusal, Seat};
use words::words;

use super::live::LiveRoom;
use crate::referee::Failure;
use crate::store::lines::{NewRoom, ServerSeat, Setup, StoredRoom};

/// The seat that has offered a rematch, and its pledge for that match.
#[derive(Default)]
pub struct Rematch(Option<(Seat, Option<Bytes32>)>);

impl Rematch {
    pub fn offered_by(&self) -> Option<Seat> {
        self.0.map(|(seat, _)| seat)
    }

    /// Makes an offer, or takes up the other seat's. A seat that the server plays is always willing.
    pub async fn offer(
        &mut self,
        live: &mut LiveRoom,
        seat: Seat,
        pledge: Option<Bytes32>,
    ) -> Result<(), Failure> {
        if live.room().phase != Phase::Finished || live.room().race.is_none() {
            return Err(Refusal::not_now(words!("refusal-rematch-not-now")).into());
        }
        if let Some(code) = live.stored().next_room.clone() {
            live.viewers.move_player(seat, code);
            return Ok(());
        }
        let mut pledges = [pledge; 2];
        match self.0.or(live.setup().server_seat.map(|it| (it.seat, None))) {
            Some((other, pledge)) if other != seat => pledges[other] = pledge,
            _ => {
                self.0 = Some((seat, pledge));
                live.viewers.tell(Message::RematchOffered { seat });
                return Ok(());
            }
        }
        let code = live.open_next_room(&next_room(live.stored(), pledges)?).await?;
        self.0 = None;
        for seat in Seat::BOTH {
            live.viewers.move_player(seat, code.clone());
        }
        Ok(())
    }

    /// Takes back the offer of `seat`, and says whether it had one.
    pub fn withdraw(&mut self, live: &mut LiveRoom, seat: Seat) -> bool {
        let had_offer = self.offered_by() == Some(seat);
        if had_offer {
            self.0 = None;
            live.viewers.tell(Message::RematchLapsed);
        }
        had_offer
    }
}

fn next_room(stored: &StoredRoom, pledges: [Option<Bytes32>; 2]) -> Result<NewRoom, Refusal> {
    let StoredRoom { room, setup, .. } = stored;
    let winner = room.result.as_ref().and_then(|end| end.winner);
    let wins = |seat| setup.series.unwrap_or_default()[seat] + u32::from(winner == Some(seat));
    Ok(NewRoom {
        terms: room.terms,
        setup: Setup {
            server_seat: setup.server_seat.map(|it| ServerSeat { seat: it.seat.other(), ..it }),
            series: Some([Seat::B, Seat::A].map(wins)),
            quick: false,
            reopened: None,
            ..setup.clone()
        },
        host: stored.player_again(Seat::B, pledges[Seat::B])?,
        guest: Some(stored.player_again(Seat::A, pledges[Seat::A])?),
    })
}
