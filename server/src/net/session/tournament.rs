//! A session's part in a tournament. It is in one at most, beside any room that it is in.

use protocol::{Control, Enter, Follow, Message, Request};
use room::support::assume_banks;

use super::{Handled, Session, no_hello, not_now};
use crate::limits::Quota;
use crate::referee::{Departure, Purpose, ViewerCommand, parse_code};
use crate::socket::Received;
use crate::tournaments;

/// How many tournaments a rehearsal counts as, since the server does all its playing. It leaves enough of a tunnel's
/// quota for the real one.
const REHEARSAL_COST: u32 = 4;

pub fn is_about_one(request: &Request) -> bool {
    use Request::{CreateTournament, Enter, Follow, Organise, Ready, Unready};
    matches!(request, CreateTournament(_) | Enter(_) | Follow(_) | Ready { .. } | Unready | Organise(_))
}

impl Session {
    pub(super) async fn answer_about_tournament(&mut self, mut received: Received) -> Handled {
        if matches!(received.request, Request::Ready { .. }) {
            self.permit.check(Quota::Pairings)?;
        }
        // A right token is always let in, as it is to a seat.
        let code = match &received.request {
            Request::CreateTournament(create) => {
                let (code, token) = tournaments::create(&self.endpoint.context, create, &self.permit).await?;
                let organising = Message::Organising { tournament: code.clone(), token: token.into() };
                self.outbox.put(&[organising.into()]);
                received.request = Request::Follow(Follow::new(&code, false));
                code
            }
            Request::Enter(Enter { tournament, token: None, .. }) => {
                self.permit.check(Quota::WrongCodes)?;
                self.permit.take(Quota::Rooms)?;
                parse_code(tournament)?
            }
            Request::Enter(enter) => parse_code(&enter.tournament)?,
            Request::Follow(follow) => {
                self.permit.check(Quota::WrongCodes)?;
                parse_code(&follow.tournament)?
            }
            Request::Organise(organise) => {
                if organise.action == Control::Rehearse {
                    self.permit.check(Quota::Tournaments)?;
                    self.permit.spend(Quota::Tournaments, REHEARSAL_COST);
                }
                parse_code(&organise.tournament)?
            }
            _ => self.tournament.as_ref().ok_or_else(|| not_now("Enter a tournament first."))?.code.clone(),
        };
        if let Some(tournament) = self.tournament.as_mut().filter(|tournament| tournament.code == code) {
            tournament.send(ViewerCommand::Request(received)).await;
            return Ok(None);
        }
        let client = self.client.as_deref_mut().ok_or_else(no_hello)?;
        assume_banks(&mut client.support);
        let has_token =
            matches!(received.request, Request::Enter(Enter { token: Some(_), .. }) | Request::Organise(_));
        let purpose = Purpose::Tournament { name: client.name.clone(), request: Box::new(received.request) };
        let entered = self.endpoint.registry.enter(client.entering(code, purpose)).await;
        let entered = entered.map_err(|error| self.count_guess(error, has_token))?;
        self.leave_tournament().await;
        self.tournament = Some(Box::new(entered));
        Ok(None)
    }

    pub(super) async fn leave_tournament(&mut self) {
        if let Some(tournament) = self.tournament.take() {
            tournament.disconnect(Departure::default()).await;
        }
    }
}
