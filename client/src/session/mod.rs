//! Everything between a person's choice and a table, for both front ends. A [`Session`] carries out a [`Plan`],
//! and then does the I/O of its table or tournament: its link, its saved seat and its record.

pub mod bot;
mod coach;
mod demo;
mod hosting;
pub mod idle;
mod job;
mod lists;
pub mod lobby;
mod menu;
mod progress;
mod results;
pub mod shell;
mod step;
pub mod study;
mod turns;

use std::time::Instant;

use link::{Link, Trust, Update};
use protocol::{Bytes32, Message, Name, Reason, Refusal, RoomCode};
use tokio::task::JoinSet;
use words::say;

pub use self::coach::{Coach, CoachJob, CoachResult};
use self::hosting::{JournalError, ServerAccess};
pub use self::job::Job;
pub use self::lists::{PickItem, PickList, unfinished_tournament};
pub use self::menu::{Choice, GAMES, MenuGame};
pub use self::progress::{Overview, Transfer, typed_path};
pub use self::step::{Plan, Step};
pub use self::turns::look_at_turns;

pub use crate::files::today;
use crate::files::{Files, Profile, SeatFile, SeatId};
use crate::table::{Effect, Exit, LinkState, Location, NewRoom, Role, SavedSeat, Table, Ticket};
use crate::text;
use crate::tournament::TournamentClient;

pub struct Session {
    link: Link,
    access: ServerAccess,
    files: Files,
    seat_file: Option<SeatFile>,
    is_tournament: bool,
    has_disk_failed: bool,
    /// The bot that is on trial, if one is. Its games are not kept, and count for nothing.
    trial: Option<bot::Trial>,
    /// The automatic players, who end with the session.
    _bots: JoinSet<()>,
}

/// What a session is for.
pub enum Activity {
    Table(Box<Table>),
    Tournament(Box<TournamentClient>),
}

impl Activity {
    fn new(plan: &Plan, ticket: Ticket, profile: &Profile) -> Self {
        let to_create = match plan {
            Plan::CreateTournament(new) => Some(new.clone()),
            Plan::WatchTournament(_) => None,
            _ if ticket.saved.as_ref().is_some_and(|saved| saved.tournament.is_some()) => None,
            _ => {
                let mut table = Table::new(ticket, random_bytes, Instant::now());
                profile.set_up(&mut table);
                return Self::Table(table.into());
            }
        };
        Self::Tournament(TournamentClient::new(ticket, to_create, random_bytes, Instant::now()).into())
    }
}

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
        let mut bots = JoinSet::new();
        let mut demo_access = None;
        let mut seat_file = None;
        let mut resume = |id: &SeatId, if_seat_is_gone| {
            let (file, saved) = files.take_seat(id)?;
            seat_file = Some(file);
            anyhow::Ok(Ticket { if_seat_is_gone, ..Ticket::to_resume(saved) })
        };
        let name = profile.name_or_default();
        let mut ticket = match plan.clone() {
            Plan::Demo(rules) => {
                let access = demo_access.insert(ServerAccess::for_demo().await?);
                Ticket::to_watch(access.location.clone(), demo::start(access, rules, &mut bots).await?)
            }
            Plan::Bot(trial) => {
                let access = demo_access.insert(ServerAccess::unstored().await?);
                trial.start(access, name, &mut bots).await?
            }
            Plan::Resume { seat, otherwise } => {
                resume(&seat, otherwise.map(|room| Exit::Create(room, None)))?
            }
            Plan::Watch(invite) | Plan::WatchTournament(invite) => {
                Ticket::to_watch(Location::Remote(invite.address), invite.code)
            }
            Plan::Join(invite) => {
                let location = Location::Remote(invite.address.clone());
                match files.seat_in(&invite.code, &name) {
                    Some(seat) => Ticket { location, ..resume(&seat, Some(Exit::Join(invite)))? },
                    None => {
                        Ticket::to_play(SavedSeat { room: Some(invite.code), ..new_seat(name, location) })
                    }
                }
            }
            Plan::EnterTournament(invite, token) => {
                let location = Location::Remote(invite.address);
                if let Some((seat, _)) = own_place(profile, &invite.code, token) {
                    Ticket { location, ..resume(&seat, None)? }
                } else {
                    let mut saved =
                        SavedSeat::new(name, location, token.unwrap_or_else(random_bytes), random_bytes());
                    saved.enrol(invite.code, token.map_or(Role::Newcomer, |_| Role::Organiser));
                    Ticket::to_play(saved)
                }
            }
            Plan::TakeSeat(link) => {
                let known = files.seat_with(link.token).map(|seat| resume(&seat, None)).transpose()?;
                Ticket::by_link(&link, known.and_then(|it| it.saved), |location| new_seat(name, location))
            }
            Plan::Create(room) => {
                profile.remember_room(&room);
                let NewRoom { location, terms, kind } = room;
                let (name, opponent) = match profile.pair() {
                    Some([first, second]) if plan.needs_pair() => (first, Some(second)),
                    _ => (name, None),
                };
                Ticket::to_play(SavedSeat { offer: Some(terms), kind, opponent, ..new_seat(name, location) })
            }
            Plan::CreateTournament(new) => {
                Ticket::to_play(SavedSeat { offer: Some(new.terms), ..new_seat(name, new.location) })
            }
        };
        let (name, trust) = match &mut ticket.saved {
            Some(saved) => (saved.name.clone(), resolve_trust(&ticket.location, saved, &profile.trust)?),
            None => (profile.name_or_default(), profile.trust.clone()),
        };
        // Only a seat that is being resumed has a file yet.
        let access = match demo_access {
            Some(access) => access,
            None => ServerAccess::open(ticket.location.clone(), seat_file.is_none(), &files, trust).await?,
        };
        ticket.location = access.location.clone();
        ticket.address = access.address.clone();
        ticket.tunnel = access.tunnel();
        let link = Link::open(access.route.clone(), name);
        let activity = Activity::new(plan, ticket, profile);
        let is_tournament = matches!(activity, Activity::Tournament(_));
        let trial = if let Plan::Bot(trial) = plan { Some(trial.clone()) } else { None };
        Ok((
            Self {
                link,
                access,
                files,
                seat_file,
                is_tournament,
                has_disk_failed: false,
                trial,
                _bots: bots,
            },
            activity,
        ))
    }

    pub async fn next(&mut self) -> Update {
        let update = tokio::select! {
            update = self.link.next() => update,
            status = self.access.tunnel_change() => Update::Tunnel(status),
        };
        if let Update::Message(Message::Refused(Refusal { reason: Reason::Unavailable, .. })) = update
            && self.access.is_local()
        {
            self.access.warning = Some(say!("saving-stuck"));
            self.has_disk_failed = true;
        }
        update
    }

    /// Carries out a table's effects, and gives any warning that should be shown.
    pub fn run_effects(&mut self, table: &mut Table) -> Option<String> {
        let effects = table.take_effects();
        let has_ended =
            effects.iter().any(|effect| matches!(effect, Effect::SaveRecord { is_foul: false, .. }));
        let warning = self.perform_all(effects);
        if let Some(trial) = &self.trial {
            trial.annotate(table);
        } else if table.verdict().is_none() {
            table.notes.standing = None;
        } else if has_ended {
            table.notes.standing = progress::count_result(&self.files, table);
        }
        table.notes.is_unsaved |= self.has_disk_failed || !self.access.is_stored;
        warning
    }

    /// Carries out effects in order, so that a seat is on disk before the request that depends on it.
    /// A disk that fails does not stop the game: the first failure is returned, to be shown.
    pub fn perform_all(&mut self, effects: Vec<Effect>) -> Option<String> {
        let failures: Vec<_> = effects.into_iter().filter_map(|effect| self.perform(effect).err()).collect();
        self.has_disk_failed |= !failures.is_empty();
        let failure = failures
            .first()
            .map(|why| say!("saving-failed", is_tournament = self.is_tournament, why = why.to_string()));
        self.access.warning.take().or(failure)
    }

    pub async fn close(mut self, activity: Activity, profile: &mut Profile) {
        match activity {
            Activity::Table(mut table) => {
                if self.trial.is_none() {
                    profile.remember_table(&table);
                }
                // A visitor who was cut off keeps their seat, which leaving before play would give up.
                if !(profile.is_cut_off)() {
                    table.leave();
                }
                self.run_effects(&mut table);
            }
            Activity::Tournament(mut tournament) => {
                tournament.leave();
                self.perform_all(tournament.take_effects());
            }
        }
        self.link.close().await;
        self.access.close().await;
    }

    fn perform(&mut self, effect: Effect) -> std::io::Result<()> {
        match effect {
            Effect::Send(request) => self.link.send(request),
            Effect::Ask(id, request) => self.link.send_with_id(id, request),
            Effect::SaveSeat(_) if !self.access.is_stored => {}
            Effect::SaveRecord { .. } if self.trial.is_some() => {}
            Effect::SaveSeat(saved) => match &self.seat_file {
                Some(file) => file.write(&saved)?,
                None => self.seat_file.insert(self.files.new_seat()?).write(&saved)?,
            },
            Effect::ForgetSeat => self.seat_file.take().map_or(Ok(()), SeatFile::remove)?,
            // The seat is kept until the record is safe, so that it can be fetched again. A tournament's outlasts its game.
            Effect::SaveRecord { room, text, seat, is_foul } => {
                self.files.save_record(&room, &text, seat, is_foul)?;
                if !self.is_tournament {
                    self.perform(Effect::ForgetSeat)?;
                }
            }
        }
        Ok(())
    }
}

/// The certificates to believe. A seat remembers the one that it was taken with, so coming back needs no flag.
fn resolve_trust(location: &Location, saved: &mut SavedSeat, given: &Trust) -> anyhow::Result<Trust> {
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
        is_own && it.code == *code && matches!(saved.location, Location::Remote(_))
    })
}

/// Keeps a tournament and the table of its game in step. Says whether the table is still to be shown.
pub fn attend(tournament: &mut TournamentClient, table: &mut Table, now: Instant) -> bool {
    table.notes.caption = Some(text::tournament::caption(tournament, now));
    table.notes.standing = table.code().and_then(|room| text::tournament::rank_after(tournament, room));
    if tournament.has_other_store() {
        table.link = LinkState::OtherStore;
    }
    tournament.attend(table, now)
}

fn new_seat(name: Name, location: Location) -> SavedSeat {
    SavedSeat::new(name, location, random_bytes(), random_bytes())
}

pub fn random_bytes() -> Bytes32 {
    Bytes32(rand::random())
}

/// Waits until `deadline`, or for ever if there is none.
pub async fn until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => tokio::time::sleep_until(deadline.into()).await,
        None => std::future::pending().await,
    }
}
