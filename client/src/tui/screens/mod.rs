mod exercises;
mod list;
mod lobby;
mod menu;
mod prompt;
mod replay;
mod review;
mod table;
mod tournament;
mod voyage;
mod working;

use protocol::Direction;

pub use self::exercises::Exercises;
pub use self::list::List;
pub use self::lobby::Lobby;
pub use self::menu::Menu;
pub use self::prompt::Prompt;
pub use self::replay::Replay;
pub use self::review::ReviewScreen;
pub use self::table::TableScreen;
pub use self::tournament::TournamentScreen;
pub use self::voyage::Voyage;
pub use self::working::Working;

/// Moves a selection among `count` items, round the ends.
fn cycle(selected: usize, direction: Direction, count: usize) -> usize {
    let ahead =
        if matches!(direction, Direction::Down | Direction::Right) { 1 } else { count.saturating_sub(1) };
    (selected + ahead) % count.max(1)
}
