//! The client in a pseudo-terminal, with its screen as a terminal would show it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::{binaries, patiently};

pub const ENTER: &str = "\r";
pub const CTRL_C: &str = "\x03";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";

/// A running client, killed on drop. If the test is failing by then, its screen is printed.
pub struct Terminal {
    process: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    display: Arc<Mutex<Display>>,
    reader: JoinHandle<()>,
    modes_at_start: String,
}

struct Display {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    /// Input that arrives just ahead of the answer to a request for the terminal's status.
    in_flight: Vec<u8>,
}

/// What a full-screen program changes, and has to put back.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Borrowed {
    pub line_modes: bool,
    pub alternate_screen: bool,
    pub hidden_cursor: bool,
    pub bracketed_paste: bool,
    pub mouse: bool,
    pub focus_reports: bool,
    pub title: bool,
}

impl Terminal {
    /// Starts the client at 80 by 24, with its files in `home`.
    pub fn start(home: &Path, arguments: &[&str]) -> Self {
        let mut command = CommandBuilder::new(binaries::client());
        command.args(arguments);
        Self::run(command, home)
    }

    /// Starts a shell with job control, in which the client is `$CLIENT`.
    pub fn shell(home: &Path) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.arg("-i");
        command.env("CLIENT", binaries::client());
        command.env("PS1", "shell> ");
        Self::run(command, home)
    }

    pub fn run(mut command: CommandBuilder, home: &Path) -> Self {
        command.env("MISSILE_CRISIS_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        command.env("LANGUAGE", "en");

        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let master = &pair.master;
        let modes_at_start = line_modes(&*pair.master);
        let mut output = master.try_clone_reader().unwrap();
        let keyboard = Arc::new(Mutex::new(master.take_writer().unwrap()));
        let answers = Arc::downgrade(&keyboard);
        let process = pair.slave.spawn_command(command).unwrap();

        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let display = Arc::new(Mutex::new(Display { parser, bytes: Vec::new(), in_flight: Vec::new() }));
        let shared = display.clone();
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                let mut display = shared.lock();
                display.parser.process(&chunk[..length]);
                display.bytes.extend(&chunk[..length]);
                if display.bytes.ends_with(b"\x1b[5n")
                    && let Some(keyboard) = answers.upgrade()
                {
                    let _ = keyboard.lock().write_all(&[&display.in_flight[..], b"\x1b[0n"].concat());
                }
            }
        });
        Self { process, master: pair.master, keyboard, display, reader, modes_at_start }
    }

    /// The ids of the processes that the program has started.
    #[cfg(target_os = "linux")]
    pub fn children(&self) -> Vec<u32> {
        let parent = format!("PPid:\t{}\n", self.process.process_id().unwrap());
        let ids =
            std::fs::read_dir("/proc").unwrap().filter_map(|it| it.ok()?.file_name().to_str()?.parse().ok());
        ids.filter(|id| {
            std::fs::read_to_string(format!("/proc/{id}/status")).is_ok_and(|it| it.contains(&parent))
        })
        .collect()
    }

    /// Sends exactly these bytes.
    pub fn type_in(&mut self, text: &str) {
        self.keyboard.lock().write_all(text.as_bytes()).unwrap();
    }

    /// Sends input that arrives only after the client has turned its modes off, as over a slow link.
    pub fn send_late(&self, text: &str) {
        self.display.lock().in_flight = text.into();
    }

    /// The column at which `words` begin, in each row that has them.
    pub fn columns_of(&self, words: &str) -> Vec<u16> {
        let display = self.display.lock();
        let screen = display.parser.screen();
        let (rows, columns) = screen.size();
        let begins =
            |row, column| screen.contents_between(row, column, row, columns.get()).starts_with(words);
        (0..rows.get()).filter_map(|row| (0..columns.get()).rfind(|&column| begins(row, column))).collect()
    }

    /// Presses a key. F5, which has no binding, goes first, so that the key is never taken for one that is held down.
    pub fn press(&mut self, key: &str) {
        self.type_in(&format!("\x1b[15~{key}"));
    }

    /// Clicks where `words` first begin, once they show.
    #[track_caller]
    pub fn click(&mut self, words: &str) {
        let (row, column) = patiently(&format!("{words:?} to click"), || {
            let rows: Vec<String> = self.display.lock().parser.screen().rows(0, u16::MAX).collect();
            (1..).zip(rows).find_map(|(row, text)| Some((row, text[..text.find(words)?].chars().count() + 1)))
        });
        self.type_in(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
    }

    /// Spoils the screen, as another program's output would.
    pub fn wipe(&self) {
        self.display.lock().parser.process(b"\x1b[2J");
    }

    /// The words on the screen, with one space between each two. A frame may be half drawn.
    pub fn text(&self) -> String {
        let display = self.display.lock();
        let rows: Vec<String> = display.parser.screen().rows(0, u16::MAX).collect();
        rows.iter().flat_map(|row| row.split_whitespace()).collect::<Vec<_>>().join(" ")
    }

    pub fn shows(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        patiently(&format!("{words:?} on the screen"), || self.shows(words).then_some(()));
    }

    /// Everything that the client has written, with its control sequences.
    pub fn raw_output(&self) -> String {
        String::from_utf8_lossy(&self.display.lock().bytes).into()
    }

    #[track_caller]
    pub fn wait_for_sequence(&self, sequence: &str) {
        patiently(&format!("{sequence:?} in the output"), || {
            self.raw_output().contains(sequence).then_some(())
        });
    }

    pub fn borrowed(&self) -> Borrowed {
        let output = self.raw_output();
        let is_on = |on: &str, off: &str| output.matches(on).count() > output.matches(off).count();
        let display = self.display.lock();
        let screen = display.parser.screen();
        Borrowed {
            line_modes: line_modes(&*self.master) != self.modes_at_start,
            alternate_screen: screen.alternate_screen(),
            hidden_cursor: screen.hide_cursor(),
            bracketed_paste: screen.bracketed_paste(),
            mouse: screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None,
            focus_reports: is_on("\x1b[?1004h", "\x1b[?1004l"),
            title: is_on("\x1b[22;0t", "\x1b[23;0t"),
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.display
            .lock()
            .parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Sends a signal by name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        crate::signal(self.process.process_id().unwrap(), name);
    }

    /// Ends it with no chance to tidy up.
    pub fn kill(&mut self) {
        self.signal("KILL");
        self.exit_status();
    }

    /// Waits for it to end, and for the last of its output.
    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        patiently("the client to exit", || {
            if self.reader.is_finished() { self.process.try_wait().unwrap() } else { None }
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("A client's screen:\n{}", self.display.lock().parser.screen().contents());
        }
        if let Ok(None) = self.process.try_wait() {
            let _ = self.process.kill();
            let _ = self.process.wait();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn line_modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().expect("a pseudo-terminal has modes");
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, modes.local_flags)
}
