//! Ties a whole process to one server, for good. Every connection is made in `dial` and every port is opened by
//! `bind`, and both ask here.

use std::sync::OnceLock;

use crate::Address;

static ONLY_SERVER: OnceLock<Address> = OnceLock::new();

/// From now on no port is opened, and no other address is dialled or looked up. Only the first call counts.
pub fn confine_to(server: Address) {
    ONLY_SERVER.get_or_init(|| server);
}

pub fn only_server() -> Option<&'static Address> {
    ONLY_SERVER.get()
}
