//! Plays two turns out side by side, with the same dice, until the difference between them shows on the board.

use captain::Effort;
use games::dice::{SIDES, Secret};
use games::outlook::launches_matter;
use protocol::{Bytes32, Idea, Line, Seat};
use words::{Words, words};

use crate::candidate::Candidate;
use crate::level::{DeedKind, Level, Turn};
use crate::narration;

/// The most runs of dice that are tried.
const RUNS: u8 = 8;
/// The most turns of a line, with the one in question.
const LONGEST: usize = 14;
/// A line shows at least the reply and the next turn, if missiles still matter.
const SHORTEST: usize = 3;
/// A line of so many turns is easy to follow, so no shorter one is looked for.
const SHORT_ENOUGH: usize = 7;

/// A turn and those that followed it, each with the level that it left.
pub struct Playout {
    seat: Seat,
    turns: Vec<Turn>,
    levels: Vec<Level>,
}

/// What the later missiles of a playout did, from the side of its first mover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Harm {
    Dealt,
    Suffered,
}

/// The playouts of the best turn and a worse one.
pub struct Comparison {
    pub best: Playout,
    pub worse: Playout,
    /// The harm in which the best does better, if there is one.
    pub harm: Option<Harm>,
}

impl Playout {
    pub fn new(Candidate { turn, after, .. }: &Candidate) -> Self {
        Self { seat: turn.seat, turns: vec![turn.clone()], levels: vec![after.clone()] }
    }

    pub fn line(&self) -> Option<Line> {
        Some(narration::line(&self.turns, self.levels.last()?))
    }

    /// Says what the later missiles did, if they did anything.
    pub fn tell(&self, harm: Harm) -> Option<Words> {
        let shooter = self.shooter(harm);
        let moves = self.harm(harm);
        (moves > 0).then(|| words!("advice-sequel", shooter, victim = shooter.other(), moves))
    }

    fn shooter(&self, harm: Harm) -> Seat {
        if harm == Harm::Dealt { self.seat } else { self.seat.other() }
    }

    fn harm(&self, harm: Harm) -> u8 {
        let later = self.turns.iter().skip(1).filter(|turn| turn.seat == self.shooter(harm));
        later.map(|turn| turn.detour(DeedKind::Block)).sum()
    }

    fn is_open(&self) -> bool {
        self.levels
            .last()
            .is_some_and(|it| it.winner.is_none() && launches_matter(it.position.goal, &it.race))
    }

    fn play(&mut self, die: u8) -> Option<()> {
        let mut level = self.levels.last().filter(|level| level.winner.is_none())?.clone();
        self.turns.push(level.play_turn(die, Effort::QUICK)?);
        self.levels.push(level);
        Some(())
    }

    /// How many moves the first mover is ahead after so many turns.
    fn lead(&self, turns: usize) -> i16 {
        let level = self.levels.iter().take(turns).next_back();
        level.map_or(0, |it| i16::from(it.to_go(self.seat.other())) - i16::from(it.to_go(self.seat)))
    }

    fn cut(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.levels.truncate(turns);
    }
}

impl Comparison {
    /// An example of how `best` comes out ahead, by `idea` if some dice show that. If none show it, only the two turns.
    pub fn new(best: &Candidate, worse: &Candidate, idea: Idea) -> Self {
        let expected = match idea {
            Idea::Guard | Idea::Dodge => Some(Harm::Suffered),
            Idea::Hold | Idea::Trap => Some(Harm::Dealt),
            Idea::Sail | Idea::Block | Idea::Waste => None,
        };
        let flaw =
            |it: &Self| (expected.is_some() && it.harm != expected, it.best.turns.len().max(SHORT_ENOUGH));
        let mut chosen: Option<Self> = None;
        for found in (0..RUNS).filter_map(|run| Self::with_dice(best, worse, run, expected)) {
            if flaw(&found) == (false, SHORT_ENOUGH) {
                return found;
            }
            chosen = chosen.into_iter().chain([found]).min_by_key(flaw);
        }
        chosen.unwrap_or_else(|| Self { best: Playout::new(best), worse: Playout::new(worse), harm: None })
    }

    /// Both playouts with one run of dice, if the best ends ahead. They are cut where it has gone ahead for good.
    fn with_dice(best: &Candidate, worse: &Candidate, run: u8, expected: Option<Harm>) -> Option<Self> {
        let dice = Secret::new(Bytes32([run; 32]));
        let mut best = Playout::new(best);
        let mut worse = Playout::new(worse);
        let mut turns = 1;
        while turns < LONGEST && (best.is_open() || worse.is_open()) {
            let die = dice.draw(Default::default(), turns as u64, SIDES);
            best.play(die);
            worse.play(die);
            turns += 1;
        }
        let gap = |turns| best.lead(turns) - worse.lead(turns);
        let enough = gap(turns).min(2);
        if enough <= 0 {
            return None;
        }
        let cut = (SHORTEST.min(turns)..=turns).rev().take_while(|&turns| gap(turns) >= enough).last()?;
        best.cut(cut);
        worse.cut(cut);
        let differs = |harm: &Harm| match harm {
            Harm::Dealt => best.harm(*harm) > worse.harm(*harm),
            Harm::Suffered => best.harm(*harm) < worse.harm(*harm),
        };
        let harm = expected.into_iter().chain([Harm::Dealt, Harm::Suffered]).find(differs);
        Some(Self { best, worse, harm })
    }
}
