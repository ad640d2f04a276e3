//! What all connections share, and the way from a code to its room's task.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use games::dice::Secret;
use protocol::{Bytes32, Message, Reason, Refusal, RoomCode};
use rand::RngExt;
use rand::rngs::StdRng;
use tokio::sync::watch;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::directory::Directory;
use crate::gate::{Gate, Pass};
use crate::metrics::Metrics;
use crate::outlet::Delivery;
use crate::peers::Peers;
use crate::referee::{self, Door, Entrance, Setback, Visit};
use crate::saved::Opening;
use crate::store::{self, Store};
use crate::tenure::Tenure;
use crate::{Config, now, saved};

/// No vowels, so no words, and no pair that is easily mistaken in print.
const CODE_ALPHABET: &[u8] = b"BCDFGHJKLMNPQRTVWX234679";
const CODE_LENGTH: usize = 6;
/// A room can close just as someone knocks, and a new code can be taken. Neither happens often in a row.
pub const TRIES: usize = 5;
/// A server that has died loses its rooms in less than this, so a visitor waits it out.
const HANDOVER_LIMIT: Duration = Duration::from_millis(4500);
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(100);
/// A record counts as one more piece of work for each of these.
const RECORD_WORK_BYTES: usize = 128 << 10;

pub struct Lobby {
    pub config: Config,
    pub store: Store,
    pub gate: Arc<Gate>,
    pub directory: Directory,
    pub peers: Peers,
    pub tenure: watch::Sender<Tenure>,
    pub metrics: Metrics,
    pub matchmaking: tokio::sync::Mutex<()>,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    awake: Mutex<HashMap<RoomCode, Door>>,
    rng: Mutex<StdRng>,
}

impl Lobby {
    pub fn new(config: Config, store: Store, directory: Directory, rng: StdRng) -> Self {
        let (peers, metrics, matchmaking, tasks, awake) = Default::default();
        let stopping = CancellationToken::new();
        Self {
            tenure: watch::Sender::new(Tenure {
                server: 0,
                sure_until: None,
                is_stranded: false,
                spell: stopping.child_token(),
            }),
            peers,
            metrics,
            gate: Gate::new(&config),
            config,
            store,
            directory,
            matchmaking,
            tasks,
            stopping,
            awake,
            rng: Mutex::new(rng),
        }
    }

    pub fn spawn_until_stopped(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    /// Refuses while another server may have taken this one's rooms, as when the database is away.
    pub fn check_tenure(&self) -> Result<(), Refusal> {
        if self.tenure.borrow().is_sure() { Ok(()) } else { Err(store::unwritable()) }
    }

    pub fn is_stranded(&self) -> bool {
        self.tenure.borrow().is_stranded
    }

    /// `None` if the rooms that `server` loaded must end.
    pub fn next_spell(&self, server: i64) -> Option<CancellationToken> {
        let tenure = self.tenure.borrow();
        (tenure.server == server && !tenure.is_stranded && !self.stopping.is_cancelled())
            .then(|| tenure.spell.clone())
    }

    /// The answer to the request in `text`.
    pub fn refuse(&self, refusal: Refusal, text: &str) -> Delivery {
        self.metrics.count(&refusal);
        Message::Refused(refusal.answering(text)).into()
    }

    pub fn report_metrics(&self) -> String {
        self.metrics.connections.set(self.gate.connections().into());
        self.metrics.rooms.set(self.awake().len() as i64);
        self.metrics.to_text()
    }

    pub fn draw(&self) -> Bytes32 {
        Bytes32(self.rng.lock().unwrap_or_else(PoisonError::into_inner).random())
    }

    /// Makes a room and lets its maker in.
    pub async fn create(
        self: &Arc<Self>,
        opening: &Opening,
        entrance: impl Fn(RoomCode) -> Entrance,
    ) -> Result<Visit, Setback> {
        for _ in 0..TRIES {
            let code = self.draw_code()?;
            let Some(door) = self.found(&code, opening.lines(&code, &Secret::new(self.draw())))? else {
                continue;
            };
            match door.enter(entrance(code)).await {
                Err(Setback::RoomClosed) => {}
                outcome => return outcome,
            }
        }
        Err(Setback::RoomClosed)
    }

    /// Finds the room on whichever server has it.
    pub async fn enter(self: &Arc<Self>, entrance: Entrance) -> Result<Visit, Setback> {
        let give_up_at = now() + HANDOVER_LIMIT;
        while now() < give_up_at {
            let peer = match self.enter_here(entrance.clone()).await {
                Err(Setback::Elsewhere(peer)) => peer,
                outcome => return outcome,
            };
            match self.peers.door_to(peer, self).enter(entrance.clone()).await {
                Err(Setback::RoomClosed) if !self.stopping.is_cancelled() => sleep(LOOK_AGAIN_AFTER).await,
                outcome => return outcome,
            }
        }
        Err(Refusal::new(Reason::Unavailable, "The server of that game does not answer. Try again soon.")
            .into())
    }

    pub async fn enter_here(self: &Arc<Self>, entrance: Entrance) -> Result<Visit, Setback> {
        for _ in 0..TRIES {
            match self.open(&entrance.room)?.enter(entrance.clone()).await {
                Err(Setback::RoomClosed) => {}
                outcome => return outcome,
            }
        }
        Err(Setback::RoomClosed)
    }

    /// The room's task calls this last, when nothing of its own is still on the way to the store.
    pub fn forget(&self, code: &RoomCode) {
        self.awake().remove(code);
    }

    pub async fn record(&self, code: &RoomCode, pass: &Pass) -> Result<String, Refusal> {
        pass.may_work()?;
        let record = saved::record(&self.store.read(code).await?);
        pass.count_extra_work((record.len() / RECORD_WORK_BYTES) as u32);
        if record.len() > self.config.max_record {
            return Err(Refusal::new(Reason::NotNow, "That record is larger than this server hands out."));
        }
        Ok(record)
    }

    pub async fn tidy(self: &Arc<Self>) {
        self.gate.tidy(now());
        let lobby = self.clone();
        self.store.tidy(Box::new(move |code| lobby.awake().contains_key(code))).await;
    }

    /// The task loads its own room while visitors queue at its door, so a room is loaded once at a time.
    fn open(self: &Arc<Self>, code: &RoomCode) -> Result<Door, Refusal> {
        let mut awake = self.awake();
        if let Some(door) = awake.get(code) {
            return Ok(door.clone());
        }
        // Matches that exist may go on after new ones are refused.
        if awake.len() / 2 >= self.config.max_rooms.max(1) as usize {
            return Err(server_full());
        }
        Ok(awake.entry(code.clone()).or_insert_with(|| referee::spawn(self, code.clone(), None)).clone())
    }

    /// Starts the task of a new room, unless its code is in use.
    fn found(self: &Arc<Self>, code: &RoomCode, opening: String) -> Result<Option<Door>, Refusal> {
        let mut awake = self.awake();
        if awake.len() >= self.config.max_rooms as usize {
            return Err(server_full());
        }
        if awake.contains_key(code) {
            return Ok(None);
        }
        let door = referee::spawn(self, code.clone(), Some(opening));
        awake.insert(code.clone(), door.clone());
        Ok(Some(door))
    }

    pub fn draw_code(&self) -> Result<RoomCode, Refusal> {
        let mut rng = self.rng.lock().unwrap_or_else(PoisonError::into_inner);
        let letter = |_| char::from(CODE_ALPHABET[rng.random_range(..CODE_ALPHABET.len())]);
        parse_code(&(0..CODE_LENGTH).map(letter).collect::<String>())
    }

    fn awake(&self) -> MutexGuard<'_, HashMap<RoomCode, Door>> {
        self.awake.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn parse_code(text: &str) -> Result<RoomCode, Refusal> {
    text.parse().map_err(|_| no_such_room())
}

/// The code, if it is one that this server could have drawn.
pub fn as_drawn(text: &str) -> Option<RoomCode> {
    let is_drawn =
        |code: &str| code.len() == CODE_LENGTH && code.bytes().all(|it| CODE_ALPHABET.contains(&it));
    text.parse().ok().filter(|code: &RoomCode| is_drawn(code.as_str()))
}

pub fn no_such_room() -> Refusal {
    Refusal::new(Reason::NoSuchRoom, "No game has that code. Check it with whoever invited you.")
}

pub fn server_full() -> Refusal {
    Refusal::new(Reason::ServerFull, "The server has no space for another game. Try again soon.")
}
