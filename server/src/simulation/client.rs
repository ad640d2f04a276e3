//! Players and spectators who keep coming back until they have seen their match end.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use games::dice::hash;
use protocol::{
    Action, Bytes32, CodeTerms, Create, Direction, Hello, Join, Message, Phase, RaceTerms, Reason, Request,
    RoomCode, Seat, Terms,
};
use rand::RngExt;
use room::Room;
use tokio::time::{sleep, timeout};

use super::checker::{Checker, IntentKind};
use super::faults::Faults;
use super::network::{Line, Network};

/// After this long with no news, a client tries again, or tries something else.
const PATIENCE: Duration = Duration::from_secs(8);

/// What the people at one match share.
pub struct Match {
    terms: Terms,
    invite: OnceCell<RoomCode>,
}

pub struct Client<'a> {
    game: &'a Match,
    /// `None` for a spectator.
    seat: Option<Seat>,
    salt: Option<Bytes32>,
    token: Bytes32,
    /// The `seq` of the first snapshot that came with the token.
    seated_at: Option<u64>,
    view: Option<Room>,
}

impl Match {
    pub fn new(faults: &Faults) -> Self {
        let mut race = RaceTerms::levels(1, faults.pick(&[1, 1, 2]));
        race.turn_seconds = faults.pick(&[0, 0, 5, 20, 90]);
        race.bank_seconds = faults.pick(&[0, 0, 30, 300]);
        let race = Terms::Race(race);
        let code = Terms::Code(CodeTerms::new(2, 2));
        Self { terms: faults.pick(&[race, race, race, code]), invite: OnceCell::new() }
    }

    pub fn clients(&self, faults: &Faults) -> Vec<Client<'_>> {
        let seats = [Some(Seat::A), None, Some(Seat::B)];
        let client = |&seat| {
            let [salt, token] = faults.fork().random::<[[u8; 32]; 2]>().map(Bytes32);
            let salt = faults.pick(&[None, Some(salt)]);
            Client { game: self, seat, salt, token, seated_at: None, view: None }
        };
        seats[..if self.terms.race().is_some() { 3 } else { 2 }].iter().map(client).collect()
    }
}

impl Client<'_> {
    pub fn has_seen_the_end(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.phase == Phase::Finished)
    }

    pub async fn run(&mut self, network: &Network<'_>, faults: &Faults, checker: &RefCell<Checker>) {
        while !self.has_seen_the_end() {
            sleep(faults.up_to(Duration::from_secs(if faults.happens(0.25) { 150 } else { 2 }))).await;
            if let Some((entry_request, kind)) = self.entry_request() {
                let line = network.connect();
                let mut hello = Hello::new("Ada");
                hello.features = Some(room::support::own().features);
                line.send(Request::Hello(hello), None).await;
                self.send(&line, entry_request, kind).await;
                self.play(line, faults, checker).await;
            }
        }
    }

    /// The request that enters the room. `None` while the host has not sent the invite.
    fn entry_request(&self) -> Option<(Request, Option<IntentKind>)> {
        let pledge = self.salt.map(hash);
        Some(match (self.game.invite.get(), self.seat, self.seated_at) {
            (None, Some(Seat::A), _) => (Request::Create(Create::new(self.game.terms, pledge)), None),
            (None, ..) => return None,
            (Some(room), None, _) => (Request::Watch { room: room.to_string() }, None),
            (Some(room), _, None) => {
                (Request::Join(Join::new(room, pledge, Some(self.token))), Some(IntentKind::Join))
            }
            (Some(room), ..) => (Request::Resume { room: room.to_string(), token: self.token.into() }, None),
        })
    }

    async fn play(&mut self, mut line: Line<'_>, faults: &Faults, checker: &RefCell<Checker>) {
        let mut is_in = false;
        while !self.has_seen_the_end() {
            match timeout(PATIENCE, line.receive()).await {
                Ok(Some(Message::Seated { seat, token, .. })) => {
                    assert_eq!(Some(seat), self.seat);
                    self.token = token.parse().unwrap();
                    continue;
                }
                Ok(Some(Message::Snapshot(snapshot))) => {
                    checker.borrow_mut().client_sees(&snapshot, None);
                    let seen = self.view.as_ref().map_or(0, |view| view.seq);
                    assert!(snapshot.seq >= seen, "the room went back from event {seen}");
                    self.game.invite.get_or_init(|| snapshot.room.clone());
                    self.seated_at.get_or_insert(snapshot.seq);
                    self.view = Some(Room::from(*snapshot));
                    is_in = true;
                }
                Ok(Some(Message::Event(event))) => {
                    assert!(is_in, "an event before the snapshot");
                    let view = self.view.as_mut().unwrap();
                    view.apply(&event).unwrap();
                    checker.borrow_mut().client_sees(view, Some(event));
                }
                Ok(Some(Message::Refused(refusal))) => {
                    self.on_refusal(refusal.reason, refusal.phase, checker);
                    continue;
                }
                Ok(None | Some(Message::Left)) => return,
                Ok(Some(_)) => continue,
                Err(_) if is_in => {}
                Err(_) => return,
            }
            // A reloaded page asks for the record just before its move.
            if faults.happens(0.1) {
                line.send(Request::Record, None).await;
            }
            if let Some((request, kind)) = self.choose(faults) {
                self.send(&line, request, kind).await;
                // The session refuses this by itself, and must not do so before the room has answered.
                if faults.happens(0.1) {
                    line.send(Request::Unready, None).await;
                }
            }
        }
    }

    fn on_refusal(&mut self, reason: Reason, phase: Option<Phase>, checker: &RefCell<Checker>) {
        match reason {
            Reason::BadToken => {
                assert_eq!(self.seat, Some(Seat::B), "the host's token was lost");
                // A request that was sent twice is refused twice.
                if let (Some(room), Some(seated_at)) = (self.game.invite.get(), self.seated_at.take()) {
                    checker.borrow_mut().guest_loses_seat(room, seated_at);
                    self.token = hash(self.token);
                }
            }
            Reason::RoomFull if phase == Some(Phase::Finished) => self.seat = None,
            Reason::RoomFull | Reason::Stale | Reason::NotNow | Reason::Unavailable | Reason::ServerFull => {}
            other => panic!("refused as {other:?}"),
        }
    }

    fn choose(&self, faults: &Faults) -> Option<(Request, Option<IntentKind>)> {
        let seat = self.seat?;
        let view = self.view.as_ref()?;
        let after = view.seq.into();
        let terms = self.game.terms;
        let request = match view.awaits(seat) {
            _ if faults.happens(0.02) => return Some((Request::Leave, None)),
            _ if faults.happens(0.002) => return Some((Request::Resign, Some(IntentKind::Resign))),
            Some(Action::Roll) => Request::Roll { after },
            Some(Action::Move) => Request::Move { after, direction: [Direction::Down, Direction::Up][seat] },
            Some(_) => Request::Guess { after, code: [(); 2].map(|()| faults.pick(&[1, 2]).into()).into() },
            None if view.phase == Phase::Agreeing && view.player(seat)?.proposal.is_none() => {
                Request::Agree { terms: terms.into(), salt: self.salt.map(String::from), after: Some(after) }
            }
            None => return faults.happens(0.2).then_some((Request::Claim, Some(IntentKind::Claim))),
        };
        Some((request, Some(IntentKind::Act(view.seq))))
    }

    async fn send(&self, line: &Line<'_>, request: Request, kind: Option<IntentKind>) {
        let intent = kind.and_then(|kind| Some((self.game.invite.get()?.clone(), self.seat?, kind)));
        line.send(request, intent).await;
    }
}
