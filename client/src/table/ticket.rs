//! What gets a client into a room or a tournament, and back in after a lost connection.

use games::dice::hash;
use invite::{Address, Invite, SeatLink};
use protocol::{Bytes32, RoomCode};

use super::{Exit, Location, Membership, Role, SavedSeat};

#[derive(Default)]
pub struct Ticket {
    pub location: Location,
    /// Where others can reach the server directly, if they can.
    pub address: Option<Address>,
    /// Where they can reach it from anywhere, if it has a tunnel.
    pub internet: Option<Address>,
    /// The state of that tunnel, if the server runs in this program.
    pub tunnel: Option<tunnel::Status>,
    /// `None` for a room or a tournament that is still to be made.
    pub code: Option<RoomCode>,
    /// The seat, the place or the organiser's token. A spectator has none.
    pub saved: Option<SavedSeat>,
    /// Whether this client has been in before, and so waits for a server that is away.
    pub is_resuming: bool,
    /// The exit to take if a saved seat turns out to be gone.
    pub if_seat_is_gone: Option<Exit>,
    /// The id of the store behind the present connection.
    pub store: Option<Bytes32>,
    /// The id of the store that last let this client in. Only that store can say that the seat is gone, since a server
    /// that was started from another folder knows none of its old rooms. A seat of format 1 or 2 has no id.
    pub holder: Option<Bytes32>,
}

impl Ticket {
    pub fn to_watch(location: Location, code: RoomCode) -> Self {
        Self { location, code: Some(code), ..Self::default() }
    }

    /// A ticket for the seat's room or, if it has none yet, for making one on the terms of its offer.
    pub fn to_play(saved: SavedSeat) -> Self {
        Self {
            location: saved.location.clone(),
            code: saved.room.clone(),
            holder: saved.store,
            saved: Some(saved),
            ..Self::default()
        }
    }

    pub fn to_resume(saved: SavedSeat) -> Self {
        Self { is_resuming: true, ..Self::to_play(saved) }
    }

    /// A ticket for the seat of a private link. `known` is that seat, if this device has it already.
    pub fn by_link(
        link: &SeatLink,
        known: Option<SavedSeat>,
        fresh: impl FnOnce(Location) -> SavedSeat,
    ) -> Self {
        let location = Location::Remote(link.invite.address.clone());
        let mut ticket = match known {
            Some(saved) if saved.location.is_remote() => Self { location, ..Self::to_resume(saved) },
            Some(hosted) => Self::to_resume(hosted),
            None => {
                let mut saved = SavedSeat { token: link.token.to_string(), ..fresh(location) };
                if link.is_place {
                    saved.enrol(link.invite.code.clone(), Role::Player);
                } else {
                    saved.room = Some(link.invite.code.clone());
                }
                Self::to_play(saved)
            }
        };
        if let Some(saved) = &mut ticket.saved {
            saved.has_link = true;
            saved.link_seal = link.seal.clone().or(saved.link_seal.take());
        }
        ticket
    }

    /// Makes the private link of the seat. The seat must then be saved.
    pub fn make_link(&mut self) -> Option<SeatLink> {
        let address = self.invite()?.address;
        let saved = self.saved.as_mut()?;
        saved.has_link = true;
        let tournament = saved.tournament.as_ref().map(|it| it.code.clone());
        let is_place = tournament.is_some();
        let noted = saved.room.clone().zip(saved.commitments.map(|it| it.seal()));
        Some(SeatLink {
            invite: Invite { address, code: tournament.or(saved.room.clone())? },
            is_place,
            token: saved.token.parse().ok()?,
            seal: if is_place { noted.or(saved.link_seal.clone()) } else { noted },
        })
    }

    /// Whether this device has only a private link, and has not been let in with it yet.
    pub fn has_only_link(&self) -> bool {
        !self.is_resuming && self.holder.is_none() && self.has_link()
    }

    /// Whether the seat has a private link, so that another device may have played it.
    pub fn has_link(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.has_link)
    }

    /// The place in a tournament, if this is a ticket for one.
    pub fn membership(&self) -> Option<&Membership> {
        self.saved.as_ref()?.tournament.as_ref()
    }

    /// The invite to give out.
    pub fn invite(&self) -> Option<Invite> {
        let direct = self.direct_invite()?;
        Some(Invite { address: self.internet.clone().unwrap_or(direct.address), ..direct })
    }

    /// The invite that leads through no tunnel, which is the one for this client's own use.
    pub fn direct_invite(&self) -> Option<Invite> {
        Some(Invite { address: self.address.clone()?, code: self.code.clone()? })
    }

    /// Notes what the server says of itself as a connection begins.
    pub fn welcome(&mut self, store: Option<Bytes32>, internet: Option<&str>) {
        self.store = store;
        if self.location.is_remote() {
            self.internet = internet.and_then(|link| link.parse().ok());
        }
    }

    pub fn set_tunnel(&mut self, status: tunnel::Status) {
        self.internet = status.address.clone();
        self.tunnel = Some(status);
    }

    /// Whether a saved seat is being looked for at an address that has not had it before, and may be mistyped.
    pub fn is_new_address(&self) -> bool {
        self.is_resuming && self.saved.as_ref().is_some_and(|saved| saved.location != self.location)
    }

    /// Notes that the seat is held at this location, by the present store.
    pub fn settle(&mut self) {
        self.holder = self.store;
        if let Some(saved) = &mut self.saved {
            saved.location = self.location.clone();
            saved.set_store(self.store);
        }
    }

    pub fn is_same_store(&self) -> bool {
        self.holder.is_some() && self.holder == self.store
    }

    pub fn is_other_store(&self) -> bool {
        self.holder.is_some() && self.holder != self.store
    }

    /// The pledge for the player's next room. Its salt is drawn if there is none yet, and must then be saved.
    pub fn next_pledge(&mut self, draw: impl FnOnce() -> Bytes32) -> Option<String> {
        Some(hash(*self.saved.as_mut()?.next_salt.get_or_insert_with(draw)).to_string())
    }
}
