//! The terminal, which is given back as it was: on drop, and before a panic is reported.

use std::io::{self, BufWriter, IsTerminal, Stdout, stdout};
use std::mem::ManuallyDrop;
use std::time::Duration;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// Ratatui's own drop prints an error, and so panics, when the terminal has gone away.
pub struct TerminalGuard(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl TerminalGuard {
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // The panic may be another task's, and the screen must not go on without its terminal.
            std::process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout()));
        let borrowed = Self(ManuallyDrop::new(Terminal::new(backend)?));
        execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        terminal::enable_raw_mode()?;
        execute!(stdout(), EnableMouseCapture)?;
        // Old Windows consoles lack it, and pasting then arrives as typing.
        let _ = execute!(stdout(), EnableBracketedPaste);
        Ok(borrowed)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    let _ = execute!(stdout(), DisableMouseCapture);
    let _ = terminal::disable_raw_mode();
    let _ = execute!(stdout(), DisableBracketedPaste);
    // The Linux console has no alternate screen, so the picture is wiped as well.
    let _ =
        execute!(stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0), LeaveAlternateScreen, cursor::Show);
}

/// Completes if the terminal closes without a signal, which the reader of keys would meet by spinning.
pub async fn closed() {
    const POLL_EVERY: Duration = Duration::from_secs(5);
    while stdout().is_terminal() {
        tokio::time::sleep(POLL_EVERY).await;
    }
}
