//! The thinking that an exercise asks for, which may take a tenth of a second.

use protocol::{Moment, Order, Practice, Problem, Race, Refusal, Verdict};

pub enum Task {
    Judge(Box<Problem>, Vec<Order>),
    /// Gives these orders, and plays on with the dice of this seed.
    Practise(Box<Moment>, Vec<Order>, u32),
    Reveal,
}

pub enum Answer {
    /// The verdict on these orders.
    Judged(Vec<Order>, Verdict),
    /// What followed from this race.
    Practised(Race, Practice),
    Revealed,
    Refused(Refusal),
}

impl Task {
    pub fn run(self) -> Answer {
        let answer = match self {
            Self::Judge(problem, orders) => {
                review::judge(&problem, &orders).map(|it| Answer::Judged(orders, it))
            }
            Self::Practise(moment, orders, seed) => {
                review::practise(&moment, &orders, seed).map(|it| Answer::Practised(moment.race, it))
            }
            Self::Reveal => Ok(Answer::Revealed),
        };
        answer.unwrap_or_else(Answer::Refused)
    }
}
