//! Learns the expert's weights by seeded self-play: `train FILE [GAMES]`.

mod learner;
mod self_play;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::learner::{Learner, Sample};

const GAMES: u32 = 40_000;
/// How many of the latest positions are kept to learn from.
const MEMORY: usize = 24_000;
const BATCH: usize = 96;
const BATCHES_A_GAME: usize = 3;
/// The step size, which falls evenly to nothing.
const FIRST_RATE: f32 = 0.002;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut words = std::env::args().skip(1);
    let file = words.next().ok_or("Usage: train FILE [GAMES]")?;
    let games = words.next().map_or(Ok(GAMES), |games| games.parse())?;

    let mut rng = StdRng::seed_from_u64(1962);
    let mut learner = Learner::new(&mut rng);
    let (mut memory, mut error) = (Vec::<Sample>::new(), 0.0);
    let mut places = (0..MEMORY).cycle();
    for game in 1..=games {
        for (sample, place) in self_play::play(&learner.network, &mut rng)?.into_iter().zip(&mut places) {
            if place < memory.len() { memory[place] = sample } else { memory.push(sample) }
        }
        for _ in 0..BATCHES_A_GAME.min(memory.len() / BATCH) {
            let batch = (0..BATCH).map(|_| &memory[rng.random_range(0..memory.len() as u32) as usize]);
            error += learner.learn(batch, FIRST_RATE * (1.0 - game as f32 / games as f32));
        }
        if game % 5000 == 0 {
            println!(
                "{game} games: off by {:.2} points",
                100.0 * std::mem::take(&mut error) / (5000 * BATCHES_A_GAME) as f32
            );
        }
    }
    Ok(std::fs::write(file, learner.network.into_bytes())?)
}
