//! Mastermind's pegs. A number has a colour and still shows itself, and an answer is told by shape.

use protocol::{CodeTerms, Guess};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{blank, chip};
use crate::tui::palette::{ALARM, DIM, FAINT, GOLD, GOOD, IVORY, PANEL, PEGS};

pub const EXACT: &str = "●";
pub const MISPLACED: &str = "○";

pub struct PegBoard<'a> {
    pub terms: CodeTerms,
    pub guesses: &'a [Guess],
    /// The guess that is being made, and the cursor in it.
    pub draft: Option<(&'a [Option<u8>], Option<usize>)>,
    /// The turn that rules the draft out.
    pub contradicted: Option<usize>,
    pub code: Option<&'a [u8]>,
}

impl PegBoard<'_> {
    /// The code on top and the turns below it, spread out if `height` allows. Every line has the same width.
    pub fn lines(&self, height: u16) -> Vec<Line<'static>> {
        let (turns, height) = (usize::from(self.terms.turns), usize::from(height));
        let shown = turns.min(height.saturating_sub(2).max(10));
        let first = (self.guesses.len() + 1).min(turns).saturating_sub(shown);
        let hidden = (0..self.length()).map(|_| self.socket("?").fg(GOLD).bold()).collect();
        let code = self.code.map_or(hidden, |code| self.pegs(code));
        let mut lines = vec![self.row("".into(), code, Vec::new()), blank()];
        for turn in first..first + shown {
            lines.extend((turn > first && height > 2 * shown).then(blank));
            lines.push(self.turn(turn));
        }
        lines
    }

    fn turn(&self, index: usize) -> Line<'static> {
        let label = |mark: &str| format!("{mark}{:>2}", index + 1);
        let empty = || self.socket("·").fg(FAINT);
        match (self.guesses.get(index), self.draft) {
            (Some(guess), _) => {
                let label = if self.contradicted == Some(index) {
                    chip(label("!"), ALARM)
                } else {
                    label(" ").fg(DIM)
                };
                self.row(label, self.pegs(&guess.code), self.answer(guess))
            }
            (None, Some((draft, cursor))) if index == self.guesses.len() => {
                let slot = |(place, number): (usize, &Option<u8>)| match (*number, cursor == Some(place)) {
                    (Some(number), true) => {
                        peg(number, self.peg_width()).underlined().content(self.bracket(number))
                    }
                    (Some(number), false) => peg(number, self.peg_width()),
                    (None, true) => self.socket("[_]").fg(GOLD).bold(),
                    (None, false) => self.socket("_").fg(DIM),
                };
                self.row(label("►").fg(GOLD).bold(), draft.iter().enumerate().map(slot).collect(), Vec::new())
            }
            _ => self.row(label(" ").fg(FAINT), (0..self.length()).map(|_| empty()).collect(), Vec::new()),
        }
    }

    fn row(
        &self,
        label: Span<'static>,
        pegs: Vec<Span<'static>>,
        mut marks: Vec<Span<'static>>,
    ) -> Line<'static> {
        marks.resize(self.length(), self.mark(" "));
        let padding = " ".repeat(3usize.saturating_sub(label.width())).into();
        let pegs = pegs.into_iter().take(self.length()).flat_map(|peg| [" ".into(), peg]);
        [padding, label].into_iter().chain(pegs).chain([" ".into()]).chain(marks).collect()
    }

    fn answer(&self, guess: &Guess) -> Vec<Span<'static>> {
        let exact = (0..guess.exact).map(|_| self.mark(EXACT).fg(GOOD));
        let misplaced = (0..guess.misplaced).map(|_| self.mark(MISPLACED).fg(IVORY));
        exact
            .chain(misplaced)
            .chain(std::iter::repeat(self.mark("-").fg(FAINT)))
            .take(self.length())
            .collect()
    }

    fn pegs(&self, code: &[u8]) -> Vec<Span<'static>> {
        code.iter().map(|&number| peg(number, self.peg_width())).collect()
    }

    fn socket(&self, text: &str) -> Span<'static> {
        format!("{text:^0$}", self.peg_width()).bg(PANEL)
    }

    fn bracket(&self, number: u8) -> String {
        let inside = self.peg_width() - 2;
        // Ten is typed as 0, and that is all that fits between the brackets of a narrow peg.
        format!("[{:^inside$}]", if inside == 1 { number % 10 } else { number })
    }

    fn mark(&self, text: &str) -> Span<'static> {
        if self.length() <= 8 { format!(" {text}") } else { text.into() }.into()
    }

    fn length(&self) -> usize {
        usize::from(self.terms.length).min(PEGS.len())
    }

    fn peg_width(&self) -> usize {
        if self.length() <= 6 { 5 } else { 3 }
    }
}

pub fn peg(number: u8, width: usize) -> Span<'static> {
    chip(format!("{number:^width$}"), PEGS[usize::from(number.saturating_sub(1)) % PEGS.len()])
}
