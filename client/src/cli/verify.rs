//! The `verify` command.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use protocol::{Happening, printable};
use room::audit::{AuditError, audit};
use room::record::{Parsed, ReadError, Record};

use self::Check::{CannotTell, Sound, Wrong};
use crate::{files, text};

/// What a check has found. Its number is the exit code.
enum Check {
    Sound = 0,
    Wrong = 1,
    CannotTell = 2,
}

pub fn run(path: &Path) -> ExitCode {
    let (outcome, lines) = match files::read_bytes(path) {
        Ok(bytes) => check(&bytes),
        Err(why) => (CannotTell, vec![why.to_string()]),
    };
    for line in lines {
        let _ = writeln!(std::io::stdout(), "{}", text::bidi::marked(&printable(&line)));
    }
    ExitCode::from(outcome as u8)
}

fn check(bytes: &[u8]) -> (Check, Vec<String>) {
    let cannot_tell = |why: &dyn std::fmt::Display| (CannotTell, vec![format!("Cannot tell: {why}.")]);
    let wrong = |line: usize, why: &str| (Wrong, vec![format!("Wrong in line {line}: {why}")]);
    let Parsed { record, header_line, lines, error } = match Record::read(bytes) {
        Ok(reading) => reading,
        Err(error) => return cannot_tell(&error),
    };
    match (audit(&record), error) {
        (Err(AuditError::Wrong { event, why }), _) => wrong(lines[event], &why),
        (Err(AuditError::WrongHeader(why)), _) => wrong(header_line, &why),
        (Err(AuditError::Newer), _) => {
            let unknown = record.events.iter().position(|event| event.what == Happening::Unknown);
            let place = unknown.map(|event| format!(", in line {}", lines[event])).unwrap_or_default();
            cannot_tell(&format!(
                "the record is damaged, or holds something that needs a newer Missile Crisis{place}"
            ))
        }
        (_, Some(ReadError::NotAnEvent { line, why })) => {
            wrong(line, &format!("That is not an event: {why}."))
        }
        (Err(AuditError::Unfinished), None) => cannot_tell(
            &"the record is unfinished, and the dice can be checked only once their secret is shown",
        ),
        (Err(AuditError::Unfinished), Some(error @ ReadError::CutOff(_))) => {
            cannot_tell(&format!("the record is unfinished: {error}"))
        }
        (_, Some(error)) => cannot_tell(&error),
        (Ok(room), None) => {
            let events = record.events.len();
            let commitment = room.commitment;
            let mut lines = vec![
                format!("The dice and the rules hold in all {events} events."),
                text::outcome(&room, None),
            ];
            lines.extend(text::sixes(&room, &record.events));
            lines.push(format!("It was fair only if this commitment was seen before play: {commitment}"));
            (Sound, lines)
        }
    }
}
