//! The loop at a table: it waits for the server, a timer or a typed line.

mod commands;
mod lesson;
mod output;

use std::time::Instant;

use link::Update;
use protocol::{Phase, Seat};
use room::Room;
use words::say;

use self::commands::{another_game, is_allowed_any_time, is_for_play};
use super::console::Console;
use super::narrator::{Narrator, RaceNarrator};
use crate::files::Profile;
use crate::session::{Session, attend, until};
use crate::table::{Exit, LinkState, Table, TableChange};
use crate::text;
use crate::text::attention::{Alert, Waits};
use crate::text::typed;
use crate::tournament::TournamentClient;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub is_demo: bool,
    /// The table is left when its match is over or stalls, for the next.
    pub is_following: bool,
    pub has_bell: bool,
}

/// Which of the things that are said only once have been said.
#[derive(Default)]
struct Announced {
    claim: bool,
    computer: bool,
    other_game: bool,
    free_to_go: bool,
    lesson: bool,
    result: bool,
}

struct TableLoop<'a> {
    table: &'a mut Table,
    profile: &'a mut Profile,
    console: &'a mut Console,
    narrator: Box<dyn Narrator>,
    prompt: Option<String>,
    told: Announced,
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
    let narrator = Box::new(RaceNarrator::default());
    let told = Announced::default();
    let state =
        TableLoop { table, profile, console, narrator, prompt: None, told, is_done: false, exit: None };
    let exit = state.play(session, tournament, options).await;
    if is_script {
        table.auto.is_on = was_auto;
    }
    exit
}

impl TableLoop<'_> {
    async fn play(
        mut self,
        session: &mut Session,
        mut tournament: Option<&mut TournamentClient>,
        options: Options,
    ) -> Option<Exit> {
        loop {
            match &mut tournament {
                Some(tournament) => self.attend(tournament, session)?,
                None => self.console.say_all(session.run_effects(self.table)),
            }
            if !self.told.result {
                self.show_result();
            }
            self.told.result = self.table.verdict().is_some();
            // A seat that has moved may go on to a rematch, or have done so.
            let must_stay =
                self.table.has_moved() && self.table.is_hosted() || self.table.is_following_other_device();
            if self.told.result && tournament.is_none() && !must_stay && !self.may_see_another_room(options) {
                return Some(Exit::Create(another_game(self.table, self.profile, self.console).await?, None));
            }
            let other_game = self.table.other_game_sought();
            if std::mem::replace(&mut self.told.other_game, other_game.is_some()) != other_game.is_some() {
                let words = other_game.map(crate::text::other_game_sought);
                self.console.say_all(words.map(|words| text::two(words, say!("waiting-switch-word"))));
            }
            self.show_prompt();
            self.offer_lesson();
            let will_move_on =
                options.is_following || self.told.result && !self.table.is_player() && !must_stay;
            let is_wanted = self.line_filter(options.is_demo);
            let tournament_at = tournament.as_ref().and_then(|it| it.wake_at());
            let waits = Waits::at(self.table);
            tokio::select! {
                biased;
                update = session.next() => match self.receive(update, tournament.as_deref_mut()) {
                    Some(TableChange::Exited(exit)) => return Some(exit),
                    Some(change) => {
                        self.tell(change);
                        if options.has_bell && matches!(waits.alert(self.table), Some(Alert::Arrival(_))) {
                            self.console.ring();
                        }
                    }
                    None => {}
                },
                () = until(self.table.wake_at()) => self.table.tick(Instant::now()),
                () = until(tournament_at) => tournament.as_mut()?.tick(Instant::now()),
                () = until(Some(self.table.move_on_at())), if will_move_on => return None,
                () = until(self.table.computer_offer_at()), if !self.told.computer => {
                    self.told.computer = true;
                    self.console.say(say!("waiting-computer-word"));
                }
                () = until(self.table.claim_at()), if !self.told.claim => {
                    self.told.claim = true;
                    self.console.say(text::two(say!("turn-still-away"), say!("turn-claim-word")));
                }
                line = self.console.next(is_wanted) => {
                    if let Some(tournament) = &mut tournament {
                        tournament.come_back(Instant::now());
                    }
                    let outcome = match typed::english(&line).as_str() {
                        "lesson" => self.take_lesson(session).await,
                        line => self.handle_line(line).await,
                    };
                    self.console.report(outcome);
                    self.prompt = None;
                    if self.console.is_closed || self.is_done || self.exit.is_some() {
                        return self.exit;
                    }
                }
            }
        }
    }

    fn receive(&mut self, update: Update, tournament: Option<&mut TournamentClient>) -> Option<TableChange> {
        let update = match tournament {
            Some(tournament) => tournament.receive(update, Instant::now())?,
            None => update,
        };
        self.table.receive(update, Instant::now())
    }

    /// Keeps the table in step with its tournament. `None` if the tournament has closed it.
    fn attend(&mut self, tournament: &mut TournamentClient, session: &mut Session) -> Option<()> {
        let before = self.table.notes.standing.take();
        let link = self.table.link;
        if !attend(tournament, self.table, Instant::now()) || tournament.failure.is_some() {
            return None;
        }
        if self.table.link != link {
            self.console.say_all(text::link_error(self.table));
        }
        self.console.say_all(session.perform_all(tournament.take_effects()));
        let news = tournament.take_bulletins();
        self.console.say_all(news.iter().filter_map(|news| text::tournament::news(news, tournament, true)));
        if self.told.result && before.is_none() {
            self.console.say_all(&self.table.notes.standing);
        }
        Some(())
    }

    /// Which lines can be taken now, as none may be read against a state that the one before has outdated.
    /// `None` is the end of input.
    fn line_filter(&self, is_demo: bool) -> impl Fn(Option<&str>) -> bool + use<> {
        let is_more_coming =
            |room: &Room| matches!(room.phase, Phase::Playing | Phase::Finished) && room.next.is_none();
        let is_settled = match self.table.link {
            LinkState::Entering => false,
            LinkState::Up if self.table.delay().is_none() => {
                self.table.is_ready() && (self.told.result || !self.table.room().is_some_and(is_more_coming))
            }
            _ => true,
        };
        let is_asking = self.prompt.is_some();
        let is_player = self.table.is_player();
        // A spectator with no input at all, as in a background job, goes on watching.
        let may_end = is_player || self.console.has_read_a_line;
        let is_person = self.console.is_interactive;
        let is_before_play = self.is_before_play() && self.table.link == LinkState::Up;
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
    fn may_see_another_room(&self, options: Options) -> bool {
        let has_raced = self.table.race().is_some();
        let has_guest_gone = self.table.ending().is_some_and(|(_, end)| end.by == Some(Seat::B));
        (has_raced && !Seat::BOTH.iter().any(|&seat| self.table.presence.is_away(seat)) || has_guest_gone)
            && !options.is_demo
            && self.table.link == LinkState::Up
    }
}
