//! An organiser and players who keep coming back until they have seen the tournament end.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;
use std::time::Duration;

use protocol::{
    Action, Bytes32, Control, CreateTournament, Direction, Enter, Hello, Message, Organise, Phase, Reason,
    Request, RoomCode, Seat, Terms, TournamentPhase,
};
use rand::RngExt;
use room::Room;
use tokio::time::{sleep, timeout};
use tournament::PlayerId;

use crate::simulation::faults::Faults;
use crate::simulation::network::{Line, Network};

const PATIENCE: Duration = Duration::from_secs(8);
/// The longest pause before an action. It keeps the number of games within what the disk allows one run.
const THINKING: Duration = Duration::from_secs(2);

/// What the people in one tournament share.
pub struct Class {
    create: CreateTournament,
    pub code: OnceCell<RoomCode>,
    /// The organiser has decided to end it early.
    is_ending: Cell<bool>,
}

pub struct Organiser<'a> {
    class: &'a Class,
    token: Bytes32,
    has_seen_the_end: bool,
}

pub struct Entrant<'a> {
    class: &'a Class,
    token: Bytes32,
    pub player: Option<PlayerId>,
    /// The points that this player was last told.
    pub points: u32,
    pub rooms: BTreeSet<RoomCode>,
    /// The rooms that this player saw finish before the time was up.
    pub must_count: BTreeSet<RoomCode>,
    pub has_seen_the_end: bool,
}

impl Class {
    pub fn new(terms: Terms, seconds: u64) -> Self {
        Self {
            create: CreateTournament::new("5b", terms, seconds),
            code: OnceCell::new(),
            is_ending: Cell::new(false),
        }
    }
}

async fn connect<'a>(network: &Network<'a>, first: Request) -> Line<'a> {
    let line = network.connect();
    line.send(Request::Hello(Hello::new("Ada")), None).await;
    line.send(first, None).await;
    line
}

impl<'a> Organiser<'a> {
    pub fn new(class: &'a Class) -> Self {
        Self { class, token: Bytes32::default(), has_seen_the_end: false }
    }

    /// Looks in now and then, to start it, to pause it or to end it.
    pub async fn run(&mut self, network: &Network<'_>, faults: &Faults) {
        while !self.has_seen_the_end {
            let action = match () {
                () if faults.happens(0.1) => Control::Pause,
                () if faults.happens(0.05) => Control::End,
                () => Control::Start,
            };
            self.class.is_ending.update(|is_ending| is_ending || action == Control::End);
            let request = self.class.code.get().map_or_else(
                || Request::CreateTournament(self.class.create.clone()),
                |code| Request::Organise(Box::new(Organise::new(code, self.token, action))),
            );
            let mut line = connect(network, request).await;
            while let Ok(Some(message)) = timeout(THINKING, line.receive()).await {
                match message {
                    Message::Organising { tournament, token }
                        if self.class.code.set(tournament.clone()).is_ok() =>
                    {
                        self.token = token.parse().unwrap();
                    }
                    Message::Refused(refusal) => {
                        assert!(matches!(refusal.reason, Reason::NotNow | Reason::Unavailable), "{refusal}");
                        self.has_seen_the_end |= refusal.message.english().contains("ended");
                    }
                    Message::Standings(_) => break,
                    _ => {}
                }
            }
            drop(line);
            sleep(faults.up_to(2 * PATIENCE)).await;
        }
    }
}

impl<'a> Entrant<'a> {
    pub fn new(class: &'a Class, faults: &Faults) -> Self {
        let token = Bytes32(faults.fork().random());
        Self {
            class,
            token,
            player: None,
            points: 0,
            rooms: BTreeSet::new(),
            must_count: BTreeSet::new(),
            has_seen_the_end: false,
        }
    }

    pub async fn run(&mut self, network: &Network<'_>, faults: &Faults) {
        while !self.has_seen_the_end {
            sleep(faults.up_to(Duration::from_secs(if faults.happens(0.2) { 60 } else { 2 }))).await;
            let Some(code) = self.class.code.get() else { continue };
            let enter = if self.player.is_some() { Enter::again } else { Enter::first };
            self.play(connect(network, Request::Enter(enter(code, self.token))).await, faults).await;
        }
    }

    async fn play(&mut self, mut line: Line<'_>, faults: &Faults) {
        let mut seat = Seat::A;
        let mut view = None::<Room>;
        let mut is_in_time = false;
        while !self.has_seen_the_end {
            let Ok(Some(message)) = timeout(PATIENCE, line.receive()).await else { return };
            match message {
                Message::Entered { player, .. } => assert_eq!(*self.player.get_or_insert(player), player),
                Message::Seated { room, seat: given, .. } => {
                    seat = given;
                    view = None;
                    self.rooms.insert(room);
                    // Children wander off even when nothing else goes wrong.
                    if faults.up_to(Duration::from_millis(10)).as_millis() == 1 {
                        drop(line);
                        return sleep(faults.up_to(Duration::from_secs(60))).await;
                    }
                    continue;
                }
                Message::Snapshot(snapshot) => view = Some(Room::from(*snapshot)),
                Message::Event(event) => {
                    view.as_mut().expect("an event before the snapshot").apply(&event).unwrap()
                }
                Message::Standings(standings) => {
                    let own = standings
                        .players
                        .iter()
                        .find(|row| Some(row.player) == self.player)
                        .expect("a place was lost");
                    is_in_time = standings.seconds_left > Some(0);
                    assert!(own.points >= self.points, "points that were told are lost");
                    self.points = own.points;
                    self.has_seen_the_end = standings.phase == TournamentPhase::Finished;
                    continue;
                }
                Message::Refused(refusal) => {
                    assert!(
                        matches!(refusal.reason, Reason::NotNow | Reason::Stale | Reason::Unavailable),
                        "{refusal}"
                    );
                    self.has_seen_the_end =
                        self.player.is_none() && refusal.message.english().contains("ended");
                    continue;
                }
                _ => continue,
            }
            is_in_time &= !self.class.is_ending.get();
            let finished = view.as_ref().filter(|view| is_in_time && view.phase == Phase::Finished);
            self.must_count.extend(finished.map(|view| view.room.clone()));
            if let Some(request) = choose(view.as_ref(), seat, faults) {
                sleep(faults.up_to(THINKING)).await;
                line.send(request, None).await;
            }
        }
    }
}

fn choose(view: Option<&Room>, seat: Seat, faults: &Faults) -> Option<Request> {
    let Some(view) = view.filter(|view| view.phase != Phase::Finished) else {
        return Some(Request::Ready { pledge: None });
    };
    let after = view.seq.into();
    Some(match view.awaits(seat) {
        Some(_) if faults.happens(0.02) => Request::Resign,
        Some(Action::Roll) => Request::Roll { after },
        Some(Action::Move) => Request::Move { after, direction: [Direction::Down, Direction::Up][seat] },
        Some(_) => Request::Guess { after, code: [(); 2].map(|()| faults.pick(&[1, 2]).into()).into() },
        None if view.phase == Phase::Agreeing && view.player(seat)?.proposal.is_none() => {
            Request::Agree { terms: view.terms.into(), salt: None, after: None }
        }
        None => return None,
    })
}
