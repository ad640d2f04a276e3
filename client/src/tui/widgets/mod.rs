//! What the screens draw with.

pub mod animation;
pub mod banner;
pub mod big;
pub mod board;
pub mod chrome;
mod effects;
pub mod graph;
pub mod help;
pub mod icons;
pub mod pegs;

pub mod portrait;
pub mod qr;
pub mod scene;
pub mod seascape;
pub mod secret;
pub mod selection;
pub mod sheet;
mod sprites;
pub mod trend;
