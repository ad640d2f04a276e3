pub mod big;
pub mod board;
pub mod chrome;
pub mod graph;
pub mod pegs;
pub mod picture;
pub mod qr;
pub mod scene;
