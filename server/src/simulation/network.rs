//! Connections to real sessions. Like TCP they keep order, but they lag and break, and requests come twice.

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use protocol::{Message, Request};
use room::SILENCE_LIMIT;
use tokio::time::sleep;

use super::weather::Weather;
use super::witness::{Deed, Witness};
use crate::lobby::Lobby;
use crate::now;
use crate::outlet::{Delivery, Outlet};
use crate::session::Session;

pub struct Network<'a> {
    weather: &'a Weather,
    calls: UnboundedSender<Call>,
}

/// The client's end of a connection. Dropping it loses whatever is still on the way to the client.
pub struct Wire<'a> {
    weather: &'a Weather,
    requests: UnboundedSender<(Request, Option<Deed>)>,
    messages: UnboundedReceiver<Message>,
}

/// The server's end.
pub struct Call {
    requests: UnboundedReceiver<(Request, Option<Deed>)>,
    messages: UnboundedSender<Message>,
    /// The server will not be told when the client has gone.
    ends_silently: bool,
}

impl<'a> Network<'a> {
    pub fn new(weather: &'a Weather) -> (Self, UnboundedReceiver<Call>) {
        let (calls, incoming) = unbounded();
        (Self { weather, calls }, incoming)
    }

    pub fn connect(&self) -> Wire<'a> {
        let (up, down) = (unbounded(), unbounded());
        let call = Call { requests: up.1, messages: down.0, ends_silently: self.weather.strikes(0.2) };
        self.calls.unbounded_send(call).unwrap();
        Wire { weather: self.weather, requests: up.0, messages: down.1 }
    }
}

impl Wire<'_> {
    pub async fn send(&self, request: Request, deed: Option<Deed>) {
        for _ in 0..=u8::from(self.weather.strikes(0.1)) {
            sleep(self.weather.delay(0.01)).await;
            let _ = self.requests.unbounded_send((request.clone(), deed.clone()));
        }
    }

    /// `None` when the connection has ended. Nothing is lost if this is cancelled.
    pub async fn receive(&mut self) -> Option<Message> {
        self.messages.next().await.filter(|_| !self.weather.strikes(0.02))
    }
}

pub async fn serve(calls: UnboundedReceiver<Call>, lobby: &Arc<Lobby>, witness: &RefCell<Witness>) {
    calls
        .for_each_concurrent(None, async |call| {
            let (outlet, deliveries) = unbounded();
            let pass = lobby.gate.admit(Ipv4Addr::LOCALHOST.into()).unwrap();
            let mut session = Session::new(lobby.clone(), pass, Arc::new(outlet));
            let silent_for = converse(call, &mut session, deliveries, witness).await;
            session.depart(silent_for).await;
        })
        .await;
}

impl Outlet for UnboundedSender<Delivery> {
    fn put(&self, deliveries: &[Delivery]) {
        deliveries.iter().for_each(|delivery| drop(self.unbounded_send(delivery.clone())));
    }
}

/// Stands in for the WebSocket's task. Gives how long the client had been silent at the end.
async fn converse(
    mut call: Call,
    session: &mut Session,
    mut deliveries: UnboundedReceiver<Delivery>,
    witness: &RefCell<Witness>,
) -> Duration {
    loop {
        let (first, deed) = tokio::select! {
            biased;
            first = deliveries.next() => (first, None),
            heard = call.requests.next() => {
                let Some((request, deed)) = heard else { break };
                witness.borrow_mut().count(deed.clone(), 1);
                session.handle(request.to_json().into(), now()).await;
                session.settle().await;
                (None, deed)
            }
        };
        let batch = first.into_iter().chain(std::iter::from_fn(|| deliveries.try_recv().ok()));
        for delivery in batch {
            let Delivery::Text(text) = delivery else { return Duration::ZERO };
            let message = Message::parse(&text).unwrap();
            if matches!(message, Message::Refused(_)) {
                witness.borrow_mut().count(deed.clone(), -1);
            }
            witness.borrow_mut().server_says(&message);
            let _ = call.messages.unbounded_send(message);
        }
    }
    if !call.ends_silently {
        return Duration::ZERO;
    }
    sleep(SILENCE_LIMIT).await;
    SILENCE_LIMIT
}
