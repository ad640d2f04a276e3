//! The settings that are either on or off.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    AutoThrow,
    Animations,
    Alerts,
    Mouse,
    Muted,
}

impl Switch {
    pub const ALL: [Self; 5] = [Self::AutoThrow, Self::Animations, Self::Alerts, Self::Mouse, Self::Muted];

    /// Its name in `settings.json`.
    pub fn key(self) -> &'static str {
        match self {
            Self::AutoThrow => "auto_throw",
            Self::Animations => "animations",
            Self::Alerts => "alerts",
            Self::Mouse => "mouse",
            Self::Muted => "muted",
        }
    }

    pub fn is_on_at_first(self) -> bool {
        self != Self::Muted
    }
}
