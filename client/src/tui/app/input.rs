//! Sends keys, clicks and pasted text to the overlay or the screen.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{App, Overlay};
use crate::letters::{digit_key, latin_key};
use crate::tui::keys::Repeats;
use crate::tui::mouse::{Clicks, Targets};
use crate::tui::prelude::*;
use crate::tui::terminal::TerminalRequest;

/// What the app remembers of the keyboard, the mouse and the window.
#[derive(Default)]
pub struct InputState {
    /// What the mouse can reach in the frame that is on the screen.
    pub targets: Targets,
    /// Whether the window has the focus, if the terminal has said.
    pub is_focused: Option<bool>,
    repeats: Repeats,
    clicks: Clicks,
}

impl App {
    pub fn press(&mut self, mut key: KeyEvent, now: Instant) {
        // Windows reports AltGr as Ctrl and Alt together.
        let is_control =
            key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
        if let KeyCode::Char(typed) = &mut key.code
            && (is_control || !self.screens.top().is_some_and(|screen| screen.takes_text()))
        {
            *typed = digit_key(*typed).or(latin_key(*typed)).unwrap_or(*typed);
        }
        let requests = &mut self.agenda.requests;
        match key.code {
            KeyCode::Char('c' | 'C') if is_control => return self.go(Step::Quit),
            KeyCode::Char('z' | 'Z') if is_control => return requests.push(TerminalRequest::Suspend),
            KeyCode::Char('l' | 'L') if is_control => return requests.push(TerminalRequest::Redraw),
            KeyCode::Up | KeyCode::Down
                if let (Some(Overlay::Help(_)), Some([up, down])) =
                    (&self.overlay, self.input.targets.wheel) =>
            {
                return self.obey(Press::new(if key.code == KeyCode::Up { up } else { down }, now));
            }
            _ => {}
        }
        self.note_presence(now);

        let bindings = if is_control { Vec::new() } else { self.bindings(now) };
        let command =
            bindings.iter().find_map(|binding| binding.command(key.code)).unwrap_or(Command::Dismiss);
        let press = self.input.repeats.press(key.code, command, now);
        let is_for_screen = self.overlay.is_none();
        // Nothing is accepted or played unseen.
        if is_for_screen && self.input.targets.is_hidden && !matches!(command, Command::Back | Command::Quit)
        {
            return;
        }
        self.obey(press);
        if is_for_screen
            && command == Command::Dismiss
            && let Some(screen) = self.screens.top_mut()
        {
            screen.type_key(key, now);
        }
    }

    pub fn point(&mut self, event: MouseEvent, now: Instant) {
        if matches!(event.kind, MouseEventKind::Down(_)) {
            self.note_presence(now);
        }
        let position = Position::new(event.column, event.row);
        let command = self.input.targets.at(position).unwrap_or(Command::Dismiss);
        match (event.kind, self.input.targets.wheel) {
            (MouseEventKind::Down(MouseButton::Left), _)
                if self.input.clicks.counts(position, command, now) =>
            {
                self.obey(Press::new(command, now))
            }
            (MouseEventKind::ScrollUp, Some([command, _]))
            | (MouseEventKind::ScrollDown, Some([_, command])) => self.obey(Press::new(command, now)),
            (MouseEventKind::Moved, _)
                if self.overlay.is_none()
                    && let Some(screen) = self.screens.top_mut() =>
            {
                screen.hover(command)
            }
            _ => {}
        }
    }

    /// Gives a press to the overlay or the screen.
    fn obey(&mut self, press: Press) {
        match (self.overlay.take(), press.command) {
            (Some(Overlay::Question(question)), Command::Accept) => self.handle(question.if_yes),
            (Some(Overlay::Help(_)), Command::Scroll(to)) => self.overlay = Some(Overlay::Help(to)),
            (Some(Overlay::Secret(_)), Command::Back) => {}
            (Some(Overlay::Secret(mut view)), _) => {
                self.agenda.requests.extend(view.press(press).map(TerminalRequest::Copy));
                self.overlay = Some(Overlay::Secret(view));
            }
            // These close the overlay, and do nothing more.
            (Some(Overlay::Phrases), Command::Back | Command::Talk)
            | (Some(Overlay::Question(_)), Command::Back)
            | (Some(Overlay::Help(_)), Command::Dismiss)
                if !press.is_repeat => {}
            (Some(overlay @ Overlay::Question(_)), _)
            | (Some(overlay @ Overlay::Help(_)), Command::Dismiss) => self.overlay = Some(overlay),
            // Any other press goes through the help or the phrases, and closes them.
            (_, Command::Accept) if press.is_bounce => {}
            (_, Command::Help) => self.overlay = Some(Overlay::Help(0)),
            (_, command) => {
                let is_stopped = self.screens.table.as_mut().is_some_and(|it| it.banner_takes(press));
                if !is_stopped && command != Command::Dismiss {
                    self.handle(Intent::Press(press));
                }
            }
        }
    }

    pub fn paste(&mut self, text: &str, now: Instant) {
        if let Some(screen) = self.screens.top_mut() {
            screen.paste(text, now);
        }
    }

    pub fn bindings(&self, now: Instant) -> Vec<Binding> {
        match &self.overlay {
            Some(Overlay::Question(_)) => vec![keys::YES, keys::NO],
            Some(Overlay::Secret(view)) => view.bindings(),
            Some(Overlay::Help(_)) => vec![keys::group("Any key", Label("key-go-back"), &[])],
            _ => self.screen_bindings(now),
        }
    }

    pub(super) fn screen_bindings(&self, now: Instant) -> Vec<Binding> {
        let Some(screen) = self.screens.top() else { return Vec::new() };
        let mut bindings = screen.bindings(now);
        if !screen.takes_text() {
            bindings.extend([keys::QUIT, keys::HELP]);
        }
        bindings
    }
}
