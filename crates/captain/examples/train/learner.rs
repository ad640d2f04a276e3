//! Gradient descent on the network, by Adam.

use missile_crisis_captain::inputs::{Inputs, RACE_INPUTS};
use missile_crisis_captain::network::{JOINT_UNITS, Network, SHIP_UNITS, add, dot};
use rand::RngExt;
use rand::rngs::StdRng;

/// A position, and what the network should say of it.
pub struct Sample {
    pub ships: [Inputs; 2],
    pub race: [f32; RACE_INPUTS],
    pub chances: [f32; 2],
}

pub struct Learner {
    pub network: Network,
    gradient: Network,
    /// Running means of the gradient and of its square.
    mean: Network,
    square: Network,
}

impl Learner {
    pub fn new(rng: &mut StdRng) -> Self {
        let mut network = Network::zeros();
        network.layers().into_iter().flatten().for_each(|weight| *weight = 0.2 * (rng.random::<f32>() - 0.5));
        Self { network, gradient: Network::zeros(), mean: Network::zeros(), square: Network::zeros() }
    }

    /// Takes one step, and gives the mean error before it.
    pub fn learn<'a>(&mut self, batch: impl ExactSizeIterator<Item = &'a Sample>, rate: f32) -> f32 {
        let size = batch.len() as f32;
        let error = batch.map(|sample| self.add_gradient(sample)).sum::<f32>() / size;
        let history = self.mean.layers().into_iter().zip(self.square.layers());
        let layers = self.network.layers().into_iter().zip(self.gradient.layers()).zip(history);
        for ((weights, gradients), (means, squares)) in layers {
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares))
            {
                // The small pull towards zero also keeps the means from becoming subnormal, which is slow.
                let gradient = std::mem::take(gradient) / size + 1e-6 * *weight + 1e-12;
                *mean += 0.1 * (gradient - *mean);
                *square += 0.002 * (gradient * gradient + 1e-12 - *square);
                // A square root is exactly rounded on every platform.
                *weight -= rate * *mean / square.sqrt();
            }
        }
        error
    }

    /// The loss is cross-entropy, whose slope at an output is just the error.
    fn add_gradient(&mut self, sample: &Sample) -> f32 {
        let Self { network, gradient, .. } = self;
        let sums = sample.ships.each_ref().map(|inputs| network.add_inputs([0.0; SHIP_UNITS], inputs));
        let pass = network.pass(sums, sample.race);
        let errors = [0, 1].map(|output| pass.chances[output] - sample.chances[output]);

        let mut at_joint = [0.0; JOINT_UNITS];
        for (output, error) in errors.into_iter().enumerate() {
            add(&mut gradient.output[output], &pass.joint_units, error);
            add(&mut at_joint, &network.output[output], error);
        }
        at_joint.iter_mut().zip(pass.joint_units).for_each(|(slope, unit)| *slope *= f32::from(unit > 0.0));

        let mut at_ships = [[0.0; SHIP_UNITS]; 2];
        for (input, value) in pass.joint_inputs.into_iter().enumerate().filter(|&(_, value)| value != 0.0) {
            add(&mut gradient.joint[input], &at_joint, value);
            if let Some(slope) = at_ships.as_flattened_mut().get_mut(input) {
                *slope = dot(&network.joint[input], &at_joint);
            }
        }
        for (inputs, slopes) in sample.ships.iter().zip(&at_ships) {
            inputs
                .iter()
                .for_each(|&(input, value)| add(&mut gradient.ship[usize::from(input)], slopes, value));
        }
        (errors[0].abs() + errors[1].abs()) / 2.0
    }
}
