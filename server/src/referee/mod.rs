//! The task that owns one room. Every action goes the same way: decide, store, apply, tell.

mod audience;
mod comings;
mod door;
mod gallery;
mod house;
mod life;
mod rematch;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use protocol::{Event, Happening, Message, Phase, Phrase, Reason, Refusal, Request, Rules, Seat, Terms};
use room::{Act, Attendance, parse_salt};

use self::audience::Audience;
pub use self::door::{Command, Done, Door, Entrance, Errand, Purpose, Setback, ViewerId, Visit};
pub use self::life::spawn;
use crate::gate::{Allowance, too_fast_unless};
use crate::lobby::Lobby;
use crate::now;
use crate::outlet::Delivery;
use crate::saved::{Key, Private, Saved};
use crate::store::{self, Entry, Failure, Stage};

/// Each player may say this many phrases in this time, and so may all the spectators together.
const PHRASES: (u32, Duration) = (3, Duration::from_secs(9));
const PROBE_STORE_AFTER: Duration = Duration::from_secs(1);

struct Referee {
    lobby: Arc<Lobby>,
    saved: Saved,
    attendance: Attendance,
    audience: Audience,
    /// Under which the store takes this room's entries.
    epoch: i64,
    /// The phase and the presence that the directory shows.
    advertised: Option<(Phase, [bool; 2])>,
    rematch: Option<rematch::Offer>,
    /// For each seat, and for the spectators. Most rooms never need it.
    phrases: Option<Box<[Allowance; 3]>>,
    level_began_at_throw: u32,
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
    fn new(lobby: Arc<Lobby>, saved: Saved, epoch: i64) -> Self {
        let mut attendance = Attendance::new(now());
        attendance.must_agree_quickly = saved.setup.quick;
        Self {
            epoch,
            advertised: None,
            rematch: None,
            phrases: None,
            level_began_at_throw: u32::MAX,
            lobby,
            saved,
            attendance,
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
                if let Err(Ok(viewer)) = reply.send(Box::pin(self.admit(*entrance)).await) {
                    self.see_off(viewer, Duration::ZERO);
                }
            }
            Command::Visitor(viewer, errand, done) => {
                match *errand {
                    Errand::Ask { request, text, heard_at } => {
                        self.reply(viewer, request, &text, heard_at).await
                    }
                    Errand::Depart { silent_for, is_excused } => {
                        if let Some(seat) = self.audience.seat_of(viewer).filter(|_| is_excused) {
                            self.excuse(seat);
                        }
                        self.see_off(viewer, silent_for);
                    }
                }
                let _ = done.send(self.audience.holds(viewer));
            }
        }
    }

    async fn reply(&mut self, viewer: ViewerId, request: Request, text: &str, heard_at: Instant) {
        let seq = self.saved.room.seq;
        let refusal = match self.answer(viewer, request).await {
            Err(Setback::Refused(refusal)) => Some(self.lobby.refuse(refusal, text)),
            // After any other setback the task ends, and the viewer comes back to learn more.
            _ => None,
        };
        // The directory first, so that whoever gets an answer finds it there too.
        self.advertise().await;
        self.audience.tell_one(viewer, refusal.as_slice());
        if self.saved.room.seq > seq {
            self.lobby.metrics.action_seconds.observe((now() - heard_at).as_secs_f64());
        }
    }

    async fn answer(&mut self, viewer: ViewerId, request: Request) -> Result<(), Setback> {
        if !self.audience.holds(viewer) {
            return Ok(());
        }
        if !matches!(request, Request::Leave | Request::Ping) {
            self.lobby.check_tenure()?;
        }
        let seat = self.audience.seat_of(viewer);
        match (request, seat) {
            (Request::Leave, _) => {
                if let Some(seat) = seat {
                    self.act(seat, Act::Leave, None).await?;
                }
                self.audience.tell_one(viewer, &[]);
                self.see_off(viewer, Duration::ZERO);
                Ok(())
            }
            // Answered from here, so that it comes after every event so far, on any server.
            (Request::Ping, _) => {
                self.audience.tell_one(viewer, &[Message::Pong.into()]);
                Ok(())
            }
            (Request::Say { phrase }, _) => Ok(self.say(seat, phrase)?),
            (Request::Rematch { pledge }, Some(seat)) => {
                Box::pin(self.offer_rematch(seat, parse_salt(pledge.as_deref())?)).await
            }
            (request, _) => {
                let (seat, act) =
                    self.saved.room.interpret(seat.map(|seat| self.acting_seat(seat)), request)?;
                match act {
                    Act::Claim => self.attendance.check_claim(seat, now())?,
                    Act::Agree { terms, .. } if self.saved.room.phase == Phase::Agreeing => {
                        self.saved
                            .keys
                            .iter()
                            .flatten()
                            .try_for_each(|key| check_rules(terms, &key.rules))?;
                    }
                    _ => {}
                }
                self.act(seat, act, None).await
            }
        }
    }

    fn say(&mut self, seat: Option<Seat>, phrase: Phrase) -> Result<(), Refusal> {
        if phrase == Phrase::Unknown {
            return Err(Refusal::new(Reason::BadMessage, "That is not one of the phrases."));
        }
        let allowances =
            self.phrases.get_or_insert_with(|| Box::new([Allowance::new(PHRASES.0, PHRASES.1, now()); 3]));
        let allowance = &mut allowances[seat.map_or(2, |seat| seat as usize)];
        too_fast_unless(allowance.try_spend(now()), "That is a lot of talk. Wait a moment.")?;
        self.audience.tell(Message::Said { seat, phrase });
        Ok(())
    }

    /// A guest's `key` is stored together with the event that seats them.
    async fn act(&mut self, seat: Seat, act: Act, key: Option<Key>) -> Result<(), Setback> {
        // Neither the house nor a series waits for another guest, so whoever leaves ends it as a host would.
        let is_for_these_two = self.saved.setup.house.is_some() || self.saved.setup.series.is_some();
        let seat = if act == Act::Leave && is_for_these_two { Seat::A } else { seat };
        let events = self.saved.room.decide(&self.saved.secret, seat, act)?;
        let Some(last) = events.last() else { return Ok(()) };
        let is_finished = matches!(last.what, Happening::Finished(_));
        let encoded: Vec<String> = events.iter().map(Event::to_json).collect();
        let mut lines = key.clone().map(|key| Private::Token { seat, key }.line()).unwrap_or_default();
        lines.extend(encoded.iter().flat_map(|json| [json, "\n"]));

        self.store(lines, if is_finished { Stage::Finished } else { Stage::Unfinished }).await?;

        self.lobby.metrics.actions.inc();
        if key.is_some() {
            self.saved.keys[seat] = key;
            self.attendance.start_agreeing(now());
        }
        let was_agreeing = self.saved.room.phase == Phase::Agreeing;
        for (event, json) in events.iter().zip(encoded) {
            self.is_in_doubt |= self.saved.room.apply(event).is_err();
            if let (Happening::LevelStarted { .. }, Some(race)) = (&event.what, &self.saved.room.race) {
                self.level_began_at_throw = race.throw;
                let terms = self.saved.room.terms;
                if was_agreeing && self.audience.turn_away(|rules| check_rules(terms, rules)) {
                    self.recount_watchers();
                }
            }
            self.audience.tell(Delivery::Text(json.into()));
        }
        self.attendance.start_turn(now());
        if was_agreeing && self.saved.room.phase == Phase::Playing {
            self.start_afresh();
        }
        Ok(())
    }

    async fn store(&mut self, lines: String, stage: Stage) -> Result<(), Setback> {
        let entry = Entry { room: self.saved.room.room.clone(), epoch: self.epoch, lines, stage };
        let stored = self.lobby.store.append(entry).await;
        self.is_in_doubt |= matches!(stored, Err(Failure::FateUnknown | Failure::Taken));
        // An outage is charged to nobody, from the first refusal to the first success.
        if !self.is_in_doubt && (stored.is_err() || self.probe_store_at.is_some()) {
            self.probe_store_at = stored.err().map(|_| now() + PROBE_STORE_AFTER);
            self.start_afresh();
        }
        stored.map_err(Setback::from)
    }

    fn start_afresh(&mut self) {
        self.attendance.start_afresh(now());
        self.announce_clock();
        for seat in Seat::BOTH {
            if !self.is_present(seat) {
                self.announce_presence(seat);
            }
        }
    }

    fn announce_clock(&mut self) {
        if let Some(seconds_left) = self.attendance.seconds_left(&self.saved.room, now()) {
            self.announce(Message::Clock { seconds_left });
        }
    }

    /// Unlike a stored event, a notice may be untrue if another server has taken the room.
    fn announce(&mut self, notice: Message) {
        if self.lobby.check_tenure().is_ok() {
            self.audience.tell(notice);
        }
    }
}

pub fn check_rules(terms: Terms, known: &[Rules]) -> Result<(), Refusal> {
    if terms.race().is_some_and(|terms| !known.contains(&terms.rules)) {
        return Err(Refusal::new(
            Reason::UnsupportedRules,
            "That game has rules that a player's client does not know, so it needs a newer one.",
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
