//! What holds for every code that is still possible.

use protocol::CodeTerms;

use crate::Candidates;
use crate::code::{self, Code, MAX};
use crate::halves::Halves;

/// One thing that is certain about the code. Places count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeFact {
    Absent(u8),
    At { place: u8, number: u8 },
    Present(u8),
    NotAt { place: u8, number: u8 },
}

impl Candidates {
    /// For each place, the numbers that some possible code has there.
    pub fn grid(&self) -> Vec<Vec<u8>> {
        let certain = self.certainties();
        let is_possible = |place, number| match &certain {
            Some(certain) => !certain.has(CodeFact::NotAt { place, number }),
            None => self.count() > 0,
        };
        let numbers = |place| (1..=self.terms.symbols).filter(|&number| is_possible(place, number)).collect();
        (1..=self.terms.length).map(numbers).collect()
    }

    /// What is certain. `None` if no code is possible, or there are no clues.
    pub(crate) fn certainties(&self) -> Option<Certainties> {
        if self.count() == 0 {
            return None;
        }
        self.halves.as_ref().map(Certainties::new)
    }

    /// The certain facts, the most useful first, in two lists: those that `earlier` did not have, and the rest.
    pub(crate) fn facts_since(&self, earlier: &Self) -> (Vec<CodeFact>, Vec<CodeFact>) {
        let facts = match self.certainties() {
            Some(certain) if self.terms.symbols > 1 => certain.facts(self.terms),
            _ => Vec::new(),
        };
        let known = earlier.certainties();
        facts.into_iter().partition(|&fact| !known.as_ref().is_some_and(|known| known.has(fact)))
    }
}

/// What is certain, as sets of numbers, a bit each.
pub struct Certainties {
    /// The numbers that some code has at each place.
    places: [u16; MAX],
    /// The numbers that every code holds.
    always: u16,
}

impl Certainties {
    fn new(halves: &Halves) -> Self {
        let sides = [&halves.left, &halves.right];
        // The halves of a group all hold the same numbers, so the first speaks for them.
        let held = sides.map(|side| {
            Vec::from_iter(
                side.groups.iter().map(|group| code::set_of(&side.fill(Code::default(), group, 0))),
            )
        });
        let mut used = sides.map(|side| vec![false; side.groups.len()]);
        let mut sets = Self { places: [0; MAX], always: u16::MAX };
        halves.pairs(|left, right| {
            sets.always &= held[0][left] | held[1][right];
            used[0][left] = true;
            used[1][right] = true;
        });
        for (side, used) in sides.into_iter().zip(used) {
            for (group, _) in side.groups.iter().zip(used).filter(|(_, used)| *used) {
                for n in 0..group.len {
                    for (set, number) in sets.places.iter_mut().zip(side.fill(Code::default(), group, n)) {
                        *set |= code::set_of(&[number]);
                    }
                }
            }
        }
        sets
    }

    pub fn has(&self, fact: CodeFact) -> bool {
        let at = |place: u8| self.places[usize::from(place - 1)];
        match fact {
            CodeFact::Absent(number) => self.places.iter().all(|set| set & 1 << number == 0),
            CodeFact::Present(number) => self.always & 1 << number != 0,
            CodeFact::At { place, number } => at(place) == 1 << number,
            CodeFact::NotAt { place, number } => at(place) & 1 << number == 0,
        }
    }

    /// The facts, the most useful first, and none that follows from a single one before it.
    fn facts(&self, terms: CodeTerms) -> Vec<CodeFact> {
        let numbers = |set: u16| (1..=terms.symbols).filter(move |number| set & 1 << number != 0);
        let (settled, open): (Vec<_>, Vec<_>) =
            (1..=terms.length).zip(self.places).partition(|(_, set)| set.is_power_of_two());
        let placed = settled.iter().fold(0, |all, (_, set)| all | set);
        let somewhere = open.iter().fold(placed, |all, (_, set)| all | set);

        let mut facts = Vec::new();
        for (place, set) in settled {
            facts.extend(numbers(set).map(|number| CodeFact::At { place, number }));
        }
        facts.extend(numbers(!somewhere).map(CodeFact::Absent));
        facts.extend(numbers(self.always & !placed).map(CodeFact::Present));
        for (place, set) in open {
            facts.extend(numbers(somewhere & !set).map(|number| CodeFact::NotAt { place, number }));
        }
        facts
    }
}
