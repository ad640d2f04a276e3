//! Mends the terminal's key events. A slow link can part the bytes of one key, and terminals differ over Backspace.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Esc acts only once this has passed with nothing after it.
const ESCAPE_WAIT: Duration = Duration::from_millis(150);
/// How long the rest may take after Esc and `[`, which nobody types on purpose.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
const MAX_SEQUENCE_BYTES: usize = 16;
const MAX_DOWN: usize = 10;

#[derive(Default)]
pub struct Keyboard {
    /// What has followed an Esc, and until when more may.
    held: Option<(String, Instant)>,
    /// The characters whose keys are down, in lower case. Only Windows reports a key going up.
    down: Vec<char>,
}

impl Keyboard {
    /// Takes what the terminal has reported, and gives the keys that are complete now.
    pub fn press(&mut self, key: KeyEvent, now: Instant) -> Vec<KeyEvent> {
        if key.kind == KeyEventKind::Release {
            return Vec::from_iter(self.release(key.code));
        }
        if let Some(c) = lower_case(key.code).filter(|c| !self.down.contains(c) && self.down.len() < MAX_DOWN)
        {
            self.down.push(c);
        }
        let is_control = key.modifiers == KeyModifiers::CONTROL;
        if !is_control
            && let (Some((sequence, until)), KeyCode::Char(c)) = (&mut self.held, key.code)
            && (!sequence.is_empty() || matches!(c, '[' | 'O'))
        {
            let is_last = !sequence.is_empty() && !matches!(c, '0'..='9' | ';' | '[' | '<');
            sequence.push(c);
            *until = now + SEQUENCE_WAIT;
            let whole = self.held.take_if(|(sequence, _)| is_last || sequence.len() > MAX_SEQUENCE_BYTES);
            return whole.and_then(|(sequence, _)| key_of(&sequence)).map(Into::into).into_iter().collect();
        }
        let mut keys = Vec::from_iter(self.give_up());
        match key.code {
            KeyCode::Esc => self.held = Some((String::new(), now + ESCAPE_WAIT)),
            KeyCode::Char('h') if is_control => keys.push(KeyCode::Backspace.into()),
            _ => keys.push(key),
        }
        keys
    }

    pub fn give_up_at(&self) -> Option<Instant> {
        self.held.as_ref().map(|(_, until)| *until)
    }

    /// Stops waiting. An Esc by itself was the Esc key.
    pub fn give_up(&mut self) -> Option<KeyEvent> {
        self.held.take().filter(|(sequence, _)| sequence.is_empty()).map(|_| KeyCode::Esc.into())
    }

    /// Notes a key going up. A letter that was never down is an Alt code, or was pasted, and counts as typed.
    fn release(&mut self, code: KeyCode) -> Option<KeyEvent> {
        let c = lower_case(code)?;
        if self.down.is_empty() {
            return (c.is_alphabetic() && !c.is_ascii()).then(|| code.into());
        }
        // A key goes up as another character if Shift was let go first.
        self.down.remove(self.down.iter().position(|&down| down == c).unwrap_or(0));
        None
    }
}

fn lower_case(code: KeyCode) -> Option<char> {
    code.as_char()?.to_lowercase().next()
}

/// The key that a sequence stands for, if the game has a use for it.
fn key_of(sequence: &str) -> Option<KeyCode> {
    Some(match (sequence, sequence.chars().last()?) {
        ("OP" | "[11~" | "[[A", _) => KeyCode::F(1),
        _ if sequence.starts_with("[[") => return None,
        (_, 'A') => KeyCode::Up,
        (_, 'B') => KeyCode::Down,
        (_, 'C') => KeyCode::Right,
        (_, 'D') => KeyCode::Left,
        (_, 'Z') => KeyCode::BackTab,
        (_, 'H') | ("[1~" | "[7~", _) => KeyCode::Home,
        (_, 'F') | ("[4~" | "[8~", _) => KeyCode::End,
        ("[3~", _) => KeyCode::Delete,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use KeyCode::{Backspace, Char, Delete, Esc, Left, Right, Up};

    use super::*;

    /// Each byte comes by itself, and then nothing more does.
    fn keys(bytes: &str) -> Vec<KeyCode> {
        let key = |byte| match byte {
            '\x1b' => Esc.into(),
            '\x08' => KeyEvent::new(Char('h'), KeyModifiers::CONTROL),
            _ => Char(byte).into(),
        };
        let mut keyboard = Keyboard::default();
        let keys: Vec<_> = bytes.chars().flat_map(|byte| keyboard.press(key(byte), Instant::now())).collect();
        keys.into_iter().chain(keyboard.give_up()).map(|key| key.code).collect()
    }

    #[test]
    fn a_key_that_comes_in_parts_is_one_key() {
        assert_eq!(keys("\x1b[C\x1bOA\x1b[1;5D\x1b[3~\x08"), [Right, Up, Left, Delete, Backspace]);
        assert_eq!(keys("\x1b[200~a\x1b[15~\x1b[<35;120;40M\x1b["), [Char('a')]);
    }

    #[test]
    fn esc_waits_for_the_rest_of_its_key() {
        let mut keyboard = Keyboard::default();
        let start = Instant::now();
        assert_eq!(keyboard.press(Esc.into(), start), []);
        assert_eq!(keyboard.give_up_at(), Some(start + Duration::from_millis(150)));
        let later = start + Duration::from_millis(149);
        assert_eq!(keyboard.press(Char('[').into(), later), []);
        assert_eq!(keyboard.give_up_at(), Some(later + Duration::from_secs(1)));
        assert_eq!(keyboard.press(Char('C').into(), later), [Right.into()]);
        assert_eq!(keyboard.give_up_at(), None);
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        let mut keyboard = Keyboard::default();
        let mut typed = String::new();
        // Rolled keys, a held one, a French 2 whose Shift goes up first, a stray release, and an Alt code.
        for event in "+Z +ø -z -ø +ü +ü -ü +2 -é -q -Ë".split(' ') {
            let kind = if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let key = KeyEvent::new_with_kind(Char(event.chars().last().unwrap()), KeyModifiers::NONE, kind);
            typed.extend(keyboard.press(key, Instant::now()).iter().filter_map(|key| key.code.as_char()));
        }
        assert_eq!(typed, "Zøüü2Ë");
    }

    #[test]
    fn esc_by_itself_is_esc_and_keeps_its_place() {
        assert_eq!(keys("\x1bq[\x1b\x1b[C\x1b"), [Esc, Char('q'), Char('['), Esc, Right, Esc]);
    }
}
