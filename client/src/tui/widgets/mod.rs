//! What the screens draw with.

mod animation;
pub mod banner;
pub mod big;
mod board;
pub mod chrome;
mod effects;
pub mod graph;
pub mod help;
pub mod icons;
pub mod pegs;
pub mod portrait;
pub mod qr;
pub mod scene;
mod seascape;
mod secret;
mod selection;
mod sheet;
mod sprites;
pub mod trend;

pub use animation::{Animations, Motion};
pub use board::{BoardView, arrow};
pub use seascape::Seascape;
pub use secret::SecretView;
pub use selection::Selection;
pub use sheet::{Row, Sheet};
