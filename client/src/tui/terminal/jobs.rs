//! Job control, which only Unix has.

pub use self::platform::*;

#[cfg(unix)]
mod platform {
    use std::io::{self, stdout};

    use rustix::process::{self, Signal};
    use rustix::termios::tcgetpgrp;
    use tokio::signal::unix::{self, SignalKind, signal};

    use crate::tui::terminal::Request;

    pub struct Jobs {
        stop: unix::Signal,
        resume: unix::Signal,
        quit: unix::Signal,
    }

    impl Jobs {
        pub fn listen() -> io::Result<Self> {
            let listen = |wanted: Signal| signal(SignalKind::from_raw(wanted.as_raw()));
            Ok(Self {
                stop: listen(Signal::TSTP)?,
                resume: listen(Signal::CONT)?,
                quit: listen(Signal::QUIT)?,
            })
        }

        /// `None` for the signal to quit, which would otherwise leave every mode on.
        pub async fn next(&mut self) -> Option<Request> {
            tokio::select! {
                _ = self.stop.recv() => Some(Request::Suspend),
                _ = self.resume.recv() => Some(Request::Resume),
                _ = self.quit.recv() => None,
            }
        }
    }

    /// The handler outlasts its listener, so Ctrl-Z does nothing from now on, even in plain mode.
    pub fn ignore_stop_signal() -> io::Result<()> {
        signal(SignalKind::from_raw(Signal::TSTP.as_raw())).map(drop)
    }

    /// A window that runs nothing but this program has no shell to bring it back.
    pub fn has_shell() -> bool {
        process::getsid(None).is_ok_and(|session| session != process::getpgrp())
    }

    pub fn is_in_front() -> bool {
        tcgetpgrp(stdout()).is_ok_and(|front| front == process::getpgrp())
    }

    /// Stops the whole job, as Ctrl-Z would, and so a script that started this program too.
    pub fn stop() -> io::Result<()> {
        Ok(process::kill_current_process_group(Signal::STOP)?)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    use crate::tui::terminal::Request;

    pub struct Jobs;

    impl Jobs {
        pub fn listen() -> io::Result<Self> {
            Ok(Self)
        }

        pub async fn next(&mut self) -> Option<Request> {
            std::future::pending().await
        }
    }

    pub fn ignore_stop_signal() -> io::Result<()> {
        Ok(())
    }

    pub fn has_shell() -> bool {
        false
    }

    pub fn is_in_front() -> bool {
        true
    }

    pub fn stop() -> io::Result<()> {
        Ok(())
    }
}
