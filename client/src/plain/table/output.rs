//! What is said as a table changes.

use std::time::Instant;

use protocol::{Phase, Seat};
use words::{say, sentences};

use super::TableLoop;
use crate::plain::narrator::narrator_for;
use crate::table::{Absence, Table, TableChange, is_order};
use crate::text::{self, two};

impl TableLoop<'_> {
    pub(super) fn show_prompt(&mut self) {
        let Self { table, console, narrator, .. } = self;
        if table.is_catching_up() {
            return;
        }
        let prompt =
            if table.may_rematch() { Some(say!("rematch-question")) } else { narrator.prompt(table) };
        if prompt != self.prompt
            && let Some((question, room)) = prompt.clone().zip(table.room())
        {
            console.say_all(narrator.flush(room, table.me()));
            let clock = table.turn_left(Instant::now()).map(|left| {
                let time = say!("common-seconds", count = left.as_secs_f64().round() as u64);
                let words = if table.is_by_days() { text::days_left(left) } else { say!("time-left", time) };
                say!("sentence-of", words)
            });
            console.say(two(two(question, clock), banks(table)));
        }
        self.prompt = prompt;
    }

    /// Says that somebody waits for another game, each time that begins to be so.
    pub(super) fn tell_other_game(&mut self) {
        let sought = self.table.other_game_sought();
        if let Some(rules) = sought
            && !self.told.other_game
        {
            self.console.say(two(text::other_game_sought(rules), say!("waiting-switch-word")));
        }
        self.told.other_game = sought.is_some();
    }

    /// Says what a change means, or notes that the table has closed.
    pub(super) fn tell(&mut self, change: TableChange) {
        let Self { table, console, narrator, told, .. } = self;
        let room = match (&change, table.room()) {
            (TableChange::Exited(exit), _) => return self.exit = Some(exit.clone()),
            (TableChange::Delayed, _) => return console.say_all(text::delay(table)),
            (TableChange::Moved, _) => {
                return console
                    .say_all(text::moving::moved(table).map(|words| two(words, say!("moving-back-word"))));
            }
            (_, None) => return console.say_all(text::link_error(table)),
            (_, Some(room)) => room,
        };
        let me = table.me();
        let claim_in = table.claim_in(Instant::now());
        // The players come into a rematch, or a tournament's game, a moment apart.
        let is_gathering =
            room.phase == Phase::Agreeing && (room.series.is_some() || room.tournament.is_some());
        let is_absence_usual = is_gathering || table.is_by_days();
        let name = |seat| text::name(room, seat);
        let is_away = |seat| table.presence.is_away(seat);
        let is_taking_lesson = |&seat: &Seat| table.presence.is_taking_lesson[seat] && me != Some(seat);
        let is_arrival = matches!(change, TableChange::Entered | TableChange::Returned);
        let is_new_position = matches!(change, TableChange::Entered | TableChange::Event(_));
        match change {
            TableChange::Entered => {
                *narrator = narrator_for(room);
                narrator.set_up(table);
                if room.series.is_some() && room.phase == Phase::Agreeing {
                    console.say(text::seats_swapped(me));
                } else if table.computer_offer_at().is_some() {
                    if table.has_passed_over_host() {
                        console.say(say!("waiting-host-passed-over"));
                    }
                    console.say(say!("waiting-seeking-said"));
                } else if table.is_reopened() {
                    console.say(say!("waiting-guest-gone"));
                    console.say_all(invitation(table));
                } else if table.has_found_listed_game() {
                    console.say(say!("waiting-found-listed"));
                    console.say_all(narrator.describe(room, me));
                } else {
                    if table.is_resumed() {
                        console.say(say!("waiting-resumed"));
                    }
                    console.say_all(invitation(table));
                    console.say_all(narrator.describe(room, me));
                    let is_missed =
                        |&seat: &Seat| is_away(seat) && room.result.is_none() && !is_absence_usual;
                    console.say_all(
                        Seat::BOTH.into_iter().filter(is_missed).map(|seat| text::away(room, seat, claim_in)),
                    );
                }
                if table.lacks_salt() {
                    console.say(say!("moving-lacks-salt"));
                }
            }
            TableChange::CaughtUp => {
                let turns: Vec<_> = text::missed(table).into_iter().map(|(_, words)| words).collect();
                if !turns.is_empty() {
                    console.say(two(say!("days-since"), sentences(turns).to_string()));
                }
            }
            TableChange::Returned => {
                told.claim = false;
                console.say(say!("player-connected-again"));
                console.say_all(narrator.describe(room, me));
            }
            TableChange::Event(event) => {
                console.say_all(narrator.tell(room, me, &event));
                // A player who throws by hand hears the die at once.
                if table.is_player() && !table.auto.is_on {
                    console.say_all(narrator.flush(room, me));
                }
                let wants_odds = is_order(&event.what) && !table.is_player();
                if wants_odds && let Some(([of_a, _], is_exact)) = text::chances(room) {
                    console.say(say!("odds-said", is_exact, name = name(Seat::A), chance = of_a));
                }
            }
            TableChange::Presence(seat) if room.phase != Phase::Finished && !is_absence_usual => {
                told.claim = false;
                let back = say!("player-is-back", name = name(seat));
                console.say(if is_away(seat) { text::away(room, seat, claim_in) } else { back });
            }
            TableChange::Presence(seat) if is_away(seat) && room.race.is_some() && !is_absence_usual => {
                console.say(say!("player-has-gone", name = name(seat)))
            }
            TableChange::ClaimCount(seat) => {
                told.claim = false;
                console.say_all(claim_in.map(|left| text::away(room, seat, Some(left))));
            }
            TableChange::Lesson(seat) if is_taking_lesson(&seat) => {
                console.say(text::taking_lesson(room, seat))
            }
            TableChange::Lesson(seat)
                if me != Some(seat) && room.phase == Phase::Agreeing && !is_away(seat) =>
            {
                console.say(say!("player-back-from-lesson", name = name(seat)))
            }
            // The tournament tells a player of their own new name.
            TableChange::Renamed(seat) if me != Some(seat) => {
                console.say(say!("player-new-name", ship = seat, name = name(seat)))
            }
            TableChange::Said(seat, phrase) => console.say(text::said(room, seat, phrase)),
            TableChange::RematchOffered(seat) if me == Some(seat) => {
                console.say(two(say!("rematch-waiting"), say!("rematch-withdraw-word")))
            }
            TableChange::RematchOffered(seat) => console.say(say!("rematch-wanted", name = name(seat))),
            TableChange::RematchLapsed => console.say(say!("rematch-lapsed")),
            TableChange::Refused(refusal) => console.say(refusal.to_string()),
            TableChange::Tunnel if room.phase == Phase::Waiting => console.say_all(invitation(table)),
            TableChange::Tunnel => console.say_all(text::tunnel_news(table)),
            TableChange::LinkLost => console.say_all(text::link_error(table)),
            _ => {}
        }
        if is_arrival {
            let pupils = Seat::BOTH.into_iter().filter(is_taking_lesson);
            console.say_all(pupils.map(|seat| text::taking_lesson(room, seat)));
        }
        if is_new_position {
            console.say_all(table.fuel_warning().map(text::fuel_warning));
        }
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
            self.console.say(two(words, cancel));
        }
        self.told.free_to_go = is_free;
    }

    /// Tells how the game ended.
    pub(super) fn show_result(&mut self) {
        let Self { table, console, .. } = self;
        let Some((room, verdict)) = table.room().zip(table.verdict()) else { return };
        console.say(text::outcome(room, table.me()));
        console.say_all(table.series().map(|wins| text::series(room, wins)));
        console.say_all(&table.notes.standing);
        if room.race.is_some() || room.guesses.is_some() {
            console.say(text::verdict(room, verdict));
        }
        console.say_all(self.narrator.summary(table));
        if console.is_interactive && table.may_review() {
            console.say(say!("ending-review-word"));
        }
    }
}

/// What is left in each player's bank, if the match has banks.
pub(super) fn banks(table: &Table) -> Option<String> {
    let bank = |seat| {
        Some((text::name(table.room()?, seat), text::countdown(table.bank_left(seat, Instant::now())?)))
    };
    let (first, first_time) = bank(Seat::A)?;
    let (second, second_time) = bank(Seat::B)?;
    Some(say!("turn-banks", first, first_time, second, second_time))
}

/// How the host's friend can come.
fn invitation(table: &Table) -> Vec<String> {
    let Some((invite, room)) = table.invite().zip(table.room()) else { return Vec::new() };
    if table.seat() != Some(Seat::A) || room.phase == Phase::Finished || room.tournament.is_some() {
        return Vec::new();
    }
    let reach = text::about_invite(&invite, table.tunnel());
    if table.is_dialling() {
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
