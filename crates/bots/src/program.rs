//! A bot's process. Its time and its output are bounded, and it never outlives its [`Program`].

use std::io;
use std::process::Stdio;
use std::time::Duration;

use protocol::printable;
use room::Act;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command};
use tokio::time::timeout;

use crate::fault::{Fault, quote};
use crate::{BotCommand, Question};

/// The most that a bot may print for one answer, with any empty lines before it.
const MAX_ANSWER_BYTES: u64 = 64 << 10;
/// How much of the end of a bot's standard error is kept.
const MAX_LOG_BYTES: usize = 4 << 10;
/// How long a bot has to end, once its input has.
const GRACE: Duration = Duration::from_secs(1);

/// A bot, which is started at its first question, and again after a fault.
pub struct Program {
    command: BotCommand,
    limit: Duration,
    process: Option<Process>,
    log: Vec<u8>,
}

struct Process {
    child: Child,
    _leash: os::Leash,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    errors: ChildStderr,
    /// What has been printed for the answer so far.
    printed: Vec<u8>,
}

impl Program {
    /// `limit` is the time for each answer.
    pub fn new(command: BotCommand, limit: Duration) -> Self {
        Self { command, limit, process: None, log: Vec::new() }
    }

    /// Starts the bot ahead of its first question, to find out whether it can be started.
    pub fn start(&mut self) -> Result<(), Fault> {
        self.process = Some(Process::start(&self.command)?);
        Ok(())
    }

    /// The bot's legal answer. If this is cancelled, the process ends, so that no late answer is taken for the next.
    pub async fn ask(&mut self, question: &Question) -> Result<Act, Fault> {
        if let Some(act) = question.only_answer() {
            return Ok(act);
        }
        let mut process = self.process.take().map_or_else(|| Process::start(&self.command), Ok)?;
        let act = match timeout(self.limit, process.exchange(&question.to_line(), &mut self.log)).await {
            Ok(Ok(Some(line))) => question.read_answer(&line),
            Ok(Ok(None)) => Err(process.why_ended(&mut self.log).await),
            Ok(Err(fault)) => Err(fault),
            Err(_) => Err(process.why_late(question, self.limit, &mut self.log).await),
        }?;
        self.process = Some(process);
        Ok(act)
    }

    /// The lines that the bot has written on standard error since this was last called, or the last of them.
    pub fn take_log(&mut self) -> Vec<String> {
        let log = std::mem::take(&mut self.log);
        String::from_utf8_lossy(&log).lines().map(|line| printable(&line.replace('\t', "    "))).collect()
    }

    /// Ends the bot's input, and gives it a moment to finish.
    pub async fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.close(&mut self.log).await;
        }
    }
}

impl Process {
    fn start(bot: &BotCommand) -> Result<Self, Fault> {
        let program = &bot.program;
        let spawn = || {
            let mut command = Command::new(program);
            command.args(&bot.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            let (mut child, leash) = os::spawn_leashed(&mut command)?;
            let (output, errors) =
                child.stdout.take().zip(child.stderr.take()).ok_or(io::ErrorKind::BrokenPipe)?;
            let input = child.stdin.take();
            Ok(Self {
                child,
                _leash: leash,
                input,
                output: BufReader::new(output),
                errors,
                printed: Vec::new(),
            })
        };
        let process = spawn().map_err(|why: io::Error| match why.kind() {
            io::ErrorKind::NotFound => Fault::NotFound(printable(program)),
            _ => Fault::CannotStart { program: printable(program), why: why.to_string() },
        })?;
        bot.missing_script().map_or(Ok(process), |file| Err(Fault::NoFile(printable(file))))
    }

    /// Sends a question, and reads the next line that is not empty. `None` if the bot's output ends first.
    async fn exchange(&mut self, question: &str, log: &mut Vec<u8>) -> Result<Option<String>, Fault> {
        let left_over = String::from_utf8_lossy(self.output.buffer());
        if let Some(line) = left_over.lines().find(|line| !line.trim().is_empty()) {
            return Err(Fault::Stray(quote(line) + " after its answer"));
        }
        let Self { input, output, errors, printed, .. } = self;
        printed.clear();
        let converse = async {
            if let Some(input) = input {
                // A bot that has gone is found out by the end of its output.
                let _ = input.write_all(question.as_bytes()).await;
            }
            let mut output = output.take(MAX_ANSWER_BYTES);
            while output.read_until(b'\n', printed).await.is_ok_and(|count| count > 0)
                && printed.trim_ascii().is_empty()
            {}
            output.limit() == 0
        };
        let is_flood = tokio::select! {
            biased;
            _ = async { keep_log(errors, log).await; std::future::pending::<()>().await } => false,
            is_flood = converse => is_flood,
        };
        if is_flood {
            return Err(Fault::Flood(MAX_ANSWER_BYTES));
        }
        Ok(self.line())
    }

    fn line(&self) -> Option<String> {
        String::from_utf8_lossy(&self.printed).trim().lines().next().map(String::from)
    }

    /// Ends the input, reads what is left, and gives the exit status if the bot then ends.
    async fn close(&mut self, log: &mut Vec<u8>) -> Option<std::process::ExitStatus> {
        self.input = None;
        let mut output = (&mut self.output).take(MAX_ANSWER_BYTES);
        let drain = async {
            tokio::join!(
                output.read_to_end(&mut self.printed),
                keep_log(&mut self.errors, log),
                self.child.wait()
            )
        };
        let _ = timeout(GRACE, drain).await;
        self.child.try_wait().ok()?
    }

    async fn why_ended(&mut self, log: &mut Vec<u8>) -> Fault {
        match self.close(log).await {
            Some(status) if !status.success() => Fault::Crashed(status.to_string()),
            _ => Fault::Ended,
        }
    }

    /// Tells a slow bot from one whose answer is stuck, by what the end of its input brings out.
    async fn why_late(&mut self, question: &Question, limit: Duration, log: &mut Vec<u8>) -> Fault {
        let had_begun = self.line().is_some();
        let has_ended = self.close(log).await.is_some();
        match self.line() {
            _ if had_begun => Fault::Unfinished,
            Some(line) if matches!(question.read_answer(&line), Ok(_) | Err(Fault::Illegal { .. })) => {
                Fault::Unflushed
            }
            Some(_) if has_ended => Fault::Unflushed,
            None if has_ended => Fault::Silent(limit),
            _ => Fault::TooSlow(limit),
        }
    }
}

/// Reads standard error to its end, and keeps the last of it.
async fn keep_log(errors: &mut ChildStderr, log: &mut Vec<u8>) {
    while errors.read_buf(log).await.is_ok_and(|count| count > 0) {
        log.drain(..log.len().saturating_sub(MAX_LOG_BYTES));
    }
}
