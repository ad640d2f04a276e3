//! The best order, for a player whose opponent is the computer.

use protocol::{Action, Advice, Number, Opponent, Refusal, Seat};
use words::words;

use super::live::LiveRoom;

/// The last hint and the `seq` that it is for, so that asking again costs nothing.
#[derive(Default)]
pub struct Hints(Option<Box<(u64, Advice)>>);

impl Hints {
    pub async fn give(&mut self, live: &LiveRoom, seat: Seat, after: &Number) -> Result<Advice, Refusal> {
        let room = live.room();
        if live.setup().seat_of(Opponent::Computer).is_none() {
            return Err(Refusal::not_now(words!("refusal-hint-needs-computer")));
        }
        room.check_current(after)?;
        if !matches!(room.awaits(seat), Some(Action::Move | Action::Order)) {
            return Err(Refusal::not_now(words!("refusal-hint-needs-order")));
        }
        let advice = match self.0.as_deref() {
            Some((seq, advice)) if *seq == room.seq => advice.clone(),
            _ => work_out(live).await.ok_or_else(|| Refusal::not_now(words!("refusal-failed")))?,
        };
        self.0 = Some(Box::new((room.seq, advice.clone())));
        Ok(advice)
    }
}

async fn work_out(live: &LiveRoom) -> Option<Advice> {
    let moment = live.room().moment()?;
    let found = live.context.compute.run(move || review::hint(&moment)).await;
    found.inspect_err(|why| tracing::error!(room = %live.room().room, "a hint has failed: {why}")).ok()?
}
