//! The loop in a tournament: it waits for the server, a timer or a typed line, and sits a player down at each game.

mod output;

use std::time::Instant;

use ::words::{say, sentences};
use anyhow::Context;
use invite::ReturnPass;
use protocol::{Control, Standing};
use room::name::{shown, worded};

use self::output::Told;
use super::console::Console;
use super::table::{self, Options};
use crate::files::Profile;
use crate::letters::bare;
use crate::plain::exercises;
use crate::session::{Job, Session, Step, random_bytes, shell, until};
use crate::table::{Exit, Table};
use crate::text::moving::Secret;
use crate::text::{parse, tournament as words, typed};
use crate::tournament::TournamentStatus::{Finished, Offline};
use crate::tournament::{Instruction, TournamentClient};

struct TournamentLoop<'a> {
    session: &'a mut Session,
    tournament: &'a mut TournamentClient,
    profile: &'a mut Profile,
    console: &'a mut Console,
    told: Told,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pastime {
    Lesson,
    Puzzle,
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
            let is_over = self.tournament.status() == Finished && !self.tournament.is_organiser();
            if is_over && (self.tournament.place.is_some() || !self.tournament.is_player()) {
                return self.console.say_all(self.standings());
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
        if self.console.has_bell(self.profile) {
            self.console.ring();
        }

        match table::run(
            self.session,
            &mut table,
            Some(self.tournament),
            self.profile,
            self.console,
            Options::default(),
        )
        .await
        {
            Some(exit) => self.tournament.table_exited(&mut table, exit, Instant::now()),
            None if table.verdict().is_some() => self.tournament.next_game(Instant::now()),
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
        let may_end = is_player || self.console.has_read_a_line || self.tournament.status() == Finished;
        let is_person = self.console.is_interactive;
        move |line| is_person || is_settled && line.map_or(may_end, |line| !is_player || is_for_anyone(line))
    }

    /// Acts on a typed line. The error says what to type instead.
    async fn handle_line(&mut self, line: &str) -> Result<(), String> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let is_player = self.tournament.is_player();
        let is_organiser = self.tournament.is_organiser();
        match word.to_lowercase().as_str() {
            "quit" | "exit" => self.console.leave(words::leaving(self.tournament).as_deref()).await,
            "help" | "?" => {
                let own = is_player
                    .then_some(say!("commands-for-players"))
                    .or(is_organiser.then_some(say!("commands-for-organiser")));
                let rules = self.tournament.standings.as_deref().map(words::rules);
                self.console.say_all(rules.into_iter().chain([say!("commands-for-anyone")]).chain(own));
            }
            "" | "time" => self.console.say(self.state()),
            "standings" if self.standings().is_empty() => return Err(say!("tournament-nobody-yet")),
            "standings" => self.console.say_all(self.standings()),
            "invite" => self.console.say_all(self.invitation()),
            "board" => self.console.say_all(self.board()),
            "watch" => {
                let is_on = !self.tournament.wants_boards();
                self.tournament.watch(is_on);
                let news = if is_on { say!("commands-watching-on") } else { say!("commands-watching-off") };
                self.console.say(news);
            }
            "puzzle" if is_player => {
                self.pass_time(Pastime::Puzzle).await.map_err(|why| format!("{why:#}"))?
            }
            "lesson" if words::offers_lesson(self.tournament) => {
                self.pass_time(Pastime::Lesson).await.map_err(|why| format!("{why:#}"))?
            }
            "move" if is_player => {
                let link = self.tournament.make_link().ok_or(say!("commands-no-place"))?;
                self.console.say_all(Secret::seat(&link, false).lines());
            }
            "save" if is_organiser => self.save_results().await.map_err(|why| format!("{why:#}"))?,
            "key" if is_organiser => {
                let link = self.tournament.organiser_link().unwrap_or_default();
                self.console.say(say!("commands-key", link));
            }
            word if is_organiser => self.organise(word, rest).await?,
            _ if is_player => return Err(say!("commands-no-game")),
            _ => return Err(say!("commands-only-watching")),
        }
        Ok(())
    }

    async fn organise(&mut self, word: &str, rest: &str) -> Result<(), String> {
        let mut question = None;
        let instruction = match word {
            "start" => Instruction::Plain(Control::Start),
            "pause" => Instruction::Plain(Control::Pause),
            "resume" => Instruction::Plain(Control::Resume),
            "close" => Instruction::Plain(Control::CloseDoor),
            "open" => Instruction::Plain(Control::OpenDoor),
            "rehearse" => Instruction::Plain(Control::Rehearse),
            "dismiss" => {
                question = Some([say!("organiser-dismiss-cost"), say!("organiser-dismiss-question")]);
                Instruction::Plain(Control::SendAway)
            }
            "end" => {
                question = Some([say!("organiser-end-cost"), say!("organiser-end-question")]);
                Instruction::Plain(Control::End)
            }
            "names" => {
                question = Some([say!("organiser-names-cost"), say!("organiser-names-question")]);
                Instruction::Plain(Control::MakeUpNames)
            }
            "add" => Instruction::AddSeconds(parse::minutes(rest)? * 60),
            "remove" => {
                let row = self.find(rest)?;
                question = Some([
                    say!("organiser-remove-cost"),
                    say!("organiser-remove-question", name = shown(&row.name)),
                ]);
                Instruction::Remove(row.player)
            }
            "pass" => {
                let row = self.find(rest)?;
                question = Some([
                    say!("moving-giving-back"),
                    say!("organiser-give-back-question", name = shown(&row.name)),
                ]);
                Instruction::GiveBack(row.player, ReturnPass::draw(random_bytes()))
            }
            "rename" => {
                // A name may hold the word "to" itself.
                let ways = typed::around("to", rest);
                let best = ways.iter().map(|[old, new]| (self.find(old), new)).min_by_key(|it| it.0.is_err());
                let (row, name) = best.ok_or(say!("commands-rename-like"))?;
                Instruction::Rename(row?.player, room::name::parse(name).map_err(|why| why.to_string())?)
            }
            _ => return Err(say!("commands-unknown")),
        };
        if let Some(question) = question
            && !self.console.is_sure(&sentences(question).to_string()).await
        {
            return Ok(());
        }
        self.tournament.organise(instruction);
        Ok(())
    }

    /// Finds a player by their present name, or else by the one that they gave. A made-up name may be in English, and
    /// accents may be left out if that leaves no doubt.
    fn find(&self, typed: &str) -> Result<&Standing, String> {
        let rows = || self.tournament.standings.iter().flat_map(|it| &it.players);
        let is_typed = |name| {
            [shown(name), worded(name).english()].iter().any(|it| it.to_lowercase() == typed.to_lowercase())
        };
        let alike = Vec::from_iter(rows().filter(|row| bare(&shown(&row.name)) == bare(typed)));
        let found =
            rows().find(|row| shown(&row.name) == typed).or_else(|| rows().find(|row| is_typed(&row.name)));
        let found = found.or_else(|| rows().find(|row| row.entered_as.as_ref().is_some_and(is_typed)));
        let found = found.or(alike.first().copied().filter(|_| alike.len() == 1));
        found.ok_or(say!("commands-no-such-player"))
    }

    async fn save_results(&mut self) -> anyhow::Result<()> {
        let (invite, token) = self
            .tournament
            .direct_invite()
            .zip(self.tournament.token())
            .context(say!("commands-no-results"))?;
        let job = Job::SaveResults(invite, token, self.profile.files.downloads.clone());
        self.console.say(format!("{}...", job.title()));
        if let Some(Step::ResultsSaved(words)) =
            self.console.wait_for(job.run(self.profile.trust.clone())).await.transpose()?
        {
            self.tournament.note_results_saved();
            self.console.say(words);
        }
        Ok(())
    }

    /// Sets the lesson or today's puzzle, until the player's next game begins.
    async fn pass_time(&mut self, pastime: Pastime) -> anyhow::Result<()> {
        let Self { session, tournament, profile, console, .. } = self;
        let solving = async {
            if pastime == Pastime::Lesson {
                exercises::lesson(profile, console).await;
                console.say(say!("commands-after-lesson"));
                return Ok(());
            }
            let mut step = Some(Step::todays_puzzle());
            loop {
                step = match step {
                    Some(Step::Run(job)) => Some(job.run(profile.trust.clone()).await?),
                    Some(Step::Puzzle(made)) => exercises::puzzle(*made, profile, console).await,
                    _ => break,
                };
            }
            Ok(())
        };
        let waiting = async {
            while !tournament.has_game()
                && tournament.is_player()
                && tournament.failure.is_none()
                && tournament.status() != Finished
            {
                receive(session, tournament).await;
                session.perform_all(tournament.take_effects());
            }
        };
        tokio::select! {
            solved = solving => return solved,
            () = waiting => {}
        }
        self.console.say(if pastime == Pastime::Lesson {
            say!("newcomer-lesson-can-wait")
        } else {
            say!("commands-puzzle-waits")
        });
        Ok(())
    }
}

/// Takes in the next update, or does what is due. Nothing is lost if it is cancelled.
async fn receive(session: &mut Session, tournament: &mut TournamentClient) {
    tokio::select! {
        update = session.next() => drop(tournament.receive(update, Instant::now())),
        () = until(tournament.wake_at()) => tournament.tick(Instant::now()),
    }
}
