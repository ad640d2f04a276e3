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

use super::network::{Network, Wire};
use super::weather::Weather;
use super::witness::{Doing, Witness};

/// After this long with no news, a client tries again, or tries something else.
const PATIENCE: Duration = Duration::from_secs(8);

/// What the people at one match share.
pub struct Table {
    terms: Terms,
    invite: OnceCell<RoomCode>,
}

pub struct Client<'a> {
    table: &'a Table,
    /// `None` for a spectator.
    seat: Option<Seat>,
    salt: Option<Bytes32>,
    token: Bytes32,
    /// The `seq` of the first snapshot that came with the token.
    seated_at: Option<u64>,
    view: Option<Room>,
}

impl Table {
    pub fn new(weather: &Weather) -> Self {
        let mut race = RaceTerms::levels(1, weather.pick(&[1, 1, 2]));
        race.turn_seconds = weather.pick(&[0, 0, 5, 20, 90]);
        let (race, code) = (Terms::Race(race), Terms::Code(CodeTerms::new(2, 2)));
        Self { terms: weather.pick(&[race, race, race, code]), invite: OnceCell::new() }
    }

    pub fn clients(&self, weather: &Weather) -> Vec<Client<'_>> {
        let seats = [Some(Seat::A), None, Some(Seat::B)];
        let client = |&seat| {
            let [salt, token] = weather.fork().random::<[[u8; 32]; 2]>().map(Bytes32);
            let salt = weather.pick(&[None, Some(salt)]);
            Client { table: self, seat, salt, token, seated_at: None, view: None }
        };
        seats[..if self.terms.race().is_some() { 3 } else { 2 }].iter().map(client).collect()
    }
}

impl Client<'_> {
    pub fn has_seen_the_end(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.phase == Phase::Finished)
    }

    pub async fn attend(&mut self, network: &Network<'_>, weather: &Weather, witness: &RefCell<Witness>) {
        while !self.has_seen_the_end() {
            sleep(weather.up_to(Duration::from_secs(if weather.strikes(0.25) { 150 } else { 2 }))).await;
            if let Some((entrance, doing)) = self.entrance() {
                let wire = network.connect();
                wire.send(Request::Hello(Hello::new("Ada")), None).await;
                self.send(&wire, entrance, doing).await;
                self.visit(wire, weather, witness).await;
            }
        }
    }

    /// `None` while the host has not sent the invite.
    fn entrance(&self) -> Option<(Request, Option<Doing>)> {
        let pledge = self.salt.map(hash);
        Some(match (self.table.invite.get(), self.seat, self.seated_at) {
            (None, Some(Seat::A), _) => (Request::Create(Create::new(self.table.terms, pledge)), None),
            (None, ..) => return None,
            (Some(room), None, _) => (Request::Watch { room: room.to_string() }, None),
            (Some(room), _, None) => {
                (Request::Join(Join::new(room, pledge, Some(self.token))), Some(Doing::Join))
            }
            (Some(room), ..) => (Request::Resume { room: room.to_string(), token: self.token.into() }, None),
        })
    }

    async fn visit(&mut self, mut wire: Wire<'_>, weather: &Weather, witness: &RefCell<Witness>) {
        let mut is_in = false;
        while !self.has_seen_the_end() {
            match timeout(PATIENCE, wire.receive()).await {
                Ok(Some(Message::Seated { seat, token, .. })) => {
                    assert_eq!(Some(seat), self.seat);
                    self.token = token.parse().unwrap();
                    continue;
                }
                Ok(Some(Message::Snapshot(snapshot))) => {
                    witness.borrow_mut().client_sees(&snapshot, None);
                    let seen = self.view.as_ref().map_or(0, |view| view.seq);
                    assert!(snapshot.seq >= seen, "the room went back from event {seen}");
                    self.table.invite.get_or_init(|| snapshot.room.clone());
                    self.seated_at.get_or_insert(snapshot.seq);
                    (self.view, is_in) = (Some(Room::from(*snapshot)), true);
                }
                Ok(Some(Message::Event(event))) => {
                    let view = self.view.as_mut().filter(|_| is_in).expect("an event before the snapshot");
                    view.apply(&event).unwrap();
                    witness.borrow_mut().client_sees(view, Some(event));
                }
                Ok(Some(Message::Refused(refusal))) => {
                    self.hear_refusal(refusal.reason, refusal.phase, witness);
                    continue;
                }
                Ok(None | Some(Message::Left)) => return,
                Ok(Some(_)) => continue,
                Err(_) if is_in => {}
                Err(_) => return,
            }
            if let Some((request, doing)) = self.choose(weather) {
                self.send(&wire, request, doing).await;
            }
        }
    }

    fn hear_refusal(&mut self, reason: Reason, phase: Option<Phase>, witness: &RefCell<Witness>) {
        match reason {
            Reason::BadToken => {
                assert_eq!(self.seat, Some(Seat::B), "the host's token was lost");
                // A request that was sent twice is refused twice.
                if let (Some(room), Some(seated_at)) = (self.table.invite.get(), self.seated_at.take()) {
                    witness.borrow_mut().guest_loses_seat(room, seated_at);
                    self.token = hash(self.token);
                }
            }
            Reason::RoomFull if phase == Some(Phase::Finished) => self.seat = None,
            Reason::RoomFull | Reason::Stale | Reason::NotNow | Reason::Unavailable => {}
            other => panic!("refused as {other:?}"),
        }
    }

    fn choose(&self, weather: &Weather) -> Option<(Request, Option<Doing>)> {
        let (seat, view) = (self.seat?, self.view.as_ref()?);
        let (after, terms) = (view.seq.into(), self.table.terms);
        let request = match view.awaits(seat) {
            _ if weather.strikes(0.02) => return Some((Request::Leave, None)),
            _ if weather.strikes(0.002) => return Some((Request::Resign, Some(Doing::Resign))),
            Some(Action::Roll) => Request::Roll { after },
            Some(Action::Move) => Request::Move { after, direction: [Direction::Down, Direction::Up][seat] },
            Some(_) => Request::Guess { after, code: [(); 2].map(|()| weather.pick(&[1, 2]).into()).into() },
            None if view.phase == Phase::Agreeing && view.player(seat)?.proposal.is_none() => {
                Request::Agree { terms: terms.into(), salt: self.salt.map(String::from), after: Some(after) }
            }
            None => return weather.strikes(0.2).then_some((Request::Claim, Some(Doing::Claim))),
        };
        Some((request, Some(Doing::Act(view.seq))))
    }

    async fn send(&self, wire: &Wire<'_>, request: Request, doing: Option<Doing>) {
        let deed = doing.and_then(|doing| Some((self.table.invite.get()?.clone(), self.seat?, doing)));
        wire.send(request, deed).await;
    }
}
