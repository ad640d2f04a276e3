//! The task that owns one room. Every action goes the same way: decide, store, apply, tell.

mod audience;
mod door;
mod life;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use games::dice::hash;
use protocol::{Bytes32, Event, Message, Phase, Reason, Refusal, Request, Rules, Seat, Terms};
use room::{Act, Attendance};

use self::audience::Audience;
use self::door::{Admission, Command, ViewerId};
pub use self::door::{Delivery, Door, Entrance, Purpose, Setback, Visit};
pub use self::life::spawn;
use crate::lobby::Lobby;
use crate::now;
use crate::saved::{self, Saved};
use crate::store::{self, Entry, Failure, Stage};

/// A crowd that arrives at once is announced once.
const COUNT_WATCHERS_AFTER: Duration = Duration::from_millis(250);
const PROBE_STORE_AFTER: Duration = Duration::from_secs(1);

struct Referee {
    lobby: Arc<Lobby>,
    saved: Saved,
    attendance: Attendance,
    audience: Audience,
    count_watchers_at: Option<Instant>,
    /// Set while the store is refusing this room.
    probe_store_at: Option<Instant>,
    /// An empty room stays awake for a while after a player has gone, with their deadlines running.
    awaits_players_until: Instant,
    loaded_at: Instant,
    /// What is stored may differ from what is held here, so the task must end.
    is_in_doubt: bool,
}

impl Referee {
    fn new(lobby: Arc<Lobby>, saved: Saved) -> Self {
        Self {
            lobby,
            saved,
            attendance: Attendance::new(now()),
            audience: Audience::default(),
            count_watchers_at: None,
            probe_store_at: None,
            awaits_players_until: now(),
            loaded_at: now(),
            is_in_doubt: false,
        }
    }

    async fn obey(&mut self, command: Command) {
        match command {
            Command::Enter(entrance, reply) => {
                if let Err(Ok((viewer, _))) = reply.send(Box::pin(self.admit(*entrance)).await) {
                    self.see_off(viewer, Duration::ZERO);
                }
            }
            Command::Ask(viewer, request, reply) => drop(reply.send(self.answer(viewer, request).await)),
            Command::Depart(viewer, silent_for) => self.see_off(viewer, silent_for),
        }
    }

    async fn admit(&mut self, Entrance { purpose, rules }: Entrance) -> Result<Admission, Setback> {
        check_rules(self.saved.room.terms, &rules)?;
        let seated = match purpose {
            Purpose::Watch if self.audience.watchers() >= self.lobby.config.max_spectators => {
                return Err(
                    Refusal::new(Reason::ServerFull, "That game has all the watchers it can hold.").into()
                );
            }
            Purpose::Watch => None,
            Purpose::Resume { token } => {
                let seated = token.and_then(|token| Some((self.saved.seat_of(token)?, token)));
                Some(seated.ok_or_else(|| Refusal::new(Reason::BadToken, "That seat is no longer yours."))?)
            }
            Purpose::Join { name, pledge, token } => {
                if self.saved.seat_of(token).is_none() {
                    self.act(Seat::B, Act::Join { name, pledge }, Some(token)).await?;
                    // The event has said that the guest is here.
                    self.arrive(Seat::B);
                }
                self.saved.seat_of(token).map(|seat| (seat, token))
            }
        };

        match seated {
            Some((seat, _)) if self.attendance.away_for(seat, now()).is_some() => {
                self.arrive(seat);
                self.announce_presence(seat);
            }
            Some(_) => {}
            None => self.recount_watchers(),
        }
        let mut snapshot = self.attendance.snapshot(&self.saved.room, now());
        snapshot.watchers = Some(self.audience.watchers() + u32::from(seated.is_none()));
        let room = snapshot.room.clone();
        let greeting = seated.map(|(seat, token)| Message::Seated { room, seat, token: token.to_string() });
        let greeting = greeting.into_iter().chain([Message::Snapshot(Box::new(snapshot))]);
        Ok(self.audience.admit(seated.map(|(seat, _)| seat), greeting))
    }

    /// The first player to come in sets the clocks going, which spectators must hear.
    fn arrive(&mut self, seat: Seat) {
        let was_paused = self.attendance.is_paused();
        self.attendance.arrive(seat, now());
        if was_paused {
            self.start_afresh();
        }
    }

    async fn answer(&mut self, viewer: ViewerId, request: Request) -> Result<(), Setback> {
        let seat = self.audience.seat_of(viewer);
        if seat.is_none() && !self.audience.is_watching(viewer) {
            return Err(Refusal::new(Reason::NotNow, "A newer connection has your seat.").into());
        }
        if request == Request::Leave {
            if let Some(seat) = seat {
                self.act(seat, Act::Leave, None).await?;
            }
            self.see_off(viewer, Duration::ZERO);
            return Ok(());
        }
        let (seat, act) = self.saved.room.interpret(seat, request)?;
        if act == Act::Claim {
            self.attendance.check_claim(seat, now())?;
        }
        self.act(seat, act, None).await
    }

    /// A guest's `token` is stored together with the event that seats them.
    async fn act(&mut self, seat: Seat, act: Act, token: Option<Bytes32>) -> Result<(), Setback> {
        let events = self.saved.room.decide(&self.saved.secret, seat, act)?;
        let Some(last) = events.last() else { return Ok(()) };
        let is_finished = matches!(last.what, protocol::Happening::Finished(_));
        let encoded: Vec<String> = events.iter().map(Event::to_json).collect();
        let mut lines = token.map(|token| saved::token_line(seat, token)).unwrap_or_default();
        lines.extend(encoded.iter().flat_map(|json| [json, "\n"]));

        self.store(lines, if is_finished { Stage::Finished } else { Stage::Unfinished }).await?;

        if let Some(token) = token {
            self.saved.token_hashes[seat] = Some(hash(token));
        }
        let was_agreeing = self.saved.room.phase == Phase::Agreeing;
        for (event, json) in events.iter().zip(encoded) {
            self.is_in_doubt |= self.saved.room.apply(event).is_err();
            self.audience.tell(Delivery::Text(json.into()));
        }
        self.attendance.start_turn(now());
        if was_agreeing && self.saved.room.phase == Phase::Playing {
            self.start_afresh();
        }
        Ok(())
    }

    async fn store(&mut self, lines: String, stage: Stage) -> Result<(), Setback> {
        let stored =
            self.lobby.store.append(Entry { room: self.saved.room.room.clone(), lines, stage }).await;
        // An outage is charged to nobody, from the first refusal to the first success.
        if stored.is_err() || self.probe_store_at.is_some() {
            self.probe_store_at = stored.err().map(|_| now() + PROBE_STORE_AFTER);
            self.start_afresh();
        }
        self.is_in_doubt |= stored == Err(Failure::FateUnknown);
        stored.map_err(Setback::from)
    }

    fn start_afresh(&mut self) {
        self.attendance.start_afresh(now());
        if let Some(seconds_left) = self.attendance.seconds_left(&self.saved.room, now()) {
            self.audience.tell(Message::Clock { seconds_left });
        }
        for seat in Seat::BOTH {
            if self.attendance.away_for(seat, now()).is_some() {
                self.announce_presence(seat);
            }
        }
    }

    fn see_off(&mut self, viewer: ViewerId, silent_for: Duration) {
        let (seat, was_watching) = (self.audience.seat_of(viewer), self.audience.is_watching(viewer));
        self.audience.remove(viewer);
        if let Some(seat) = seat {
            self.attendance.depart(seat, silent_for, now());
            self.awaits_players_until = now() + self.lobby.config.dormant_after;
            self.announce_presence(seat);
        } else if was_watching {
            self.recount_watchers();
        }
    }

    fn announce_presence(&mut self, seat: Seat) {
        if self.saved.room.player(seat).is_some() {
            let away_seconds = self.attendance.away_for(seat, now()).map(|away| away.as_secs());
            self.audience.tell(Message::Presence { seat, present: away_seconds.is_none(), away_seconds });
        }
    }

    fn recount_watchers(&mut self) {
        self.count_watchers_at.get_or_insert_with(|| now() + COUNT_WATCHERS_AFTER);
    }
}

pub fn check_rules(terms: Terms, known: &[Rules]) -> Result<(), Refusal> {
    if terms.race().is_some_and(|terms| !known.contains(&terms.rules)) {
        return Err(Refusal::new(
            Reason::UnsupportedRules,
            "That game has rules that your client does not know.",
        ));
    }
    Ok(())
}

impl From<Failure> for Setback {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Taken => Self::RoomClosed,
            Failure::Refused => store::unwritable().into(),
            Failure::FateUnknown => Self::FateUnknown,
        }
    }
}
