//! What a client and the server tell each other that they know.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, kinds};
use serde_json::json;

#[tokio::test]
async fn only_a_client_that_declares_features_is_told_what_the_server_supports() {
    let server = Server::start(&[]);
    assert_eq!(kinds(&Client::knowing_missiles(&server, "Ada").await.heard), ["welcome"]);

    let mut client = Client::connect(&server).await;
    client.ask(json!({"type": "hello", "protocol": 1, "name": "Bob", "features": ["time_travel"]})).await;
    assert_eq!(kinds(&client.heard), ["supports", "welcome"]);
    for (list, name) in [("rules", "missiles"), ("features", "reopen"), ("features", "withdraw_rematch")] {
        assert!(client.heard[0][list].as_array().unwrap().contains(&json!(name)), "{name}");
    }
}
