//! One client's conversation: who it is, which room it is in, and the answer to each request.
//!
//! A session takes one request at a time, so answers keep the order of the requests, and a room never
//! holds more than one request from each of its viewers.

mod strangers;
mod tournament;

use std::sync::Arc;
use std::time::Duration;

use protocol::{Bytes32, Hello, Join, Message, Page, Reason, Refusal, Request, RoomCode, Rules, Seek};
use room::{name, parse_salt, support};
use tungstenite::Utf8Bytes;

use super::Endpoint;
use crate::limits::{Permit, Quota};
use crate::outbox::{Delivery, Outbox};
use crate::referee::{Client, Departure, Failure, Purpose, ViewerCommand, ViewerHandle, parse_code};
use crate::rooms;
use crate::socket::Received;

pub struct Session {
    endpoint: Arc<Endpoint>,
    permit: Permit,
    outbox: Arc<dyn Outbox>,
    client: Option<Box<Client>>,
    viewer: Option<ViewerHandle>,
    tournament: Option<Box<ViewerHandle>>,
}

/// The reply to a request, or `None` if the room gives it.
type Handled = Result<Option<Delivery>, Failure>;

impl Session {
    pub fn new(endpoint: Arc<Endpoint>, permit: Permit, outbox: Arc<dyn Outbox>) -> Self {
        Self { endpoint, permit, outbox, client: None, viewer: None, tournament: None }
    }

    pub fn has_greeted(&self) -> bool {
        self.client.is_some()
    }

    /// The room that the client is in, or else its tournament.
    pub fn room(&self) -> Option<&RoomCode> {
        self.viewer.as_ref().or(self.tournament.as_deref()).map(|viewer| &viewer.code)
    }

    pub async fn handle(&mut self, received: Received) {
        let text = received.text.clone();
        let response = if self.permit.is_from_tunnel() {
            self.answer_from_tunnel(received).await
        } else {
            self.answer(received).await
        };
        match response {
            Ok(None) => {}
            Ok(Some(reply)) => self.outbox.put(&[reply]),
            Err(Failure::Refused(refusal)) if !self.is_better_served_elsewhere(&refusal) => {
                self.refuse(refusal, &text);
            }
            Err(_) => self.outbox.put(&[Delivery::Resync]),
        }
    }

    /// Refuses the request in `text`.
    pub fn refuse(&self, refusal: Refusal, text: &str) {
        self.outbox.put(&[Delivery::refusal(refusal, text, &self.endpoint.context.metrics)]);
    }

    /// Moves to the room that follows this one, as for a rematch, with the same token.
    pub async fn follow(&mut self, code: RoomCode) {
        let viewer = self.viewer.as_ref().filter(|viewer| viewer.code != code);
        let Some(token) = viewer.and_then(|viewer| viewer.token) else { return };
        self.move_to(code, token).await;
    }

    /// Goes to the game that a tournament has for this player.
    pub async fn take_seat(&mut self, code: RoomCode, token: Bytes32) {
        self.permit.spend(Quota::Pairings, 1);
        self.move_to(code, token).await;
    }

    async fn move_to(&mut self, code: RoomCode, token: Bytes32) {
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
            let is_excused = self.endpoint.context.tasks.is_stopping();
            viewer.disconnect(Departure { silent_for, is_excused }).await;
        }
    }

    /// Whether the client should be cut off instead, to try a server that still has the database.
    fn is_better_served_elsewhere(&self, refusal: &Refusal) -> bool {
        refusal.reason == Reason::Unavailable && self.endpoint.context.ownership.is_isolated()
    }

    async fn answer(&mut self, received: Received) -> Handled {
        if let Request::Hello(hello) = &received.request {
            return Ok(Some(self.greet(hello)?.into()));
        }
        let client = self.client.as_deref().ok_or_else(no_hello)?;
        match (&received.request, &mut self.viewer) {
            (Request::Ping, None) => Ok(Some(Message::Pong.into())),
            (Request::Rooms { .. }, _) if self.endpoint.is_invited_only(&self.permit) => {
                Ok(Some(Message::Rooms(Page::default()).into()))
            }
            (Request::Rooms { page }, _) => {
                let page = self.endpoint.context.lobby.page(page.as_deref(), &client.support).await?;
                Ok(Some(Message::Rooms(page).into()))
            }
            (request, _) if tournament::is_about_one(request) => self.answer_about_tournament(received).await,
            (request, Some(_)) if is_entering(request) => {
                Err(not_now("You are in a room already. Leave it first."))
            }
            (Request::Record, Some(viewer)) => {
                let encode = |text| Message::Record { text }.to_json();
                let record = self.endpoint.records.get(&viewer.code, &self.permit, encode).await?;
                Ok(Utf8Bytes::try_from(record).ok().map(Delivery::Text))
            }
            (request, Some(viewer)) => {
                if matches!(request, Request::Rematch { .. } | Request::Reopen { .. }) {
                    self.permit.take(Quota::Rooms)?;
                }
                if *request == Request::Odds {
                    self.permit.take(Quota::Analyses)?;
                }
                let is_leaving = *request == Request::Leave;
                let is_still_there = viewer.send(ViewerCommand::Request(received)).await;
                if is_still_there || !is_leaving {
                    return Ok(None);
                }
                self.viewer = None;
                Ok(Some(Message::Left.into()))
            }
            (_, None) => {
                let has_token = matches!(received.request, Request::Resume { .. });
                let entered = self.enter(received.request).await;
                self.viewer = Some(entered.map_err(|error| self.count_guess(error, has_token))?);
                Ok(None)
            }
        }
    }

    /// Counts a failure to enter towards the limit on wrong codes. Past that limit a token is still tried, but every
    /// refusal becomes `too_fast`, so that none shows which codes are real.
    fn count_guess(&self, error: Failure, has_token: bool) -> Failure {
        match (error, self.permit.check(Quota::WrongCodes)) {
            (Failure::Refused(_), Err(too_fast)) if has_token => too_fast.into(),
            (Failure::Refused(refusal), _) => self.permit.count_if_wrong(refusal).into(),
            (other, _) => other,
        }
    }

    fn greet(&mut self, hello: &Hello) -> Result<Message, Refusal> {
        if self.has_greeted() {
            return Err(Refusal::not_now("You have said hello already."));
        }
        if hello.protocol.whole() != Some(protocol::VERSION) {
            let message = format!("This server speaks protocol {}.", protocol::VERSION);
            return Err(Refusal::new(Reason::UnsupportedProtocol, message));
        }
        // A name that shows nothing is replaced and not refused.
        let name = name::tidy(&hello.name.parse()?).unwrap_or_else(|| name::unnamed(rand::random()));
        let support = support::shared_with(hello);
        self.client = Some(Box::new(Client { name, support, outbox: self.outbox.clone() }));
        if hello.features.is_some() {
            self.outbox.put(&[Message::Supports(support::own()).into()]);
        }
        Ok(Message::Welcome {
            protocol: protocol::VERSION,
            store: Some(self.endpoint.context.store_id),
            internet: self.endpoint.internet_address().map(|address| address.url("http") + "/"),
            invited_only: self.endpoint.is_invited_only(&self.permit).then_some(true),
            temporary: self.endpoint.is_temporary(&self.permit).then_some(true),
        })
    }

    async fn enter(&self, request: Request) -> Result<ViewerHandle, Failure> {
        let client = self.client.as_deref().ok_or_else(no_hello)?;
        let registry = &self.endpoint.registry;
        let seek = async |rules, pledge: Option<String>| {
            self.permit.take(Quota::Rooms)?;
            rooms::quick_match(registry, client, rules, parse_salt(pledge.as_deref())?).await
        };
        let (room, purpose) = match request {
            Request::Create(create) => {
                self.permit.take(Quota::Rooms)?;
                return rooms::create(registry, client, create).await;
            }
            Request::QuickMatch { pledge } => return seek(Rules::Classic, pledge).await,
            Request::Seek(Seek { rules, pledge }) => return seek(rules, pledge).await,
            Request::Join(Join { room, pledge, token, .. }) => {
                self.permit.check(Quota::WrongCodes)?;
                let pledge = parse_salt(pledge.as_deref())?;
                let token = token
                    .as_deref()
                    .map(parse_token)
                    .transpose()?
                    .unwrap_or_else(|| registry.context.random.bytes());
                (room, Purpose::Join { name: client.name.clone(), pledge, token, needs_host: false })
            }
            Request::Watch { room } => {
                self.permit.check(Quota::WrongCodes)?;
                (room, Purpose::Watch)
            }
            // A right token is always let in, so a neighbour's guessing cannot keep a player from a match.
            Request::Resume { room, token } => (room, Purpose::Resume { token: token.parse().ok() }),
            _ => return Err(not_now("You are not in a room.")),
        };
        registry.enter(client.entering(parse_code(&room)?, purpose)).await
    }
}

fn is_entering(request: &Request) -> bool {
    use Request::{Create, Join, QuickMatch, Resume, Seek, Watch};
    matches!(request, Create(_) | QuickMatch { .. } | Seek(_) | Join(_) | Watch { .. } | Resume { .. })
}

fn parse_token(text: &str) -> Result<Bytes32, Refusal> {
    text.parse().map_err(|_| Refusal::new(Reason::BadToken, "A token is 32 bytes as 64 hex digits."))
}

fn no_hello() -> Failure {
    not_now("Say hello first.")
}

fn not_now(message: &str) -> Failure {
    Refusal::not_now(message).into()
}
