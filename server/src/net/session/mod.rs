//! One client's conversation: who it is, which room it is in, and the answer to each request.
//!
//! A session takes one request at a time, so answers keep the order of the requests, and a room never
//! holds more than one request from each of its viewers.

mod tournament;

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::future::Either;
use protocol::{Bytes32, Hello, Join, Message, Reason, Refusal, Request, RoomCode, Rules};
use room::{name, parse_salt, support};
use tokio::time::{sleep, sleep_until};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::clock::now;
use crate::limits::{Allowance, Permit};
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::ownership::Ownership;
use crate::rooms::{
    Client, Delivery, Outbox, Purpose, Records, Registry, RoomError, ViewerCommand, ViewerHandle, parse_code,
};

/// Refusing costs time too, so a flood is read no faster than this.
const FLOOD_PAUSE: Duration = Duration::from_millis(1);

/// What all sessions share.
pub struct Services {
    pub rooms: Arc<Registry>,
    pub lobby: Arc<Lobby>,
    pub records: Records,
    pub ownership: Arc<Ownership>,
    pub metrics: Arc<Metrics>,
    pub max_rate: u32,
}

pub struct Session {
    services: Arc<Services>,
    permit: Permit,
    outbox: Arc<dyn Outbox>,
    rate: Allowance,
    client: Option<Box<Client>>,
    viewer: Option<ViewerHandle>,
    tournament: Option<Box<ViewerHandle>>,
}

/// The reply, unless the room gives it.
type Answer = Result<Option<Delivery>, RoomError>;

impl Session {
    pub fn new(services: Arc<Services>, permit: Permit, outbox: Arc<dyn Outbox>) -> Self {
        let rate = Allowance::new(services.max_rate, Duration::from_secs(1), now());
        Self { services, permit, outbox, rate, client: None, viewer: None, tournament: None }
    }

    pub fn has_greeted(&self) -> bool {
        self.client.is_some()
    }

    pub async fn handle(&mut self, text: Utf8Bytes, now: Instant) {
        self.wait_for_room().await;
        self.start(text, now).await;
    }

    pub async fn refuse_binary(&mut self, now: Instant) {
        self.wait_for_room().await;
        let not_text = || Refusal::new(Reason::BadMessage, "Requests are text frames.");
        let refusal = self.check_rate(now).err().unwrap_or_else(not_text);
        self.reply(Err(refusal), Utf8Bytes::default()).await;
    }

    /// Waits until the room has answered the last request.
    pub async fn wait_for_room(&mut self) {
        if let Some(viewer) = &mut self.viewer {
            viewer.wait_until_done().await;
        }
    }

    /// Counts a frame that cannot be refused, such as a WebSocket ping. Past the rate it waits its turn.
    pub async fn pace(&mut self, now: Instant) {
        let turn = self.rate.ready_at(now);
        self.rate.spend(1, now);
        if turn > now {
            sleep_until(turn.into()).await;
        }
    }

    /// Moves to the next room with the same token.
    pub async fn follow(&mut self, code: RoomCode) {
        let viewer = self.viewer.as_ref().filter(|viewer| viewer.code != code);
        let Some(token) = viewer.and_then(|viewer| viewer.token) else { return };
        self.take_seat(code, token).await;
    }

    /// Leaves any other room for it.
    pub async fn take_seat(&mut self, code: RoomCode, token: Bytes32) {
        self.leave_room(Duration::ZERO).await;
        match self.enter(Request::Resume { room: code.to_string(), token: token.to_string() }).await {
            Ok(viewer) => self.viewer = Some(viewer),
            Err(_) => self.outbox.put(&[Delivery::Resync]),
        }
    }

    pub async fn disconnect(&mut self, silent_for: Duration) {
        self.leave_tournament().await;
        self.leave_room(silent_for).await;
    }

    pub async fn leave_room(&mut self, silent_for: Duration) {
        if let Some(viewer) = self.viewer.take() {
            viewer.disconnect(silent_for, self.services.rooms.is_stopping()).await;
        }
    }

    /// Whatever is not play is boxed, so that it adds nothing to the memory of a connection.
    fn start(&mut self, text: Utf8Bytes, now: Instant) -> impl Future<Output = ()> {
        match self.check_rate(now).and_then(|()| Request::parse(&text)) {
            Ok(request) if is_play(&request) && self.viewer.is_some() => {
                Either::Left(self.send_to_room(Box::new(ViewerCommand::Request {
                    request,
                    text,
                    received_at: now,
                })))
            }
            request => Either::Right(Box::pin(self.reply(request, text))),
        }
    }

    async fn send_to_room(&mut self, command: Box<ViewerCommand>) {
        if let Some(viewer) = &mut self.viewer {
            viewer.send(command).await;
        }
    }

    fn check_rate(&mut self, now: Instant) -> Result<(), Refusal> {
        self.rate.take(now, "Too many messages. Slow down a little.")
    }

    async fn reply(&mut self, request: Result<Request, Refusal>, text: Utf8Bytes) {
        if request.as_ref().is_err_and(|refusal| refusal.reason == Reason::TooFast) {
            sleep(FLOOD_PAUSE).await;
        }
        let reply = match async { self.answer(request?, &text).await }.await {
            Ok(None) => return,
            Ok(Some(reply)) => reply,
            Err(RoomError::Refused(refusal)) if !self.is_better_served_elsewhere(&refusal) => {
                Delivery::refusal(refusal, &text, &self.services.metrics)
            }
            Err(_) => Delivery::Resync,
        };
        self.outbox.put(&[reply]);
    }

    fn is_better_served_elsewhere(&self, refusal: &Refusal) -> bool {
        refusal.reason == Reason::Unavailable && self.services.ownership.is_isolated()
    }

    async fn answer(&mut self, request: Request, text: &Utf8Bytes) -> Answer {
        if let Request::Hello(hello) = request {
            return Ok(Some(self.greet(&hello)?.into()));
        }
        let client = self.client.as_deref().ok_or_else(no_hello)?;
        match (request, &mut self.viewer) {
            (Request::Ping, None) => Ok(Some(Message::Pong.into())),
            (Request::Rooms { page }, _) => Ok(Some(
                Message::Rooms(self.services.lobby.page(page.as_deref(), &client.support).await?).into(),
            )),
            (request, _) if tournament::is_about_one(&request) => {
                self.answer_about_tournament(request, text).await
            }
            (request, Some(_)) if is_entering(&request) => {
                Err(not_now("You are in a room already. Leave it first."))
            }
            (Request::Record, Some(viewer)) => {
                let encode = |text| Message::Record { text }.to_json();
                let record = self.services.records.get(&viewer.code, &self.permit, encode).await?;
                Ok(Utf8Bytes::try_from(record).ok().map(Delivery::Text))
            }
            (request, Some(viewer)) => {
                if matches!(request, Request::Rematch { .. } | Request::Reopen { .. }) {
                    self.permit.count_room()?;
                }
                let is_leaving = request == Request::Leave;
                viewer
                    .send(Box::new(ViewerCommand::Request {
                        request,
                        text: text.clone(),
                        received_at: now(),
                    }))
                    .await;
                let has_left = !viewer.wait_until_done().await && is_leaving;
                Ok(self.viewer.take_if(|_| has_left).map(|_| Message::Left.into()))
            }
            (request, None) => {
                self.viewer = Some(self.enter(request).await.map_err(|error| self.count_if_wrong(error))?);
                Ok(None)
            }
        }
    }

    fn count_if_wrong(&self, error: RoomError) -> RoomError {
        match error {
            RoomError::Refused(refusal) => self.permit.count_if_wrong(refusal).into(),
            other => other,
        }
    }

    fn greet(&mut self, hello: &Hello) -> Result<Message, Refusal> {
        if self.has_greeted() {
            return Err(Refusal::new(Reason::NotNow, "You have said hello already."));
        }
        if hello.protocol.whole() != Some(protocol::VERSION) {
            let message = format!("This server speaks protocol {}.", protocol::VERSION);
            return Err(Refusal::new(Reason::UnsupportedProtocol, message));
        }
        // A name that shows nothing is replaced and not refused, as released programs may send one.
        let name = name::tidy(&hello.name.parse()?).unwrap_or_else(|| name::unnamed(rand::random()));
        let support = support::shared_with(hello);
        self.client = Some(Box::new(Client { name, support, outbox: self.outbox.clone() }));
        if hello.features.is_some() {
            self.outbox.put(&[Message::Supports(support::own()).into()]);
        }
        Ok(Message::Welcome { protocol: protocol::VERSION })
    }

    async fn enter(&self, request: Request) -> Result<ViewerHandle, RoomError> {
        let (client, rooms) = (self.client.as_deref().ok_or_else(no_hello)?, &self.services.rooms);
        let (room, purpose) = match request {
            Request::Create(create) => {
                self.permit.count_room()?;
                return rooms.create(client, create).await;
            }
            Request::QuickMatch { pledge } => {
                self.permit.count_room()?;
                return rooms.quick_match(client, Rules::Classic, parse_salt(pledge.as_deref())?).await;
            }
            Request::Seek(seek) => {
                self.permit.count_room()?;
                return rooms.quick_match(client, seek.rules, parse_salt(seek.pledge.as_deref())?).await;
            }
            Request::Join(Join { room, pledge, token, .. }) => {
                self.permit.may_try_a_code()?;
                let pledge = parse_salt(pledge.as_deref())?;
                let token =
                    token.as_deref().map(parse_token).transpose()?.unwrap_or_else(|| rooms.new_token());
                (room, Purpose::Join { name: client.name.clone(), pledge, token, needs_host: false })
            }
            Request::Watch { room } => {
                self.permit.may_try_a_code()?;
                (room, Purpose::Watch)
            }
            // A right token is always let in, so a neighbour's guessing cannot keep a player from a match.
            Request::Resume { room, token } => (room, Purpose::Resume { token: token.parse().ok() }),
            _ => return Err(not_now("You are not in a room.")),
        };
        rooms.enter(client.entering(parse_code(&room)?, purpose)).await
    }
}

fn is_play(request: &Request) -> bool {
    matches!(
        request,
        Request::Roll { .. } | Request::Move { .. } | Request::Launch { .. } | Request::Guess { .. }
    )
}

fn is_entering(request: &Request) -> bool {
    use Request::{Create, Join, QuickMatch, Resume, Seek, Watch};
    matches!(request, Create(_) | QuickMatch { .. } | Seek(_) | Join(_) | Watch { .. } | Resume { .. })
}

fn parse_token(text: &str) -> Result<Bytes32, Refusal> {
    text.parse().map_err(|_| Refusal::new(Reason::BadToken, "A token is 32 bytes as 64 hex digits."))
}

fn no_hello() -> RoomError {
    not_now("Say hello first.")
}

fn not_now(message: &str) -> RoomError {
    Refusal::new(Reason::NotNow, message).into()
}
