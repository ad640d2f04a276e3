//! Makes a problem of a moment, and judges what someone tries in it.

use captain::Effort;
use protocol::{Advice, Moment, Order, Problem, Refusal, Verdict};
use words::{Words, sentences};

use crate::candidate::{Candidate, Rater, percent};
use crate::ideas::{missed, tip};
use crate::level::Level;
use crate::line::{Comparison, Harm, Playout};
use crate::reasons::{fault, praise};

/// The next order of the best turn. A review first grades with the same effort, so it never calls a hint a mistake.
pub fn hint(moment: &Moment) -> Option<Advice> {
    let level = Level::at(moment).ok()?;
    let best = Rater::new(&level, Effort::EXPERT).and_then(|mut it| it.best()).ok()?;
    let order = best.turn.deeds.first()?.order;
    let mut after = level.clone();
    let turn = after.give(&[order]).ok()?;
    let reason = praise(&level, &turn, &after);
    Some(Advice { order, then: None, chance: percent(best.chance), reason, line: None })
}

/// The problem of a moment in which these orders were a mistake.
pub fn problem(moment: &Moment, played: &[Order]) -> Result<Problem, Refusal> {
    let level = Level::at(moment)?;
    let mut rater = Rater::new(&level, Effort::DEEP)?;
    let played = rater.rate(played)?;
    Ok(pose(moment.clone(), &level, &rater.best()?, &rater.promising(), &played))
}

/// Sets the best turn against a worse one. Some of the `others` may be as good.
pub fn pose(
    moment: Moment,
    level: &Level,
    best: &Candidate,
    others: &[Candidate],
    worse: &Candidate,
) -> Problem {
    let idea = missed(worse, best);
    let shown = Comparison::new(best, worse, idea);
    let mut firsts = Vec::new();
    for other in [best].into_iter().chain(others).filter(|other| other.is_as_good_as(best)) {
        let first = other.turn.orders()[0];
        if !firsts.contains(&first) {
            firsts.push(first);
        }
    }
    Problem {
        moment,
        best: advice(best, praise(level, &best.turn, &best.after), &shown.best, shown.harm),
        as_good: firsts.split_off(1),
        worse: vec![advice(worse, fault(worse, best), &shown.worse, shown.harm)],
        tip: Some(tip(idea)),
        rating: None,
        prompt: None,
    }
}

/// What the orders that someone tries in a problem come to, or why they are not legal.
pub fn judge(problem: &Problem, orders: &[Order]) -> Result<Verdict, Refusal> {
    let level = Level::at(&problem.moment)?;
    let mut after = level.clone();
    after.give(orders)?;
    if after.awaits_order() {
        return Ok(Verdict::Unfinished(after.moment()));
    }
    let mut rater = Rater::new(&level, Effort::DEEP)?;
    let best = rater.rate(&problem.best.orders())?;
    let tried = rater.rate(orders)?;
    let is_lesson = problem.prompt.is_some();
    let is_right = if is_lesson {
        orders.iter().all(|order| *order == problem.best.order || problem.as_good.contains(order))
    } else {
        tried.is_as_good_as(&best)
    };
    let alone = |reason| advice(&tried, reason, &Playout::new(&tried), None);
    Ok(match (is_right, is_lesson) {
        (true, true) => Verdict::Right(alone(problem.best.reason.clone())),
        (false, true) => Verdict::Wrong(alone(fault(&tried, &best))),
        (true, false) => {
            let reason = praise(&level, &tried.turn, &tried.after);
            let Some(worse) = problem.worse.first() else { return Ok(Verdict::Right(alone(reason))) };
            let worse = rater.rate(&worse.orders())?;
            let shown = Comparison::new(&tried, &worse, missed(&worse, &tried));
            Verdict::Right(advice(&tried, reason, &shown.best, shown.harm))
        }
        (false, false) => {
            let shown = Comparison::new(&best, &tried, missed(&tried, &best));
            Verdict::Wrong(advice(&tried, fault(&tried, &best), &shown.worse, shown.harm))
        }
    })
}

/// Advice on a whole turn, which always has an order.
pub fn advice(candidate: &Candidate, reason: Words, playout: &Playout, harm: Option<Harm>) -> Advice {
    let orders = candidate.turn.orders();
    let sequel = harm.and_then(|harm| playout.tell(harm));
    Advice {
        order: orders[0],
        then: orders.get(1).copied(),
        chance: percent(candidate.chance),
        reason: sentences([reason].into_iter().chain(sequel)),
        line: playout.line(),
    }
}
