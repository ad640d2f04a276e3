//! The way from one screen to another.

use super::{App, Overlay};
use crate::files::{Progress, Scores, read_record};
use crate::session::study::{self, Exercise};
use crate::session::{GAMES, Job, PickList, Plan};
use crate::table::Exit;
use crate::tui::prelude::*;
use crate::tui::screens::{
    list::List, lobby::LobbyScreen, menu::Menu, progress::ProgressScreen, prompt::Prompt,
    replay::ReplayScreen, review::ReviewScreen, study::Study, voyage::Voyage, working::Working,
};
use crate::tui::terminal::TerminalRequest;
use crate::tui::widgets::SecretView;

/// Where the menu was left, so that it opens there again.
#[derive(Default)]
pub struct MenuPlace {
    choice: Option<Choice>,
    /// The row in the list that the choice led to.
    row: Option<Choice>,
    /// The menu was made while a seat was still in use, and so does not offer to resume it.
    is_stale: bool,
}

impl App {
    pub fn handle(&mut self, intent: Intent) {
        match intent {
            Intent::Go(step) => self.go(step),
            Intent::Choose(choice, game) => {
                self.profile.rules = GAMES[game].rules;
                self.menu.choice = Some(choice);
                self.go(Step::Choose(choice));
            }
            Intent::Back => self.go_back(),
            Intent::Close => {
                self.screens.covers.pop();
                self.screens.job = None;
                if self.screens.top().is_none() {
                    self.go(Step::Menu);
                }
            }
            Intent::Name(name, plan) => {
                self.profile.remember_name(name);
                match &plan {
                    Some(Plan::Join(invite)) => self.show(Prompt::invite(Plan::Join, &invite.to_string())),
                    Some(_) => self.go(Step::Menu),
                    None => self.go_back(),
                }
                self.agenda.plan = plan;
            }
            Intent::Pair(names, plan) => {
                self.profile.remember_pair(names);
                self.menu.choice = None;
                self.go(Step::Menu);
                self.agenda.plan = Some(plan);
            }
            Intent::Forget(seat) => match self.profile.files.forget_seat(&seat) {
                Ok(()) => self.go(Step::Menu),
                Err(why) => self.show_warning(why),
            },

            Intent::Study(exercises) => self.study(exercises, Intent::Close, Label("key-back")),
            Intent::Press(press) => {
                let answer = self.screens.top_mut().and_then(|screen| match press.command {
                    Command::Quit => Some(screen.leave(Intent::Go(Step::Quit))),
                    _ => screen.press(press),
                });
                if let Some(intent) = answer {
                    self.handle(intent);
                }
            }
            Intent::NextGame(now) => self.end_game(None, now),
            Intent::Organise(order) => {
                self.screens.uncover();
                if let Some(tournament) = self.screens.tournament() {
                    tournament.organise(order);
                }
            }
            Intent::Rename(player, name) => self.screens.cover(Prompt::rename(player, name)),
            Intent::SaveResults(invite, token) => {
                self.go(Step::Run(Job::SaveResults(invite, token, self.profile.files.downloads.clone())))
            }
            Intent::Copy(text) => self.agenda.requests.push(TerminalRequest::Copy(text)),
            Intent::ShowSecret(secret) => self.overlay = Some(Overlay::Secret(SecretView::new(secret))),
            Intent::Talk => self.overlay = Some(Overlay::Phrases),
            Intent::Ask(question) => self.overlay = Some(Overlay::Question(question)),
        }
        self.follow_lesson();
    }

    pub(super) fn go(&mut self, step: Step) {
        match step {
            Step::Quit => self.agenda.exit = Some(Ok(())),
            Step::Menu => {
                self.show(Menu::new(&self.profile, self.menu.choice));
                self.menu.is_stale = self.agenda.closing.is_some();
            }
            Step::Open(plan) if plan.needs_name() && self.profile.name.is_none() => {
                self.show(Prompt::name(&self.profile, Some(plan)))
            }
            Step::Open(plan) if plan.needs_pair() => self.show(Prompt::pair(self.profile.usual_pair(), plan)),
            Step::Open(plan) => {
                // The menu then opens at Resume, if this game is left unfinished.
                self.menu.choice = None;
                self.close_table();
                self.agenda.plan = Some(plan);
            }
            Step::ResultsSaved(words) => {
                if let Some(screen) = &mut self.screens.tournament {
                    screen.results_saved(words);
                }
            }
            // The levels are chosen on the room's own screen.
            Step::Host(room) => self.go(Step::create(room)),
            Step::Lobby { address, is_following, first } => {
                self.show(LobbyScreen::new(address, is_following));
                self.agenda.plan = first;
            }
            Step::Replay(reading) => self.show(ReplayScreen::new(*reading, None)),
            Step::PastGame(path, seat) => match read_record(&path) {
                Ok(reading) => self.show(ReplayScreen::new(reading, seat)),
                Err(why) => self.fail(why.to_string()),
            },
            Step::Choose(choice) => {
                self.menu.row = Some(choice);
                self.go(choice.step(&self.profile))
            }
            Step::Run(job) => {
                self.screens.cover(Working::new(job.title()));
                self.screens.job = Some(Box::pin(job.run(self.profile.trust.clone())));
            }
            Step::Review(review, me) => {
                study::note_review(&review, me, &mut self.profile);
                self.screens.cover(ReviewScreen::new(*review, me));
            }
            Step::Puzzle(made) => {
                let exercise = study::open_puzzle(*made, &self.profile);
                // The list that led here is made again, as its words may have changed.
                let then = match exercise.puzzle() {
                    _ if self.screens.tournament.is_some() => Intent::Close,
                    Some(puzzle) if puzzle.is_past() => Intent::Go(Step::Choose(Choice::PastPuzzles)),
                    _ => Intent::Back,
                };
                self.screens.uncover();
                self.study(vec![exercise], then, Label("key-back"));
            }
            Step::Lesson(Some(game)) if self.profile.progress().has_seen_lesson() => self.go(*game),
            Step::Lesson(game) => {
                self.profile.change_progress(Progress::note_lesson);

                let (then, hint) = match game {
                    Some(game) => (Intent::Go(*game), Label("key-skip-the-lesson")),
                    None if self.screens.has_game() => (Intent::Close, Label("key-back")),
                    None => (Intent::MENU, Label("key-menu")),
                };
                self.study(Exercise::lessons(), then, hint);
            }
            Step::Voyage => self.show(Voyage::new(self.profile.progress())),
            Step::Progress(done) => self.show(ProgressScreen::new(&self.profile, done)),
            Step::AskFile(transfer) => self.show(Prompt::file(transfer, self.profile.files.clone())),
            Step::Pick(list) | Step::AskWhere(list) => self.show(List::new(list)),

            Step::Toggle(switch) => {
                self.profile.toggle(switch);
                let list = PickList::settings(&self.profile);
                self.show(List::at(list, |step| matches!(step, Step::Toggle(it) if *it == switch)));
            }
            Step::SetLanguage(tag) => {
                self.profile.set_language(tag.and_then(words::Language::tagged));
                self.go_back();
            }
            Step::AskName => self.show(Prompt::name(&self.profile, None)),
            Step::AskInvite(plan) => self.show(Prompt::invite(plan, "")),
            Step::AskServer(then) => {
                let rules = self.profile.rules;
                self.show(Prompt::server(&self.profile.servers, move |server| then(server, rules)));
            }
            Step::AskDifficulty(location, last) => {
                let seats = if last.is_some() { Vec::new() } else { self.profile.files.free_seats() };
                let scores = Scores::of(&self.profile.whole_progress());
                self.show(List::difficulties(&location, last.or(self.profile.difficulty()), seats, &scores));
            }
        }
    }

    fn study(&mut self, exercises: Vec<Exercise>, then: Intent, escape_hint: Label) {
        if let Some(screen) = Study::new(exercises, then, escape_hint, &self.profile) {
            self.screens.cover(screen);
        }
    }

    fn go_back(&mut self) {
        let Some(Step::Pick(list)) = self.menu.choice.map(|choice| choice.step(&self.profile)) else {
            return self.go(Step::Menu);
        };
        let row = self.menu.row;
        self.show(List::at(list, |step| matches!(step, Step::Choose(it) if Some(*it) == row)));
    }

    pub fn finish_job(&mut self, outcome: anyhow::Result<Step>) {
        self.screens.uncover();
        match outcome {
            Ok(step) => self.go(step),
            Err(why) if self.screens.has_game() => self.show_warning(format!("{why:#}")),
            Err(why) => self.fail(format!("{why:#}")),
        }
    }

    pub(super) fn follow_exit(&mut self, exit: Exit) {
        match exit {
            Exit::Failed(why) => self.fail(why),
            Exit::Create(room, note) => {
                self.go(Step::create(room));
                self.agenda.note = note;
            }
            Exit::Join(invite) => self.go(Step::Open(Plan::Join(invite))),
            Exit::Tournament { invite, is_player } => {
                self.go(Step::Open(Plan::tournament(invite, is_player)))
            }
            Exit::Full(invite) => {
                self.go(Step::Menu);
                self.menu.is_stale = false;
                let watch = Intent::open(Plan::Watch(invite));
                self.handle(watch.after_asking(say!("full-question"), say!("full-reason")));
            }
        }
    }

    /// Gives up on a plan. The reason is shown where the plan was made: on a screen, or in the shell.
    pub fn fail(&mut self, why: String) {
        self.close_table();
        match &mut self.screens.home {
            Some(home) => home.show_error(why),
            None => self.agenda.exit = Some(Err(why)),
        }
    }

    /// Brings the home screen up to date once a seat has been let go, so that it offers just the seats that are saved.
    pub fn refresh(&mut self) {
        if self.menu.is_stale {
            self.go(Step::Menu);
        } else if let Some(home) = &mut self.screens.home {
            home.refresh(&self.profile);
        }
    }

    fn show(&mut self, screen: impl Screen) {
        self.close_table();
        self.screens.home = Some(Box::new(screen));
        self.menu.is_stale = false;
    }
}
