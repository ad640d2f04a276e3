//! Records: a header line, then every event as it was sent.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use protocol::{Event, Happening, Header, Next, printable};
use serde::Deserialize;
use serde_json::Value;
use words::{Words, words};

use crate::Room;

/// The largest file that is read, which is above the largest record that a room can make.
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub header: Header,
    pub events: Vec<Event>,
}

/// A record as far as it could be read, with the line that each event stood on.
#[derive(Debug)]
pub struct Parsed {
    pub record: Record,
    pub header_line: usize,
    pub lines: Vec<usize>,
    /// What stopped the reading before the end.
    pub error: Option<ReadError>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Words::from(self))]
pub enum ReadError {
    Empty,
    TooLarge,
    NoHeader(usize),
    BadHeader { line: usize, why: String },
    Newer(u64),
    CutOff(usize),
    NotJson(usize),
    NotAnEvent { line: usize, why: String },
}

impl From<ReadError> for Words {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Empty => words!("refusal-record-empty"),
            ReadError::TooLarge => words!("refusal-record-huge", mebibytes = MAX_BYTES >> 20),
            ReadError::NoHeader(line) => words!("refusal-record-no-header", line = line.to_string()),
            ReadError::BadHeader { line, why } => {
                words!("refusal-record-bad-header", line = line.to_string(), why)
            }
            ReadError::Newer(format) => words!("refusal-record-newer", format),
            ReadError::CutOff(line) => words!("refusal-record-cut-off", line = line.to_string()),
            ReadError::NotJson(line) => words!("refusal-record-not-json", line = line.to_string()),
            ReadError::NotAnEvent { line, why } => {
                words!("refusal-record-bad-event", line = line.to_string(), why)
            }
        }
    }
}

impl Record {
    /// Reads a record, also one that an editor or a mail program has been at.
    pub fn read(bytes: &[u8]) -> Result<Parsed, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = decode(bytes).replace("\r\n", "\n");
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '>');
        let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_padding));
        let mut lines =
            (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with("```")).peekable();

        let (header_line, first) = lines.next().ok_or(ReadError::Empty)?;
        let record = Self { header: read_header(header_line, first)?, events: Vec::new() };
        let mut parsed = Parsed { record, header_line, lines: Vec::new(), error: None };
        while let Some((line, text)) = lines.next() {
            match serde_json::from_str(text).or_else(|error| {
                serde_json::from_str(text).ok().as_ref().and_then(unknown_event).ok_or(error)
            }) {
                Ok(event) => {
                    parsed.record.events.push(event);
                    parsed.lines.push(line);
                }
                Err(error) => {
                    parsed.error = Some(match serde_json::from_str::<Value>(text) {
                        Ok(_) => ReadError::NotAnEvent { line, why: printable(&error.to_string()) },
                        Err(error) if error.is_eof() && lines.peek().is_none() => ReadError::CutOff(line),
                        Err(_) => ReadError::NotJson(line),
                    });
                    break;
                }
            }
        }
        Ok(parsed)
    }

    /// Reads a record that must be readable to its end.
    pub fn read_whole(bytes: &[u8]) -> Result<Self, ReadError> {
        let parsed = Self::read(bytes)?;
        parsed.error.map_or(Ok(parsed.record), Err)
    }

    /// The room after the first `count` events, or as far as they are in order.
    pub fn room_after(&self, count: usize) -> Room {
        let mut room = Room::open(self.header.clone());
        let _ = self.events.iter().take(count).try_for_each(|event| room.apply(event));
        room
    }

    pub fn to_text(&self) -> String {
        let lines = [self.header.to_json()].into_iter().chain(self.events.iter().map(Event::to_json));
        lines.map(|line| line + "\n").collect()
    }
}

/// Reads an event as an unknown one. A newer server may put a new kind of value in a known event.
pub fn unknown_event(json: &Value) -> Option<Event> {
    json["type"].as_str()?;
    Some(Event::new(json["seq"].as_u64()?, Happening::Unknown, Next::deserialize(&json["next"]).ok()))
}

fn read_header(line: usize, text: &str) -> Result<Header, ReadError> {
    let header: Value = serde_json::from_str(text).map_err(|_| ReadError::NoHeader(line))?;
    match header["format"].as_u64() {
        Some(format) if format > Header::FORMAT.into() => Err(ReadError::Newer(format)),
        Some(1..) => serde_json::from_value(header).map_err(|why| ReadError::BadHeader {
            line,
            why: printable(why.to_string().trim_end_matches('.')),
        }),
        _ => Err(ReadError::NoHeader(line)),
    }
}

/// Decodes JSON in UTF-8, or in the UTF-16 that Notepad and PowerShell write, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let unmarked = match bytes {
        [b'{', 0, ..] => UTF_16LE,
        [0, b'{', ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, ..) = unmarked.decode(bytes);
    // A tool may have added a second mark, or a lone byte after UTF-16.
    text.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(&text).trim_start_matches('\u{feff}').into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_encoding_is_read_with_or_without_a_mark() {
        let json = r#"{"name":"Zoë 李雷"}"#;
        for mark in ["", "\u{feff}", "\u{feff}\u{feff}"] {
            let text = format!("{mark}{json}");
            assert_eq!(super::decode(text.as_bytes()), json);
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                let mut bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
                assert_eq!(super::decode(&bytes), json);
                bytes.push(b'\n');
                assert_eq!(super::decode(&bytes), json);
            }
        }
    }
}
