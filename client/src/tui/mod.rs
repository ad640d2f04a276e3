//! The full-screen front end. This file is the loop that waits for keys, updates and timers, and hands them to the `App`.

mod app;
mod area;
mod canvas;
mod column;
mod keyboard;
mod keys;
mod mouse;
mod palette;
mod pixels;
mod prelude;
mod screen;
mod screens;
mod styled;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::io::{Write, stderr};
use std::pin::{Pin, pin};
use std::time::{Duration, Instant};

use crossterm::event::{Event, EventStream, MouseEventKind};
use futures::future::{OptionFuture, poll_immediate};
use futures::{FutureExt, StreamExt};
use invite::Address;

use protocol::Page;
use tokio::task::JoinSet;

use self::app::App;
use self::keyboard::Keyboard;
use self::palette::Palette;
use self::screens::lobby::LobbyScreen;
use self::terminal::{TerminalGuard, TerminalRequest};
use crate::files::{Profile, Switch};
use crate::session::lobby::LobbyPoller;
use crate::session::{Session, Step, idle, look_at_turns, shell, until};

/// How many updates are taken for one frame. Events come in batches, and the states between are not worth drawing.
const UPDATES_PER_FRAME: usize = 8;
/// Keys that are waiting are taken before the next frame, but for no longer than this.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const LOOK_AT_TURNS_EVERY: Duration = Duration::from_secs(60);

pub async fn run(profile: Profile, first: Step, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let mut app = App::new(profile, first, Palette::detect());
    let mut session = None;
    let shown = show(&mut app, &mut session, stop).await;
    app.close_table();
    close(&mut app, &mut session).await;
    // The warnings stay in the shell, where a path can be copied.
    for warning in &app.profile.warnings {
        let _ = writeln!(stderr(), "{}", protocol::printable(warning));
    }
    shown?;
    app.agenda.exit.and_then(Result::err).map_or(Ok(()), |why| Err(anyhow::anyhow!(why)))
}

async fn show(
    app: &mut App,
    session: &mut Option<Session>,
    stop: impl Future<Output = ()>,
) -> std::io::Result<()> {
    let mut terminal = TerminalGuard::take(app.palette.is_console)?;
    let mut input = EventStream::new().peekable();
    let mut keyboard = Keyboard::default();
    let mut stop = pin!(stop);
    let mut thinking = JoinSet::new();
    let mut coach = JoinSet::new();
    let mut poller = None;
    let mut turns = JoinSet::new();
    let mut look_at = None;
    let mut draw_by = Instant::now();
    loop {
        app.follow_tournament(Instant::now());
        close(app, session).await;
        open_and_run_effects(app, session).await;
        sync_poller(app, &mut poller);
        if app.screens.top().is_some_and(|screen| screen.wants_turns()) {
            look_at.get_or_insert_with(Instant::now);
        } else if look_at.take().is_some() {
            turns = JoinSet::new();
        }
        if app.agenda.exit.is_some() {
            return Ok(());
        }
        app.show_new_warnings();
        if coach.is_empty()
            && let Some(job) = app.screens.table.as_ref().and_then(|it| it.mastermind.job(&it.table))
        {
            coach.spawn_blocking(job);
        }
        // A kiosk's visitor cannot suspend the program.
        let may_suspend = app.profile.pass.is_none();
        app.agenda.requests.retain(|request| *request != TerminalRequest::Suspend || may_suspend);
        if app.agenda.requests.contains(&TerminalRequest::Suspend) && shell::has_shell() {
            leave_the_queue(app, session).await;
            // A reader that is waiting for a key would take the terminal's last answer. A new one is not yet waiting.
            drop(input);
            input = EventStream::new().peekable();
        }
        for request in std::mem::take(&mut app.agenda.requests) {
            terminal.carry_out(request)?;
        }
        let waiting = poll_immediate(Pin::new(&mut input).peek()).await.flatten();
        if draw_by <= Instant::now() || !matches!(waiting, Some(Ok(event)) if !needs_picture(event)) {
            terminal.set_mouse(app.profile.is_on(Switch::Mouse))?;
            terminal.set_title(app.title())?;
            app.input.targets = terminal.draw(|frame| app.draw(frame, Instant::now()))?;
            draw_by = Instant::now() + LONGEST_FRAME;
        }
        let wake_at = app.wake_at(Instant::now());
        if let Some(task) = app.take_task() {
            thinking.spawn_blocking(|| task.run());
        }
        tokio::select! {
            event = input.next(), if thinking.is_empty() => match event.transpose()?.inspect(note_input) {
                Some(Event::Key(key)) => {
                    for key in keyboard.press(key, Instant::now()) {
                        app.press(key, Instant::now());
                    }
                }
                Some(Event::Mouse(event)) => app.point(event, Instant::now()),
                Some(Event::Paste(text)) => app.paste(&text, Instant::now()),
                Some(Event::FocusGained) => app.input.is_focused = Some(true),
                Some(Event::FocusLost) => app.input.is_focused = Some(false),
                Some(Event::Resize(..)) => {}
                None => return Ok(()),
            },
            () = until(keyboard.give_up_at()) => {
                if let Some(key) = keyboard.give_up() {
                    app.press(key, Instant::now());
                }
            }
            Some(update) = OptionFuture::from(session.as_mut().map(Session::next)) => {
                let more = std::iter::from_fn(|| session.as_mut()?.next().now_or_never());
                for update in [update].into_iter().chain(more).take(UPDATES_PER_FRAME) {
                    app.receive(update, Instant::now());
                }
            }
            Some(Ok(result)) = coach.join_next() => {
                if let Some(table_screen) = &mut app.screens.table {
                    table_screen.mastermind.receive_coach_result(&mut table_screen.table, result);
                }
            }
            Some(answer) = thinking.join_next() => app.give_answer(answer?, Instant::now()),
            Some(outcome) = OptionFuture::from(app.screens.job.as_mut()) => app.finish_job(outcome),
            Some((address, page)) = next_page(&mut poller) => app.show_page(&address, page, Instant::now()),
            () = until(look_at) => {
                turns = look_at_turns(&app.profile);
                look_at = Some(Instant::now() + LOOK_AT_TURNS_EVERY);
            }
            Some(Ok((seat, turn))) = turns.join_next() => app.show_turn(seat, turn),
            () = until(wake_at) => app.tick(Instant::now()),
            () = &mut stop => return Ok(()),
            request = terminal.next_request() => match request {
                Some(request) => app.agenda.requests.push(request),
                None => return Ok(()),
            },
        }
    }
}

/// Leaves a tournament's queue before the program is suspended, so that it is not paired while it cannot play.
async fn leave_the_queue(app: &mut App, session: &mut Option<Session>) {
    if let Some(tournament) = app.screens.tournament() {
        tournament.step_away();
        open_and_run_effects(app, session).await;
        tokio::time::sleep(shell::TIME_TO_SEND).await;
    }
}

fn note_input(event: &Event) {
    if matches!(event, Event::Key(_) | Event::Paste(_)) || needs_picture(event) {
        idle::note_input();
    }
}

/// Whether an event acts on what is drawn, as a click or the wheel does, so that the picture must be up to date.
fn needs_picture(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved)
}

async fn close(app: &mut App, session: &mut Option<Session>) {
    if let Some(activity) = app.agenda.closing.take()
        && let Some(session) = session.take()
    {
        session.close(activity, &mut app.profile).await;
        app.refresh();
    }
}

async fn open_and_run_effects(app: &mut App, session: &mut Option<Session>) {
    if let Some(plan) = app.agenda.plan.take() {
        match Session::open(plan, &app.profile).await {
            Ok((opened, activity)) => {
                *session = Some(opened);
                app.open(activity);
            }
            Err(why) => app.fail(format!("{why:#}")),
        }
    }
    let warning = session.as_mut().and_then(|session| match app.screens.tournament() {
        Some(tournament) => session.perform_all(tournament.take_effects()),
        None => session.run_effects(app.screens.table()?),
    });
    if let Some(why) = warning {
        app.show_warning(why);
    }
}

/// Keeps a link to the lobby that is on the screen, and to no other.
fn sync_poller(app: &mut App, poller: &mut Option<LobbyPoller>) {
    let wanted = app.screens.top_as::<LobbyScreen>().map(|screen| screen.wanted_page());
    poller.take_if(|poller| wanted.as_ref().is_none_or(|(address, _)| **address != poller.address));
    if let Some((address, page)) = wanted {
        poller.get_or_insert_with(|| LobbyPoller::open(address.clone(), &app.profile.trust)).turn_to(page);
    }
}

async fn next_page(poller: &mut Option<LobbyPoller>) -> Option<(Address, Result<Page, String>)> {
    let poller = poller.as_mut()?;
    Some((poller.address.clone(), poller.next().await))
}
