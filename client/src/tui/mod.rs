//! The full-screen front end. This file does its waiting: the app is a function of keys, updates and time.

mod app;
mod canvas;
mod keys;
mod palette;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::pin::pin;
use std::time::Instant;

use crossterm::event::{Event, EventStream};
use futures::{FutureExt, StreamExt};
use link::{Address, Update};
use protocol::Page;
use tokio::task::JoinSet;

use self::app::App;
use self::palette::Palette;
use self::screens::TableScreen;
use self::terminal::BorrowedTerminal;
use crate::connection::{Connection, until};
use crate::demo::Tempo;
use crate::files::Profile;
use crate::lobby::Browser;
use crate::plan::Start;

/// Events come in batches, and the states between them are not worth a frame.
const UPDATES_PER_FRAME: usize = 8;

pub async fn run(profile: Profile, start: Start, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let mut app = App::new(profile, start, Palette::detect());
    let mut connection = None;
    let shown = show(&mut app, &mut connection, stop).await;
    app.stand_up();
    close(&mut app, &mut connection).await;
    shown?;
    app.exit.and_then(Result::err).map_or(Ok(()), |why| Err(anyhow::anyhow!(why)))
}

async fn show(
    app: &mut App,
    connection: &mut Option<Connection>,
    stop: impl Future<Output = ()>,
) -> std::io::Result<()> {
    let mut terminal = BorrowedTerminal::take()?;
    let (mut input, mut stop) = (EventStream::new(), pin!(stop));
    let (mut coach, mut browser) = (JoinSet::new(), None);
    loop {
        close(app, connection).await;
        open_and_serve(app, connection).await;
        browse(app, &mut browser);
        if app.exit.is_some() {
            return Ok(());
        }
        if let Some(puzzle) = app.sitting.as_ref().and_then(TableScreen::puzzle).filter(|_| coach.is_empty())
        {
            coach.spawn_blocking(|| puzzle.think());
        }
        terminal.draw(|frame| app.draw(frame, Instant::now()))?;
        tokio::select! {
            event = input.next() => match event.transpose()? {
                Some(Event::Key(key)) => app.press(key, Instant::now()),
                Some(Event::Paste(text)) => app.paste(&text, Instant::now()),
                Some(_) => {}
                None => return Ok(()),
            },
            update = next_update(connection) => {
                let more = std::iter::from_fn(|| next_update(connection).now_or_never());
                [update].into_iter().chain(more).take(UPDATES_PER_FRAME).for_each(|it| app.hear(it, Instant::now()));
            }
            Some(Ok(thought)) = coach.join_next() => {
                if let Some(sitting) = &mut app.sitting {
                    sitting.learn(thought);
                }
            }
            (address, page) = next_page(&mut browser) => app.show_page(&address, page, Instant::now()),
            () = until(app.wake_at(Instant::now())) => app.tick(Instant::now()),
            () = &mut stop => return Ok(()),
            () = terminal::vanishes() => return Ok(()),
        }
    }
}

async fn close(app: &mut App, connection: &mut Option<Connection>) {
    if let Some(mut table) = app.closing.take()
        && let Some(connection) = connection.take()
    {
        connection.close(&mut table, &mut app.profile).await;
        app.refresh();
    }
}

async fn open_and_serve(app: &mut App, connection: &mut Option<Connection>) {
    if let Some(plan) = app.plan.take() {
        match Connection::open(plan, &app.profile, Tempo::Paced).await {
            Ok((opened, table)) => {
                *connection = Some(opened);
                app.sit_down(table);
            }
            Err(why) => app.fail(format!("{why:#}")),
        }
    }
    if let Some(why) =
        connection.as_mut().zip(app.table()).and_then(|(connection, table)| connection.serve(table))
    {
        app.warn(why);
    }
}

async fn next_update(connection: &mut Option<Connection>) -> Update {
    match connection {
        Some(connection) => connection.next().await,
        None => std::future::pending().await,
    }
}

/// Keeps a connection to the lobby that is on the screen, and to no other.
fn browse(app: &App, browser: &mut Option<Browser>) {
    let wanted = app.browsing();
    browser.take_if(|browser| wanted.as_ref().is_none_or(|(address, _)| **address != browser.address));
    if let Some((address, page)) = wanted {
        browser.get_or_insert_with(|| Browser::open(address.clone(), &app.profile.trust)).turn_to(page);
    }
}

async fn next_page(browser: &mut Option<Browser>) -> (Address, Result<Page, String>) {
    match browser {
        Some(browser) => (browser.address.clone(), browser.next().await),
        None => std::future::pending().await,
    }
}
