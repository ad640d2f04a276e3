//! A pair of players, and a spectator.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use link::Address;
use serde_json::json;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};

use crate::peer::{Fault, Peer};
use crate::tally::Tally;

const RETRY_AFTER: Duration = Duration::from_millis(250);

pub struct Match {
    pub room: watch::Sender<String>,
    server: Address,
    last_level: u8,
    players: [Peer; 2],
    tokens: [String; 2],
    tally: Arc<Tally>,
}

impl Match {
    pub async fn seat(server: &Address, last_level: u8, tally: Arc<Tally>) -> anyhow::Result<Self> {
        let players = [Peer::connect(server).await?, Peer::connect(server).await?];
        let (room, tokens) = Default::default();
        let mut seated = Self { room, server: server.clone(), last_level, players, tokens, tally };
        seated.begin().await.map(|()| seated)
    }

    /// Acts at `due` and after every `pause`, or with none as fast as it can. A late action does not move
    /// the ones after it, so a stall shows in the latency of all that it held up.
    pub async fn play(mut self, mut due: Instant, pause: Option<Duration>) {
        loop {
            match pause {
                Some(_) => sleep_until(due).await,
                None => due = Instant::now(),
            }
            let mut outcome = self.act(due).await;
            if outcome.as_ref().is_err_and(|why| !why.is::<Fault>()) {
                self.tally.match_lost();
                while outcome.as_ref().is_err_and(|why| !why.is::<Fault>()) {
                    sleep(RETRY_AFTER).await;
                    outcome = self.resume().await;
                }
                self.tally.match_back();
            }
            if let Err(why) = outcome {
                return self.tally.fault(&why);
            }
            due += pause.unwrap_or_default();
        }
    }

    async fn act(&mut self, due: Instant) -> anyhow::Result<()> {
        let [first, second] = &mut self.players;
        let next = first.next.clone().context("the match awaits nothing")?;
        let (actor, other, course) = if next.seat == 0 { (first, second, "D") } else { (second, first, "U") };
        let request = match next.action.as_str() {
            "roll" => format!(r#"{{"type":"roll","after":{}}}"#, actor.seq),
            _ => format!(r#"{{"type":"move","after":{},"direction":"{course}"}}"#, actor.seq),
        };
        actor.send(request).await?;
        // Only the actor would hear a refusal.
        let (told, (heard, latency)) =
            tokio::try_join!(actor.settle(), async { Ok((other.settle().await?, due.elapsed())) })?;
        self.tally.action(latency, told + heard);
        if actor.is_finished { self.begin_again().await } else { Ok(()) }
    }

    async fn begin(&mut self) -> anyhow::Result<()> {
        let (terms, [host, guest]) = (json!({ "from": 1, "to": self.last_level }), &mut self.players);
        let hosting = host
            .ask(json!({ "type": "create", "game": "missile_crisis", "terms": terms }).to_string(), "seated")
            .await?;
        let joining =
            guest.ask(json!({ "type": "join", "room": hosting.room }).to_string(), "seated").await?;
        for player in &mut self.players {
            player.wait_for("snapshot").await?;
            player.send(json!({ "type": "agree", "terms": terms }).to_string()).await?;
        }
        for player in &mut self.players {
            player.settle().await?;
        }
        self.tokens = [hosting.token, joining.token].map(Option::unwrap_or_default);
        self.room.send_replace(hosting.room.unwrap_or_default());
        Ok(())
    }

    async fn begin_again(&mut self) -> anyhow::Result<()> {
        for player in &mut self.players {
            player.leave().await?;
        }
        self.begin().await
    }

    async fn resume(&mut self) -> anyhow::Result<()> {
        let room = self.room.borrow().clone();
        for (player, token) in self.players.iter_mut().zip(&self.tokens) {
            let mut back = Peer::connect(&self.server).await?;
            back.ask(json!({ "type": "resume", "room": room, "token": token }).to_string(), "snapshot")
                .await?;
            let is_whole = back.seq >= player.seq || back.is_finished;
            ensure!(is_whole, Fault(format!("event {} was seen, and is lost", player.seq)));
            *player = back;
        }
        if self.players[0].is_finished { self.begin_again().await } else { Ok(()) }
    }
}

/// Follows a pair of players from room to room. A spectator who is cut off counts as a fault.
pub async fn watch(mut spectator: Peer, mut room: watch::Receiver<String>, tally: Arc<Tally>) {
    let following = async {
        loop {
            while !spectator.is_finished {
                tally.deliveries(spectator.settle().await?);
            }
            if room.changed().await.is_err() {
                return Ok(());
            }
            let code = room.borrow_and_update().clone();
            spectator.leave().await?;
            spectator.watch(&code).await?;
        }
    };
    following.await.unwrap_or_else(|why| tally.fault(&why));
}
