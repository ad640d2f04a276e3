//! What surrounds every screen: the hint bar, help, questions, and the message for a small window.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, blank, chip, fit, wrap};
use crate::tui::keys::{self, Binding};
use crate::tui::palette::{ALARM, BACKDROP, DIM, GOLD, IVORY, PANEL, TEXT};

const TEXT_WIDTH: u16 = 74;

/// The bottom row: as many keys as fit, and quit and help at the far end.
pub fn hints(canvas: &mut Canvas, whole: Rect, bindings: &[Binding]) {
    let bar = Rect { y: whole.bottom().saturating_sub(1), height: whole.height.min(1), ..whole };
    canvas.fill(bar, PANEL);
    let hint =
        |binding: &Binding| [format!(" {}", binding.label).bold(), format!(" {} ", binding.hint).fg(DIM)];
    let is_constant = |binding: &&Binding| [keys::QUIT.label, keys::HELP.label].contains(&binding.label);
    let (constant, others): (Vec<&Binding>, _) = bindings.iter().partition(is_constant);
    let end = Line::from_iter(constant.into_iter().flat_map(hint)).right_aligned();
    let mut line = Line::default();
    for spans in others.into_iter().map(hint) {
        if line.width() + spans.iter().map(Span::width).sum::<usize>() + end.width() <= bar.width.into() {
            line.extend(spans);
        }
    }
    canvas.put(bar, 0, line);
    canvas.put(bar, 0, end);
}

pub fn help(canvas: &mut Canvas, area: Rect, paragraphs: &[&str], bindings: &[Binding]) {
    let width = TEXT_WIDTH.min(area.width.saturating_sub(2));
    let mut lines = vec![Line::from("How to play".fg(GOLD).bold()), blank()];
    let leave = Binding::new("Ctrl-C", "leave at once", &[]);
    let key =
        |binding: &Binding| [format!("{:>13} ", binding.label).fg(GOLD).bold(), fit(binding.hint, 16).into()];
    let all: Vec<Binding> = bindings.iter().copied().chain([leave]).collect();
    let abreast = usize::from(width / 30).max(1);
    let keys = all.chunks(abreast).map(|row| Line::from_iter(row.iter().flat_map(key)).left_aligned());
    // In a small window the later paragraphs give way.
    for paragraph in paragraphs.iter().map(|paragraph| wrap(paragraph, width, TEXT)) {
        if lines.len() + paragraph.len() + 1 + keys.len() <= area.height.into() {
            lines.extend(paragraph.into_iter().map(Line::left_aligned).chain([blank()]));
        }
    }
    lines.extend(keys);
    canvas.column(area, lines);
}

pub fn question(canvas: &mut Canvas, area: Rect, question: &str, detail: &str) {
    let mut lines = vec![blank(), Line::from(question.to_owned().bold()), blank()];
    lines.extend(wrap(detail, 44.min(area.width.saturating_sub(6)), DIM));
    let answers = [chip(" Y ", GOLD), " yes      ".into(), chip(" N ", IVORY), " no".into()];
    lines.extend([blank(), Line::from_iter(answers), blank()]);
    canvas.cursor = None;
    canvas.panel(area, GOLD, lines);
}

/// A line at the foot of `area`, or more if it needs them.
pub fn status(canvas: &mut Canvas, area: Rect, text: &str, colour: Color) {
    let lines = wrap(text, area.width, Style::new().fg(colour).bold());
    let height = (lines.len() as u16).min(area.height);
    let foot = Rect { y: area.bottom() - height, height, ..area };
    canvas.fill(foot, BACKDROP);
    canvas.lines(foot, lines.into_iter().map(Line::centered));
}

/// Why something failed, in at least two rows so that the screen does not jump.
pub fn error(why: Option<&str>, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(why.unwrap_or_default(), TEXT_WIDTH.min(width.saturating_sub(2)), ALARM);
    lines.resize(lines.len().clamp(2, 4), blank());
    lines
}

pub fn explain_if_too_small(canvas: &mut Canvas, whole: Rect) {
    if canvas.shortfall != Size::ZERO {
        canvas.cursor = None;
        canvas.fill(whole, BACKDROP);
        canvas.column(
            whole,
            wrap("This window is too small. Make it bigger: 80 by 24 fits it all.", whole.width, TEXT),
        );
    }
}
