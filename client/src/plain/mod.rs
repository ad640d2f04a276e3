//! The whole game as lines of text, for screen readers and pipes.

mod console;
mod exercises;
mod lobby;
mod menu;
mod narrator;
mod progress;
mod replay;
mod table;
mod tournament;

use std::io::{IsTerminal, stdin, stdout};

use anyhow::bail;
use invite::Address;
use words::{Language, say};

use self::console::Console;
use self::table::Options;
use crate::files::{Profile, read_record};
use crate::session::lobby::Follower;
use crate::session::{Activity, PickList, Plan, Session, Step};
use crate::table::Exit;
use crate::text::parse;

pub async fn run(
    mut profile: Profile,
    first: Step,
    stop: impl Future<Output = ()> + 'static,
) -> anyhow::Result<()> {
    let is_input_wanted = match first {
        Step::Open(ref plan) if plan.is_demo() => false,
        Step::Open(Plan::Watch(_)) | Step::Lobby { is_following: true, .. } | Step::Replay(_) => {
            stdout().is_terminal() || !stdin().is_terminal()
        }
        _ => true,
    };
    let mut console = Console::new(stop, is_input_wanted);
    profile.is_scripted = !console.is_interactive;
    // A script that was written for the menu of one game gets that game.
    if !console.is_interactive {
        profile.rules = &games::rules::CLASSIC;
    }
    if !matches!(first, Step::Menu) {
        return take_steps(first, &mut profile, &mut console).await;
    }
    while !console.is_closed {
        let outcome = take_steps(Step::Menu, &mut profile, &mut console).await;
        console.report(outcome);
    }
    Ok(())
}

async fn take_steps(first: Step, profile: &mut Profile, console: &mut Console) -> anyhow::Result<()> {
    let mut next = Ok(Some(first));
    loop {
        profile.warnings.drain(..).for_each(|warning| console.warn(&warning));
        let Some(step) = next? else { return Ok(()) };
        next = take_step(step, profile, console).await;
    }
}

/// Asks or says what a step calls for, and gives the step that follows, if there is one.
async fn take_step(step: Step, profile: &mut Profile, console: &mut Console) -> anyhow::Result<Option<Step>> {
    Ok(match step {
        Step::Menu => menu::choose(profile, console).await,
        Step::Choose(choice) => Some(choice.step(profile)),
        Step::Run(job) => console.run(job, profile).await?,
        Step::Review(review, me) => exercises::review(&review, me, profile, console).await,
        Step::Puzzle(made) => exercises::puzzle(*made, profile, console).await,
        Step::Lesson(game) => {
            // A script's lines are meant for the game.
            if game.is_none() || console.is_interactive && !profile.progress().has_seen_lesson() {
                exercises::lesson(profile, console).await;
            }
            if console.is_closed { None } else { game.map(|game| *game) }
        }
        Step::Voyage => Some(Step::Pick(PickList::captains(&profile.progress()))),
        Step::Progress(None) => progress::show(profile, console).await,
        Step::AskFile(transfer) => progress::ask_file(transfer, &profile.files, console).await,
        Step::Host(room) => menu::ask_levels(room, console).await,
        Step::AskWhere(list) if !console.is_interactive => list.items.first().map(|here| here.step.clone()),
        Step::Pick(list) | Step::AskWhere(list) => menu::pick(list, &profile.files, console).await,
        Step::AskInvite(plan) => {
            let question = say!("ask-invite-like", example = parse::invite_example());
            console.ask(&question, |line| Step::from_invite(line, plan)).await
        }
        Step::AskServer(then) => {
            menu::ask_server(profile, console).await.map(|server| then(server, profile.rules))
        }
        Step::AskDifficulty(location, _) => menu::ask_difficulty(location, profile, console).await,
        Step::AskName => menu::ask_name(None, profile, console).await.map(Step::Open),
        Step::Lobby { address, is_following: false, .. } => {
            lobby::choose_room(&address, profile, console).await?.map(Step::Open)
        }
        Step::Lobby { address, first, .. } => {
            follow(&address, first, profile, console).await;
            None
        }
        Step::Open(plan) => {
            play(plan, profile, console, false).await?;
            None
        }
        Step::Replay(reading) => replay::run(&reading, None, console).await,
        Step::PastGame(path, seat) => replay::run(&read_record(&path)?, seat, console).await,
        Step::Toggle(switch) => {
            profile.toggle(switch);
            Some(Step::Pick(PickList::settings(profile)))
        }
        Step::SetLanguage(tag) => {
            profile.set_language(tag.and_then(Language::tagged));
            console.say(say!("language-chosen", name = Language::current().name()));
            None
        }
        Step::Progress(Some(done)) | Step::ResultsSaved(done) => {
            console.say(done);
            None
        }
        Step::Quit => {
            console.is_closed = true;
            None
        }
    })
}

/// Watches one live match after another.
async fn follow(address: &Address, mut first: Option<Plan>, profile: &mut Profile, console: &mut Console) {
    let mut follower = Follower::default();
    while !console.is_closed {
        if first.is_none() {
            first = lobby::next_match(address, &profile.trust, &mut follower, console).await;
        }
        let Some(plan) = first.take() else { return };
        let outcome = play(plan, profile, console, true).await;
        console.report(outcome);
    }
}

async fn play(
    mut plan: Plan,
    profile: &mut Profile,
    console: &mut Console,
    is_following: bool,
) -> anyhow::Result<()> {
    // A script's first line is meant for the game, so only a person is asked.
    if plan.needs_name() && profile.name.is_none() && console.is_interactive {
        plan = menu::ask_name(Some(&plan), profile, console).await.unwrap_or(plan);
    }
    if plan.needs_pair() && console.is_interactive {
        menu::ask_pair(profile, console).await;
    }
    while !console.is_closed {
        let options = Options { is_demo: plan.is_demo(), is_following };
        let (mut session, mut activity) = Session::open(plan, profile).await?;
        let exit = match &mut activity {
            Activity::Table(table) => table::run(&mut session, table, None, profile, console, options).await,
            Activity::Tournament(it) => tournament::run(&mut session, it, profile, console).await,
        };
        session.close(activity, profile).await;
        plan = match exit {
            None => break,
            Some(Exit::Failed(why)) => bail!(why),
            Some(Exit::Full(invite)) => {
                if !console.confirm([say!("full-watch-it")]).await {
                    bail!(say!("full-use-watch"));
                }
                Plan::Watch(invite)
            }
            Some(Exit::Create(room, note)) => {
                console.say_all(note);
                Plan::Create(room)
            }
            Some(Exit::Join(invite)) => Plan::Join(invite),
            Some(Exit::Tournament { invite, is_player }) => Plan::tournament(invite, is_player),
        };
    }
    Ok(())
}

/// How many columns the terminal has, if the output goes to one that says.
pub fn terminal_width() -> Option<usize> {
    if !stdout().is_terminal() {
        return None;
    }
    Some(crossterm::terminal::size().ok()?.0.into()).filter(|&columns| columns > 0)
}
