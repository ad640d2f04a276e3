//! A referee's stored lines: claiming them, adding to them, and knowing when they may differ from its memory.

use protocol::RoomCode;

use super::{Context, Failure};
use crate::store::{self, Claim, Entry, RoomStage, Store, StoreError};

pub struct Ledger {
    store: Store,
    code: RoomCode,
    /// The number of this referee's claim. A shared store refuses entries under an earlier one, so an old owner cannot
    /// write.
    epoch: i64,
    is_in_doubt: bool,
}

impl Ledger {
    /// Claims the lines under `code` or, given `new_lines`, stores those there. Gives the claim too.
    pub(super) async fn open(
        context: &Context,
        code: RoomCode,
        new_lines: Option<String>,
    ) -> Result<(Self, Claim), Failure> {
        context.check_ownership()?;
        let store = context.store.clone();
        let claim = match new_lines {
            Some(lines) => {
                store.append(Entry::first(code.clone(), lines.clone())).await?;
                Claim::first(lines)
            }
            None => match store.claim(&code).await {
                Err(StoreError::Taken) => return Err(Failure::Closed),
                claimed => store::found(claimed)?,
            },
        };
        Ok((Self { store, code, epoch: claim.epoch, is_in_doubt: false }, claim))
    }

    pub fn code(&self) -> &RoomCode {
        &self.code
    }

    /// Stores `lines`. After `Ok` they are on disk, and after a refusal nothing has happened. Any other failure puts
    /// the ledger in doubt.
    pub async fn append(&mut self, lines: String, is_finished: bool) -> Result<(), Failure> {
        let stage = if is_finished { RoomStage::Finished } else { RoomStage::Unfinished };
        let entry = Entry { room: self.code.clone(), epoch: self.epoch, lines, stage };
        let outcome = self.store.append(entry).await.map_err(Failure::from);
        if let Err(Failure::FateUnknown | Failure::Closed) = outcome {
            self.doubt();
        }
        outcome
    }

    /// Puts the ledger in doubt. See [`Self::is_in_doubt`].
    pub fn doubt(&mut self) {
        tracing::debug!("what is stored is in doubt");
        self.is_in_doubt = true;
    }

    /// Whether the store may hold other lines than the referee knows of. Its task must then end: its viewers come
    /// back, and it is loaded afresh.
    pub fn is_in_doubt(&self) -> bool {
        self.is_in_doubt
    }
}
