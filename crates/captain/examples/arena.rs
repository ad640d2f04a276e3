//! Seeded self-play through the real rules: `arena [MATCHES] [RULES] [crossing] [small]`.

use std::time::Duration;

use games::dice::SIDES;
use games::race::{self, Engine};
use games::{Status, rules};
use missile_crisis_captain::{Order, choose, course, odds};
use protocol::{Action, Goal, Race, RaceTerms, Rules, Seat, Strength};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// A strength, or `None` for a player who only sails the shortest way.
type Player = Option<Strength>;

const EASY: Player = Some(Strength::Easy);
const NORMAL: Player = Some(Strength::Normal);
const HARD: Player = Some(Strength::Hard);
const PAIRINGS: [[Player; 2]; 8] = [
    [HARD, None],
    [HARD, NORMAL],
    [NORMAL, EASY],
    [EASY, None],
    [HARD, HARD],
    [NORMAL, NORMAL],
    [EASY, EASY],
    [None, None],
];
/// A level that takes more throws than this has stalled.
const STALLED: u32 = 2000;
/// The odds are sampled before one throw in this many.
const SAMPLING: u32 = 8;

/// A mean in the making.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: impl Into<f64>) {
        (self.sum, self.count) = (self.sum + value.into(), self.count + 1);
    }

    fn get(self) -> f64 {
        self.sum / f64::from(self.count)
    }
}

#[derive(Default)]
struct Tally {
    /// By level, with all levels together at 0. Between equals, a win is the first thrower's.
    wins: [Mean; 11],
    throws: [Mean; 11],
    longest: u32,
    deciding: Timing,
    estimating: Timing,
    /// By tenths of the estimate: what it said, and what happened.
    calibration: [[Mean; 2]; 10],
}

#[derive(Default)]
struct Timing {
    micros: Mean,
    worst: Duration,
}

impl Timing {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (start, result) = (cpu_time(), work());
        let spent = cpu_time() - start;
        self.micros.add(spent.as_secs_f64() * 1e6);
        self.worst = self.worst.max(spent);
        result
    }
}

#[cfg(unix)]
fn cpu_time() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn cpu_time() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}

/// Plays one level to its end, and gives its winner. `None` if it stalls or an order is refused.
fn play(terms: RaceTerms, players: [Player; 2], rng: &mut StdRng, tally: &mut Tally) -> Option<Seat> {
    let engine = Engine::new(terms, Default::default()).ok()?;
    let (mut state, mut step, mut estimates) = (Race::default(), engine.start(), Vec::new());
    let winner = loop {
        step.happenings.iter().for_each(|what| race::apply(&mut state, what));
        let next = match step.status {
            Status::Awaiting(_) if state.throw > STALLED => return None,
            Status::Awaiting(next) => next,
            Status::Over { winner } => break winner?,
        };
        if next.action == Action::Roll {
            if players[0] == players[1] && rng.random_ratio(1, SAMPLING) {
                estimates.push(tally.estimating.time(|| odds(terms, &state, &next))?.of_a);
            }
            step = engine.roll(&state, next.seat, rng.random_range(1..=SIDES));
            continue;
        }
        let order = match players[next.seat] {
            Some(strength) => tally.deciding.time(|| choose(terms, &state, &next, strength, rng.random()))?,
            None => Order::Sail(course(terms, &state, next.seat)?),
        };
        step = match order {
            Order::Sail(direction) => engine.sail(&state, &next, direction).ok()?,
            Order::Launch(target) => engine.launch(&state, &next, target).ok()?,
        };
    };
    for estimate in estimates {
        let [said, happened] = &mut tally.calibration[((estimate * 10.0) as usize).min(9)];
        said.add(estimate);
        happened.add(winner == Seat::A);
    }
    [0, terms.from].into_iter().for_each(|row| tally.throws[usize::from(row)].add(state.throw));
    tally.longest = tally.longest.max(state.throw);
    Some(winner)
}

fn compete(terms: RaceTerms, pairing: [Player; 2], matches: u64) -> Result<Tally, String> {
    let mut tally = Tally::default();
    for seed in 0..matches {
        let mut rng = StdRng::seed_from_u64(seed);
        // Seat A throws first, so unequal players take turns in it.
        let seat = if pairing[0] == pairing[1] || seed % 2 == 0 { Seat::A } else { Seat::B };
        let players = Seat::BOTH.map(|sitter| pairing[usize::from(sitter != seat)]);
        for level in terms.from..=terms.to {
            let mut terms = terms;
            (terms.from, terms.to) = (level, level);
            let winner = play(terms, players, &mut rng, &mut tally)
                .ok_or_else(|| format!("Level {level} of match {seed} did not end."))?;
            [0, level].into_iter().for_each(|row| tally.wins[usize::from(row)].add(winner == seat));
        }
    }
    Ok(tally)
}

fn main() -> Result<(), String> {
    let (mut terms, mut matches) = (RaceTerms::levels(4, 10), 2000);
    terms.rules = Rules::Missiles;
    for word in std::env::args().skip(1) {
        match word.as_str() {
            _ if let Some(rules) = rules::ALL.iter().find(|rules| rules.name == word) => {
                terms.rules = rules.id
            }
            "crossing" => terms.goal = Goal::Crossing,
            "small" => (terms.from, terms.to) = (1, 3),
            _ => matches = word.parse().map_err(|_| "Usage: arena [MATCHES] [RULES] [crossing] [small]")?,
        }
    }
    let name =
        |player: Player| player.map_or("sailor".into(), |strength| format!("{strength:?}").to_lowercase());
    let row = |means: &[Mean; 11], scale: f64| -> String {
        let cell = |level| format!(" {:.1} |", scale * means[usize::from(level)].get());
        (terms.from..=terms.to).chain([0]).map(cell).collect()
    };
    println!("{matches} matches a row. Levels {} to {}, then all of them.", terms.from, terms.to);
    for pairing in PAIRINGS {
        let Tally { wins, throws, longest, deciding, estimating, calibration } =
            compete(terms, pairing, matches)?;
        let [one, other] = pairing.map(name);
        if one == other {
            println!("| first thrower wins, both {one}, % |{}", row(&wins, 100.0));
            println!("| throws, both {one} |{}", row(&throws, 1.0));
        } else {
            println!("| {one} beats {other}, % |{}", row(&wins, 100.0));
        }
        println!("    longest level: {longest} throws");
        for (what, Timing { micros, worst }) in [("decision", deciding), ("odds", estimating)] {
            if micros.count > 0 {
                println!("    {what}: mean {:.0}µs, worst {worst:.1?}", micros.get());
            }
        }
        if one == other {
            let tenths =
                calibration.map(|[said, won]| format!("{:.0}/{:.0}", 100.0 * said.get(), 100.0 * won.get()));
            println!("    odds said/won, %: {}", tenths.join(" "));
        }
    }
    Ok(())
}
