//! Ten captains to beat in turn, from a beginner to the expert.

use protocol::{Action, Next, Order, Race, RaceTerms};
use words::Label;

use crate::Effort;
use crate::face::{self, Face};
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

const HASTY: Habit = Blocks { sight: u8::MAX };
const NO_LAPSE: Lapse = (0.0, Sails);

/// The captains, weakest first.
pub static LADDER: [Captain; 10] = [
    Captain {
        id: "pip",
        name: "Pip Puddle",
        style: Label("captain-pip"),
        face: face::PIP,
        habit: Sails,
        lapse: (0.15, Strays),
    },
    Captain {
        id: "dot",
        name: "Dozy Dot",
        style: Label("captain-dot"),
        face: face::DOT,
        habit: Blocks { sight: 1 },
        lapse: (0.85, Sails),
    },
    Captain {
        id: "bo",
        name: "Bosun Bo",
        style: Label("captain-bo"),
        face: face::BO,
        habit: Blocks { sight: 1 },
        lapse: (0.55, Sails),
    },
    Captain {
        id: "fizz",
        name: "Fizz Firecracker",
        style: Label("captain-fizz"),
        face: face::FIZZ,
        habit: HASTY,
        lapse: NO_LAPSE,
    },
    Captain {
        id: "marlo",
        name: "Marlo Mast",
        style: Label("captain-marlo"),
        face: face::MARLO,
        habit: Waits,
        lapse: (0.25, HASTY),
    },
    Captain {
        id: "wren",
        name: "Watchful Wren",
        style: Label("captain-wren"),
        face: face::WREN,
        habit: Waits,
        lapse: (0.09, HASTY),
    },
    Captain {
        id: "kit",
        name: "Crafty Kit",
        style: Label("captain-kit"),
        face: face::KIT,
        habit: Waits,
        lapse: NO_LAPSE,
    },
    Captain {
        id: "tully",
        name: "Tully Tide",
        style: Label("captain-tully"),
        face: face::TULLY,
        habit: Plans(Effort::QUICK),
        lapse: (0.55, Waits),
    },
    Captain {
        id: "isla",
        name: "Commodore Isla",
        style: Label("captain-isla"),
        face: face::ISLA,
        habit: Plans(Effort::QUICK),
        lapse: (0.2, Waits),
    },
    Captain {
        id: "nova",
        name: "Admiral Nova",
        style: Label("captain-nova"),
        face: face::NOVA,
        habit: Plans(Effort::EXPERT),
        lapse: NO_LAPSE,
    },
];

impl Captain {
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
