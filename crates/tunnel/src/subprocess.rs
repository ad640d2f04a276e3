//! Runs another program, which ends with its [`Subprocess`] or with this process, even if this one is killed.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::Stdio;

use futures::StreamExt;
use futures::stream::{self, BoxStream};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};
use tokio::process::{self, ChildStdin, Command};

use crate::error::DialError;

/// A longer line is read in pieces.
const MAX_LINE_BYTES: u64 = 4096;
/// How much of a program's last line is quoted.
const MAX_QUOTED_CHARS: usize = 120;
/// A shell's exit code for a program that it cannot find.
const NOT_FOUND: i32 = 127;

pub struct Subprocess {
    process: process::Child,
    /// The program's input. It is only kept open, as ssh would end its session at the end of it.
    _input: Option<ChildStdin>,
    _leash: os::Leash,
    lines: BoxStream<'static, String>,
    last_line: String,
}

impl Subprocess {
    pub fn spawn(
        words: impl IntoIterator<Item = impl AsRef<OsStr>>,
        folder: &Path,
    ) -> Result<Self, DialError> {
        let mut words = words.into_iter();
        let mut command = Command::new(words.next().ok_or(DialError::NoProgram)?);
        command.args(words);
        command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut process, leash) = os::spawn_leashed(&mut command).map_err(|why| match why.kind() {
            io::ErrorKind::NotFound => DialError::NoProgram,
            _ => DialError::Said(why.to_string()),
        })?;
        let outputs = [process.stdout.take().map(lines), process.stderr.take().map(lines)];
        Ok(Self {
            _input: process.stdin.take(),
            _leash: leash,
            lines: stream::select_all(outputs.into_iter().flatten()).boxed(),
            last_line: String::new(),
            process,
        })
    }

    /// The next line of either output, or `None` once the program has ended.
    pub async fn next_line(&mut self) -> Option<String> {
        let line = self.lines.next().await?;
        if !line.trim().is_empty() {
            self.last_line = line.trim().chars().filter(|c| !c.is_control()).take(MAX_QUOTED_CHARS).collect();
        }
        Some(line)
    }

    pub async fn wait(mut self) -> Result<(), DialError> {
        while self.next_line().await.is_some() {}
        match self.process.wait().await.ok().and_then(|status| status.code()) {
            Some(0) => Ok(()),
            Some(NOT_FOUND) => Err(DialError::NoProgram),
            _ if self.last_line.is_empty() => Err(DialError::NoAddress),
            _ => Err(DialError::Said(self.last_line)),
        }
    }
}

fn lines(output: impl AsyncRead + Send + Unpin + 'static) -> BoxStream<'static, String> {
    let read = |mut output: BufReader<_>| async move {
        let mut line = Vec::new();
        let count =
            AsyncReadExt::take(&mut output, MAX_LINE_BYTES).read_until(b'\n', &mut line).await.ok()?;
        (count > 0).then(|| (String::from_utf8_lossy(&line).into_owned(), output))
    };
    stream::unfold(BufReader::new(output), read).boxed()
}
