//! Any file can be read, audited and stepped through, and what was read can be written and read again.
#![no_main]

use games::dice::hash;
use protocol::{Happening, Phase};
use room::audit::{AuditError, audit};
use room::record::{Parsed, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Parsed { mut record, lines, .. }) = Record::read(bytes) else { return };
    assert_eq!(lines.len(), record.events.len());
    assert_eq!(Record::read_whole(record.to_text().as_bytes()).as_ref(), Ok(&record));
    check(&record);

    // A fuzzer cannot find a hash, but a forger can compute one.
    for event in &record.events {
        if let Happening::Finished(outcome) = &event.what {
            record.header.commitment = hash(outcome.secret);
        }
    }
    check(&record);
});

fn check(record: &Record) {
    let last = record.room_after(usize::MAX);
    match audit(record) {
        Ok(room) => assert_eq!((room.phase, &room), (Phase::Finished, &last)),
        Err(AuditError::Wrong { event, .. }) => assert!(event < record.events.len()),
        Err(_) => {}
    }
}
