//! The whole game as lines of text, for screen readers and pipes.

mod console;
mod exercises;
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
pub use self::narrator::picture;
use self::table::Options;
use crate::files::{Profile, read_record};
use crate::session::lobby::Follower;
use crate::session::{Activity, PickList, Plan, Session, Step};
use crate::table::Exit;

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
        console.report(outcome.map_err(|why| format!("{why:#}")));
    }
    Ok(())
}

async fn take_steps(mut step: Step, profile: &mut Profile, console: &mut Console) -> anyhow::Result<()> {
    loop {
        warn(profile, console);
        let next = take_step(step, profile, console).await;
        warn(profile, console);
        let Some(next) = next? else { return Ok(()) };
        step = next;
    }
}

fn warn(profile: &mut Profile, console: &Console) {
    for warning in profile.warnings.drain(..) {
        console.warn(&warning);
    }
}

/// Asks or says what a step calls for, and gives the step that follows, if there is one.
async fn take_step(step: Step, profile: &mut Profile, console: &mut Console) -> anyhow::Result<Option<Step>> {
    match step {
        Step::Menu => return Ok(menu::choose(profile, console).await),
        Step::Choose(choice) => return Ok(Some(choice.step(profile))),
        Step::Run(job) => {
            console.say(format!("{}...", job.title()));
            return console.wait_for(job.run(profile.trust.clone())).await.transpose();
        }
        Step::Review(review, me) => exercises::review(&review, me, profile, console).await,
        Step::Puzzle(made) => return Ok(exercises::puzzle(*made, profile, console).await),
        Step::Lesson(game) => {
            // A script's lines are meant for the game.
            if game.is_none() || console.is_interactive && !profile.progress().has_seen_lesson() {
                exercises::lesson(profile, console).await;
            }
            if !console.is_closed {
                return Ok(game.map(|game| *game));
            }
        }
        Step::Voyage => return Ok(Some(Step::Pick(PickList::captains(&profile.progress())))),
        Step::Progress(None) => return Ok(progress::show(profile, console).await),
        Step::Progress(Some(done)) => console.say(done),
        Step::AskFile(transfer) => return Ok(progress::ask_file(transfer, &profile.files, console).await),
        Step::Host(room) => return Ok(menu::ask_levels(room, console).await),
        Step::AskWhere(list) if !console.is_interactive => {
            return Ok(list.items.into_iter().next().map(|here| here.step));
        }
        Step::Pick(list) | Step::AskWhere(list) => return Ok(menu::pick(list, &profile.files, console).await),
        Step::AskInvite(plan) => return Ok(menu::ask_invite(plan, console).await),
        Step::AskServer(then) => {
            return Ok(menu::ask_server(profile, console).await.map(|server| then(server, profile.rules)));
        }
        Step::AskDifficulty(location, _) => return Ok(menu::ask_difficulty(location, profile, console).await),
        Step::Lobby { address, is_following: false, .. } => {
            let plan = menu::choose_room(&address, &profile.trust, console).await?;
            profile.remember_server(&address);
            return Ok(plan.map(Step::Open));
        }
        Step::Lobby { address, first, .. } => follow(&address, first, profile, console).await,
        Step::Open(plan) => play(plan, profile, console, false).await?,
        Step::ResultsSaved(words) => console.say(words),
        Step::Replay(reading) => return Ok(replay::run(&reading, None, console).await),
        Step::PastGame(path, seat) => return Ok(replay::run(&read_record(&path)?, seat, console).await),

        Step::Toggle(switch) => {
            profile.toggle(switch);
            return Ok(Some(Step::Pick(PickList::settings(profile))));
        }
        Step::SetLanguage(tag) => {
            profile.set_language(tag.and_then(Language::tagged));
            console.say(say!("language-chosen", name = Language::current().name()));
        }
        Step::AskName => drop(menu::ask_name(None, profile, console).await),
        Step::Quit => console.is_closed = true,
    }
    Ok(None)
}

/// Watches one live match after another.
async fn follow(address: &Address, mut first: Option<Plan>, profile: &mut Profile, console: &mut Console) {
    let mut follower = Follower::default();
    while !console.is_closed {
        let plan = match first.take() {
            None => menu::next_match(address, &profile.trust, &mut follower, console).await,
            first => first,
        };
        if let Some(plan) = plan {
            let outcome = play(plan, profile, console, true).await;
            console.report(outcome);
        }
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
        let has_bell = console.has_bell(profile);
        let options = Options { is_demo: plan.is_demo(), is_following, has_bell };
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
                if !console.confirm(&say!("full-watch-it")).await {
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
