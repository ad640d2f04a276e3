//! What the end-to-end tests share. Everything here panics when it fails, and no wait is without an end.

pub mod binaries;
pub mod certificates;
pub mod class;
#[cfg(target_os = "linux")]
pub mod disk;
#[cfg(target_os = "linux")]
pub mod fake_ssh;
#[cfg(target_os = "linux")]
pub mod homes;
pub mod http;
pub mod manual;
pub mod nginx;
#[cfg(unix)]
pub mod postgres;
pub mod server;
#[cfg(target_os = "linux")]
pub mod sshd;
#[cfg(unix)]
pub mod terminal;
pub mod wire;

use std::env;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};

/// How long a test waits for something that should happen. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(20);
const POLL_EVERY: Duration = Duration::from_millis(20);

/// Waits for `future`, which is named `what` if it never completes.
pub async fn in_time<T>(what: &str, future: impl Future<Output = T>) -> T {
    timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Asks until `holds` says yes, for changes that nothing announces.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    in_time(what, async {
        while !holds().await {
            sleep(POLL_EVERY).await;
        }
    })
    .await;
}

/// Blocks until `attempt` gives something.
#[track_caller]
pub fn patiently<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    within(PATIENCE, what, attempt)
}

/// The same, for play whose length the dice decide.
#[track_caller]
pub fn play_until<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    within(10 * PATIENCE, what, attempt)
}

#[track_caller]
fn within<T>(limit: Duration, what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < limit {
        if let Some(done) = attempt() {
            return done;
        }
        std::thread::sleep(POLL_EVERY);
    }
    panic!("gave up waiting for {what}");
}

/// A program that `scripts/test-all` installs. Debian keeps some off an ordinary user's path.
pub fn find_program(name: &str) -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut places = env::split_paths(&path).chain(["/usr/sbin".into()]).map(|folder| folder.join(name));
    places.find(|place| place.is_file()).unwrap_or_else(|| panic!("{name} is missing: run scripts/test-all"))
}

#[cfg(target_os = "linux")]
pub fn is_running(process: u32) -> bool {
    std::fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|state| !state.contains(") Z "))
}

#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let sent = std::process::Command::new("sh").arg("-c").arg(format!("kill -s {name} {process}")).status();
    assert!(sent.unwrap().success());
}
