//! Dice that anyone can check once the secret is shown.

use protocol::Bytes32;
use sha2::{Digest, Sha256};

pub const SIDES: u8 = 6;
/// The throw that earns a move under the classic rules.
pub const SIX: u8 = 6;

pub fn hash(value: Bytes32) -> Bytes32 {
    Bytes32(Sha256::digest(value.0).into())
}

/// A room's secret. It has no `Serialize` and no `Debug`, so it leaves only through [`Secret::reveal`].
#[derive(Clone)]
pub struct Secret(Bytes32);

impl Secret {
    pub fn new(bytes: Bytes32) -> Self {
        Self(bytes)
    }

    /// The secret that up to 32 bytes stand for, for dice that anyone may know.
    pub fn from_seed(seed: &[u8]) -> Self {
        Self(hash(Bytes32(std::array::from_fn(|index| seed.get(index).copied().unwrap_or(0)))))
    }

    pub fn commitment(&self) -> Bytes32 {
        hash(self.0)
    }

    pub fn reveal(&self) -> Bytes32 {
        self.0
    }

    /// Draw number `n`, from 1 to `sides`.
    pub fn draw(&self, salts: [Bytes32; 2], n: u64, sides: u8) -> u8 {
        let digest = Sha256::new()
            .chain_update(self.0.0)
            .chain_update(salts[0].0)
            .chain_update(salts[1].0)
            .chain_update(n.to_be_bytes())
            .finalize();
        let drawn = digest.iter().take(16).fold(0, |high, &byte| high << 8 | u128::from(byte));
        1 + drawn.checked_rem(sides.into()).unwrap_or(0) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values come from Python's hashlib.
    #[test]
    fn draws_follow_the_published_formula() {
        let secret = Secret::new(Bytes32([1; 32]));
        let salts = [Bytes32([2; 32]), Bytes32([3; 32])];
        assert_eq!(
            secret.commitment().to_string(),
            "72cd6e8422c407fb6d098690f1130b7ded7ec2f7f5e1d30bd9d521f015363793"
        );
        assert_eq!([1, 2, 3, 4, 5, 6, 7, 8].map(|n| secret.draw(salts, n, 6)), [5, 2, 6, 1, 2, 2, 4, 6]);
    }
}
