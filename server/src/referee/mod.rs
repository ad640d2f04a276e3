//! A referee is the one task that owns a room or a tournament. It decides what a request does, stores that, applies
//! it, and only then tells its viewers.
//!
//! This module has what all referees share. The [`Registry`] leads from a code to a referee's [`Handle`], and starts
//! the task if need be. A [`Ledger`] loads and appends its lines. [`Referee`] carries out its commands.

mod context;
mod handle;
mod ledger;
mod random;
mod registry;

pub use self::context::Context;
pub use self::handle::{
    Client, Command, Departure, Done, EnterRequest, Failure, Handle, Inbox, Purpose, ViewerCommand,
    ViewerHandle, ViewerId,
};
pub use self::ledger::Ledger;
pub use self::random::{Random, is_drawn_code};
pub use self::registry::{Loaded, MAX_REOPENINGS, Registry, RemoteRooms, parse_code};
use crate::socket::Received;

/// What a room and a tournament each do with the commands in their inbox.
pub trait Referee {
    /// Lets a viewer in, and greets them.
    async fn admit(&mut self, request: EnterRequest) -> Result<ViewerId, Failure>;

    /// Puts the answer to a request in its viewer's outbox.
    async fn answer(&mut self, viewer: ViewerId, received: &Received);

    fn disconnect(&mut self, viewer: ViewerId, departure: Departure);

    fn has_viewer(&self, viewer: ViewerId) -> bool;

    /// Reacts to the start or the end of an outage.
    fn on_clock_change(&mut self) {}

    /// Arranges to leave memory if nobody is here, as the server is nearly full.
    fn make_space(&mut self) {}

    async fn carry_out(&mut self, command: Command) {
        match command {
            Command::Enter(_, reply) if reply.is_closed() => {}
            Command::Enter(request, reply) => {
                let admitted = Box::pin(self.admit(*request)).await;
                if let Err(Ok(viewer)) = reply.send(admitted) {
                    // Whoever asked has stopped waiting.
                    self.disconnect(viewer, Departure::default());
                }
            }
            Command::Viewer(viewer, command, done) => {
                match &*command {
                    ViewerCommand::Request(received) => self.answer(viewer, received).await,
                    ViewerCommand::Disconnect(departure) => self.disconnect(viewer, *departure),
                }
                let _ = done.send(self.has_viewer(viewer));
            }
            Command::ClockChanged => self.on_clock_change(),
            Command::MakeSpace => self.make_space(),
        }
    }
}
