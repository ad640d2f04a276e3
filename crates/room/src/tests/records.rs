//! Reading a record from text.

use super::*;
use crate::record::ReadError;

#[test]
fn a_record_reads_the_same_after_an_editor_or_mail() {
    let record = Match::finished().record;
    let text = record.to_text();
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edited = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}\n\n{}", text.replace('\n', " \n\n")),
        format!("> {}", text.replace('\n', "\n> ")),
        text.trim_end().to_owned(),
        format!("```json\n{text}```"),
    ];
    for bytes in edited.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Record::read_whole(&bytes).as_ref(), Ok(&record));
    }
}

#[test]
fn an_error_is_named_with_its_line() {
    let record = Match::finished().record;
    let text = record.to_text();
    let read = |text: &str| Record::read_whole(text.as_bytes()).unwrap_err();
    assert_eq!(read(" \n"), ReadError::Empty);
    assert_eq!(read("\nDear Bo,"), ReadError::NoHeader(2));
    assert_eq!(read(&text.replace(r#""format":1"#, r#""format":2"#)), ReadError::Newer(2));
    assert_eq!(read(&text[..text.len() - 9]), ReadError::CutOff(record.events.len() + 1));
    assert_eq!(read(&text.replacen('\n', "\r\n\r\n?", 1)), ReadError::NotJson(3));
}
