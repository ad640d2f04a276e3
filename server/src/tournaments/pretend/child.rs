//! A pretend child in one game. It takes its seat as any player does, and knows only what a player is told.

use std::sync::Arc;
use std::time::Duration;

use captain::LADDER;
use protocol::{Action, Bytes32, CodeTerms, Guess, Message, Order, Phase, Request, RoomCode, Seat};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use room::Room;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;
use tournament::PlayerId;

use crate::clock::now;
use crate::outbox::{Delivery, Outbox};
use crate::referee::{EnterRequest, Purpose, Registry, ViewerCommand, ViewerHandle};
use crate::socket::Received;

/// The wait before a child sits down, which also spaces its tries at a room that cannot be entered.
const SITTING_DOWN: Duration = Duration::from_secs(1);
const UNREAD_DELIVERIES: usize = 256;
/// How many levels of skill there are. Each plays as the captain on that rung.
const SKILLS: u32 = 8;
/// How many codes a child thinks of before it guesses one that does not fit.
const CODES_TRIED: usize = 2000;

pub struct Child {
    pub registry: Arc<Registry>,
    pub player: PlayerId,
    pub token: Bytes32,
}

impl Outbox for mpsc::Sender<Delivery> {
    fn put(&self, deliveries: &[Delivery]) {
        // An event that is lost shows as a gap, and the child sits down afresh.
        deliveries.iter().for_each(|delivery| drop(self.try_send(delivery.clone())));
    }
}

impl Child {
    /// Plays in that room until the game ends, anything goes wrong, or what this gives is dropped.
    pub fn spawn(self, room: RoomCode) -> oneshot::Sender<()> {
        let (playing, mut called_away) = oneshot::channel();
        self.registry.context.tasks.clone().spawn_until_stopped(async move {
            sleep(SITTING_DOWN).await;
            let (outbox, deliveries) = mpsc::channel(UNREAD_DELIVERIES);
            let purpose = Purpose::Resume { token: Some(self.token) };
            let entering =
                EnterRequest { room, purpose, support: room::support::own(), outbox: Arc::new(outbox) };
            let Ok(mut viewer) = self.registry.enter(entering).await else { return };
            tokio::select! {
                _ = self.play(&mut viewer, deliveries) => {}
                _ = &mut called_away => {}
            }
            viewer.disconnect(Duration::ZERO, false).await;
        });
        playing
    }

    async fn play(&self, viewer: &mut ViewerHandle, mut deliveries: mpsc::Receiver<Delivery>) -> Option<()> {
        let mut seat = Seat::A;
        let mut room = loop {
            match read(deliveries.recv().await?)? {
                Message::Seated { seat: own, .. } => seat = own,
                Message::Snapshot(snapshot) => break Room::from(*snapshot),
                _ => {}
            }
        };
        if room.phase == Phase::Agreeing {
            send(viewer, Request::Agree { terms: room.terms.into(), salt: None, after: None }).await;
        }
        while room.result.is_none() {
            if let Some(action) = room.awaits(seat).filter(|_| deliveries.is_empty()) {
                send(viewer, self.think(&room, action).await?).await;
            }
            if let Message::Event(event) = read(deliveries.recv().await?)? {
                room.apply(&event).ok()?;
            }
        }
        Some(())
    }

    /// Chooses what to do, and takes about as long as a quick child.
    async fn think(&self, room: &Room, action: Action) -> Option<Request> {
        let context = &self.registry.context;
        let mut rng = StdRng::seed_from_u64(context.random.seed());
        let millis = match action {
            Action::Roll => 400..700,
            Action::Guess => 3000..8000,
            _ => 600..1600,
        };
        sleep(Duration::from_millis(rng.random_range(millis))).await;
        if action == Action::Roll {
            return Some(Request::Roll { after: room.seq.into() });
        }
        let room = room.clone();
        // The step of 3 keeps the order of skill from being that of the names.
        let skill = self.player * 3 % SKILLS;
        context.compute.run_unhurried(move || choose(&room, skill, &mut rng)).await.ok()?
    }
}

fn read(delivery: Delivery) -> Option<Message> {
    let Delivery::Text(text) = delivery else { return None };
    Message::parse(&text).ok()
}

async fn send(viewer: &mut ViewerHandle, request: Request) {
    let text = request.to_json().into();
    viewer.send(ViewerCommand::Request(Received { request, text, at: now(), reader: None })).await;
}

fn choose(room: &Room, skill: u32, rng: &mut StdRng) -> Option<Request> {
    let after = room.seq.into();
    let number = |value: u8| u64::from(value).into();
    if let Some((terms, clues)) = room.terms.code().zip(room.guesses.as_ref()) {
        let code = guess(terms, clues, skill, rng).into_iter().map(number).collect();
        return Some(Request::Guess { after, code });
    }
    let captain = LADDER.get(skill as usize)?;
    Some(
        match captain.choose(room.terms.race()?, room.race.as_ref()?, room.next.as_ref()?, rng.random())? {
            Order::Sail(direction) => Request::Move { after, direction },
            Order::Launch(square) => Request::Launch { after, target: [square.0, square.1].map(number) },
        },
    )
}

/// A code that fits the clues that the child has in mind. One with less skill overlooks more of them.
fn guess(terms: CodeTerms, clues: &[Guess], skill: u32, rng: &mut StdRng) -> Vec<u8> {
    let in_mind =
        Vec::from_iter(clues.iter().filter(|_| rng.random_ratio(skill + 1 + SKILLS, 2 * SKILLS)).cloned());
    let mut draw = || Vec::from_iter((0..terms.length).map(|_| rng.random_range(1..=terms.symbols)));
    let fitting =
        (0..CODES_TRIED).map(|_| draw()).find(|code| solver::ruled_out_by(&in_mind, code).is_none());
    fitting.unwrap_or_else(draw)
}
