//! The learnt guess at a position. It uses only `+ - * /`, so that every platform gives the same bits.

use std::sync::LazyLock;

use crate::inputs::{RACE_INPUTS, SHIP_INPUTS};

pub const SHIP_UNITS: usize = 48;
pub const JOINT_UNITS: usize = 32;
const JOINT_INPUTS: usize = 2 * SHIP_UNITS + RACE_INPUTS;
/// A stored weight is a little-endian `i16`, in units of one over this.
const SCALE: f32 = 4096.0;

/// Made by the example `train`.
pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

pub type ShipSums = [f32; SHIP_UNITS];

/// One layer reads each ship alone, so a search need not read again the ship that an order left as it was.
#[derive(Clone)]
pub struct Network {
    pub ship: Vec<ShipSums>,
    pub joint: Vec<[f32; JOINT_UNITS]>,
    pub output: [[f32; JOINT_UNITS]; 2],
}

/// Every layer's values for one position.
pub struct Pass {
    /// The mover's units, the other's, and the race.
    pub joint_inputs: [f32; JOINT_INPUTS],
    pub joint_units: [f32; JOINT_UNITS],
    /// The mover's chance with one order in hand, and with two.
    pub chances: [f32; 2],
}

impl Network {
    pub fn zeros() -> Self {
        Self {
            ship: vec![[0.0; SHIP_UNITS]; SHIP_INPUTS],
            joint: vec![[0.0; JOINT_UNITS]; JOINT_INPUTS],
            output: [[0.0; JOINT_UNITS]; 2],
        }
    }

    pub fn layers(&mut self) -> [&mut [f32]; 3] {
        [self.ship.as_flattened_mut(), self.joint.as_flattened_mut(), self.output.as_flattened_mut()]
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::zeros();
        for (weight, &stored) in network.layers().into_iter().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / SCALE;
        }
        network
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let stored = |weight: &mut f32| ((*weight * SCALE).round() as i16).to_le_bytes();
        self.layers().into_iter().flatten().flat_map(stored).collect()
    }

    pub fn add_inputs(&self, mut sums: ShipSums, inputs: &[(u16, f32)]) -> ShipSums {
        for &(input, value) in inputs {
            add(&mut sums, &self.ship[usize::from(input)], value);
        }
        sums
    }

    pub fn pass(&self, ships: [ShipSums; 2], race: [f32; RACE_INPUTS]) -> Pass {
        let mut joint_inputs = [0.0; JOINT_INPUTS];
        let (of_ships, of_race) = joint_inputs.split_at_mut(2 * SHIP_UNITS);
        of_ships.copy_from_slice(ships.map(rectified).as_flattened());
        of_race.copy_from_slice(&race);

        let mut sums = [0.0; JOINT_UNITS];
        self.joint.iter().zip(joint_inputs).for_each(|(weights, value)| add(&mut sums, weights, value));
        let joint_units = rectified(sums);
        let chances = self.output.each_ref().map(|weights| logistic(dot(weights, &joint_units)));
        Pass { joint_inputs, joint_units, chances }
    }
}

#[inline]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// Adds in eight lanes, which the compiler may not choose for itself.
#[inline]
pub fn dot(a: &[f32; JOINT_UNITS], b: &[f32; JOINT_UNITS]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

fn rectified<const N: usize>(sums: [f32; N]) -> [f32; N] {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

/// Close to 1 / (1 + exp(-x)).
fn logistic(x: f32) -> f32 {
    let x = x.clamp(-12.0, 12.0);
    let against = (0..5).fold((64.0 - x) / (64.0 + x), |power, _| power * power);
    1.0 / (1.0 + against)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_weights_fill_the_network() {
        assert!(TRAINED.clone().into_bytes() == include_bytes!("weights.bin"));
    }
}
