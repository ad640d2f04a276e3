//! Measures the computer and the rules by seeded play: `arena [LEVELS] [PART...]`. docs/arena.md explains the parts.

mod level;
mod perfect;
mod tally;

use games::rules::ISLANDS;
use missile_crisis_captain::{Captain, Effort, LADDER, Order, choose, course, odds, rank_orders};
use protocol::{Next, Race, RaceTerms, Rules, Seat, Strength};

use crate::level::{play, terms};
use crate::perfect::Perfect;
use crate::tally::{Mean, Timing};

type Part = fn(count: u64) -> Result<(), String>;

const PARTS: [(&str, Part); 7] = [
    ("strengths", strengths),
    ("expert", expert),
    ("fairness", |count| equals(Strength::Hard, count)),
    ("odds", |count| equals(Strength::Expert, count)),
    ("perfect", perfect),
    ("ladder", ladder),
    ("efforts", efforts),
];
const LEVELS: [u8; 5] = [6, 7, 8, 9, 10];

#[derive(Clone, Copy)]
enum Player {
    /// Sails the shortest way, and never launches.
    Sailor,
    Computer(Strength),
    Captain(&'static Captain),
}

impl Player {
    fn name(self) -> String {
        match self {
            Self::Sailor => "sailor".into(),
            Self::Computer(strength) => format!("{strength:?}").to_lowercase(),
            Self::Captain(captain) => captain.id.into(),
        }
    }

    fn choose(self, terms: RaceTerms, race: &Race, next: &Next, seed: u64) -> Option<Order> {
        match self {
            Self::Sailor => course(terms, race, next.seat).map(Order::Sail),
            Self::Computer(strength) => choose(terms, race, next, strength, seed),
            Self::Captain(captain) => captain.choose(terms, race, next, seed),
        }
    }
}

fn main() -> Result<(), String> {
    let mut words: Vec<String> = std::env::args().skip(1).collect();
    let count =
        words.first().and_then(|word| word.parse().ok()).inspect(|_| drop(words.remove(0))).unwrap_or(2000);
    if let Some(word) = words.iter().find(|&word| PARTS.iter().all(|(name, _)| name != word)) {
        return Err(format!("{word} is not one of {}.", PARTS.map(|(name, _)| name).join(", ")));
    }
    println!("{count} levels a figure.");
    let mut parts =
        PARTS.iter().filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name));
    parts.try_for_each(|(_, part)| part(count))
}

fn print_row(title: &str, figures: impl IntoIterator<Item = f64>) {
    println!(
        "| {title} |{}",
        figures.into_iter().map(|figure| format!(" {figure:.1} |")).collect::<String>()
    );
}

/// Prints how often `one` beats `other` on each level, taking turns to throw first. Gives the time that `one` took.
fn compete(rules: Rules, levels: &[u8], [one, other]: [Player; 2], count: u64) -> Result<Timing, String> {
    let (mut row, mut timing) = (Vec::new(), Timing::default());
    for terms in levels.iter().map(|&level| terms(rules, level)) {
        let mut wins = Mean::default();
        for (seed, seat) in (0..count).zip(Seat::BOTH.into_iter().cycle()) {
            let (winner, _) = play(terms, seed, |race, next, seed| {
                if next.seat == seat {
                    timing.time(|| one.choose(terms, race, next, seed))
                } else {
                    other.choose(terms, race, next, seed)
                }
            })?;
            wins.add(winner == seat);
        }
        row.push(wins.percent());
    }
    print_row(&format!("{rules:?}: {} beats {}, %", one.name(), other.name()).to_lowercase(), row);
    Ok(timing)
}

fn strengths(count: u64) -> Result<(), String> {
    let [easy, normal, hard] = [Strength::Easy, Strength::Normal, Strength::Hard].map(Player::Computer);
    for rules in [Rules::Islands, Rules::Missiles] {
        for pair in [[hard, normal], [normal, easy], [easy, Player::Sailor]] {
            compete(rules, &LEVELS, pair, count)?;
        }
    }
    Ok(())
}

fn expert(count: u64) -> Result<(), String> {
    for rules in [Rules::Islands, Rules::Missiles] {
        let timing =
            compete(rules, &LEVELS, [Strength::Expert, Strength::Hard].map(Player::Computer), count)?;
        println!("expert's decisions: {timing}");
    }
    Ok(())
}

/// A strength against itself under `islands`: whether the rules are fair, and whether the odds come true.
fn equals(strength: Strength, count: u64) -> Result<(), String> {
    let player = Player::Computer(strength);
    let (mut rows, mut tenths, mut timing) = (Vec::new(), [[Mean::default(); 2]; 10], Timing::default());
    for terms in LEVELS.map(|level| terms(Rules::Islands, level)) {
        let [mut first_wins, mut throws, mut ran_dry] = [Mean::default(); 3];
        for seed in 0..count {
            let mut said = Vec::new();
            let (winner, end) = play(terms, seed, |race, next, seed| {
                if strength == Strength::Expert && seed % 4 == 0 {
                    said.push(timing.time(|| odds(terms, race, next))?.of_a);
                }
                player.choose(terms, race, next, seed)
            })?;
            for chance in said {
                let [said, won] = &mut tenths[((chance * 10.0) as usize).min(9)];
                said.add(chance);
                won.add(winner == Seat::A);
            }
            first_wins.add(winner == Seat::A);
            throws.add(end.throw);
            ran_dry.add(end.paths.iter().any(|path| path.len() - 1 > ISLANDS.fuel.unwrap_or(u8::MAX).into()));
        }
        rows.push([first_wins.percent(), throws.get(), ran_dry.percent()]);
    }
    for (index, title) in
        ["first thrower wins, %", "throws", "a ship sails with no fuel, %"].iter().enumerate()
    {
        print_row(&format!("islands, both {}: {title}", player.name()), rows.iter().map(|row| row[index]));
    }
    if strength == Strength::Expert {
        print_row("odds said, %", tenths.map(|[said, _]| said.percent()));
        print_row(&format!("won, both {}, %", player.name()), tenths.map(|[_, won]| won.percent()));
        println!("odds: {timing}");
    }
    Ok(())
}

/// Ten times as many levels as other figures.
fn perfect(count: u64) -> Result<(), String> {
    let (terms, mut perfect) = (terms(Rules::Missiles, perfect::LEVEL), Perfect::default());
    println!("level 4, perfect play: the first thrower wins {:.4}", perfect.first_thrower_wins());
    for player in [Strength::Hard, Strength::Expert].map(Player::Computer) {
        let (mut wins, mut thrown_away) = (Mean::default(), 0.0);
        for (seed, seat) in (0..10 * count).zip(Seat::BOTH.into_iter().cycle()) {
            let (winner, _) = play(terms, seed, |race, next, seed| {
                let rated = perfect.rate(race, next)?;
                let best = rated.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
                // Among equals perfect play sails on, so that it ends a level that it has won.
                let onward = Order::Sail(course(terms, race, next.seat)?);
                let order = if next.seat == seat { player.choose(terms, race, next, seed)? } else { onward };
                let loss = best.1 - rated.iter().find(|rated| rated.0 == order)?.1;
                thrown_away += if next.seat == seat { f64::from(loss) } else { 0.0 };
                Some(if next.seat == seat || loss < 1e-6 { order } else { best.0 })
            })?;
            wins.add(winner == seat);
        }
        let (name, loss) = (player.name(), 100.0 * thrown_away / f64::from(wins.count));
        println!(
            "{name} wins {:.1}% of {} against it, and throws away {loss:.2} points a level",
            wins.percent(),
            wins.count
        );
    }
    Ok(())
}

fn ladder(count: u64) -> Result<(), String> {
    let captains = LADDER.each_ref().map(Player::Captain);
    let steps = captains.windows(2).map(|pair| [pair[1], pair[0]]);
    for pair in [[captains[1], Player::Sailor]].into_iter().chain(steps) {
        compete(Rules::Islands, &LEVELS[..3], pair, count)?;
    }
    Ok(())
}

/// How long ranking takes on the usual levels, in a hundredth as many of them.
fn efforts(count: u64) -> Result<(), String> {
    for effort in [Effort::Quick, Effort::Normal, Effort::Deep] {
        let mut timing = Timing::default();
        for (seed, &level) in (0..count.div_ceil(100)).zip(LEVELS[..3].iter().cycle()) {
            let terms = terms(Rules::Islands, level);
            play(terms, seed, |race, next, _| {
                Some(timing.time(|| rank_orders(terms, race, next, effort)).first()?.0)
            })?;
        }
        println!("ranking, {effort:?}: {timing}");
    }
    Ok(())
}
