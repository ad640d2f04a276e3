//! What an audit finds in a forged record.

use super::*;
use crate::audit::{AuditError, audit};

#[test]
fn an_audit_names_any_throw_that_was_changed_and_any_event_that_was_dropped() {
    let record = Match::finished().record;
    let blamed = |record: &Record| match audit(record) {
        Err(AuditError::Wrong { event, .. }) => event,
        other => panic!("{other:?}"),
    };
    for index in 0..record.events.len() - 1 {
        let mut forged = record.clone();
        if let Happening::Rolled { die, .. } = &mut forged.events[index].what {
            *die = *die % 6 + 1;
            assert_eq!(blamed(&forged), index);
        }
        forged.events.remove(index);
        assert_eq!(blamed(&forged), index);
    }
}

#[test]
fn an_audit_needs_the_committed_secret() {
    let mut record = Match::finished().record;
    record.header.commitment = Bytes32([0; 32]);
    assert!(
        matches!(audit(&record), Err(AuditError::Wrong { event, .. }) if event == record.events.len() - 1)
    );
    record.events.pop();
    assert_eq!(audit(&record), Err(AuditError::Unfinished));
}
