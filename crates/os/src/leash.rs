//! Runs another program so that neither it nor its children outlive their [`Leash`] or this process, even if this one is
//! killed.

use std::io;

use tokio::process::{Child, Command};

/// A shell in the program's process group, which kills that group when its input closes. The system closes that when this
/// process ends, however that happens.
#[cfg(unix)]
pub struct Leash {
    _watchdog: Child,
}

/// A job, whose processes Windows kills when its last handle closes.
#[cfg(windows)]
pub struct Leash {
    _job: win32job::Job,
}

#[cfg(unix)]
pub fn spawn_leashed(command: &mut Command) -> io::Result<(Child, Leash)> {
    use std::process::Stdio;

    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", "read -r _; kill -KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let watchdog = shell.process_group(0).spawn()?;
    let group = watchdog.id().and_then(|id| id.try_into().ok()).ok_or(io::ErrorKind::Other)?;
    Ok((command.process_group(group).kill_on_drop(true).spawn()?, Leash { _watchdog: watchdog }))
}

#[cfg(windows)]
pub fn spawn_leashed(command: &mut Command) -> io::Result<(Child, Leash)> {
    let job =
        win32job::Job::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let child = command.kill_on_drop(true).spawn()?;
    if let Some(handle) = child.raw_handle() {
        job.assign_process(handle as isize)?;
    }
    Ok((child, Leash { _job: job }))
}
