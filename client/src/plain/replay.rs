//! A record, told a move at a time.

use protocol::{Event, Seat};
use words::say;

use super::console::Console;
use super::narrator::narrator_for;
use crate::files::Reading;
use crate::session::Step;
use crate::table::is_order;
use crate::text;

/// Tells a record. At a terminal it waits between moves and can go back, and for a script it tells the whole game.
pub async fn run(reading: &Reading, me: Option<Seat>, console: &mut Console) -> Option<Step> {
    let Reading { record, warning } = reading;
    let ends_a_step = |event: &Event| is_order(&event.what);
    let mut room = record.room_after(0);
    let mut narrator = narrator_for(&room);
    if console.is_interactive {
        console.say(say!("replay-how-words"));
        console.say_all(warning);
    }
    console.say_all(narrator.describe(&room, None));

    let mut told = 0;
    while !console.is_closed
        && let Some(event) = record.events.get(told)
        && room.apply(event).is_ok()
    {
        told += 1;
        console.say_all(narrator.tell(&room, me, event));
        while console.is_interactive && ends_a_step(event) {
            match console.next(|_| true).await.to_lowercase().as_str() {
                "quit" | "exit" => return None,
                "review" => return Some(Step::review(record.clone(), me)),
                "" => break,
                "b" | "back" => {
                    let earlier = record.events[..told.saturating_sub(1)].iter().rposition(ends_a_step);
                    told = earlier.map_or(0, |index| index + 1);
                    room = record.room_after(told);
                    console.say_all(narrator.describe(&room, me));
                }
                "board" => console.say_all(narrator.describe(&room, me)),
                _ => console.say(say!("replay-not-understood")),
            }
        }
    }
    console.say_all(narrator.flush(&room, me));
    console.say(text::outcome(&room, me));
    if let Some(warning) = warning {
        console.warn(warning);
    }
    None
}
