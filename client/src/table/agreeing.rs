//! Agreeing on the terms of a race.

use protocol::{Happening, Phase, RaceTerms, Request, Seat, Terms};

use super::{Commitments, Purpose, Table};

/// The terms that this player wants.
#[derive(Default)]
pub(super) struct OwnTerms {
    /// Terms that they have changed and not yet proposed.
    draft: Option<RaceTerms>,
    last_proposal: Option<RaceTerms>,
}

impl OwnTerms {
    pub fn forget_room(&mut self, keeps_draft: bool) {
        *self = Self { draft: if keeps_draft { self.draft } else { None }, last_proposal: None };
    }
}

impl Table {
    /// The terms under discussion: the latest proposal, or else the offer.
    pub fn terms_on_offer(&self) -> Option<RaceTerms> {
        let room = self.room()?;
        let proposer = self.events().rev().find_map(|event| match event.what {
            Happening::Proposed { seat, .. } => Some(seat),
            _ => None,
        });
        let standing = proposer.into_iter().chain(Seat::BOTH).find_map(|seat| room.player(seat)?.proposal);
        standing.unwrap_or(room.terms).race()
    }

    /// The terms to show: this player's own changes come before whatever the other proposes.
    pub fn terms_shown(&self) -> Option<RaceTerms> {
        self.own_terms.draft.or(self.terms_on_offer())
    }

    pub fn proposal(&self, seat: Seat) -> Option<RaceTerms> {
        self.room()?.player(seat)?.proposal?.race()
    }

    /// Whether this player has yet to agree to the terms that are shown, and can.
    pub fn may_propose(&self) -> bool {
        let is_owed = self.seat().is_some_and(|seat| self.proposal(seat) != self.terms_shown());
        let is_open = self.phase() == Some(Phase::Agreeing) && !self.is_in_tournament();
        is_open && self.is_ready() && is_owed && !self.lacks_salt()
    }

    /// Proposes terms. A proposal is also a yes, and stands until another takes its place.
    pub fn propose(&mut self, terms: RaceTerms) {
        let (Some(room), Some(saved)) = (&self.room, &self.ticket.saved) else { return };
        if room.phase != Phase::Agreeing || !self.is_ready() || self.lacks_salt() {
            return;
        }
        let is_own_salt = !self.is_pledged_elsewhere();
        let salt =
            if is_own_salt { Some(saved.salt) } else { self.public_salt() }.map(|salt| salt.to_string());
        self.own_terms.last_proposal = Some(terms);
        // A salt can be used only once, so the commitments that it answers are saved before it is sent.
        if is_own_salt && self.fairness.commitments.is_none() {
            self.fairness.commitments = Some(Commitments::of(room));
            self.save_seat();
        }
        self.ask(Purpose::Action, Request::Agree { terms: Terms::Race(terms).into(), salt, after: None });
    }

    /// Changes this player's draft of the terms.
    pub fn edit_terms(&mut self, terms: RaceTerms) {
        self.own_terms.draft = Some(terms);
        self.keep_proposal_current();
    }

    pub fn has_draft(&self) -> bool {
        self.own_terms.draft.is_some()
    }

    pub fn drop_draft(&mut self) {
        self.own_terms.draft = None;
    }

    /// What this player last chose, whether or not they have proposed it.
    pub(super) fn own_terms(&self) -> Option<RaceTerms> {
        self.own_terms.draft.or(self.own_terms.last_proposal).or(self.proposal(self.seat()?))
    }

    /// Makes a draft of what this player last chose, to take to a room that offers other terms.
    pub(super) fn draft_own_terms(&mut self, offer: Option<RaceTerms>) {
        self.own_terms.draft = self.own_terms().filter(|own| Some(*own) != offer);
    }

    pub(super) fn receive_own_proposal(&mut self, terms: Terms) {
        self.own_terms.draft.take_if(|draft| Some(*draft) == terms.race());
        self.keep_proposal_current();
    }

    /// Proposes the draft of a player who has already agreed, since the match could otherwise start on their old terms.
    /// A draft that would itself start the match is not sent until they say so.
    pub(super) fn keep_proposal_current(&mut self) {
        let Some((seat, draft)) = self.seat().zip(self.own_terms.draft) else { return };
        if self.proposal(seat).is_some_and(|own| own != draft) && self.proposal(seat.other()) != Some(draft) {
            self.propose(draft);
        }
    }

    /// Agrees at once in a quick match, against a captain and in a tournament, where coming is a yes to the terms.
    pub(super) fn agree_if_implied(&mut self) {
        let Some((room, seat)) = self.seated() else { return };
        let is_implied = room.quick == Some(true) || room.captain.is_some() || room.tournament.is_some();
        if is_implied
            && self.proposal(seat).is_none()
            && let Some(terms) = room.terms.race()
        {
            self.propose(terms);
        }
    }
}
