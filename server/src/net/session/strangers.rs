//! The extra limits on a connection that came through a tunnel, and so may be anyone's.

use protocol::{Refusal, Request};

use super::Session;
use crate::limits::Quota;
use crate::net::internet::INVITED_ONLY;
use crate::socket::Received;

impl Session {
    /// Answers a request from a tunnel, and counts it if it may have stored something.
    pub(super) async fn answer_from_tunnel(&mut self, mut received: Received) -> super::Handled {
        // The room must not keep the reader, or later actions would bypass this count.
        received.reader = None;
        if begins_a_game(&received.request) && self.endpoint.is_invited_only(&self.permit) {
            return Err(Refusal::not_now(INVITED_ONLY).into());
        }
        if only_reads(&received.request) {
            return self.answer(received).await;
        }
        self.permit.check(Quota::Writes)?;
        let reply = self.answer(received).await?;
        // Someone with no seat has stored nothing, and must not use up what the players need.
        if self.tournament.is_some() || self.viewer.as_ref().is_some_and(|viewer| viewer.token.is_some()) {
            self.permit.spend(Quota::Writes, 1);
        }
        Ok(reply)
    }
}

fn begins_a_game(request: &Request) -> bool {
    use Request::{Create, CreateTournament, QuickMatch, Seek};
    matches!(request, Create(_) | CreateTournament(_) | QuickMatch { .. } | Seek(_))
}

fn only_reads(request: &Request) -> bool {
    use Request::{Follow, Hello, Odds, Ping, Record, Resume, Rooms, Watch};
    matches!(
        request,
        Hello(_) | Ping | Rooms { .. } | Watch { .. } | Follow(_) | Resume { .. } | Record | Odds
    )
}

#[cfg(test)]
mod tests {
    use futures::{SinkExt, StreamExt};
    use serde_json::{Value, json};
    use tokio::io::DuplexStream;
    use tokio_tungstenite::WebSocketStream;
    use tungstenite::protocol::Role;

    use super::*;
    use crate::limits::TUNNEL;
    use crate::net::connection;
    use crate::{Config, Server};

    struct Stranger(WebSocketStream<DuplexStream>);

    impl Stranger {
        async fn enter(server: &Server) -> Self {
            let (near, far) = tokio::io::duplex(4096);
            connection::spawn(&server.endpoint, far, &[], server.endpoint.admission.admit(TUNNEL).unwrap());
            let mut stranger = Self(WebSocketStream::from_raw_socket(near, Role::Client, None).await);
            stranger.ask(json!({"type": "hello", "protocol": 1, "name": "Eve"})).await;
            stranger
        }

        /// The type of the answer, or the reason of a refusal.
        async fn ask(&mut self, request: Value) -> Value {
            self.0.send(request.to_string().into()).await.unwrap();
            loop {
                let text = self.0.next().await.unwrap().unwrap().into_text().unwrap();
                let answer: Value = serde_json::from_str(&text).unwrap();
                if answer["type"] != "seated" {
                    return answer.get("reason").unwrap_or(&answer["type"]).clone();
                }
            }
        }
    }

    #[tokio::test]
    async fn what_a_tunnel_stores_is_bounded_and_only_those_with_a_seat_use_it_up() {
        let server = Server::open(Config::default()).await.unwrap();
        let mut idler = Stranger::enter(&server).await;
        let mut player = Stranger::enter(&server).await;
        let terms = json!({"length": 10, "symbols": 10, "turns": 30});
        assert_eq!(
            player.ask(json!({"type": "create", "game": "mastermind", "terms": terms})).await,
            "snapshot"
        );
        let guess = |after: u64| json!({"type": "guess", "after": after, "code": vec![1; 10]});
        assert_eq!(player.ask(guess(0)).await, "guessed");

        // The clock stands still while a blocking task runs, so the allowance does not grow back.
        tokio::time::pause();
        let (_running, stop) = std::sync::mpsc::channel::<()>();
        tokio::task::spawn_blocking(move || stop.recv());
        let permit = server.endpoint.admission.admit(TUNNEL).unwrap();
        while permit.take(Quota::Writes).is_ok() {}
        tokio::time::advance(std::time::Duration::from_micros(86_400)).await;
        assert_eq!(idler.ask(guess(1)).await, "not_now");
        assert_eq!(player.ask(guess(1)).await, "guessed");
        assert_eq!(player.ask(guess(2)).await, "too_fast");
        assert_eq!(player.ask(json!({"type": "ping"})).await, "pong");
    }
}
