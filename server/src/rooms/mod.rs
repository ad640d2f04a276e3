//! Rooms: making them, and the referee of each one.
//!
//! Start at `task`, a room's loop, and `live`, which decides, stores, applies and tells every action. Each other part
//! of the task keeps its own state, and is handed the `LiveRoom` to act on.

mod briefing;
mod clocks;
mod create;
mod enter;
mod hint;
mod input;
mod lessons;
mod listing;
mod live;
mod odds;
mod opponent;
mod quick_match;
mod records;
mod rematch;
mod reopen;
mod requests;
mod spectators;
mod task;
mod viewers;

pub use create::create;
pub use quick_match::quick_match;
pub use records::Records;
pub use task::RoomTask;
