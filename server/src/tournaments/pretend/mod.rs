//! A rehearsal's pretend children, as visitors. Each tick seats them from what is stored, so a restart is no special
//! case.

mod child;

use std::collections::BTreeMap;
use std::sync::Arc;

use protocol::TournamentPhase;
use tokio::sync::oneshot;
use tournament::PlayerId;

use self::child::Child;
use super::live::LiveTournament;
use super::visitors::Ready;
use crate::clock::now;
use crate::outbox::{Delivery, Outbox};
use crate::referee::{Registry, ViewerId};

#[derive(Default)]
pub struct PretendClass(BTreeMap<PlayerId, Pupil>);

struct Pupil {
    visitor: ViewerId,
    /// The task that plays their game. It leaves the room when this is dropped.
    playing: Option<oneshot::Sender<()>>,
}

/// The outbox of a pretend child's visitor, which drops everything.
struct Unheard;

impl Outbox for Unheard {
    fn put(&self, _: &[Delivery]) {}
}

impl PretendClass {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Makes sure that each child is present, and either playing their game or ready for the next.
    pub fn attend(&mut self, registry: &Arc<Registry>, live: &mut LiveTournament) {
        let (state, visitors) = live.state_and_visitors();
        let is_over = state.phase == TournamentPhase::Finished;
        for (_, gone) in self.0.extract_if(.., |&player, _| is_over || state.player(player).is_none()) {
            visitors.remove(gone.visitor);
        }
        if is_over {
            return;
        }
        for player in state.pretend_children() {
            let token = state.pretend_token(player);
            let pupil = self.0.entry(player).or_insert_with(|| {
                let visitor =
                    visitors.add(room::name::anonymous(player), room::support::own(), Arc::new(Unheard));
                visitors.identify(visitor, player, token);
                Pupil { visitor, playing: None }
            });
            if pupil.playing.as_ref().is_some_and(|task| !task.is_closed()) {
                continue;
            }
            if let Some(game) = state.unfinished_game(player) {
                let child = Child { registry: registry.clone(), player, token };
                pupil.playing = Some(child.spawn(game.room.clone()));
            } else if let Some(visitor) = visitors.get(pupil.visitor) {
                visitor.ready.get_or_insert(Ready { pledge: None, since: now(), is_passed_over: false });
            }
        }
    }
}
