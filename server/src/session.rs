//! One client's conversation: who it is, which room it is in, and the answer to each request.
//!
//! A session takes one request at a time, so answers keep the order of the requests, and a room never
//! holds more than one request from each of its viewers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use protocol::{Bytes32, Hello, Join, Message, Reason, Refusal, Request, RoomCode, Rules};
use room::parse_salt;
use tokio::time::sleep_until;

use crate::founding::{self, Greeting};
use crate::gate::{Allowance, Pass, too_fast_unless};
use crate::lobby::{Lobby, parse_code};
use crate::now;
use crate::referee::{Delivery, Entrance, Purpose, Setback, Visit};
use crate::saved::classic_only;

/// Refusing costs time too, so a flood is read no faster than this.
const FLOOD_PAUSE: Duration = Duration::from_millis(1);

pub struct Session {
    lobby: Arc<Lobby>,
    pass: Pass,
    rate: Allowance,
    greeting: Option<Greeting>,
    visit: Option<Visit>,
}

/// The reply, unless the room has already put the answer among the deliveries.
type Answer = Result<Option<Message>, Setback>;

impl Session {
    pub fn new(lobby: Arc<Lobby>, pass: Pass) -> Self {
        let rate = Allowance::new(lobby.config.max_rate, Duration::from_secs(1), now());
        Self { lobby, pass, rate, greeting: None, visit: None }
    }

    pub fn has_greeted(&self) -> bool {
        self.greeting.is_some()
    }

    /// Waits for whatever the room sends next. Nothing is lost if this is cancelled.
    pub async fn deliveries(&mut self) -> Vec<Delivery> {
        match &mut self.visit {
            Some(visit) => visit.deliveries().await,
            None => std::future::pending().await,
        }
    }

    /// Everything that is due to the client, up to and including the answer to this request.
    pub async fn handle(&mut self, text: &str, now: Instant) -> Vec<Delivery> {
        let answer = self.answer(text, now).await;
        let mut batch = self.visit.as_mut().map(Visit::ready_deliveries).unwrap_or_default();
        if matches!(answer, Ok(Some(Message::Left))) {
            self.visit = None;
            batch.retain(|delivery| matches!(delivery, Delivery::Text(_)));
        }
        batch.extend(match answer {
            Ok(reply) => reply.map(Delivery::from),
            Err(Setback::Refused(refusal)) => Some(Message::Refused(refusal.answering(text)).into()),
            Err(Setback::FateUnknown | Setback::RoomClosed) => Some(Delivery::Resync),
        });
        batch
    }

    pub fn refuse_binary(&mut self, now: Instant) -> Delivery {
        let refusal = self.check_rate(now).err();
        let not_text = || Refusal::new(Reason::BadMessage, "Requests are text frames.");
        Message::Refused(refusal.unwrap_or_else(not_text)).into()
    }

    /// Counts a frame that cannot be refused, such as a WebSocket ping. Past the rate it waits its turn.
    pub async fn pace(&mut self, now: Instant) {
        let turn = self.rate.ready_at(now);
        self.rate.spend(1, now);
        if turn > now {
            Box::pin(sleep_until(turn.into())).await;
        }
    }

    /// Moves to a rematch with the same token. Returns what to tell the client if that fails.
    pub async fn follow(&mut self, code: RoomCode) -> Option<Delivery> {
        let token = self.visit.as_ref().filter(|visit| visit.code != code)?.token?.to_string();
        self.depart(Duration::ZERO).await;
        self.visit = self.enter(Request::Resume { room: code.to_string(), token }).await.ok();
        self.visit.is_none().then_some(Delivery::Resync)
    }

    pub async fn depart(&mut self, silent_for: Duration) {
        if let Some(visit) = self.visit.take() {
            visit.depart(silent_for).await;
        }
    }

    fn check_rate(&mut self, now: Instant) -> Result<(), Refusal> {
        too_fast_unless(self.rate.try_spend(now), "Too many messages. Slow down a little.")
    }

    async fn answer(&mut self, text: &str, now: Instant) -> Answer {
        if let Err(too_fast) = self.check_rate(now) {
            Box::pin(sleep_until((now + FLOOD_PAUSE).into())).await;
            return Err(too_fast.into());
        }
        match (Request::parse(text)?, &mut self.visit) {
            (Request::Hello(hello), _) => Ok(Some(self.greet(hello)?)),
            _ if self.greeting.is_none() => Err(not_now("Say hello first.")),
            (Request::Ping, _) => Ok(Some(Message::Pong)),
            (Request::Rooms { page }, _) => {
                Ok(Some(Message::Rooms(self.lobby.directory.page(page.as_deref())?)))
            }
            (
                Request::Create(_)
                | Request::QuickMatch { .. }
                | Request::Join(_)
                | Request::Watch { .. }
                | Request::Resume { .. },
                Some(_),
            ) => Err(not_now("You are in a room already. Leave it first.")),
            // What is rare is boxed, so that it adds nothing to the cost of every request.
            (Request::Record, Some(visit)) => {
                let text = Box::pin(self.lobby.record(&visit.code, &self.pass)).await?;
                Ok(Some(Message::Record { text }))
            }
            (request, Some(visit)) => {
                if matches!(request, Request::Rematch { .. }) {
                    self.pass.may_work()?;
                }
                let reply = (request == Request::Leave).then_some(Message::Left);
                visit.ask(request).await.map(|()| reply)
            }
            (request, None) => {
                let entered = Box::pin(self.enter(request)).await;
                self.visit = Some(entered.map_err(|setback| match setback {
                    Setback::Refused(refusal) => self.pass.count_if_wrong(refusal).into(),
                    other => other,
                })?);
                Ok(None)
            }
        }
    }

    fn greet(&mut self, hello: Hello) -> Result<Message, Refusal> {
        if self.has_greeted() {
            return Err(Refusal::new(Reason::NotNow, "You have said hello already."));
        }
        if hello.protocol.whole() != Some(protocol::VERSION) {
            let message = format!("This server speaks protocol {}.", protocol::VERSION);
            return Err(Refusal::new(Reason::UnsupportedProtocol, message));
        }
        let mut rules = hello.rules.unwrap_or_else(classic_only);
        rules = [Rules::Classic, Rules::Missiles].into_iter().filter(|known| rules.contains(known)).collect();
        self.greeting = Some(Greeting { name: hello.name.parse()?, rules });
        Ok(Message::Welcome { protocol: protocol::VERSION })
    }

    async fn enter(&self, request: Request) -> Result<Visit, Setback> {
        let who = self.greeting.as_ref().ok_or_else(|| not_now("Say hello first."))?;
        let (room, purpose) = match request {
            Request::Create(create) => {
                self.pass.may_work()?;
                return founding::create(&self.lobby, who, create).await;
            }
            Request::QuickMatch { pledge } => {
                self.pass.may_work()?;
                return founding::quick_match(&self.lobby, who, parse_salt(pledge.as_deref())?).await;
            }
            Request::Join(Join { room, pledge, token, .. }) => {
                self.pass.may_try_a_code()?;
                let pledge = parse_salt(pledge.as_deref())?;
                let token =
                    token.as_deref().map(parse_token).transpose()?.unwrap_or_else(|| self.lobby.draw());
                (room, Purpose::Join { name: who.name.clone(), pledge, token, needs_host: false })
            }
            Request::Watch { room } => {
                self.pass.may_try_a_code()?;
                (room, Purpose::Watch)
            }
            // A right token is always let in, so a neighbour's guessing cannot keep a player from a match.
            Request::Resume { room, token } => (room, Purpose::Resume { token: token.parse().ok() }),
            _ => return Err(not_now("You are not in a room.")),
        };
        self.lobby.enter(&parse_code(&room)?, Entrance { purpose, rules: who.rules.clone() }).await
    }
}

fn parse_token(text: &str) -> Result<Bytes32, Refusal> {
    text.parse().map_err(|_| Refusal::new(Reason::BadToken, "A token is 32 bytes as 64 hex digits."))
}

fn not_now(message: &str) -> Setback {
    Refusal::new(Reason::NotNow, message).into()
}
