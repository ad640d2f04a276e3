//! Lines in and lines out.

use std::fmt::Display;
use std::io::{BufRead, IsTerminal, Read, Write, stderr, stdin, stdout};
use std::pin::Pin;

use protocol::printable;
use tokio::sync::mpsc;
use words::{say, sentences};

use crate::files::{Profile, Switch};
use crate::session::{Job, Step, idle};
use crate::text::{bidi, parse, typed};

const MAX_LINE_BYTES: u64 = 1000;
/// How many wrong lines in a row end the program. A script that is this far out of step will never recover.
const MAX_MISTAKES_IN_A_ROW: u32 = 1000;

pub struct Console {
    lines: mpsc::Receiver<String>,
    /// A line that has been read, but is not wanted yet. `Some(None)` is the end of input.
    ahead: Option<Option<String>>,
    stop: Pin<Box<dyn Future<Output = ()>>>,
    mistakes: u32,
    pub has_read_a_line: bool,
    /// The program has been asked to stop, or nobody is reading any more.
    pub is_closed: bool,
    /// A person is typing, not a script.
    pub is_interactive: bool,
}

impl Console {
    /// `is_input_wanted` is false for a demo, and for a show whose output goes elsewhere: reading the terminal
    /// would stop a background job, and wait for a person who sees no prompt.
    pub fn new(stop: impl Future<Output = ()> + 'static, is_input_wanted: bool) -> Self {
        let (sender, lines) = mpsc::channel(1);
        if is_input_wanted {
            // A read from standard input cannot be cancelled, so it gets a thread that may be left behind.
            std::thread::spawn(move || read_lines(&sender));
        }
        Self {
            lines,
            ahead: None,
            stop: Box::pin(stop),
            has_read_a_line: false,
            mistakes: 0,
            is_closed: false,
            is_interactive: is_input_wanted && stdin().is_terminal(),
        }
    }

    pub fn say(&mut self, line: impl Into<String>) {
        self.is_closed |= writeln!(stdout(), "{}", bidi::marked(&printable(&line.into()))).is_err();
    }

    /// Warns on standard error, and not on standard output, which a script may be reading.
    pub fn warn(&self, warning: &str) {
        let _ = writeln!(stderr(), "{}", printable(warning));
    }

    /// Rings the bell, if a person is here who wants it.
    pub fn ring(&mut self, profile: &Profile) {
        if self.is_interactive && stdout().is_terminal() && profile.is_on(Switch::Alerts) {
            self.is_closed |= write!(stdout(), "\x07").and_then(|()| stdout().flush()).is_err();
        }
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Into<String>>) {
        for line in lines {
            self.say(line);
        }
    }

    /// Says what was wrong with a line, or with `Ok` notes that it was fine.
    pub fn report<T>(&mut self, outcome: Result<T, impl Display>) -> Option<T> {
        self.mistakes = if outcome.is_ok() { 0 } else { self.mistakes + 1 };
        self.is_closed |= self.mistakes > MAX_MISTAKES_IN_A_ROW;
        outcome.map_err(|why| self.say(format!("{why:#}"))).ok()
    }

    /// Waits for the next line, and then until `is_wanted` takes it. A script's lines all arrive at once, so each must
    /// wait for its turn. `is_wanted` gets `None` at the end of input. That closes the console and reads as `quit`, as
    /// a signal does. Nothing is lost if this is cancelled.
    async fn next_line(&mut self, is_wanted: impl Fn(Option<&str>) -> bool) -> String {
        while !self.is_closed {
            match self.ahead.take_if(|line| is_wanted(line.as_deref())) {
                Some(Some(line)) => return line,
                Some(None) => self.is_closed = true,
                None => tokio::select! {
                    () = &mut self.stop => self.is_closed = true,
                    line = self.lines.recv(), if self.ahead.is_none() => {
                        self.has_read_a_line |= line.is_some();
                        self.ahead = Some(line);
                    }
                },
            }
        }
        "quit".into()
    }

    /// The same, for a line that opens with a command, which is put in English.
    pub async fn next(&mut self, is_wanted: impl Fn(Option<&str>) -> bool) -> String {
        typed::command(&self.next_line(|line| is_wanted(line.map(typed::command).as_deref())).await)
    }

    /// Waits for `work`, or gives `None` if the program is asked to stop first.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            done = work => return Some(done),
            () = &mut self.stop => self.is_closed = true,
        }
        None
    }

    /// Says that a job is under way, and gives the step that follows it.
    pub async fn run(&mut self, job: Job, profile: &Profile) -> anyhow::Result<Option<Step>> {
        self.say(format!("{}...", job.title()));
        self.wait_for(job.run(profile.trust.clone())).await.transpose()
    }

    /// Asks a question, and gives the answer. `None` is `quit`, or the end of input.
    pub async fn read(&mut self, question: &str) -> Option<String> {
        loop {
            self.say(question);
            let line = self.next_line(|_| true).await;
            match typed::english(&line).as_str() {
                "quit" | "exit" => break,
                "help" => self.say(say!("question-help")),
                _ => return Some(line),
            }
        }
        self.is_closed = true;
        None
    }

    /// The same, for an answer in command words, which are put in English.
    pub async fn read_command(&mut self, question: &str) -> Option<String> {
        Some(typed::english(&self.read(question).await?))
    }

    /// Asks until the answer parses.
    pub async fn ask<T, E: Display>(
        &mut self,
        question: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        loop {
            let line = self.read(question).await?;
            if let Some(answer) = self.report(parse(&line)) {
                return Some(answer);
            }
        }
    }

    /// Like [`Self::ask`], but Enter stands for the `usual` answer, if there is one.
    pub async fn ask_or<T, E: Display>(
        &mut self,
        question: &str,
        usual: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let question =
            if usual.is_empty() { question } else { &say!("question-with-usual", question, usual) };
        self.ask(question, |line| parse(if line.is_empty() { usual } else { line })).await
    }

    /// Asks a person to confirm what they have typed. A script always means it.
    pub async fn is_sure(&mut self, question: impl IntoIterator<Item = String>) -> bool {
        !self.is_interactive || self.confirm(question).await
    }

    /// Leaves, after any warning and a question about it.
    pub async fn leave(&mut self, warning: Option<String>) {
        self.say_all(&warning);
        self.is_closed = self.is_closed || warning.is_none() || self.is_sure([say!("question-leave")]).await;
    }

    /// Asks for a yes or a no. The question may have several sentences.
    pub async fn confirm(&mut self, question: impl IntoIterator<Item = String>) -> bool {
        let parse = |line: &str| match typed::english(line).as_str() {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err(say!("question-yes-or-no")),
        };
        self.ask(&say!("question-to-confirm", question = sentences(question)), parse).await.unwrap_or(false)
    }
}

fn read_lines(lines: &mpsc::Sender<String>) {
    let mut input = stdin().lock();
    loop {
        let mut bytes = Vec::new();
        let Ok(1..) = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes) else { return };
        idle::note_input();
        let line = parse::line(&String::from_utf8_lossy(&bytes));
        if lines.blocking_send(line).is_err() || !bytes.ends_with(b"\n") && input.skip_until(b'\n').is_err() {
            return;
        }
    }
}
