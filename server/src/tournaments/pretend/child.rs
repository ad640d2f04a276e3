//! A pretend child in one game. It takes its seat as any player does, and knows only what a player is told.

use std::sync::Arc;
use std::time::Duration;

use captain::LADDER;
use protocol::{Action, Bytes32, Message, Moment, Phase, Request, RoomCode, Seat};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use room::Room;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;
use tournament::PlayerId;

use crate::outbox::Delivery;
use crate::referee::{Departure, EnterRequest, Purpose, Registry, ViewerCommand, ViewerHandle};
use crate::socket::Received;

/// The wait before a child sits down, which also spaces its tries at a room that cannot be entered.
const SITTING_DOWN: Duration = Duration::from_secs(1);
/// How many deliveries may wait. A later event is lost, which shows as a gap, and the child sits down afresh.
const UNREAD_DELIVERIES: usize = 256;
/// How many levels of skill there are. Each plays as the captain on that rung.
const SKILLS: u32 = 8;

pub struct Child {
    pub registry: Arc<Registry>,
    pub player: PlayerId,
    pub token: Bytes32,
}

impl Child {
    /// Starts a task that plays in that room. It ends with the game, at any failure, or when the returned sender is
    /// dropped.
    pub fn spawn(self, room: RoomCode) -> oneshot::Sender<()> {
        let (playing, mut called_away) = oneshot::channel();
        self.registry.context.tasks.clone().spawn_until_stopped(async move {
            sleep(SITTING_DOWN).await;
            let (outbox, deliveries) = mpsc::channel(UNREAD_DELIVERIES);
            let purpose = Purpose::Resume { token: Some(self.token) };
            let entering = EnterRequest::by_server(room, purpose, Arc::new(outbox));
            let Ok(mut viewer) = self.registry.enter(entering).await else { return };
            tokio::select! {
                _ = self.play(&mut viewer, deliveries) => {}
                _ = &mut called_away => {}
            }
            viewer.disconnect(Departure::default()).await;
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
            if deliveries.is_empty()
                && let Some(action) = room.awaits(seat)
            {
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
    viewer.send(ViewerCommand::Request(Received::now(request, text))).await;
}

fn choose(room: &Room, skill: u32, rng: &mut StdRng) -> Option<Request> {
    if let Some((terms, mut clues)) = room.terms.code().zip(room.guesses.clone()) {
        // A child with less skill overlooks more of the clues.
        clues.retain(|_| rng.random_ratio(skill + 1 + SKILLS, 2 * SKILLS));
        return Some(Request::guess(room.seq, &solver::casual_guess(terms, &clues, rng)));
    }
    let Moment { terms, race, next } = room.moment()?;
    Some(Request::order(room.seq, LADDER.get(skill as usize)?.choose(terms, &race, &next, rng.random())?))
}
