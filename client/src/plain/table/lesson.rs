//! The lesson that a guest takes while the terms wait.

use std::time::Instant;

use words::{say, sentences};

use super::TableLoop;
use crate::plain::exercises;
use crate::session::until;
use crate::table::TableChange;
use crate::text;

impl TableLoop<'_> {
    /// Tells a person who has never seen the lesson how to take it. A script's lines are meant for the game.
    pub(super) fn offer_lesson(&mut self) {
        if self.told.lesson || !self.console.is_interactive || !self.table.offers_lesson() {
            return;
        }
        self.told.lesson = true;
        if !self.profile.progress().has_seen_lesson() {
            let offer =
                [say!("newcomer-question"), say!("newcomer-type-lesson"), say!("newcomer-lesson-is-free")];
            self.console.say(sentences(offer));
        }
    }

    /// Sets the lesson, and follows the room in silence meanwhile. The next question has the terms as they are then.
    pub(super) async fn take_lesson(&mut self) -> Result<(), String> {
        if !self.table.offers_lesson() {
            return Err(say!("command-no-lesson"));
        }
        let Self { session, table, profile, console, .. } = self;
        table.set_lesson_open(true);
        let mut warnings = Vec::new();
        let following = async {
            loop {
                warnings.extend(session.run_effects(table));
                warnings.dedup();
                tokio::select! {
                    update = session.next() => {
                        let change = table.receive(update, Instant::now());
                        if !table.is_in_lesson() || matches!(change, Some(TableChange::Exited(_))) {
                            return change;
                        }
                    }
                    () = until(table.wake_at()) => table.tick(Instant::now()),
                }
            }
        };
        let interruption = tokio::select! {
            () = exercises::lesson(profile, console) => None,
            change = following => Some(change),
        };
        table.set_lesson_open(false);
        console.say_all(warnings);
        if interruption.is_some() {
            console.say(say!("newcomer-lesson-can-wait"));
        }
        match interruption.flatten() {
            Some(change) => self.tell(change),
            None => console.say_all(text::link_error(table)),
        }
        Ok(())
    }
}
