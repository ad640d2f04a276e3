//! Carries out a plan, and then does a table's I/O: its link, its stored seat and its record.

use std::time::Instant;

use anyhow::Context;
use link::{Link, Trust, Update};
use protocol::{Bytes32, Name};
use tokio::task::JoinSet;

use crate::demo::{self, Tempo};
use crate::files::{Files, Profile, SeatFile, SeatId};
use crate::hosting::Site;
use crate::plan::{Plan, Venue};
use crate::table::{Chore, Entry, Table, Ticket};

pub struct Connection {
    link: Link,
    site: Site,
    files: Files,
    seat_file: Option<SeatFile>,
    /// The demo's players, who end with it.
    _crew: JoinSet<()>,
}

impl Connection {
    /// Returns without waiting for the network. What happens there comes as updates.
    pub async fn open(plan: Plan, profile: &Profile, tempo: Tempo) -> anyhow::Result<(Self, Table)> {
        let (files, mut name) = (profile.files.clone(), profile.name_or_default());
        let (mut seat_file, mut crew, mut fallback) = (None, JoinSet::new(), None);
        let mut take_seat = |id: &SeatId, otherwise| {
            let (file, ticket) = files.take_seat(id).context("That game is open in another window.")?;
            (seat_file, fallback, name) = (Some(file), otherwise, ticket.name.clone());
            anyhow::Ok((ticket.venue.clone(), Entry::Return(Box::new(ticket))))
        };
        let mut demo_site = None;
        let (venue, mut entry) = match plan {
            Plan::Demo => {
                let site = Site::for_demo().await?;
                let code = demo::start(&site, tempo, &mut crew).await?;
                (demo_site.insert(site).venue.clone(), Entry::Watch(code))
            }
            Plan::Resume { seat, otherwise } => take_seat(&seat, otherwise.map(|plan| *plan))?,
            Plan::Watch(invite) => (Venue::Remote(invite.address), Entry::Watch(invite.code)),
            Plan::Join(invite) => match files.seat_in(&invite.code, &profile.name_or_default()) {
                Some(seat) => {
                    (Venue::Remote(invite.address.clone()), take_seat(&seat, Some(Plan::Join(invite)))?.1)
                }
                None => {
                    let venue = Venue::Remote(invite.address);
                    (venue.clone(), Entry::Join(Box::new(fresh_ticket(name.clone(), venue)), invite.code))
                }
            },
            Plan::Create { venue, terms, kind } => {
                let mut ticket = Box::new(fresh_ticket(name.clone(), venue.clone()));
                ticket.kind = kind;
                (venue, Entry::Create(ticket, terms))
            }
        };
        let site = match demo_site {
            Some(site) => site,
            None => {
                let trust = settle_trust(&venue, &mut entry, &profile.trust)?;
                Site::open(venue, &files, trust).await?
            }
        };
        let mut table = Table::new(entry, &site, fallback, Instant::now());
        table.is_muted = profile.is_muted;
        Ok((Self { link: Link::open(site.route.clone(), name), site, files, seat_file, _crew: crew }, table))
    }

    pub async fn next(&mut self) -> Update {
        self.link.next().await
    }

    /// Does the table's chores in order, so that a seat is on disk before the request that depends on it.
    /// A disk that fails does not stop the game: the first failure is returned, to be shown.
    pub fn serve(&mut self, table: &mut Table) -> Option<String> {
        let failures: Vec<_> =
            table.take_chores().into_iter().filter_map(|chore| self.perform(chore).err()).collect();
        failures.first().map(|why| format!("This game cannot be saved on this computer: {why}."))
    }

    pub async fn close(mut self, table: &mut Table, profile: &mut Profile) {
        profile.learn_from(table);
        table.leave();
        self.serve(table);
        self.link.close().await;
        self.site.close().await;
    }

    fn perform(&mut self, chore: Chore) -> std::io::Result<()> {
        match chore {
            Chore::Send(request) => self.link.send(request),
            Chore::KeepSeat(ticket) => match &self.seat_file {
                Some(file) => file.write(&ticket)?,
                None => self.seat_file.insert(self.files.new_seat()?).write(&ticket)?,
            },
            Chore::ForgetSeat => self.seat_file.take().map_or(Ok(()), SeatFile::remove)?,
            // The seat is kept until the record is safe, so that it can be fetched again.
            Chore::KeepRecord { record, seat, is_foul } => {
                self.files.save_record(&record, seat, is_foul)?;
                self.perform(Chore::ForgetSeat)?;
            }
        }
        Ok(())
    }
}

/// A seat remembers the certificate that it was taken with, so that coming back needs no flag.
fn settle_trust(venue: &Venue, entry: &mut Entry, given: &Trust) -> anyhow::Result<Trust> {
    let (Entry::Create(ticket, _) | Entry::Join(ticket, _) | Entry::Return(ticket)) = entry else {
        return Ok(given.clone());
    };
    if matches!(venue, Venue::Remote(address) if address.is_secure()) {
        match (given.file(), &ticket.certificate) {
            (Some(file), _) => ticket.certificate = file.to_str().map(String::from),
            (None, Some(remembered)) => return Ok(Trust::from_file(remembered.as_ref())?),
            (None, None) => {}
        }
    }
    Ok(given.clone())
}

pub fn fresh_ticket(name: Name, venue: Venue) -> Ticket {
    Ticket::new(name, venue, fresh_bytes(), fresh_bytes())
}

pub fn fresh_bytes() -> Bytes32 {
    Bytes32(rand::random())
}

/// Waits until `deadline`, or for ever if there is none.
pub async fn until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => tokio::time::sleep_until(deadline.into()).await,
        None => std::future::pending().await,
    }
}
