//! What is said as a table changes.

use std::time::Instant;

use protocol::{Phase, Seat};
use room::Room;
use words::{say, sentences};

use super::TableLoop;
use crate::plain::narrator::narrator_for;
use crate::table::{Absence, TableChange, is_order};
use crate::text;

impl TableLoop<'_> {
    pub(super) fn show_prompt(&mut self) {
        if self.table.is_catching_up() {
            return;
        }
        let rematch = self.table.may_rematch().then(|| say!("rematch-question"));
        let prompt = rematch.or_else(|| self.narrator.prompt(self.table));
        if prompt != self.prompt
            && let Some((question, room)) = prompt.clone().zip(self.table.room())
        {
            self.console.say_all(self.narrator.flush(room, self.table.me()));
            let clock = self.table.turn_left(Instant::now()).map(|left| {
                let time = say!("common-seconds", count = left.as_secs_f64().round() as u64);
                let words =
                    if self.table.is_by_days() { text::days_left(left) } else { say!("time-left", time) };
                say!("sentence-of", words)
            });
            self.console.say(sentences([question].into_iter().chain(clock).chain(self.banks())));
        }
        self.prompt = prompt;
    }

    pub(super) fn banks(&self) -> Option<String> {
        let bank = |seat| {
            let left = self.table.bank_left(seat, Instant::now())?;
            Some((text::name(self.table.room()?, seat), text::countdown(left)))
        };
        let (first, first_time) = bank(Seat::A)?;
        let (second, second_time) = bank(Seat::B)?;
        Some(say!("turn-banks", first, first_time, second, second_time))
    }

    pub(super) fn tell(&mut self, change: TableChange) {
        let me = self.table.me();
        let link_error = text::link_error(self.table);
        if change == TableChange::Delayed {
            return self.console.say_all(text::delay(self.table));
        }
        if change == TableChange::Moved {
            let moved = text::moving::moved(self.table);
            return self.console.say_all(moved.map(|words| text::two(words, say!("moving-back-word"))));
        }
        let Some(room) = self.table.room() else { return self.console.say_all(link_error) };
        let claim_in = self.table.claim_in(Instant::now());
        // The players come into a rematch, or a tournament's game, a moment apart.
        let is_gathering =
            room.phase == Phase::Agreeing && (room.series.is_some() || room.tournament.is_some());
        let is_absence_usual = is_gathering || self.table.is_by_days();
        let name = |seat| text::name(room, seat);
        let is_away = |seat| self.table.presence.is_away(seat);
        let is_taking_lesson = |&seat: &Seat| self.table.presence.is_taking_lesson[seat] && me != Some(seat);
        let is_arrival = matches!(change, TableChange::Entered | TableChange::Returned);
        let is_new_position = matches!(change, TableChange::Entered | TableChange::Event(_));
        let mut lines = Vec::new();
        match change {
            TableChange::Entered => {
                self.narrator = narrator_for(room);
                self.narrator.set_up(self.table);
                if room.series.is_some() && room.phase == Phase::Agreeing {
                    lines.push(text::seats_swapped(me));
                } else if self.table.computer_offer_at().is_some() {
                    lines.extend(self.table.has_passed_over_host().then(|| say!("waiting-host-passed-over")));
                    lines.push(say!("waiting-seeking-said"));
                } else if self.table.is_reopened() {
                    lines.push(say!("waiting-guest-gone"));
                    lines.extend(self.invitation(room));
                } else if self.table.has_found_listed_game() {
                    lines.push(say!("waiting-found-listed"));
                    lines.extend(self.narrator.describe(room, me));
                } else {
                    lines.extend(self.table.is_resumed().then(|| say!("waiting-resumed")));
                    lines.extend(self.invitation(room));
                    lines.extend(self.narrator.describe(room, me));
                    let is_missed =
                        |&seat: &Seat| is_away(seat) && room.result.is_none() && !is_absence_usual;
                    lines.extend(
                        Seat::BOTH.into_iter().filter(is_missed).map(|seat| text::away(room, seat, claim_in)),
                    );
                }
                lines.extend(self.table.lacks_salt().then(|| say!("moving-lacks-salt")));
            }
            TableChange::CaughtUp => {
                let turns: Vec<_> = text::missed(self.table).into_iter().map(|(_, words)| words).collect();
                lines.extend(
                    (!turns.is_empty()).then(|| text::two(say!("days-since"), sentences(turns).to_string())),
                );
            }
            TableChange::Returned => {
                self.told.claim = false;
                lines.push(say!("player-connected-again"));
                lines.extend(self.narrator.describe(room, me));
            }
            TableChange::Event(event) => {
                lines = self.narrator.tell(room, me, &event);
                // A player who throws by hand hears the die at once.
                if self.table.is_player() && !self.table.auto.is_on {
                    lines.extend(self.narrator.flush(room, me));
                }
                let wants_odds = is_order(&event.what) && !self.table.is_player();
                if wants_odds && let Some(([of_a, _], is_exact)) = text::chances(room) {
                    lines.push(say!("odds-said", is_exact, name = name(Seat::A), chance = of_a));
                }
            }
            TableChange::Presence(seat) if room.phase != Phase::Finished && !is_absence_usual => {
                self.told.claim = false;
                let back = say!("player-is-back", name = name(seat));
                lines.push(if is_away(seat) { text::away(room, seat, claim_in) } else { back });
            }
            TableChange::Presence(seat) if is_away(seat) && room.race.is_some() && !is_absence_usual => {
                lines.push(say!("player-has-gone", name = name(seat)))
            }
            TableChange::ClaimCount(seat) => {
                self.told.claim = false;
                lines.extend(claim_in.map(|left| text::away(room, seat, Some(left))));
            }
            TableChange::Lesson(seat) if is_taking_lesson(&seat) => {
                lines.push(text::taking_lesson(room, seat))
            }
            TableChange::Lesson(seat)
                if me != Some(seat) && room.phase == Phase::Agreeing && !is_away(seat) =>
            {
                lines.push(say!("player-back-from-lesson", name = name(seat)))
            }
            // The tournament tells a player of their own new name.
            TableChange::Renamed(seat) if me != Some(seat) => {
                lines.push(say!("player-new-name", ship = seat, name = name(seat)))
            }
            TableChange::Said(seat, phrase) => lines.push(text::said(room, seat, phrase)),
            TableChange::RematchOffered(seat) if me == Some(seat) => {
                lines.push(text::two(say!("rematch-waiting"), say!("rematch-withdraw-word")))
            }
            TableChange::RematchOffered(seat) => lines.push(say!("rematch-wanted", name = name(seat))),
            TableChange::RematchLapsed => lines.push(say!("rematch-lapsed")),
            TableChange::Refused(refusal) => lines.push(refusal.to_string()),
            TableChange::Tunnel if room.phase == Phase::Waiting => lines = self.invitation(room),
            TableChange::Tunnel => lines.extend(text::tunnel_news(self.table)),
            TableChange::LinkLost => lines.extend(link_error),
            _ => {}
        }
        if is_arrival {
            let pupils = Seat::BOTH.into_iter().filter(is_taking_lesson);
            lines.extend(pupils.map(|seat| text::taking_lesson(room, seat)));
        }
        lines.extend(self.table.fuel_warning().filter(|_| is_new_position).map(text::fuel_warning));
        self.console.say_all(lines);
        self.tell_days();
    }

    /// Says that the player may go, each time that a game by days comes to wait for the other.
    fn tell_days(&mut self) {
        let Some(room) = self.table.room() else { return };
        let [first, second] = Seat::BOTH.map(|seat| self.table.proposal(seat));
        let is_level_coming = room.next.is_none() && first.is_some() && first == second;
        if is_level_coming || self.table.is_catching_up() {
            return;
        }
        let is_free = self.table.absence() == Some(Absence::Days) && !self.table.is_own_turn();
        if is_free && !self.told.free_to_go {
            let cancel = self.table.may_call_off().then(|| say!("days-may-cancel"));
            let words = text::hosting_days(self.table).unwrap_or_else(|| say!("days-may-quit"));
            self.console.say(sentences([words].into_iter().chain(cancel)));
        }
        self.told.free_to_go = is_free;
    }

    /// Tells how the game ended.
    pub(super) fn show_result(&mut self) {
        let Some((room, verdict)) = self.table.room().zip(self.table.verdict()) else { return };
        self.console.say(text::outcome(room, self.table.me()));
        self.console.say_all(self.table.series().map(|wins| text::series(room, wins)));
        self.console.say_all(self.table.notes.standing.as_ref());
        if room.race.is_some() || room.guesses.is_some() {
            self.console.say(text::verdict(room, verdict));
        }
        self.console.say_all(self.narrator.summary(self.table));
        let may_review = self.console.is_interactive && self.table.may_review();
        self.console.say_all(may_review.then(|| say!("ending-review-word")));
    }

    fn invitation(&self, room: &Room) -> Vec<String> {
        let Some(invite) = self.table.invite() else { return Vec::new() };
        if self.table.seat() != Some(Seat::A) || room.phase == Phase::Finished || room.tournament.is_some() {
            return Vec::new();
        }
        let reach = text::about_invite(&invite, self.table.tunnel());
        if self.table.is_dialling() {
            return reach;
        }
        let link = if invite.address.is_secure() {
            say!("waiting-also-a-link")
        } else {
            say!("door-link", link = invite.link())
        };
        let listed = room.listed.map(|_| say!("waiting-listed"));
        let ways = [say!("door-invite", invite = invite.to_string()), link];
        ways.into_iter().chain(reach).chain(listed).collect()
    }
}
