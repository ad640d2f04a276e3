//! The keys that an exercise offers now, and the buttons that follow from them.

use super::Study;
use crate::tui::prelude::*;
use crate::tui::screens::helm::AIMING;

impl Study {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let exercise = &self.exercise;
        let is_aiming = self.helm.aim.is_some();
        let is_open = !exercise.stage.is_over() && !self.is_practice();
        let mut all = match self.awaited() {
            _ if is_aiming => AIMING.into(),
            Some(_) => offered([(true, keys::SAIL), (self.has_missile(), keys::MISSILE)]),
            // Space plays a line that can be played again.
            None if self.has_controls() => vec![keys::ENTER.to(self.enter_hint())],
            None => vec![keys::PICK.to(self.enter_hint())],
        };
        let escape = if self.is_practice() { Label("key-stop") } else { self.escape_hint };
        all.extend(offered([
            (is_open && exercise.first.is_some(), keys::ERASE.to(Label("key-take-back"))),
            (!self.is_practice() && exercise.turns().len() > 1, keys::TAB.to(Label("key-compare"))),
            (is_open, keys::HINT.to(Label("key-answer"))),
            (exercise.may_play_on(), bind("P", Label("key-play-on"), Command::Computer)),
            (exercise.share().is_some() && !self.is_practice(), bind("S", Label("key-share"), Command::Copy)),
            (
                is_open && !exercise.is_lesson() && !self.later.is_empty(),
                bind("N", Label("key-next"), Command::New),
            ),
            (self.has_controls(), keys::LEFT_RIGHT.to(Label("key-step"))),
            (self.has_controls(), keys::play(self.is_playing())),
            (!is_aiming, keys::BACK.to(escape)),
        ]));
        all
    }

    /// The labels and the commands of the keys that have buttons too.
    pub(super) fn buttons(&self) -> Vec<(String, Command)> {
        use Command::*;
        let commands = match self.awaited() {
            None => vec![Accept, Hint, Tab(Direction::Down), Computer, Copy],
            Some(_) if self.is_practice() => vec![Missile, Back],
            Some(_) => vec![Missile, Hint, Erase, Computer],
        };
        // Stop keeps its button while Esc puts the sights away.
        let keys = [self.keys(), vec![keys::BACK.to(Label("key-stop"))]].concat();
        let button = |command| {
            let key = keys.iter().find(|key| key.click() == Some(command))?;
            Some((words::capitalised(&key.hint.to_string()), command))
        };
        commands.into_iter().filter_map(button).collect()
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
