//! What a click can pick, as the index of a [`Command::Pick`].

use crate::tui::keys::Command;

#[derive(Clone, Copy)]
pub enum Target {
    Number(u8),
    /// In the guess that is being made.
    Place(usize),
    Row(usize),
}

impl Target {
    pub fn of(command: Command) -> Option<Self> {
        let Command::Pick(index) = command else { return None };
        Some([Self::Number((index / 3) as u8), Self::Place(index / 3), Self::Row(index / 3)][index % 3])
    }
}

impl From<Target> for Command {
    fn from(target: Target) -> Self {
        Self::Pick(match target {
            Target::Number(number) => 3 * usize::from(number),
            Target::Place(place) => 3 * place + 1,
            Target::Row(row) => 3 * row + 2,
        })
    }
}
