//! How a plan becomes a session: its ticket, its saved seat and its server.

use std::time::Instant;

use invite::Invite;
use link::{Link, Trust};
use protocol::{Bytes32, Name, RoomCode};
use tokio::task::JoinSet;
use words::say;

use super::hosting::{JournalError, ServerAccess};
use super::{Activity, Plan, Session, demo, random_bytes};
use crate::files::{Profile, SeatId};
use crate::table::{Exit, Location, NewRoom, Role, SavedSeat, Table, Ticket};
use crate::tournament::TournamentClient;

impl Session {
    /// Carries out a plan. It does not wait for the network: what happens there comes as updates.
    pub async fn open(plan: Plan, profile: &Profile) -> anyhow::Result<(Self, Activity)> {
        let opened = Self::open_as_planned(&plan, profile).await;
        let Plan::Resume { otherwise: Some(room), .. } = plan else { return opened };
        let trouble = opened.as_ref().err().and_then(anyhow::Error::downcast_ref);
        let Some(why @ (JournalError::Unusable(_) | JournalError::Disk(_))) = trouble else { return opened };
        // The saved seat stays, as its journal may yet be mended.
        let (mut session, table) = Self::open_as_planned(&Plan::Create(room), profile).await?;
        let why = match session.access.warning.take() {
            Some(worse) if !session.access.is_stored => worse,
            _ => why.to_string(),
        };
        session.access.warning = Some(say!("saving-replaced", why));
        Ok((session, table))
    }

    async fn open_as_planned(plan: &Plan, profile: &Profile) -> anyhow::Result<(Self, Activity)> {
        let files = profile.files.clone();
        let name = profile.name_or_default();
        let (seat_file, known) =
            plan.saved_seat(profile).map(|seat| files.take_seat(&seat)).transpose()?.unzip();
        let mut bots = JoinSet::new();
        let mut own_server = None;
        let mut ticket = match (plan.clone(), known) {
            (Plan::Demo(rules), _) => {
                demo::start(own_server.insert(ServerAccess::for_demo().await?), rules, &mut bots).await?
            }
            (Plan::Bot(bot, room), _) => {
                let access = own_server.insert(ServerAccess::unstored().await?);
                bot.start_trial(room, access, &name, &mut bots).await?
            }
            (Plan::Create(room), _)
                if plan.needs_pair()
                    && let Some([first, second]) = profile.pair() =>
            {
                Ticket::to_play(SavedSeat { opponent: Some(second), ..host_seat(&first, room) })
            }
            (plan, known) => plan.ticket(&name, known)?,
        };
        if let Plan::Create(room) = plan {
            profile.remember_room(room);
        }
        let (name, trust) = match &mut ticket.saved {
            Some(saved) => (saved.name.clone(), resolve_trust(&ticket.location, saved, &profile.trust)?),
            None => (name, profile.trust.clone()),
        };
        let access = match own_server {
            Some(access) => access,
            // Only a seat that is being resumed has a file yet.
            None => ServerAccess::open(ticket.location.clone(), seat_file.is_none(), &files, trust).await?,
        };
        ticket.location = access.location.clone();
        ticket.address = access.address.clone();
        ticket.tunnel = access.tunnel();

        let to_create = if let Plan::CreateTournament(new) = plan { Some(new.clone()) } else { None };
        let is_tournament =
            to_create.is_some() || matches!(plan, Plan::WatchTournament(_)) || ticket.membership().is_some();
        let activity = if is_tournament {
            Activity::Tournament(
                TournamentClient::new(ticket, to_create, random_bytes, Instant::now()).into(),
            )
        } else {
            let mut table = new_table(ticket);
            profile.set_up(&mut table);
            Activity::Table(table.into())
        };
        let link = Link::open(access.route.clone(), name);
        let trial = if let Plan::Bot(bot, _) = plan { Some(bot.clone()) } else { None };
        let session = Self {
            link,
            access,
            files,
            seat_file,
            is_tournament,
            has_disk_failed: false,
            trial,
            _bots: bots,
        };
        Ok((session, activity))
    }
}

impl Plan {
    /// The saved seat that this plan goes back to, if there is one.
    fn saved_seat(&self, profile: &Profile) -> Option<SeatId> {
        match self {
            Self::Resume { seat, .. } => Some(seat.clone()),
            Self::Join(invite) => profile.files.seat_in(&invite.code, &profile.name_or_default()),
            Self::EnterTournament(invite, token) => Some(own_place(profile, &invite.code, *token)?.0),
            Self::TakeSeat(link) => profile.files.seat_with(link.token),
            _ => None,
        }
    }

    /// The ticket of someone who is called `name`. `known` is their saved seat, if they have one.
    pub(super) fn ticket(self, name: &Name, known: Option<SavedSeat>) -> anyhow::Result<Ticket> {
        let resume_at =
            |address, saved| Ticket { location: Location::Remote(address), ..Ticket::to_resume(saved) };
        Ok(match (self, known) {
            (Self::Resume { otherwise, .. }, Some(saved)) => Ticket {
                if_seat_is_gone: otherwise.map(|room| Exit::Create(room, None)),
                ..Ticket::to_resume(saved)
            },
            (Self::Watch(invite) | Self::WatchTournament(invite), _) => {
                Ticket::to_watch(Location::Remote(invite.address), invite.code)
            }
            (Self::Join(invite), Some(saved)) => Ticket {
                if_seat_is_gone: Some(Exit::Join(invite.clone())),
                ..resume_at(invite.address, saved)
            },
            (Self::Join(Invite { address, code }), None) => to_join(name, Location::Remote(address), code),
            (Self::EnterTournament(invite, _), Some(saved)) => resume_at(invite.address, saved),
            (Self::EnterTournament(Invite { address, code }, token), None) => {
                let location = Location::Remote(address);
                let mut saved = SavedSeat::new(
                    name.clone(),
                    location,
                    token.unwrap_or_else(random_bytes),
                    random_bytes(),
                );
                saved.enrol(code, token.map_or(Role::Newcomer, |_| Role::Organiser));
                Ticket::to_play(saved)
            }
            (Self::TakeSeat(link), known) => {
                Ticket::by_link(&link, known, |location| new_seat(name, location))
            }
            (Self::Create(room), _) => Ticket::to_play(host_seat(name, room)),
            (Self::CreateTournament(new), _) => {
                Ticket::to_play(SavedSeat { offer: Some(new.terms), ..new_seat(name, new.location) })
            }
            _ => anyhow::bail!("That plan has no ticket."),
        })
    }
}

/// A ticket for the free seat in a room.
pub(super) fn to_join(name: &Name, location: Location, code: RoomCode) -> Ticket {
    Ticket::to_play(SavedSeat { room: Some(code), ..new_seat(name, location) })
}

/// The seat of whoever makes this room.
pub(super) fn host_seat(name: &Name, NewRoom { location, terms, kind }: NewRoom) -> SavedSeat {
    SavedSeat { offer: Some(terms), kind, ..new_seat(name, location) }
}

fn new_seat(name: &Name, location: Location) -> SavedSeat {
    SavedSeat::new(name.clone(), location, random_bytes(), random_bytes())
}

pub(super) fn new_table(ticket: Ticket) -> Table {
    Table::new(ticket, random_bytes, Instant::now())
}

/// The certificates to believe. A seat remembers the one that it was taken with, so coming back needs no flag.
pub(super) fn resolve_trust(
    location: &Location,
    saved: &mut SavedSeat,
    given: &Trust,
) -> anyhow::Result<Trust> {
    if matches!(location, Location::Remote(address) if address.is_secure()) {
        match (given.file(), &saved.certificate) {
            (Some(file), _) => saved.certificate = file.to_str().map(String::from),
            (None, Some(remembered)) => return Ok(Trust::from_file(remembered.as_ref())?),
            (None, None) => {}
        }
    }
    Ok(given.clone())
}

/// The saved place in that tournament: the organiser's with this `token`, or else this player's.
fn own_place(profile: &Profile, code: &RoomCode, token: Option<Bytes32>) -> Option<(SeatId, SavedSeat)> {
    profile.files.tournament_seat(|saved, it| {
        let is_own = match token {
            Some(token) => saved.token == token.to_string(),
            None => {
                it.role != Role::Organiser && profile.name.as_ref().is_none_or(|name| *name == saved.name)
            }
        };
        is_own && it.code == *code && saved.location.is_remote()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remembered_certificate_that_is_gone_is_reported_in_the_players_language() {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::Remote("https://games.example.org".parse().unwrap());
        let mut saved = new_seat(&"Ada".parse().unwrap(), location.clone());
        saved.certificate = Some(folder.path().join("gone.pem").display().to_string());
        words::Language::tagged("es").unwrap().make_current();
        let why = resolve_trust(&location, &mut saved, &Trust::default()).err().unwrap().to_string();
        assert!(why.contains("certificado") && why.contains("gone.pem"), "{why}");
    }
}
