//! Offers the lesson to someone who came by a link, and so not through the menu that would have shown it.

use super::App;
use crate::text::tournament::offers_lesson;
use crate::tui::prelude::*;

impl App {
    /// Tells the table whether the lesson covers it. Nothing else does before play.
    pub(super) fn follow_lesson(&mut self) {
        let is_covered = !self.screens.covers.is_empty();
        if let Some(table) = self.screens.table() {
            table.set_lesson_open(is_covered);
        }
    }

    /// Asks whoever has never seen the lesson, once in a run of the program.
    pub(super) fn offer_lesson(&mut self) {
        let detail = match (&self.screens.table, &self.screens.tournament) {
            _ if self.has_offered_lesson || self.overlay.is_some() || !self.screens.covers.is_empty() => {
                return;
            }
            (Some(screen), _) if screen.table.offers_lesson() => say!("newcomer-lesson-is-free"),
            (None, Some(screen)) if offers_lesson(&screen.tournament) => say!("lesson-while-you-wait"),
            _ => return,
        };
        self.has_offered_lesson = true;
        if !self.profile.progress().has_seen_lesson() {
            let question = words::sentences([say!("newcomer-question"), say!("lesson-offer")]);
            self.handle(Intent::Go(Step::Lesson(None)).after_asking(question, detail));
        }
    }
}
