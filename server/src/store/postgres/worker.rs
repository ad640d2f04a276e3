//! The task that answers a server's jobs from the database.

use protocol::RoomCode;

use super::{Database, DatabaseError, Member};
use crate::store::batch::Batch;
use crate::store::{Jobs, Retention, StoreError};

pub async fn serve(database: Database, retention: Retention, mut jobs: Jobs) {
    // The lease shows that the database takes writes, so the journal's own are probed only after one has failed.
    let mut has_failed = false;
    loop {
        let mut batch = jobs.next_batch().await;
        let member = database.member();
        let outcomes = match &member {
            Ok(member) => jobs.supervise(member.append(&batch.entries)).await,
            Err(_) => vec![Err(StoreError::Refused); batch.entries.len()],
        };
        has_failed |= outcomes.iter().any(|outcome| outcome.is_err_and(|why| why != StoreError::Taken));
        jobs.answer_entries(outcomes);

        if let Ok(member) = member {
            answer_reads(&member, &mut batch).await;
            if has_failed && !batch.checks.is_empty() {
                has_failed = member.probe().await.is_err();
            }
            batch.answer_checks(&if has_failed { Err("the database refuses it".into()) } else { Ok(()) });
            if let Some(is_loaded) = batch.clean_up.take() {
                let has_more = member
                    .expire(retention, &is_loaded)
                    .await
                    .inspect_err(DatabaseError::log)
                    .unwrap_or(false);
                batch.clean_up = has_more.then_some(is_loaded);
            }
        } else {
            batch.answer_checks(&Err(DatabaseError::Away.to_string()));
            batch.claims.clear();
            batch.reads.clear();
            batch.clean_up = None;
        }
        if jobs.finish(batch).await.is_break() {
            return;
        }
    }
}

async fn answer_reads(member: &Member, batch: &mut Batch) {
    let claims = member.claim(&codes(&batch.claims)).await.inspect_err(DatabaseError::log);
    for (room, answer) in batch.claims.drain(..) {
        let claims = claims.as_ref().map_err(StoreError::from);
        let _ = answer.send(claims.and_then(|claims| claims.get(room.as_str()).cloned().transpose()));
    }
    let lines = member.read(&codes(&batch.reads)).await.inspect_err(DatabaseError::log);
    for (room, answer) in batch.reads.drain(..) {
        let _ = answer
            .send(lines.as_ref().map(|lines| lines.get(room.as_str()).cloned()).map_err(StoreError::from));
    }
}

fn codes<T>(jobs: &[(RoomCode, T)]) -> Vec<&str> {
    jobs.iter().map(|(room, _)| room.as_str()).collect()
}
