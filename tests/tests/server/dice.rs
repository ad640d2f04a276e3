//! The published dice formula, worked out apart from the server's own code.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Table, text};
use protocol::Bytes32;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::levels;

pub const SALTS: [Bytes32; 2] = [Bytes32([0xa1; 32]), Bytes32([0xb2; 32])];

pub fn hash(value: Bytes32) -> String {
    Bytes32(Sha256::digest(value.0).into()).to_string()
}

pub fn secret(finished: &Value) -> Bytes32 {
    text(&finished["secret"]).parse().unwrap()
}

pub fn draw(secret: Bytes32, salts: [Bytes32; 2], n: u64, sides: u128) -> u64 {
    let digest = Sha256::digest([&secret.0[..], &salts[0].0, &salts[1].0, &n.to_be_bytes()].concat());
    1 + (u128::from_be_bytes(digest[..16].try_into().unwrap()) % sides) as u64
}

#[tokio::test]
async fn every_throw_follows_from_the_secret_and_the_salts() {
    let server = Server::start(&[]);
    for salts in [SALTS.map(Some), [None, Some(SALTS[1])], [None, None]] {
        let pledges = salts.map(|salt| salt.map(hash));
        let mut table = Table::pledged(&server, levels(2, 3), pledges.each_ref().map(Option::as_deref)).await;
        for (seat, salt) in salts.iter().enumerate() {
            table.act(seat, json!({"type": "agree", "terms": levels(2, 3), "salt": salt})).await;
        }
        let secret = secret(&table.play_out().await);
        assert_eq!(table.players[1].snapshot["commitment"], hash(secret));

        for (n, rolled) in (1..).zip(table.events().iter().filter(|event| event["type"] == "rolled")) {
            assert_eq!(rolled["throw"], n);
            assert_eq!(rolled["die"], draw(secret, salts.map(Option::unwrap_or_default), n, 6));
        }
    }
}
