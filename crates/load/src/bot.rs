//! What a bot does: it sails the shortest way, and guesses any code that fits the answers so far.

use protocol::{Action, Phase, Request, Seat};
use room::Room;

pub fn is_awaited(room: &Room, seat: Seat) -> bool {
    let has_agreed = room.player(seat).is_some_and(|player| player.proposal.is_some());
    room.awaits(seat).is_some() || room.phase == Phase::Agreeing && !has_agreed
}

pub fn choose(room: &Room, seat: Seat) -> Option<Request> {
    let after = room.seq.into();
    Some(match room.awaits(seat) {
        None => Request::Agree { terms: room.terms.into(), salt: None, after: None },
        Some(Action::Roll) => Request::Roll { after },
        Some(Action::Guess) => {
            let code = solver::casual_guess(room.terms.code()?, room.guesses.as_ref()?, &mut rand::rng());
            Request::guess(room.seq, &code)
        }
        Some(_) => Request::Move {
            after,
            direction: captain::course(room.terms.race()?, room.race.as_ref()?, seat)?,
        },
    })
}
