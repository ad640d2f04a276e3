//! What each request of a viewer does in a room, but for `leave`, which is the task's.

use std::time::Duration;

use protocol::{Message, Opponent, Phase, Phrase, Refusal, Request, Seat, Terms};
use room::support::Needs;
use room::{Act, parse_salt};
use words::{Label, words};

use super::create::check_days;
use super::hint::Hints;
use super::lessons::Lessons;
use super::live::LiveRoom;
use super::odds::OddsFeed;
use super::rematch::Rematch;
use super::reopen::reopen;
use crate::clock::now;
use crate::limits::Allowance;
use crate::referee::{Failure, ViewerId};

/// Each player may say this many phrases in this time, and so may all the spectators together.
const PHRASES: (u32, Duration) = (3, Duration::from_secs(9));

/// The state that requests leave in a room, none of which is stored.
#[derive(Default)]
pub struct Requests {
    pub rematch: Rematch,
    pub odds: OddsFeed,
    pub lessons: Lessons,
    hints: Hints,
    /// The allowance of each seat, and of the spectators. Most rooms never need it.
    phrases: Option<Box<[Allowance; 3]>>,
}

impl Requests {
    /// Carries out a request. The rare ones are boxed, so that a room holds no memory for them.
    pub async fn answer(
        &mut self,
        live: &mut LiveRoom,
        viewer: ViewerId,
        request: &Request,
    ) -> Result<(), Failure> {
        if !live.viewers.contains(viewer) {
            return Ok(());
        }
        if *request != Request::Ping {
            live.context.check_ownership()?;
        }
        match (request, live.viewers.seat_of(viewer)) {
            // The room answers a ping, so that the pong comes after every event so far, on any server.
            (Request::Ping, _) => live.viewers.tell_one(viewer, &[Message::Pong.into()]),
            (&Request::Say { phrase }, seat) => {
                if phrase == Phrase::Unknown {
                    return Err(Refusal::bad_message("That is not one of the phrases.").into());
                }
                self.take_turn_to_talk(seat)?;
                live.viewers.tell(Message::Said { seat, phrase });
            }
            (Request::Lesson { taking: true }, Some(seat)) => {
                self.take_turn_to_talk(Some(seat))?;
                self.lessons.begin(live, seat, viewer)?;
            }
            (Request::Lesson { taking: false }, Some(seat)) => self.lessons.end(live, seat),
            (Request::Rematch { .. } | Request::Reopen { .. }, _) if live.setup().tournament.is_some() => {
                return Err(Refusal::not_now("The tournament chooses your next game.").into());
            }
            (Request::Rematch { pledge }, Some(seat)) => {
                Box::pin(self.rematch.offer(live, seat, parse_salt(pledge.as_deref())?)).await?;
            }
            (Request::WithdrawRematch, Some(seat)) => {
                if !self.rematch.withdraw(live, seat) {
                    return Err(Refusal::not_now(words!("refusal-no-offer")).into());
                }
            }
            (Request::Reopen { pledge }, Some(seat)) => {
                Box::pin(reopen(live, seat, parse_salt(pledge.as_deref())?)).await?;
            }
            (Request::Odds, _) => self.odds.subscribe(live, viewer)?,
            (Request::Hint { after }, Some(seat)) => {
                let advice = Box::pin(self.hints.give(live, seat, after)).await?;
                live.viewers.tell_one(viewer, &[Message::Hint(advice).into()]);
            }
            (request, seat) => {
                let (seat, act) = interpret(live, seat, request)?;
                live.act(seat, act).await?;
            }
        }
        Ok(())
    }

    fn take_turn_to_talk(&mut self, seat: Option<Seat>) -> Result<(), Refusal> {
        let allowances =
            self.phrases.get_or_insert_with(|| Box::new([Allowance::new(PHRASES.0, PHRASES.1, now()); 3]));
        allowances[seat.map_or(2, |seat| seat as usize)].take(now(), Label("refusal-too-much-talk"))
    }
}

/// Turns a request into an act, and checks what the rules cannot: they know neither the time nor the clients.
fn interpret(live: &LiveRoom, mut seat: Option<Seat>, request: &Request) -> Result<(Seat, Act), Refusal> {
    let room = live.room();
    // Two at one keyboard share a connection, which acts for whoever is awaited.
    if let Some(next) = &room.next
        && live.setup().seat_of(Opponent::Keyboard).is_some()
    {
        seat = seat.and(Some(next.seat));
    }
    let (seat, mut act) = room.interpret(seat, request)?;
    if let Act::Agree { terms, .. } = &mut act {
        if live.setup().tournament.is_some() {
            *terms = settle_terms(*terms, room.terms)?;
        }
        if room.phase == Phase::Agreeing {
            check_days(*terms, live.setup(), &live.context.settings)?;
            let needs = Needs::of(*terms);
            live.stored().keys.iter().flatten().try_for_each(|key| needs.check_playable(&key.support))?;
        }
    } else if let Act::Claim = act {
        live.attendance().check_claim(room, seat)?;
    }
    Ok((seat, act))
}

/// Holds a proposal to a tournament's terms. A bot that knows nothing of banks may leave that term out.
fn settle_terms(mut proposed: Terms, fixed: Terms) -> Result<Terms, Refusal> {
    let Terms::Race(fixed_race) = fixed else { return Ok(proposed) };
    if let Terms::Race(proposed) = &mut proposed
        && proposed.bank_seconds == 0
    {
        proposed.bank_seconds = fixed_race.bank_seconds;
    }
    if proposed != fixed {
        return Err(Refusal::bad_terms("Only the tournament's terms can be agreed."));
    }
    Ok(fixed)
}
