//! A small neural network that guesses the chance in a position. It uses only `+ - * /`, in a fixed order, so every
//! platform gives the same bits.
//!
//! Two layers sum up each ship alone, and two more compare the summaries. An order changes one ship, so a search
//! keeps the other's. Another layer aims: it says which launches at a ship are worth trying.

use std::sync::LazyLock;

use crate::inputs::{RACE_INPUTS, SHIP_FLAGS, TARGET_FLAGS};

pub const SHIP_UNITS: usize = 128;
pub const SUMMARY: usize = 40;
pub const AIM_UNITS: usize = 24;
pub const JOINT_INPUTS: usize = 2 * SUMMARY + RACE_INPUTS;
pub const JOINT_UNITS: usize = 48;
/// The scale of stored weights, each of which is a little-endian `i16` in units of 1 / `SCALE`.
const SCALE: f32 = 4096.0;

/// The expert's weights, made by the example `train`.
pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

pub type ShipSums = [f32; SHIP_UNITS];
pub type Aim = [f32; AIM_UNITS];
pub type Summary = [f32; SUMMARY];

/// The network's weights. Each layer has a row of weights for each of its inputs.
#[derive(Clone)]
pub struct Network {
    pub ship: Vec<ShipSums>,
    pub summary: Vec<Summary>,
    pub joint: Vec<[f32; JOINT_UNITS]>,
    pub top: Vec<[f32; JOINT_UNITS]>,
    pub output: [[f32; JOINT_UNITS]; 2],
    pub aim: Vec<Aim>,
    pub target: Vec<Aim>,
}

/// The last layers' values for one position.
pub struct Activations {
    /// The mover's summary, the other's, and the race.
    pub joint_inputs: [f32; JOINT_INPUTS],
    pub joint_units: [f32; JOINT_UNITS],
    pub top_units: [f32; JOINT_UNITS],
    /// The mover's chance with one order in hand, and with two.
    pub chances: [f32; 2],
}

impl Network {
    pub fn zeros() -> Self {
        Self {
            ship: vec![[0.0; SHIP_UNITS]; SHIP_FLAGS],
            summary: vec![[0.0; SUMMARY]; SHIP_UNITS],
            joint: vec![[0.0; JOINT_UNITS]; JOINT_INPUTS],
            top: vec![[0.0; JOINT_UNITS]; JOINT_UNITS],
            output: [[0.0; JOINT_UNITS]; 2],
            aim: vec![[0.0; AIM_UNITS]; SHIP_UNITS],
            target: vec![[0.0; AIM_UNITS]; TARGET_FLAGS],
        }
    }

    pub fn layers(&mut self) -> [&mut [f32]; 7] {
        [
            self.ship.as_flattened_mut(),
            self.summary.as_flattened_mut(),
            self.joint.as_flattened_mut(),
            self.top.as_flattened_mut(),
            self.output.as_flattened_mut(),
            self.aim.as_flattened_mut(),
            self.target.as_flattened_mut(),
        ]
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

    pub fn add_flags(&self, mut sums: ShipSums, flags: &[u16]) -> ShipSums {
        // A few units at a time, which then stay in the processor's registers.
        for (part, sums) in sums.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let mut total = *sums;
            for &flag in flags {
                add(&mut total, &self.ship[usize::from(flag)].as_chunks().0[part], 1.0);
            }
            *sums = total;
        }
        sums
    }

    pub fn summarise(&self, sums: &ShipSums) -> Summary {
        rectified_layer(&self.summary, sums)
    }

    pub fn aim(&self, sums: &ShipSums) -> Aim {
        rectified_layer(&self.aim, sums)
    }

    /// The vector of a target. The better a target matches the aim at its ship, the likelier it is.
    pub fn target(&self, flags: [u16; 3]) -> Aim {
        let [mut sums, b, c] = flags.map(|flag| self.target[usize::from(flag)]);
        add(&mut sums, &b, 1.0);
        add(&mut sums, &c, 1.0);
        sums
    }

    pub fn pass(&self, ships: [&Summary; 2], race: [f32; RACE_INPUTS]) -> Activations {
        let mut joint_inputs = [0.0; JOINT_INPUTS];
        joint_inputs[..SUMMARY].copy_from_slice(ships[0]);
        joint_inputs[SUMMARY..2 * SUMMARY].copy_from_slice(ships[1]);
        joint_inputs[2 * SUMMARY..].copy_from_slice(&race);

        let mut sums = [0.0; JOINT_UNITS];
        self.joint.iter().zip(joint_inputs).for_each(|(weights, value)| add(&mut sums, weights, value));
        let joint_units = sums.map(rectified);
        // The last layer only adds to the one before, which speeds learning.
        let mut top_units = rectified_layer(&self.top, &sums).map(rectified);
        add(&mut top_units, &joint_units, 1.0);
        let chances = self.output.each_ref().map(|weights| logistic(dot(weights, &top_units)));
        Activations { joint_inputs, joint_units, top_units, chances }
    }
}

/// The weighted sum of the inputs that are above zero.
#[inline]
fn rectified_layer<const I: usize, const N: usize>(weights: &[[f32; N]], inputs: &[f32; I]) -> [f32; N] {
    let mut sums = [0.0; N];
    for index in positive(inputs) {
        add(&mut sums, &weights[index], inputs[index]);
    }
    sums
}

/// The places of the values above zero. They are listed first, as a branch for each could not be predicted.
#[inline]
pub fn positive<const N: usize>(values: &[f32; N]) -> impl Iterator<Item = usize> + use<N> {
    let mut places = [0; N];
    let mut count = 0;
    for (place, &value) in values.iter().enumerate() {
        places[count] = place as u8;
        count += usize::from(value > 0.0);
    }
    places.into_iter().take(count).map(usize::from)
}

#[inline]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// The dot product. It adds in eight lanes, which the compiler may not choose for itself.
#[inline]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    (lanes[0] + lanes[4]) + (lanes[1] + lanes[5]) + ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]))
}

fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// A cheap function that is close to 1 / (1 + exp(-x)).
fn logistic(x: f32) -> f32 {
    let x = x.clamp(-12.0, 12.0);
    let against = (0..5).fold((64.0 - x) / (64.0 + x), |power, _| power * power);
    1.0 / (1.0 + against)
}
