//! `kiosk`: one stranger's visit. It confines the process to one server, and gives the menu a folder of the
//! visitor's own. Only a command line can name a file, and a visitor has none.

use std::io::{BufRead, IsTerminal, Read, Write, stdin, stdout};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, bail};
use clap::{Args, value_parser};
use invite::Address;
use tokio::sync::Notify;
use words::{Words, say, words};

use super::play;
use crate::files::{Files, Profile, Visit, VisitorPass, Visitors};
use crate::session::{Step, idle, shell};
use crate::text::typed;

const MAX_IDLE: Duration = Duration::from_secs(24 * 60 * 60);
/// How long a visitor has for the first question, before they have a place.
const GREETING_LIMIT: Duration = Duration::from_secs(120);
const MAX_ANSWERS: usize = 5;
const MAX_ANSWER_BYTES: u64 = 1000;
const CHECK_EVERY: Duration = Duration::from_millis(250);
const TIME_TO_END: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct Kiosk {
    /// The only server that visitors can reach, as their invites should name it
    server: Address,

    /// Folder for the visitors' seats, records and settings
    #[arg(long, value_name = "DIR")]
    data: PathBuf,

    /// End a visit after this long with no key pressed; up to 24h
    #[arg(long, value_name = "TIME", default_value = "30m", value_parser = idle_limit)]
    max_idle: Duration,

    /// Visitors at a time, of all the kiosks that share the folder
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u16).range(1..))]
    max_visitors: u16,
}

impl Kiosk {
    /// Greets a visitor, gives them a place, and runs a front end for them. It blocks until they have answered.
    pub async fn serve(self, load: impl FnOnce(Files) -> Profile, is_plain: bool) -> anyhow::Result<()> {
        link::confine_to(self.server);
        shell::ignore_stop_signal()?;
        let watchdog = Watchdog::start(self.max_idle);
        let unusable = || format!("The kiosk cannot use {}", self.data.display());
        let visitors = Visitors::open(&self.data).with_context(unusable)?;
        let (pass, wants_plain) = greet(&visitors)?;
        let visit = visitors.admit(&pass, self.max_visitors).with_context(unusable)?;
        let visit = visit.context(words!("kiosk-full"))?;
        idle::note_input();
        let mut profile = load(watchdog.visit.get_or_init(|| visit).files());
        profile.pass = Some(pass.clone());
        // A terminal that has been hung up is no longer one.
        let had_terminal = stdout().is_terminal();
        profile.is_cut_off =
            Box::new(move || watchdog.reason.get().is_some() || had_terminal && !stdout().is_terminal());

        let outcome = play(profile, Step::Menu, is_plain || wants_plain, watchdog.stop.notified()).await;
        let reason = watchdog.reason.get().cloned().unwrap_or(words!("kiosk-goodbye"));
        let _ = writeln!(stdout(), "{}", words!("kiosk-come-back", reason, pass = pass.to_string()));
        outcome
    }
}

/// Gives the visitor's pass, and whether they asked for plain mode.
fn greet(visitors: &Visitors) -> anyhow::Result<(VisitorPass, bool)> {
    let new = VisitorPass::draw();
    let mut wants_plain = false;
    let mut news = say!("kiosk-welcome", pass = new.to_string()) + "\n";
    for _ in 0..MAX_ANSWERS {
        writeln!(stdout(), "{news}\n{}", words!("kiosk-question"))?;
        let mut answer = Vec::new();
        stdin().lock().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut answer)?;
        let typed = String::from_utf8_lossy(&answer).trim().to_lowercase();
        news = match (typed::english(&typed).as_str(), VisitorPass::parse(&typed)) {
            _ if answer.is_empty() => break,
            ("quit" | "exit", _) => break,
            ("", _) => return Ok((new, wants_plain)),
            (_, Some(pass)) if pass == new || visitors.knows(&pass) => return Ok((pass, wants_plain)),
            ("plain", _) => {
                wants_plain = true;
                words!("kiosk-plain")
            }
            (_, Some(_)) => words!("kiosk-pass-unknown"),
            (_, None) => words!("kiosk-pass-malformed"),
        }
        .into();
    }
    bail!(words!("kiosk-no-game"))
}

/// Ends an idle or replaced visit from its own thread, as a terminal that takes no output blocks the front end.
/// It lasts as long as the process.
#[derive(Default)]
struct Watchdog {
    visit: OnceLock<Visit>,
    reason: OnceLock<Words>,
    stop: Notify,
}

impl Watchdog {
    fn start(max_idle: Duration) -> &'static Self {
        let watchdog: &Self = Box::leak(Box::default());
        thread::spawn(move || {
            let reason = watchdog.wait_for_reason(max_idle);
            watchdog.reason.get_or_init(|| reason);
            watchdog.stop.notify_one();
            thread::sleep(TIME_TO_END);
            process::exit(1)
        });
        watchdog
    }

    fn wait_for_reason(&self, max_idle: Duration) -> Words {
        loop {
            let visit = self.visit.get();
            let limit = if visit.is_some() { max_idle } else { max_idle.min(GREETING_LIMIT) };
            if idle::time_since_input() > limit {
                return words!("kiosk-idle", time = humantime::format_duration(limit).to_string());
            }
            if visit.is_some_and(Visit::is_replaced) {
                return words!("kiosk-replaced");
            }
            thread::sleep(CHECK_EVERY);
        }
    }
}

fn idle_limit(text: &str) -> Result<Duration, &'static str> {
    match humantime::parse_duration(text.trim()) {
        Ok(limit) if (Duration::from_secs(1)..=MAX_IDLE).contains(&limit) => Ok(limit),
        _ => Err("Give a time from 1s to 24h, like 30m."),
    }
}
