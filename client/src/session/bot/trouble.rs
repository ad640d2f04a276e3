//! Tells a bot's author what went wrong, and how to try that question again.

use std::path::Path;

use bots::{BotCommand, Fault, Question};

use crate::text;

/// How many of a bot's last lines on standard error are shown.
const LAST_WORDS: usize = 12;

/// The explanation of a fault. The question is saved at `path`.
pub fn explain(
    command: &BotCommand,
    fault: &Fault,
    question: &Question,
    log: &[String],
    path: &Path,
) -> Vec<String> {
    let mut lines = vec![fault.to_string()];
    if matches!(fault, Fault::NotFound(_) | Fault::NoFile(_) | Fault::CannotStart { .. }) {
        return lines;
    }
    if !log.is_empty() {
        lines.push("Its last words were:".into());
        lines.extend(log[log.len().saturating_sub(LAST_WORDS)..].iter().map(|line| format!("  | {line}")));
    }
    if let Question::MissileCrisis(asked) = question {
        lines.push(format!("It was ship {}, on this board:", text::letter(asked.moment.next.seat)));
        lines.extend(text::picture(asked.moment.terms.goal, &asked.moment.race));
    }
    let line = question.to_line();
    lines.push(format!("The question was: {}", line.trim_end()));
    let shown = text::path(path);
    let folder = path.parent().filter(|it| !it.is_dir()).map_or(Ok(()), os::create_private_dir);
    lines.push(match folder.and_then(|()| std::fs::write(path, line)) {
        Ok(()) => {
            format!("To try the bot on that question alone, run: {command} < {}", bots::as_typed(&shown))
        }
        Err(why) => format!("The question cannot be saved in {shown}: {why}."),
    });
    lines
}
