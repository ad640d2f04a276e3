//! One client's conversation: who it is, which room it is in, and the answer to each request.
//!
//! A session takes one request at a time, so answers keep the order of the requests, and a room never
//! holds more than one request from each of its viewers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::future::Either;
use protocol::{Bytes32, Hello, Join, Message, Reason, Refusal, Request, RoomCode, Rules};
use room::parse_salt;
use tokio::time::{sleep, sleep_until};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::founding::{self, Client};
use crate::gate::{Allowance, Pass, too_fast_unless};
use crate::lobby::{Lobby, parse_code};
use crate::now;
use crate::outlet::{Delivery, Outlet};
use crate::referee::{Errand, Purpose, Setback, Visit};
use crate::saved::classic_only;

/// Refusing costs time too, so a flood is read no faster than this.
const FLOOD_PAUSE: Duration = Duration::from_millis(1);

pub struct Session {
    lobby: Arc<Lobby>,
    pass: Pass,
    outlet: Arc<dyn Outlet>,
    rate: Allowance,
    client: Option<Box<Client>>,
    visit: Option<Visit>,
}

/// The reply, unless the room gives it.
type Answer = Result<Option<Message>, Setback>;

impl Session {
    pub fn new(lobby: Arc<Lobby>, pass: Pass, outlet: Arc<dyn Outlet>) -> Self {
        let rate = Allowance::new(lobby.config.max_rate, Duration::from_secs(1), now());
        Self { lobby, pass, outlet, rate, client: None, visit: None }
    }

    pub fn has_greeted(&self) -> bool {
        self.client.is_some()
    }

    pub async fn handle(&mut self, text: Utf8Bytes, now: Instant) {
        self.settle().await;
        self.start(text, now).await;
    }

    /// Whatever is not play is boxed, so that it adds nothing to the memory of a connection.
    fn start(&mut self, text: Utf8Bytes, now: Instant) -> impl Future<Output = ()> {
        match self.check_rate(now).and_then(|()| Request::parse(&text)) {
            Ok(request) if is_play(&request) && self.visit.is_some() => {
                Either::Left(self.pass_on(Box::new(Errand::Ask { request, text, heard_at: now })))
            }
            request => Either::Right(Box::pin(self.reply(request, text))),
        }
    }

    async fn pass_on(&mut self, errand: Box<Errand>) {
        if let Some(visit) = &mut self.visit {
            visit.send(errand).await;
        }
    }

    pub async fn refuse_binary(&mut self, now: Instant) {
        self.settle().await;
        let not_text = || Refusal::new(Reason::BadMessage, "Requests are text frames.");
        let refusal = self.check_rate(now).err().unwrap_or_else(not_text);
        self.reply(Err(refusal), Utf8Bytes::default()).await;
    }

    /// Waits until the room has answered the last request.
    pub async fn settle(&mut self) {
        if let Some(visit) = &mut self.visit {
            visit.settle().await;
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

    /// Moves to a rematch with the same token.
    pub async fn follow(&mut self, code: RoomCode) {
        let visit = self.visit.as_ref().filter(|visit| visit.code != code);
        let Some(token) = visit.and_then(|visit| visit.token) else { return };
        self.depart(Duration::ZERO).await;
        match self.enter(Request::Resume { room: code.to_string(), token: token.to_string() }).await {
            Ok(visit) => self.visit = Some(visit),
            Err(_) => self.outlet.put(&[Delivery::Resync]),
        }
    }

    pub async fn depart(&mut self, silent_for: Duration) {
        if let Some(visit) = self.visit.take() {
            visit.depart(silent_for, self.lobby.stopping.is_cancelled()).await;
        }
    }

    fn check_rate(&mut self, now: Instant) -> Result<(), Refusal> {
        too_fast_unless(self.rate.try_spend(now), "Too many messages. Slow down a little.")
    }

    async fn reply(&mut self, request: Result<Request, Refusal>, text: Utf8Bytes) {
        if request.as_ref().is_err_and(|refusal| refusal.reason == Reason::TooFast) {
            sleep(FLOOD_PAUSE).await;
        }
        let reply = match async { self.answer(request?, &text).await }.await {
            Ok(None) => return,
            Ok(Some(reply)) => reply.into(),
            Err(Setback::Refused(refusal))
                if refusal.reason == Reason::Unavailable && self.lobby.is_stranded() =>
            {
                Delivery::Resync
            }
            Err(Setback::Refused(refusal)) => self.lobby.refuse(refusal, &text),
            Err(Setback::FateUnknown | Setback::RoomClosed | Setback::Elsewhere(_)) => Delivery::Resync,
        };
        self.outlet.put(&[reply]);
    }

    async fn answer(&mut self, request: Request, text: &Utf8Bytes) -> Answer {
        match (request, &mut self.visit) {
            (Request::Hello(hello), _) => Ok(Some(self.greet(hello)?)),
            _ if self.client.is_none() => Err(not_now("Say hello first.")),
            (Request::Ping, None) => Ok(Some(Message::Pong)),
            (Request::Rooms { page }, _) => {
                Ok(Some(Message::Rooms(self.lobby.directory.page(page.as_deref()).await?)))
            }
            (
                Request::Create(_)
                | Request::QuickMatch { .. }
                | Request::Join(_)
                | Request::Watch { .. }
                | Request::Resume { .. },
                Some(_),
            ) => Err(not_now("You are in a room already. Leave it first.")),
            (Request::Record, Some(visit)) => {
                let text = self.lobby.record(&visit.code, &self.pass).await?;
                Ok(Some(Message::Record { text }))
            }
            (request, Some(visit)) => {
                if matches!(request, Request::Rematch { .. }) {
                    self.pass.may_work()?;
                }
                let is_leaving = request == Request::Leave;
                visit.send(Box::new(Errand::Ask { request, text: text.clone(), heard_at: now() })).await;
                let has_left = !visit.settle().await && is_leaving;
                Ok(self.visit.take_if(|_| has_left).map(|_| Message::Left))
            }
            (request, None) => {
                let entered = self.enter(request).await;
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
        self.client =
            Some(Box::new(Client { name: hello.name.parse()?, rules, outlet: self.outlet.clone() }));
        Ok(Message::Welcome { protocol: protocol::VERSION })
    }

    async fn enter(&self, request: Request) -> Result<Visit, Setback> {
        let who = self.client.as_deref().ok_or_else(|| not_now("Say hello first."))?;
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
        self.lobby.enter(who.entrance(parse_code(&room)?, purpose)).await
    }
}

fn is_play(request: &Request) -> bool {
    matches!(
        request,
        Request::Roll { .. } | Request::Move { .. } | Request::Launch { .. } | Request::Guess { .. }
    )
}

fn parse_token(text: &str) -> Result<Bytes32, Refusal> {
    text.parse().map_err(|_| Refusal::new(Reason::BadToken, "A token is 32 bytes as 64 hex digits."))
}

fn not_now(message: &str) -> Setback {
    Refusal::new(Reason::NotNow, message).into()
}
