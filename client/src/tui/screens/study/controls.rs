//! The keys and the buttons that an exercise offers now.

use super::Study;
use crate::tui::prelude::*;

const PLAY_ON: Binding = letter("P", Label("key-play-on"), Command::Computer);
const SHARE: Binding = letter("S", Label("key-share"), Command::Copy);
const NEXT: Binding = letter("N", Label("key-next"), Command::New);

impl Study {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let exercise = &self.exercise;
        if self.is_sharing {
            return vec![keys::PICK.to(Label("key-close")), keys::BACK.to(Label("key-close")), keys::QUIT];
        }
        let is_open = !exercise.stage.is_over() && !self.is_practice();
        let mut all = Vec::new();
        if self.aim.is_some() {
            all.extend([keys::SAIL.to(Label("key-aim")), keys::ENTER.to(Label("key-launch")), keys::CANCEL]);
        } else if self.awaited().is_some() {
            all.push(keys::SAIL);
            all.extend(self.has_missile().then_some(keys::MISSILE));
            all.extend(
                (is_open && exercise.first.is_some()).then_some(keys::ERASE.to(Label("key-take-back"))),
            );
        } else if exercise.is_lesson() || self.is_practice() {
            all.push(keys::PICK.to(self.enter_hint()));
        } else {
            all.push(keys::ENTER.to(self.enter_hint()));
            all.extend((exercise.turns().len() > 1).then_some(keys::TAB.to(Label("key-compare"))));
        }
        all.extend(is_open.then_some(keys::HINT.to(Label("key-answer"))));
        all.extend(exercise.may_play_on().then_some(PLAY_ON));
        all.extend(exercise.share().filter(|_| !self.is_practice()).map(|_| SHARE));
        all.extend((is_open && !exercise.is_lesson() && !self.later.is_empty()).then_some(NEXT));
        if self.has_controls() {
            all.extend([keys::LEFT_RIGHT.to(Label("key-step")), keys::play(self.is_playing())]);
        }
        let escape = keys::BACK.to(if self.is_practice() { Label("key-stop") } else { self.escape_hint });
        all.extend(self.aim.is_none().then_some(escape));
        all.extend([keys::QUIT, keys::HELP]);
        all
    }

    /// The rows of buttons.
    pub(super) fn buttons(&self, width: u16) -> Vec<Vec<(Line<'static>, Command)>> {
        let exercise = &self.exercise;
        let is_open = !exercise.stage.is_over() && !self.is_practice();
        let missile = if self.aim.is_some() { Label("key-put-away") } else { Label("key-missile") };
        let has_two = exercise.turns().len() > 1;
        let all = [
            (self.awaited().is_none(), self.enter_hint(), Command::Accept),
            (self.has_missile(), missile, Command::Missile),
            (is_open, Label("key-answer"), Command::Hint),
            (is_open && exercise.first.is_some(), Label("key-take-back"), Command::Erase),
            (has_two && !self.is_practice(), Label("key-compare"), Command::Tab(Direction::Down)),
            (exercise.may_play_on(), Label("key-play-on"), Command::Computer),
            (exercise.share().is_some() && !self.is_practice(), Label("key-share"), Command::Copy),
            (self.is_practice() && self.awaited().is_some(), Label("key-stop"), Command::Back),
        ];
        let all = Vec::from_iter(
            all.into_iter().filter(|it| it.0).map(|it| (words::capitalised(&it.1.to_string()), it.2)),
        );
        let row = |pair: &[(String, Command)]| {
            let mut row = Vec::from_iter(pair.iter().map(|(label, command)| button(label, *command)));
            // Long labels take their margins' room.
            if row.iter().map(|(face, _)| face.width() + 1).sum::<usize>() > width.into() {
                for ((face, _), (label, _)) in row.iter_mut().zip(pair) {
                    face.spans[0].content = label.clone().into();
                }
            }
            row
        };
        all.chunks(2).map(row).collect()
    }

    /// Whether the line on the board can be stepped and played again.
    pub(super) fn has_controls(&self) -> bool {
        self.reel.is_some() && !self.exercise.is_lesson() && !self.is_practice()
    }

    /// What Enter does, on a board that takes no orders.
    fn enter_hint(&self) -> Label {
        match self.exercise.puzzle() {
            _ if self.is_practice() => Label("key-go-back"),
            _ if self.shows_wrong_try() => Label("key-try-again"),
            Some(_) => Label("key-next-puzzle"),
            None if self.exercise.is_lesson() => Label("key-go-on"),
            None if self.later.is_empty() => Label("key-done"),
            None => Label("key-next-turn"),
        }
    }
}
