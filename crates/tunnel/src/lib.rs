//! Keeps a port of this computer reachable at an `https://` address, through a reverse tunnel.
//!
//! This crate is internal: its items may change in any release.

mod error;
mod service;
mod status;
mod subprocess;

use std::path::PathBuf;
use std::time::Duration;

use futures::future::join_all;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout_at};

use self::error::DialError;
pub use self::service::OwnCommand;
use self::service::{LOCALHOST_RUN, SRV_US, Service};
pub use self::status::Status;
use self::status::{LineState, ServiceLine};
use self::subprocess::Subprocess;

/// A service that has given no address by now is reported, and the next is dialled. Two of these fit in 15 s.
const REPORT_AFTER: Duration = Duration::from_secs(7);
const GIVE_UP_AFTER: Duration = Duration::from_secs(30);
/// The pause before dialling again doubles up to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(8);

/// A tunnel through the first of its services that works.
pub struct Tunnel {
    /// The folder for the SSH key, from which the address follows, and for the known hosts.
    folder: PathBuf,
    lines: watch::Sender<Vec<ServiceLine>>,
    status: watch::Sender<Status>,
}

impl Tunnel {
    /// Dials nothing yet. With a command of the person's own, no public service is ever dialled.
    pub fn new(folder: PathBuf, own: Option<OwnCommand>) -> Self {
        let services = match own {
            Some(command) => vec![Service::Own(command)],
            None => vec![Service::Public(&SRV_US), Service::Public(&LOCALHOST_RUN)],
        };
        let lines: Vec<_> = services.into_iter().map(ServiceLine::new).collect();
        Self { folder, status: watch::Sender::new(Status::of(&lines)), lines: watch::Sender::new(lines) }
    }

    pub fn status(&self) -> watch::Receiver<Status> {
        self.status.subscribe()
    }

    /// Carries connections to `port` on loopback until this future is dropped, which ends its programs.
    pub async fn run(self, port: u16) {
        let lines = self.lines.borrow().clone();
        let keep_up = lines.iter().enumerate().map(|(place, line)| self.keep_up(place, &line.service, port));
        join_all(keep_up).await;
    }

    /// Dials one service again and again. A spare is dialled only while those before it fail, and is not hung up when
    /// they are back, since someone may be playing through it.
    async fn keep_up(&self, place: usize, service: &Service, port: u16) {
        let mut lines = self.lines.subscribe();
        let mut pause = Duration::ZERO;
        loop {
            let _ = lines.wait_for(|lines| lines[..place].iter().all(ServiceLine::has_failed)).await;
            let state = self.dial(place, service, port).await;
            let has_failed = matches!(state, LineState::Failed(_));
            self.report(place, state);
            pause = if has_failed { (2 * pause).min(LONGEST_PAUSE) } else { Duration::ZERO };
            pause = pause.max(Duration::from_secs(1));
            sleep(pause).await;
        }
    }

    /// Runs the service's program to its end, and gives the state in which that leaves the line.
    async fn dial(&self, place: usize, service: &Service, port: u16) -> LineState {
        let mut program = match self.connect(place, service, port).await {
            Ok(program) => program,
            Err(why) => return LineState::Failed(why),
        };
        while let Some(text) = program.next_line().await {
            if service.renames()
                && let Some(address) = service.address_in(&text)
            {
                self.report(place, LineState::Up(address));
            }
        }
        LineState::Dropped
    }

    /// Starts the service's program, and waits for it to give an address.
    async fn connect(&self, place: usize, service: &Service, port: u16) -> Result<Subprocess, DialError> {
        let began = Instant::now();
        let connecting = async {
            let mut program = service.start(&self.folder, port).await?;
            while let Some(text) = program.next_line().await {
                if let Some(address) = service.address_in(&text) {
                    self.report(place, LineState::Up(address));
                    return Ok(program);
                }
            }
            Err(program.wait().await.err().unwrap_or(DialError::NoAddress))
        };
        let mut connecting = Box::pin(connecting);
        if let Ok(outcome) = timeout_at(began + REPORT_AFTER, &mut connecting).await {
            return outcome;
        }
        self.report(place, LineState::Failed(DialError::NoAddress));
        timeout_at(began + GIVE_UP_AFTER, connecting).await.unwrap_or(Err(DialError::NoAddress))
    }

    fn report(&self, place: usize, state: LineState) {
        self.lines.send_modify(|lines| lines[place].set(state));
        let status = Status::of(&self.lines.borrow());
        if *self.status.borrow() != status {
            self.status.send_replace(status);
        }
    }
}
