//! The store that several servers share: a journal in PostgreSQL.

mod connection;
mod error;
mod import;
mod migrations;
mod rooms;
mod target;
mod url;
mod worker;

use std::sync::Arc;

use parking_lot::Mutex;

pub use self::connection::DatabaseConnection;
pub use self::error::DatabaseError;
pub use self::import::import;
pub use self::target::DatabaseTarget;
pub use self::worker::serve;

/// This server as the database knows it. The two connections come and go together.
pub struct Member {
    pub id: i64,
    pub journal: DatabaseConnection,
    /// The connection for the lease and the lobby, which must not queue behind a large load.
    pub control: DatabaseConnection,
}

/// The present [`Member`], or none while the database is away. The cluster's lease keeps it up to date.
#[derive(Clone, Default)]
pub struct Database(Arc<Mutex<Option<Arc<Member>>>>);

impl Database {
    pub fn member(&self) -> Result<Arc<Member>, DatabaseError> {
        self.0.lock().clone().ok_or(DatabaseError::Away)
    }

    pub fn set_member(&self, member: Option<Arc<Member>>) {
        *self.0.lock() = member;
    }
}
