//! Who is taking the lesson before play. Nothing of it is stored, and it lasts no longer than the player's connection.

use protocol::{Message, Phase, Refusal, Seat, Snapshot};
use words::words;

use super::live::LiveRoom;
use crate::referee::ViewerId;

#[derive(Default)]
pub struct Lessons {
    /// For each seat, the connection that is taking the lesson.
    pupils: [Option<ViewerId>; 2],
}

impl Lessons {
    pub fn begin(&mut self, live: &mut LiveRoom, seat: Seat, viewer: ViewerId) -> Result<(), Refusal> {
        if live.room().phase != Phase::Agreeing {
            return Err(Refusal::not_now(words!("refusal-lesson-not-now")));
        }
        if self.pupils[seat].replace(viewer).is_none() {
            live.viewers.tell(Message::Lesson { seat, taking: true });
        }
        Ok(())
    }

    pub fn end(&mut self, live: &mut LiveRoom, seat: Seat) {
        if self.pupils[seat].take().is_some() {
            live.viewers.tell(Message::Lesson { seat, taking: false });
        }
    }

    /// Ends the lesson of whoever has lost their connection or their seat, and everyone's once the agreeing is over.
    pub fn follow(&mut self, live: &mut LiveRoom) {
        for seat in Seat::BOTH {
            if !self.is_taking(live, seat) {
                self.end(live, seat);
            }
        }
    }

    pub fn add_to(&self, snapshot: &mut Snapshot, live: &LiveRoom) {
        for (player, seat) in snapshot.players.iter_mut().zip(Seat::BOTH) {
            player.taking_lesson = self.is_taking(live, seat).then_some(true);
        }
    }

    fn is_taking(&self, live: &LiveRoom, seat: Seat) -> bool {
        self.pupils[seat].is_some_and(|pupil| live.viewers.contains(pupil))
            && live.room().phase == Phase::Agreeing
    }
}
