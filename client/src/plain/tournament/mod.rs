//! The loop in a tournament: it waits for the server, a timer or a typed line, and sits a player down at each game.

mod organising;
mod output;

use std::time::Instant;

use words::say;

use self::output::{Told, invitation, standings, state};
use super::console::Console;
use super::table::{self, Options};
use crate::files::Profile;
use crate::plain::exercises;
use crate::session::{Session, Step, shell, until};
use crate::table::{Exit, Table};
use crate::text::moving::SecretLink;
use crate::text::tournament as wording;
use crate::tournament::TournamentClient;
use crate::tournament::TournamentStatus::Offline;

struct TournamentLoop<'a> {
    session: &'a mut Session,
    tournament: &'a mut TournamentClient,
    profile: &'a mut Profile,
    console: &'a mut Console,
    told: Told,
}

pub async fn run(
    session: &mut Session,
    tournament: &mut TournamentClient,
    profile: &mut Profile,
    console: &mut Console,
) -> Option<Exit> {
    tournament.is_scripted = !console.is_interactive;
    TournamentLoop { session, tournament, profile, console, told: Told::default() }.take_part().await;
    if tournament.lost_place.is_some() {
        profile.forget_name();
    }
    tournament.failure.take().map(Exit::Failed)
}

fn is_for_anyone(line: &str) -> bool {
    ["quit", "exit", "help", "?", "standings", "time", "invite", "watch", "board", "puzzle", "lesson", "move"]
        .contains(&line.to_lowercase().as_str())
}

impl TournamentLoop<'_> {
    async fn take_part(&mut self) {
        loop {
            self.console.say_all(self.session.perform_all(self.tournament.take_effects()));
            if self.console.is_closed || self.tournament.failure.is_some() {
                return;
            }
            self.tell();
            if let Some(table) = self.tournament.take_table() {
                self.play(table).await;
                continue;
            }
            let is_over = self.tournament.is_finished() && !self.tournament.is_organiser();
            if is_over && (self.tournament.has_final_place() || !self.tournament.is_player()) {
                return self.console.say_all(standings(self.tournament));
            }
            let is_wanted = self.line_filter();
            // A kiosk's visitor cannot suspend the program.
            let may_step_away =
                self.console.is_interactive && self.tournament.is_player() && self.profile.pass.is_none();
            tokio::select! {
                biased;
                () = shell::warning_of_suspension(), if may_step_away => self.tournament.step_away(),
                () = receive(self.session, self.tournament) => {}
                line = self.console.next(is_wanted) => {
                    self.tournament.come_back(Instant::now());
                    let outcome = self.handle_line(&line).await;
                    self.console.report(outcome);
                }
            }
        }
    }

    async fn play(&mut self, mut table: Table) {
        self.profile.set_up(&mut table);
        self.console.ring(self.profile);
        let Self { session, tournament, profile, console, .. } = self;
        match table::run(session, &mut table, Some(tournament), profile, console, Options::default()).await {
            Some(exit) => tournament.table_exited(&mut table, exit, Instant::now()),
            None if table.verdict().is_some() => tournament.next_game(Instant::now()),
            None => {}
        }
        self.profile.remember_table(&table);
        self.told.status = None;
        self.told.board = None;
    }

    /// Which lines can be taken now. A person's always can, and a scripted player's others are for their next game.
    fn line_filter(&self) -> impl Fn(Option<&str>) -> bool + use<> {
        let is_settled = self.tournament.is_settled() || self.tournament.status() == Offline;
        let is_player = self.tournament.is_player();
        // With no input at all, as in a background job, a projector or a host goes on to the end.
        let may_end = is_player || self.console.has_read_a_line || self.tournament.is_finished();
        let is_person = self.console.is_interactive;
        move |line| is_person || is_settled && line.map_or(may_end, |line| !is_player || is_for_anyone(line))
    }

    /// Acts on a typed line. The error says what to type instead.
    async fn handle_line(&mut self, line: &str) -> Result<(), String> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));

        let Self { tournament, console, .. } = self;
        let is_player = tournament.is_player();
        let is_organiser = tournament.is_organiser();
        match word.to_lowercase().as_str() {
            "quit" | "exit" => console.leave(wording::leaving(tournament)).await,
            "help" | "?" => {
                console.say_all(tournament.standings.as_deref().map(wording::rules));
                console.say(say!("commands-for-anyone"));
                if is_player {
                    console.say(say!("commands-for-players"));
                } else if is_organiser {
                    console.say(say!("commands-for-organiser"));
                }
            }
            "" | "time" => console.say(state(tournament)),
            "standings" if tournament.players().is_empty() => return Err(say!("tournament-nobody-yet")),
            "standings" => console.say_all(standings(tournament)),
            "invite" => console.say_all(invitation(tournament)),
            "board" => self.console.say_all(self.board()),
            "watch" => {
                let is_on = !tournament.wants_boards();
                tournament.watch(is_on);
                console.say(if is_on { say!("commands-watching-on") } else { say!("commands-watching-off") });
            }
            "puzzle" if is_player => self.until_game(solve_puzzles, say!("commands-puzzle-waits")).await,
            "lesson" if wording::offers_lesson(tournament) => {
                self.until_game(take_lesson, say!("newcomer-lesson-can-wait")).await
            }
            "move" if is_player => {
                let link = tournament.make_link().ok_or(say!("commands-no-place"))?;
                console.say_all(SecretLink::seat(&link, false).lines());
            }
            word if is_organiser => self.organise(word, rest).await?,
            _ if is_player => return Err(say!("commands-no-game")),
            _ => return Err(say!("commands-only-watching")),
        }
        Ok(())
    }

    /// Lets a player pass the time, and breaks in with these words when their wait is over.
    async fn until_game(
        &mut self,
        pastime: impl AsyncFnOnce(&mut Profile, &mut Console),
        interruption: String,
    ) {
        let Self { session, tournament, profile, console, .. } = self;
        let waiting = async {
            while !tournament.has_game()
                && tournament.is_player()
                && tournament.failure.is_none()
                && !tournament.is_finished()
            {
                receive(session, tournament).await;
                session.perform_all(tournament.take_effects());
            }
        };
        tokio::select! {
            () = pastime(profile, console) => {}
            () = waiting => console.say(interruption),
        }
    }
}

async fn take_lesson(profile: &mut Profile, console: &mut Console) {
    exercises::lesson(profile, console).await;
    console.say(say!("commands-after-lesson"));
}

/// Sets today's puzzle, and any that are wanted after it.
async fn solve_puzzles(profile: &mut Profile, console: &mut Console) {
    let mut step = Some(Step::todays_puzzle());
    loop {
        step = match step {
            Some(Step::Run(job)) => console.report(job.run(profile.trust.clone()).await),
            Some(Step::Puzzle(made)) => exercises::puzzle(*made, profile, console).await,
            _ => return,
        };
    }
}

/// Takes in the next update, or does what is due. Nothing is lost if it is cancelled.
async fn receive(session: &mut Session, tournament: &mut TournamentClient) {
    tokio::select! {
        update = session.next() => drop(tournament.receive(update, Instant::now())),
        () = until(tournament.wake_at()) => tournament.tick(Instant::now()),
    }
}
