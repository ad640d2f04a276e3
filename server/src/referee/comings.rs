//! Viewers coming in and going, and what the others and the directory are told of that.

use std::time::Duration;

use protocol::{Listing, Message, Opponent, Phase, Reason, Refusal, Seat, Snapshot};
use room::Act;

use super::door::ViewerId;
use super::{Entrance, Purpose, Referee, Setback, check_rules};
use crate::directory::Advert;
use crate::now;
use crate::outlet::Delivery;
use crate::saved::Key;

/// A crowd that arrives at once is announced once.
const COUNT_WATCHERS_AFTER: Duration = Duration::from_millis(250);

impl Referee {
    pub(super) async fn admit(
        &mut self,
        Entrance { purpose, rules, outlet, .. }: Entrance,
    ) -> Result<ViewerId, Setback> {
        self.lobby.check_tenure()?;
        check_rules(self.saved.room.terms, &rules)?;
        let refuse = |reason, message| Setback::from(Refusal::new(reason, message));
        let seated = match purpose {
            Purpose::Watch if self.audience.watchers() >= self.lobby.config.max_spectators => {
                return Err(refuse(Reason::ServerFull, "That game has all the watchers it can hold."));
            }
            Purpose::Watch => None,
            Purpose::Resume { token } => {
                let seated = token.and_then(|token| Some((self.saved.seat_of(token)?, token)));
                Some(seated.ok_or_else(|| refuse(Reason::BadToken, "That seat is no longer yours."))?)
            }
            Purpose::Join { needs_host: true, .. } if !self.is_present(Seat::A) => {
                return Err(refuse(Reason::RoomFull, "The player who was waiting has gone."));
            }
            Purpose::Join { name, pledge, token, .. } => {
                if self.saved.seat_of(token).is_none() {
                    self.act(Seat::B, Act::Join { name, pledge }, Some(Key::new(token, rules.clone())))
                        .await?;
                    // The event has said that the guest is here.
                    self.arrive(Seat::B);
                }
                self.saved.seat_of(token).map(|seat| (seat, token))
            }
        };

        if let Some((seat, _)) = seated {
            self.saved.keys[seat].iter_mut().for_each(|key| key.rules.clone_from(&rules));
            for seat in [seat].into_iter().chain(self.saved.setup.house.map(|house| house.seat)) {
                if !self.is_present(seat) {
                    self.arrive(seat);
                    self.announce_presence(seat);
                }
            }
        } else {
            self.recount_watchers();
        }
        let viewer = self.audience.admit(seated.map(|(seat, _)| seat), rules, outlet);
        self.advertise().await;
        let mut snapshot = self.snapshot();
        snapshot.watchers = Some(self.audience.watchers());
        let room = snapshot.room.clone();
        let greeting = seated.map(|(seat, token)| Message::Seated { room, seat, token: token.to_string() });
        let greeting = greeting.into_iter().chain([Message::Snapshot(Box::new(snapshot))]);
        self.audience.tell_one(viewer, &greeting.map(Delivery::from).collect::<Vec<_>>());
        Ok(viewer)
    }

    pub(super) fn see_off(&mut self, viewer: ViewerId, silent_for: Duration) {
        let (seat, was_watching) = (self.audience.seat_of(viewer), self.audience.is_watching(viewer));
        self.audience.remove(viewer);
        if was_watching {
            self.recount_watchers();
        }
        let Some(seat) = seat else { return };
        self.awaits_players_until = now() + self.lobby.config.dormant_after;
        let friend = self.saved.setup.house.filter(|house| house.opponent == Opponent::Keyboard);
        for seat in [seat].into_iter().chain(friend.map(|house| house.seat)) {
            self.attendance.depart(seat, silent_for, now());
            self.announce_presence(seat);
        }
        if self.rematch.take_if(|offer| offer.seat == seat).is_some() {
            self.audience.tell(Message::RematchLapsed);
        }
    }

    pub(super) fn announce_presence(&mut self, seat: Seat) {
        if self.saved.room.player(seat).is_some() {
            let away_seconds = self.attendance.away_for(seat, now()).map(|away| away.as_secs());
            self.announce(Message::Presence { seat, present: away_seconds.is_none(), away_seconds });
        }
    }

    pub(super) fn recount_watchers(&mut self) {
        self.count_watchers_at.get_or_insert_with(|| now() + COUNT_WATCHERS_AFTER);
    }

    /// Brings a listed room's entry up to date. It is listed while a person is in it and it has not finished.
    pub(super) async fn advertise(&mut self) {
        let state = (self.saved.room.phase, Seat::BOTH.map(|seat| self.is_present(seat)));
        if self.saved.setup.listed && self.advertised.replace(state) != Some(state) {
            let is_live = state.0 != Phase::Finished && self.audience.has_a_player();
            let advert =
                || Advert { listing: Listing::of(&self.snapshot()), is_quick: self.saved.setup.quick };
            self.lobby.directory.post(&self.saved.room.room, is_live.then(advert));
            Box::pin(self.lobby.directory.publish()).await;
        }
    }

    pub(super) fn excuse(&mut self, seat: Seat) {
        self.attendance.excuse(seat, now());
        self.announce_clock();
    }

    pub(super) fn is_present(&self, seat: Seat) -> bool {
        self.attendance.is_present(seat)
    }

    /// The first player to come in sets the clocks going, which spectators must hear.
    fn arrive(&mut self, seat: Seat) {
        let (was_paused, was_excused) =
            (self.attendance.is_paused(), self.attendance.is_excused(seat, now()));
        self.attendance.arrive(seat, now());
        if was_paused {
            self.start_afresh();
        } else if was_excused {
            self.announce_clock();
        }
    }

    fn snapshot(&self) -> Snapshot {
        let (mut snapshot, setup) = (self.attendance.snapshot(&self.saved.room, now()), self.saved.setup);
        snapshot.listed = setup.listed.then_some(true);
        snapshot.opponent = setup.house.map(|house| house.opponent);
        snapshot.series = setup.series;
        snapshot.rematch_offered = self.rematch.map(|offer| offer.seat);
        snapshot.next_room.clone_from(&self.saved.next_room);
        snapshot
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        if self.advertised.is_some() {
            self.lobby.directory.post(&self.saved.room.room, None);
        }
    }
}
