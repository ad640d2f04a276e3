//! The loop at a table: it waits for the server, a timer or a typed line.

mod commands;
mod lesson;
mod output;

use std::time::Instant;

use link::Update;
use protocol::{Phase, Seat};
use room::Room;
use words::say;

use self::commands::{is_allowed_any_time, is_for_play};
use super::console::Console;
use super::narrator::{Narrator, RaceNarrator};
use crate::files::Profile;
use crate::session::{Session, attend, until};
use crate::table::{Exit, LinkState, Table};
use crate::text::attention::{Alert, Waits};
use crate::text::{self, two, typed};
use crate::tournament::TournamentClient;

#[derive(Default)]
pub struct Options {
    pub is_demo: bool,
    /// The table is left when its match is over or stalls, for the next.
    pub is_following: bool,
}

/// Which of the things that are said only once have been said.
#[derive(Default)]
struct Told {
    claim: bool,
    computer: bool,
    other_game: bool,
    free_to_go: bool,
    lesson: bool,
    result: bool,
}

struct TableLoop<'a> {
    session: &'a mut Session,
    tournament: Option<&'a mut TournamentClient>,
    options: Options,
    table: &'a mut Table,
    profile: &'a mut Profile,
    console: &'a mut Console,
    narrator: Box<dyn Narrator>,
    prompt: Option<String>,
    told: Told,
    is_done: bool,
    exit: Option<Exit>,
}

/// Plays or watches until the game is over or the person leaves.
pub async fn run(
    session: &mut Session,
    table: &mut Table,
    tournament: Option<&mut TournamentClient>,
    profile: &mut Profile,
    console: &mut Console,
    options: Options,
) -> Option<Exit> {
    // A script counts on giving every throw and order itself, and its `auto` is not a person's choice to remember.
    let is_script = !console.is_interactive;
    let was_auto = table.auto.is_on;
    table.auto.is_on &= !is_script;
    table.auto.may_sail_home = !is_script;
    let state = TableLoop {
        session,
        tournament,
        options,
        table,
        profile,
        console,
        narrator: Box::new(RaceNarrator::default()),
        prompt: None,
        told: Told::default(),
        is_done: false,
        exit: None,
    };
    let exit = state.play().await;
    if is_script {
        table.auto.is_on = was_auto;
    }
    exit
}

impl TableLoop<'_> {
    async fn play(mut self) -> Option<Exit> {
        while !self.is_done && self.exit.is_none() {
            self.run_effects()?;
            if !self.told.result {
                self.show_result();
            }
            self.told.result = self.table.verdict().is_some();
            // A seat that has moved may go on to a rematch, or have done so.
            let must_stay =
                self.table.has_moved() && self.table.is_hosted() || self.table.is_following_other_device();
            let is_over = self.told.result && !must_stay;
            if is_over && self.tournament.is_none() && !self.may_see_another_room() {
                return Some(Exit::Create(self.another_game().await?, None));
            }
            self.tell_other_game();
            self.show_prompt();
            self.offer_lesson();
            let will_move_on = self.options.is_following || is_over && !self.table.is_player();
            let is_wanted = self.line_filter();
            tokio::select! {
                biased;
                update = self.session.next() => self.receive(update),
                () = until(self.table.wake_at()) => self.table.tick(Instant::now()),
                () = until(self.tournament.as_ref().and_then(|it| it.wake_at())) => self.tournament.as_mut()?.tick(Instant::now()),
                () = until(Some(self.table.move_on_at())), if will_move_on => break,
                () = until(self.table.computer_offer_at()), if !self.told.computer => {
                    self.told.computer = true;
                    self.console.say(say!("waiting-computer-word"));
                }
                () = until(self.table.claim_at()), if !self.told.claim => {
                    self.told.claim = true;
                    self.console.say(two(say!("turn-still-away"), say!("turn-claim-word")));
                }
                line = self.console.next(is_wanted) => {
                    if let Some(tournament) = &mut self.tournament {
                        tournament.come_back(Instant::now());
                    }
                    let outcome = self.handle_line(&typed::english(&line)).await;
                    self.console.report(outcome);
                    self.prompt = None;
                    self.is_done |= self.console.is_closed;
                }
            }
        }
        self.exit
    }

    fn receive(&mut self, update: Update) {
        let waits = Waits::at(self.table);
        let update = match &mut self.tournament {
            Some(tournament) => tournament.receive(update, Instant::now()),
            None => Some(update),
        };
        if let Some(change) = update.and_then(|update| self.table.receive(update, Instant::now())) {
            self.tell(change);
        }
        if matches!(waits.alert(self.table), Some(Alert::Arrival(_))) {
            self.console.ring(self.profile);
        }
    }

    /// Carries out the table's effects, or those of its tournament. `None` if the tournament has closed the table.
    fn run_effects(&mut self) -> Option<()> {
        let Self { session, table, console, .. } = self;
        let Some(tournament) = &mut self.tournament else {
            console.say_all(session.run_effects(table));
            return Some(());
        };
        let before = table.notes.standing.take();
        let link = table.link;
        if !attend(tournament, table, Instant::now()) || tournament.failure.is_some() {
            return None;
        }
        if table.link != link {
            console.say_all(text::link_error(table));
        }
        console.say_all(session.perform_all(tournament.take_effects()));
        let news = tournament.take_bulletins();
        console.say_all(news.iter().filter_map(|news| text::tournament::news(news, tournament, true)));
        if self.told.result && before.is_none() {
            console.say_all(&table.notes.standing);
        }
        Some(())
    }

    /// Tells which lines can be taken now. A line waits until the table shows the effect of the one before.
    /// `None` is the end of input.
    fn line_filter(&self) -> impl Fn(Option<&str>) -> bool + use<> {
        let is_more_coming =
            |room: &Room| matches!(room.phase, Phase::Playing | Phase::Finished) && room.next.is_none();
        let is_settled = match self.table.link {
            LinkState::Entering => false,
            LinkState::Up if self.table.delay().is_none() => {
                self.table.is_ready() && (self.told.result || !self.table.room().is_some_and(is_more_coming))
            }
            _ => true,
        };
        let is_demo = self.options.is_demo;
        let is_asking = self.prompt.is_some();
        let is_player = self.table.is_player();
        // A spectator with no input at all, as in a background job, goes on watching.
        let may_end = is_player || self.console.has_read_a_line;
        let is_person = self.console.is_interactive;
        let is_before_play = self.is_before_play() && self.table.is_up();
        move |line| match line.map(str::to_lowercase).as_deref() {
            _ if is_demo => false,
            None | Some("quit" | "exit") if is_person => true,
            Some(_) if is_person => is_settled,
            Some(line) if is_player && is_before_play && is_for_play(line) => is_asking,
            Some(line) => is_asking || is_settled && (!is_player || is_allowed_any_time(line)),
            None => is_settled && may_end,
        }
    }

    /// Whether both players of a finished match are still here, or a spectator's host may wait for another guest.
    fn may_see_another_room(&self) -> bool {
        let has_raced = self.table.race().is_some();
        let has_guest_gone = self.table.ending().is_some_and(|(_, end)| end.by == Some(Seat::B));
        (has_raced && !Seat::BOTH.iter().any(|&seat| self.table.presence.is_away(seat)) || has_guest_gone)
            && !self.options.is_demo
            && self.table.is_up()
    }
}
