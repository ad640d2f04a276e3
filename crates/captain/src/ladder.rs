//! Ten captains to beat in turn, from a beginner to the expert.

use protocol::{Action, Next, Order, Race, RaceTerms};
use words::Label;

use crate::Effort;
use crate::face::{BO, DOT, FIZZ, Face, ISLA, KIT, MARLO, NOVA, PIP, TULLY, WREN};
use crate::play::Habit::{self, Blocks, Plans, Sails, Strays, Waits};
use crate::play::{Lapse, choose_by};

#[derive(Debug)]
pub struct Captain {
    /// The captain's id. It is stored in files and sent on the wire, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// One line on how they play with missiles. It must stay true of `habit` and `lapse`.
    pub style: Label,
    pub face: Face,
    habit: Habit,
    lapse: Lapse,
}

const SHORT_SIGHTED: Habit = Blocks { sight: 1 };
const HASTY: Habit = Blocks { sight: u8::MAX };
const NO_LAPSE: Lapse = (0.0, Sails);

/// The captains, weakest first.
pub static LADDER: [Captain; 10] = [
    Captain::new("pip", "Pip Puddle", Label("captain-pip"), PIP, Sails, (0.15, Strays)),
    Captain::new("dot", "Dozy Dot", Label("captain-dot"), DOT, SHORT_SIGHTED, (0.85, Sails)),
    Captain::new("bo", "Bosun Bo", Label("captain-bo"), BO, SHORT_SIGHTED, (0.55, Sails)),
    Captain::new("fizz", "Fizz Firecracker", Label("captain-fizz"), FIZZ, HASTY, NO_LAPSE),
    Captain::new("marlo", "Marlo Mast", Label("captain-marlo"), MARLO, Waits, (0.25, HASTY)),
    Captain::new("wren", "Watchful Wren", Label("captain-wren"), WREN, Waits, (0.09, HASTY)),
    Captain::new("kit", "Crafty Kit", Label("captain-kit"), KIT, Waits, NO_LAPSE),
    Captain::new("tully", "Tully Tide", Label("captain-tully"), TULLY, Plans(Effort::QUICK), (0.55, Waits)),
    Captain::new("isla", "Commodore Isla", Label("captain-isla"), ISLA, Plans(Effort::QUICK), (0.2, Waits)),
    Captain::new("nova", "Admiral Nova", Label("captain-nova"), NOVA, Plans(Effort::EXPERT), NO_LAPSE),
];

impl Captain {
    const fn new(
        id: &'static str,
        name: &'static str,
        style: Label,
        face: Face,
        habit: Habit,
        lapse: Lapse,
    ) -> Self {
        Self { id, name, style, face, habit, lapse }
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        LADDER.iter().find(|captain| captain.id == id)
    }

    /// This captain's order, as for [`crate::choose`]. Under the classic rules every captain sails straight.
    pub fn choose(&self, terms: RaceTerms, race: &Race, next: &Next, seed: u64) -> Option<Order> {
        let (habit, lapse) =
            if next.action == Action::Move { (Sails, NO_LAPSE) } else { (self.habit, self.lapse) };
        choose_by(terms, race, next, habit, lapse, seed)
    }
}
