//! Ten captains to beat in turn, from a beginner to the expert.

use protocol::{Action, Next, Order, Race, RaceTerms};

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
    pub style: &'static str,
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
        style: "Never fires, and sometimes takes a wrong turn.",
        face: face::PIP,
        habit: Sails,
        lapse: (0.15, Strays),
    },
    Captain {
        id: "dot",
        name: "Dozy Dot",
        style: "Sails well, and now and then wakes up to fire.",
        face: face::DOT,
        habit: Blocks { sight: 1 },
        lapse: (0.85, Sails),
    },
    Captain {
        id: "bo",
        name: "Bosun Bo",
        style: "Sees only the square in front of your ship.",
        face: face::BO,
        habit: Blocks { sight: 1 },
        lapse: (0.55, Sails),
    },
    Captain {
        id: "fizz",
        name: "Fizz Firecracker",
        style: "Never waits, but fires at the first chance to slow you.",
        face: face::FIZZ,
        habit: HASTY,
        lapse: NO_LAPSE,
    },
    Captain {
        id: "marlo",
        name: "Marlo Mast",
        style: "Tries to wait for a good shot, but gets impatient.",
        face: face::MARLO,
        habit: Waits,
        lapse: (0.25, HASTY),
    },
    Captain {
        id: "wren",
        name: "Watchful Wren",
        style: "Nearly always waits for the right moment to fire.",
        face: face::WREN,
        habit: Waits,
        lapse: (0.09, HASTY),
    },
    Captain {
        id: "kit",
        name: "Crafty Kit",
        style: "Times every shot well, but never guards the way home.",
        face: face::KIT,
        habit: Waits,
        lapse: NO_LAPSE,
    },
    Captain {
        id: "tully",
        name: "Tully Tide",
        style: "Knows how to guard, but often forgets.",
        face: face::TULLY,
        habit: Plans(Effort::QUICK),
        lapse: (0.55, Waits),
    },
    Captain {
        id: "isla",
        name: "Commodore Isla",
        style: "Blocks and guards well, but plans one turn at a time.",
        face: face::ISLA,
        habit: Plans(Effort::QUICK),
        lapse: (0.2, Waits),
    },
    Captain {
        id: "nova",
        name: "Admiral Nova",
        style: "The expert. Looks ahead, and hardly ever slips.",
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
